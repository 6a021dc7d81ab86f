#include "sim/structure/structure_tick.h"

#include <string.h>

#include "base/integer.h"
#include "sim/heaviest.h"
#include "sim/structure/edit.h"
#include "sim/structure/geometry.h"
#include "sim/structure/solver.h"
#include "sim/structure/storage.h"

enum { WORK_PER_PART = 250, STEPS_PER_RADIAN_BITS = 6, MOST_EXTRA_LEVELS = 4 };

struct StructureSpace {
    WorldRules planned_rules;
    Structure planned;
    Plan plan;
    uint64_t scratch[];
};

typedef struct {
    Vector low, high;
} Box;

size_t structure_space_size(void)
{
    size_t fixed = solver_fixed.scratch_size, floating = solver_float.scratch_size;
    return sizeof(StructureSpace) + (fixed > floating ? fixed : floating);
}

/* Whether the plan was made for this very world, but for its motion. */
static bool plan_holds(const StructureSpace *space, const World *world)
{
    const Structure *now = &world->structure, *then = &space->planned;
    bool same = !memcmp(&space->planned_rules, &world->rules, sizeof world->rules) &&
                !memcmp(then, now, STRUCTURE_HEAD_SIZE) &&
                !memcmp(then->bars, now->bars, (size_t)now->counts[PART_BAR] * sizeof(Bar)) &&
                !memcmp(then->motors, now->motors, (size_t)now->counts[PART_MOTOR] * sizeof(Motor));
    for (int index = 0; same && index < now->counts[PART_JOINT]; index++)
        same = !memcmp(&then->joints[index], &now->joints[index], offsetof(Joint, motion));
    for (int index = 0; same && index < now->counts[PART_WHEEL]; index++)
        same = !memcmp(&then->wheels[index], &now->wheels[index], offsetof(Wheel, motion));
    return same;
}

static void keep_planned(StructureSpace *space, const World *world)
{
    if (plan_holds(space, world))
        return;
    space->planned_rules = world->rules;
    structure_copy(&space->planned, &world->structure);
    plan_make(&space->plan, world, 0);
}

static void box_include(Box *box, Vector place)
{
    box->low = (Vector){place.x < box->low.x ? place.x : box->low.x, place.y < box->low.y ? place.y : box->low.y};
    box->high = (Vector){place.x > box->high.x ? place.x : box->high.x, place.y > box->high.y ? place.y : box->high.y};
}

/* Along the axis on which it is largest. */
static int64_t distance_to(const Box *box, Vector place)
{
    Vector inside = {clamp_int64(place.x, box->low.x, box->high.x), clamp_int64(place.y, box->low.y, box->high.y)};
    Vector offset = vector_subtract(place, inside);
    uint64_t x = magnitude64(offset.x), y = magnitude64(offset.y);
    return (int64_t)(x > y ? x : y);
}

/* Of all that moves. */
typedef struct {
    Box places, velocities;
    int64_t least_radius, most_radius;
} Outline;

static Outline outline_of(const Structure *structure)
{
    const Box empty = {{WORLD_LIMIT, WORLD_LIMIT}, {-WORLD_LIMIT, -WORLD_LIMIT}};
    Outline outline = {.places = empty, .least_radius = WORLD_LIMIT};
    for (const Joint *joint = structure->joints; joint < structure->joints + structure->counts[PART_JOINT]; joint++)
        if (!(joint->part.flags & PART_FIXED)) {
            box_include(&outline.places, joint->motion.position);
            box_include(&outline.velocities, joint->motion.velocity);
        }
    for (const Wheel *wheel = structure->wheels; wheel < structure->wheels + structure->counts[PART_WHEEL]; wheel++) {
        box_include(&outline.places, wheel->motion.position);
        box_include(&outline.velocities, wheel->motion.velocity);
        outline.least_radius = wheel->radius < outline.least_radius ? wheel->radius : outline.least_radius;
        outline.most_radius = wheel->radius > outline.most_radius ? wheel->radius : outline.most_radius;
    }
    return outline;
}

static Vector gain_of(const World *world, const Body *body, const Body *const *pulling, int count)
{
    if (body->flags & BODY_PINNED)
        return (Vector){0, 0};
    Vector gain = world->rules.field;
    for (int index = 0; index < count; index++) {
        if (pulling[index] == body)
            continue;
        Vector offset = vector_subtract(pulling[index]->position, body->position);
        Scaled distance = scaled_from_int(clamp_int64(vector_length(offset), pulling[index]->radius, INT64_MAX));
        Scaled cube = scaled_multiply(distance, scaled_multiply(distance, distance));
        Scaled mass = scaled_shift(pulling[index]->mass, world->rules.velocity_shift);
        gain = vector_add(gain, vector_scale(offset, scaled_divide(mass, cube)));
    }
    return gain;
}

