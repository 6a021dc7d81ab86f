#include "staff/editor/goals.h"

#include <math.h>
#include <string.h>

#include "content/scene/goal_kinds.h"
#include "sim/fine_float.h"

#define KIND(kind) (1u << GOAL_##kind)

/* The goals that have a key: those with one of the traits, and those of the kinds. All have a key that is not listed.
 */
static const struct {
    const char *field;
    unsigned traits, kinds;
} owners[] = {
    {"who", IS_RACE, 0},
    {"body", IS_RACE, KIND(GATHER)},
    {"target", NEEDS_PLACE, 0},
    {"around", IS_RACE, KIND(CLEAR) | KIND(HOLD) | KIND(STRETCH)},
    {"marker", NEEDS_PLACE | LASTS, KIND(LEAVE) | KIND(ESCAPE) | KIND(CLEAR)},
    {"via", TAKES_VIA, 0},
    {"via_radius", TAKES_VIA, 0},
    {"rival", GOES_ROUND, 0},
    {"direction", GOES_ROUND, 0},
    {"count", TAKES_VIA | LASTS, KIND(GUESS) | KIND(HOLD)},
    {"together", LASTS, 0},
    {"worlds", 0, KIND(CROSS)},
    {"x", 0, KIND(CROSS)},
    {"y", 0, KIND(CROSS)},
    {"radius", IS_RACE | NEEDS_RADIUS, 0},
    {"inner_radius", LASTS | NEEDS_NEAREST, KIND(LEAVE) | KIND(CLEAR) | KIND(STRETCH)},
    {"angle", NEEDS_NEAREST, 0},
    {"time", NEEDS_TIME, 0},
    {"mass", NEEDS_MASS, 0},
    {"centre_mass", LASTS, 0},
    {"share", 0, KIND(CLEAR) | KIND(STRETCH)},
};

static bool kind_has(GoalKind kind, const char *field)
{
    for (int index = 0; index < COUNT_OF(owners); index++)
        if (!strcmp(owners[index].field, field))
            return goal_traits(kind) & owners[index].traits || owners[index].kinds >> kind & 1;
    return true;
}

bool goal_shows(const Scene *scene, int index, const char *field)
{
    const SceneGoal *goal = &scene->goals[index];
    const struct {
        const char *field;
        bool fits;
    } conditions[] = {{"marker", scene->marker_count > 0},
                      {"direction", goal->rival == SCENE_NOBODY},
                      {"centre_mass", goal->around != SCENE_NOBODY},
                      {"together", goal->body == SCENE_NOBODY && goal->who == GOAL_WHO_THROWN}};
    for (int row = 0; row < COUNT_OF(conditions); row++)
        if (!strcmp(conditions[row].field, field) && !conditions[row].fits)
            return false;
    return kind_has(goal->kind, field);
}

bool goal_allows(const Scene *scene, const char *field, int choice)
{
    if (strcmp(field, "kind") != 0)
        return true;
    GoalKind kind = (GoalKind)choice;
    return kind != GOAL_NONE && goal_suits_play(kind, scene->play.kind) &&
           (scene->twin || !(goal_traits(kind) & NEEDS_TWIN)) &&
           (scene->body_count > 0 || !(goal_traits(kind) & NEEDS_NEAREST));
}

static int heaviest_body(const Scene *scene)
{
    int heaviest = SCENE_NOBODY;
    for (int index = 0; index < scene->body_count; index++)
        if (heaviest == SCENE_NOBODY || scene->bodies[index].mass > scene->bodies[heaviest].mass)
            heaviest = index;
    return heaviest;
}

/* What a file gave is kept, shown or not, until an edit takes its meaning away. */
static void reset_lost_fields(Scene *scene, const Scene *before, int index)
{
    SceneGoal plain = {0}, *goal = &scene->goals[index];
    section_goal.begin(&plain);
    for (const Key *key = section_goal.keys; key->name; key++)
        if (!goal_shows(scene, index, key->name) &&
            (goal->kind != before->goals[index].kind || goal_shows(before, index, key->name)))
            memcpy((char *)goal + key->offset, (char *)&plain + key->offset, key->size);
}

/* Of two that exclude each other, the one that was just set stays. */
static void settle_parts(const Scene *scene, SceneGoal *goal, const char *field)
{
    if (!strcmp(field, "marker") && goal->marker != SCENE_NOBODY) {
        goal->around = SCENE_NOBODY;
        goal->x = goal->y = (Scaled){0};
    }
    if (goal_traits(goal->kind) & NEEDS_NEAREST && goal->around == SCENE_NOBODY)
        goal->around = heaviest_body(scene);
    if (goal->around != SCENE_NOBODY)
        goal->marker = SCENE_NOBODY;
    int *others[] = {&goal->target, &goal->around, &goal->via, &goal->rival};
    for (int index = 0; index < COUNT_OF(others); index++) {
        bool yields =
            !strcmp(field, "body") && !(others[index] == &goal->around && goal_traits(goal->kind) & NEEDS_NEAREST);
        if (*others[index] == goal->body)
            *(yields ? others[index] : &goal->body) = SCENE_NOBODY;
    }
}

static void supply(Scaled *field, bool needed, Scaled value)
{
    if (needed && !field->mantissa)
        *field = value;
}

static void supply_needs(const Scene *scene, SceneGoal *goal, const char *field)
{
    unsigned traits = goal_traits(goal->kind);
    supply(&goal->radius, traits & NEEDS_PLACE && goal->target == SCENE_NOBODY, round_share(scene->view, 0.15));
    supply(&goal->radius, traits & NEEDS_RADIUS, round_share(scene->view, goal->kind == GOAL_RETURN ? 0.15 : 0.9));
    supply(&goal->via_radius, goal->via != SCENE_NOBODY, round_share(scene->view, 0.15));
    supply(&goal->time, traits & NEEDS_TIME, round_share(scene->pace, 10));
    supply(&goal->mass, traits & NEEDS_MASS, fine_to_scaled(3 * EARTH_MASS));
    supply(&goal->inner_radius, traits & NEEDS_NEAREST, round_share(fine_from_scaled(goal->radius), 0.3));
    if (goal->radius.mantissa)
        keep_radii_apart(&goal->inner_radius, &goal->radius, field);
    goal->together = clamp_int(goal->together, 1, max_int(scene->most_thrown, 1));
}

void goal_mend(Scene *scene, const Scene *before, int index, const char *field)
{
    reset_lost_fields(scene, before, index);
    settle_parts(scene, &scene->goals[index], field);
    reset_lost_fields(scene, before, index);
    supply_needs(scene, &scene->goals[index], field);
}

SceneGoal goal_for(const Scene *scene)
{
    SceneGoal goal = {.kind = GOAL_LAPS};
    section_goal.begin(&goal);
    goal.around = heaviest_body(scene);
    return goal;
}
