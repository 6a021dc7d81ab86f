#include "exhibit/timeline.h"

#include "exhibit/card.h"
#include "exhibit/departures.h"
#include "exhibit/fingers.h"
#include "exhibit/goal.h"
#include "exhibit/structure/play.h"

/* A mere tap on the button must go back far enough to be seen. */
enum { SHORTEST_REWIND = TICKS_PER_SECOND / 2, REWIND_STEPS = 2 };

/* Dust lives on a grid of 32 views, so a scene that throws have pushed this far starts afresh. */
enum { FARTHEST_DRIFT = 24 };

/* A bounce slower than one view in this time gets no ripple. */
enum { CRAWL_TICKS = 20 * TICKS_PER_SECOND };

static EngineKind chosen_engine(const Exhibit *exhibit)
{
    return exhibit->settings.engine == SETTINGS_ENGINE_FLOAT ? ENGINE_FLOAT : ENGINE_FIXED;
}

bool timeline_open(Exhibit *exhibit)
{
    exhibit->workspace = workspace_create();
    exhibit->forecast = forecast_create();
    exhibit->pattern = world_create();
    exhibit->history = history_create(sizeof exhibit->memory);
    exhibit->twin_history = history_create(0);
    if (!stage_open(&exhibit->stage))
        return false;
    openings_prepare(&exhibit->openings, exhibit->library, chosen_engine(exhibit), exhibit->stage.world);
    exhibit->stage.openings = &exhibit->openings;
    return exhibit->pattern && exhibit->workspace && exhibit->forecast && exhibit->history && exhibit->twin_history;
}

void timeline_close(Exhibit *exhibit)
{
    stage_close(&exhibit->stage);
    openings_free(&exhibit->openings);
    history_destroy(exhibit->twin_history);
    history_destroy(exhibit->history);
    forecast_destroy(exhibit->forecast);
    world_destroy(exhibit->pattern);
    workspace_destroy(exhibit->workspace);
}

void timeline_start(Exhibit *exhibit, const Scene *scene)
{
    stage_load(&exhibit->stage, scene, chosen_engine(exhibit));
    history_clear(exhibit->history);
    history_clear(exhibit->twin_history);
    exhibit->memory = (Memory){0};
    play_start(exhibit);
    exhibit->rewind_ticks = 0;
}

/* The twin is compared at equal times, so it finishes each tick that the main world has finished. */
static void catch_twin_up(Exhibit *exhibit)
{
    Stage *stage = &exhibit->stage;
    TickReport report;
    for (int calls = 0; stage->scene->twin && stage->twin->ticks < stage->world->ticks && calls < 4; calls++)
        history_tick(exhibit->twin_history, stage->twin, NULL, exhibit->workspace, &report);
}

/* Gives the work done. */
static int64_t step_forward(Exhibit *exhibit)
{
    Stage *stage = &exhibit->stage;
    TickReport report;
    PartId last_part = play_before_tick(exhibit);
    history_tick(exhibit->history, stage->world, &exhibit->memory, exhibit->workspace, &report);
    if (!report.behind)
        play_after_tick(exhibit, last_part);
    catch_twin_up(exhibit);
    int64_t crawl = world_velocity_for(stage->world, (Vector){stage->world->rules.view_radius / CRAWL_TICKS, 0}).x;
    effects_add_impacts(&exhibit->effects, &report, crawl, !exhibit->settings.reduced_motion);
    card_keep_pose(exhibit);
    goal_judge(exhibit, &report);
    if (!report.behind)
        departures_settle(exhibit);
    trails_follow(&stage->trails, stage->world);
    return report.work;
}

/* Speed changes how many ticks run, never their size. One budget covers them all, so overload slows time. */
static void run_forward(Exhibit *exhibit)
{
    const World *world = exhibit->stage.world;
    int steps = (exhibit->speed + (int)(exhibit->tick & 1)) / 2;
    for (int64_t work = 0; steps > 0 && work < world->rules.work_budget; steps--)
        work += step_forward(exhibit);
    if (vector_length(stage_drift(&exhibit->stage).position) / FARTHEST_DRIFT > world->rules.view_radius)
        exhibit_start_scene(exhibit, exhibit->scene);
}

static void step_back(Exhibit *exhibit)
{
    Stage *stage = &exhibit->stage;

    history_step_back(exhibit->history, stage->world, &exhibit->memory, exhibit->workspace);
    while (stage->scene->twin && (stage->twin->ticks > stage->world->ticks || stage->twin->phase) &&
           history_step_back(exhibit->twin_history, stage->twin, NULL, exhibit->workspace)) {
    }
    trails_follow(&stage->trails, stage->world);
}

static bool rewind_is_held(const Exhibit *exhibit)
{
    return exhibit->pilot.keys[INPUT_KEY_REWIND] || fingers_on_control(exhibit, CONTROL_REWIND, 0);
}

/* A crowd goes back at single speed, because a step back costs as much as a tick. */
static void run_backward(Exhibit *exhibit)
{
    const World *world = exhibit->stage.world;
    int steps =
        world->rules.method == METHOD_CROWD || world->grain_count > 0 || world->structure.last_id ? 1 : REWIND_STEPS;
    for (int step = 0; step < steps; step++)
        step_back(exhibit);
    if (exhibit->rewind_ticks > 1 || !rewind_is_held(exhibit))
        exhibit->rewind_ticks--;
}

bool timeline_tick(Exhibit *exhibit)
{
    if (exhibit->rewind_ticks > 0)
        run_backward(exhibit);
    else if (exhibit->paused || exhibit->picker.open)
        return false;
    else
        run_forward(exhibit);
    return true;
}

void timeline_begin_rewind(Exhibit *exhibit)
{
    fingers_return_planets(exhibit);
    exhibit->card.body = 0;
    exhibit->effects.count = 0;
    exhibit->rewind_ticks = SHORTEST_REWIND;
}
