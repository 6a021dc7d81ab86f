#include "staff/editor/part_kinds.h"

#include <math.h>
#include <string.h>

#include "base/integer.h"

double planar_distance(Planar a, Planar b)
{
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static Spot body_spot(const Scene *scene, int index)
{
    const SceneBody *body = &scene->bodies[index];
    return (Spot){{body->x, body->y}, body->radius};
}

static void body_typed(void *item, const char *field)
{
    SceneBody *body = item;
    body->pinned &= body->vx == 0 && body->vy == 0;
    if (!strcmp(field, FIELD_NAME))
        body->label = NULL;
}

static Spot swarm_spot(const Scene *scene, int index)
{
    const SceneSwarm *swarm = &scene->swarms[index];
    Planar base = swarm->around == SCENE_NOBODY ? (Planar){0, 0} : body_spot(scene, swarm->around).centre;
    return (Spot){{base.x + swarm->x, base.y + swarm->y}, swarm->size};
}

/* By its middle or its rim, because the sky within it must stay free for other things. */
static double swarm_distance(const Scene *scene, int index, Planar place)
{
    Spot spot = swarm_spot(scene, index);
    double distance = planar_distance(spot.centre, place);
    return fmin(distance, fabs(distance - spot.radius));
}

static const DraftPartKind kinds[] = {
    {.type = &section_scene, .fields = {"title", "challenge", "view", "pace"}},
    {.type = &section_body,
     .fields = {FIELD_NAME, "mass", "radius", "x", "y", "vx", "vy"},
     .spot = body_spot,
     .typed = body_typed},
    {.type = &section_swarm,
     .bound = true,
     .fields = {FIELD_NAME, "x", "y", "vx", "vy"},
     .spot = swarm_spot,
     .distance = swarm_distance},
};

const DraftPartKind *part_kind_of(DraftPart part)
{
    for (int index = 0; index < COUNT_OF(kinds); index++)
        if (kinds[index].type == section_types[part.kind])
            return &kinds[index];
    return NULL;
}

bool part_spot(const Scene *scene, DraftPart part, Spot *spot)
{
    const DraftPartKind *kind = part_kind_of(part);
    if (kind && kind->spot)
        *spot = kind->spot(scene, part.index);
    return kind && kind->spot;
}

/* Inside a disc it shrinks toward the middle, so that a moon in front of its planet can be picked. */
static double distance_to(const DraftPartKind *kind, const Scene *scene, int index, Planar place, double reach)
{
    if (kind->distance)
        return kind->distance(scene, index, place);
    Spot spot = kind->spot(scene, index);
    return planar_distance(spot.centre, place) * reach / (spot.radius + reach);
}

DraftPart part_near(const Scene *scene, Planar place, double reach)
{
    DraftPart nearest = NO_PART;
    double least = reach;
    for (const DraftPartKind *kind = kinds; kind < kinds + COUNT_OF(kinds) && nearest.index == SCENE_NOBODY; kind++) {
        for (int index = 0; kind->spot && index < section_item_count(kind->type, scene); index++) {
            double distance = distance_to(kind, scene, index, place, reach);
            if (distance <= least) {
                least = distance;
                nearest = part_of(kind->type, index);
            }
        }
    }
    return nearest;
}
