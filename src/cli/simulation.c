#include "cli/simulation.h"

#include <math.h>
#include <string.h>
#include <time.h>

#include "cli/content_arguments.h"
#include "content/scene_world.h"

static const double most_stops = 1e9;

/* In the unit of the work budget. A desktop does about 1e10 a second, so the second is some three hours. */
static const double work_before_judging = 1e9, most_work = 1e14;

bool argument_duration(const Arguments *arguments, int stops, Schedule *schedule)
{
    double duration = -1;
    if (!argument_time(arguments, "--for", &duration))
        return false;
    if (duration < 0)
        usage_error(arguments, "missing --for TIME, as in --for 10yr");
    *schedule = (Schedule){duration / stops, duration > 0 ? stops : 0};
    return duration >= 0;
}

bool argument_schedule(const Arguments *arguments, Schedule *schedule)
{
    double interval = -1;
    if (!argument_duration(arguments, 1, schedule) || !argument_time(arguments, "--every", &interval))
        return false;
    if (interval == 0)
        usage_error(arguments, "--every must be above 0");
    if (interval <= 0)
        return interval < 0;
    /* 0.3 s holds three times 0.1 s, although their doubles say otherwise. */
    double stops = floor(schedule->interval / interval * (1 + 0x1p-48));
    if (stops > most_stops) {
        usage_error(arguments, "--for holds --every more than %.0f times", most_stops);
        return false;
    }
    *schedule = (Schedule){interval, (int64_t)stops};
    return true;
}

bool argument_engine(const Arguments *arguments, EngineKind *engine)
{
    const char *name = argument(arguments, "--engine");
    if (name && strcmp(name, "fixed") != 0 && strcmp(name, "float") != 0) {
        usage_error(arguments, "--engine is fixed or float, not \"%s\"", name);
        return false;
    }
    if (name)
        *engine = strcmp(name, "float") == 0 ? ENGINE_FLOAT : ENGINE_FIXED;
    return true;
}

bool simulation_open(Simulation *simulation, const Scene *scene, EngineKind engine, Schedule schedule, Error *error)
{
    *simulation = (Simulation){.world = world_create(), .workspace = workspace_create()};
    if (!simulation->world || !simulation->workspace)
        return error_set(error, NULL, 0, "there is not enough memory for the world");
    double stops = (double)schedule.stops;
    simulation->ticks_per_stop =
        scene_world_build_unwatched(simulation->world, scene, engine, schedule.interval, stops);
    simulation->ticks_in_all = (int64_t)fmin((double)simulation->ticks_per_stop * stops, 0x1p62);
    return true;
}

void simulation_close(Simulation *simulation)
{
    world_destroy(simulation->world);
    workspace_destroy(simulation->workspace);
}

bool simulation_advance(Simulation *simulation, Error *error)
{
    World *world = simulation->world;
    for (int64_t last = world->ticks + simulation->ticks_per_stop; world->ticks < last;) {
        TickReport report;
        world_tick(world, simulation->workspace, &report);
        simulation->steps += report.steps;
        simulation->work += report.work;
        double work = (double)simulation->work;
        if (work < work_before_judging)
            continue;
        double done =
            ((double)world->ticks + ldexp((double)world->phase, -DEEPEST_LEVEL)) / (double)simulation->ticks_in_all;
        if (work > most_work * done)
            return error_set(error, NULL, 0,
                             "this run would take about %.0e steps; ask for a shorter time, or give the bodies that "
                             "orbit most tightly more room, a radius or some softening",
                             (double)simulation->steps / done);
    }
    return true;
}

double processor_seconds(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}
