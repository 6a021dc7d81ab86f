/* Edits of a draft's structures that its tables of keys cannot tell. Places are in metres. Those that add give NO_PART
 * or SCENE_NOBODY at a limit. */
#pragma once

#include "staff/editor/draft.h"

Planar frame_joint_place(const Scene *scene, int joint);
Planar frame_bar_place(const Scene *scene, int bar, double along);
Planar frame_wheel_place(const Scene *scene, int wheel);
Planar frame_corner_place(const Scene *scene, SceneCorner corner);

/* The share of the way along a bar at which it comes nearest to the place. */
double frame_nearest_along(const Scene *scene, int bar, Planar place);

int frame_add_joint(Scene *scene, Planar place);

/* With SCENE_NOBODY it gets a new material, as stiff as suits the scene's view and pace. */
DraftPart frame_add_bar(Scene *scene, int from, int to, int material);

/* On a bar, or loose at the place. Its mass, and a motor's strength, suit the scene too. */
DraftPart frame_add_wheel(Scene *scene, int bar, double along, Planar place, double radius);
DraftPart frame_add_motor(Scene *scene, int wheel);
DraftPart frame_add_triangle(Scene *scene, const SceneCorner corners[3]);

/* Adds the joints that carry the selected parts. */
void frame_select_carriers(const Scene *scene, Selection *selection);

/* Adds the joints that would be left without a bar if the selection went. */
void frame_select_leftovers(const Scene *scene, Selection *selection);

/* Each selected joint within the radius of another becomes that one. Empties the selection if any does. */
void frame_snap(Scene *scene, Selection *selection, double radius);

/* Turns and scales the selection about the centre: the point at `from` goes to `to`. `start` has the same parts. */
void frame_turn(Scene *scene, const Scene *start, const Selection *selection, Planar centre, Planar from, Planar to);

/* After a paste: selected materials that the scene had already give way to those. */
void frame_share_materials(Scene *scene, Selection *selection);

/* After a removal: drops a [play] and its goal that have nothing left to play with. */
void frame_settle_play(Scene *scene);
