/* Triangles and parallelograms, in an ink or a texture. An opaque one covers in full every pixel whose centre it holds,
 * so that neighbours meet without a seam. */
#include <stdlib.h>

#include "gfx/raster/item.h"

enum { BITS = 12, PIXEL = FINE << BITS, MOST_SIDES = 4, TEXTURE_LEVEL = SHADE_LEVELS * 13 / 16 };

/* How much of a pixel is on the inner side, where PIXEL is all of it, and how that changes. */
typedef struct {
    int inside, across, down, inverse;
} Side;

typedef struct {
    const uint8_t *map, *shades;
    int width_bits;
    uint32_t u, v, u_across, v_across, u_down, v_down; /* the map's width and height are 2^32 */
} Texture;

typedef struct {
    const Surface *surface;
    const Item *item;
    Side sides[MOST_SIDES];
    int count;
    Texture texture;
} Filler;

static Side side_between(Point from, Point to, bool clockwise, int bias, const Box *clip)
{
    int shift =
        max_int(bit_length64(magnitude64((int64_t)to.x - from.x) | magnitude64((int64_t)to.y - from.y)) - 15, 0);
    int x = (to.x - from.x) >> shift, y = (to.y - from.y) >> shift;
    int length = max_int(point_distance((Point){0, 0}, (Point){x, y}), 1) * (clockwise ? 1 : -1);
    int across = -y * (1 << BITS) / length, down = x * (1 << BITS) / length;
    int64_t inside =
        (int64_t)across * (pixel_centre(clip->left) - from.x) + (int64_t)down * (pixel_centre(clip->top) - from.y);
    return (Side){(int)clamp_int64(inside + bias, -Q30_ONE, Q30_ONE), across * FINE, down * FINE,
                  across ? Q30_ONE / abs(across * FINE) : 0};
}

/* Narrows `any` to the pixels that the side may cover at all, and `all` to those that it surely covers in full. */
static void narrow(const Side *side, int any[2], int all[2])
{
    if (side->across == 0) {
        any[1] = side->inside <= 0 ? 0 : any[1];
        all[1] = side->inside < PIXEL ? 0 : all[1];
        return;
    }
    int to_none = (int)((int64_t)side->inside * side->inverse >> 30);
    int to_full = (int)((int64_t)(side->inside - PIXEL) * side->inverse >> 30);
    if (side->across > 0) {
        any[0] = max_int(any[0], -to_none - 1);
        all[0] = max_int(all[0], -to_full + 1);
    } else {
        any[1] = min_int(any[1], to_none + 2);
        all[1] = min_int(all[1], to_full);
    }
}

static inline uint8_t texture_at(const Texture *texture, uint32_t u, uint32_t v, int phase)
{
    int bits = texture->width_bits;
    return texture->shades[texture->map[v >> (33 - bits) << bits | u >> (32 - bits)] * SHADE_LEVELS * PHASES + phase];
}

static void fill_edge(const Filler *filler, int left, int from, int to, int y)
{
    const Texture *texture = &filler->texture;
    for (int at = from; at < to; at++) {
        int inside = PIXEL, x = left + at;
        for (const Side *side = filler->sides; side < filler->sides + filler->count; side++)
            inside = min_int(inside, side->inside + at * side->across);
        if (inside <= 0)
            continue;
        int phase = *phases_at(filler->surface, x, y);
        Blend blend = texture->map ? mix_blend(texture_at(texture, texture->u + (uint32_t)x * texture->u_across,
                                                          texture->v + (uint32_t)x * texture->v_across, phase),
                                               (inside * QUARTERS + PIXEL / 2) / PIXEL)
                                   : ink_blend(filler->item->ink, inside * filler->item->opacity / PIXEL, phase);
        blend_with(blends_from(filler->surface, 0), blend, surface_at(filler->surface, x, y));
    }
}

static void fill_middle(const Filler *filler, int x, int end, int y)
{
    Texture texture = filler->texture;
    if (!texture.map || x >= end) {
        draw_span(filler->surface, x, end, y, filler->item->ink, filler->item->opacity);
        return;
    }
    const uint8_t *phase = phases_at(filler->surface, x, y);
    uint32_t u = texture.u + (uint32_t)x * texture.u_across, v = texture.v + (uint32_t)x * texture.v_across;
    for (uint8_t *pixel = surface_at(filler->surface, x, y), *last = pixel + (end - x); pixel < last; pixel++) {
        *pixel = texture_at(&texture, u, v, *phase++);
        u += texture.u_across, v += texture.v_across;
    }
}

