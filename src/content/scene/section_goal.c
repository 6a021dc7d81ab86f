/* [goal]: something for visitors to achieve. */
#include "content/scene/sections.h"

static const char *const kind_names[] = {"none", "laps", "reach", "hit", "survive", "gather", NULL};

static const Key keys[] = {
    {KEY("kind", key_choice, SceneGoal, kind), .choices = kind_names},
    {KEY("body", key_reference, SceneGoal, body), .refers_to = "body"},
    {KEY("target", key_reference, SceneGoal, target), .refers_to = "body"},
    {KEY("around", key_reference, SceneGoal, around), .refers_to = "body"},
    {KEY("x", key_scaled, SceneGoal, x), ANY(LENGTH)},
    {KEY("y", key_scaled, SceneGoal, y), ANY(LENGTH)},
    {KEY("radius", key_scaled, SceneGoal, radius), NOT_NEGATIVE(LENGTH)},
    {KEY("via", key_reference, SceneGoal, via), .refers_to = "body"},
    {KEY("via_radius", key_scaled, SceneGoal, via_radius), NOT_NEGATIVE(LENGTH)},
    {KEY("count", key_integer, SceneGoal, count), RANGE(NONE, 1, 1000)},
    {KEY("time", key_scaled, SceneGoal, time), NOT_NEGATIVE(TIME)},
    {KEY("mass", key_scaled, SceneGoal, mass), RANGE(MASS, 0, MOST_MASS)},
    {KEY("text", key_text, SceneGoal, text)},
    {KEY("hint", key_text, SceneGoal, hint)},
    {KEY("success", key_text, SceneGoal, success)},
    {0},
};

static void begin(void *item)
{
    SceneGoal *goal = item;
    goal->body = goal->target = goal->around = goal->via = SCENE_NOBODY;
    goal->count = 1;
}

static void finish(Section *section)
{
    SceneGoal *goal = section->item;
    if (section->given.faulty)
        return;
    if (!section_line(section, "kind"))
        section_fault(section, "", "a goal needs a 'kind': laps, reach, hit, survive or gather");
    if ((goal->kind == GOAL_REACH || goal->kind == GOAL_HIT) && goal->target == SCENE_NOBODY && !goal->radius.mantissa)
        section_fault(section, "kind", "a goal of this kind needs a 'target', or a zone with a 'radius'");
    if (goal->kind == GOAL_SURVIVE && !goal->time.mantissa)
        section_fault(section, "kind", "a goal of this kind needs a 'time'");
    if (goal->kind == GOAL_GATHER && !goal->mass.mantissa)
        section_fault(section, "kind", "a goal of this kind needs a 'mass'");
    if (goal->body != SCENE_NOBODY && (goal->body == goal->target || goal->body == goal->around))
        section_fault(section, "body", "body: a body cannot reach, hit or go round itself");
}

static void abridge(const Scene *scene, void *item)
{
    if (scene->goal.kind != GOAL_NONE)
        return;
    *(SceneGoal *)item = (SceneGoal){0};
    begin(item);
}

const SectionType section_goal = {.kind = "goal",
                                  .keys = keys,
                                  .item_size = sizeof(SceneGoal),
                                  .offset = offsetof(Scene, goal),
                                  .begin = begin,
                                  .finish = finish,
                                  .abridge = abridge};
