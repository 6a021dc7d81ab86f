/* Triangles and parallelograms, in an ink or a texture. An opaque one covers in full every pixel whose centre it holds,
 * so that neighbours meet without a seam. */
#include <stdlib.h>

#include "gfx/raster/item.h"

enum { BITS = 12, PIXEL = FINE << BITS, MOST_SIDES = 4, TEXTURE_LEVEL = SHADE_LEVELS * 13 / 16 };

/* How much of a pixel is on the inner side, where PIXEL is all of it, and how that changes. */
typedef struct {
    int inside, across, down, inverse;
} Side;

/* A value that changes evenly over the canvas: at the left end of the present row, and its steps. It may wrap. */
typedef struct {
    uint32_t start, across, down;
} Plane;

typedef struct {
    const uint8_t *map, *shades;
    int width_bits;
    Plane u, v; /* the map's width and height are 2^32 */
    Plane dark; /* Q30 of the way to night */
    int grain;  /* 2 or 4 pixels where it fades, or its texels would show as blocks; noise smooths both */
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
    int doubt = abs(side->across) != PIXEL; /* only an upright side's inverse is exact */
    if (side->across > 0) {
        any[0] = max_int(any[0], -to_none - doubt);
        all[0] = max_int(all[0], -to_full + doubt);
    } else {
        any[1] = min_int(any[1], to_none + 1 + doubt);
        all[1] = min_int(all[1], to_full + 1 - doubt);
    }
}

static inline uint32_t plane_at(Plane plane, int x)
{
    return plane.start + (uint32_t)x * plane.across;
}

static inline const uint8_t *phases_of(const Texture *texture, uint32_t u, uint32_t v, int level)
{
    int bits = texture->width_bits, texel = texture->map[v >> (33 - bits) << bits | u >> (32 - bits)];
    return texture->shades + (texel * SHADE_LEVELS + level) * PHASES;
}

/* Noise moves a place by up to half a texel, which on average blends the four nearest. */
static inline const uint8_t *grainy_phases(const Texture *texture, uint32_t u, uint32_t v, uint32_t dark,
                                           const uint8_t *noise)
{
    static const uint8_t night[PHASES] = {INK_NIGHT, INK_NIGHT, INK_NIGHT, INK_NIGHT};
    int shift = 24 - texture->width_bits, light = 256 - (max_int((int32_t)dark >> 22, 0) * (256 + noise[0] / 8) >> 8);
    if (light <= 0)
        return night;
    return phases_of(texture, u + ((noise[0] - 128u) << shift), v + ((noise[1] - 128u) << (shift + 1)),
                     light * TEXTURE_LEVEL >> 8);
}

/* A grain is a few pixels of one colour. Each row starts its grains at a place of its own, or they would line up. */
static inline __attribute__((always_inline)) void fill_grains(const Filler *filler, int x, int y, uint8_t *pixel,
                                                              int count, int grain)
{
    const Texture texture = filler->texture;
    int skipped = (x + *phases_at(filler->surface, 0, y)) & (grain - 1);
    const uint8_t *phase = phases_at(filler->surface, x, y), *noise = noise_at(filler->surface, x - skipped, y, 1);
    uint32_t u = plane_at(texture.u, x - skipped), v = plane_at(texture.v, x - skipped);
    uint32_t dark = plane_at(texture.dark, x - skipped), width = (uint32_t)grain;
    for (; count > 0; count -= grain - skipped, noise += grain, skipped = 0) {
        const uint8_t *phases = grainy_phases(&texture, u, v, dark, noise);
        if (skipped == 0 && count >= grain) {
#pragma GCC unroll 4
            for (int at = 0; at < grain; at++)
                *pixel++ = phases[*phase++];
        } else {
            for (int left = min_int(count, grain - skipped); left > 0; left--)
                *pixel++ = phases[*phase++];
        }
        u += width * texture.u.across, v += width * texture.v.across, dark += width * texture.dark.across;
    }
}

static void fill_texture(const Filler *filler, int x, int y, uint8_t *pixel, int count)
{
    if (filler->texture.grain == 4) {
        fill_grains(filler, x, y, pixel, count, 4);
        return;
    }
    if (filler->texture.grain == 2) {
        fill_grains(filler, x, y, pixel, count, 2);
        return;
    }
    Texture texture = filler->texture;
    const uint8_t *phase = phases_at(filler->surface, x, y);
    uint32_t u = plane_at(texture.u, x), v = plane_at(texture.v, x);
    for (const uint8_t *end = pixel + count; pixel < end; u += texture.u.across, v += texture.v.across)
        *pixel++ = phases_of(&texture, u, v, TEXTURE_LEVEL)[*phase++];
}

