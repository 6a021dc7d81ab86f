#include "exhibit/stage.h"

#include "content/scene_world.h"

bool stage_open(Stage *stage)
{
    stage->world = world_create();
    stage->twin = world_create();
    return stage->world && stage->twin;
}

void stage_close(Stage *stage)
{
    world_destroy(stage->world);
    world_destroy(stage->twin);
}

static Drift protected_barycentre(const World *world)
{
    Drift centre = {{0, 0}, {0, 0}};
    Scaled mass = {0, 0};
    for (const Body *body = world->bodies; body < world->bodies + world->body_count; body++) {
        if (!(body->flags & BODY_PROTECTED) || body->mass.mantissa <= 0)
            continue;
        mass = scaled_add(mass, body->mass);
        Scaled share = scaled_divide(body->mass, mass);
        centre.position =
            vector_add(centre.position, vector_scale(vector_subtract(body->position, centre.position), share));
        centre.velocity =
            vector_add(centre.velocity, vector_scale(vector_subtract(body->velocity, centre.velocity), share));
    }
    return centre;
}

void stage_load(Stage *stage, const Scene *scene, EngineKind engine)
{
    stage->scene = scene;
    openings_build(stage->openings, stage->world, scene, scene->twin ? ENGINE_FIXED : engine);
    if (scene->twin)
        scene_world_build(stage->twin, scene, ENGINE_FLOAT);
    stage->first_home = protected_barycentre(stage->world).position;
    stage->whole_mass = (Scaled){0, 0};
    for (int index = 0; index < stage->world->body_count; index++)
        stage->whole_mass = scaled_add(stage->whole_mass, scaled_magnitude(stage->world->bodies[index].mass));
    trails_reset(&stage->trails, (int)((int64_t)scene->trail_ms * TICKS_PER_SECOND_OF_PACE / 1000));
    trails_follow(&stage->trails, stage->world);
}

Body *stage_add(Stage *stage, const Body *def)
{
    Body *body = world_add_body(stage->world, def);
    if (body && stage->scene->twin)
        world_add_body(stage->twin, def);
    return body;
}

void stage_remove(Stage *stage, BodyId id)
{
    world_remove_body(stage->world, id);
    if (stage->scene->twin)
        world_remove_body(stage->twin, id);
}

void stage_changed(Stage *stage, const Body *body)
{
    Body *twin = stage->scene->twin ? world_find_body(stage->twin, body->id) : NULL;
    if (twin)
        *twin = *body;
}

const Body *stage_body(const Stage *stage, BodyId id)
{
    return id ? world_find_body(stage->world, id) : NULL;
}

const Body *stage_scene_body(const Stage *stage, int index)
{
    for (const Body *body = stage->world->bodies; body < stage->world->bodies + stage->world->body_count; body++)
        if (body->tag.origin == index + 1)
            return body;
    return NULL;
}

const SceneBody *stage_origin(const Stage *stage, BodyTag tag)
{
    return tag.origin ? &stage->scene->bodies[tag.origin - 1] : NULL;
}

Drift stage_drift(const Stage *stage)
{
    Drift drift = protected_barycentre(stage->world);
    drift.position = vector_subtract(drift.position, stage->first_home);
    return drift;
}

int64_t stage_twin_gap(const Stage *stage)
{
    int64_t largest = 0;
    for (const Body *twin = stage->twin->bodies; twin < stage->twin->bodies + stage->twin->body_count; twin++) {
        const Body *body = stage_body(stage, twin->id);
        int64_t gap = body ? vector_length(vector_subtract(body->position, twin->position)) : 0;
        largest = gap > largest ? gap : largest;
    }
    return largest;
}
