/* How far visitors have come with a scene's structures. It rewinds with the world, and has no padding. */
#pragma once

#include "sim/structure/parts.h"

/* Flags of the exhibit's own. */
enum {
    PART_OF_ROVER = PART_FIRST_OWN_FLAG,
    PART_LAID = PART_FIRST_OWN_FLAG << 1,    /* a plank or a rock of a visitor's */
    PART_LEAVING = PART_FIRST_OWN_FLAG << 2, /* about to be removed */
};

typedef enum { WORLD_EARTH, WORLD_MARS, WORLD_MOON } DriveWorld;

typedef struct {
    Vector banks[2];     /* where the scene's bridge starts and ends; the same place when it has none */
    int32_t gap_is_open; /* no road joins them now */
    uint32_t crossed;    /* a bit for each DriveWorld */
    int32_t crossing;    /* the DriveWorld in which the rover passed the bridge's middle */
    int32_t rest_ticks;  /* since it reached the flag, or 0 */
    int32_t upset_ticks; /* for which it has lain on its back */
    int32_t gap_ticks;   /* for which the gap has been open */
    int32_t stuck_ticks; /* for which it has been driven without leaving `stuck_at` */
    int32_t spare;
    Vector stuck_at;
} DriveState;

/* A flung copy of the scene's structure. The role in its parts' tags is 1 + its place in the list. */
typedef struct {
    uint32_t serial; /* 0 for a free place */
    Angle bearing;   /* from what it goes round, a tick ago */
    int64_t swept;
    int32_t broken_ticks; /* since it broke, or 0 */
    int32_t progress;     /* Q16 of the goal; -1 unless a visitor flung it */
} Flight;

enum { MOST_FLIGHTS = 6 };

typedef struct {
    DriveState drive;
    Flight flights[MOST_FLIGHTS];
} PlayState;
