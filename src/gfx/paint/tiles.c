#include "gfx/paint/tiles.h"

/* One row of a tile, which a 32-bit ARM moves in a single instruction. */
typedef uint64_t __attribute__((may_alias)) TileRow;

static inline void copy_tile(uint8_t *to, const uint8_t *from, int stride)
{
#if defined(__ARM_FEATURE_DSP) && defined(__arm__) && !defined(__thumb__)
    /* GCC steps to each row with an instruction of its own. */
    __asm__ volatile(".rept 8\n ldrd r4, r5, [%1], %2\n strd r4, r5, [%0], %2\n .endr"
                     : "+&r"(to), "+&r"(from)
                     : "r"(stride)
                     : "r4", "r5", "memory");
#else
#pragma GCC unroll 8
    for (int row = 0; row < TILE; row++)
        *(TileRow *)(void *)(to + row * stride) = *(const TileRow *)(const void *)(from + row * stride);
#endif
}

static inline bool same_tile(const uint8_t *a, const uint8_t *b, int stride)
{
#pragma GCC unroll 8
    for (int row = 0; row < TILE; row++) {
        if (*(const TileRow *)(const void *)(a + row * stride) != *(const TileRow *)(const void *)(b + row * stride))
            return false;
    }
    return true;
}

/* Gives those of a word's tiles that were copied. */
static inline uint32_t move_tiles(uint8_t *to, const uint8_t *from, int stride, uint32_t tiles, bool only_changed)
{
    for (uint32_t left = tiles; left;) {
        int column = __builtin_clz(left);
        uint32_t tile = UINT32_C(0x80000000) >> column;
        left ^= tile;
        if (only_changed && same_tile(to + column * TILE, from + column * TILE, stride))
            tiles ^= tile;
        else
            copy_tile(to + column * TILE, from + column * TILE, stride);
    }
    return tiles;
}

void tiles_copy(const Surface *to, const Surface *from, const Damage *damage)
{
    const uint32_t *bits = damage->bits + to->top / TILE * damage->words;
    for (int y = to->top; y < to->bottom; y += TILE) {
        for (int x = 0; x < to->width; x += 32 * TILE, bits++) {
            if (*bits)
                move_tiles(surface_at(to, x, y), surface_at(from, x, y), to->stride, *bits, false);
        }
    }
}

void tiles_publish(const Surface *to, const Surface *from, Damage *damage)
{
    uint32_t *bits = damage->bits + from->top / TILE * damage->words;
    for (int y = from->top; y < from->bottom; y += TILE) {
        for (int x = 0; x < to->width; x += 32 * TILE, bits++) {
            if (*bits)
                *bits = move_tiles(surface_at(to, x, y), surface_at(from, x, y), to->stride, *bits, true);
        }
    }
}
