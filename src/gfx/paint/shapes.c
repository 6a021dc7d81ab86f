/* Turns lines, discs, panels, triangles and specks into items whose boxes hug them. What is thinner than a pixel is
 * drawn a pixel wide, and fainter. */
#include <stdlib.h>

#include "gfx/paint/state.h"

enum {
    HALF = FINE / 2,
    LINE_PIECE = 4 * TILE,
    WIDEST_LINE = 40 * FINE,
    LARGEST_ROUND = 1 << 21,
    LARGEST_KEPT_RIM = 100 * FINE,
    LARGEST_WHOLE_RIM = 150 * FINE
};

/* Moves `end` along the line until its x lies between the limits; false if the line misses that strip. */
static bool cut_to_strip(int *end_x, int *end_y, int other_x, int other_y, int low, int high)
{
    int x = clamp_int(*end_x, low, high);
    if (x == *end_x)
        return true;
    if (x == clamp_int(other_x, low, high) && x != other_x)
        return false;
    *end_y += (int)((int64_t)(other_y - *end_y) * (x - *end_x) / (other_x - *end_x));
    *end_x = x;
    return true;
}

static bool lies_on(const Painter *painter, Point point)
{
    return (unsigned)point.x < (unsigned)painter->bounds.right * FINE &&
           (unsigned)point.y < (unsigned)painter->bounds.bottom * FINE;
}

static bool cut_to_canvas(const Painter *painter, Point *a, Point *b)
{
    int low = -WIDEST_LINE, right = painter->bounds.right * FINE - low, bottom = painter->bounds.bottom * FINE - low;
    return cut_to_strip(&a->x, &a->y, b->x, b->y, low, right) && cut_to_strip(&b->x, &b->y, a->x, a->y, low, right) &&
           cut_to_strip(&a->y, &a->x, b->y, b->x, low, bottom) && cut_to_strip(&b->y, &b->x, a->y, a->x, low, bottom);
}

static inline Box line_box(Point a, Point b, int reach)
{
    return (Box){pixel_after(min_int(a.x, b.x) - reach), pixel_after(min_int(a.y, b.y) - reach),
                 pixel_after(max_int(a.x, b.x) + reach), pixel_after(max_int(a.y, b.y) + reach)};
}

/* The same line again and again, each time with the box of a short stretch of it. */
static void add_long_line(Painter *painter, Line line, Ink ink, int opacity)
{
    bool inside = lies_on(painter, line.from) && lies_on(painter, line.to);
    if (!inside && !cut_to_canvas(painter, &line.from, &line.to))
        return;
    int reach = line.width / 2 + HALF, across = line.to.x - line.from.x, down = line.to.y - line.from.y;
    bool steep = abs(down) > abs(across);
    int major = steep ? down : across, minor = steep ? across : down;
    if (major == 0)
        return;
    Box whole = line_box(line.from, line.to, reach);
    int slope = minor * 4096 / major, spread = reach * 3 / 2 + FINE;
    Point start = steep ? (Point){line.from.y, line.from.x} : line.from;
    for (int at = (steep ? whole.top : whole.left) & -LINE_PIECE; at < (steep ? whole.bottom : whole.right);
         at += LINE_PIECE) {
        int first = start.y + ((at * FINE - start.x) * slope >> 12), last = first + (LINE_PIECE * FINE * slope >> 12);
        int low = pixel_after(min_int(first, last) - spread), high = pixel_after(max_int(first, last) + spread);
        Box piece = steep ? (Box){low, at, high, at + LINE_PIECE} : (Box){at, low, at + LINE_PIECE, high};
        painter_add(painter, box_intersection(piece, whole), ITEM_LINE, (int)ink, opacity)->line = line;
    }
}

void paint_line(Painter *painter, Point from, Point to, int width, Ink ink, int opacity)
{
    opacity += painter->high_contrast && opacity > 0 ? (OPAQUE - opacity) / 2 : 0;
    if (width > WIDEST_LINE) {
        paint_bar(painter, from, to, width, ink, opacity);
        return;
    }
    if (width < FINE) {
        opacity = (opacity * max_int(width, 0) + HALF) / FINE;
        width = FINE;
    }
    Line line = {painter_place(painter, from), painter_place(painter, to), width};
    int across = abs(line.to.x - line.from.x), down = abs(line.to.y - line.from.y), extent = across | down;
    if (extent == 0)
        return;
    /* A box fits a line that is nearly level or upright, so that may be twice as long. */
    if (extent >= LINE_PIECE * FINE && (extent >= 2 * LINE_PIECE * FINE || min_int(across, down) >= TILE * FINE))
        add_long_line(painter, line, ink, opacity);
    else
        painter_add(painter, line_box(line.from, line.to, width / 2 + HALF), ITEM_LINE, (int)ink, opacity)->line = line;
}

