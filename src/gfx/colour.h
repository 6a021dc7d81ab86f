/* Colours in sRGB, 8 bits a channel, and the palette that all pictures share. */
#pragma once

#include <stdint.h>

enum { PALETTE_SIZE = 256 };

typedef struct {
    uint8_t red, green, blue;
} Colour;

typedef struct {
    Colour colours[PALETTE_SIZE];
} Palette;

/* `share` of `b` in `a`, out of `whole`. */
static inline Colour colour_between(Colour a, Colour b, int share, int whole)
{
    int rest = whole - share, half = whole / 2;
    return (Colour){(uint8_t)((a.red * rest + b.red * share + half) / whole),
                    (uint8_t)((a.green * rest + b.green * share + half) / whole),
                    (uint8_t)((a.blue * rest + b.blue * share + half) / whole)};
}
