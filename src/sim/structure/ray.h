/* The direction, length and reciprocal length of an offset in integers, without a division or a root. */
#pragma once

#include "base/integer.h"
#include "base/scaled.h"
#include "sim/kernel/inline.h"
#include "sim/kernel/inverse_cube.h"

typedef struct {
    int32_t x, y;   /* Q30, to within 1e-8 */
    int64_t length; /* to within a few units, or 1e-15 of it */
    Scaled inverse; /* to within 1e-8; its mantissa may be a bit short */
} Ray;

/* The top 64 bits of the product, rounded down. */
ALWAYS_INLINE int64_t high_part(int64_t value, int32_t factor)
{
    int32_t low = (int32_t)value, high = (int32_t)((uint32_t)(value >> 32) + ((uint32_t)low >> 31));
    return (int64_t)high * factor + signed_high_product(low, factor);
}

/* value * fraction / 2^30, to within 4. */
ALWAYS_INLINE int64_t q30_part(int64_t value, int32_t fraction)
{
    return (int64_t)((uint64_t)high_part(value, fraction) << 2);
}

/* Each of the two is at most 2^62 in size. The null offset points along x. */
ALWAYS_INLINE Ray ray_of(int64_t x, int64_t y)
{
    int excess = bit_length64(magnitude64(x) | magnitude64(y)) - 30;
    if (excess == -30)
        return (Ray){.x = Q30_ONE};
    int32_t short_x = excess > 0 ? (int32_t)(x >> excess) : (int32_t)x * (1 << -excess);
    int32_t short_y = excess > 0 ? (int32_t)(y >> excess) : (int32_t)y * (1 << -excess);
    int64_t square = (int64_t)short_x * short_x + (int64_t)short_y * short_y;
    if (square < INT64_C(1) << 60) {
        short_x *= 2, short_y *= 2, square *= 4;
        excess--;
    }
    uint32_t u = (uint32_t)(square >> 30);
    int32_t inverse = (int32_t)((uint64_t)u * (uint32_t)inverse_cube(u, 3) >> 31);
    Ray ray = {(int32_t)((int64_t)short_x * inverse >> 30),
               (int32_t)((int64_t)short_y * inverse >> 30),
               0,
               {inverse, -60 - excess}};

    /* Projecting on the direction leaves only the error in that one's own length, which its square gives away. */
    int64_t projected = q30_part(x, ray.x) + q30_part(y, ray.y);
    int64_t surplus = (int64_t)ray.x * ray.x + (int64_t)ray.y * ray.y - (INT64_C(1) << 60);
    ray.length = projected - (high_part(projected, (int32_t)(surplus >> 8)) >> 21);
    return ray;
}
