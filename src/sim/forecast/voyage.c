#include "sim/forecast/voyager.h"

void voyage_foresee(Voyage *voyage, const World *world, const Probe *probe, BodyId target, int time_bits)
{
    Forecast forecast;
    Path path;
    Voyager voyager = {.voyage = voyage, .forecast = &forecast, .target = target, .least_square = INT64_MAX};
    voyage->points[0] = probe->position;
    voyage->point_count = 1;
    voyage->closest = 0;
    forecast_update_over(&forecast, world, time_bits);
    forecast_fly(&forecast, world, probe, &path, &voyager);
    voyage->outcome = path.outcome;
    voyage->hit = path.ends_in_crash ? path.target : 0;
    if (path.ends_in_crash)
        voyage->points[voyage->point_count++] = path.points[path.point_count - 1];
    if (voyage->closest == 1)
        voyage->closest = 0;
}
