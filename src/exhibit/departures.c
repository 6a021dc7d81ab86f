#include "exhibit/departures.h"

#include "content/scene_world.h"
#include "exhibit/fingers.h"
#include "sim/orbit.h"

enum {
    GONE_TENTHS = 22, /* of the view: about the side of a wide screen */
    LOST_TENTHS = 90, /* a bound body this far out would be away for minutes */
    CHECK_TICKS = 8,
    RETURN_TICKS = 2 * TICKS_PER_SECOND,
};

void departures_retire(Exhibit *exhibit, const Body *body, EffectKind effect)
{
    effects_add(&exhibit->effects, effect, body);
    stage_remove(&exhibit->stage, body->id);
}

/* A body that the scene itself put far out stays, unless it is leaving. */
static bool has_left(const World *world, const Body *body, Drift drift)
{
    Vector offset = vector_subtract(body->position, drift.position);
    int64_t tenth = world->rules.view_radius / 10;
    if (magnitude64(offset.x) + magnitude64(offset.y) < (uint64_t)(GONE_TENTHS * tenth) || body->flags & BODY_PINNED)
        return false;
    int64_t distance = vector_length(offset);
    if (distance < GONE_TENTHS * tenth ||
        vector_dot(offset, vector_subtract(body->velocity, drift.velocity)).mantissa <= 0)
        return false;
    if (distance > LOST_TENTHS * tenth && (body->tag.role & ROLE_HANDLED || body->tag.swarm))
        return true;
    /* Weighing a crowd for each of its strays would cost more than it is worth. */
    if (body->tag.swarm)
        return false;
    Attractor rest = orbit_barycentre(world, body->id);
    rest.mass = scaled_add(rest.mass, body->mass);
    return !orbit_around(world, &rest, body->position, body->velocity).bound;
}

static void retire_leavers(Exhibit *exhibit, Drift drift)
{
    World *world = exhibit->stage.world;
    for (int index = world->body_count - 1; index >= 0; index--) {
        const Body *body = &world->bodies[index];
        if (!has_left(world, body, drift))
            continue;
        if (body->tag.swarm)
            stage_remove(&exhibit->stage, body->id);
        else
            departures_retire(exhibit, body, EFFECT_ESCAPED);
    }
}

/* A moon comes back beside its planet, wherever that has got to. */
static void bring_back(Exhibit *exhibit, int index, Drift drift)
{
    Stage *stage = &exhibit->stage;
    int around = stage->scene->bodies[index].orbit.around;
    const Body *parent = around == SCENE_NOBODY ? NULL : stage_scene_body(stage, around);
    if (parent) {
        Body at_start = scene_world_body(stage->world, stage->scene, around);
        drift = (Drift){vector_subtract(parent->position, at_start.position),
                        vector_subtract(parent->velocity, at_start.velocity)};
    }
    Body body = scene_world_body(stage->world, stage->scene, index);
    body.position = vector_add(body.position, drift.position);
    body.velocity = vector_add(body.velocity, drift.velocity);
    if (stage_add(stage, &body))
        effects_add(&exhibit->effects, EFFECT_RETURNED, &body);
}

static void bring_back_needed(Exhibit *exhibit, Drift drift)
{
    const Scene *scene = exhibit->stage.scene;
    uint16_t *absence = exhibit->memory.absence, *end = absence + MOST_NEEDED;
    for (int index = 0; index < scene->body_count && absence < end; index++) {
        if (!scene->bodies[index].needed && !scene->bodies[index].protected)
            continue;
        bool present = stage_scene_body(&exhibit->stage, index) || fingers_hold_scene_body(exhibit, index);
        *absence = present ? 0 : (uint16_t)(*absence + CHECK_TICKS);
        if (*absence >= RETURN_TICKS) {
            bring_back(exhibit, index, drift);
            *absence = 0;
        }
        absence++;
    }
}

void departures_settle(Exhibit *exhibit)
{
    if (exhibit->stage.world->ticks % CHECK_TICKS != 0)
        return;
    Drift drift = stage_drift(&exhibit->stage);
    retire_leavers(exhibit, drift);
    bring_back_needed(exhibit, drift);
}
