#include "gfx/scanout.h"

static bool channel_fits(Channel channel, int least, int bits)
{
    return channel.length >= least && channel.length <= 16 && channel.offset >= 0 &&
           channel.offset <= bits - channel.length;
}

bool pixel_format_is_supported(PixelFormat format)
{
    return (format.bits == 16 || format.bits == 24 || format.bits == 32) && channel_fits(format.red, 1, format.bits) &&
           channel_fits(format.green, 1, format.bits) && channel_fits(format.blue, 1, format.bits) &&
           (format.alpha.length == 0 || channel_fits(format.alpha, 1, format.bits));
}

static uint32_t pack(uint8_t value, Channel channel)
{
    return (value * ((1u << channel.length) - 1) + 127) / 255 << channel.offset;
}

static void pack_palette(const Palette *palette, const PixelFormat *format, uint32_t *packed)
{
    uint32_t opaque = format->alpha.length ? pack(255, format->alpha) : 0;
    for (int index = 0; index < PALETTE_SIZE; index++) {
        Colour colour = palette->colours[index];
        packed[index] = opaque | pack(colour.red, format->red) | pack(colour.green, format->green) |
                        pack(colour.blue, format->blue);
    }
}

/* Rows of pixels on their way from the canvas to the panel. */
typedef struct {
    const uint8_t *from;
    int across, down;
    uint8_t *to;
    int pitch, width, height;
} Block;

static void expand_bytewise(const Block *block, const uint32_t *packed, int bytes)
{
    for (int y = 0; y < block->height; y++) {
        uint8_t *to = block->to + y * block->pitch;
        for (int x = 0; x < block->width; x++) {
            uint32_t pixel = packed[block->from[x * block->across + y * block->down]];
            for (int byte = 0; byte < bytes; byte++, pixel >>= 8)
                *to++ = (uint8_t)pixel;
        }
    }
}

typedef uint64_t __attribute__((may_alias)) Pair;

/* These take whole tiles and aligned rows. They are inlined so that a constant `across` folds into the loads. */
static inline __attribute__((always_inline)) void expand_tiles32(Block block, int across, const uint32_t *packed)
{
    for (int y = 0; y < block.height; y++) {
        const uint8_t *from = block.from + y * block.down;
        Pair *to = (Pair *)(void *)(block.to + y * block.pitch);
        for (int x = 0; x < block.width; x += TILE, to += TILE / 2) {
#pragma GCC unroll 4
            for (int pair = 0; pair < TILE / 2; pair++)
                to[pair] = packed[from[(x + 2 * pair) * across]] | (Pair)packed[from[(x + 2 * pair + 1) * across]]
                                                                       << 32;
        }
    }
}

static inline __attribute__((always_inline)) void expand_tiles16(Block block, int across, const uint32_t *packed)
{
    for (int y = 0; y < block.height; y++) {
        const uint8_t *from = block.from + y * block.down;
        uint32_t *to = (uint32_t *)(void *)(block.to + y * block.pitch);
        for (int x = 0; x < block.width; x += TILE, to += TILE / 2) {
#pragma GCC unroll 4
            for (int pair = 0; pair < TILE / 2; pair++)
                to[pair] = packed[from[(x + 2 * pair) * across]] | packed[from[(x + 2 * pair + 1) * across]] << 16;
        }
    }
}

static void expand_block(Block block, const uint32_t *packed, int bytes)
{
    Block tiles = block;
    tiles.width = bytes != 3 && ((uintptr_t)block.to | (uintptr_t)block.pitch) % (bytes == 4 ? 8 : 4) == 0
                      ? block.width & -TILE
                      : 0;
    if (bytes == 4 && block.across == 1)
        expand_tiles32(tiles, 1, packed);
    else if (bytes == 4)
        expand_tiles32(tiles, block.across, packed);
    else if (bytes == 2 && block.across == 1)
        expand_tiles16(tiles, 1, packed);
    else if (bytes == 2)
        expand_tiles16(tiles, block.across, packed);
    if (tiles.width < block.width) {
        block.from += tiles.width * block.across;
        block.to += tiles.width * bytes;
        block.width -= tiles.width;
        expand_bytewise(&block, packed, bytes);
    }
}

void scanout_expand(const Scanout *scanout, const Frame *frame, const Damage *damage)
{
    if (damage_is_empty(damage))
        return;
    uint32_t packed[PALETTE_SIZE];
    pack_palette(frame->palette, &scanout->format, packed);
    PanelOrder order = frame_panel_order(frame);
    Rect limits = {0, 0, min_int(scanout->width, frame_panel_width(frame)),
                   min_int(scanout->height, frame_panel_height(frame))};
    int bytes = scanout->format.bits / 8;
    for (Rect run = {0}; damage_next_run(damage, &run);) {
        Rect on = rect_intersection(frame_rect_on_panel(frame, run), limits);
        if (!rect_is_empty(on))
            expand_block((Block){order.origin + on.x * order.across + on.y * order.down, order.across, order.down,
                                 (uint8_t *)scanout->pixels + on.y * scanout->pitch + on.x * bytes, scanout->pitch,
                                 on.width, on.height},
                         packed, bytes);
    }
}
