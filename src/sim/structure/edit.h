/* The operations on a world's structures. Places and lengths are in the world's units. One that fails gives 0, NULL or
 * false, and changes nothing. Between ticks a caller may also write a part's numbers, but not its id or references.
 *
 * Operations on the whole world are elsewhere: world_copy in sim/world.h, world_tick in sim/tick.h, and storing and
 * restoring in sim/world_store.h. A tick lasts rules.units.seconds_per_tick; structure_review gives its substeps. */
#pragma once

#include "sim/world.h"

/* Finding. Pointers last until the next removal or tick. */

Part *structure_part(const World *world, PartId id, PartKind *kind); /* `kind` may be NULL */
int structure_index(const World *world, PartKind kind, PartId id);   /* -1 when there is none of that kind */
Joint *structure_joint(const World *world, PartId id);
Bar *structure_bar(const World *world, PartId id);
Wheel *structure_wheel(const World *world, PartId id);
Motor *structure_motor_of(const World *world, PartId wheel);
PartId structure_bar_between(const World *world, PartId from, PartId to);

/* The distance is to a bar's line, and 0 within a wheel or a triangle. A motor is where its wheel is. */
PartId structure_nearest(const World *world, PartKind kind, Vector place, int64_t radius);

/* Adding. Each `def` is copied, but for its id and references. */

PartId structure_add_joint(World *world, const Joint *def);

/* The nearest joint within the radius, or else a new one. */
PartId structure_joint_at(World *world, Vector place, int64_t radius);

/* It is relaxed as it lies, unless `def` has a rest length. Joints at one place are refused. */
PartId structure_add_bar(World *world, PartId from, PartId to, const Bar *def);

/* Between the joints that structure_joint_at gives, unless a bar joins them already. */
PartId structure_add_bar_at(World *world, Vector from, Vector to, int64_t radius, const Bar *def);

/* A joint, or a share of the way along a bar in Q30. */
typedef struct {
    PartId part;
    int32_t along;
} Anchor;

/* On a bar, or loose if the anchor's part is 0. Without an inertia it is a uniform disc. */
PartId structure_add_wheel(World *world, Anchor anchor, const Wheel *def);

/* A wheel has at most one. */
PartId structure_add_motor(World *world, PartId wheel, const Motor *def);
PartId structure_add_triangle(World *world, const Anchor corners[3], const Triangle *def);

/* Adds another world's structures, converted to this one's units: all of them, or the selected parts with all that they
 * need. A new joint within the radius of an old one becomes that one. Afterwards just the new parts are selected. */
bool structure_add_from(World *world, const World *source, bool selection, Vector offset, int64_t merge_radius);

/* Changing, in SI units. Velocities stay as they are. */

bool structure_set_mass(World *world, PartId id, Scaled mass);       /* of a joint, a bar or a wheel */
bool structure_set_inertia(World *world, PartId id, Scaled inertia); /* of a wheel */
bool structure_set_damping(World *world, PartId id, Scaled damping); /* of a joint, a bar or a wheel */

/* Each gives the flags of the mask as they were. With EVERY_PART, those that any part had. */
#define EVERY_PART UINT32_MAX
uint32_t structure_set_flags(World *world, PartId id, uint32_t mask);
uint32_t structure_clear_flags(World *world, PartId id, uint32_t mask);
uint32_t structure_toggle_flags(World *world, PartId id, uint32_t mask);

/* Removing. A joint takes its bars with it, a bar its wheels, a wheel its motor, and each its triangles. */

bool structure_remove(World *world, PartId id);
void structure_remove_flagged(World *world, uint32_t mask); /* PART_SELECTED removes the selection */
void structure_remove_unused_joints(World *world);
void structure_remove_all(World *world);

/* Moving: everything, or the selected parts with the joints that carry them. Bars between what moves and what stays
 * take their new shape as relaxed. */

void structure_translate(World *world, bool selection, Vector offset);
void structure_rotate(World *world, bool selection, Vector centre, Angle angle);
bool structure_scale(World *world, bool selection, Vector centre, Scaled factor); /* above 0 */

/* Translates the selection. Each moved joint that ends within the radius of another one becomes that one. */
void structure_move_selection(World *world, Vector offset, int64_t snap_radius);

/* Takes the present lengths and angles as relaxed. */
void structure_relax(World *world);

/* For the tick: tears each marked bar loose at one end, which keeps all mass and momentum. */
void structure_break_marked(World *world);
