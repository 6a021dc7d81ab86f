/* Arcade buttons and keyboards. They steer a finger of their own, so aiming works as it does by touch. */
#pragma once

#include "exhibit/exhibit.h"

void pilot_key(Exhibit *exhibit, InputKey key, bool down);
void pilot_tick(Exhibit *exhibit);
