#include "base/integer.h"

#include <stdbool.h>

/* (high * 2^32 + low) / 2^shift, at most INT64_MAX. */
static uint64_t shift_product(uint64_t high, uint32_t low, int shift)
{
    if (shift >= 32)
        return shift >= 96 ? 0 : high >> (shift - 32);
    int length = high ? 32 + bit_length64(high) : bit_length64(low);
    if (length == 0)
        return 0;
    if (length - shift > 63)
        return INT64_MAX;
    return shift < 0 ? (high << 32 | low) << -shift : high << (32 - shift) | low >> shift;
}

int64_t multiply_shift(int64_t value, int32_t factor, int shift)
{
    bool negative = (value < 0) != (factor < 0);
    uint64_t size = magnitude64(value);
    uint32_t times = (uint32_t)magnitude64(factor);
    uint64_t low = (uint64_t)(uint32_t)size * times;
    uint64_t high = (uint64_t)(uint32_t)(size >> 32) * times + (low >> 32);
    int64_t result = (int64_t)shift_product(high, (uint32_t)low, shift);
    return negative ? -result : result;
}

/* Digit by digit. Most callers measure pixels, and a 32-bit core does those in half the instructions. */
static uint32_t square_root32(uint32_t value)
{
    uint32_t root = 0;
    for (uint32_t bit = 1u << ((31 - __builtin_clz(value)) & ~1); bit; bit >>= 2) {
        uint32_t trial = root + bit;
        root >>= 1;
        if (value >= trial) {
            value -= trial;
            root += bit;
        }
    }
    return root;
}

uint32_t square_root64(uint64_t value)
{
    if (value <= UINT32_MAX)
        return value ? square_root32((uint32_t)value) : 0;
    /* The top half gives 16 good bits, and one Newton step doubles them, ending at most two too high. */
    int shift = (bit_length64(value) - 31) / 2;
    uint32_t top = square_root32((uint32_t)(value >> 2 * shift)) + 1;
    uint64_t guess = (uint64_t)top << shift;
    uint64_t root = guess - (uint32_t)((guess * guess - value) >> (shift + 1)) / top;
    while (root > UINT32_MAX || root * root > value)
        root--;
    return (uint32_t)root;
}
