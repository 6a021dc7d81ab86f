/* A joint's or wheel's state in doubles, in the world's units, for the float engine and for reading and printing. */
#pragma once

#include "sim/structure/solver.h"

/* As exactly as it is known: a field that is no longer its double, rounded, was edited, and counts in its place. */
void motion_read(const Motion *motion, double state[STATE_SIZE]);

/* Sets the integer fields too, rounded. */
void motion_write(Motion *motion, const double state[STATE_SIZE]);
