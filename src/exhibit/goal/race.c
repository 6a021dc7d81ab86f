/* Goals that each body attempts by itself: laps, surviving, and getting somewhere. */
#include "exhibit/goal/judges.h"

typedef struct {
    GoalState *state;
    const Stage *stage;
    Course course;
    int32_t rival_turn; /* in this tick; 0 while the rival is away */
    Verdict verdict;
} Race;

static bool may_run(const SceneGoal *goal, const Body *body)
{
    if (goal->who == GOAL_WHO_SCENE && (body_is_thrown(body) || body->tag.role & ROLE_HANDLED))
        return false;
    if (goal->body != SCENE_NOBODY)
        return body->tag.origin == goal->body + 1;
    int index = body->tag.origin - 1;
    if (body->tag.origin &&
        (index == goal->around || index == goal->target || index == goal->via || index == goal->rival))
        return false;
    return goal->who == GOAL_WHO_SCENE || (body->tag.role & (ROLE_HANDLED | ROLE_GHOST)) == ROLE_HANDLED;
}

static Runner *find_runner(GoalState *state, BodyId id)
{
    for (Runner *runner = state->runners; runner < state->runners + MOST_RUNNERS; runner++)
        if (runner->id == id)
            return runner;
    return NULL;
}

/* The least distance during the last tick, so that a fast body cannot jump over a zone. */
static int64_t passing_distance(const World *world, const Body *body, const Zone *zone)
{
    Vector offset = vector_subtract(body->position, zone->position);
    Vector travel = world_travel(world, vector_subtract(body->velocity, zone->velocity));
    Scaled back = scaled_divide(vector_dot(offset, travel), vector_dot(travel, travel));
    if (back.mantissa > 0)
        offset =
            vector_subtract(offset, scaled_compare(back, scaled_from_int(1)) < 0 ? vector_scale(travel, back) : travel);
    return vector_length(offset);
}

static int approach(const Race *race, Runner *runner, const Body *body, Zone zone)
{
    if (!zone.present)
        return 0;
    int64_t distance = passing_distance(race->stage->world, body, &zone);
    if (distance <= zone.radius)
        return Q16_ONE;
    runner->amount = distance > runner->amount ? distance : runner->amount;
    return share_of_way(distance, runner->amount, zone.radius);
}

static int get_away(const Race *race, Runner *runner, const Body *body)
{
    const Course *course = &race->course;
    int64_t distance = vector_length(vector_subtract(body->position, course->centre.position));
    if (distance >= course->centre.radius)
        return Q16_ONE;
    runner->amount = runner->amount == 0 || distance < runner->amount ? distance : runner->amount;
    return share_of_way(distance, runner->amount > course->inner_radius ? runner->amount : course->inner_radius,
                        course->centre.radius);
}

static int last_leg(const Race *race, Runner *runner, const Body *body)
{
    const SceneGoal *goal = race->course.goal;
    Zone end = race->course.target;
    if (goal->kind == GOAL_LEAVE)
        return get_away(race, runner, body);
    if (goal->kind == GOAL_RETURN) {
        end = race->course.centre;
        end.position = vector_add(end.position, runner->start);
    } else if (goal->target != SCENE_NOBODY && (goal->kind == GOAL_HIT || !goal->radius.mantissa)) {
        const Body *target = stage_scene_body(race->stage, goal->target);
        end.radius = target ? target->radius + body->radius : 0;
    }
    return approach(race, runner, body, end);
}

static int travel(const Race *race, Runner *runner, const Body *body)
{
    const Course *course = &race->course;
    bool to_via = course->has_via && runner->leg != LEG_TO_END;
    int part = to_via ? approach(race, runner, body, course->via) : last_leg(race, runner, body);
    if (runner->leg == LEG_WAITING) {
        if (part < Q16_ONE)
            runner->leg = to_via ? LEG_TO_VIA : LEG_TO_END;
        return 0;
    }
    if (to_via && part == Q16_ONE) {
        runner->leg = LEG_TO_END;
        runner->amount = 0;
    }
    return !course->has_via ? part : (part + (to_via ? 0 : Q16_ONE)) / 2;
}

static bool is_out_of_bounds(const Course *course, Vector offset)
{
    if (course->inner_radius == 0 && course->centre.radius == 0)
        return false;
    int64_t distance = vector_length(offset);
    return distance < course->inner_radius || (course->centre.radius > 0 && distance > course->centre.radius);
}

