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
