/* Pictures in full colour, on their way from a file to the palette. */
#pragma once

#include <stdbool.h>

#include "base/rect.h"
#include "gfx/colour.h"

typedef struct {
    Colour colour; /* not multiplied by alpha */
    uint8_t alpha;
} Pixel;

typedef struct {
    int width, height;
    Pixel *pixels; /* row after row, from the top */
} Image;

/* These two fail only for lack of memory. A new image is transparent. */
bool image_create(Image *image, int width, int height);

/* Averages where it shrinks and interpolates where it enlarges. `part` lies within the source. */
bool image_resize(const Image *source, Rect part, int width, int height, Image *result);

void image_free(Image *image);

static inline Rect image_whole(const Image *image)
{
    return (Rect){0, 0, image->width, image->height};
}

static inline Pixel *image_at(const Image *image, int x, int y)
{
    return image->pixels + y * image->width + x;
}

/* Interpolates at a point in fine coordinates. Around the picture lies transparency. */
Pixel image_sample(const Image *image, Point point);

/* The largest part in the middle of `whole` that has the shape of width by height. */
Rect image_part_to_cover(Rect whole, int width, int height);
