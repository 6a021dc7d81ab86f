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

static inline __attribute__((always_inline)) void walk_line(const Surface *surface, const Item *item, Walk walk,
                                                            Box clip, bool steep)
{
    const uint8_t *blends = blends_from(surface, ink_blend(item->ink, 0, 0));
    int step = steep ? 1 : surface->stride;
    int along = clip.left * ONE + ONE / 2 - walk.start.x;
    int middle = walk.start.y - ONE / 2 + (int)((int64_t)along * walk.slope >> BITS);
    int full = item->opacity;
    for (int x = clip.left; x < clip.right; x++, along += ONE, middle += walk.slope) {
        int y = max_int(((middle - walk.reach) >> BITS) + 1, clip.top);
        int end = min_int(((middle + walk.reach) >> BITS) + 1, clip.bottom);
        if (y >= end)
            continue;
        uint8_t *pixel = steep ? surface_at(surface, y, x) : surface_at(surface, x, y);
        const uint8_t *phase = steep ? phases_at(surface, y, x) : phases_at(surface, x, y);
        int off = y * ONE - middle;
        int place = along + (int)((int64_t)(y * ONE + ONE / 2 - walk.start.y) * walk.slope >> BITS);
        for (; y < end; y++, pixel += step, off += ONE, place += walk.slope) {
            int opacity = (min_int(walk.reach - abs(off), ONE) * full + ONE / 2) >> BITS;
            if ((unsigned)place < (unsigned)walk.length)
                blend_with(blends, opacity * PHASES + *phase, pixel);
            phase += steep ? 1 : NOISE_ROW;
        }
    }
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
    Walk walk = plan_walk(from.x < to.x ? from : to, from.x < to.x ? to : from, item->line.width);
    if (steep)
        walk_line(surface, item, walk, (Box){clip->top, clip->left, clip->bottom, clip->right}, true);
    else
        walk_line(surface, item, walk, *clip, false);
}
