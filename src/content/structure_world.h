/* Turns a scene's structures into a world's, and back into numbers in SI units. */
#pragma once

#include "content/scene.h"
#include "sim/world.h"

/* What the choice of a world's units needs to know, in m and m/s. */
typedef struct {
    double extent; /* of the parts as they start */
    double range;  /* how far they may get */
    double speed;
} StructureSurvey;

StructureSurvey structure_survey(const Scene *scene, double tick, double duration);

/* Adds all parts to a world that has its rules. Each tag has its origin, its material, and its colour and texture, each
 * plus 1. A part that is too small for the world's units is left out. */
void structure_world_build(World *world, const Scene *scene);

/* A bar of the scene's material with that index, ready for structure_add_bar. */
Bar structure_world_bar(const World *world, const Scene *scene, int material);
