#include "stage/stage.h"

#include "base/invariant.h"
#include "sim/haste.h"
#include "sim/orbit.h"

void *stage_keep(Stage *stage, size_t size)
{
    uint64_t *kept = stage->memory.kept + stage->kept_words;
    stage->kept_words += (size + sizeof *kept - 1) / sizeof *kept;
    INVARIANT(stage->kept_words * 8 <= KEPT_BYTES);
    return kept;
}

static bool has_distinct_bodies(const World *world)
{
    for (int index = 0; world->rules.method == METHOD_CROWD && index < world->body_count; index++)
        if (world->bodies[index].flags & BODY_DISTINCT)
            return true;
    return false;
}

Body *stage_add(Stage *stage, const Body *def)
{
    INVARIANT(!def->tag.origin || !stage_scene_body(stage, def->tag.origin - 1));
    stage->in_hand[def->tag.origin] = false;
    Body *body = world_add_body(stage->world, def);
    if (body && body_is_thrown(body) && has_distinct_bodies(stage->world))
        body->flags |= BODY_DISTINCT;
    if (body && stage->scene->twin)
        world_add_body(stage->twin, body);
    return body;
}

void stage_remove(Stage *stage, BodyId id)
{
    world_remove_body(stage->world, id);
    if (stage->scene->twin)
        world_remove_body(stage->twin, id);
}

void stage_lift(Stage *stage, const Body *body)
{
    stage->in_hand[body->tag.origin] = true;
    stage_remove(stage, body->id);
}

void stage_tell(Stage *stage, EventKind kind, Actor by, const Body *body)
{
    events_add(&stage->events, (Event){.kind = kind,
                                       .by = by,
                                       .body = body->id,
                                       .tag = body->tag,
                                       .place = body->position,
                                       .radius = body->radius});
}

void stage_mark(Stage *stage, EventKind kind, Actor by, Vector place)
{
    stage_tell(stage, kind, by, &(Body){.position = place, .radius = stage->world->rules.view_radius / 60});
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

const SceneBody *stage_section_of(const Stage *stage, BodyTag tag)
{
    const Scene *scene = stage->scene;
    return tag.thing > 0 && tag.thing <= scene->thing_count ? &scene->things[tag.thing - 1] : stage_origin(stage, tag);
}

int64_t stage_length(const Stage *stage, Scaled metres)
{
    return clamp_int64(scaled_to_int(scaled_divide(metres, stage->world->rules.units.metres)), -WORLD_LIMIT,
                       WORLD_LIMIT);
}

Body stage_host_of(const Stage *stage, const Body *body)
{
    const SceneBody *origin = body->tag.role & ROLE_HANDLED ? NULL : stage_origin(stage, body->tag);
    const Body *host =
        origin && origin->orbit.around != SCENE_NOBODY ? stage_scene_body(stage, origin->orbit.around) : NULL;
    if (host)
        return *host;
    Attractor attractor = orbit_attractor_at(stage->world, body->position, body->id);
    if (!attractor.id || scaled_compare(attractor.mass, scaled_shift(body->mass, -3)) < 0)
        return (Body){0};
    Body whole = *stage_body(stage, attractor.id);
    whole.position = attractor.position;
    whole.velocity = attractor.velocity;
    whole.mass = attractor.mass;
    return whole;
}

Date stage_date(const Stage *stage)
{
    return date_of(add_saturating(stage->world->epoch, scaled_to_int(world_seconds(stage->world))));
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

Drift stage_drift(const Stage *stage)
{
    Drift drift = protected_barycentre(stage->world);
    drift.position = vector_subtract(drift.position, stage->first_home);
    return drift;
}

/* The camera lets the scene's sun wander a little, so that visitors see it answer their throws, and then goes along. */
Vector stage_home(const Stage *stage)
{
    Vector home = stage_drift(stage).position;
    int64_t slack = stage->world->rules.view_radius / 10;
    if (vector_length(home) <= slack || stage->scene->walls || stage->camera.turning.on)
        return (Vector){0, 0};
    return vector_subtract(home, vector_with_length(home, slack));
}

/* Dust lives on a grid of 32 views. */
bool stage_is_adrift(const Stage *stage)
{
    enum { FARTHEST_VIEWS = 24 };
    return vector_length(stage_drift(stage).position) / FARTHEST_VIEWS > stage->world->rules.view_radius;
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
