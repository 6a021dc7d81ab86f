/* Quantities that span many decades, such as masses, as a 31-bit integer and a shift: mantissa * 2^exponent.
 * Each operation rounds toward zero, with a relative error below 2^-29. */
#pragma once

#include <stdint.h>

typedef struct {
    int32_t mantissa; /* 0, or from 2^30 to 2^31 - 1 in size */
    int32_t exponent;
} Scaled;

Scaled scaled_make(int64_t value, int exponent);
Scaled scaled_from_int(int64_t value);
Scaled scaled_ratio(int64_t numerator, int64_t denominator);

/* Both saturate. */
int64_t scaled_to_int(Scaled value);
int64_t scaled_apply(Scaled factor, int64_t value);

Scaled scaled_add(Scaled a, Scaled b);
Scaled scaled_subtract(Scaled a, Scaled b);
Scaled scaled_multiply(Scaled a, Scaled b);
Scaled scaled_divide(Scaled a, Scaled b); /* 0 when b is 0 */
Scaled scaled_shift(Scaled value, int bits);
Scaled scaled_magnitude(Scaled value);
Scaled scaled_square_root(Scaled value); /* 0 when the value is negative */

/* Negative, 0 or positive, as a is below, at or above b. */
int scaled_compare(Scaled a, Scaled b);
