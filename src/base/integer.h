/* Small integer maths that needs neither an FPU nor a 128-bit type. Q16 means 16 bits after the point. */
#pragma once

#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum { Q16_ONE = 1 << 16, Q30_ONE = 1 << 30 };

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return value < low ? low : value > high ? high : value;
}

static inline int64_t clamp_int64(int64_t value, int64_t low, int64_t high)
{
    return value < low ? low : value > high ? high : value;
}

static inline uint64_t magnitude64(int64_t value)
{
    return value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
}

/* The number of bits up to the highest one that is set; 0 for 0. */
static inline int bit_length64(uint64_t value)
{
    return value ? 64 - __builtin_clzll(value) : 0;
}

/* Saturation is symmetric, at plus or minus INT64_MAX, so that every result can be negated. */
static inline int64_t add_saturating(int64_t a, int64_t b)
{
    int64_t sum;
    if (__builtin_add_overflow(a, b, &sum) || sum == INT64_MIN)
        return a < 0 || b < 0 ? -INT64_MAX : INT64_MAX;
    return sum;
}

static inline int64_t subtract_saturating(int64_t a, int64_t b)
{
    return add_saturating(a, b == INT64_MIN ? INT64_MAX : -b);
}

/* By way of an unsigned shift, or GCC forgets that this has 32 bits, and multiplies it the long way. */
static inline int32_t high_word(int64_t value)
{
    return (int32_t)((uint64_t)value >> 32);
}

static inline uint32_t high_product(uint32_t a, uint32_t b)
{
    return (uint32_t)((uint64_t)a * b >> 32);
}

static inline int32_t signed_high_product(int32_t a, int32_t b)
{
    return high_word((int64_t)a * b);
}

/* 2^63 / value for a value of at least 2^31: never above that, and less than 5 below it. A core without a divider takes
 * ten times as long to divide. The first guess is 48/17 - 32/17 x, and each of Newton's steps squares its error. */
static inline uint32_t reciprocal(uint32_t value)
{
    uint32_t guess = 0x69696969u - high_product(value, 0xf0f0f0f0u);
    guess = high_product(guess, ~high_product(value, guess)) << 1;
    guess = high_product(guess, ~high_product(value, guess)) << 1;
    return (uint32_t)((uint64_t)guess * ~high_product(value, guess) >> 31);
}

/* value * factor / 2^shift from the exact product, rounded toward zero and saturated. A negative shift multiplies. */
int64_t multiply_shift(int64_t value, int32_t factor, int shift);

/* Rounded down. */
uint32_t square_root64(uint64_t value);
