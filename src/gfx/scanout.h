/* Expands the damaged parts of a frame into a display's own pixel format. The buffer is written and never read. */
#pragma once

#include "gfx/frame.h"

/* Bits of a little-endian pixel, as fbdev describes them. */
typedef struct {
    int offset, length;
} Channel;

typedef struct {
    int bits; /* 16, 24 or 32 */
    Channel red, green, blue;
    Channel alpha; /* is set to opaque; its length may be 0 */
} PixelFormat;

#define PIXEL_FORMAT_XRGB8888 ((PixelFormat){32, {16, 8}, {8, 8}, {0, 8}, {0, 0}})
#define PIXEL_FORMAT_RGB565 ((PixelFormat){16, {11, 5}, {5, 6}, {0, 5}, {0, 0}})

typedef struct {
    void *pixels;
    int width, height; /* the frame goes in the top left corner, and is cut off where it does not fit */
    int pitch;         /* bytes from one row to the next */
    PixelFormat format;
} Scanout;

bool pixel_format_is_supported(PixelFormat format);

/* `damage` is the frame's own, or the sum of all since this buffer was last written. */
void scanout_expand(const Scanout *scanout, const Frame *frame, const Damage *damage);
