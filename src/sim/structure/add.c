/* Adding parts, one by one, and changing their numbers and flags. */
#include <string.h>

#include "base/integer.h"
#include "sim/structure/editing.h"

enum { MOST_TEXEL = 1 << 20 };

Part *structure_append(Structure *structure, PartKind kind, const void *def)
{
    if (structure->counts[kind] == structure_capacity(kind))
        return NULL;
    Part *part = structure_part_at(structure, kind, structure->counts[kind]++);
    memmove(part, def, structure_part_size(kind));
    part->id = ++structure->last_id;
    part->flags &= ~(uint32_t)PART_MARKED;
    return part;
}

static PartId append(World *world, PartKind kind, const void *def)
{
    const Part *part = structure_append(&world->structure, kind, def);
    return part ? part->id : 0;
}

static void keep_in_world(Motion *motion)
{
    motion->position = vector_in_world(motion->position);
    motion->velocity = vector_in_world(motion->velocity);
}

PartId structure_add_joint(World *world, const Joint *def)
{
    Joint joint = *def;
    keep_in_world(&joint.motion);
    return append(world, PART_JOINT, &joint);
}

PartId structure_joint_at(World *world, Vector place, int64_t radius)
{
    PartId found = structure_nearest(world, PART_JOINT, place, radius);
    return found ? found : structure_add_joint(world, &(Joint){.motion.position = place});
}

static Direction bar_direction(const Structure *structure, const Bar *bar)
{
    return direction_between(bar_end(structure, bar, 0), bar_end(structure, bar, 1));
}

/* The joint has turned as its bars have, each counting by its bending stiffness. */
void structure_seat_end(Structure *structure, Bar *bar, int end)
{
    Scaled x = {0}, y = {0};
    EACH (const Bar, other, structure, bars, PART_BAR)
        for (int side = 0; side < 2 && other != bar; side++)
            if (other->joints[side] == bar->joints[end] && bar_end_is_stiff(other, side)) {
                Direction turn = direction_from(bar_direction(structure, other), other->rest[side]);
                x = scaled_add(x, scaled_multiply(other->material.bending, scaled_from_int(turn.x)));
                y = scaled_add(y, scaled_multiply(other->material.bending, scaled_from_int(turn.y)));
            }
    bar->rest[end] = bar_direction(structure, bar);
    if (y.mantissa == 0 && x.mantissa >= 0)
        return;
    int exponent = x.mantissa && (!y.mantissa || x.exponent > y.exponent) ? x.exponent : y.exponent;
    Vector turn = {scaled_to_int(scaled_shift(x, -exponent)), scaled_to_int(scaled_shift(y, -exponent))};
    bar->rest[end] = direction_from(bar->rest[end], direction_between((Vector){0, 0}, turn));
}

PartId structure_add_bar(World *world, PartId from, PartId to, const Bar *def)
{
    Structure *structure = &world->structure;
    Bar bar = *def;
    bar.joints[0] = structure_index(world, PART_JOINT, from);
    bar.joints[1] = structure_index(world, PART_JOINT, to);
    if (bar.joints[0] < 0 || bar.joints[1] < 0)
        return 0;
    int64_t length = length_between(bar_end(structure, &bar, 0), bar_end(structure, &bar, 1));
    if (length < LEAST_BAR_LENGTH)
        return 0;
    bar.rest_length = clamp_int64(def->rest_length > 0 ? def->rest_length : length, LEAST_BAR_LENGTH, WORLD_LIMIT);
    structure_seat_end(structure, &bar, 0);
    structure_seat_end(structure, &bar, 1);
    return append(world, PART_BAR, &bar);
}

PartId structure_add_bar_at(World *world, Vector from, Vector to, int64_t radius, const Bar *def)
{
    Structure *structure = &world->structure;
    int32_t joint_count = structure->counts[PART_JOINT];
    PartId last_id = structure->last_id;
    PartId first = structure_joint_at(world, from, radius), second = structure_joint_at(world, to, radius);
    PartId bar = structure_bar_between(world, first, second) ? 0 : structure_add_bar(world, first, second, def);
    if (!bar) {
        structure->counts[PART_JOINT] = joint_count;
        structure->last_id = last_id;
    }
    return bar;
}

static Mount mount_of(const World *world, Anchor anchor)
{
    int joint = structure_index(world, PART_JOINT, anchor.part), bar = structure_index(world, PART_BAR, anchor.part);
    if (bar >= 0)
        return (Mount){MOUNT_BAR, (int16_t)bar, clamp_int(anchor.along, 0, Q30_ONE)};
    return joint >= 0 ? (Mount){MOUNT_JOINT, (int16_t)joint, 0} : (Mount){0};
}

static Scaled in_metres(const World *world, int64_t length)
{
    return scaled_multiply(scaled_from_int(length), world->rules.units.metres);
}

PartId structure_add_wheel(World *world, Anchor anchor, const Wheel *def)
{
    Wheel wheel = *def;
    wheel.mount = mount_of(world, anchor);
    if ((anchor.part && wheel.mount.kind != MOUNT_BAR) || wheel.radius <= 0 || wheel.radius > WORLD_LIMIT ||
        wheel.mass.mantissa <= 0)
        return 0;
    Scaled radius = in_metres(world, wheel.radius);
    if (wheel.inertia.mantissa <= 0)
        wheel.inertia = scaled_shift(scaled_multiply(wheel.mass, scaled_multiply(radius, radius)), -1);
    keep_in_world(&wheel.motion);
    PartId id = append(world, PART_WHEEL, &wheel);
    structure_seat_wheels(&world->structure);
    return id;
}

