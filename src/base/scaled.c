#include "base/scaled.h"

#include "base/integer.h"

enum { MANTISSA_BITS = 31 };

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
    return scaled_apply(value, 1);
}

int64_t scaled_apply(Scaled factor, int64_t value)
{
    return multiply_shift(value, factor.mantissa, -factor.exponent);
}

Scaled scaled_add(Scaled a, Scaled b)
{
    if (a.mantissa == 0 || b.mantissa == 0)
        return a.mantissa ? a : b;
    int exponent = max_int(a.exponent, b.exponent) - MANTISSA_BITS;
    return scaled_make(scaled_to_int(scaled_shift(a, -exponent)) + scaled_to_int(scaled_shift(b, -exponent)), exponent);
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
    if (b.mantissa == 0)
        return (Scaled){0, 0};
    return scaled_make(a.mantissa * (INT64_C(1) << 32) / b.mantissa, a.exponent - b.exponent - 32);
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
