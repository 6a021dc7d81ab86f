/* orrery compare: one scene in both engines, side by side. */
#include <inttypes.h>

#include "cli/comparison.h"
#include "cli/content_arguments.h"
#include "cli/simulation.h"

/* The plot has a point for each stop, and the table a row for every tenth. */
enum { STOPS = 200, STOPS_PER_ROW = 10 };

typedef struct {
    Simulation simulations[ENGINE_COUNT];
    double processor_seconds[ENGINE_COUNT];
    Comparison comparisons[STOPS + 1];
} Contest;

static bool run_both(Contest *contest, const Scene *scene, Schedule schedule, Error *error)
{
    const World *worlds[ENGINE_COUNT];
    Totals starts[ENGINE_COUNT];
    for (EngineKind engine = 0; engine < ENGINE_COUNT; engine++) {
        if (!simulation_open(&contest->simulations[engine], scene, engine, schedule, error))
            return false;
        worlds[engine] = contest->simulations[engine].world;
        starts[engine] = totals_of(worlds[engine], scene);
    }
    for (int stop = 0; stop <= schedule.stops; stop++) {
        for (int engine = 0; stop > 0 && engine < ENGINE_COUNT; engine++) {
            double start = processor_seconds();
            if (!simulation_advance(&contest->simulations[engine], error))
                return false;
            contest->processor_seconds[engine] += processor_seconds() - start;
        }
        contest->comparisons[stop] = comparison_of(worlds, starts, scene, stop * schedule.interval);
    }
    return true;
}

static void print_results(const Contest *contest, Schedule schedule)
{
    printf("%12s %21s %24s %13s\n", "", "energy drift", "angular momentum drift", "separation");
    printf("%12s %10s %10s %13s %10s %13s\n", "time (s)", "fixed", "float", "fixed", "float", "(m)");
    for (int stop = 0; stop <= schedule.stops; stop += STOPS_PER_ROW) {
        const Comparison *row = &contest->comparisons[stop];
        printf("%12.6g %10.1e %10.1e %13.1e %10.1e %13.2e\n", row->seconds, row->energy_drift[ENGINE_FIXED],
               row->energy_drift[ENGINE_FLOAT], row->spin_drift[ENGINE_FIXED], row->spin_drift[ENGINE_FLOAT],
               row->separation);
    }
    printf("\n%-6s %12s %20s %12s\n", "cost", "steps", "processor time (s)", "bodies left");
    for (int engine = 0; engine < ENGINE_COUNT; engine++) {
        const Simulation *simulation = &contest->simulations[engine];
        printf("%-6s %12" PRId64 " %20.3f %12d\n", engine == ENGINE_FIXED ? "fixed" : "float", simulation->steps,
               contest->processor_seconds[engine], simulation->world->body_count);
    }
}

static int run(const Arguments *arguments)
{
    Schedule schedule;
    if (!argument_duration(arguments, STOPS, &schedule))
        return EXIT_USAGE;
    Scene scene;
    if (!argument_scene(arguments, &scene))
        return EXIT_FAILED;
    Contest contest = {0};
    Error error;
    const char *plot = argument(arguments, "--plot");
    bool done = run_both(&contest, &scene, schedule, &error);
    if (done)
        print_results(&contest, schedule);
    done = done && (!plot || comparison_plot(contest.comparisons, (int)schedule.stops + 1, &scene, plot, &error));
    for (int engine = 0; engine < ENGINE_COUNT; engine++)
        simulation_close(&contest.simulations[engine]);
    scene_free(&scene);
    return done ? EXIT_DONE : failure(&error);
}

const Command command_compare = {
    .name = "compare",
    .operands = "SCENE",
    .summary = "Run a scene in fixed and in floating point, and show their drift, separation and cost",
    .least_operands = 1,
    .most_operands = 1,
    .options = {{"--for", "TIME", "How long to simulate, such as 10yr"},
                {"--plot", "F.png", "Draw the results too"},
                CONTENT_OPTION},
    .run = run,
};
