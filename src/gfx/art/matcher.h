/* Finds the palette colours that look most like a given one. */
#pragma once

#include "gfx/art/format.h"
#include "gfx/image.h"

/* Lightness and two opposed hues, in which distance is roughly what the eye sees. */
typedef struct {
    int light, blue, red;
} Tone;

enum { TONE_RANGE = 1024 };

typedef struct {
    Palette palette;
    int count;
    int16_t curve[256];
    Tone tones[PALETTE_SIZE]; /* from dark to light */
    uint8_t indices[PALETTE_SIZE], first_as_light[TONE_RANGE];
} Matcher;

void matcher_init(Matcher *matcher, const Colour *colours, int count);
Tone matcher_tone(const Matcher *matcher, Colour colour);
uint8_t matcher_nearest(const Matcher *matcher, Colour colour);

/* Four indices, from dark to light, whose mean is close to the colour. */
void matcher_dither(const Matcher *matcher, Colour colour, uint8_t phases[PHASES]);

/* Turns a picture into indices by error diffusion. The picture is used up in the process. */
void matcher_diffuse(const Matcher *matcher, const Image *image, uint8_t *indices);

static inline int tone_distance(Tone a, Tone b)
{
    int light = a.light - b.light, blue = a.blue - b.blue, red = a.red - b.red;
    return light * light + blue * blue + red * red;
}
