#include "gfx/raster/item.h"

static const uint8_t *exposure_of(const Surface *surface, const Item *item)
{
    return surface->art->scenery.exposures + exposure_index(item->opacity);
}

static void draw_upright(const Surface *surface, const Item *item, const Box *clip, const uint8_t *levels, int bits)
{
    const uint8_t *blends = blends_from(surface, glow_blend(item->ink, 0, 0));
    uint32_t step = (uint32_t)item->light.across, last = (1u << bits) - 1;
    int width = clip->right - clip->left;
    const uint8_t *dimmed = exposure_of(surface, item);
    for (int y = clip->top; y < clip->bottom; y++) {
        const uint8_t *row = levels + (((item->light.v + (uint32_t)y * step) >> 16 & last) << bits);
        const uint8_t *phase = phases_at(surface, clip->left, y);
        uint8_t *pixel = surface_at(surface, clip->left, y), *end = pixel + width;
        uint32_t u = item->light.u + (uint32_t)clip->left * step;
        if (item->opacity == OPAQUE) {
#pragma GCC unroll 8
            for (; pixel < end; u += step)
                blend_with(blends, row[u >> 16] | *phase++, pixel++);
        } else {
#pragma GCC unroll 8
            for (; pixel < end; u += step)
                blend_with(blends, dimmed[row[u >> 16]] | *phase++, pixel++);
        }
    }
}

/* Texels of several pixels would show as blocks, so each pixel takes its level from a place that noise has moved. */
static void draw_enlarged(const Surface *surface, const Item *item, const Box *clip, const uint8_t *levels, int bits)
{
    const uint8_t *blends = blends_from(surface, glow_blend(item->ink, 0, 0));
    uint32_t step = (uint32_t)item->light.across, last = (1u << bits) - 1, opacity = item->opacity;
    for (int y = clip->top; y < clip->bottom; y++) {
        const uint8_t *phase = phases_at(surface, clip->left, y);
        const uint8_t *across = noise_at(surface, clip->left, y, 1), *down = noise_at(surface, clip->left, y, 2);
        uint32_t u = item->light.u + (uint32_t)clip->left * step - Q16_ONE;
        uint32_t v = item->light.v + (uint32_t)y * step - Q16_ONE;
        for (uint8_t *pixel = surface_at(surface, clip->left, y), *end = pixel + (clip->right - clip->left);
             pixel < end; u += step) {
            uint32_t row = (v + *down++ * 512u) >> 16 & last, column = (u + *across++ * 512u) >> 16 & last;
            uint32_t level = levels[row << bits | column] * opacity / (OPAQUE * PHASES);
            blend_with(blends, min_int((int)level, GLOW_LEVELS - 1) * PHASES + *phase++, pixel++);
        }
    }
}

/* It thickens with the square of the way down. Its dither repeats along a row, so that one blend serves many pixels. */
static void draw_haze(const Surface *surface, const Item *item, const Box *clip)
{
    enum { PERIOD = NOISE_ROW };
    const uint8_t *blends = blends_from(surface, glow_blend(item->ink, 0, 0));
    for (int y = clip->top, right = clip->right; y < clip->bottom; y++) {
        int way = clamp_int((int32_t)(item->light.v + (uint32_t)y * (uint32_t)item->light.across), 0, Q16_ONE) >> 4;
        int level = (way * way >> 12) * (GLOW_LEVELS - 1) * item->opacity / OPAQUE >> 4; /* Q8 */
        const uint8_t *phases = phases_at(surface, 0, y), *noise = noise_at(surface, 0, y, 1);
        uint8_t *row = surface_at(surface, 0, y);
        for (int x = clip->left, end = level ? min_int(x + PERIOD, right) : x; x < end; x++) {
            int place = x & (PERIOD - 1);
            const uint8_t *blend = blends + (((level + noise[place]) >> 8) * PHASES + phases[place]) * PALETTE_SIZE;
            uint8_t *pixel = row + x;
#pragma GCC unroll 8
            for (int count = (right - x + PERIOD - 1) / PERIOD, at = 0; at < count; at++)
                pixel[at * PERIOD] = blend[pixel[at * PERIOD]];
        }
    }
}

/* A place in a turned shape, and the step from one pixel to the next. */
typedef struct {
    uint32_t u, v, step_u, step_v;
    bool dimmed; /* or else its levels need no exposure */
} Course;

static inline bool lies_in_shape(uint32_t u, uint32_t v)
{
    return (u | v) < SHINE_SIDE << 16;
}

