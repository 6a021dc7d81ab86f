/* Sums up some of a world's bodies as one attractor. Only positive masses count. */
#pragma once

#include "sim/orbit.h"

/* Zeroes choose every body. */
typedef struct {
    BodyId ignore;
    Scaled lighter_than;
    Vector centre;
    int64_t within; /* a coarse_square from the centre */
} Selection;

/* The square of a distance, in units of 2^33 world units. */
static inline int64_t coarse_square(Vector a, Vector b)
{
    int32_t x = (int32_t)(a.x >> 33) - (int32_t)(b.x >> 33), y = (int32_t)(a.y >> 33) - (int32_t)(b.y >> 33);
    return (int64_t)x * x + (int64_t)y * y;
}

Attractor barycentre_of(const World *world, const Selection *selection);
