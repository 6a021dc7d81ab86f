/* Removing parts, merging joints and breaking bars: all that changes what refers to what. */
#include <string.h>

#include "base/integer.h"
#include "sim/structure/editing.h"

static bool is_marked(const Part *part)
{
    return part->flags & PART_MARKED;
}

static void mark_if(Part *part, bool condition)
{
    part->flags |= condition ? PART_MARKED : 0u;
}

static bool mount_is_marked(const Structure *structure, Mount mount)
{
    return mount.kind != MOUNT_NONE && is_marked(structure_mount_part(structure, mount));
}

static void mark_dependants(Structure *structure)
{
    EACH (Bar, bar, structure, bars, PART_BAR)
        for (int end = 0; end < 2; end++)
            mark_if(&bar->part, is_marked(&structure->joints[bar->joints[end]].part));
    EACH (Wheel, wheel, structure, wheels, PART_WHEEL)
        mark_if(&wheel->part, mount_is_marked(structure, wheel->mount));
    EACH (Motor, motor, structure, motors, PART_MOTOR)
        mark_if(&motor->part, is_marked(&structure->wheels[motor->wheel].part));
    EACH (Triangle, triangle, structure, triangles, PART_TRIANGLE)
        for (int corner = 0; corner < 3; corner++)
            mark_if(&triangle->part, mount_is_marked(structure, triangle->corners[corner]));
}

/* Notes in `places` where each part that stays has gone. */
static void close_ranks(Structure *structure, PartKind kind, int16_t *places)
{
    int kept = 0;
    for (int index = 0; index < structure->counts[kind]; index++) {
        const Part *part = structure_part_at(structure, kind, index);
        places[index] = (int16_t)kept;
        if (!is_marked(part))
            memmove(structure_part_at(structure, kind, kept++), part, structure_part_size(kind));
    }
    structure->counts[kind] = kept;
}

static void follow(Mount *mount, MountKind kind, const int16_t *places)
{
    if (mount->kind == (int16_t)kind)
        mount->index = places[mount->index];
}

/* Dependants go first, so that all references that are left lead somewhere. */
void structure_remove_marked(Structure *structure)
{
    int16_t places[MOST_BARS] = {0};
    mark_dependants(structure);
    close_ranks(structure, PART_TRIANGLE, places);
    close_ranks(structure, PART_MOTOR, places);
    close_ranks(structure, PART_WHEEL, places);
    EACH (Motor, motor, structure, motors, PART_MOTOR)
        motor->wheel = places[motor->wheel];
    close_ranks(structure, PART_BAR, places);
    EACH (Wheel, wheel, structure, wheels, PART_WHEEL)
        follow(&wheel->mount, MOUNT_BAR, places);
    EACH (Triangle, triangle, structure, triangles, PART_TRIANGLE)
        for (int corner = 0; corner < 3; corner++)
            follow(&triangle->corners[corner], MOUNT_BAR, places);
    close_ranks(structure, PART_JOINT, places);
    EACH (Bar, bar, structure, bars, PART_BAR)
        for (int end = 0; end < 2; end++)
            bar->joints[end] = places[bar->joints[end]];
    EACH (Triangle, triangle, structure, triangles, PART_TRIANGLE)
        for (int corner = 0; corner < 3; corner++)
            follow(&triangle->corners[corner], MOUNT_JOINT, places);
}

bool structure_remove(World *world, PartId id)
{
    Part *part = structure_part(world, id, NULL);
    if (!part)
        return false;
    mark_if(part, true);
    structure_remove_marked(&world->structure);
    return true;
}

void structure_remove_flagged(World *world, uint32_t mask)
{
    for (PartKind kind = 0; kind < PART_KINDS; kind++)
        for (int index = 0; index < world->structure.counts[kind]; index++) {
            Part *part = structure_part_at(&world->structure, kind, index);
            mark_if(part, part->flags & mask);
        }
    structure_remove_marked(&world->structure);
}

void structure_remove_unused_joints(World *world)
{
    Structure *structure = &world->structure;
    EACH (Joint, joint, structure, joints, PART_JOINT)
        mark_if(&joint->part, true);
    EACH (const Bar, bar, structure, bars, PART_BAR)
        for (int end = 0; end < 2; end++)
            structure->joints[bar->joints[end]].part.flags &= ~(uint32_t)PART_MARKED;
    EACH (const Triangle, triangle, structure, triangles, PART_TRIANGLE)
        for (int corner = 0; corner < 3; corner++)
            structure_mount_part(structure, triangle->corners[corner])->flags &= ~(uint32_t)PART_MARKED;
    structure_remove_marked(structure);
}

void structure_remove_all(World *world)
{
    memset(world->structure.counts, 0, sizeof world->structure.counts);
}

