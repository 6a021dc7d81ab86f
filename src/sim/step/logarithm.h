/* Rough logarithms to base 2, in sixteenths. Choosing a step needs products, roots and ratios, but few digits. */
#pragma once

#include "base/integer.h"

enum { LOG_BITS = 4, LOG_ONE = 1 << LOG_BITS, LOG_OF_ZERO = -(1 << 24) };

/* Too low by less than 0.15. */
static inline int log_of(uint64_t value)
{
    if (value == 0)
        return LOG_OF_ZERO;
    int zeros = __builtin_clzll(value);
    return (62 - zeros) * LOG_ONE + (int)(value << zeros >> (63 - LOG_BITS));
}

/* The same for 32 bits, which is quicker. Not for 0. */
static inline int small_log_of(uint32_t value)
{
    int zeros = __builtin_clz(value);
    return (30 - zeros) * LOG_ONE + (int)(value << zeros >> (31 - LOG_BITS));
}

/* The length of (x, y), from 3% too short to 7% too long. */
static inline uint64_t rough_length(uint64_t x, uint64_t y)
{
    return x > y ? x + (y >> 2) + (y >> 3) : y + (x >> 2) + (x >> 3);
}
