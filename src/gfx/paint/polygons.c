/* Triangles and bars, plain or textured. */
#include "gfx/paint/state.h"

/* So far off the canvas a corner is pulled in, to keep the texture's arithmetic within 64 bits. */
enum { FARTHEST_CORNER = 1 << 20 };

static void add_polygon(Painter *painter, Polygon polygon, int flags, int look, Ink ink, int opacity)
{
    Point *corners = polygon.corners, low = {FAR_AWAY, FAR_AWAY}, high = {-FAR_AWAY, -FAR_AWAY};
    for (int index = 0; index < 3; index++) {
        Point corner = painter_place(painter, corners[index]);
        corners[index] = (Point){clamp_int(corner.x, -FARTHEST_CORNER, FARTHEST_CORNER),
                                 clamp_int(corner.y, -FARTHEST_CORNER, FARTHEST_CORNER)};
    }
    Point fourth = {corners[1].x + corners[2].x - corners[0].x, corners[1].y + corners[2].y - corners[0].y};
    for (int index = 0; index < (flags & ITEM_PARALLELOGRAM ? 4 : 3); index++) {
        Point corner = index < 3 ? corners[index] : fourth;
        low = (Point){min_int(low.x, corner.x), min_int(low.y, corner.y)};
        high = (Point){max_int(high.x, corner.x), max_int(high.y, corner.y)};
    }
    Box box = {pixel_after(low.x - FINE), pixel_after(low.y - FINE), pixel_after(high.x + FINE),
               pixel_after(high.y + FINE)};
    bool mapped = look >= 0 && look < painter->art->look_count && look_has_map(&painter->art->looks[look]);
    Item *item = painter_add(painter, box, ITEM_POLYGON, (int)ink, opacity);
    item->flags = (uint8_t)(flags | (mapped ? ITEM_TEXTURED : 0));
    item->source = (uint32_t)look;
    item->polygon = polygon;
}

void paint_triangle(Painter *painter, Point a, Point b, Point c, Ink ink, int opacity)
{
    add_polygon(painter, (Polygon){.corners = {a, b, c}}, 0, -1, ink, opacity);
}

/* The texture repeats, so whole repeats can be taken off to bring the numbers into 16 bits. */
static Polygon textured(const Point corners[3], const Point texels[3])
{
    Polygon polygon;
    Point origin = {texels[0].x & -(2 * TEXTURE_UNIT), texels[0].y & -TEXTURE_UNIT};
    for (int index = 0; index < 3; index++) {
        polygon.corners[index] = corners[index];
        polygon.texels[index][0] = (int16_t)clamp_int64((int64_t)texels[index].x - origin.x, INT16_MIN, INT16_MAX);
        polygon.texels[index][1] = (int16_t)clamp_int64((int64_t)texels[index].y - origin.y, INT16_MIN, INT16_MAX);
    }
    return polygon;
}

void paint_textured_triangle(Painter *painter, const Point corners[3], const Point texels[3], int look)
{
    add_polygon(painter, textured(corners, texels), 0, look, INK_EDGE, OPAQUE);
}

void paint_fading_texture(Painter *painter, const Point corners[3], const Point texels[3], int look)
{
    add_polygon(painter, textured(corners, texels), ITEM_PARALLELOGRAM | ITEM_FADING, look, INK_EDGE, OPAQUE);
}

static Point within_reach(Point point)
{
    return (Point){clamp_int(point.x, -FAR_AWAY, FAR_AWAY), clamp_int(point.y, -FAR_AWAY, FAR_AWAY)};
}

static Polygon bar_between(Point from, Point to, int width)
{
    from = within_reach(from), to = within_reach(to);
    int64_t twice_length = 2 * (int64_t)max_int(point_distance(from, to), 1), thick = clamp_int(width, 0, FAR_AWAY);
    Point side = {(int)((to.y - from.y) * thick / twice_length), (int)((from.x - to.x) * thick / twice_length)};
    return (Polygon){.corners = {{from.x + side.x, from.y + side.y},
                                 {to.x + side.x, to.y + side.y},
                                 {from.x - side.x, from.y - side.y}}};
}

void paint_bar(Painter *painter, Point from, Point to, int width, Ink ink, int opacity)
{
    add_polygon(painter, bar_between(from, to, width), ITEM_PARALLELOGRAM, -1, ink, opacity);
}

void paint_textured_bar(Painter *painter, Point from, Point to, int width, int look, int length)
{
    Polygon polygon = bar_between(from, to, width);
    polygon.texels[1][0] = (int16_t)clamp_int(length, 0, INT16_MAX);
    polygon.texels[2][1] = TEXTURE_UNIT;
    add_polygon(painter, polygon, ITEM_PARALLELOGRAM, look, INK_EDGE, OPAQUE);
}