/* Against a rival only its own way round counts, and a lead counts from where the runner was furthest behind. */
static int go_round(const Race *race, Runner *runner, Vector offset)
{
    Angle bearing = vector_heading(offset);
    int64_t turn = (int32_t)(bearing - runner->bearing);
    runner->bearing = bearing;
    if (race->course.goal->rival == SCENE_NOBODY) {
        runner->amount += turn;
    } else if (race->rival_turn) {
        int64_t gain = race->rival_turn > 0 ? turn - race->rival_turn : race->rival_turn - turn;
        runner->amount = runner->amount + gain > 0 ? runner->amount + gain : 0;
    }
    return share_of_way((int64_t)magnitude64(runner->amount), 0, (int64_t)race->course.goal->count << 32);
}

static int advance(const Race *race, Runner *runner, const Body *body)
{
    const Course *course = &race->course;
    GoalKind kind = course->goal->kind;
    if (kind != GOAL_LAPS && kind != GOAL_SURVIVE)
        return travel(race, runner, body);
    Vector offset = vector_subtract(body->position, course->centre.position);
    if (is_out_of_bounds(course, offset))
        runner->amount = 0;
    return kind == GOAL_LAPS ? go_round(race, runner, offset) : share_of_way(++runner->amount, 0, course->ticks);
}

static int arrivals_needed(const SceneGoal *goal)
{
    return goal->kind == GOAL_LAPS ? 1 : goal->count;
}

/* A visitor's planet finishes once. One of the scene's own starts over, since there may be no other. */
static void finish(Race *race, Runner *runner, Vector place)
{
    *runner = goal_is_for_thrown(race->course.goal) ? (Runner){.id = runner->id, .leg = LEG_FINISHED} : (Runner){0};
    if (++race->state->arrivals < arrivals_needed(race->course.goal))
        return;
    race->state->arrivals = 0;
    race->verdict = (Verdict){.met = true, .place = place};
}

/* A body that merges is gone by the end of the tick, so the impact is all that tells of its arrival. */
static void take_impacts(Race *race, const TickReport *report)
{
    const SceneGoal *goal = race->course.goal;
    if ((goal->kind != GOAL_HIT && goal->kind != GOAL_REACH) || goal->target == SCENE_NOBODY)
        return;
    const Body *target = stage_scene_body(race->stage, goal->target);
    for (const Impact *impact = report->impacts; impact < report->impacts + report->impact_count; impact++) {
        BodyId id = impact->other_tag.origin == goal->target + 1 ? impact->body
                    : target && impact->body == target->id       ? impact->other
                                                                 : 0;
        Runner *runner = id ? find_runner(race->state, id) : NULL;
        if (runner && runner->leg == LEG_TO_END)
            finish(race, runner, impact->place);
    }
}

static void follow_rival(Race *race)
{
    int index = race->course.goal->rival;
    const Body *rival = index == SCENE_NOBODY ? NULL : stage_scene_body(race->stage, index);
    if (!rival)
        return;
    Angle bearing = vector_heading(vector_subtract(rival->position, race->course.centre.position));
    race->rival_turn = rival->id == race->state->rival ? (int32_t)(bearing - race->state->rival_bearing) : 0;
    race->state->rival = rival->id;
    race->state->rival_bearing = bearing;
}

/* NULL when the field is full; the body then waits for a place. */
static Runner *runner_for(Race *race, const Body *body)
{
    Runner *runner = find_runner(race->state, body->id);
    if (runner)
        return runner;
    runner = find_runner(race->state, 0);
    Vector offset = vector_subtract(body->position, race->course.centre.position);
    if (runner)
        *runner = (Runner){.id = body->id, .bearing = vector_heading(offset), .start = offset};
    return runner;
}

static void run_all(Race *race, BodyId steered)
{
    GoalState *state = race->state;
    const World *world = race->stage->world;
    bool seen[MOST_RUNNERS] = {false};
    int best = 0, running = 0;
    state->leader = 0;
    for (const Body *body = world->bodies; body < world->bodies + world->body_count && running < MOST_RUNNERS; body++) {
        Runner *runner = body->id != steered && may_run(race->course.goal, body) ? runner_for(race, body) : NULL;
        if (!runner)
            continue;
        running++;
        seen[runner - state->runners] = true;
        if (runner->leg != LEG_FINISHED)
            runner->progress = advance(race, runner, body);
        if (runner->progress == Q16_ONE)
            finish(race, runner, body->position);
        if (runner->progress > best) {
            best = runner->progress;
            state->leader = body->id;
        }
    }
    for (int index = 0; index < MOST_RUNNERS; index++)
        if (!seen[index])
            state->runners[index] = (Runner){0};
    state->progress = (state->arrivals * Q16_ONE + best) / arrivals_needed(race->course.goal);
}

Verdict judge_race(GoalState *state, const Stage *stage, const TickReport *report, BodyId steered)
{
    Race race = {.state = state, .stage = stage, .course = course_of(stage)};
    take_impacts(&race, report);
    if (!report->behind && race.course.centre.present) {
        follow_rival(&race);
        run_all(&race, steered);
    }
    return race.verdict;
}
