#include "gfx/art/lighting.h"

#include <string.h>

static const Colour glow_ramps[GLOW_COUNT][STOPS] = {
    {{0, 0, 0},
     {13, 5, 2},
     {34, 14, 6},
     {68, 28, 11},
     {118, 50, 15},
     {178, 80, 20},
     {232, 118, 30},
     {254, 170, 66},
     {255, 226, 150}},
    {{0, 0, 0},
     {2, 6, 16},
     {7, 17, 44},
     {16, 36, 86},
     {30, 62, 140},
     {54, 98, 196},
     {92, 142, 238},
     {150, 190, 255},
     {222, 234, 255}},
    {{0, 0, 0},
     {13, 2, 2},
     {34, 7, 6},
     {68, 15, 11},
     {114, 27, 16},
     {168, 44, 22},
     {218, 70, 32},
     {248, 110, 54},
     {255, 170, 110}},
    {{0, 0, 0},
     {10, 9, 10},
     {30, 26, 26},
     {62, 54, 50},
     {106, 94, 82},
     {160, 144, 120},
     {214, 198, 164},
     {248, 238, 208},
     {255, 253, 246}},
    {{0, 0, 0},
     {8, 14, 52},
     {34, 36, 124},
     {100, 50, 160},
     {190, 72, 150},
     {250, 116, 92},
     {255, 180, 90},
     {255, 228, 160},
     {255, 252, 240}},
};

static const Colour star_ramps[GLOW_COUNT][STOPS] = {
    {{244, 132, 34},
     {254, 164, 58},
     {255, 188, 86},
     {255, 206, 112},
     {255, 219, 138},
     {255, 230, 162},
     {255, 238, 186},
     {255, 246, 210},
     {255, 252, 236}},
    {{70, 118, 226},
     {92, 142, 244},
     {112, 162, 255},
     {134, 180, 255},
     {158, 198, 255},
     {184, 214, 255},
     {208, 228, 255},
     {230, 240, 255},
     {244, 247, 255}},
    {{200, 58, 28},
     {224, 76, 34},
     {240, 96, 44},
     {250, 116, 56},
     {255, 134, 70},
     {255, 152, 84},
     {255, 170, 100},
     {255, 190, 120},
     {255, 212, 150}},
    {{244, 206, 150},
     {252, 222, 176},
     {255, 234, 198},
     {255, 242, 216},
     {252, 246, 230},
     {248, 247, 242},
     {246, 247, 250},
     {244, 247, 255},
     {244, 247, 255}},
};

Colour ramp_colour(const Colour stops[STOPS], int along)
{
    int stop = clamp_int(along / STOP_GAP, 0, STOPS - 2);
    return colour_between(stops[stop], stops[stop + 1], clamp_int(along - stop * STOP_GAP, 0, STOP_GAP), STOP_GAP);
}

Colour ink_colour(Ink ink)
{
    static const Colour inks[INK_COUNT] = {
        [INK_WHITE] = {244, 247, 255},  [INK_MUTED] = {176, 183, 202}, [INK_EDGE] = {52, 61, 86},
        [INK_BUTTON] = {38, 46, 69},    [INK_PANEL] = {16, 21, 37},    [INK_NIGHT] = {5, 8, 18},
        [INK_CYAN] = {112, 226, 240},   [INK_GOLD] = {255, 204, 128},  [INK_CORAL] = {255, 132, 100},
        [INK_BLUE] = {108, 156, 255},   [INK_GREEN] = {150, 232, 110}, [INK_PINK] = {246, 140, 232},
        [INK_ACCENT] = {112, 226, 240},
    };
    return inks[ink];
}

static int add_steps(Colour *colours, int count, Ink from, Ink to, int steps)
{
    for (int step = 1; step < steps; step++)
        colours[count++] = colour_between(ink_colour(from), ink_colour(to), step, steps);
    return count;
}

int reserved_colours(Colour *colours, Colour accent)
{
    int count = 0;
    for (; count < INK_COUNT; count++)
        colours[count] = ink_colour((Ink)count);
    count = add_steps(colours, count, INK_PANEL, INK_BUTTON, 3);
    count = add_steps(colours, count, INK_EDGE, INK_MUTED, 10);
    count = add_steps(colours, count, INK_MUTED, INK_WHITE, 4);
    /* The edges of white letters and lines, which are greyer than the slates and would take the skies' hues. */
    static const int opacities[] = {1, 2, 4, 6, 8, 12, 16, 20, 24, 28};
    for (int step = 0; step < COUNT_OF(opacities); step++)
        colours[count++] = colour_between(ink_colour(INK_NIGHT), ink_colour(INK_WHITE), opacities[step], OPAQUE);
    for (int ink = INK_CYAN; ink <= INK_BLUE; ink++)
        count = add_steps(colours, count, INK_NIGHT, (Ink)ink, 8);
    for (int ink = INK_GREEN; ink <= INK_PINK; ink++)
        count = add_steps(colours, count, INK_NIGHT, (Ink)ink, 5);
    for (int step = 1; memcmp(&accent, &colours[INK_CYAN], sizeof accent) != 0 && step < 8; step++)
        colours[count++] = colour_between(ink_colour(INK_NIGHT), accent, step, 8);
    colours[INK_ACCENT] = accent;
    for (int along = 0; along <= RAMP_END; along += RAMP_END / 12)
        colours[count++] = ramp_colour(star_ramps[GLOW_WARM], along);
    return count;
}

