/* Draws what was prepared earlier: masks, sprites and pictures. */
#include <string.h>

#include "gfx/damage.h"
#include "gfx/raster/sprite.h"

/* The stamp's byte under a pixel. Those to its right follow it, or come before it if the item is turned. */
static const uint8_t *stamp_at(const Item *item, int x, int y)
{
    const Stamp *stamp = &item->stamp;
    int at = (y - stamp->y) * stamp->width + x - stamp->x;
    return (const uint8_t *)stamp->data + (item->flags & ITEM_TURNED ? stamp->width * stamp->height - 1 - at : at);
}

/* The phases lie in a fixed pattern of two by two pixels, which saves looking them up. */
static inline __attribute__((always_inline)) void blend_mask_row(const uint8_t *first, const uint8_t *second,
                                                                 const uint8_t *covers, uint8_t *pixel, int width,
                                                                 int step, unsigned opacity)
{
    /* GCC would find the one table from the other, for every pixel. */
    __asm__("" : "+r"(first), "+r"(second));
    for (const uint8_t *end = pixel + (width & -2); pixel != end;) {
        blend_with(first, (int)(*covers * opacity / OPAQUE) * PHASES, pixel++);
        covers += step;
        blend_with(second, (int)(*covers * opacity / OPAQUE) * PHASES, pixel++);
        covers += step;
    }
    if (width & 1)
        blend_with(first, (int)(*covers * opacity / OPAQUE) * PHASES, pixel);
}

static inline __attribute__((always_inline)) void blend_mask(const Surface *surface, const Item *item, const Box *clip,
                                                             int step, unsigned opacity)
{
    const uint8_t *blends = blends_from(surface, ink_blend(item->ink, 0, 0));
    const uint8_t *covers = stamp_at(item, clip->left, clip->top);
    uint8_t *row = surface_at(surface, clip->left, clip->top);
    int width = clip->right - clip->left, stride = surface->stride, pitch = step * item->stamp.width;
    int phase = ((clip->top & 1) * 3 ^ (clip->left & 1) * 2) * PALETTE_SIZE;
    for (int rows = clip->bottom - clip->top;; covers += pitch, row += stride, phase ^= 3 * PALETTE_SIZE) {
        blend_mask_row(blends + phase, blends + (phase ^ 2 * PALETTE_SIZE), covers, row, width, step, opacity);
        if (--rows == 0)
            return;
    }
}

static __attribute__((noinline)) void blend_opaque_mask(const Surface *surface, const Item *item, const Box *clip)
{
    blend_mask(surface, item, clip, 1, OPAQUE);
}

