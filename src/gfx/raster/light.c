#include <stdlib.h>

#include "gfx/raster/item.h"

/* With a shorter step from pixel to pixel, a shape's texels would show as blocks. */
enum { SHORTEST_PLAIN_STEP = Q16_ONE / 3 };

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

static __attribute__((noinline)) void blend_each(const uint8_t *const *blends, uint8_t *pixel, int count)
{
#pragma GCC unroll 16
    for (const uint8_t *end = pixel + count; pixel < end; pixel++)
        *pixel = (*blends++)[*pixel];
}

/* It thickens with the square of the way down. Its dither repeats along a row, so that one blend serves many pixels. */
static void draw_haze(const Surface *surface, const Item *item, const Box *clip)
{
    const uint8_t *blends = blends_from(surface, glow_blend(item->ink, 0, 0)), *chosen[NOISE_ROW];
    int width = clip->right - clip->left;
    for (int y = clip->top; y < clip->bottom; y++) {
        int way = clamp_int((int32_t)(item->light.v + (uint32_t)y * (uint32_t)item->light.across), 0, Q16_ONE) >> 4;
        int level = (way * way >> 12) * (GLOW_LEVELS - 1) * item->opacity / OPAQUE >> 4; /* Q8 */
        if (level == 0)
            continue;
        const uint8_t *phases = phases_at(surface, 0, y), *noise = noise_at(surface, 0, y, 1);
        for (int x = 0; x < min_int(width, NOISE_ROW); x++) {
            int place = (clip->left + x) & (NOISE_ROW - 1);
            chosen[x] = blends + (((level + noise[place]) >> 8) * PHASES + phases[place]) * PALETTE_SIZE;
        }
        for (int x = 0; x < width; x += NOISE_ROW)
            blend_each(chosen, surface_at(surface, clip->left + x, y), min_int(width - x, NOISE_ROW));
    }
}

/* A place in a shape, and the step from one pixel or square to the next. */
typedef struct {
    uint32_t u, v, step_u, step_v;
    int bits;
    bool dimmed; /* or else its levels need no exposure */
} Course;

typedef struct {
    const uint8_t *levels;
    int bits, aspect;
} Shape;

/* Only the small shapes are ever turned. */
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

/* Each pixel of a square takes one of its level's phases. */
static inline void blend_square(const uint8_t *blends, int level, uint8_t *upper, uint8_t *lower)
{
    const uint8_t *phases = blends + level * PALETTE_SIZE;
    upper[0] = phases[upper[0]];
    upper[1] = phases[2 * PALETTE_SIZE + upper[1]];
    lower[0] = phases[3 * PALETTE_SIZE + lower[0]];
    lower[1] = phases[PALETTE_SIZE + lower[1]];
}

static __attribute__((noinline)) void blend_squares(const uint8_t *blends, const uint8_t *levels,
                                                    const uint8_t *exposed, const Course *course, uint8_t *upper,
                                                    uint8_t *lower, int count)
{
    uint32_t u = course->u, v = course->v, step_u = course->step_u, step_v = course->step_v;
    const uint8_t *end = upper + count;
    if (step_v != 0) {
#pragma GCC unroll 2
        for (; upper < end; upper += 2, lower += 2, u += step_u, v += step_v)
            blend_square(blends, exposed[level_at(levels, u, v)], upper, lower);
    } else if (course->dimmed) {
#pragma GCC unroll 4
        for (levels += v >> 16 << course->bits; upper < end; upper += 2, lower += 2, u += step_u)
            blend_square(blends, exposed[levels[u >> 16]], upper, lower);
    } else {
#pragma GCC unroll 4
        for (levels += v >> 16 << course->bits; upper < end; upper += 2, lower += 2, u += step_u)
            blend_square(blends, levels[u >> 16], upper, lower);
    }
}

/* Gives the pixels of a row that meet the shape, which is convex, in steps of `side`, and starts the course there. */
static inline Box meet_shape(Course *course, Box row, int side)
{
    uint32_t limit = 1u << (course->bits + 16);
    for (; row.left < row.right && (course->u | course->v) >= limit; row.left += side)
        course->u += course->step_u, course->v += course->step_v;
    uint32_t steps = (uint32_t)(row.right - row.left) / (uint32_t)side - 1;
    uint32_t u = course->u + steps * course->step_u, v = course->v + steps * course->step_v;
    for (; row.left < row.right && (u | v) >= limit; row.right -= side)
        u -= course->step_u, v -= course->step_v;
    return row;
}

/* Pixel by pixel, or square by square from their middles. */
static inline __attribute__((always_inline)) void draw_courses(const Surface *surface, const Item *item,
                                                               const Box *clip, const Shape *shape, int side)
{
    const uint8_t *blends = blends_from(surface, glow_blend(item->ink, 0, 0)), *exposed = exposure_of(surface, item);
    int across = item->light.across, turn = item->light.turn;
    Point right = {across, -shape->aspect * turn}, down = {turn, shape->aspect * across};
    uint32_t u =
        item->light.u + (uint32_t)((right.x + down.x) * (side - 1) / 2) + (uint32_t)clip->left * (uint32_t)right.x;
    uint32_t v =
        item->light.v + (uint32_t)((right.y + down.y) * (side - 1) / 2) + (uint32_t)clip->left * (uint32_t)right.y;
    for (int y = clip->top; y < clip->bottom; y += side) {
        Course course = {u + (uint32_t)y * (uint32_t)down.x,
                         v + (uint32_t)y * (uint32_t)down.y,
                         (uint32_t)(side * right.x),
                         (uint32_t)(side * right.y),
                         shape->bits,
                         item->opacity != OPAQUE};
        Box row = meet_shape(&course, *clip, side);
        if (row.left >= row.right)
            continue;
        uint8_t *pixel = surface_at(surface, row.left, y);
        if (side == 1)
            blend_course(blends, shape->levels, exposed, &course, phases_at(surface, row.left, y), pixel,
                         row.right - row.left);
        else
            blend_squares(blends, shape->levels, exposed, &course, pixel, pixel + surface->stride,
                          row.right - row.left);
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
    Shine shine = item->light.shape;
    Shape shape = {levels_of(&surface->art->scenery, shine), is_large(shine) ? HALO_BITS : SHINE_BITS,
                   aspect_of(shine)};
    if (item->flags & ITEM_HAZE)
        draw_haze(surface, item, clip);
    else if (item->flags & ITEM_SQUARES)
        draw_courses(surface, item, clip, &shape, 2);
    else if (shine == SHINE_TAIL || shine == SHINE_FLARE)
        draw_courses(surface, item, clip, &shape, 1);
    else
        (item->light.across < SHORTEST_PLAIN_STEP ? draw_enlarged : draw_upright)(surface, item, clip, shape.levels,
                                                                                  shape.bits);
}

bool light_suits_squares(const Light *light)
{
    /* The most texels that a pixel may span, in Q16. Rays and flames need more room than a plain glow. */
    static const int longest_steps[SHINE_REMNANT + 1] = {
        [SHINE_HALO] = 2 * Q16_ONE, [SHINE_SMALL_HALO] = 3 * Q16_ONE,   [SHINE_PUFF] = 4 * Q16_ONE,
        [SHINE_TAIL] = 3 * Q16_ONE, [SHINE_FIREBALL] = 3 * Q16_ONE / 2, [SHINE_BURST] = Q16_ONE};
    int step = max_int(abs(light->across), abs(light->turn));
    return step < longest_steps[light->shape] && step >= SHORTEST_PLAIN_STEP;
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
