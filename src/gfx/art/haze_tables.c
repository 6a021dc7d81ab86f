#include "gfx/art/haze_tables.h"

#include "gfx/art/lighting.h"

enum { BRIGHTEST_LEVEL = 251 };

/* Of the square root's 256 levels. Less light than this shows no haze, so that a lone star damages no tiles. */
enum { DARKEST_ROOT = 22 };

/* How far above the night a colour must be to hide what is behind it. That at HAZE_HIDING_LEVEL is a little more. */
enum { HIDING_LIGHT = 60 };

/* Levels are roots of light, so they add as squares. */
static Colour haze_colour(int warm, int cool)
{
    static const Colour warm_ramp[STOPS] = {{5, 8, 18},      {40, 28, 32},    {90, 62, 52},
                                            {146, 104, 70},  {192, 146, 94},  {220, 180, 118},
                                            {238, 204, 144}, {250, 228, 178}, {255, 248, 226}};
    static const Colour cool_ramp[STOPS] = {{5, 8, 18},      {16, 25, 58},    {33, 52, 106},
                                            {56, 88, 156},   {86, 126, 198},  {124, 164, 230},
                                            {168, 198, 248}, {210, 226, 255}, {244, 247, 255}};
    int light = warm * warm + cool * cool, level = (int)square_root64((uint64_t)light * 16);
    return colour_between(ramp_colour(cool_ramp, level), ramp_colour(warm_ramp, level), warm * warm, max_int(light, 1));
}

static uint8_t screened(int behind, int light, int night)
{
    return (uint8_t)clamp_int(behind + max_int(light - night, 0) * (255 - behind) / (255 - night), 0, 255);
}

static void fill_lightened(Tables *tables, const Matcher *matcher)
{
    const Colour *colours = tables->palette.colours, night = colours[INK_NIGHT];
    for (int behind = 0; behind < PALETTE_SIZE; behind++) {
        for (int light = 0; light < PALETTE_SIZE; light++) {
            Colour b = colours[light];
            int cover = clamp_int(max_int(b.red, b.blue) - night.blue, 0, HIDING_LIGHT);
            Colour a = colour_between(colours[behind], night, cover, HIDING_LIGHT);
            Colour sum = {screened(a.red, b.red, night.red), screened(a.green, b.green, night.green),
                          screened(a.blue, b.blue, night.blue)};
            tables->lightened[behind][light] = behind == INK_NIGHT || cover == HIDING_LIGHT ? (uint8_t)light
                                               : light == INK_NIGHT                         ? (uint8_t)behind
                                                                    : matcher_nearest(matcher, sum);
        }
    }
}

/* A spark adds its light, so it turns white where the haze is bright. */
static void fill_sparked(Tables *tables, const Matcher *matcher)
{
    static const Colour tints[SPARK_TINTS] = {{190, 225, 255}, {255, 226, 176}};
    for (int tint = 0; tint < SPARK_TINTS; tint++) {
        for (int level = 0; level < SPARK_LEVELS; level++) {
            Colour light = colour_between((Colour){0, 0, 0}, tints[tint], level + 1, SPARK_LEVELS);
            for (int behind = 0; behind < PALETTE_SIZE; behind++) {
                Colour own = tables->palette.colours[behind];
                Colour sum = {(uint8_t)min_int(own.red + light.red, 255),
                              (uint8_t)min_int(own.green + light.green, 255),
                              (uint8_t)min_int(own.blue + light.blue * 5 / 4, 255)};
                tables->sparked[tint][level][behind] = matcher_nearest(matcher, sum);
            }
        }
    }
}

/* The two lighter phases lie on a diagonal of the square. */
static uint32_t square_for(const Matcher *matcher, int warm, int cool)
{
    uint8_t phases[PHASES] = {INK_NIGHT, INK_NIGHT, INK_NIGHT, INK_NIGHT};
    if (warm || cool)
        matcher_dither(matcher, haze_colour(warm, cool), phases);
    return phases[0] | (uint32_t)phases[2] << 8 | (uint32_t)phases[3] << 16 | (uint32_t)phases[1] << 24;
}

void haze_tables_fill(Tables *tables, const Matcher *matcher)
{
    for (int light = 0; light < COUNT_OF(tables->haze_levels); light++) {
        int root = (int)square_root64((uint64_t)light * 16);
        tables->haze_levels[light] =
            (uint8_t)(max_int(root - DARKEST_ROOT, 0) * BRIGHTEST_LEVEL / (255 - DARKEST_ROOT));
    }
    for (int warm = 0; warm < HAZE_LEVELS; warm++)
        for (int cool = 0; cool < HAZE_LEVELS; cool++)
            tables->hazes[warm][cool] = square_for(matcher, warm, cool);
    fill_lightened(tables, matcher);
    fill_sparked(tables, matcher);
}
