/* The part of world_tick that moves the structures, after the bodies and in their field. */
#pragma once

#include "sim/world.h"

/* Scratch memory. It keeps the last plan, which saves time and never changes a result. */
typedef struct StructureSpace StructureSpace;

/* Of one, which starts zeroed. */
size_t structure_space_size(void);

/* Gives about what it cost, in the unit of the work budget. */
int64_t structure_tick(World *world, StructureSpace *space);

/* How a world's structures would be stepped while nothing is near or fast. */
typedef struct {
    int substeps; /* in a tick */
    int softened_count;
    bool softened[MOST_BARS]; /* by index: too stiff or too damped for its joints' mass, even at the most substeps */
} StructureReview;

void structure_review(const World *world, StructureSpace *space, StructureReview *review);
