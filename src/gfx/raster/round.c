/* Discs, rings, panels and arcs. Across an edge, coverage is taken to fall with the square of the distance from the
 * centre, which needs no root and is exact half a pixel to either side. */
#include <stdlib.h>
#include <string.h>

#include "gfx/raster/sprite.h"

enum { HALF = FINE / 2, LARGEST_TABLED = 1 << 12, WIDE_RIM = 12 * FINE };

typedef struct {
    uint32_t square; /* where coverage starts; it may wrap, as only its difference from a near square is used */
    int gain;        /* opacity for each unit of that difference, in Q20 */
} Edge;

static Edge edge_at(int radius, int opacity)
{
    return (Edge){(uint32_t)(radius + HALF) * (uint32_t)(radius + HALF), (opacity << 15) / radius + 1};
}

static inline int coverage(Edge edge, uint32_t square, int full)
{
    return (int)clamp_int64((int64_t)(int32_t)(edge.square - square) * edge.gain >> 20, 0, full);
}

/* Finds half chords from a table. They need not be exact, as long as they err on a known side. */
typedef struct {
    int radius;
    uint32_t inverse_square;
} Chords;

static Chords chords_of(int radius)
{
    return (Chords){radius, radius > 0 && radius < LARGEST_TABLED ? UINT32_MAX / (uint32_t)(radius * radius) : 0};
}

static inline int chord_at(const uint16_t *roots, Chords chords, int distance, bool longer)
{
    if (distance == 0 || distance >= chords.radius || chords.inverse_square == 0)
        return half_chord(chords.radius, distance) + longer;
    uint32_t square = (uint32_t)(distance * distance), share = square * chords.inverse_square;
    if (longer)
        return (roots[share >> (32 - CURVE_BITS)] * chords.radius >> 14) + 1;
    uint32_t step = (share / 2 + square) >> (31 - CURVE_BITS);
    return step >= CURVE_STEPS ? 0 : roots[step + 1] * chords.radius >> 14;
}

/* One row of a rounded shape, with x in pixels. */
typedef struct {
    const uint8_t *blends, *phases;
    uint8_t *pixels;
    uint32_t down_square;
    Edge outer, inner; /* a filled shape's inner edge has no gain */
    int full;
} Row;

/* An opacity in Q20 that follows a parabola from pixel to pixel. */
typedef struct {
    uint32_t level, step, bend;
} Ramp;

static inline Ramp ramp_from(Edge edge, uint32_t square, int across)
{
    uint32_t gain = (uint32_t)edge.gain;
    return (Ramp){(edge.square - square) * gain, (uint32_t)(2 * across + FINE) * FINE * gain, 2 * FINE * FINE * gain};
}

/* `across` is the first pixel's distance from the straight part, negative on the left. */
static __attribute__((noinline)) void draw_edge(const Row *row, int x, int end, int across)
{
    uint32_t square = (uint32_t)across * (uint32_t)across + row->down_square;
    Ramp outer = ramp_from(row->outer, square, across), inner = ramp_from(row->inner, square, across);
    const uint8_t *blends = row->blends, *phase = row->phases + x;
    int full = row->full;
    inner.level = ((uint32_t)full << 20) + (1 << 19) - inner.level;
    for (uint8_t *pixel = row->pixels + x, *last = pixel + (end - x); pixel < last; pixel++) {
        blend_with(blends,
                   min_int(max_int(min_int((int32_t)outer.level, (int32_t)inner.level), 0) >> 20, full) * PHASES +
                       *phase++,
                   pixel);
        outer.level -= outer.step, outer.step += outer.bend;
        inner.level += inner.step, inner.step += inner.bend;
    }
}

void draw_span(const Surface *surface, int x, int end, int y, int ink, int opacity)
{
    if (x >= end || opacity == 0)
        return;
    uint8_t *pixel = surface_at(surface, x, y);
    if (opacity == OPAQUE) {
        memset(pixel, ink, (size_t)(end - x));
        return;
    }
    const uint8_t *blends = blends_from(surface, ink_blend(ink, opacity, 0)), *phase = phases_at(surface, x, y);
#pragma GCC unroll 4
    for (const uint8_t *last = pixel + (end - x); pixel < last;)
        blend_with(blends, *phase++, pixel++);
}

