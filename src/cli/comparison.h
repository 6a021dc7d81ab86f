/* How two runs of one scene stand at a moment: what each has kept, and how far apart they are. */
#pragma once

#include "content/scene.h"
#include "sim/world.h"

/* In SI units. Each size is a sum of magnitudes, to measure a drift by where the total itself is near 0. */
typedef struct {
    double energy, energy_size;
    double spin, spin_size; /* angular momentum about the origin, seen from above */
} Totals;

typedef struct {
    double seconds;
    double energy_drift[ENGINE_COUNT], spin_drift[ENGINE_COUNT]; /* relative, and not negative */
    double separation; /* metres between the two copies of the body whose copies are furthest apart */
} Comparison;

Totals totals_of(const World *world, const Scene *scene);

Comparison comparison_of(const World *const worlds[ENGINE_COUNT], const Totals starts[ENGINE_COUNT], const Scene *scene,
                         double seconds);

/* Three charts over time, as a PNG. There is at least one comparison. */
bool comparison_plot(const Comparison *comparisons, int count, const Scene *scene, const char *path, Error *error);
