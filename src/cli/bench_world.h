/* The worlds that benchmarks run on, the same on every machine. */
#pragma once

#include "sim/world.h"

/* Bodies at rest, spread evenly over a disc as wide as the view, with masses over three decades. They never touch. */
void bench_world_scatter(World *world, EngineKind engine, Method method, int count);

/* At rest in the same disc. */
void bench_world_add_dust(World *world, int count);

/* One of `count` planets on circular orbits, spread from the middle of the view to its edge. */
Body bench_world_planet(const World *world, int index, int count);
void bench_world_throw(World *world, int count);