static int64_t travel_of(const World *world, Vector velocity)
{
    return vector_length(world_travel(world, velocity));
}

/* The heaviest bodies, and then any other that a wheel could reach in this tick. */
static void survey(const World *world, const Outline *outline, Surroundings *surroundings)
{
    const Body *list[MOST_NEAR_BODIES];
    int pulling = heaviest_bodies(world, list, MOST_PULLING_BODIES), count = pulling;
    int64_t reach = travel_of(world, vector_subtract(outline->velocities.high, outline->velocities.low));
    reach = add_saturating(add_saturating(reach, reach), outline->most_radius);
    for (const Body *body = world->bodies; outline->most_radius && body < world->bodies + world->body_count; body++) {
        bool listed = body->radius <= 0 || count == MOST_NEAR_BODIES;
        for (int index = 0; index < pulling; index++)
            listed |= list[index] == body;
        if (!listed && subtract_saturating(distance_to(&outline->places, body->position), body->radius) <=
                           add_saturating(reach, travel_of(world, body->velocity)))
            list[count++] = body;
    }
    surroundings->count = count;
    surroundings->pulling_count = pulling;
    for (int index = 0; index < count; index++) {
        int64_t nearest = distance_to(&outline->places, list[index]->position);
        int64_t least = list[index]->radius > 0 ? list[index]->radius : world->rules.view_radius >> 6;
        surroundings->bodies[index] = (NearBody){
            .index = (int)(list[index] - world->bodies),
            .gain = gain_of(world, list[index], list, pulling),
            .nearest = clamp_int64(nearest > least ? nearest : least, LEAST_CORE, WORLD_LIMIT),
        };
    }
}

/* Enough substeps to follow an orbit, and for a wheel to go about a quarter of its radius in each. */
static int level_for_motion(const World *world, const Outline *outline, const Surroundings *surroundings)
{
    int level = 0;
    for (const NearBody *near = surroundings->bodies; near < surroundings->bodies + surroundings->pulling_count;
         near++) {
        Scaled distance = scaled_from_int(near->nearest),
               cube = scaled_multiply(distance, scaled_multiply(distance, distance));
        Scaled turn_squared = scaled_divide(world->bodies[near->index].mass, cube);
        level = max_int(level, (turn_squared.exponent + 32 + 2 * STEPS_PER_RADIAN_BITS) / 2);
    }
    int64_t travel = travel_of(world, vector_subtract(outline->velocities.high, outline->velocities.low));
    return max_int(level, bit_length64((uint64_t)travel) + 2 - bit_length64((uint64_t)outline->least_radius));
}

int64_t structure_tick(World *world, StructureSpace *space)
{
    Structure *structure = &world->structure;
    Plan *plan = &space->plan;
    keep_planned(space, world);
    if (plan->part_count == 0)
        return 0;
    Outline outline = outline_of(structure);
    Surroundings surroundings;
    survey(world, &outline, &surroundings);

    /* In one substep a velocity goes no more than its own number of world units, so that a drift is a right shift. */
    int level = min_int(level_for_motion(world, &outline, &surroundings), plan->own_level + MOST_EXTRA_LEVELS);
    level = clamp_int(max_int(level, -world->rules.velocity_shift), plan->own_level, plan->most_level);
    if (level != plan->level)
        plan_make(plan, world, level);

    const Solver *solver = world->rules.engine == ENGINE_FLOAT ? &solver_float : &solver_fixed;
    if (solver->move(world, plan, &surroundings, space->scratch) > 0)
        structure_break_marked(world);
    structure_seat_wheels(structure);
    return (int64_t)plan->part_count * WORK_PER_PART << level;
}

void structure_review(const World *world, StructureSpace *space, StructureReview *review)
{
    keep_planned(space, world);
    plan_make(&space->plan, world, 0);
    review->substeps = 1 << space->plan.level;
    review->softened_count = 0;
    for (int index = 0; index < world->structure.counts[PART_BAR]; index++) {
        review->softened[index] = space->plan.bars[index].softened;
        review->softened_count += review->softened[index];
    }
}
