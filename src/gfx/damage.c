#include "gfx/damage.h"

#include <string.h>

void damage_init(Damage *damage, int width, int height)
{
    damage->width = width;
    damage->height = height;
    damage->rows = (height + TILE - 1) / TILE;
    damage->words = (width + 32 * TILE - 1) / (32 * TILE);
    damage_clear(damage);
}

void damage_clear(Damage *damage)
{
    memset(damage->bits, 0, (size_t)(damage->rows * damage->words) * sizeof damage->bits[0]);
}

void damage_fill(Damage *damage)
{
    damage_add_rect(damage, (Rect){0, 0, damage->width, damage->height});
}

void damage_add(Damage *damage, const Damage *more)
{
    if (damage->width != more->width || damage->height != more->height) {
        damage_init(damage, more->width, more->height);
        damage_fill(damage);
    }
    for (int word = damage->rows * damage->words; word-- > 0;)
        damage->bits[word] |= more->bits[word];
}

void damage_add_rect(Damage *damage, Rect rect)
{
    rect = rect_intersection(rect, (Rect){0, 0, damage->width, damage->height});
    if (!rect_is_empty(rect))
        damage_add_tiles(damage, rect.x >> TILE_BITS, rect.y >> TILE_BITS, (rect.x + rect.width - 1) >> TILE_BITS,
                         (rect.y + rect.height - 1) >> TILE_BITS);
}

bool damage_is_empty(const Damage *damage)
{
    uint32_t any = 0;
    for (int word = damage->rows * damage->words; !any && word-- > 0;)
        any = damage->bits[word];
    return !any;
}

void damage_clear_inside(Damage *damage, Rect rect)
{
    int top = (max_int(rect.y, 0) + TILE - 1) >> TILE_BITS,
        bottom = min_int(rect.y + rect.height, damage->height) >> TILE_BITS;
    int right = (min_int(rect.x + rect.width, damage->width) >> TILE_BITS) - 1;
    for (int left = (max_int(rect.x, 0) + TILE - 1) >> TILE_BITS; left <= right; left = (left | 31) + 1) {
        uint32_t mask = damage_mask(left, min_int(right, left | 31));
        for (int row = top; row < bottom; row++)
            damage->bits[row * damage->words + (left >> 5)] &= ~mask;
    }
}

bool damage_next_run(const Damage *damage, Rect *run)
{
    int columns = (damage->width + TILE - 1) >> TILE_BITS;
    int from = (run->x + run->width + TILE - 1) >> TILE_BITS;
    for (int row = run->y >> TILE_BITS; row < damage->rows; row++, from = 0) {
        int first = damage_find(damage, row, from, columns, true);
        if (first < columns) {
            int end = min_int(damage_find(damage, row, first, columns, false) * TILE, damage->width);
            *run = (Rect){first * TILE, row * TILE, end - first * TILE, min_int(TILE, damage->height - row * TILE)};
            return true;
        }
    }
    return false;
}
