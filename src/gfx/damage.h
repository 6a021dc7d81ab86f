/* Which parts of a canvas have changed, in tiles of 8 by 8 pixels. It is plain data, so a display keeps one for each
 * of its buffers: add every frame's damage to all of them, and clear each when its buffer has been brought up to date.
 */
#pragma once

#include "base/rect.h"

enum { TILE_BITS = 3, TILE = 1 << TILE_BITS, LARGEST_CANVAS = 4096, MOST_TILES = LARGEST_CANVAS / TILE };

typedef struct {
    int width, height; /* of the canvas, in pixels */
    int rows, words;   /* rows of tiles, and words in each */
    uint32_t bits[(MOST_TILES + 1) * MOST_TILES / 32];
} Damage;

/* Starts out clear. Neither side may exceed LARGEST_CANVAS. */
void damage_init(Damage *damage, int width, int height);
void damage_clear(Damage *damage);
void damage_fill(Damage *damage);

/* If the two differ in size, `damage` takes the size of `more` and is filled. */
void damage_add(Damage *damage, const Damage *more);

/* In pixels; what lies off the canvas is ignored. */
void damage_add_rect(Damage *damage, Rect rect);

/* Clears the tiles that lie wholly within the rect. */
void damage_clear_inside(Damage *damage, Rect rect);

bool damage_is_empty(const Damage *damage);

/* Steps through the runs of damaged tiles, as pixels on the canvas:
 * `for (Rect run = {0}; damage_next_run(damage, &run);)`. */
bool damage_next_run(const Damage *damage, Rect *run);

/* The first column of tiles from `from` on that is damaged (or whole) in this row; `limit` if there is none before. */
static inline int damage_find(const Damage *damage, int row, int from, int limit, bool damaged)
{
    const uint32_t *words = damage->bits + row * damage->words;
    uint32_t flip = damaged ? 0 : UINT32_MAX;
    for (; from < limit; from = (from | 31) + 1) {
        uint32_t ahead = (words[from >> 5] ^ flip) << (from & 31);
        if (ahead)
            return min_int(from + __builtin_clz(ahead), limit);
    }
    return limit;
}

/* The bits for columns `first` to `last` of one word. The leftmost tile is the highest bit. */
static inline uint32_t damage_mask(int first, int last)
{
    return UINT32_MAX >> (first & 31) & UINT32_MAX << (~last & 31);
}

/* These two take tiles that lie on the canvas, with both ends included. */
static inline void damage_add_tiles(Damage *damage, int left, int top, int right, int bottom)
{
    for (int words = damage->words; left <= right; left = (left | 31) + 1) {
        uint32_t mask = damage_mask(left, min_int(right, left | 31)), *word = damage->bits + top * words + (left >> 5);
        for (int row = top; row <= bottom; row++, word += words)
            *word |= mask;
    }
}

static inline bool damage_touches(const Damage *damage, int left, int top, int right, int bottom)
{
    for (int words = damage->words; left <= right; left = (left | 31) + 1) {
        uint32_t mask = damage_mask(left, min_int(right, left | 31));
        const uint32_t *word = damage->bits + top * words + (left >> 5);
        for (int row = top; row <= bottom; row++, word += words) {
            if (*word & mask)
                return true;
        }
    }
    return false;
}