static inline uint8_t level_at(const uint8_t *levels, uint32_t u, uint32_t v)
{
    const uint8_t *row = levels + (v >> 16 << SHINE_BITS);
    return row[u >> 16];
}

static __attribute__((noinline)) void blend_course(const uint8_t *blends, const uint8_t *levels, const uint8_t *exposed,
                                                   const Course *course, const uint8_t *phase, uint8_t *pixel,
                                                   int count)
{
    uint32_t u = course->u, v = course->v, step_u = course->step_u, step_v = course->step_v;
    const uint8_t *end = pixel + count;
    if (course->dimmed) {
#pragma GCC unroll 4
        for (; pixel < end; u += step_u, v += step_v)
            blend_with(blends, exposed[level_at(levels, u, v)] | *phase++, pixel++);
    } else {
#pragma GCC unroll 4
        for (; pixel < end; u += step_u, v += step_v)
            blend_with(blends, level_at(levels, u, v) | *phase++, pixel++);
    }
}

/* The shape is convex, so a row meets it in one stretch. */
static void draw_turned(const Surface *surface, const Item *item, const Box *clip, const uint8_t *levels,
                        uint32_t aspect)
{
    const uint8_t *blends = blends_from(surface, glow_blend(item->ink, 0, 0));
    uint32_t across = (uint32_t)item->light.across, turn = (uint32_t)item->light.turn, down = -aspect * turn;
    const uint8_t *exposed = exposure_of(surface, item);
    for (int y = clip->top; y < clip->bottom; y++) {
        int x = clip->left, last = clip->right - 1;
        uint32_t u = item->light.u + (uint32_t)y * turn, v = item->light.v + aspect * (uint32_t)y * across;
        Course course = {u + (uint32_t)x * across, v + (uint32_t)x * down, across, down, item->opacity != OPAQUE};
        for (; x <= last && !lies_in_shape(course.u, course.v); x++)
            course.u += across, course.v += down;
        for (u += (uint32_t)last * across, v += (uint32_t)last * down; last > x && !lies_in_shape(u, v); last--)
            u -= across, v -= down;
        if (x <= last)
            blend_course(blends, levels, exposed, &course, phases_at(surface, x, y), surface_at(surface, x, y),
                         last + 1 - x);
    }
}

static bool is_large(Shine shape)
{
    return shape == SHINE_HALO || shape == SHINE_REMNANT;
}

static const uint8_t *levels_of(const Scenery *scenery, Shine shape)
{
    if (is_large(shape))
        return shape == SHINE_HALO ? scenery->halo : scenery->remnant;
    return scenery->shines[shape - 1];
}

/* Length over width. */
static int aspect_of(Shine shape)
{
    return shape == SHINE_TAIL ? 2 : 1;
}

void draw_light(const Surface *surface, const Item *item, const Box *clip)
{
    const Scenery *scenery = &surface->art->scenery;
    Shine shape = item->light.shape;
    const uint8_t *levels = levels_of(scenery, shape);
    if (item->flags & ITEM_HAZE)
        draw_haze(surface, item, clip);
    else if (shape == SHINE_TAIL || shape == SHINE_FLARE)
        draw_turned(surface, item, clip, levels, (uint32_t)aspect_of(shape));
    else
        (item->light.across < Q16_ONE / 3 ? draw_enlarged : draw_upright)(surface, item, clip, levels,
                                                                          is_large(shape) ? HALO_BITS : SHINE_BITS);
}

Light light_around(Point centre, int reach, Shine shape)
{
    /* The step is rounded down and the middle kept, so that no pixel within reach falls outside the shape. */
    int64_t middle = (is_large(shape) ? HALO_SIDE : SHINE_SIDE) << 15, step = (middle - 2) * FINE / reach;
    return (Light){(uint32_t)(middle + ((FINE / 2 - centre.x) * step >> FINE_BITS)),
                   (uint32_t)(middle + ((FINE / 2 - centre.y) * step >> FINE_BITS)), (int)step, 0, shape};
}

Light light_along(Point head, int length, Angle direction, Shine shape)
{
    int64_t step = (SHINE_SIDE << 16) * FINE / length;
    int64_t across = step * angle_cosine(direction) >> 30, turn = -(step * angle_sine(direction) >> 30);
    int64_t x = FINE / 2 - head.x, y = FINE / 2 - head.y;
    return (Light){(uint32_t)((x * across + y * turn) >> FINE_BITS),
                   (uint32_t)((SHINE_SIDE << 15) + (aspect_of(shape) * (y * across - x * turn) >> FINE_BITS)),
                   (int)across, (int)turn, shape};
}
