/* A cheap one-way pull on the grid of sim/kernel/grid.h, to a relative error of about 1e-4. */
#pragma once

#include <stdbool.h>

#include "sim/kernel/grid.h"
#include "sim/kernel/inline.h"
#include "sim/kernel/inverse_cube.h"

/* The sizes of all the weights in one sum add up to at most 2^WEIGHT_BITS, so that it cannot overflow. */
typedef struct {
    int32_t position[3];
    int32_t weight;
    int32_t spread; /* half the mean square of its parts' distances from it, in units of 2^32 */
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

/* offset / r^3 is rough_lift * rough_factor * 2^(nearness - 123). */
ALWAYS_INLINE int32_t rough_factor(int64_t square, int nearness, int degree)
{
    return inverse_cube((uint32_t)(square >> 32) << nearness | (uint32_t)square >> (32 - nearness), degree);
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

/* Adds the source's pull on a place to the sum, and gives the top half of their softened distance's square. */
ALWAYS_INLINE int32_t rough_pull(int64_t sum[3], const int32_t place[3], const RoughMass *source,
                                 RoughSoftening softening, bool deep)
{
    int32_t x = source->position[0] - place[0], y = source->position[1] - place[1];
    int32_t z = deep ? source->position[2] - place[2] : 0;
    int64_t square = softening.square + (int64_t)x * x + (int64_t)y * y + (int64_t)z * z;
    int nearness = rough_nearness(square), fall = softening.nearest - nearness;
    int32_t strength = signed_high_product(rough_factor(square, nearness, 1), source->weight);
    sum[0] += (int64_t)(rough_lift(x, nearness) >> fall) * strength;
    sum[1] += (int64_t)(rough_lift(y, nearness) >> fall) * strength;
    if (deep)
        sum[2] += (int64_t)(rough_lift(z, nearness) >> fall) * strength;
    return (int32_t)(square >> 32);
}

/* In its own plane, a flat patch pulls like a point whose distance's square is less by the spread: that is the round
 * part of its quadrupole. The patch must be further away than it is large. An offset can now exceed the distance, so
 * it is halved before it is lifted. */
ALWAYS_INLINE void rough_patch_pull(int64_t sum[3], const int32_t place[3], const RoughMass *source,
                                    RoughSoftening softening)
{
    int32_t x = source->position[0] - place[0], y = source->position[1] - place[1];
    int64_t square = softening.square - ((int64_t)source->spread << 32) + (int64_t)x * x + (int64_t)y * y;
    int nearness = rough_nearness(square), fall = softening.nearest - nearness;
    int32_t strength = signed_high_product(rough_factor(square, nearness, 1), source->weight) * 2;
    sum[0] += (int64_t)(rough_lift(x >> 1, nearness) >> fall) * strength;
    sum[1] += (int64_t)(rough_lift(y >> 1, nearness) >> fall) * strength;
}