void draw_mask(const Surface *surface, const Item *item, const Box *clip)
{
    if (item->flags & ITEM_TURNED)
        blend_mask(surface, item, clip, -1, item->opacity);
    else if (item->opacity == OPAQUE)
        blend_opaque_mask(surface, item, clip);
    else
        blend_mask(surface, item, clip, 1, item->opacity);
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
        int down = min_int(y - stamp->y, stamp->y + stamp->height - 1 - y);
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

/* Gives the blend after the last that it used. */
static inline const Blend *draw_blends(const uint8_t *blends, const Blend *run, uint8_t *pixel, const uint8_t *end)
{
    while (pixel != end)
        blend_with(blends, *run++, pixel++);
    return run;
}

/* The usual case: the clip does not cut the row. `line` is the pixel at `x` from the body's centre. */
static inline void draw_whole_row(const uint8_t *blends, const SpriteRow *row, const Blend *run, uint8_t *line, int x,
                                  bool hollow)
{
    uint8_t *solid = line + (row->solid - x), *solid_end = line + (row->solid_end - x),
            *right = line + (row->right - x);
    run = draw_blends(blends, draw_blends(blends, run, line + (row->left - x), solid), solid_end, right);
    if (!hollow)
        memcpy(solid, run, (size_t)(solid_end - solid));
}

static inline const Blend *blends_of(const void *sprite, const SpriteRow *row)
{
    return (const Blend *)(const void *)((const uint8_t *)sprite + row->offset);
}

/* `centre` is the pixel under the body's centre in the first row. A function of its own keeps all in registers. */
static __attribute__((noinline)) void draw_whole_rows(const uint8_t *blends, const void *sprite, const SpriteRow *row,
                                                      const SpriteRow *last, uint8_t *centre, int stride)
{
    for (;; row++, centre += stride) {
        draw_whole_row(blends, row, blends_of(sprite, row), centre, 0, false);
        if (row == last)
            return;
    }
}

/* `pixel` is the clip's first, and x counts from the body's centre. */
static void draw_cut_row(const uint8_t *blends, const SpriteRow *row, const Blend *run, uint8_t *pixel, int x, int end,
                         bool hollow)
{
    const Blend *right = run + (row->solid - row->left);
    int from = max_int(row->left, x), to = min_int(row->solid, end);
    if (from < to)
        draw_blends(blends, run + (from - row->left), pixel + (from - x), pixel + (to - x));
    from = max_int(row->solid_end, x), to = min_int(row->right, end);
    if (from < to)
        draw_blends(blends, right + (from - row->solid_end), pixel + (from - x), pixel + (to - x));
    from = max_int(row->solid, x), to = min_int(row->solid_end, end);
    if (from < to && !hollow)
        memcpy(pixel + (from - x), (const uint8_t *)(right + (row->right - row->solid_end)) + (from - row->solid),
               (size_t)(to - from));
}

/* Mixes the finished pixels with what was there, by a share that noise rounds to quarters. */
static __attribute__((noinline)) void mix_run(const uint8_t *blends, const uint8_t *whole, const uint8_t *noise,
                                              uint8_t *pixel, int count, int opacity)
{
    for (int at = 0, share = opacity * (256 * QUARTERS / OPAQUE); at < count; at++)
        blend_with(blends, mix_blend(whole[at], (share + noise[at]) >> 8), pixel + at);
}

static __attribute__((noinline)) void draw_faded_row(const Surface *surface, const Item *item, const SpriteRow *row,
                                                     int y, Box clip)
{
    uint8_t whole[LARGEST_CANVAS];
    int from = max_int(row->left, clip.left), to = min_int(row->right, clip.right);
    if (from >= to)
        return;
    uint8_t *pixel = surface_at(surface, item->stamp.x + from, y);
    memcpy(whole, pixel, (size_t)(to - from));
    draw_cut_row(blends_from(surface, 0), row, blends_of(item->stamp.data, row), whole, from, to, false);
    mix_run(blends_from(surface, 0), whole, surface->art->scenery.noise + noise_index(from, y - item->stamp.y), pixel,
            to - from, item->opacity);
}

/* The stamp's x is the body's centre, and its y the sprite's first row. */
void draw_sprite(const Surface *surface, const Item *item, const Box *clip)
{
    const uint8_t *blends = blends_from(surface, 0), *data = item->stamp.data;
    const SpriteRow *row = (const SpriteRow *)item->stamp.data + (clip->top - item->stamp.y);
    int centre = item->stamp.x;
    Box within = {clip->left - centre, clip->top, clip->right - centre, clip->bottom};
    if (item->opacity < OPAQUE) {
        for (int y = within.top; y < within.bottom; y++)
            draw_faded_row(surface, item, row++, y, within);
        return;
    }
    bool hollow = item->flags & ITEM_HOLLOW;
    uint8_t *first = surface_at(surface, clip->left, clip->top);
    const SpriteRow *end = row + (within.bottom - within.top);
    bool uncut =
        clip->left == item->left && clip->right == item->right && item->left > 0 && item->right < surface->width;
    if (uncut && !hollow && within.left <= 0 && within.right > 0) {
        draw_whole_rows(blends, data, row, end - 1, first - within.left, surface->stride);
        return;
    }
    for (int down = 0, stride = surface->stride; row < end; row++, down += stride) {
        const Blend *run = blends_of(data, row);
        if (row->left >= within.left && row->right <= within.right)
            draw_whole_row(blends, row, run, first + down, within.left, hollow);
        else
            draw_cut_row(blends, row, run, first + down, within.left, within.right, hollow);
    }
}
