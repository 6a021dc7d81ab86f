/* [wheel NAME], [motor NAME] and [triangle NAME]: what a structure's frame carries. */
#include <math.h>

#include "content/scene/structure_keys.h"

static const Key wheel_keys[] = {
    {KEY("radius", key_quantity, SceneWheel, radius), RANGE(LENGTH, 1e-12, MOST_SIZE)},
    {KEY("mass", key_quantity, SceneWheel, mass), RANGE(MASS, 1e-30, MOST_MASS)},
    {KEY("inertia", key_quantity, SceneWheel, inertia), RANGE(INERTIA, 0, MOST_MASS)},
    {KEY("damping", key_quantity, SceneWheel, damping), NOT_NEGATIVE(TORQUE_DAMPING)},
    {KEY("material", key_reference, SceneWheel, material), .refers_to = "material"},
    {KEY("bar", key_reference, SceneWheel, bar), .refers_to = "bar"},
    {KEY("along", key_quantity, SceneWheel, along), RANGE(NONE, 0, 1)},
    {KEY("x", key_quantity, SceneWheel, x), ANY(LENGTH)},
    {KEY("y", key_quantity, SceneWheel, y), ANY(LENGTH)},
    {KEY("vx", key_quantity, SceneWheel, vx), ANY(SPEED)},
    {KEY("vy", key_quantity, SceneWheel, vy), ANY(SPEED)},
    {KEY("rim_speed", key_quantity, SceneWheel, rim_speed), ANY(SPEED)},
    PAINT_KEYS(SceneWheel),
    {0},
};

static void begin_wheel(void *item)
{
    SceneWheel *wheel = item;
    wheel->bar = wheel->material = SCENE_NOBODY;
    wheel->along = 0.5;
    wheel->paint = (ScenePaint)PLAIN_PAINT;
}

static void finish_wheel(Section *section)
{
    if (!section_require(section, (const char *[]){"radius", "mass", NULL}))
        return;
    if (section_line(section, "bar"))
        section_forbid(section, (const char *[]){"x", "y", "vx", "vy", NULL},
                       "a wheel on a bar goes where the bar does; use 'along'");
    else
        section_forbid(section, (const char *[]){"along", NULL}, "this needs a 'bar' too");
}

static void measure_wheels(const Scene *scene, Extent *extent)
{
    const SceneStructure *structure = &scene->structure;
    for (const SceneWheel *wheel = structure->wheels; wheel < structure->wheels + structure->wheel_count; wheel++)
        extent->reach = fmax(extent->reach, sqrt(wheel->x * wheel->x + wheel->y * wheel->y) + 2 * wheel->radius);
}

static void abridge_wheel(const Scene *scene, void *item)
{
    (void)scene;
    SceneWheel *wheel = item;
    if (wheel->bar == SCENE_NOBODY)
        wheel->along = 0.5;
    else
        wheel->x = wheel->y = wheel->vx = wheel->vy = 0;
}

const SectionType section_wheel = {.kind = "wheel",
                                   .keys = wheel_keys,
                                   ITEMS(SceneWheel, wheels, wheel_count, MOST_WHEELS),
                                   .shares_body_names = true,
                                   .begin = begin_wheel,
                                   .finish = finish_wheel,
                                   .measure = measure_wheels,
                                   .abridge = abridge_wheel};

static const Key motor_keys[] = {
    {KEY("wheel", key_reference, SceneMotor, wheel), .refers_to = "wheel"},
    {KEY("stall_force", key_quantity, SceneMotor, stall_force), NOT_NEGATIVE(FORCE)},
    {KEY("top_speed", key_quantity, SceneMotor, top_speed), RANGE(SPEED, 1e-12, MOST_SIZE)},
    {KEY("throttle", key_quantity, SceneMotor, throttle), RANGE(NONE, -1, 1)},
    {0},
};

static void begin_motor(void *item)
{
    SceneMotor *motor = item;
    motor->wheel = SCENE_NOBODY;
    motor->throttle = 1;
}

static void finish_motor(Section *section)
{
    const SceneMotor *motor = section->item;
    if (!section_require(section, (const char *[]){"wheel", "stall_force", "top_speed", NULL}))
        return;
    for (const SceneMotor *other = motor - section->index; other < motor && !section->given.faulty; other++)
        if (other->wheel == motor->wheel)
            section_fault(section, "wheel", "wheel: the motor '%s' drives this one already", other->name);
}

const SectionType section_motor = {.kind = "motor",
                                   .keys = motor_keys,
                                   ITEMS(SceneMotor, motors, motor_count, MOST_WHEELS),
                                   .begin = begin_motor,
                                   .finish = finish_motor};

/* Three for each corner. */
static const Key triangle_keys[] = {
    {KEY("first", key_reference, SceneTriangle, corners[0].joint), .refers_to = "joint"},
    {KEY("first_bar", key_reference, SceneTriangle, corners[0].bar), .refers_to = "bar"},
    {KEY("first_along", key_quantity, SceneTriangle, corners[0].along), RANGE(NONE, 0, 1)},
    {KEY("second", key_reference, SceneTriangle, corners[1].joint), .refers_to = "joint"},
    {KEY("second_bar", key_reference, SceneTriangle, corners[1].bar), .refers_to = "bar"},
    {KEY("second_along", key_quantity, SceneTriangle, corners[1].along), RANGE(NONE, 0, 1)},
    {KEY("third", key_reference, SceneTriangle, corners[2].joint), .refers_to = "joint"},
    {KEY("third_bar", key_reference, SceneTriangle, corners[2].bar), .refers_to = "bar"},
    {KEY("third_along", key_quantity, SceneTriangle, corners[2].along), RANGE(NONE, 0, 1)},
    {KEY("tile", key_quantity, SceneTriangle, tile), NOT_NEGATIVE(LENGTH)},
    PAINT_KEYS(SceneTriangle),
    {0},
};

static void begin_triangle(void *item)
{
    SceneTriangle *triangle = item;
    for (int corner = 0; corner < 3; corner++)
        triangle->corners[corner] = (SceneCorner){SCENE_NOBODY, SCENE_NOBODY, 0.5};
    triangle->paint = (ScenePaint)PLAIN_PAINT;
}

static void finish_triangle(Section *section)
{
    const SceneCorner *corners = ((const SceneTriangle *)section->item)->corners;
    for (size_t index = 0; index < 3 && !section->given.faulty; index++) {
        const SceneCorner *corner = &corners[index];
        const Key *keys = &triangle_keys[3 * index];
        const char *given = keys[corner->bar != SCENE_NOBODY].name;
        if ((corner->joint == SCENE_NOBODY) == (corner->bar == SCENE_NOBODY))
            section_fault(section, given, "a triangle needs either the joint '%s' or the bar '%s'", keys[0].name,
                          keys[1].name);
        else if (corner->bar == SCENE_NOBODY && section_line(section, keys[2].name))
            section_fault(section, keys[2].name, "%s: this needs '%s' too", keys[2].name, keys[1].name);
        for (const SceneCorner *other = corners; other < corner && !section->given.faulty; other++)
            if (other->joint == corner->joint && other->bar == corner->bar && other->along == corner->along)
                section_fault(section, given, "%s: a triangle needs three different corners", given);
    }
}

const SectionType section_triangle = {.kind = "triangle",
                                      .keys = triangle_keys,
                                      ITEMS(SceneTriangle, triangles, triangle_count, MOST_TRIANGLES),
                                      .begin = begin_triangle,
                                      .finish = finish_triangle};
