/* What each of the two builds of the structures' step source exports, inside src/sim/structure. */
#pragma once

#include "sim/structure/plan.h"

enum { MOST_PULLING_BODIES = 8 };

/* The numbers of a Motion, in its order. */
enum { STATE_X, STATE_Y, STATE_VELOCITY_X, STATE_VELOCITY_Y, STATE_RIM, STATE_SIZE };

/* Velocities and scaled values stay within 2^57, so that the sum of a few cannot overflow. */
enum { BOUND_BITS = 57, PLACE_BITS = 60 };

/* A body as structures meet it. It has moved already, so its way through the tick is a parabola back from the end. */
typedef struct {
    int index;
    Vector gain;     /* of velocity in this tick */
    int64_t nearest; /* about how near its centre is to a node, and at least its radius */
} NearBody;

/* The first `pulling_count` pull; the others are only in the wheels' way. */
typedef struct {
    NearBody bodies[MOST_NEAR_BODIES];
    int count, pulling_count;
} Surroundings;

typedef struct {
    size_t scratch_size;
    /* One tick. It leaves PART_MARKED on each bar that broke, and gives their number. */
    int (*move)(World *world, const Plan *plan, const Surroundings *surroundings, void *scratch);
} Solver;

extern const Solver solver_fixed, solver_float;