/* One axis of the texture as a plane over the canvas: its value at the pixel (0, top), and its steps. */
static void fit_plane(const Polygon *polygon, int axis, int64_t area, int top, uint32_t *value, uint32_t steps[2])
{
    const Point *corners = polygon->corners;
    int64_t second = polygon->texels[1][axis] - polygon->texels[0][axis];
    int64_t third = polygon->texels[2][axis] - polygon->texels[0][axis], unit = axis ? 1 << 24 : 1 << 23;
    int64_t across = (second * (corners[2].y - corners[0].y) - third * (corners[1].y - corners[0].y)) * unit / area;
    int64_t down = (third * (corners[1].x - corners[0].x) - second * (corners[2].x - corners[0].x)) * unit / area;
    steps[0] = (uint32_t)across * FINE;
    steps[1] = (uint32_t)down * FINE;
    *value = (uint32_t)(polygon->texels[0][axis] * unit) + (uint32_t)across * (uint32_t)(FINE / 2 - corners[0].x) +
             (uint32_t)down * (uint32_t)(pixel_centre(top) - corners[0].y);
}

static Texture texture_for(const ArtFile *art, const Item *item, int64_t area, int top)
{
    const Look *look = &art->looks[item->source];
    uint32_t u, v, u_steps[2], v_steps[2];
    fit_plane(&item->polygon, 0, area, top, &u, u_steps);
    fit_plane(&item->polygon, 1, area, top, &v, v_steps);
    Texture texture = {art_bytes(art, look->texels),
                       art_bytes(art, look->shades) + TEXTURE_LEVEL * PHASES,
                       __builtin_ctz((unsigned)look->width),
                       u,
                       v,
                       u_steps[0],
                       v_steps[0],
                       u_steps[1],
                       v_steps[1]};
    uint64_t stride = magnitude64((int32_t)v_steps[0]) + magnitude64((int32_t)v_steps[1]);
    for (; 1 << texture.width_bits > SMALLEST_MAP && stride << texture.width_bits > UINT64_C(4) << 32;
         texture.width_bits--)
        texture.map += 1 << (2 * texture.width_bits - 1);
    return texture;
}

void draw_polygon(const Surface *surface, const Item *item, const Box *clip)
{
    Point a = item->polygon.corners[0], b = item->polygon.corners[1], c = item->polygon.corners[2];
    int64_t area = (int64_t)(b.x - a.x) * (c.y - a.y) - (int64_t)(b.y - a.y) * (c.x - a.x);
    if (area == 0)
        return;
    bool four = item->flags & ITEM_PARALLELOGRAM;
    Filler filler = {.surface = surface, .item = item, .count = four ? 4 : 3};
    Point corners[] = {a, b, four ? (Point){b.x + c.x - a.x, b.y + c.y - a.y} : c, four ? c : a, a};
    for (int side = 0; side < filler.count; side++)
        filler.sides[side] = side_between(corners[side], corners[side + 1], area > 0,
                                          item->opacity == OPAQUE && !four ? PIXEL : PIXEL / 2, clip);
    if (item->flags & ITEM_TEXTURED)
        filler.texture = texture_for(surface->art, item, area, clip->top);
    for (int y = clip->top, width = clip->right - clip->left; y < clip->bottom; y++) {
        int any[2] = {0, width}, all[2] = {0, width};
        for (int side = 0; side < filler.count; side++)
            narrow(&filler.sides[side], any, all);
        if (all[0] >= all[1])
            all[0] = all[1] = any[1];
        fill_edge(&filler, clip->left, any[0], all[0], y);
        fill_middle(&filler, clip->left + all[0], clip->left + all[1], y);
        fill_edge(&filler, clip->left, all[1], any[1], y);
        for (int side = 0; side < filler.count; side++)
            filler.sides[side].inside += filler.sides[side].down;
        filler.texture.u += filler.texture.u_down;
        filler.texture.v += filler.texture.v_down;
    }
}
