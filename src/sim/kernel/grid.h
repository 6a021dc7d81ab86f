/* The 32-bit grid of dust, crowds and forecasts. The view's radius is from 2^25 to 2^26 of its units, and coordinates
 * stay within ROUGH_LIMIT. */
#pragma once

#include "base/integer.h"

enum { ROUGH_LIMIT = (1 << 29) - 1, ROUGH_LEAST_SOFTENING = 1 << 16, WEIGHT_BITS = 30 };

/* One unit of the grid is 2^rough_shift world units. */
static inline int rough_shift(int64_t view_radius)
{
    return max_int(bit_length64((uint64_t)view_radius) - 26, 0);
}
