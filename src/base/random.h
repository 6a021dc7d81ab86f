/* Seeded random numbers (SplitMix64) that are the same on every machine. Any seed will do: `Random random = {7};`. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random)
{
    uint64_t bits = random->state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

/* From low to high, both included. */
static inline int random_between(Random *random, int low, int high)
{
    return (int)(low + (int64_t)((random_next(random) >> 32) * (uint64_t)((int64_t)high - low + 1) >> 32));
}
