#include "content/structure_world.h"

#include <math.h>
#include <string.h>

#include "base/integer.h"
#include "content/world_units.h"
#include "sim/fine_float.h"
#include "sim/structure/edit.h"
#include "sim/structure/motion_float.h"

/* In a long run, room for a free fall would cost precision. What is in orbit, or anchored, gets this many times its
 * extent. */
static const double most_orbiting_range = 0x1p12, most_anchored_range = 0x1p24;

static void note_place(StructureSurvey *survey, double x, double y, double vx, double vy)
{
    survey->extent = fmax(survey->extent, sqrt(x * x + y * y));
    survey->speed = fmax(survey->speed, sqrt(vx * vx + vy * vy));
}

StructureSurvey structure_survey(const Scene *scene, double tick, double duration)
{
    const SceneStructure *structure = &scene->structure;
    StructureSurvey survey = {0};
    if (!scene_has_structure(structure))
        return survey;
    bool anchored = false;
    for (const SceneJoint *joint = structure->joints; joint < structure->joints + structure->joint_count; joint++) {
        note_place(&survey, joint->x, joint->y, joint->vx, joint->vy);
        anchored |= joint->fixed;
    }
    for (const SceneWheel *wheel = structure->wheels; wheel < structure->wheels + structure->wheel_count; wheel++)
        note_place(&survey, fabs(wheel->x) + wheel->radius, wheel->y, fabs(wheel->vx) + fabs(wheel->rim_speed),
                   wheel->vy);
    for (int index = 0; index < structure->motor_count; index++)
        note_place(&survey, 0, 0, structure->motors[index].top_speed, 0);
    for (int index = 0; index < structure->bar_count; index++)
        note_place(&survey, structure->bars[index].length, 0, 0, 0);
    survey.extent = survey.extent > 0 ? survey.extent : scene->view;

    double gravity = fabs(scene->gravity);
    survey.range = survey.extent + (survey.speed + gravity * duration / 2) * duration;
    if (anchored || scene->body_count > 0)
        survey.range =
            fmin(survey.range, (scene->body_count > 0 ? most_orbiting_range : most_anchored_range) * survey.extent);
    survey.speed = fmax(survey.speed + sqrt(2 * gravity * survey.range), survey.extent / tick / 64);
    return survey;
}

/* The ids of the parts so far, by their index in the scene. */
typedef struct {
    World *world;
    const SceneStructure *source;
    ExactUnits units;
    PartId joints[MOST_JOINTS], bars[MOST_BARS], wheels[MOST_WHEELS];
} Builder;

static Motion motion_of(const Builder *builder, const double values[STATE_SIZE])
{
    double state[STATE_SIZE];
    for (int index = 0; index < STATE_SIZE; index++)
        state[index] = values[index] / (index <= STATE_Y ? builder->units.metres : builder->units.metres_per_second);
    Motion motion;
    motion_write(&motion, state);
    if (builder->world->rules.engine != ENGINE_FLOAT)
        memset(motion.fine, 0, sizeof motion.fine);
    return motion;
}

static void paint_part(Part *part, const ScenePaint *paint)
{
    if (paint->colour != SCENE_PLAIN)
        part->tag.colour = (uint8_t)(paint->colour + 1);
    if (paint->texture != SCENE_PLAIN)
        part->tag.texture = (int16_t)(paint->texture + 1);
}

static int32_t share_of(double along)
{
    return (int32_t)fine_to_integer(along * Q30_ONE);
}

static void add_joint(Builder *builder, int index)
{
    const SceneJoint *source = &builder->source->joints[index];
    double moves = !source->fixed;
    Joint joint = {
        .part = {.flags = source->fixed ? PART_FIXED : 0u, .tag.origin = (int16_t)(index + 1)},
        .mass = fine_to_scaled(source->mass),
        .damping = fine_to_scaled(source->damping),
        .motion = motion_of(builder, (double[]){source->x, source->y, source->vx * moves, source->vy * moves, 0}),
    };
    builder->joints[index] = structure_add_joint(builder->world, &joint);
}

