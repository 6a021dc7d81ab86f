/* structures fixed|float|springs|rigid STEPS ITERATIONS REPEATS: drives the rover over its bridge, with one of Orrery's
 * engines or one of two models in Chipmunk2D, for which alone STEPS and ITERATIONS count. Prints how far the rover got
 * and how far the bridge sagged, in metres, and the processor's seconds for a tick. structures.py reads that. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "bench/counter.h"
#include "bench/structures_peer.h"
#include "cli/simulation.h"
#include "content/scene_world.h"
#include "sim/fine_float.h"

enum { TICKS = 360 };

typedef struct {
    const Scene *scene;
    Peer *peer;
    World *world;
    Workspace *workspace;
    int steps;
} Model;

static Model model_open(const Scene *scene, const char *name, int steps, int iterations)
{
    Model model = {.scene = scene, .steps = steps};
    if (!strcmp(name, "springs") || !strcmp(name, "rigid")) {
        model.peer = peer_create(scene, !strcmp(name, "rigid"), iterations);
        return model;
    }
    model.world = world_create();
    model.workspace = workspace_create();
    scene_world_build(model.world, scene, !strcmp(name, "float") ? ENGINE_FLOAT : ENGINE_FIXED);
    EACH (Motor, motor, &model.world->structure, motors, PART_MOTOR)
        motor->throttle = Q16_ONE;
    return model;
}

static void model_close(Model *model)
{
    if (model->peer)
        peer_destroy(model->peer);
    world_destroy(model->world);
    workspace_destroy(model->workspace);
}

static void model_tick(Model *model)
{
    TickReport report;
    if (model->peer)
        peer_tick(model->peer, model->steps);
    else
        world_tick(model->world, model->workspace, &report);
}

/* How far the joint has moved along an axis. */
static double model_way(const Model *model, const char *name, int axis)
{
    const SceneJoint *joints = model->scene->structure.joints;
    int joint = 0;
    while (strcmp(joints[joint].name, name) != 0)
        joint++;
    double place[2];
    if (!model->world) {
        peer_joint_place(model->peer, joint, place);
    } else {
        Vector position = model->world->structure.joints[joint].motion.position;
        place[axis] = (double)(axis ? position.y : position.x) * fine_from_scaled(model->world->rules.units.metres);
    }
    return place[axis] - (axis ? joints[joint].y : joints[joint].x);
}

int main(int count, char **words)
{
    Scene scene;
    Faults faults = {0};
    if (count != 5 || !scene_load(&scene, "build/share/orrery/scenes/rover.ini", NULL, &faults)) {
        fputs("usage, from the top of a built checkout: structures MODEL STEPS ITERATIONS REPEATS\n", stderr);
        return 1;
    }
    int steps = (int)strtol(words[2], NULL, 10), iterations = (int)strtol(words[3], NULL, 10);
    Model model = model_open(&scene, words[1], steps, iterations);
    double sag = 0, best = INFINITY;
    for (int tick = 0; tick < TICKS; tick++) {
        count_mark('s');
        model_tick(&model);
        count_mark('t');
        sag = fmax(sag, -model_way(&model, "deck 3", 1));
    }
    double way = model_way(&model, "belly", 0);
    model_close(&model);
    for (long left = strtol(words[4], NULL, 10); left > 0; left--) {
        model = model_open(&scene, words[1], steps, iterations);
        double start = processor_seconds();
        for (int tick = 0; tick < TICKS; tick++)
            model_tick(&model);
        best = fmin(best, (processor_seconds() - start) / TICKS);
        model_close(&model);
    }
    printf("%g %g %g\n", way, sag, best);
    scene_free(&scene);
    return 0;
}
