#include "unit/sim/newton.h"

#include <math.h>
#include <stdlib.h>

#include "sim/tick.h"

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double newton_errors(World *world, double *errors)
{
    static Pull pulls[MOST_BODIES];
    Workspace *workspace = workspace_create();
    world_measure_pulls(world, workspace, 1, pulls);
    workspace_destroy(workspace);
    double softening = (double)world->rules.softening, worst = 0, mean = 0;
    for (int index = 0; index < world->body_count; index++) {
        const Body *a = &world->bodies[index];
        double sum[3] = {0};
        for (const Body *b = world->bodies; b < world->bodies + world->body_count; b++) {
            double offset[3] = {(double)(b->position.x - a->position.x), (double)(b->position.y - a->position.y),
                                (double)(b->depth - a->depth)};
            double square =
                offset[0] * offset[0] + offset[1] * offset[1] + offset[2] * offset[2] + softening * softening;
            double factor = a == b ? 0
                                   : ldexp(b->mass.mantissa, b->mass.exponent + world->rules.velocity_shift) /
                                         (square * sqrt(square));
            for (int axis = 0; axis < 3; axis++)
                sum[axis] += offset[axis] * factor;
        }
        Pull pull = pulls[index];
        double error = hypot(hypot((double)pull.x - sum[0], (double)pull.y - sum[1]), (double)pull.depth - sum[2]);
        double size = hypot(hypot(sum[0], sum[1]), sum[2]);
        errors[index] = error / size;
        worst = fmax(worst, error);
        mean += size / world->body_count;
    }
    qsort(errors, (size_t)world->body_count, sizeof *errors, compare_doubles);
    return worst / mean;
}