/* One side of a row. From `even` up to `even_end` a wide rim has its full opacity, which is quicker. */
static void draw_side(const Row *row, int x, int end, int origin, int even, int even_end)
{
    even = clamp_int(even, x, end);
    even_end = clamp_int(even_end, even, end);
    if (x < even)
        draw_edge(row, x, even, pixel_centre(x) - origin);
    const uint8_t *blends = row->blends + row->full * PHASES * PALETTE_SIZE, *phase = row->phases + even;
#pragma GCC unroll 4
    for (uint8_t *pixel = row->pixels + even, *last = row->pixels + even_end; pixel < last;)
        blend_with(blends, *phase++, pixel++);
    if (even_end < end)
        draw_edge(row, even_end, end, pixel_centre(even_end) - origin);
}

/* A row is two edges and, between them, a stretch of even coverage. */
static void draw_rows(const Surface *surface, const Item *item, const Round *round, const Box *clip)
{
    int left = round->centre.x - round->across, right = round->centre.x + round->across, full = item->opacity;
    Chords outside = chords_of(round->radius + HALF), inside = chords_of(round->radius - round->width - HALF);
    Chords even_outside = chords_of(round->width > WIDE_RIM ? round->radius - HALF : 0),
           even_inside = chords_of(round->width > WIDE_RIM ? round->radius - round->width + HALF : 0);
    const uint16_t *roots = surface->art->scenery.root_of_rest;
    Row row = {.blends = blends_from(surface, ink_blend(item->ink, 0, 0)),
               .outer = edge_at(round->radius, full),
               .inner = round->width ? edge_at(round->radius - round->width, full) : (Edge){0},
               .full = full};
    for (int y = clip->top; y < clip->bottom; y++) {
        int down = max_int(abs(pixel_centre(y) - round->centre.y) - round->down, 0);
        if (down >= outside.radius)
            continue;
        int far = chord_at(roots, outside, down, true), near = chord_at(roots, inside, down, false);
        int from = min_int(pixel_after(left - near), clip->right), to = max_int(pixel_after(right + near), clip->left);
        int start = max_int(pixel_after(left - far), clip->left), end = min_int(pixel_after(right + far), clip->right);
        row.pixels = surface_at(surface, 0, y);
        /* The dither goes with the centre, as it does once a rim is kept as a sprite. */
        row.phases = phases_at(surface, -(round->centre.x >> FINE_BITS), y - (round->centre.y >> FINE_BITS));
        row.down_square = (uint32_t)down * (uint32_t)down;
        if (round->width > WIDE_RIM) {
            int most = chord_at(roots, even_outside, down, false), least = chord_at(roots, even_inside, down, true);
            if (start < from)
                draw_side(&row, start, from, left, pixel_after(left - most), pixel_after(left - least));
            if (to < end)
                draw_side(&row, to, end, right, pixel_after(right + least), pixel_after(right + most));
        } else {
            if (start < from)
                draw_edge(&row, start, from, pixel_centre(start) - left);
            if (to < end)
                draw_edge(&row, to, end, pixel_centre(to) - right);
        }
        if (down >= inside.radius ? from < to : !round->width)
            draw_span(surface, max_int(from, clip->left), min_int(to, clip->right), y, item->ink,
                      down < inside.radius
                          ? full
                          : coverage(row.outer, row.down_square, full) - coverage(row.inner, row.down_square, full));
    }
}

/* A panel with square corners, whose sides lie on the edges of pixels. */
static void draw_rectangle(const Surface *surface, const Item *item, const Box *clip)
{
    const Round *round = &item->round;
    Box box = box_intersection(box_around(round->centre, round->across + HALF, round->down + HALF), *clip);
    for (int y = box.top; y < box.bottom; y++)
        draw_span(surface, box.left, box.right, y, item->ink, item->opacity);
}

void draw_round(const Surface *surface, const Item *item, const Box *clip)
{
    const Round *round = &item->round;
    if (round->radius <= LARGEST_DOT && (round->across | round->down | round->width) == 0)
        draw_dot(surface, round->centre, round->radius, item->ink, item->opacity, clip);
    else if (round->radius == HALF && round->width == 0)
        draw_rectangle(surface, item, clip);
    else
        draw_rows(surface, item, round, clip);
}

