/* [material NAME], [joint NAME] and [bar NAME]: the frame of a structure. */
#include <math.h>
#include <string.h>

#include "content/scene/structure_keys.h"

bool section_require(Section *section, const char *const *keys)
{
    for (; *keys && !section->given.faulty; keys++)
        if (!section_line(section, *keys))
            section_fault(section, "", "a %s needs the key '%s'", section->type->kind, *keys);
    return !section->given.faulty;
}

static const char *const shape_names[] = {"bar", "panel", "ground", NULL};

static const Key material_keys[] = {
    {KEY("stiffness", key_quantity, SceneMaterial, stiffness), NOT_NEGATIVE(FORCE)},
    {KEY("damping", key_quantity, SceneMaterial, damping), NOT_NEGATIVE(DAMPING)},
    {KEY("bending", key_quantity, SceneMaterial, bending), NOT_NEGATIVE(TORQUE)},
    {KEY("bending_damping", key_quantity, SceneMaterial, bending_damping), NOT_NEGATIVE(TORQUE_DAMPING)},
    {KEY("density", key_quantity, SceneMaterial, density), NOT_NEGATIVE(MASS_PER_LENGTH)},
    {KEY("breaking_strain", key_quantity, SceneMaterial, breaking_strain), RANGE(NONE, 0, 100)},
    {KEY("friction", key_quantity, SceneMaterial, friction), RANGE(NONE, 0, 100)},
    {KEY("contact_stiffness", key_quantity, SceneMaterial, contact_stiffness), NOT_NEGATIVE(FORCE_PER_LENGTH)},
    {KEY("width", key_quantity, SceneMaterial, width), NOT_NEGATIVE(LENGTH)},
    {KEY("solid", key_switch, SceneMaterial, solid)},
    {KEY("shape", key_choice, SceneMaterial, shape), .choices = shape_names},
    PAINT_KEYS(SceneMaterial),
    {0},
};

static const SceneMaterial usual_material = {
    .stiffness = 20000, .density = 1, .friction = 1, .solid = true, .paint = PLAIN_PAINT};

const SceneMaterial *scene_material(const SceneStructure *structure, int index)
{
    return index >= 0 && index < structure->material_count ? &structure->materials[index] : &usual_material;
}

static void begin_material(void *item)
{
    memcpy((char *)item + SCENE_NAME_SIZE, (const char *)&usual_material + SCENE_NAME_SIZE,
           sizeof usual_material - SCENE_NAME_SIZE);
}

const SectionType section_material = {.kind = "material",
                                      .keys = material_keys,
                                      ITEMS(SceneMaterial, materials, material_count, SCENE_MOST_MATERIALS),
                                      .begin = begin_material};

static const Key joint_keys[] = {
    {KEY("x", key_quantity, SceneJoint, x), ANY(LENGTH)},
    {KEY("y", key_quantity, SceneJoint, y), ANY(LENGTH)},
    {KEY("vx", key_quantity, SceneJoint, vx), ANY(SPEED)},
    {KEY("vy", key_quantity, SceneJoint, vy), ANY(SPEED)},
    {KEY("mass", key_quantity, SceneJoint, mass), RANGE(MASS, 0, MOST_MASS)},
    {KEY("damping", key_quantity, SceneJoint, damping), NOT_NEGATIVE(DRAG)},
    {KEY("fixed", key_switch, SceneJoint, fixed)},
    {0},
};

static void begin_joint(void *item)
{
    (void)item;
}

/* A structure has a size of its own, and moves at its own pace, so it only widens the view. */
static void measure_joints(const Scene *scene, Extent *extent)
{
    const SceneStructure *structure = &scene->structure;
    for (const SceneJoint *joint = structure->joints; joint < structure->joints + structure->joint_count; joint++)
        extent->reach = fmax(extent->reach, sqrt(joint->x * joint->x + joint->y * joint->y));
    if (structure->joint_count && extent->reach == 0)
        extent->reach = 1;
}

const SectionType section_joint = {.kind = "joint",
                                   .keys = joint_keys,
                                   ITEMS(SceneJoint, joints, joint_count, MOST_JOINTS),
                                   .shares_body_names = true,
                                   .begin = begin_joint,
                                   .measure = measure_joints};

static const char *const hinge_names[] = {"no", "from", "to", "both", NULL};

static const Key bar_keys[] = {
    {KEY("from", key_reference, SceneBar, from), .refers_to = "joint"},
    {KEY("to", key_reference, SceneBar, to), .refers_to = "joint"},
    {KEY("material", key_reference, SceneBar, material), .refers_to = "material"},
    {KEY("length", key_quantity, SceneBar, length), NOT_NEGATIVE(LENGTH)},
    {KEY("hinged", key_choice, SceneBar, hinged), .choices = hinge_names},
    PAINT_KEYS(SceneBar),
    {0},
};

static void begin_bar(void *item)
{
    SceneBar *bar = item;
    bar->from = bar->to = bar->material = SCENE_NOBODY;
    bar->paint = (ScenePaint)PLAIN_PAINT;
}

static bool joint_has_mass(const SceneStructure *structure, int joint)
{
    bool has_mass = structure->joints[joint].fixed || structure->joints[joint].mass > 0;
    for (const SceneBar *bar = structure->bars; !has_mass && bar < structure->bars + structure->bar_count; bar++)
        has_mass = (bar->from == joint || bar->to == joint) && scene_material(structure, bar->material)->density > 0;
    return has_mass;
}

static void finish_bar(Section *section)
{
    const SceneStructure *structure = &section->reader->scene->structure;
    const SceneBar *bar = section->item;
    if (!section_require(section, (const char *[]){"from", "to", NULL}))
        return;
    const SceneJoint *from = &structure->joints[bar->from], *to = &structure->joints[bar->to];
    if (from == to) {
        section_fault(section, "to", "to: a bar needs two different joints");
        return;
    }
    /* A joint whose place could not be read has its own fault, and is at the origin only for that reason. */
    if (from->x == to->x && from->y == to->y && !section->reader->reading.faults->total)
        section_fault(section, "to", "to: the joints '%s' and '%s' are at the same place", from->name, to->name);
    for (int end = 0; end < 2 && scene_material(structure, bar->material)->density == 0; end++)
        if (!joint_has_mass(structure, end ? bar->to : bar->from))
            section_fault(section, end ? "to" : "from",
                          "the joint '%s' has no mass; give it a 'mass', or the bar's material a 'density'",
                          (end ? to : from)->name);
}

const SectionType section_bar = {.kind = "bar",
                                 .keys = bar_keys,
                                 ITEMS(SceneBar, bars, bar_count, MOST_BARS),
                                 .begin = begin_bar,
                                 .finish = finish_bar};
