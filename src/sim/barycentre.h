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
int64_t coarse_square(Vector a, Vector b);

Attractor barycentre_of(const World *world, const Selection *selection);
