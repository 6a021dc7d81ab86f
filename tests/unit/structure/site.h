/* A building site for tests: structures in a Rig, given in SI units. */
#pragma once

#include "sim/structure/edit.h"
#include "sim/structure/geometry.h"
#include "unit/sim/rig.h"

/* With Earth's gravity or without, and a view of 10 m. */
Rig site_open(EngineKind engine, bool gravity);

int64_t site_length(const Rig *rig, double metres);
Bar site_steel(void);
PartId site_bar(Rig *rig, double from_x, double from_y, double to_x, double to_y);
PartId site_wheel(Rig *rig, PartId bar, double x, double y, double radius);
PartId site_joint(const Rig *rig, double x, double y); /* 0 when there is none within 1 mm */
double site_x(const Rig *rig, const Motion *motion);
double site_y(const Rig *rig, const Motion *motion);

/* A frame of three bars at (0, 0), (2, 0) and (1, 1), filled, with a driven wheel in the middle of its base. */
typedef struct {
    PartId base, left, right, wheel, motor, triangle;
} Cart;

Cart site_cart(Rig *rig);

void assert_counts(const World *world, int joints, int bars, int wheels, int motors, int triangles);

/* Every reference and number is in range. */
void assert_sound(const World *world);

/* Without gravity, nothing starts to move. */
void assert_relaxed(Rig *rig);
