/* A world made from a scene's text, read and edited in the scene's own units. */
#pragma once

#include "base/random.h"
#include "content/scene_world.h"
#include "content/world_units.h"
#include "sim/fine_float.h"
#include "sim/tick.h"

typedef struct {
    Scene scene;
    World *world;
    Workspace *workspace;
    ExactUnits units;
    TickReport report; /* of the last call */
} Rig;

#define FOR_EACH_ENGINE(engine) for (EngineKind engine = ENGINE_FIXED; (engine) < ENGINE_COUNT; (engine)++)

/* The text continues a [scene] section in which G is 1, the view 1 m, and a tick 1/64 s. */
Rig rig_open(EngineKind engine, const char *format, ...) __attribute__((format(printf, 2, 3)));
Rig rig_open_file(EngineKind engine, const char *path);
void rig_close(Rig *rig);

#define RIG_TICK (1.0 / 64)

/* Whole ticks, however many calls they take. Gives the number of impacts reported. */
int rig_run(Rig *rig, int ticks);

Vector rig_place(const Rig *rig, double x, double y);
Vector rig_velocity(const Rig *rig, double x, double y);
BodyId rig_add(Rig *rig, SwarmMember member);
SwarmMember rig_body(const Rig *rig, BodyId id);

double random_real(Random *random, double low, double high);
