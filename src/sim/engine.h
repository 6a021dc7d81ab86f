/* What each of the two builds of the step source exports, inside src/sim. */
#pragma once

#include "sim/tick.h"

typedef struct {
    size_t scratch_size;
    /* Adds to the report. Gives true when the tick is complete. */
    bool (*move_bodies)(World *world, void *scratch, int64_t budget, TickReport *report);
    void (*measure_pulls)(World *world, void *scratch, int passes, Pull *pulls);
} Engine;

extern const Engine engine_fixed, engine_float;

/* The float engine's state follows its body. */
void world_remove_index(World *world, int index);
