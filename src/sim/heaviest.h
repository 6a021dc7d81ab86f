/* Picks the bodies that matter most to what feels gravity without causing any. */
#pragma once

#include "sim/world.h"

/* Lists at most `most` bodies that have mass, by its size and the largest first. Gives their number. */
int heaviest_bodies(const World *world, const Body **list, int most);
