/* How far visitors have come with the scene's goal. Progress is Q16. */
#pragma once

#include "sim/world.h"

typedef enum {
    LEG_WAITING, /* it began where it is meant to end up, and has to get out of there first */
    LEG_TO_VIA,
    LEG_TO_END,
    LEG_FINISHED,
} Leg;

/* One body's attempt. */
typedef struct {
    BodyId id;   /* 0 for a free place */
    int32_t leg; /* Leg */
    int32_t progress;
    Angle bearing;  /* from the centre, a tick ago */
    int64_t amount; /* the angle swept, the ticks survived, or the distance that this leg's progress counts from */
    Vector start;   /* from the centre */
} Runner;

enum { MOST_RUNNERS = 32 };

/* Who has interfered with the scene since it started, or since the last win. */
typedef enum { INFLUENCE_NONE, INFLUENCE_VISITOR, INFLUENCE_GHOST } Influence;

/* It rewinds with the world, and has no padding. */
typedef struct {
    int32_t progress;
    int32_t influence; /* Influence */
    int32_t met;       /* whether the scene as a whole meets the goal, or waits to restart because it did */
    int32_t arrivals;  /* toward the goal's count */
    BodyId leader;     /* the body that is furthest along, or 0 */
    BodyId rival;
    Angle rival_bearing;
    int32_t grains_at_first, grains_counted;
    int32_t guesses, guess_ticks; /* made so far, and left of the latest */
    int32_t played;               /* the progress of a goal for structures, which their own play works out */
    Vector guess_place;
    Runner runners[MOST_RUNNERS];
} GoalState;

_Static_assert(sizeof(GoalState) == 64 + MOST_RUNNERS * 40, "rewind compares it byte by byte");

enum { CHEER_TICKS = 240, HINT_TICKS = 720 };

/* What goes by the screen's clock, and does not rewind. */
typedef struct {
    int cheer_ticks; /* left of the celebration */
    Vector cheer_place;
    int wins; /* since this scene was chosen */
    int record, stalled_ticks;
    int met_ticks;
} GoalShow;
