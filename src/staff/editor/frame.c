#include "staff/editor/frame.h"

#include <math.h>
#include <string.h>

#include "sim/structure/parts.h"
#include "staff/editor/part_kinds.h"

/* To two digits, and within what a file may say. */
static double plain(double value)
{
    value = fmin(fmax(value, 1e-11), MOST_SIZE / 10);
    return round_to_grain(value, value / 10);
}

int frame_add_joint(Scene *scene, Planar place)
{
    SceneJoint joint = {.name = "joint 1", .x = place.x, .y = place.y};
    return draft_add(scene, &section_joint, &joint).index;
}

/* A bar of an eighth of the view rings a hundred radians in a second of the screen. */
static int add_material(Scene *scene)
{
    SceneMaterial material = {.name = "steel"};
    section_material.begin(&material);
    double length = scene->view / 8, rate = 100 / scene->pace;
    material.density = 10;
    material.stiffness = plain(material.density * length * rate * length * rate);
    material.damping = plain(material.stiffness / rate / 3);
    material.bending = plain(material.stiffness * length / 20);
    material.bending_damping = plain(material.bending / rate / 2);
    material.width = plain(scene->view / 60);
    return draft_add(scene, &section_material, &material).index;
}

DraftPart frame_add_bar(Scene *scene, int from, int to, int material)
{
    SceneBar bar = {.name = "bar 1"};
    section_bar.begin(&bar);
    bar.from = from, bar.to = to;
    bar.material = material == SCENE_NOBODY ? add_material(scene) : material;
    return from == SCENE_NOBODY || to == SCENE_NOBODY || bar.material == SCENE_NOBODY
               ? NO_PART
               : draft_add(scene, &section_bar, &bar);
}

DraftPart frame_add_wheel(Scene *scene, int bar, double along, Planar place, double radius)
{
    SceneWheel wheel = {.name = "wheel 1"};
    section_wheel.begin(&wheel);
    wheel.bar = bar;
    if (bar == SCENE_NOBODY)
        wheel.x = place.x, wheel.y = place.y;
    else
        wheel.along = along;
    wheel.radius = plain(radius);
    wheel.mass = plain(20 * radius);
    return draft_add(scene, &section_wheel, &wheel);
}

DraftPart frame_add_motor(Scene *scene, int wheel)
{
    SceneMotor motor = {.name = "motor 1"};
    section_motor.begin(&motor);
    motor.wheel = wheel;
    motor.top_speed = plain(scene->view / 4 / scene->pace);
    motor.stall_force = plain(8 * scene->structure.wheels[wheel].mass * motor.top_speed / scene->pace);
    return draft_add(scene, &section_motor, &motor);
}

DraftPart frame_add_triangle(Scene *scene, const SceneCorner corners[3])
{
    SceneTriangle triangle = {.name = "triangle 1"};
    section_triangle.begin(&triangle);
    memcpy(triangle.corners, corners, sizeof triangle.corners);
    triangle.paint.colour = COLOUR_BLUE;
    return draft_add(scene, &section_triangle, &triangle);
}

static bool has(const Selection *selection, const SectionType *type, int index)
{
    return selection_has(selection, part_of(type, index));
}

static void choose(Selection *selection, const SectionType *type, int index)
{
    selection_set(selection, part_of(type, index), true);
}

void frame_select_carriers(const Scene *scene, Selection *selection)
{
    const SceneStructure *structure = &scene->structure;
    for (int index = 0; index < structure->motor_count; index++)
        if (has(selection, &section_motor, index))
            choose(selection, &section_wheel, structure->motors[index].wheel);
    for (int index = 0; index < structure->wheel_count; index++)
        if (has(selection, &section_wheel, index))
            choose(selection, &section_bar, structure->wheels[index].bar);
    for (int index = 0; index < structure->triangle_count; index++)
        for (int corner = 0; corner < 3 && has(selection, &section_triangle, index); corner++) {
            choose(selection, &section_bar, structure->triangles[index].corners[corner].bar);
            choose(selection, &section_joint, structure->triangles[index].corners[corner].joint);
        }
    for (int index = 0; index < structure->bar_count; index++)
        if (has(selection, &section_bar, index)) {
            choose(selection, &section_joint, structure->bars[index].from);
            choose(selection, &section_joint, structure->bars[index].to);
        }
}

