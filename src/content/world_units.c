#include "content/world_units.h"

#include <math.h>
#include <string.h>

#include "sim/fine_float.h"

/* With G = 0 masses still share out a collision, so they get a G too weak to move anything. */
static double kilograms_for(const Scene *scene, double metres, double tick)
{
    double constant = scene->gravitational_constant != 0 ? scene->gravitational_constant : 1e-70;
    return metres / tick * (metres / tick) * metres / constant;
}

static ExactUnits units_for(const Scene *scene, double metres, int velocity_shift, double tick)
{
    return (ExactUnits){metres, ldexp(metres / tick, -velocity_shift), kilograms_for(scene, metres, tick), tick};
}

WorldUnits world_units_make(const Scene *scene, int metre_bits, int velocity_shift, double seconds_per_tick)
{
    ExactUnits exact = units_for(scene, ldexp(1, metre_bits), velocity_shift, seconds_per_tick);
    WorldUnits units = {
        .metres = scaled_make(1, metre_bits),
        .metres_per_second = fine_to_scaled(exact.metres_per_second),
        .kilograms = fine_to_scaled(exact.kilograms),
        .seconds_per_tick = fine_to_scaled(seconds_per_tick),
    };
    memcpy(&units.tick_as_double, &seconds_per_tick, sizeof units.tick_as_double);
    return units;
}

ExactUnits exact_units_of(const WorldRules *rules, const Scene *scene)
{
    double tick;
    memcpy(&tick, &rules->units.tick_as_double, sizeof tick);
    return units_for(scene, ldexp(rules->units.metres.mantissa, rules->units.metres.exponent), rules->velocity_shift,
                     tick);
}
