/* A line is walked along its longer axis, a few pixels across at each step. Its ends are cut square, and a pixel
 * whose centre is on a cut belongs to the line that starts there. */
#include <stdlib.h>

#include "gfx/raster/item.h"

enum { BITS = 12, ONE = 1 << BITS, FROM_FINE = ONE / FINE };

/* Distances are Q12 pixels, and x stands for the longer axis. */
typedef struct {
    Point start;
    int slope;
    int length; /* as x + slope * y measures it */
    int reach;  /* along y, from the middle to where the line has faded to nothing */
} Walk;

static Walk plan_walk(Point from, Point to, int width)
{
    int across = to.x - from.x, down = to.y - from.y;
    int slope = down * ONE / across, square = slope * slope >> BITS;
    /* A quadratic for sqrt(1 + s^2), good to half a percent. */
    int secant = ONE + (square * (1984 - (287 * square >> BITS)) >> BITS);
    return (Walk){.start = {from.x * FROM_FINE, from.y * FROM_FINE},
                  .slope = slope,
                  .length = across * FROM_FINE + (slope * down >> FINE_BITS),
                  .reach = (width * secant >> (FINE_BITS + 1)) + ONE / 2};
}

typedef struct {
    const Surface *surface;
    const uint8_t *blends;
    int opacity;
    Walk walk;
    Box clip;
} Stroke;

/* The fractional row at which the line's middle crosses a column. */
static inline int middle_at(const Walk *walk, int x)
{
    return walk->start.y - ONE / 2 + (int)((int64_t)(x * ONE + ONE / 2 - walk->start.x) * walk->slope >> BITS);
}

/* For columns that an end or the clip may cut. */
static inline __attribute__((always_inline)) void walk_with_care(const Stroke *stroke, int x, int last, bool steep)
{
    const Surface *surface = stroke->surface;
    Walk walk = stroke->walk;
    int step = steep ? 1 : surface->stride, full = stroke->opacity;
    for (int middle = middle_at(&walk, x); x < last; x++, middle += walk.slope) {
        int y = max_int(((middle - walk.reach) >> BITS) + 1, stroke->clip.top);
        int end = min_int(((middle + walk.reach) >> BITS) + 1, stroke->clip.bottom);
        if (y >= end)
            continue;
        uint8_t *pixel = steep ? surface_at(surface, y, x) : surface_at(surface, x, y);
        const uint8_t *phase = steep ? phases_at(surface, y, x) : phases_at(surface, x, y);
        int place =
            x * ONE + ONE / 2 - walk.start.x + (int)((int64_t)(y * ONE + ONE / 2 - walk.start.y) * walk.slope >> BITS);
        for (int off = y * ONE - middle; y < end; y++, pixel += step, off += ONE, place += walk.slope) {
            int opacity = (min_int(walk.reach - abs(off), ONE) * full + ONE / 2) >> BITS;
            if ((unsigned)place < (unsigned)walk.length)
                blend_with(stroke->blends, opacity * PHASES + *phase, pixel);
            phase += steep ? 1 : NOISE_ROW;
        }
    }
}

/* The same pixels for columns that are whole: one in part, some in full, and another in part. */
static inline __attribute__((always_inline)) void walk_freely(const Stroke *stroke, int x, int last, bool steep)
{
    const uint8_t *blends = stroke->blends, *phases = stroke->surface->art->scenery.phases;
    int stride = stroke->surface->stride, step = steep ? 1 : stride, full = stroke->opacity, slope = stroke->walk.slope;
    int top = middle_at(&stroke->walk, x) - stroke->walk.reach + ONE, span = 2 * stroke->walk.reach - ONE;
    uint8_t *pixels = stroke->surface->pixels;
    int column = (steep ? x * stride : x) - stroke->surface->top * stride;
    for (; x < last; x++, top += slope, column += steep ? stride : 1) {
        int y = top >> BITS, rest = (top & (ONE - 1)) + span - ONE;
        uint8_t *pixel = pixels + (column + y * step);
        const uint8_t *phase = phases + (steep ? noise_index(y, x) : noise_index(x, y));
        blend_with(blends, (((ONE - (top & (ONE - 1))) * full + ONE / 2) >> BITS) * PHASES + *phase, pixel);
        for (pixel += step; rest >= ONE; rest -= ONE, pixel += step)
            blend_with(blends, full * PHASES + *(phase += steep ? 1 : NOISE_ROW), pixel);
        blend_with(blends, ((rest * full + ONE / 2) >> BITS) * PHASES + phase[steep ? 1 : NOISE_ROW], pixel);
    }
}

static __attribute__((noinline)) void walk_steeply(const Stroke *stroke, int x, int last)
{
    walk_freely(stroke, x, last, true);
}

static __attribute__((noinline)) void walk_gently(const Stroke *stroke, int x, int last)
{
    walk_freely(stroke, x, last, false);
}

static inline bool column_is_whole(const Stroke *stroke, int middle)
{
    return middle - stroke->walk.reach + ONE >= stroke->clip.top * ONE &&
           middle + stroke->walk.reach < stroke->clip.bottom * ONE;
}

static inline __attribute__((always_inline)) void walk_line(const Stroke *stroke, int end_x, bool steep)
{
    const Walk *walk = &stroke->walk;
    /* How far along x an end's cut can reach. The slope is rounded, which adds up to a unit for each pixel of length.
     */
    int margin = (walk->reach * (abs(walk->slope) / 16 + 1) >> (BITS - 4)) + (walk->length >> BITS) + ONE / 16,
        left = stroke->clip.left, right = stroke->clip.right;
    int from = clamp_int((walk->start.x + margin + ONE / 2) >> BITS, left, right);
    int to = clamp_int((end_x * FROM_FINE - margin + ONE / 2) >> BITS, from, right);
    for (int middle = middle_at(walk, from); from < to && !column_is_whole(stroke, middle); middle += walk->slope)
        from++;
    for (int middle = middle_at(walk, to - 1); from < to && !column_is_whole(stroke, middle); middle -= walk->slope)
        to--;
    if (from < to)
        (steep ? walk_steeply : walk_gently)(stroke, from, to);
    for (int side = 0; side < 2; side++)
        walk_with_care(stroke, side ? to : left, side ? right : from, steep);
}

static Point transposed(Point point)
{
    return (Point){point.y, point.x};
}

void draw_line(const Surface *surface, const Item *item, const Box *clip)
{
    Point from = item->line.from, to = item->line.to;
    bool steep = abs(to.y - from.y) > abs(to.x - from.x);
    if (steep)
        from = transposed(from), to = transposed(to);
    Stroke stroke = {surface, blends_from(surface, ink_blend(item->ink, 0, 0)), item->opacity,
                     plan_walk(from.x < to.x ? from : to, from.x < to.x ? to : from, item->line.width),
                     steep ? (Box){clip->top, clip->left, clip->bottom, clip->right} : *clip};
    if (steep)
        walk_line(&stroke, max_int(from.x, to.x), true);
    else
        walk_line(&stroke, max_int(from.x, to.x), false);
}