void frame_select_leftovers(const Scene *scene, Selection *selection)
{
    bool lost[MOST_JOINTS] = {0}, kept[MOST_JOINTS] = {0};
    for (int index = 0; index < scene->structure.bar_count; index++) {
        const SceneBar *bar = &scene->structure.bars[index];
        bool goes = has(selection, &section_bar, index) || has(selection, &section_joint, bar->from) ||
                    has(selection, &section_joint, bar->to);
        (goes ? lost : kept)[bar->from] = (goes ? lost : kept)[bar->to] = true;
    }
    for (int index = 0; index < scene->structure.joint_count; index++)
        if (lost[index] && !kept[index])
            choose(selection, &section_joint, index);
}

static void redirect(int *reference, int from, int to)
{
    *reference = *reference == from ? to : *reference;
}

static void merge_joint(SceneStructure *structure, int from, int into)
{
    structure->joints[into].fixed |= structure->joints[from].fixed;
    structure->joints[into].mass += structure->joints[from].mass;
    for (SceneBar *bar = structure->bars; bar < structure->bars + structure->bar_count; bar++) {
        redirect(&bar->from, from, into);
        redirect(&bar->to, from, into);
    }
    for (int index = 0; index < structure->triangle_count; index++)
        for (int corner = 0; corner < 3; corner++)
            redirect(&structure->triangles[index].corners[corner].joint, from, into);
}

static bool bars_coincide(const SceneBar *one, const SceneBar *other)
{
    return (one->from == other->from && one->to == other->to) || (one->from == other->to && one->to == other->from);
}

/* Bars without length, triangles that have lost a corner, and bars at a merged joint that double another. */
static void select_collapsed(const Scene *scene, const bool *merged, Selection *doomed)
{
    const SceneStructure *structure = &scene->structure;
    for (int index = 0; index < structure->bar_count; index++) {
        const SceneBar *bar = &structure->bars[index];
        bool goes = planar_distance(frame_bar_place(scene, index, 0), frame_bar_place(scene, index, 1)) == 0;
        for (int other = 0; other < index && (merged[bar->from] || merged[bar->to]); other++)
            goes |= bars_coincide(bar, &structure->bars[other]);
        if (goes)
            choose(doomed, &section_bar, index);
    }
    for (int index = 0; index < structure->triangle_count; index++)
        for (int corner = 0; corner < 3; corner++) {
            const SceneCorner *corners = structure->triangles[index].corners;
            if (corners[corner].joint != SCENE_NOBODY && corners[corner].joint == corners[(corner + 1) % 3].joint)
                choose(doomed, &section_triangle, index);
        }
}

void frame_snap(Scene *scene, Selection *selection, double radius)
{
    Selection moved = *selection, doomed = {0};
    bool merged[MOST_JOINTS] = {0};
    int kind = part_of(&section_joint, 0).kind;
    frame_select_carriers(scene, &moved);
    for (int index = 0; index < scene->structure.joint_count; index++) {
        int nearest = SCENE_NOBODY;
        double least = radius;
        for (int other = 0; selection_has(&moved, (DraftPart){kind, index}) && other < scene->structure.joint_count;
             other++) {
            double distance = planar_distance(frame_joint_place(scene, index), frame_joint_place(scene, other));
            if (distance <= least && !selection_has(&moved, (DraftPart){kind, other}))
                least = distance, nearest = other;
        }
        if (nearest == SCENE_NOBODY)
            continue;
        merge_joint(&scene->structure, index, nearest);
        merged[nearest] = true;
        choose(&doomed, &section_joint, index);
    }
    select_collapsed(scene, merged, &doomed);
    if (doomed.count == 0)
        return;
    draft_remove(scene, &doomed);
    frame_settle_play(scene);
    selection_clear(selection);
}

