/* Judges the world after a tick, and keeps the goal's progress and leader up to date. */
#pragma once

#include "exhibit/goal/course.h"
#include "exhibit/goal/state.h"
#include "sim/tick.h"

typedef struct {
    bool met;    /* just now */
    bool missed; /* and yet it is no win */
    Vector place;
} Verdict;

/* For the kinds that bodies race for, each by itself. `steered` is a body that a finger moves, or 0. */
Verdict judge_race(GoalState *state, const Stage *stage, const TickReport *report, BodyId steered);

/* For the kinds that the scene meets as a whole. */
Verdict judge_scene(GoalState *state, const Stage *stage);