/* In each half of each row, the sweep holds the pixels on one side of its end. */
void draw_arc(const Surface *surface, const Item *item, const Box *clip)
{
    const Arc *arc = &item->arc;
    Round round = {arc->centre, 0, 0, arc->radius, arc->width};
    int sense = item->flags & ITEM_TURNED ? -1 : 1, middle = pixel_after(arc->centre.x);
    bool in_first_half = arc->sweep <= HALF_TURN, ends_on_right = in_first_half == (sense > 0);
    Box whole = *clip, part = *clip;
    *(ends_on_right ? &whole.right : &whole.left) = clamp_int(middle, clip->left, clip->right);
    *(ends_on_right ? &part.left : &part.right) = clamp_int(middle, clip->left, clip->right);
    if (!in_first_half && !box_is_empty(whole))
        draw_rows(surface, item, &round, &whole);
    int end_x = sense * (angle_sine(arc->sweep) >> 18), end_y = -sense * (angle_cosine(arc->sweep) >> 18);
    for (int y = clip->top; y < clip->bottom; y++) {
        int turn = (pixel_centre(y) - arc->centre.y) * end_x;
        int cut = pixel_after(arc->centre.x + turn / (end_y ? end_y : 1));
        Box row = {part.left, y, part.right, y + 1};
        if (end_y >= 0)
            row.left = max_int(row.left, cut);
        else
            row.right = min_int(row.right, cut);
        if (!box_is_empty(row))
            draw_rows(surface, item, &round, &row);
    }
}

void draw_dot(const Surface *surface, Point centre, int radius, int ink, int opacity, const Box *clip)
{
    const uint8_t *blends = blends_from(surface, ink_blend(ink, 0, 0));
    int gain = (opacity * surface->art->scenery.inverses[radius] >> 5) + 1, full = opacity << 16,
        width = clip->right - clip->left;
    int across = pixel_centre(clip->left) - centre.x, down = pixel_centre(clip->top) - centre.y;
    int first = ((radius + HALF) * (radius + HALF) - down * down - across * across) * gain;
    int bend = 2 * FINE * FINE * gain, first_fall = (2 * across + FINE) * FINE * gain,
        drop = (2 * down + FINE) * FINE * gain;
    uint8_t *row = surface_at(surface, clip->left, clip->top);
    const uint8_t *phases = phases_at(surface, clip->left, clip->top);
    for (int rows = clip->bottom - clip->top, stride = surface->stride; rows > 0; rows--) {
        for (int at = 0, level = first, fall = first_fall; at < width; at++, level -= fall, fall += bend) {
            if (level > 0)
                blend_with(blends, (min_int(level, full) >> 16) * PHASES + phases[at], row + at);
        }
        first -= drop, drop += bend, row += stride, phases += NOISE_ROW;
    }
}

size_t rim_lay_out(const Surface *surface, const Round *round, int ink, Box box, SpriteRow *rows)
{
    Edge outer = edge_at(round->radius, OPAQUE), inner = edge_at(round->radius - round->width, OPAQUE);
    size_t size = (size_t)(box.bottom - box.top) * sizeof *rows;
    for (int y = box.top; y < box.bottom; y++) {
        int down = max_int(abs(pixel_centre(y) - round->centre.y) - round->down, 0),
            hollow = round->radius - round->width - HALF;
        int far = round->across + half_chord(round->radius + HALF, down),
            near = down < hollow ? round->across + half_chord(hollow, down) : 0;
        SpriteRow row = {(int16_t)pixel_after(round->centre.x - far), (int16_t)pixel_after(round->centre.x - near),
                         (int16_t)pixel_after(round->centre.x + near), (int16_t)pixel_after(round->centre.x + far),
                         (uint32_t)size};
        size += (size_t)sprite_row_blends(&row) * sizeof(Blend);
        if (!rows)
            continue;
        rows[y - box.top] = row;
        Blend *blend = sprite_blends(rows, y - box.top);
        for (int index = 0, before = row.solid - row.left; index < sprite_row_blends(&row); index++) {
            int x = index < before ? row.left + index : row.solid_end + index - before;
            int across = max_int(abs(pixel_centre(x) - round->centre.x) - round->across, 0);
            uint32_t square = (uint32_t)(across * across + down * down);
            *blend++ = ink_blend(ink, coverage(outer, square, OPAQUE) - coverage(inner, square, OPAQUE),
                                 *phases_at(surface, x, y));
        }
    }
    return size;
}
