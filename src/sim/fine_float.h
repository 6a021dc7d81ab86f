/* A body's state in doubles, in the world's units, for the float engine and for reading and printing numbers. */
#pragma once

#include "sim/world.h"

typedef struct {
    double position[3], velocity[3], mass;
} FineBody;

/* As exactly as the world's engine knows it. */
FineBody fine_read(const World *world, int index);

/* Sets the body's own fields too, rounded. */
void fine_write(World *world, int index, const FineBody *fine);

/* Rounded to the nearest, and saturated: at WORLD_LIMIT, and at 2^-400 and 2^400. */
int64_t fine_to_integer(double value);
Scaled fine_to_scaled(double value);

double fine_from_scaled(Scaled value);
