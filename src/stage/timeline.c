#include "stage/timeline.h"

#include "base/invariant.h"
#include "stage/departures.h"
#include "stage/galaxies.h"
#include "stage/impacts.h"
#include "stage/stars.h"
#include "stage/turning.h"

enum { REWIND_STEPS = 2 };

static void tick_world(Stage *stage, World *world, History *history, TickReport *report)
{
    if (history)
        history_tick(history, world, &stage->memory, stage->workspace, report);
    else
        world_work(world, stage->workspace, report);
}

/* The twin's tick is the costly one, so it goes first. Until that is done both worlds stand at the same moment, where
 * an edit means the same to both. Gives whether the main world may follow. */
static bool move_twin(Stage *stage, int64_t *work)
{
    if (stage->scene->twin && stage->twin->ticks <= stage->world->ticks) {
        TickReport report;
        tick_world(stage, stage->twin, stage->twin_history, &report);
        *work += report.work * TWIN_COST;
    }
    return !stage->scene->twin || stage->twin->ticks > stage->world->ticks;
}

/* A bar that tore in this tick hangs on a joint that was made in it. */
static void tell_of_breaks(Stage *stage, PartId last_part)
{
    const Structure *structure = &stage->world->structure;
    for (int index = structure->counts[PART_JOINT] - 1; index >= 0 && structure->joints[index].part.id > last_part;
         index--)
        stage_mark(stage, EVENT_BREAK, BY_NATURE, structure->joints[index].motion.position);
}

static void keep_pose(Stage *stage)
{
    Body *body = stage->pose.id ? world_find_body(stage->world, stage->pose.id) : NULL;
    if (!body)
        return;
    body->position = stage->pose.position;
    body->velocity = stage->pose.velocity;
    stage_changed(stage, body);
}

/* Adds to the work. False when that has run out. */
static bool step(Stage *stage, const Director *director, int64_t *work)
{
    TickReport report;
    director->before(director->context);
    stars_fit(stage);
    if (!move_twin(stage, work))
        return false;
    PartId last_part = stage->world->structure.last_id;
    tick_world(stage, stage->world, stage->history, &report);
    *work += report.work;
    turning_follow(stage);
    tell_of_breaks(stage, last_part);
    impacts_tell(stage, &report);
    keep_pose(stage);
    director->after(director->context, !report.behind);
    if (!report.behind) {
        stars_age(stage);
        departures_settle(stage);
    }
    trails_follow(&stage->trails, stage->world, &stage->camera, stage_home(stage));
    galaxies_follow(stage, &report);
    *work += galaxies_work(stage);
    return !report.behind;
}

int64_t timeline_run(Stage *stage, int steps, int64_t budget, const Director *director)
{
    int64_t work = 0;
    workspace_set_crew(stage->workspace, stage->crew);
    while (steps-- > 0 && work < budget && step(stage, director, &work)) {
    }
    return work;
}

/* False while it needs more frames to get back to the main world's tick. */
static bool take_twin_back(Stage *stage)
{
    enum { MOST_STEPS = 2 };
    World *twin = stage->twin;
    for (int steps = 0; stage->scene->twin && (twin->ticks > stage->world->ticks || twin->phase); steps++) {
        StepBack back =
            steps < MOST_STEPS ? history_step_back(stage->twin_history, twin, NULL, stage->workspace) : BACK_WAITING;
        if (back != BACK_DONE)
            return back == BACK_NONE;
    }
    return true;
}

/* A crowd goes back at single speed, because a step back costs as much as a tick. */
void timeline_run_back(Stage *stage)
{
    World *world = stage->world;
    bool heavy = world->rules.method == METHOD_CROWD || world->grain_count > 0 || world->structure.last_id ||
                 stage->galaxies.field;
    INVARIANT(stage->history);
    bool goes_on = take_twin_back(stage);
    for (int steps = heavy ? 1 : REWIND_STEPS; goes_on && steps > 0; steps--) {
        goes_on = history_step_back(stage->history, world, &stage->memory, stage->workspace) == BACK_DONE &&
                  take_twin_back(stage);
        turning_follow(stage);
        trails_follow(&stage->trails, world, &stage->camera, stage_home(stage));
    }
    galaxies_follow(stage, NULL);
}
