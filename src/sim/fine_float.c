#include "sim/fine_float.h"

#include <math.h>
#include <string.h>

#include "base/integer.h"

enum { MOST_EXPONENT = 400 };

_Static_assert(sizeof(FineBody) == sizeof(FineState), "a FineState holds a FineBody's bits");

int64_t fine_to_integer(double value)
{
    if (!(fabs(value) < 0x1p61))
        return value < 0 ? -WORLD_LIMIT : WORLD_LIMIT;
    return (int64_t)(fabs(value) >= 0x1p52 ? value : value + copysign(0.5, value));
}

Scaled fine_to_scaled(double value)
{
    if (!(fabs(value) < 0x1p400))
        return scaled_make(value < 0 ? -1 : 1, MOST_EXPONENT);
    int exponent;
    double fraction = frexp(value, &exponent);
    return scaled_make(exponent < -MOST_EXPONENT ? 0 : fine_to_integer(fraction * 0x1p31), exponent - 31);
}

double fine_from_scaled(Scaled value)
{
    return ldexp(value.mantissa, min_int(value.exponent, MOST_EXPONENT));
}

/* A field that is no longer the rounded copy of its fine value was edited, and counts in its place. */
static double unless_edited(double fine, int64_t field, bool is_float)
{
    return is_float && fabs(fine) <= 0x1p61 && fine_to_integer(fine) == field ? fine : (double)field;
}

FineBody fine_read(const World *world, int index)
{
    const Body *body = &world->bodies[index];
    bool is_float = world->rules.engine == ENGINE_FLOAT;
    FineBody fine;
    memcpy(&fine, &world->fine[index], sizeof fine);
    const int64_t position[3] = {body->position.x, body->position.y, body->depth};
    const int64_t velocity[3] = {body->velocity.x, body->velocity.y, body->depth_velocity};
    for (int axis = 0; axis < 3; axis++) {
        fine.position[axis] = unless_edited(fine.position[axis], position[axis], is_float);
        fine.velocity[axis] = unless_edited(fine.velocity[axis], velocity[axis], is_float);
    }
    if (!is_float || !(fabs(fine.mass) < 0x1p400) || scaled_compare(fine_to_scaled(fine.mass), body->mass) != 0)
        fine.mass = fine_from_scaled(body->mass);
    return fine;
}

void fine_write(World *world, int index, const FineBody *fine)
{
    Body *body = &world->bodies[index];
    body->position = (Vector){fine_to_integer(fine->position[0]), fine_to_integer(fine->position[1])};
    body->velocity = (Vector){fine_to_integer(fine->velocity[0]), fine_to_integer(fine->velocity[1])};
    body->depth = fine_to_integer(fine->position[2]);
    body->depth_velocity = fine_to_integer(fine->velocity[2]);
    body->mass = fine_to_scaled(fine->mass);
    memcpy(&world->fine[index], fine, sizeof *fine);
}