/* As complex numbers: centre + (place - centre) * factor. */
static void turn_place(double *x, double *y, Planar place, Planar centre, Planar factor)
{
    double along = place.x - centre.x, across = place.y - centre.y;
    double grain = planar_distance(place, centre) * planar_distance(factor, (Planar){0, 0}) / 1e4;
    if (grain == 0)
        return;
    *x = fmin(fmax(round_to_grain(centre.x + along * factor.x - across * factor.y, grain), -MOST_SIZE), MOST_SIZE);
    *y = fmin(fmax(round_to_grain(centre.y + along * factor.y + across * factor.x, grain), -MOST_SIZE), MOST_SIZE);
}

void frame_turn(Scene *scene, const Scene *start, const Selection *selection, Planar centre, Planar from, Planar to)
{
    Planar a = {from.x - centre.x, from.y - centre.y}, b = {to.x - centre.x, to.y - centre.y};
    double before = planar_distance(from, centre), after = planar_distance(to, centre);
    if (before == 0 || after == 0)
        return;
    /* A finger cannot keep its distance exactly, so a small change of size is taken for none. */
    double size = fabs(after / before - 1) < 0.15 ? 1 : fmin(fmax(after / before, 0.125), 8);
    Planar factor = {(a.x * b.x + a.y * b.y) / before / after * size, (a.x * b.y - a.y * b.x) / before / after * size};
    Selection moved = *selection;
    frame_select_carriers(scene, &moved);
    SceneStructure *structure = &scene->structure;
    for (int index = 0; index < structure->joint_count; index++)
        if (has(&moved, &section_joint, index))
            turn_place(&structure->joints[index].x, &structure->joints[index].y, frame_joint_place(start, index),
                       centre, factor);
    for (int index = 0; index < structure->bar_count; index++)
        if (has(&moved, &section_bar, index))
            structure->bars[index].length = fmin(start->structure.bars[index].length * size, MOST_SIZE);
    for (int index = 0; index < structure->wheel_count; index++) {
        SceneWheel *wheel = &structure->wheels[index];
        if (!has(&moved, &section_wheel, index))
            continue;
        double radius = start->structure.wheels[index].radius;
        wheel->radius = size == 1 ? radius : plain(radius * size);
        if (wheel->bar == SCENE_NOBODY)
            turn_place(&wheel->x, &wheel->y, frame_wheel_place(start, index), centre, factor);
    }
}

void frame_share_materials(Scene *scene, Selection *selection)
{
    SceneStructure *structure = &scene->structure;
    Selection doubles = {0};
    for (int index = 0; index < structure->material_count; index++) {
        if (!has(selection, &section_material, index))
            continue;
        selection_set(selection, part_of(&section_material, index), false);
        int same = 0;
        while (same < index &&
               keys_differ(section_material.keys, &structure->materials[same], &structure->materials[index]))
            same++;
        if (same == index)
            continue;
        choose(&doubles, &section_material, index);
        for (int bar = 0; bar < structure->bar_count; bar++)
            redirect(&structure->bars[bar].material, index, same);
        for (int wheel = 0; wheel < structure->wheel_count; wheel++)
            redirect(&structure->wheels[wheel].material, index, same);
    }
    if (doubles.count > 0)
        draft_remove(scene, &doubles);
}

void frame_settle_play(Scene *scene)
{
    section_play.abridge(scene, &scene->play);
    Selection unsuited = {0};
    for (int index = 0; index < scene->goal_count; index++)
        if (!goal_suits_play(scene->goals[index].kind, scene->play.kind))
            choose(&unsuited, &section_goal, index);
    if (unsuited.count > 0)
        draft_remove(scene, &unsuited);
}
