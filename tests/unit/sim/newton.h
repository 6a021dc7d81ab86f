/* The pulls that an engine finds, against Newton's law for all pairs in doubles. */
#pragma once

#include "sim/world.h"

/* Sorts the relative errors of all bodies' pulls into `errors`. Their tail means little, since some pulls all but
 * cancel, so this also gives the largest error as a part of the mean pull. */
double newton_errors(World *world, double *errors);