Bar structure_world_bar(const World *world, const Scene *scene, int material)
{
    const SceneMaterial *source = scene_material(&scene->structure, material);
    Bar bar = {
        .part = {.flags = source->solid ? 0u : PART_PASSABLE, .tag.material = (int16_t)(material + 1)},
        .width = fine_to_integer(source->width / exact_units_of(&world->rules, scene).metres),
        .material = {fine_to_scaled(source->stiffness), fine_to_scaled(source->damping),
                     fine_to_scaled(source->bending), fine_to_scaled(source->bending_damping),
                     fine_to_scaled(source->density), fine_to_scaled(source->breaking_strain),
                     fine_to_scaled(source->friction), fine_to_scaled(source->contact_stiffness)},
    };
    paint_part(&bar.part, &source->paint);
    return bar;
}

static void add_bar(Builder *builder, const Scene *scene, int index)
{
    static const uint32_t hinges[] = {0, PART_HINGED_FROM, PART_HINGED_TO, PART_HINGED_FROM | PART_HINGED_TO};
    const SceneBar *source = &builder->source->bars[index];
    Bar bar = structure_world_bar(builder->world, scene, source->material);
    bar.part.flags |= hinges[source->hinged];
    bar.part.tag.origin = (int16_t)(index + 1);
    bar.rest_length = fine_to_integer(source->length / builder->units.metres);
    paint_part(&bar.part, &source->paint);
    builder->bars[index] =
        structure_add_bar(builder->world, builder->joints[source->from], builder->joints[source->to], &bar);
}

static void add_wheel(Builder *builder, int index)
{
    const SceneWheel *source = &builder->source->wheels[index];
    const SceneMaterial *material = scene_material(builder->source, source->material);
    Wheel wheel = {
        .part.tag = {.origin = (int16_t)(index + 1), .material = (int16_t)(source->material + 1)},
        .radius = fine_to_integer(source->radius / builder->units.metres),
        .mass = fine_to_scaled(source->mass),
        .inertia = fine_to_scaled(source->inertia),
        .damping = fine_to_scaled(source->damping),
        .friction = fine_to_scaled(material->friction),
        .contact_stiffness = fine_to_scaled(material->contact_stiffness),
        .motion = motion_of(builder, (double[]){source->x, source->y, source->vx, source->vy, -source->rim_speed}),
    };
    paint_part(&wheel.part, &material->paint);
    paint_part(&wheel.part, &source->paint);
    Anchor anchor = {source->bar == SCENE_NOBODY ? 0 : builder->bars[source->bar], share_of(source->along)};
    bool has_place = anchor.part || source->bar == SCENE_NOBODY;
    builder->wheels[index] = has_place ? structure_add_wheel(builder->world, anchor, &wheel) : 0;
}

static void add_motor(Builder *builder, int index)
{
    const SceneMotor *source = &builder->source->motors[index];
    Motor motor = {
        .part.tag.origin = (int16_t)(index + 1),
        .stall_force = fine_to_scaled(source->stall_force),
        .top_speed = fine_to_scaled(source->top_speed),
        .throttle = (int32_t)fine_to_integer(source->throttle * Q16_ONE),
    };
    structure_add_motor(builder->world, builder->wheels[source->wheel], &motor);
}

static void add_triangle(Builder *builder, int index)
{
    const SceneTriangle *source = &builder->source->triangles[index];
    Triangle triangle = {.part.tag.origin = (int16_t)(index + 1),
                         .tile = fine_to_integer(source->tile / builder->units.metres)};
    paint_part(&triangle.part, &source->paint);
    Anchor anchors[3];
    for (int side = 0; side < 3; side++) {
        const SceneCorner *corner = &source->corners[side];
        anchors[side] =
            (Anchor){corner->bar == SCENE_NOBODY ? builder->joints[corner->joint] : builder->bars[corner->bar],
                     share_of(corner->along)};
    }
    structure_add_triangle(builder->world, anchors, &triangle);
}

void structure_world_build(World *world, const Scene *scene)
{
    const SceneStructure *source = &scene->structure;
    Builder builder = {.world = world, .source = source, .units = exact_units_of(&world->rules, scene)};
    for (int index = 0; index < source->joint_count; index++)
        add_joint(&builder, index);
    for (int index = 0; index < source->bar_count; index++)
        add_bar(&builder, scene, index);
    for (int index = 0; index < source->wheel_count; index++)
        add_wheel(&builder, index);
    for (int index = 0; index < source->motor_count; index++)
        add_motor(&builder, index);
    for (int index = 0; index < source->triangle_count; index++)
        add_triangle(&builder, index);
}
