/* Moves the damaged tiles between surfaces of one size, whose rows and columns are padded to whole tiles. */
#pragma once

#include "gfx/damage.h"
#include "gfx/raster/item.h"

/* For the rows that `to` holds. */
void tiles_copy(const Surface *to, const Surface *from, const Damage *damage);

/* For the rows that `from` holds: takes the tiles that are alike in both out of the damage, and copies the rest.
 * Comparing a tile costs a fifth of expanding it, and the corners of most boxes come out as they were. */
void tiles_publish(const Surface *to, const Surface *from, Damage *damage);
