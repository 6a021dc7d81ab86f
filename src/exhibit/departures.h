/* Retires bodies that have left for good, and brings back those that the scene needs. Distances are multiples of the
 * scene's view, so that neither the screen nor the zoom changes what happens. */
#pragma once

#include "exhibit/exhibit.h"

/* After each whole tick of the world. */
void departures_settle(Exhibit *exhibit);

/* Takes a body away, with that effect in its place. */
void departures_retire(Exhibit *exhibit, const Body *body, EffectKind effect);