static Box round_box(const Round *round)
{
    return box_around(round->centre, round->across + round->radius + HALF, round->down + round->radius + HALF);
}

/* Working a rim out costs three times as much as copying it, so an opaque one that is seen again becomes a sprite.
 * Its rows are counted from the pixel that holds the centre. */
static const SpriteRow *rim_sprite(Painter *painter, Round round, Ink ink, int opacity)
{
    if (opacity < OPAQUE || round.radius > LARGEST_KEPT_RIM)
        return NULL;
    round.centre = (Point){round.centre.x & (FINE - 1), round.centre.y & (FINE - 1)};
    struct {
        Round round;
        int ink, drawn;
    } key = {round, (int)ink, true};
    SpriteRow *rows = cache_find(&painter->masks, &key, sizeof key);
    if (rows)
        return rows;
    key.drawn = false;
    if (!cache_find(&painter->masks, &key, sizeof key)) {
        cache_add(&painter->masks, &key, sizeof key, 0);
        return NULL;
    }
    key.drawn = true;
    Box box = round_box(&round);
    if ((rows =
             cache_add(&painter->masks, &key, sizeof key, rim_lay_out(&painter->canvas, &round, (int)ink, box, NULL))))
        rim_lay_out(&painter->canvas, &round, (int)ink, box, rows);
    return rows;
}

static void add_rim_part(Painter *painter, const Round *round, const SpriteRow *rows, Box part, Ink ink, int opacity)
{
    Item *item = painter_add(painter, part, rows ? ITEM_SPRITE : ITEM_ROUND, (int)ink, opacity);
    if (!rows) {
        item->round = *round;
        return;
    }
    item->flags = ITEM_HOLLOW;
    item->source = cache_serial(rows);
    item->stamp.data = rows;
    item->stamp.x = (int16_t)(round->centre.x >> FINE_BITS);
    item->stamp.y = (int16_t)round_box(round).top;
}

/* A large rim is cut into bands, and these into a left and a right part, so that its hollow is never damaged. */
static void add_rim(Painter *painter, const Round *round, Box whole, Ink ink, int opacity)
{
    whole = box_intersection(whole, painter->bounds);
    if (box_is_empty(whole))
        return;
    const SpriteRow *rows = rim_sprite(painter, *round, ink, opacity);

    if ((rows && round->across + round->down < LARGEST_WHOLE_RIM) ||
        min_int(whole.right - whole.left, whole.bottom - whole.top) <= 4 * BAND) {
        add_rim_part(painter, round, rows, whole, ink, opacity);
        return;
    }
    for (int top = whole.top & -BAND; top < whole.bottom; top += BAND) {
        int above = top * FINE - round->centre.y, below = above + BAND * FINE;
        int nearest = max_int(max_int(above, -below) - round->down, 0);
        int farthest = max_int(max_int(-above, below) - round->down, 0), hollow = round->radius - round->width - HALF;
        int outer = round->across + half_chord(round->radius + HALF, nearest) + 1;
        int inner = farthest < hollow ? round->across + half_chord(hollow, farthest) : 0;
        for (int side = -1; side <= 1; side += 2) {
            int near = pixel_after(round->centre.x + side * inner), far = pixel_after(round->centre.x + side * outer);
            Box part = {min_int(near, far), top, max_int(near, far), top + BAND};
            add_rim_part(painter, round, rows, box_intersection(part, whole), ink, opacity);
        }
    }
}

static void add_round(Painter *painter, Round round, Ink ink, int opacity)
{
    if (round.radius <= 0 || round.radius > LARGEST_ROUND)
        return;
    if (round.radius < HALF) {
        opacity = opacity * round.radius * round.radius / (HALF * HALF);
        round.radius = HALF;
    }
    if (round.width && round.width < FINE) {
        opacity = opacity * round.width / FINE;
        round.width = FINE;
    }
    round.centre = painter_place(painter, round.centre);
    round.width =
        round.width > round.radius - HALF ? 0 : min_int(round.width, min_int(WIDEST_LINE, Q30_ONE / 2 / round.radius));
    Box box = round_box(&round);
    if (round.width)
        add_rim(painter, &round, box, ink, opacity);
    else
        painter_add(painter, box, ITEM_ROUND, (int)ink, opacity)->round = round;
}

void paint_disc(Painter *painter, Point centre, int radius, Ink ink, int opacity)
{
    add_round(painter, (Round){centre, 0, 0, radius, 0}, ink, opacity);
}

