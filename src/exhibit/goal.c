#include "exhibit/goal.h"

#include <string.h>

#include "exhibit/consent.h"
#include "exhibit/goal/judges.h"

/* Less than this is no headway, and does not put off the hint. */
enum { LEAST_HEADWAY = Q16_ONE / 12 };

static void take_guess(GoalState *state, const Stage *stage, Vector place)
{
    if (state->guess_ticks > 0 || state->guesses >= stage->scene->goal.count || state->met)
        return;
    state->guesses++;
    state->guess_ticks = (int32_t)course_of(stage).ticks;
    state->guess_place = place;
}

void goal_notice_hand(Exhibit *exhibit, const Body *body)
{
    const SceneGoal *goal = &exhibit->stage.scene->goal;
    GoalState *state = &exhibit->memory.goal;
    if (goal_is_for_thrown(goal))
        return;
    if (exhibit->tour.running) {
        state->influence = INFLUENCE_GHOST;
    } else if (state->influence == INFLUENCE_NONE) {
        /* What the scene's bodies did by themselves is nobody's achievement. */
        state->influence = INFLUENCE_VISITOR;
        state->arrivals = 0;
        memset(state->runners, 0, sizeof state->runners);
    }
    if (goal->kind == GOAL_GUESS && state->influence == INFLUENCE_VISITOR)
        take_guess(state, &exhibit->stage, body->position);
}

/* Planets that finish during a celebration share it, which also keeps celebrations from flickering. */
static void celebrate(Exhibit *exhibit, Vector place)
{
    if (exhibit->goal.cheer_ticks > 0)
        return;
    exhibit->goals_won++;
    exhibit->goal = (GoalShow){.cheer_ticks = CHEER_TICKS, .cheer_place = place, .wins = exhibit->goal.wins + 1};
}

void goal_judge(Exhibit *exhibit, const TickReport *report)
{
    const SceneGoal *goal = &exhibit->stage.scene->goal;
    GoalState *state = &exhibit->memory.goal;
    if (goal->kind == GOAL_NONE || (state->met && goal->restart_ms))
        return;
    Verdict verdict = {0};
    if (goal_is_a_race(goal->kind))
        verdict = judge_race(state, &exhibit->stage, report, exhibit->card.held ? exhibit->card.body : 0);
    else if (!report->behind)
        verdict = judge_scene(state, &exhibit->stage);
    if (!verdict.met)
        return;
    bool earned = goal_is_for_thrown(goal) || state->influence == INFLUENCE_VISITOR;
    if (earned && !verdict.missed)
        celebrate(exhibit, verdict.place);
    if (state->influence == INFLUENCE_VISITOR)
        state->influence = INFLUENCE_NONE;
    if (goal->restart_ms) {
        state->met = true;
        state->progress = earned && !verdict.missed ? Q16_ONE : 0;
        state->leader = 0;
    }
}

/* Visitors who call the restart off are not asked again. */
static void restart_when_due(Exhibit *exhibit)
{
    int due = (exhibit->stage.scene->goal.restart_ms * TICKS_PER_SECOND + 999) / 1000;
    int *waited = &exhibit->goal.met_ticks;
    bool halted = exhibit->paused || exhibit->picker.open || exhibit->rewind_ticks > 0 || exhibit->card.body ||
                  exhibit->consent.wish != WISH_NONE;
    if (!exhibit->memory.goal.met)
        *waited = 0;
    else if (!halted && *waited < due && ++*waited == due)
        consent_ask(exhibit, WISH_RESTART, GHOST_FINGER);
}

/* Twins drift apart whatever visitors do. */
static bool makes_headway(const Exhibit *exhibit)
{
    return exhibit->stage.scene->goal.kind != GOAL_GUESS &&
           exhibit->memory.goal.progress >= exhibit->goal.record + LEAST_HEADWAY;
}

bool goal_tick(Exhibit *exhibit)
{
    GoalShow *show = &exhibit->goal;
    bool cheering = show->cheer_ticks > 0, hinting = goal_shows_hint(exhibit);
    show->cheer_ticks = cheering && exhibit->rewind_ticks == 0 ? show->cheer_ticks - 1 : 0;
    if (cheering || exhibit->tour.running || exhibit->memory.goal.met) {
        show->record = show->stalled_ticks = 0;
    } else if (makes_headway(exhibit)) {
        show->record = exhibit->memory.goal.progress;
        show->stalled_ticks = 0;
    } else if (!hinting) {
        show->stalled_ticks++;
    }
    restart_when_due(exhibit);
    return cheering || hinting != goal_shows_hint(exhibit);
}

bool goal_is_spoiled(const Exhibit *exhibit)
{
    const GoalState *state = &exhibit->memory.goal;
    return exhibit->stage.scene->goal.kind != GOAL_NONE && (state->influence == INFLUENCE_GHOST || state->met);
}
