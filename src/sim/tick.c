#include "sim/tick.h"

#include <stdlib.h>

#include "sim/dust.h"
#include "sim/engine.h"

static const Engine *engine_of(const World *world)
{
    return world->rules.engine == ENGINE_FLOAT ? &engine_float : &engine_fixed;
}

Workspace *workspace_create(void)
{
    size_t fixed = engine_fixed.scratch_size, floating = engine_float.scratch_size;
    return calloc(1, fixed > floating ? fixed : floating);
}

void workspace_destroy(Workspace *workspace)
{
    free(workspace);
}

void world_tick(World *world, Workspace *workspace, TickReport *report)
{
    report->steps = 0;
    report->work = 0;
    report->impact_count = 0;
    int64_t dust_cost = dust_work(world);
    report->behind = !engine_of(world)->move_bodies(world, workspace, world->rules.work_budget - dust_cost, report);
    if (report->behind)
        return;

    /* What the bodies move, without being moved by it, follows here. */
    dust_tick(world);
    report->work += dust_cost;
    world->ticks++;
}

void world_measure_pulls(World *world, Workspace *workspace, int passes, Pull *pulls)
{
    engine_of(world)->measure_pulls(world, workspace, passes, pulls);
}