void paint_ring(Painter *painter, Point centre, int radius, int width, Ink ink, int opacity)
{
    if (width > 0 && radius <= LARGEST_ROUND)
        add_round(painter, (Round){centre, 0, 0, radius + width / 2, width}, ink, opacity);
}

static Point on_circle(Point centre, int radius, Angle clockwise_from_top)
{
    return (Point){centre.x + (int)((int64_t)radius * angle_sine(clockwise_from_top) >> 30),
                   centre.y - (int)((int64_t)radius * angle_cosine(clockwise_from_top) >> 30)};
}

void paint_arc(Painter *painter, Point centre, int radius, int width, int share, Ink ink)
{
    int outer = radius + width / 2;
    if (share >= Q16_ONE)
        paint_ring(painter, centre, radius, width, ink, OPAQUE);
    if (share <= 0 || share >= Q16_ONE || width <= 0 || width > min_int(outer - HALF, WIDEST_LINE) ||
        outer > LARGEST_CANVAS * FINE)
        return;
    Arc arc = {painter_place(painter, centre), outer, width, (Angle)share << 16};
    Item *item = painter_add(painter, box_around(arc.centre, outer + HALF, outer + HALF), ITEM_ARC, (int)ink, OPAQUE);
    item->arc = arc;
    item->flags = painter->turned ? ITEM_TURNED : 0;
    paint_disc(painter, on_circle(centre, radius, 0), width / 2, ink, OPAQUE);
    paint_disc(painter, on_circle(centre, radius, painter->mirrored ? 0 - arc.sweep : arc.sweep), width / 2, ink,
               OPAQUE);
}

static void add_panel(Painter *painter, Rect box, int corner, int width, Ink ink, int opacity)
{
    if (rect_is_empty(box) || max_int(box.width, box.height) > LARGEST_CANVAS)
        return;
    int radius = min_int(max_int(corner * FINE, width * FINE + HALF), min_int(box.width, box.height) * HALF);
    Point centre = {box.x * FINE + box.width * HALF, box.y * FINE + box.height * HALF};
    add_round(painter,
              (Round){centre, (int16_t)(box.width * HALF - radius), (int16_t)(box.height * HALF - radius), radius,
                      width * FINE},
              ink, opacity);
}

void paint_panel(Painter *painter, Rect box, int corner, Ink ink, int opacity)
{
    add_panel(painter, box, corner, 0, ink, opacity);
}

void paint_below(Painter *painter, Point from, Point to, int bottom, Ink ink)
{
    Point high = from.y < to.y ? from : to, low = from.y < to.y ? to : from;
    paint_triangle(painter, high, low, (Point){high.x, low.y}, ink, OPAQUE);
    int left = pixel_after(min_int(from.x, to.x)), top = pixel_after(low.y);
    Rect below = {left, top, pixel_after(max_int(from.x, to.x)) - left, bottom - top};
    /* A panel that is larger than any canvas would be left out. */
    paint_panel(painter, rect_intersection(below, (Rect){0, 0, painter->bounds.right, painter->bounds.bottom}), 0, ink,
                OPAQUE);
}

void paint_outline(Painter *painter, Rect box, int corner, int width, Ink ink)
{
    if (width > 0)
        add_panel(painter, box, corner, width, painter->high_contrast && ink == INK_EDGE ? INK_MUTED : ink, OPAQUE);
}

void paint_specks(Painter *painter, const Speck *specks, int count)
{
    DisplayList *list = painter->list;
    count = clamp_int(count, 0, MOST_SPECKS - list->speck_count);
    painter_add(painter, painter->bounds, ITEM_SPECKS, 0, count)->specks = (SpeckRange){list->speck_count, count};
    PlacedSpeck *placed = list->specks + list->speck_count;
    list->speck_count += count;
    Box bounds = {0, 0, painter->bounds.right, painter->bounds.bottom};
    for (const Speck *speck = specks; speck < specks + count; speck++, placed++) {
        Point centre = painter_place(painter, speck->centre);
        int radius = clamp_int(speck->radius, HALF, LARGEST_SPECK);
        Box box = box_intersection(box_around(centre, radius + HALF, radius + HALF), bounds);
        if (box_is_empty(box))
            *placed = (PlacedSpeck){.words = {0}};
        else
            *placed = (PlacedSpeck){{(int16_t)box.left, (int16_t)box.top, (uint8_t)(box.right - box.left),
                                     (uint8_t)(box.bottom - box.top), (int16_t)(centre.x - box.left * FINE),
                                     (int8_t)(centre.y - box.top * FINE), (uint8_t)radius, speck->ink,
                                     (uint8_t)min_int(speck->opacity, OPAQUE)}};
    }
}
