/* Finding parts: by id, and by place. */
#include "base/integer.h"
#include "sim/structure/editing.h"

int structure_index(const World *world, PartKind kind, PartId id)
{
    for (int low = 0, high = world->structure.counts[kind]; low < high;) {
        int middle = (low + high) / 2;
        PartId found = structure_part_at(&world->structure, kind, middle)->id;
        if (found == id)
            return middle;
        if (found < id)
            low = middle + 1;
        else
            high = middle;
    }
    return -1;
}

static void *find(const World *world, PartKind kind, PartId id)
{
    int index = structure_index(world, kind, id);
    return index < 0 ? NULL : structure_part_at(&world->structure, kind, index);
}

Part *structure_part(const World *world, PartId id, PartKind *kind)
{
    for (PartKind each = 0; each < PART_KINDS; each++) {
        Part *part = find(world, each, id);
        if (part && kind)
            *kind = each;
        if (part)
            return part;
    }
    return NULL;
}

Joint *structure_joint(const World *world, PartId id)
{
    return find(world, PART_JOINT, id);
}

Bar *structure_bar(const World *world, PartId id)
{
    return find(world, PART_BAR, id);
}

Wheel *structure_wheel(const World *world, PartId id)
{
    return find(world, PART_WHEEL, id);
}

Motor *structure_motor_of(const World *world, PartId wheel)
{
    int index = structure_index(world, PART_WHEEL, wheel);
    EACH (const Motor, motor, &world->structure, motors, PART_MOTOR)
        if (motor->wheel == index)
            return find(world, PART_MOTOR, motor->part.id);
    return NULL;
}

PartId structure_bar_between(const World *world, PartId from, PartId to)
{
    int a = structure_index(world, PART_JOINT, from), b = structure_index(world, PART_JOINT, to);
    EACH (const Bar, bar, &world->structure, bars, PART_BAR)
        if ((bar->joints[0] == a && bar->joints[1] == b) || (bar->joints[0] == b && bar->joints[1] == a))
            return bar->part.id;
    return 0;
}

Part *structure_mount_part(const Structure *structure, Mount mount)
{
    return structure_part_at(structure, mount.kind == MOUNT_BAR ? PART_BAR : PART_JOINT, mount.index);
}

static int64_t distance_to_triangle(const Structure *structure, const Triangle *triangle, Vector place)
{
    int64_t least = INT64_MAX;
    int turns = 0;
    for (int corner = 0; corner < 3; corner++) {
        Vector from = mount_position(structure, triangle->corners[corner]);
        Vector to = mount_position(structure, triangle->corners[(corner + 1) % 3]);
        Vector side = vector_subtract(to, from);
        turns += vector_cross(side, vector_subtract(place, from)).mantissa > 0 ? 1 : -1;
        Vector nearest = vector_add(from, vector_scale(side, scaled_make(nearest_along(from, to, place), -30)));
        least = clamp_int64(length_between(nearest, place), 0, least);
    }
    return turns == 3 || turns == -3 ? 0 : least;
}

static int64_t distance_to(const Structure *structure, PartKind kind, int index, Vector place)
{
    if (kind == PART_JOINT)
        return length_between(structure->joints[index].motion.position, place);
    if (kind == PART_TRIANGLE)
        return distance_to_triangle(structure, &structure->triangles[index], place);
    if (kind == PART_BAR) {
        const Bar *bar = &structure->bars[index];
        int32_t along = nearest_along(bar_end(structure, bar, 0), bar_end(structure, bar, 1), place);
        return length_between(mount_position(structure, (Mount){MOUNT_BAR, (int16_t)index, along}), place);
    }
    const Wheel *wheel = &structure->wheels[kind == PART_MOTOR ? structure->motors[index].wheel : index];
    return clamp_int64(length_between(wheel->motion.position, place) - wheel->radius, 0, INT64_MAX);
}

/* Of two as near, the later one, which is drawn on top. */
PartId structure_nearest(const World *world, PartKind kind, Vector place, int64_t radius)
{
    PartId nearest = 0;
    for (int index = 0; index < world->structure.counts[kind]; index++) {
        int64_t distance = distance_to(&world->structure, kind, index, place);
        if (distance <= radius) {
            radius = distance;
            nearest = structure_part_at(&world->structure, kind, index)->id;
        }
    }
    return nearest;
}
