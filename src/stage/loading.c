/* Opens and closes a stage, and puts a scene or a stored moment on it. */
#include <string.h>

#include "stage/galaxies.h"
#include "stage/turning.h"

bool stage_open(Stage *stage, bool rewinds)
{
    stage->power = 1;
    stage->world = world_create();
    stage->twin = world_create();
    stage->workspace = workspace_create();
    stage->history = rewinds ? history_create(sizeof stage->memory) : NULL;
    stage->twin_history = rewinds ? history_create(0) : NULL;
    return stage->world && stage->twin && stage->workspace && (!rewinds || (stage->history && stage->twin_history));
}

void stage_close(Stage *stage)
{
    galaxies_stop(stage);
    history_destroy(stage->twin_history);
    history_destroy(stage->history);
    workspace_destroy(stage->workspace);
    world_destroy(stage->world);
    world_destroy(stage->twin);
}

void stage_set_budget(Stage *stage, int32_t budget)
{
    stage->world->rules.work_budget = budget;
    stage->twin->rules.work_budget = twin_budget(budget);
}

/* A larger board's gain comes mostly from its cores, which only a crowd can use. */
static void suit_board(Stage *stage)
{
    int quarters = stage->world->rules.method == METHOD_CROWD ? 2 + 2 * stage->power : 3 + stage->power;
    stage_set_budget(stage, SMALL_BOARD_BUDGET / 4 * quarters);
}

static void move_to_today(Stage *stage)
{
    int64_t today = date_start(date_from_digits(stage->today));
    scene_world_move_to(stage->world, stage->scene, today, 0);
    if (stage->scene->twin)
        scene_world_move_to(stage->twin, stage->scene, today, 0);
}

void stage_load(Stage *stage, const Scene *scene, EngineKind engine)
{
    stage->scene = scene;
    stage->memory = (Memory){0};
    stage->kept_words = stage->pose.id = 0;
    stage->wants_renewal = false;
    memset(stage->in_hand, 0, sizeof stage->in_hand);
    if (stage->history) {
        history_clear(stage->history);
        history_clear(stage->twin_history);
    }
    openings_build(stage->openings, stage->world, scene, scene->twin ? ENGINE_FIXED : engine);
    if (scene->twin)
        scene_world_build(stage->twin, scene, ENGINE_FLOAT);
    if (scene->date.kind == DATE_TODAY && stage->today)
        move_to_today(stage);
    camera_reset(&stage->camera, stage->world, scene);
    turning_start(stage);
    workspace_keep_ticks_whole(stage->workspace, scene->twin);
    suit_board(stage);
    stage->first_home = (Vector){0, 0};
    stage->first_home = stage_drift(stage).position;
    stage->whole_mass = (Scaled){0, 0};
    for (int index = 0; index < stage->world->body_count; index++)
        stage->whole_mass = scaled_add(stage->whole_mass, scaled_magnitude(stage->world->bodies[index].mass));
    trails_reset(&stage->trails, (int)((int64_t)scene->trail_ms * TICKS_PER_SECOND / 1000));
    trails_follow(&stage->trails, stage->world, &stage->camera, stage_home(stage));
    galaxies_start(stage);
    events_add(&stage->events, (Event){.kind = EVENT_START});
}

void stage_adopt(Stage *stage, const RunningState *state)
{
    world_copy(stage->world, state->world);
    if (stage->scene->twin)
        world_copy(stage->twin, state->twin);
    suit_board(stage);
    turning_follow(stage);
    trails_reset(&stage->trails, stage->trails.lifetime);
    galaxies_start(stage);
    for (const Body *body = stage->world->bodies; body < stage->world->bodies + stage->world->body_count; body++)
        if (body_is_thrown(body) && body->tag.serial > stage->memory.throws)
            stage->memory.throws = body->tag.serial;
}
