/* Operations on doubles that are slow in the C library without an FPU. The integer forms here give the same correctly
 * rounded results in a tenth of the instructions. */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "base/integer.h"

enum { FRACTION_BITS = 52, BIAS = 1023 };

static inline uint64_t bits_of_double(double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline double double_of_bits(uint64_t bits)
{
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* Whether its size is below 2^exponent. */
static inline bool is_below_power(double value, int exponent)
{
    return (int)(bits_of_double(value) << 1 >> (FRACTION_BITS + 1)) < exponent + BIAS;
}

/* The exponent is limited, so that products of it stay finite. */
static inline double power_of_two(int exponent)
{
    return double_of_bits((uint64_t)(clamp_int(exponent, -800, 800) + BIAS) << FRACTION_BITS);
}

double square_root_by_integers(double value);
double inverse_by_integers(double value);

#ifdef __SOFTFP__
#define exact_square_root square_root_by_integers
#define exact_inverse inverse_by_integers
#else
#define exact_square_root sqrt
#define exact_inverse(value) (1 / (value))
#endif