static bool joins(const Bar *bar, int a, int b)
{
    return (bar->joints[0] == a && bar->joints[1] == b) || (bar->joints[0] == b && bar->joints[1] == a);
}

/* What is on a bar that another one doubles goes over to that one. */
static void hand_over(Mount *mount, const Structure *structure, const Bar *from, const Bar *to)
{
    if (mount->kind != MOUNT_BAR || mount->index != from - structure->bars)
        return;
    mount->index = (int16_t)(to - structure->bars);
    if (from->joints[0] != to->joints[0])
        mount->along = Q30_ONE - mount->along;
}

static void drop_if_doubled(Structure *structure, Bar *bar)
{
    EACH (const Bar, other, structure, bars, PART_BAR) {
        if (other == bar || is_marked(&other->part) || !joins(other, bar->joints[0], bar->joints[1]))
            continue;
        mark_if(&bar->part, true);
        EACH (Wheel, wheel, structure, wheels, PART_WHEEL)
            hand_over(&wheel->mount, structure, bar, other);
        EACH (Triangle, triangle, structure, triangles, PART_TRIANGLE)
            for (int corner = 0; corner < 3; corner++)
                hand_over(&triangle->corners[corner], structure, bar, other);
        return;
    }
}

/* The bars keep their stretch, though the joints were a little apart. */
static void move_end(Structure *structure, Bar *bar, int end, int joint)
{
    int64_t stretch = length_between(bar_end(structure, bar, 0), bar_end(structure, bar, 1)) - bar->rest_length;
    bar->joints[end] = joint;
    int64_t length = length_between(bar_end(structure, bar, 0), bar_end(structure, bar, 1));
    mark_if(&bar->part, length < LEAST_BAR_LENGTH);
    bar->rest_length = clamp_int64(subtract_saturating(length, stretch), length / 2 + 1, WORLD_LIMIT);
    structure_seat_end(structure, bar, 0);
    structure_seat_end(structure, bar, 1);
    drop_if_doubled(structure, bar);
}

void structure_merge_joint(Structure *structure, int from, int into)
{
    Joint *gone = &structure->joints[from], *kept = &structure->joints[into];
    kept->mass = scaled_add(kept->mass, gone->mass);
    kept->part.flags |= gone->part.flags & (PART_FIXED | PART_SELECTED);
    mark_if(&gone->part, true);
    EACH (Bar, bar, structure, bars, PART_BAR)
        for (int end = 0; end < 2; end++)
            if (bar->joints[end] == from)
                move_end(structure, bar, end, into);
    EACH (Triangle, triangle, structure, triangles, PART_TRIANGLE) {
        for (Mount *corner = triangle->corners; corner < triangle->corners + 3; corner++)
            if (corner->kind == MOUNT_JOINT && corner->index == from)
                corner->index = (int16_t)into;
        mark_if(&triangle->part, triangle_has_collapsed(triangle));
    }
}

static int degree_of(const Structure *structure, int joint)
{
    int degree = structure->joints[joint].part.flags & PART_FIXED ? 1 : 0;
    EACH (const Bar, bar, structure, bars, PART_BAR)
        degree += bar->joints[0] == joint || bar->joints[1] == joint;
    return degree;
}

static bool triangle_rests_on(const Structure *structure, const Triangle *triangle, const Bar *bar)
{
    int ends = 0;
    for (const Mount *corner = triangle->corners; corner < triangle->corners + 3; corner++)
        if (corner->kind == MOUNT_BAR)
            ends += corner->index == bar - structure->bars ? 2 : 0;
        else
            ends += corner->index == bar->joints[0] || corner->index == bar->joints[1];
    return ends >= 2;
}

/* With no room for another joint, the bar stays marked, and goes. */
static void tear(Structure *structure, Bar *bar)
{
    EACH (Triangle, triangle, structure, triangles, PART_TRIANGLE)
        mark_if(&triangle->part, triangle_rests_on(structure, triangle, bar));
    int end = degree_of(structure, bar->joints[1]) >= degree_of(structure, bar->joints[0]);
    Joint loose = {.motion = structure->joints[bar->joints[end]].motion};
    loose.part.tag.role = bar->part.tag.role;
    structure->breaks++;
    if (!structure_append(structure, PART_JOINT, &loose))
        return;
    bar->joints[end] = structure->counts[PART_JOINT] - 1;
    bar->part.flags = (bar->part.flags | PART_BROKEN | PART_HINGED_FROM | PART_HINGED_TO) & ~(uint32_t)PART_MARKED;
}

void structure_break_marked(World *world)
{
    EACH (Bar, bar, &world->structure, bars, PART_BAR)
        if (is_marked(&bar->part))
            tear(&world->structure, bar);
    structure_remove_marked(&world->structure);
}
