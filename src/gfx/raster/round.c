/* Discs, rings, panels and arcs. Across an edge, coverage is taken to fall with the square of the distance from the
 * centre, which needs no root and is exact half a pixel to either side. */
#include <stdlib.h>
#include <string.h>

#include "gfx/raster/item.h"

enum { HALF = FINE / 2, LARGEST_DOT = 7 * FINE };

typedef struct {
    uint32_t outer_square; /* may wrap; only its difference from a near square is used */
    int inverse;
} Edge;

static Edge edge_at(int radius)
{
    return (Edge){(uint32_t)(radius + HALF) * (uint32_t)(radius + HALF), (Q30_ONE + radius - 1) / radius};
}

static int coverage(Edge edge, uint32_t square)
{
    return clamp_int((int)((int64_t)(int32_t)(edge.outer_square - square) * edge.inverse >> 30), 0, OPAQUE);
}

typedef struct {
    const Surface *surface;
    const Item *item;
    Round round;
    Edge outer, inner;
    Point end; /* of an arc: its direction, in Q12 */
} Rounder;

static int rim_coverage(const Rounder *rounder, int across, int down)
{
    uint32_t square = (uint32_t)across * (uint32_t)across + (uint32_t)down * (uint32_t)down;
    return coverage(rounder->outer, square) - (rounder->round.width ? coverage(rounder->inner, square) : 0);
}

static bool within_sweep(const Rounder *rounder, int x, int y)
{
    if (rounder->item->flags & ITEM_TURNED)
        x = -x, y = -y;
    bool past_start = x >= 0, before_end = (int64_t)x * rounder->end.y >= (int64_t)y * rounder->end.x;
    return rounder->item->arc.sweep <= HALF_TURN ? past_start && before_end : past_start || before_end;
}

static void draw_edge(const Rounder *rounder, int x, int end, int y, int down)
{
    const Item *item = rounder->item;
    const uint8_t *blends = blends_from(rounder->surface, ink_blend(item->ink, 0, 0));
    for (; x < end; x++) {
        int offset = pixel_centre(x) - rounder->round.centre.x;
        if (item->kind == ITEM_ARC && !within_sweep(rounder, offset, pixel_centre(y) - rounder->round.centre.y))
            continue;
        int covered = rim_coverage(rounder, max_int(abs(offset) - rounder->round.across, 0), down);
        blend_with(blends, covered * item->opacity / OPAQUE * PHASES + *phases_at(rounder->surface, x, y),
                   surface_at(rounder->surface, x, y));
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
    for (int at = 0; at < end - x; at++)
        blend_with(blends, phase[at], pixel + at);
}

/* A row is two edges and, between them, a stretch of even coverage. */
static void draw_rows(Rounder *rounder, const Box *clip)
{
    const Round *round = &rounder->round;
    int even_within = round->radius - round->width - HALF;
    rounder->outer = edge_at(round->radius);
    rounder->inner = edge_at(round->radius - round->width);
    for (int y = clip->top; y < clip->bottom; y++) {
        int down = max_int(abs(pixel_centre(y) - round->centre.y) - round->down, 0);
        if (down >= round->radius + HALF)
            continue;
        int outside = round->across + half_chord(round->radius + HALF, down) + 1;
        int inside = round->across + half_chord(even_within, down);
        int from = clamp_int(pixel_after(round->centre.x - inside), clip->left, clip->right);
        int to = clamp_int(pixel_after(round->centre.x + inside), clip->left, clip->right);
        int covered = down >= even_within ? rim_coverage(rounder, 0, down) : round->width ? 0 : OPAQUE;
        draw_edge(rounder, max_int(pixel_after(round->centre.x - outside), clip->left), from, y, down);
        draw_span(rounder->surface, from, to, y, rounder->item->ink, covered * rounder->item->opacity / OPAQUE);
        draw_edge(rounder, to, min_int(pixel_after(round->centre.x + outside), clip->right), y, down);
    }
}

void draw_round(const Surface *surface, const Item *item, const Box *clip)
{
    const Round *round = &item->round;
    if (round->radius <= LARGEST_DOT && (round->across | round->down | round->width) == 0)
        draw_dot(surface, round->centre, round->radius, item->ink, item->opacity, clip);
    else
        draw_rows(&(Rounder){.surface = surface, .item = item, .round = *round}, clip);
}

void draw_arc(const Surface *surface, const Item *item, const Box *clip)
{
    const Arc *arc = &item->arc;
    draw_rows(&(Rounder){.surface = surface,
                         .item = item,
                         .round = {arc->centre, 0, 0, arc->radius, arc->width},
                         .end = {angle_sine(arc->sweep) >> 18, -(angle_cosine(arc->sweep) >> 18)}},
              clip);
}

void draw_dot(const Surface *surface, Point centre, int radius, int ink, int opacity, const Box *clip)
{
    const uint8_t *blends = blends_from(surface, ink_blend(ink, 0, 0));
    int gain = (opacity << 11) / radius + 1, full = opacity << 16, width = clip->right - clip->left;
    int first = pixel_centre(clip->left) - centre.x;
    for (int y = clip->top, bottom = clip->bottom; y < bottom; y++) {
        int down = pixel_centre(y) - centre.y;
        int level = ((radius + HALF) * (radius + HALF) - down * down - first * first) * gain;
        int fall = (2 * first + FINE) * FINE * gain;
        uint8_t *pixel = surface_at(surface, clip->left, y);
        const uint8_t *phase = phases_at(surface, clip->left, y);
        for (int at = 0; at < width; at++, level -= fall, fall += 2 * FINE * FINE * gain) {
            if (level > 0)
                blend_with(blends, (min_int(level, full) >> 16) * PHASES + phase[at], pixel + at);
        }
    }
}
