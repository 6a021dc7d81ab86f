/* Draws what was prepared earlier: masks, sprites and pictures. */
#include <string.h>

#include "gfx/raster/sprite.h"

/* The stamp's byte under a pixel. Those to its right follow it, or come before it if the item is turned. */
static const uint8_t *stamp_at(const Item *item, int x, int y)
{
    const Stamp *stamp = &item->stamp;
    int at = (y - stamp->y) * stamp->width + x - stamp->x;
    return (const uint8_t *)stamp->data + (item->flags & ITEM_TURNED ? stamp->width * stamp->height - 1 - at : at);
}

void draw_mask(const Surface *surface, const Item *item, const Box *clip)
{
    const uint8_t *blends = blends_from(surface, ink_blend(item->ink, 0, 0));
    int step = item->flags & ITEM_TURNED ? -1 : 1, width = clip->right - clip->left;
    unsigned opacity = item->opacity;
    for (int y = clip->top; y < clip->bottom; y++) {
        const uint8_t *mask = stamp_at(item, clip->left, y), *phase = phases_at(surface, clip->left, y);
        uint8_t *pixel = surface_at(surface, clip->left, y);
        for (int at = 0; at < width; at++) {
            unsigned covered = mask[at * step];
            if (covered)
                blend_with(blends, (int)(covered * opacity / OPAQUE) * PHASES + phase[at], pixel + at);
        }
    }
}

/* How much of the pixel that is `across` and `down` from a corner lies within its rounding, in quarters. */
static int corner_quarters(int corner, int across, int down)
{
    int x = corner * FINE - pixel_centre(across), y = corner * FINE - pixel_centre(down),
        outer = corner * FINE + FINE / 2;
    return clamp_int(((outer * outer - x * x - y * y) / (corner * FINE) + 4) * QUARTERS / OPAQUE, 0, QUARTERS);
}

void draw_picture(const Surface *surface, const Item *item, const Box *clip)
{
    const Stamp *stamp = &item->stamp;
    bool turned = item->flags & ITEM_TURNED;
    for (int y = clip->top; y < clip->bottom; y++) {
        int down = turned ? stamp->y + stamp->height - 1 - y : y - stamp->y;
        if (!turned && down >= stamp->corner) {
            memcpy(surface_at(surface, clip->left, y), stamp_at(item, clip->left, y),
                   (size_t)(clip->right - clip->left));
            continue;
        }
        for (int x = clip->left; x < clip->right; x++) {
            int across = min_int(x - stamp->x, stamp->x + stamp->width - 1 - x);
            bool rounded = across < stamp->corner && down < stamp->corner;
            blend_with(
                blends_from(surface, 0),
                mix_blend(*stamp_at(item, x, y), rounded ? corner_quarters(stamp->corner, across, down) : QUARTERS),
                surface_at(surface, x, y));
        }
    }
}

/* `row` is the surface's, and x counts from the body's centre, which is at `centre` in it. */
static inline void draw_blends(const uint8_t *blends, const Blend *run, int x, int end, uint8_t *row, int centre,
                               Box clip)
{
    for (int at = max_int(x, clip.left), last = min_int(end, clip.right); at < last; at++)
        blend_with(blends, run[at - x], row + (centre + at));
}

static void draw_faded_row(const Surface *surface, const Item *item, const SpriteRow *row, int y, Box clip)
{
    const Blend *blends = (const Blend *)(const void *)((const uint8_t *)item->stamp.data + row->offset);
    const uint8_t *indices = (const uint8_t *)(blends + sprite_row_blends(row));
    const Tables *tables = &surface->art->tables;
    for (int x = max_int(row->left, clip.left); x < min_int(row->right, clip.right); x++) {
        uint8_t *pixel = surface_at(surface, item->stamp.x + x, y);
        int run = x - row->left - (x < row->solid ? 0 : row->solid_end - row->solid);
        uint8_t whole =
            x >= row->solid && x < row->solid_end ? indices[x - row->solid] : tables->blends[blends[run]][*pixel];
        int noise = surface->art->scenery.noise[noise_index(x, y - item->stamp.y)];
        if (whole != *pixel)
            *pixel = tables->blends[mix_blend(whole, (item->opacity * (256 * QUARTERS / OPAQUE) + noise) >> 8)][*pixel];
    }
}

/* The stamp's x is the body's centre, and its y the sprite's first row. */
void draw_sprite(const Surface *surface, const Item *item, const Box *clip)
{
    const uint8_t *blends = blends_from(surface, 0), *data = item->stamp.data;
    const SpriteRow *row = (const SpriteRow *)item->stamp.data + (clip->top - item->stamp.y);
    int centre = item->stamp.x;
    Box within = {clip->left - centre, clip->top, clip->right - centre, clip->bottom};
    for (int y = within.top; y < within.bottom; y++, row++) {
        if (item->opacity < OPAQUE) {
            draw_faded_row(surface, item, row, y, within);
            continue;
        }
        SpriteRow runs = *row;
        const Blend *left = (const Blend *)(const void *)(data + runs.offset), *right = left + (runs.solid - runs.left);
        uint8_t *pixels = surface_at(surface, 0, y);
        draw_blends(blends, left, runs.left, runs.solid, pixels, centre, within);
        draw_blends(blends, right, runs.solid_end, runs.right, pixels, centre, within);
        int from = max_int(runs.solid, within.left), to = min_int(runs.solid_end, within.right);
        if (from < to)
            memcpy(pixels + (centre + from),
                   (const uint8_t *)(right + (runs.right - runs.solid_end)) + (from - runs.solid), (size_t)(to - from));
    }
}