static inline int inside_at(const Filler *filler, int at)
{
    int inside = PIXEL;
#pragma GCC unroll 4
    for (const Side *side = filler->sides; side < filler->sides + MOST_SIDES; side++)
        inside = min_int(inside, side->inside + at * side->across);
    return inside;
}

static void fill_textured_edge(const Filler *filler, int left, int from, int to, int y)
{
    for (int at = from; at < to; at++) {
        int inside = inside_at(filler, at);
        uint8_t texel = 0;
        if (inside <= 0)
            continue;
        fill_texture(filler, left + at, y, &texel, 1);
        blend_with(blends_from(filler->surface, 0), mix_blend(texel, (inside * QUARTERS + PIXEL / 2) / PIXEL),
                   surface_at(filler->surface, left + at, y));
    }
}

static void fill_inked_edge(const Filler *filler, int left, int from, int to, int y)
{
    const uint8_t *blends = blends_from(filler->surface, ink_blend(filler->item->ink, 0, 0));
    const uint8_t *phase = phases_at(filler->surface, left + from, y);
    uint8_t *row = surface_at(filler->surface, left, y);
    for (int at = from, opacity = filler->item->opacity; at < to; at++, phase++) {
        int inside = inside_at(filler, at);
        if (inside > 0)
            blend_with(blends, inside * opacity / PIXEL * PHASES + *phase, row + at);
    }
}

static inline void fill_edge(const Filler *filler, int left, int from, int to, int y)
{
    if (from < to)
        (filler->texture.map ? fill_textured_edge : fill_inked_edge)(filler, left, from, to, y);
}

static void fill_middle(const Filler *filler, int x, int end, int y)
{
    if (filler->texture.map && x < end)
        fill_texture(filler, x, y, surface_at(filler->surface, x, y), end - x);
    else
        draw_span(filler->surface, x, end, y, filler->item->ink, filler->item->opacity);
}

/* Through the values at the three corners, each times `unit`. It starts at the row `top`. */
static Plane fit_plane(const Polygon *polygon, const int values[3], int64_t unit, int64_t area, int top)
{
    const Point *corners = polygon->corners;
    int64_t second = values[1] - values[0], third = values[2] - values[0];
    int64_t across = (second * (corners[2].y - corners[0].y) - third * (corners[1].y - corners[0].y)) * unit / area;
    int64_t down = (third * (corners[1].x - corners[0].x) - second * (corners[2].x - corners[0].x)) * unit / area;
    return (Plane){(uint32_t)(values[0] * unit) + (uint32_t)across * (uint32_t)(FINE / 2 - corners[0].x) +
                       (uint32_t)down * (uint32_t)(pixel_centre(top) - corners[0].y),
                   (uint32_t)across * FINE, (uint32_t)down * FINE};
}

static Plane texel_plane(const Polygon *polygon, int axis, int64_t area, int top)
{
    const int values[] = {polygon->texels[0][axis], polygon->texels[1][axis], polygon->texels[2][axis]};
    return fit_plane(polygon, values, axis ? 1 << 24 : 1 << 23, area, top);
}

static Texture texture_for(const ArtFile *art, const Item *item, int64_t area, int top)
{
    const Look *look = &art->looks[item->source];
    bool fading = item->flags & ITEM_FADING;
    Texture texture = {.map = art_bytes(art, look->texels),
                       .shades = art_bytes(art, look->shades),
                       .width_bits = __builtin_ctz((unsigned)look->width),
                       .u = texel_plane(&item->polygon, 0, area, top),
                       .v = texel_plane(&item->polygon, 1, area, top)};
    if (fading)
        texture.dark = fit_plane(&item->polygon, (const int[]){0, 0, 1}, Q30_ONE, area, top);
    /* Shifted by the map's bits, this is twice the texels that a pixel spans, in Q32. */
    uint64_t stride = magnitude64((int32_t)texture.v.across) + magnitude64((int32_t)texture.v.down);
    bool grainy = fading || stride << texture.width_bits < UINT64_C(1) << 32;
    bool wide = magnitude64((int32_t)texture.u.across) << texture.width_bits < (UINT64_C(1) << 32) / 3;
    texture.grain = !grainy ? 0 : wide ? 4 : 2;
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
    filler.sides[MOST_SIDES - 1].inside = PIXEL; /* a triangle's fourth cuts nothing off */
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
        filler.texture.u.start += filler.texture.u.down;
        filler.texture.v.start += filler.texture.v.down;
        filler.texture.dark.start += filler.texture.dark.down;
    }
}
