/* Moving parts about, and bringing them over from another world. */
#include <string.h>

#include "base/integer.h"
#include "sim/structure/editing.h"

/* Which parts an operation takes, by kind and index. */
typedef struct {
    bool has[PART_KINDS][MOST_BARS];
} Choice;

static void choose_mount(Choice *choice, Mount mount)
{
    if (mount.kind != MOUNT_NONE)
        choice->has[mount.kind == MOUNT_BAR ? PART_BAR : PART_JOINT][mount.index] = true;
}

/* The selected parts and all that they need; a wheel also brings its motor. */
static void choose(Choice *choice, const Structure *structure, bool selection)
{
    memset(choice, 0, sizeof *choice);
    for (PartKind kind = 0; kind < PART_KINDS; kind++)
        for (int index = 0; index < structure->counts[kind]; index++)
            choice->has[kind][index] = !selection || structure_part_at(structure, kind, index)->flags & PART_SELECTED;
    for (int index = 0; index < structure->counts[PART_MOTOR]; index++) {
        bool *wheel = &choice->has[PART_WHEEL][structure->motors[index].wheel];
        *wheel = choice->has[PART_MOTOR][index] |= *wheel;
    }
    for (int index = 0; index < structure->counts[PART_TRIANGLE]; index++)
        for (int corner = 0; corner < 3 && choice->has[PART_TRIANGLE][index]; corner++)
            choose_mount(choice, structure->triangles[index].corners[corner]);
    for (int index = 0; index < structure->counts[PART_WHEEL]; index++)
        if (choice->has[PART_WHEEL][index])
            choose_mount(choice, structure->wheels[index].mount);
    for (int index = 0; index < structure->counts[PART_BAR]; index++)
        for (int end = 0; end < 2 && choice->has[PART_BAR][index]; end++)
            choice->has[PART_JOINT][structure->bars[index].joints[end]] = true;
}

/* Turns and scales about the centre, and then shifts. Velocities only turn. */
typedef struct {
    Vector centre, offset;
    Angle angle;
    Scaled factor;
} Transform;

static const Scaled one = {Q30_ONE, -30};

static Vector turned(Vector vector, Angle angle)
{
    return angle == 0 ? vector : vector_turn(vector, angle_cosine(angle), angle_sine(angle));
}

static void transform_motion(Motion *motion, const Transform *transform)
{
    Vector arm = turned(vector_subtract(motion->position, transform->centre), transform->angle);
    Vector base = vector_add(transform->centre, transform->offset);
    motion->position = vector_in_world(vector_add(base, vector_scale(arm, transform->factor)));
    motion->velocity = vector_in_world(turned(motion->velocity, transform->angle));
}

static int64_t resized(int64_t length, Scaled factor, int64_t least)
{
    return clamp_int64(scaled_apply(factor, length), least, WORLD_LIMIT);
}

static void relax_length(const Structure *structure, Bar *bar)
{
    int64_t length = length_between(bar_end(structure, bar, 0), bar_end(structure, bar, 1));
    bar->rest_length = clamp_int64(length, LEAST_BAR_LENGTH, WORLD_LIMIT);
}

/* At the joints that are given, or at all of them. */
static void relax_angles(Structure *structure, const bool *joints)
{
    EACH (Bar, bar, structure, bars, PART_BAR)
        for (int end = 0; end < 2; end++)
            if (!joints || joints[bar->joints[end]])
                bar->rest[end] = direction_between(bar_end(structure, bar, 0), bar_end(structure, bar, 1));
}

static void transform_choice(Structure *structure, const Choice *choice, const Transform *transform)
{
    const bool *moved = choice->has[PART_JOINT];
    bool reshaped[MOST_JOINTS] = {0};
    for (int index = 0; index < structure->counts[PART_JOINT]; index++)
        if (moved[index])
            transform_motion(&structure->joints[index].motion, transform);
    EACH (Bar, bar, structure, bars, PART_BAR)
        if (moved[bar->joints[0]] && moved[bar->joints[1]]) {
            bar->rest_length = resized(bar->rest_length, transform->factor, LEAST_BAR_LENGTH);
            bar->width = resized(bar->width, transform->factor, 0);
        } else if (moved[bar->joints[0]] || moved[bar->joints[1]]) {
            relax_length(structure, bar);
            reshaped[bar->joints[0]] = reshaped[bar->joints[1]] = true;
        }
    relax_angles(structure, reshaped);
    for (int index = 0; index < structure->counts[PART_WHEEL]; index++) {
        Wheel *wheel = &structure->wheels[index];
        if (!choice->has[PART_WHEEL][index])
            continue;
        transform_motion(&wheel->motion, transform);
        wheel->angle += transform->angle;
        wheel->radius = resized(wheel->radius, transform->factor, 1);
        wheel->inertia = scaled_multiply(wheel->inertia, scaled_multiply(transform->factor, transform->factor));
    }
    structure_seat_wheels(structure);
}

static void transform_parts(World *world, bool selection, const Transform *transform)
{
    Choice choice;
    choose(&choice, &world->structure, selection);
    transform_choice(&world->structure, &choice, transform);
}

void structure_translate(World *world, bool selection, Vector offset)
{
    transform_parts(world, selection, &(Transform){.offset = offset, .factor = one});
}

