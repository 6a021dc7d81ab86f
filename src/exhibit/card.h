/* The body card: shows one body's mass, speed, direction and path, and lets a visitor change them. */
#pragma once

#include "exhibit/exhibit.h"

/* The speed slider runs from rest to this many hundredths of the circular speed, a little past escape. */
enum { CARD_TOP_SPEED = 160 };

/* `at` is where the visitor tapped. It stays with its old body while somebody is using it. */
void card_open(Exhibit *exhibit, BodyId body, Point at);

/* `value` is Q16. */
void card_slide(Exhibit *exhibit, Slider slider, int value);
void card_drag_body(Exhibit *exhibit, Point to);
void card_act(Exhibit *exhibit, ControlKind button);

/* After each tick of the world: a body waits while it is being changed, so that its path can be judged. */
void card_keep_pose(Exhibit *exhibit);

/* False while it is closed. */
bool card_tick(Exhibit *exhibit);
