/* All that a structure's substeps need and that does not change as it moves: their number, and each coefficient already
 * multiplied by their length. Both engines follow the same plan.
 *
 * An impulse is in the world's unit of velocity times the heaviest node's mass. A torque is an impulse at an arm of
 * 2^arm_bits world units, and a swing is the speed of such an arm's end. Angles are radians in Q50. */
#pragma once

#include "sim/world.h"

/* A node is a point mass: a joint, a wheel, or a body that matters to them. They are numbered in that order. */
enum { MOST_NEAR_BODIES = 64, MOST_NODES = MOST_JOINTS + MOST_WHEELS + MOST_NEAR_BODIES };
enum { ANGLE_BITS = 50, MOBILITY_BITS = 30, DEEPEST_SUBSTEP_LEVEL = 24 };

typedef struct {
    Scaled response; /* velocity for an impulse; 0 for a node that nothing pushes */
    Scaled drag;
    bool moves;
} NodePlan;

typedef struct {
    Scaled spring, damper; /* impulse for stretch, and for its rate */
    Scaled most_lever;     /* 2^arm_bits / length counts for no more than this, so that a crushed bar stays stable */
    int64_t most_stretch;
    int64_t yield; /* in a contact, as a mobility: the velocity for an impulse of 2^MOBILITY_BITS */
    bool moves;
    bool turns; /* it has a stiff corner or a wheel */
    bool softened;
} BarPlan;

/* The end of a bar at a corner: a joint where two or more are held at their angles. */
typedef struct {
    int32_t bar;
    Direction rest; /* from the corner's first bar */
    Scaled spring, damper;
    int32_t spring_share, damper_share; /* of the corner's, in Q30 */
} EndPlan;

typedef struct {
    int32_t nodes[2], along;
    Scaled response; /* rim speed for an impulse at the rim */
    Scaled arm;      /* radius / 2^arm_bits */
    Scaled bearing, motor;
    int64_t stall, target; /* the motor's greatest impulse, and the rim speed at which it has none */
    int64_t yield;
    int64_t parting_speed; /* at most, for what overlaps it */
} WheelPlan;

typedef struct {
    int level;      /* a tick has 2^level substeps */
    int own_level;  /* what the materials ask for, if nothing is near or fast */
    int most_level; /* what the world can afford */
    int part_count; /* of those that cost time in each substep */
    int arm_bits;
    Scaled recovery; /* the speed at which an overlap is undone, for its depth */
    int corner_count;
    int32_t corner_ends[MOST_JOINTS + 1]; /* corner n has the ends from corner_ends[n] up to corner_ends[n + 1] */
    EndPlan ends[2 * MOST_BARS];
    NodePlan nodes[MOST_NODES];
    BarPlan bars[MOST_BARS];
    WheelPlan wheels[MOST_WHEELS];

    /* While planning, in SI units: kg, N/m and kg/s at each node. */
    Scaled masses[MOST_NODES], stiffnesses[MOST_NODES], dampings[MOST_NODES];
    int16_t degrees[MOST_NODES], stiff_ends[MOST_JOINTS], next_end[MOST_JOINTS];
} Plan;

/* With at least 2^least_level substeps, as far as the world can afford them. */
void plan_make(Plan *plan, const World *world, int least_level);
