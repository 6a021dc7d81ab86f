/* Both take a guess of nearly 30 bits through one of Newton's steps, and then let the exact remainder settle the last
 * bit. That remainder is small, so 64 bits of it are enough. */
#include "sim/kernel/exact_float.h"

#include "sim/kernel/inverse_cube.h"

enum { MOST_EXPONENT = 1000 };

/* mantissa * 2^(exponent - FRACTION_BITS) */
typedef struct {
    uint64_t mantissa;
    int exponent;
} Parts;

/* False for all that is not positive and of an ordinary size. */
static inline bool take_apart(double value, Parts *parts)
{
    uint64_t bits = bits_of_double(value), one = UINT64_C(1) << FRACTION_BITS;
    *parts = (Parts){(bits & (one - 1)) | one, (int)(bits >> FRACTION_BITS) - BIAS};
    return parts->exponent >= -MOST_EXPONENT && parts->exponent <= MOST_EXPONENT;
}

/* The mantissa is from 2^52 to 2^53, and its leading bit adds to the exponent. */
static inline double put_together(uint64_t mantissa, int exponent)
{
    return double_of_bits(((uint64_t)(exponent + BIAS - 1) << FRACTION_BITS) + mantissa);
}

double square_root_by_integers(double value)
{
    Parts parts;
    if (!take_apart(value, &parts))
        return sqrt(value);
    uint64_t square = parts.mantissa << (parts.exponent & 1);
    uint32_t top = (uint32_t)(square >> 22);
    uint32_t inverse_root = (uint32_t)((uint64_t)(uint32_t)inverse_cube(top, 3) * top >> 30);
    uint32_t guess = (uint32_t)((uint64_t)inverse_root * top >> 31);
    int32_t miss = (int32_t)((int64_t)((square << 8) - (uint64_t)guess * guess) >> 7);
    int64_t root = ((int64_t)guess << 22) + signed_high_product(miss, (int32_t)(inverse_root >> 1));
    int64_t rest = (int64_t)((square << FRACTION_BITS) - (uint64_t)root * (uint64_t)root);
    for (; rest > root; root++)
        rest -= 2 * root + 1;
    for (; rest <= -root; root--)
        rest += 2 * root - 1;
    return put_together((uint64_t)root, parts.exponent >> 1);
}

double inverse_by_integers(double value)
{
    Parts parts;
    if (!take_apart(value, &parts))
        return 1 / value;
    int64_t divisor = (int64_t)parts.mantissa;
    uint32_t guess = reciprocal((uint32_t)(divisor >> 21));
    int32_t miss = (int32_t)((int64_t)(0 - parts.mantissa * guess) >> 26);
    int64_t quotient = ((int64_t)guess << 21) + (signed_high_product(miss, (int32_t)(guess >> 1)) >> 4);
    int64_t rest = (int64_t)(0 - parts.mantissa * (uint64_t)quotient);
    for (; 2 * rest > divisor; quotient++)
        rest -= divisor;
    for (; 2 * rest < -divisor; quotient--)
        rest += divisor;
    return put_together((uint64_t)quotient, -parts.exponent - 1);
}
