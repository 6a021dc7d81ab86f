/* What a finger on the sky does in a scene that is driven: a stroke lays planks, one across the gap builds the bridge
 * anew and stronger, and a tap drops a rock. */
#pragma once

#include "exhibit/structure/play.h"

/* What a finger would lay if it lifted now. */
typedef struct {
    Vector ends[2];
    PartId joints[2]; /* that they snap to, or 0 */
    bool is_bridge;
} Laying;

Laying planks_laying(const Exhibit *exhibit, const Finger *finger);
void planks_release(Exhibit *exhibit, const Finger *finger);
void planks_build_bridge(Exhibit *exhibit);

/* Removes visitors' planks and rocks. False when there were none. */
bool planks_clear(World *world);

/* The outermost fixed joints that carry a road. */
void planks_find_banks(const World *world, Vector banks[2]);

/* After each tick: clears away what has fallen or is old, and notices a gap. */
void planks_follow(Exhibit *exhibit);

/* Whether the place is too far below or beside the view to come back from. */
bool planks_is_lost(const World *world, Vector place);
