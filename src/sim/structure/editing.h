/* What the files behind edit.h share. Parts are given by index here. */
#pragma once

#include "sim/structure/edit.h"
#include "sim/structure/geometry.h"
#include "sim/structure/storage.h"

/* Below this a bar has no direction to speak of. */
enum { LEAST_BAR_LENGTH = 1 << 8 };

/* A copy of `def` with a new id, or NULL when there is no room. */
Part *structure_append(Structure *structure, PartKind kind, const void *def);

/* The part that a mount is on. */
Part *structure_mount_part(const Structure *structure, Mount mount);

/* Gives the end of a bar the rest direction with which it is relaxed among the other bars at its joint. */
void structure_seat_end(Structure *structure, Bar *bar, int end);

/* Moves all that is on one joint over to another, and marks the first, and the bars that this leaves without a use. */
void structure_merge_joint(Structure *structure, int from, int into);

/* Removes the marked parts and their dependants. */
void structure_remove_marked(Structure *structure);
