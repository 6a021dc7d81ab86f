/* What a world's units are worth in SI units, to the full precision of a double. */
#pragma once

#include "content/scene.h"
#include "sim/world.h"

typedef struct {
    double metres, metres_per_second, kilograms, seconds_per_tick;
} ExactUnits;

/* A world unit is 2^metre_bits metres, so that places convert without rounding. */
WorldUnits world_units_make(const Scene *scene, int metre_bits, int velocity_shift, double seconds_per_tick);

ExactUnits exact_units_of(const WorldRules *rules, const Scene *scene);
