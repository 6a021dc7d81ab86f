/* The structures' step source in integers. First comes the arithmetic that it is written in; solver_float.c has the
 * same names. */
#include "sim/structure/ray.h"
#include "sim/structure/solver.h"

/* A place, a velocity, an impulse or an angle. */
typedef int64_t Number;

/* A fraction in Q30. */
typedef int32_t Small;

#define number_part q30_part

ALWAYS_INLINE Number number_within(Number value, int bits)
{
    uint32_t top = (uint32_t)(value >> 32), half = 1u << (bits - 32);
    return top + half < 2 * half ? value : value < 0 ? 1 - (INT64_C(1) << bits) : (INT64_C(1) << bits) - 1;
}

/* For sums of any number of terms. One that wraps was meaningless already, and is bounded before it is used. */
ALWAYS_INLINE void number_gather(Number *sum, Number value)
{
    *sum = (Number)((uint64_t)*sum + (uint64_t)value);
}

/* value / 2^bits, to the nearest. */
ALWAYS_INLINE Number number_halve(Number value, int bits)
{
    return ((value * 2 >> bits) + 1) >> 1;
}

NEVER_INLINE Number scale_far(int32_t mantissa, int exponent, Number value)
{
    return number_within(multiply_shift(value, mantissa, -exponent), BOUND_BITS);
}

/* To within four units of the value. The shifts are by less than 32, which a 32-bit core does in three instructions. */
ALWAYS_INLINE Number number_scale(Scaled factor, Number value)
{
    Number part = high_part(value, factor.mantissa);
    int32_t high = (int32_t)(part >> 32), lift = factor.exponent + 32;
    uint32_t low = (uint32_t)part;
    if ((uint32_t)(lift + 31) < 31)
        return number_within(
            (Number)((uint64_t)(uint32_t)(high >> -lift) << 32 | low >> -lift | (uint32_t)high << (32 + lift)),
            BOUND_BITS);
    if ((uint32_t)lift <= BOUND_BITS - 32 && (high ^ high >> 31) >> (BOUND_BITS - 32 - lift) == 0)
        return (Number)((uint64_t)((uint32_t)high << lift | low >> 1 >> (31 - lift)) << 32 | low << lift);
    return scale_far(factor.mantissa, factor.exponent, value);
}

/* value * 2^bits / the ray's length. */
ALWAYS_INLINE Number number_over(Number value, const Ray *ray, int bits)
{
    return number_scale((Scaled){ray->inverse.mantissa, ray->inverse.exponent + bits}, value);
}

/* a * b + c * d */
ALWAYS_INLINE Small small_products(Small a, Small b, Small c, Small d)
{
    return (Small)(((int64_t)a * b + (int64_t)c * d) >> 30);
}

static inline int64_t number_to_integer(Number value)
{
    return value;
}

static inline void state_read(const Motion *motion, Number state[STATE_SIZE])
{
    state[STATE_X] = motion->position.x, state[STATE_Y] = motion->position.y;
    state[STATE_VELOCITY_X] = motion->velocity.x, state[STATE_VELOCITY_Y] = motion->velocity.y;
    state[STATE_RIM] = motion->rim_speed;
}

static inline void state_write(Motion *motion, const Number state[STATE_SIZE])
{
    motion->position = (Vector){state[STATE_X], state[STATE_Y]};
    motion->velocity = (Vector){state[STATE_VELOCITY_X], state[STATE_VELOCITY_Y]};
    motion->rim_speed = state[STATE_RIM];
}

static inline void body_read(const World *world, int index, Number state[STATE_SIZE])
{
    state_read(&(Motion){.position = world->bodies[index].position, .velocity = world->bodies[index].velocity}, state);
}

#include "sim/structure/step.inc"

const Solver solver_fixed = {sizeof(Stepper), move};