static uint8_t saturated(int value)
{
    return (uint8_t)min_int(value, 255);
}

/* What a cloud adds to the night at its densest, and how much of that comes only as it thickens. */
typedef struct {
    Colour full, late;
} Tint;

static int tint_channel(int full, int late, int level)
{
    return (full - late) * level + late * level * level / SKY_LEVELS;
}

/* The hues lie near those of the glows and the panels, so that they share the palette's dark colours. */
Colour sky_colour(Sky sky, int first, int second)
{
    static const Tint tints[CLOUDY_SKIES][2] = {
        [SKY_NEBULA] = {{{52, 22, 74}, {30, 0, 0}}, {{8, 46, 68}, {0, 0, 0}}},
        [SKY_MILKY_WAY] = {{{50, 58, 84}, {16, 14, 0}}, {{66, 46, 32}, {0, 14, 8}}},
        [SKY_EMBER] = {{{80, 40, 10}, {10, 22, 0}}, {{40, 14, 46}, {16, 0, 0}}},
        [SKY_LAGOON] = {{{6, 68, 50}, {4, 16, 0}}, {{6, 30, 70}, {0, 10, 0}}},
        [SKY_VEIL] = {{{80, 16, 44}, {20, 8, 0}}, {{14, 46, 92}, {8, 16, 0}}},
        [SKY_GALAXY] = {{{30, 42, 84}, {16, 16, 0}}, {{72, 50, 4}, {0, 10, 0}}},
    };
    const Tint *a = &tints[sky][0], *b = &tints[sky][1];
    int red = tint_channel(a->full.red, a->late.red, first) + tint_channel(b->full.red, b->late.red, second);
    int green = tint_channel(a->full.green, a->late.green, first) + tint_channel(b->full.green, b->late.green, second);
    int blue = tint_channel(a->full.blue, a->late.blue, first) + tint_channel(b->full.blue, b->late.blue, second);
    return (Colour){saturated(4 + red / SKY_LEVELS), saturated(6 + green / SKY_LEVELS),
                    saturated(15 + blue / SKY_LEVELS)};
}

/* A glow hides what is behind it as it brightens; otherwise the sky's dither would show through as speckle. */
Colour glow_colour(Glow glow, int level, Colour behind)
{
    int along = level * RAMP_END / (GLOW_LEVELS - 1), shown = RAMP_END - along;
    Colour light = ramp_colour(glow_ramps[glow], along);
    int most = max_int(behind.red, max_int(behind.green, behind.blue));
    shown += (RAMP_END - shown) * most / 255; /* but it must not darken what is bright */
    return (Colour){saturated(light.red + behind.red * (255 - light.red) / 255 * shown / RAMP_END),
                    saturated(light.green + behind.green * (255 - light.green) / 255 * shown / RAMP_END),
                    saturated(light.blue + behind.blue * (255 - light.blue) / 255 * shown / RAMP_END)};
}

Colour shade_colour(const Look *look, int colour, int level)
{
    Colour surface = look->colours[colour];
    int along = level * RAMP_END / (SHADE_LEVELS - 1);
    if (look->form == FORM_STAR)
        return ramp_colour(star_ramps[look->glow], along * 13 / 16 + (surface.green - 128) * (along + 128) / 512);
    if (look->form == FORM_MOLTEN || look->form == FORM_HOLE)
        return colour_between((Colour){surface.red / 2, surface.green / 6, surface.blue / 8}, surface, along, RAMP_END);
    /* Lambert's law as sRGB, with a soft dawn. The night is blue, so that it stands out from the sky. */
    static const int daylight[STOPS] = {0, 8, 58, 130, 182, 218, 242, 258, 268};
    int stop = min_int(along / STOP_GAP, STOPS - 2);
    int day = daylight[stop] + (daylight[stop + 1] - daylight[stop]) * (along - stop * STOP_GAP) / STOP_GAP;
    int night = max_int(256 - day, 0);
    return (Colour){saturated((surface.red * day + (5 + surface.red * 30 / 256) * night) / 256),
                    saturated((surface.green * day + (8 + surface.green * 35 / 256) * night) / 256),
                    saturated((surface.blue * day + (19 + surface.blue * 50 / 256) * night) / 256)};
}
