#include "base/scaled.h"

#include <stdbool.h>

#include "base/integer.h"

enum { MANTISSA_BITS = 31 };

static inline int32_t shift_toward_zero(int32_t value, int bits)
{
    bits = min_int(bits, MANTISSA_BITS);
    return value < 0 ? -(-value >> bits) : value >> bits;
}

Scaled scaled_make(int64_t value, int exponent)
{
    if (value == 0)
        return (Scaled){0, 0};
    uint64_t size = magnitude64(value);
    int excess = bit_length64(size) - MANTISSA_BITS;
    int32_t mantissa = (int32_t)(excess > 0 ? size >> excess : size << -excess);
    return (Scaled){value < 0 ? -mantissa : mantissa, exponent + excess};
}

Scaled scaled_from_int(int64_t value)
{
    return scaled_make(value, 0);
}

Scaled scaled_ratio(int64_t numerator, int64_t denominator)
{
    return scaled_divide(scaled_from_int(numerator), scaled_from_int(denominator));
}

int64_t scaled_to_int(Scaled value)
{
    if (value.exponent > 32)
        return scaled_apply(value, 1);
    return value.exponent < 0 ? shift_toward_zero(value.mantissa, -value.exponent)
                              : value.mantissa * (INT64_C(1) << value.exponent);
}

int64_t scaled_apply(Scaled factor, int64_t value)
{
    return multiply_shift(value, factor.mantissa, -factor.exponent);
}

Scaled scaled_add(Scaled a, Scaled b)
{
    if (a.mantissa == 0 || b.mantissa == 0)
        return a.mantissa ? a : b;
    Scaled large = a.exponent < b.exponent ? b : a, small = a.exponent < b.exponent ? a : b;
    int lift = small.exponent - large.exponent + MANTISSA_BITS;
    int64_t part = lift < 0 ? shift_toward_zero(small.mantissa, -lift) : (int64_t)small.mantissa * (1u << lift);
    return scaled_make(large.mantissa * (INT64_C(1) << MANTISSA_BITS) + part, large.exponent - MANTISSA_BITS);
}

Scaled scaled_subtract(Scaled a, Scaled b)
{
    return scaled_add(a, (Scaled){-b.mantissa, b.exponent});
}

Scaled scaled_multiply(Scaled a, Scaled b)
{
    return scaled_make((int64_t)a.mantissa * b.mantissa, a.exponent + b.exponent);
}

Scaled scaled_divide(Scaled a, Scaled b)
{
    if (a.mantissa == 0 || b.mantissa == 0)
        return (Scaled){0, 0};
    uint32_t top = (uint32_t)scaled_magnitude(a).mantissa, bottom = (uint32_t)scaled_magnitude(b).mantissa;
    bool below_one = top < bottom;
    top <<= below_one;
    uint32_t quotient = high_product(top, reciprocal(bottom << 1));
    for (uint64_t rest = ((uint64_t)top << 30) - (uint64_t)quotient * bottom; rest >= bottom; rest -= bottom)
        quotient++;
    return (Scaled){(a.mantissa ^ b.mantissa) < 0 ? -(int32_t)quotient : (int32_t)quotient,
                    a.exponent - b.exponent - 30 - below_one};
}

Scaled scaled_shift(Scaled value, int bits)
{
    return (Scaled){value.mantissa, value.mantissa ? value.exponent + bits : 0};
}

Scaled scaled_magnitude(Scaled value)
{
    return (Scaled){value.mantissa < 0 ? -value.mantissa : value.mantissa, value.exponent};
}

Scaled scaled_square_root(Scaled value)
{
    if (value.mantissa <= 0)
        return (Scaled){0, 0};
    int lift = 32 + (value.exponent & 1);
    return scaled_make(square_root64((uint64_t)value.mantissa << lift), (value.exponent - lift) / 2);
}

int scaled_compare(Scaled a, Scaled b)
{
    if ((int64_t)a.mantissa * b.mantissa > 0 && a.exponent != b.exponent)
        return (a.exponent > b.exponent) == (a.mantissa > 0) ? 1 : -1;
    return (a.mantissa > b.mantissa) - (a.mantissa < b.mantissa);
}
