/* Works orbits and headings into positions and velocities, to the same bits on every machine. */
#pragma once

#include "content/scene.h"

typedef struct {
    double x, y;
} Planar;

/* A unit vector, exact along the axes and within 1e-15 elsewhere. */
Planar planar_from_degrees(double degrees);

/* Sets x, y, vx and vy of each body that orbits another, and the velocity of each that recoils.
 * The orbits must not form a loop. Gives false when memory has run out. */
bool orbits_resolve(SceneBody *bodies, int count, double gravitational_constant);