PartId structure_add_motor(World *world, PartId wheel, const Motor *def)
{
    Motor motor = *def;
    motor.wheel = structure_index(world, PART_WHEEL, wheel);
    motor.throttle = clamp_int(motor.throttle, -Q16_ONE, Q16_ONE);
    if (motor.wheel < 0 || structure_motor_of(world, wheel) || motor.top_speed.mantissa <= 0)
        return 0;
    return append(world, PART_MOTOR, &motor);
}

static int32_t texel_of(int64_t offset, int64_t size, int64_t texels)
{
    return (int32_t)clamp_int64(scaled_apply(scaled_ratio(offset, size), texels), -MOST_TEXEL, MOST_TEXEL);
}

/* Tiles count from the origin, so that they run on from one triangle to the next. */
static void lay_texture(Triangle *triangle, const Vector places[3])
{
    Vector low = places[0], high = places[0];
    for (int corner = 1; corner < 3; corner++) {
        low =
            (Vector){clamp_int64(places[corner].x, INT64_MIN, low.x), clamp_int64(places[corner].y, INT64_MIN, low.y)};
        high = (Vector){clamp_int64(places[corner].x, high.x, INT64_MAX),
                        clamp_int64(places[corner].y, high.y, INT64_MAX)};
    }
    Vector origin = {low.x, high.y}, size = vector_subtract(high, low);
    if (triangle->tile > 0) {
        size = (Vector){2 * triangle->tile, triangle->tile};
        origin = (Vector){origin.x - origin.x % size.x, origin.y - origin.y % size.y};
    }
    for (int corner = 0; corner < 3; corner++) {
        triangle->texels[corner][0] = texel_of(places[corner].x - origin.x, size.x, INT64_C(2) * TEXTURE_HEIGHT);
        triangle->texels[corner][1] = texel_of(origin.y - places[corner].y, size.y, TEXTURE_HEIGHT);
    }
}

PartId structure_add_triangle(World *world, const Anchor corners[3], const Triangle *def)
{
    Triangle triangle = *def;
    triangle.tile = clamp_int64(triangle.tile, 0, WORLD_LIMIT);
    Vector places[3];
    for (int corner = 0; corner < 3; corner++) {
        triangle.corners[corner] = mount_of(world, corners[corner]);
        if (triangle.corners[corner].kind == MOUNT_NONE)
            return 0;
        places[corner] = mount_position(&world->structure, triangle.corners[corner]);
    }
    if (triangle_has_collapsed(&triangle))
        return 0;
    lay_texture(&triangle, places);
    return append(world, PART_TRIANGLE, &triangle);
}

bool structure_set_mass(World *world, PartId id, Scaled mass)
{
    Joint *joint = structure_joint(world, id);
    Bar *bar = structure_bar(world, id);
    Wheel *wheel = mass.mantissa > 0 ? structure_wheel(world, id) : NULL;
    Scaled *field = joint ? &joint->mass : bar ? &bar->material.density : wheel ? &wheel->mass : NULL;
    if (!field || mass.mantissa < 0)
        return false;
    *field = bar ? scaled_divide(mass, in_metres(world, bar->rest_length)) : mass;
    return true;
}

bool structure_set_inertia(World *world, PartId id, Scaled inertia)
{
    Wheel *wheel = inertia.mantissa > 0 ? structure_wheel(world, id) : NULL;
    if (wheel)
        wheel->inertia = inertia;
    return wheel != NULL;
}

bool structure_set_damping(World *world, PartId id, Scaled damping)
{
    Joint *joint = structure_joint(world, id);
    Bar *bar = structure_bar(world, id);
    Wheel *wheel = structure_wheel(world, id);
    Scaled *field = joint ? &joint->damping : bar ? &bar->material.damping : wheel ? &wheel->damping : NULL;
    if (!field || damping.mantissa < 0)
        return false;
    *field = damping;
    return true;
}

static uint32_t change_part_flags(Part *part, uint32_t cleared, uint32_t flipped)
{
    uint32_t old = part ? part->flags : 0;
    if (part)
        part->flags = ((old & ~cleared) ^ flipped) & ~(uint32_t)PART_MARKED;
    return old & (cleared | flipped);
}

static uint32_t change_flags(World *world, PartId id, uint32_t cleared, uint32_t flipped)
{
    if (id != EVERY_PART)
        return change_part_flags(structure_part(world, id, NULL), cleared, flipped);
    uint32_t old = 0;
    for (PartKind kind = 0; kind < PART_KINDS; kind++)
        for (int index = 0; index < world->structure.counts[kind]; index++)
            old |= change_part_flags(structure_part_at(&world->structure, kind, index), cleared, flipped);
    return old;
}

uint32_t structure_set_flags(World *world, PartId id, uint32_t mask)
{
    return change_flags(world, id, mask, mask);
}

uint32_t structure_clear_flags(World *world, PartId id, uint32_t mask)
{
    return change_flags(world, id, mask, 0);
}

uint32_t structure_toggle_flags(World *world, PartId id, uint32_t mask)
{
    return change_flags(world, id, 0, mask);
}
