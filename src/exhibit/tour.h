/* Idling: a warning, a reset, and then a tour of the scenes in which a ghost hand throws. */
#pragma once

#include "exhibit/exhibit.h"

/* False unless the warning or the tour is on. */
bool tour_tick(Exhibit *exhibit);

/* Ends the tour where it is, so that the waking touch throws into the scene that drew the visitor. */
void tour_wake(Exhibit *exhibit);

/* Ticks until the reset while the warning is on, and otherwise 0. */
int tour_warning_left(const Exhibit *exhibit);

/* How far, in pixels, the tour has moved all that would otherwise stand still and burn in. */
Point tour_shift(const Exhibit *exhibit);

/* The box that the scene's view fits. */
Rect tour_sky(const Exhibit *exhibit);
