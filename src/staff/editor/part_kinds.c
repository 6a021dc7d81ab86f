#include "staff/editor/part_kinds.h"

#include <math.h>
#include <string.h>

#include "base/integer.h"
#include "sim/fine_float.h"
#include "staff/editor/frame.h"
#include "staff/editor/goals.h"
#include "staff/editor/markers.h"

static Spot body_spot(const Scene *scene, int index)
{
    const SceneBody *body = &scene->bodies[index];
    return (Spot){{body->x, body->y}, fmax(body->radius, fine_from_scaled(body->drawn_radius))};
}

static void body_mend(Scene *scene, const Scene *before, int index, const char *field)
{
    (void)before;
    SceneBody *body = &scene->bodies[index];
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
static double hollow_distance(Spot spot, Planar place)
{
    double distance = planar_distance(spot.centre, place);
    return fmin(distance, fabs(distance - spot.radius));
}

static double swarm_distance(const Scene *scene, int index, Planar place)
{
    return hollow_distance(swarm_spot(scene, index), place);
}

static double marker_distance(const Scene *scene, int index, Planar place)
{
    return hollow_distance(marker_spot(scene, index), place);
}

static Spot joint_spot(const Scene *scene, int index)
{
    return (Spot){frame_joint_place(scene, index), 0};
}

static Spot bar_spot(const Scene *scene, int index)
{
    return (Spot){frame_bar_place(scene, index, 0.5), 0};
}

static double bar_distance(const Scene *scene, int index, Planar place)
{
    return planar_distance(frame_bar_place(scene, index, frame_nearest_along(scene, index, place)), place);
}

static DraftPart bar_values(const Scene *scene, int index)
{
    int material = scene->structure.bars[index].material;
    return material == SCENE_NOBODY ? part_of(&section_bar, index) : part_of(&section_material, material);
}

static Spot wheel_spot(const Scene *scene, int index)
{
    return (Spot){frame_wheel_place(scene, index), scene->structure.wheels[index].radius};
}

static Spot motor_spot(const Scene *scene, int index)
{
    return (Spot){frame_wheel_place(scene, scene->structure.motors[index].wheel), 0};
}

/* Only at the very hub, which leaves a ring around it for a joint that is there too. */
static double motor_distance(const Scene *scene, int index, Planar place)
{
    return 2 * planar_distance(motor_spot(scene, index).centre, place);
}

static Spot triangle_spot(const Scene *scene, int index)
{
    Spot spot = {0};
    for (int corner = 0; corner < 3; corner++) {
        Planar place = frame_corner_place(scene, scene->structure.triangles[index].corners[corner]);
        spot.centre = (Planar){spot.centre.x + place.x / 3, spot.centre.y + place.y / 3};
    }
    return spot;
}

static const DraftPartKind kinds[] = {
    {.type = &section_scene,
     .fields = {{"title", "challenge", "view", "pace", "gravity", "widest_view"},
                {"teaser", "explanation", "note", "credit", "relativity"}}},
    {.type = &section_goal,
     .fields = {{"kind", "text", "hint", "success", "why"},
                {"who", "body", "target", "around", "marker", "via", "rival", "direction"},
                {"count", "together", "worlds", "x", "y", "radius", "inner_radius", "via_radius", "angle", "time",
                 "mass", "centre_mass", "share", "restart"}},
     .shows = goal_shows,
     .allows = goal_allows,
     .mend = goal_mend},
    {.type = &section_body,
     .fields = {{FIELD_NAME, "mass", "radius", "x", "y", "vx", "vy"},
                {"name", "eccentricity", "drawn_radius", "rotation", "colour", "protected", "needed"}},
     .spot = body_spot,
     .mend = body_mend},
    {.type = &section_motor,
     .bound = true,
     .fields = {{FIELD_NAME, "stall_force", "top_speed", "throttle"}},
     .spot = motor_spot,
     .distance = motor_distance},
    {.type = &section_joint, .fields = {{FIELD_NAME, "mass", "x", "y", "vx", "vy", "damping"}}, .spot = joint_spot},
    {.type = &section_wheel,
     .bound = true,
     .fields = {{FIELD_NAME, "mass", "radius", "inertia", "damping"}},
     .spot = wheel_spot},
    {.type = &section_bar,
     .bound = true,
     .fields = {{FIELD_NAME, "length"}},
     .spot = bar_spot,
     .distance = bar_distance,
     .values = bar_values},
    {.type = &section_triangle, .bound = true, .fields = {{FIELD_NAME, "tile"}}, .spot = triangle_spot},
    {.type = &section_material,
     .fields = {{"stiffness", "damping", "bending", "bending_damping", "density", "breaking_strain", "friction"}}},
    {.type = &section_swarm,
     .bound = true,
     .fields = {{FIELD_NAME, "x", "y", "vx", "vy"}},
     .spot = swarm_spot,
     .distance = swarm_distance},
    {.type = &section_marker,
     .bound = true,
     .fields = {{FIELD_NAME, "name", "distance", "angle", "radius", "inner_radius"}, {"around", "turn_with", "colour"}},
     .spot = marker_spot,
     .distance = marker_distance,
     .put = marker_put,
     .mend = marker_mend},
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
