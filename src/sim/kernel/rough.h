/* A cheap one-way pull on the grid of sim/kernel/grid.h, to a relative error of about 1e-4. */
#pragma once

#include <stdbool.h>

#include "sim/kernel/grid.h"
#include "sim/kernel/inline.h"
#include "sim/kernel/inverse_cube.h"

/* The sizes of all the weights in one sum add up to at most 2^WEIGHT_BITS, so that it cannot overflow. */
typedef struct {
    int32_t x, y, weight;

} RoughMass;

typedef struct {
    int64_t square;
    int nearest; /* the nearness at which a pair has no distance but this */
} RoughSoftening;

/* Grows by 2 each time the distance halves, from 2 to 30 for a square from 2^62 down to 2^32. */
ALWAYS_INLINE int rough_nearness(int64_t square)
{
    return __builtin_clz((uint32_t)(square >> 32)) & ~1;
}

/* The square's leading 32 bits, from 2^30 up. */
ALWAYS_INLINE uint32_t rough_top(int64_t square, int nearness)
{
    return (uint32_t)(square >> 32) << nearness | (uint32_t)square >> (32 - nearness);
}

/* offset / r^3 is rough_lift * rough_factor * 2^(nearness - 123). */
ALWAYS_INLINE int32_t rough_factor(int64_t square, int nearness, int degree)
{
    return inverse_cube(rough_top(square, nearness), degree);
}

ALWAYS_INLINE int32_t rough_lift(int32_t offset, int nearness)
{
    return (int32_t)((uint32_t)offset << ((nearness >> 1) - 1));
}

/* `length` is from ROUGH_LEAST_SOFTENING to ROUGH_LIMIT. */
static inline RoughSoftening rough_softening(int32_t length)
{
    int64_t square = (int64_t)length * length;
    return (RoughSoftening){square, rough_nearness(square)};
}

/* A sum of rough_pull is weight * offset / r^3 times 2 to this power. */
static inline int rough_sum_bits(RoughSoftening softening)
{
    return 91 - softening.nearest;
}

/* Adds the source's pull on a place in the plane to the sum, and gives the top half of their softened distance's
 * square. */
ALWAYS_INLINE int32_t rough_pull(int64_t sum[2], int32_t place_x, int32_t place_y, const RoughMass *source,
                                 RoughSoftening softening)
{
    int32_t x = source->x - place_x, y = source->y - place_y;
    int64_t square = softening.square + (int64_t)x * x + (int64_t)y * y;
    int nearness = rough_nearness(square), fall = softening.nearest - nearness;
    int32_t strength = signed_high_product(rough_factor(square, nearness, 1), source->weight);
    sum[0] += (int64_t)(rough_lift(x, nearness) >> fall) * strength;
    sum[1] += (int64_t)(rough_lift(y, nearness) >> fall) * strength;
    return (int32_t)(square >> 32);
}
