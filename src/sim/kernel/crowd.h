/* The one-way pull inside a crowd's tree. It is sim/kernel/rough.h with 1 / r^3 read straight from a table: that is up
 * to 0.15% out for one source, without bias, and far less for a sum than the tree itself is. */
#pragma once

#include "base/scaled.h"
#include "sim/kernel/rough.h"

/* A body, or a node of the tree. */
typedef struct {
    int32_t position[3];
    int32_t weight;
    int64_t padding; /* is added to the square of its distance */
} CrowdMass;

enum { CROWD_TABLE_BITS = 11, CROWD_TABLE_SIZE = 1 << CROWD_TABLE_BITS };

/* What rough_lift and the fall do to an offset, and one halving more, because a spread lets an offset exceed the
 * distance. */
typedef struct {
    int32_t lift, fall;
} CrowdScale;

/* No square's leading bits are below a quarter of the table, so the scales, by nearness, lie in that gap. */
typedef union {
    CrowdScale scales[32];
    int32_t factors[CROWD_TABLE_SIZE];
} CrowdTable;

static inline void crowd_table_fill(CrowdTable *table)
{
    enum { STEPS = CROWD_TABLE_SIZE / INVERSE_CUBE_PIECES, HALF_STEP = 1 << (31 - CROWD_TABLE_BITS) };
    for (uint32_t piece = FIRST_PIECE; piece < INVERSE_CUBE_PIECES; piece++) {
        int32_t first = inverse_cube((piece << 24) + HALF_STEP, 2),
                last = inverse_cube((piece << 24) + (2 * STEPS - 1) * HALF_STEP, 2);
#pragma GCC unroll 8
        for (int step = 0; step < STEPS; step++)
            table->factors[piece * STEPS + (uint32_t)step] = first - step * ((first - last) / (STEPS - 1));
    }
}

static inline void crowd_table_soften(CrowdTable *table, RoughSoftening softening)
{
    table->scales[2] = (CrowdScale){1, softening.nearest - 1};
    for (int nearness = 4; nearness <= softening.nearest; nearness += 2)
        table->scales[nearness] = (CrowdScale){1 << (nearness / 2 - 2), softening.nearest - nearness};
}

/* In its own plane, a flat patch pulls like a point whose distance's square is less by its spread, in units of 2^32:
 * that is the round part of its quadrupole. The patch must be further away than it is large. */
static inline int64_t crowd_padding(RoughSoftening softening, int32_t spread)
{
    return softening.square - ((int64_t)spread << 32);
}

/* A sum of crowd_pull is weight * offset / r^3 times 2 to this power. */
static inline int crowd_sum_bits(RoughSoftening softening)
{
    return rough_sum_bits(softening) - 1;
}

ALWAYS_INLINE void crowd_pull(int64_t sum[3], const int32_t place[3], const CrowdMass *source, const CrowdTable *table,
                              bool deep)
{
    int32_t x = source->position[0] - place[0], y = source->position[1] - place[1];
    int32_t z = deep ? source->position[2] - place[2] : 0;
    int64_t square = source->padding + (int64_t)x * x + (int64_t)y * y + (int64_t)z * z;
    int nearness = rough_nearness(square);
    int32_t factor = table->factors[rough_top(square, nearness) >> (32 - CROWD_TABLE_BITS)];
    int32_t strength = signed_high_product(factor, source->weight);
    CrowdScale scale = table->scales[nearness];
    sum[0] += (int64_t)(x * scale.lift >> scale.fall) * strength;
    sum[1] += (int64_t)(y * scale.lift >> scale.fall) * strength;
    if (deep)
        sum[2] += (int64_t)(z * scale.lift >> scale.fall) * strength;
}

/* mass * 2^bits, which must be below 2^WEIGHT_BITS in size. */
static inline int32_t crowd_weight(Scaled mass, int bits)
{
    return mass.mantissa >> clamp_int(-mass.exponent - bits, 0, 31);
}

/* Turns weighted sums into means, without a division. */
typedef struct {
    int32_t factor;
    int shift;
} Averager;

static inline Averager averager_for(int32_t weight)
{
    if (weight == 0)
        return (Averager){0, 0};
    uint32_t size = (uint32_t)(weight < 0 ? -weight : weight);
    int shift = __builtin_clz(size);
    int32_t factor = (int32_t)(reciprocal(size << shift) >> 1);
    return (Averager){weight < 0 ? -factor : factor, shift};
}

/* To within 2^-28 of itself, and 2. The mean must be below 2^30 in size. */
static inline int32_t average(Averager averager, int64_t sum)
{
    return (int32_t)((int64_t)(int32_t)(sum >> (31 - averager.shift)) * averager.factor >> 31);
}
