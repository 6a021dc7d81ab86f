#include "unit/sim/rig.h"

#include <string.h>

#include "unit/testing.h"

static void finish_opening(Rig *rig, EngineKind engine, bool loaded, Faults *faults)
{
    faults_print(faults, stderr);
    faults_free(faults);
    assert_true(loaded);
    rig->world = world_create();
    rig->workspace = workspace_create();
    scene_world_build(rig->world, &rig->scene, engine);
    rig->units = exact_units_of(&rig->world->rules, &rig->scene);
}

Rig rig_open(EngineKind engine, const char *format, ...)
{
    char text[2048] = "[scene]\nG = 1\nview = 1 m\npace = 0.9375 s\n";
    va_list values;
    va_start(values, format);
    vsnprintf(text + strlen(text), sizeof text - strlen(text), format, values);
    va_end(values);
    Rig rig = {0};
    Faults faults = {0};
    finish_opening(&rig, engine, scene_parse(&rig.scene, "rig.ini", text, strlen(text), NULL, &faults), &faults);
    return rig;
}

Rig rig_open_file(EngineKind engine, const char *path)
{
    Rig rig = {0};
    Faults faults = {0};
    finish_opening(&rig, engine, scene_load(&rig.scene, path, NULL, &faults), &faults);
    return rig;
}

void rig_close(Rig *rig)
{
    scene_free(&rig->scene);
    world_destroy(rig->world);
    workspace_destroy(rig->workspace);
}

int rig_run(Rig *rig, int ticks)
{
    int impacts = 0;
    for (int64_t end = rig->world->ticks + ticks; rig->world->ticks < end; impacts += rig->report.impact_count)
        world_tick(rig->world, rig->workspace, &rig->report);
    return impacts;
}

Vector rig_place(const Rig *rig, double x, double y)
{
    return (Vector){fine_to_integer(x / rig->units.metres), fine_to_integer(y / rig->units.metres)};
}

Vector rig_velocity(const Rig *rig, double x, double y)
{
    return (Vector){fine_to_integer(x / rig->units.metres_per_second),
                    fine_to_integer(y / rig->units.metres_per_second)};
}

BodyId rig_add(Rig *rig, SwarmMember member)
{
    Body body = {
        .position = rig_place(rig, member.x, member.y),
        .velocity = rig_velocity(rig, member.vx, member.vy),
        .depth = rig_place(rig, member.z, 0).x,
        .depth_velocity = rig_velocity(rig, member.vz, 0).x,
        .radius = rig_place(rig, member.radius, 0).x,
        .mass = fine_to_scaled(member.mass / rig->units.kilograms),
    };
    return world_add_body(rig->world, &body)->id;
}

SwarmMember rig_body(const Rig *rig, BodyId id)
{
    int index = world_body_index(rig->world, id);
    assert_true(index >= 0);
    FineBody fine = fine_read(rig->world, index);
    double length = rig->units.metres, speed = rig->units.metres_per_second;
    return (SwarmMember){
        .mass = fine.mass * rig->units.kilograms,
        .radius = (double)rig->world->bodies[index].radius * length,
        .x = fine.position[0] * length,
        .y = fine.position[1] * length,
        .z = fine.position[2] * length,
        .vx = fine.velocity[0] * speed,
        .vy = fine.velocity[1] * speed,
        .vz = fine.velocity[2] * speed,
    };
}

double random_real(Random *random, double low, double high)
{
    return low + (high - low) * (double)(random_next(random) >> 11) * 0x1p-53;
}
