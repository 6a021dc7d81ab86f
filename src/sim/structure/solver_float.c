/* The structures' step source in doubles, in the same units. solver_fixed.c says what each of these names is for. Only
 * correctly rounded operations are used. */
#include <math.h>

#include "base/integer.h"
#include "sim/fine_float.h"
#include "sim/kernel/exact_float.h"
#include "sim/kernel/inline.h"
#include "sim/structure/motion_float.h"

typedef double Number;
typedef double Small;

typedef struct {
    double x, y, length, inverse;
} Ray;

#define number_to_integer fine_to_integer
#define state_read motion_read
#define state_write motion_write

static inline Number number_part(Number value, Small fraction)
{
    return value * (fraction * 0x1p-30);
}

static inline Number number_within(Number value, int bits)
{
    return fabs(value) < power_of_two(bits) ? value : copysign(power_of_two(bits), value);
}

static inline void number_gather(Number *sum, Number value)
{
    *sum += value;
}

static inline Number number_halve(Number value, int bits)
{
    return value * power_of_two(-bits);
}

static inline Number number_scale(Scaled factor, Number value)
{
    return number_within(value * (factor.mantissa * power_of_two(factor.exponent)), BOUND_BITS);
}

static inline Number number_over(Number value, const Ray *ray, int bits)
{
    return number_within(value * (ray->inverse * power_of_two(bits)), BOUND_BITS);
}

static inline Small small_products(Small a, Small b, Small c, Small d)
{
    return (a * b + c * d) * 0x1p-30;
}

static inline Ray ray_of(Number x, Number y)
{
    double length = exact_square_root(x * x + y * y);
    if (length < 0x1p-60)
        return (Ray){.x = 0x1p30};
    double inverse = exact_inverse(length);
    return (Ray){x * inverse * 0x1p30, y * inverse * 0x1p30, length, inverse};
}

void motion_read(const Motion *motion, double state[STATE_SIZE])
{
    const int64_t fields[STATE_SIZE] = {motion->position.x, motion->position.y, motion->velocity.x, motion->velocity.y,
                                        motion->rim_speed};
    memcpy(state, motion->fine, sizeof motion->fine);
    for (int index = 0; index < STATE_SIZE; index++)
        if (!(fabs(state[index]) <= 0x1p61) || fine_to_integer(state[index]) != fields[index])
            state[index] = (double)fields[index];
}

void motion_write(Motion *motion, const double state[STATE_SIZE])
{
    motion->position = (Vector){fine_to_integer(state[STATE_X]), fine_to_integer(state[STATE_Y])};
    motion->velocity = (Vector){fine_to_integer(state[STATE_VELOCITY_X]), fine_to_integer(state[STATE_VELOCITY_Y])};
    motion->rim_speed = fine_to_integer(state[STATE_RIM]);
    memcpy(motion->fine, state, sizeof motion->fine);
}

static inline void body_read(const World *world, int index, Number state[STATE_SIZE])
{
    FineBody fine = fine_read(world, index);
    state[STATE_X] = fine.position[0], state[STATE_Y] = fine.position[1];
    state[STATE_VELOCITY_X] = fine.velocity[0], state[STATE_VELOCITY_Y] = fine.velocity[1];
    state[STATE_RIM] = 0;
}

#include "sim/structure/step.inc"

const Solver solver_float = {sizeof(Stepper), move};