void structure_rotate(World *world, bool selection, Vector centre, Angle angle)
{
    transform_parts(world, selection, &(Transform){.centre = centre, .angle = angle, .factor = one});
}

bool structure_scale(World *world, bool selection, Vector centre, Scaled factor)
{
    if (factor.mantissa > 0)
        transform_parts(world, selection, &(Transform){.centre = centre, .factor = factor});
    return factor.mantissa > 0;
}

void structure_relax(World *world)
{
    EACH (Bar, bar, &world->structure, bars, PART_BAR)
        relax_length(&world->structure, bar);
    relax_angles(&world->structure, NULL);
}

static void snap_joints(Structure *structure, const bool *moved, int64_t radius)
{
    for (int index = 0; index < structure->counts[PART_JOINT]; index++) {
        int64_t least = radius;
        int nearest = -1;
        for (int other = 0; moved[index] && other < structure->counts[PART_JOINT]; other++) {
            if (moved[other])
                continue;
            int64_t distance =
                length_between(structure->joints[index].motion.position, structure->joints[other].motion.position);
            if (distance <= least)
                least = distance, nearest = other;
        }
        if (nearest >= 0)
            structure_merge_joint(structure, index, nearest);
    }
    structure_remove_marked(structure);
    structure_seat_wheels(structure);
}

void structure_move_selection(World *world, Vector offset, int64_t snap_radius)
{
    Choice choice;
    choose(&choice, &world->structure, true);
    transform_choice(&world->structure, &choice, &(Transform){.offset = offset, .factor = one});
    snap_joints(&world->structure, choice.has[PART_JOINT], snap_radius);
}

/* From one world's units to another's, and where each part has gone. */
typedef struct {
    Scaled length, speed;
    Vector offset;
    int16_t places[PART_KINDS][MOST_BARS];
} Import;

static void import_motion(Motion *motion, const Import *import)
{
    motion->position = vector_in_world(vector_add(vector_scale(motion->position, import->length), import->offset));
    motion->velocity = vector_in_world(vector_scale(motion->velocity, import->speed));
    motion->rim_speed = clamp_int64(scaled_apply(import->speed, motion->rim_speed), -WORLD_LIMIT, WORLD_LIMIT);
}

static void import_mount(Mount *mount, const Import *import)
{
    if (mount->kind != MOUNT_NONE)
        mount->index = import->places[mount->kind == MOUNT_BAR ? PART_BAR : PART_JOINT][mount->index];
}

static void import_part(Structure *structure, PartKind kind, int index, const Import *import)
{
    if (kind == PART_JOINT) {
        import_motion(&structure->joints[index].motion, import);
    } else if (kind == PART_BAR) {
        Bar *bar = &structure->bars[index];
        bar->rest_length = resized(bar->rest_length, import->length, LEAST_BAR_LENGTH);
        bar->width = resized(bar->width, import->length, 0);
        for (int end = 0; end < 2; end++)
            bar->joints[end] = import->places[PART_JOINT][bar->joints[end]];
    } else if (kind == PART_WHEEL) {
        Wheel *wheel = &structure->wheels[index];
        wheel->radius = resized(wheel->radius, import->length, 1);
        import_motion(&wheel->motion, import);
        import_mount(&wheel->mount, import);
    } else if (kind == PART_MOTOR) {
        structure->motors[index].wheel = import->places[PART_WHEEL][structure->motors[index].wheel];
    } else {
        Triangle *triangle = &structure->triangles[index];
        triangle->tile = resized(triangle->tile, import->length, 0);
        for (int corner = 0; corner < 3; corner++)
            import_mount(&triangle->corners[corner], import);
    }
}

static bool has_room(const Structure *structure, const Choice *choice)
{
    for (PartKind kind = 0; kind < PART_KINDS; kind++) {
        int count = structure->counts[kind];
        for (int index = 0; index < MOST_BARS; index++)
            count += choice->has[kind][index];
        if (count > structure_capacity(kind))
            return false;
    }
    return true;
}

bool structure_add_from(World *world, const World *source, bool selection, Vector offset, int64_t merge_radius)
{
    Structure *structure = &world->structure;
    Choice choice;
    choose(&choice, &source->structure, selection);
    if (!has_room(structure, &choice))
        return false;
    const WorldUnits *from = &source->rules.units, *to = &world->rules.units;
    Import import = {.length = scaled_divide(from->metres, to->metres),
                     .speed = scaled_divide(from->metres_per_second, to->metres_per_second),
                     .offset = offset};
    bool is_new[MOST_JOINTS] = {0};
    structure_clear_flags(world, EVERY_PART, PART_SELECTED);
    for (PartKind kind = 0; kind < PART_KINDS; kind++)
        for (int index = 0; index < MOST_BARS; index++) {
            if (!choice.has[kind][index])
                continue;
            int place = import.places[kind][index] = (int16_t)structure->counts[kind];
            Part *part = structure_append(structure, kind, structure_part_at(&source->structure, kind, index));
            part->flags |= PART_SELECTED;
            part->tag.origin = 0;
            import_part(structure, kind, place, &import);
            if (kind == PART_JOINT)
                is_new[place] = true;
        }
    snap_joints(structure, is_new, merge_radius);
    return true;
}
