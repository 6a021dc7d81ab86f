/* What each finger is doing: pressing a control, or picking up, holding, aiming and throwing a planet of its own. */
#pragma once

#include "exhibit/exhibit.h"

void fingers_touch(Exhibit *exhibit, const Touch *touch);

/* False when no finger is down. */
bool fingers_tick(Exhibit *exhibit);

/* NULL when it is not down. */
Finger *fingers_find(Exhibit *exhibit, uint32_t id);

/* Puts down a finger that holds a new planet whatever lies under it. NULL when there are too many. */
Finger *fingers_begin_holding(Exhibit *exhibit, const Touch *touch);

/* New planets vanish, and those that were picked up go back to where they were. */
void fingers_return_planets(Exhibit *exhibit);
void fingers_return_all(Exhibit *exhibit);

bool fingers_in_state(const Exhibit *exhibit, FingerState state);
bool fingers_on_control(const Exhibit *exhibit, ControlKind kind, int index);
bool fingers_hold_scene_body(const Exhibit *exhibit, int index);

static inline bool finger_has_planet(const Finger *finger)
{
    return finger->state == FINGER_HOLDING || finger->state == FINGER_AIMING;
}
