/* The layout of art.bin, which is mapped into memory as it is: little-endian, without pointers or hidden padding.
 * It is always made by the program that reads it, so a file of another version is made again, never converted. */
#pragma once

#include "gfx/colour.h"
#include "gfx/painter.h"

#define ART_MAGIC "OrreryA6"

enum {
    PHASES = 4, /* a table holds four palette colours for each target, and their mean is the target */
    GLOW_LEVELS = 64,
    SHADE_LEVELS = 64,
    SKY_LEVELS = 64,
    HAZE_LEVELS = 64,
    HAZE_HIDING_LEVEL = 64, /* of 256: from this power of two on, nothing shows through a haze */
    SPARK_TINTS = 2,
    SPARK_LEVELS = 16,
    QUARTERS = 4,
};

/* A blend is a row of 256 bytes that says what each colour of the canvas turns into. */
typedef uint16_t Blend;

enum {
    BLEND_NOTHING = 0,
    BLENDS_OF_INK = (OPAQUE + 1) * PHASES,
    FIRST_GLOW_BLEND = INK_COUNT * BLENDS_OF_INK,
    FIRST_MIX_BLEND = FIRST_GLOW_BLEND + GLOW_COUNT * GLOW_LEVELS * PHASES,
    BLEND_COUNT = FIRST_MIX_BLEND + QUARTERS * PALETTE_SIZE,
};

static inline Blend ink_blend(int ink, int opacity, int phase)
{
    return (Blend)(ink * BLENDS_OF_INK + opacity * PHASES + phase);
}

static inline Blend glow_blend(int glow, int level, int phase)
{
    return (Blend)(FIRST_GLOW_BLEND + (glow * GLOW_LEVELS + level) * PHASES + phase);
}

/* A palette colour that covers from none to all four quarters of a pixel. */
static inline Blend mix_blend(int index, int quarters)
{
    return quarters ? (Blend)(FIRST_MIX_BLEND + (quarters - 1) * PALETTE_SIZE + index) : BLEND_NOTHING;
}

/* Blue noise lies on a helix, so that one index serves for both axes. It is stored twice over, so a row can run on. */
enum { NOISE_ROW = 64, NOISE_SIZE = NOISE_ROW * NOISE_ROW };

static inline int noise_index(int x, int y)
{
    return (x + y * NOISE_ROW) & (NOISE_SIZE - 1);
}

/* The shapes of light are squares of glow levels, times PHASES. */
typedef enum {
    SHINE_HALO,
    SHINE_SMALL_HALO,
    SHINE_PUFF,
    SHINE_TAIL,
    SHINE_BURST,
    SHINE_FIREBALL,
    SHINE_FLARE,
    SHINE_ACCRETION,
    SHINE_SPIRAL,
    SHINE_REMNANT
} Shine;

/* The halo and the remnant are shown large, and have HALO_SIDE. */
enum { SMALL_SHINES = SHINE_REMNANT - 1 };

enum { HALO_BITS = 9, SHINE_BITS = 8, HALO_SIDE = 1 << HALO_BITS, SHINE_SIDE = 1 << SHINE_BITS };

/* Add a shape's level to this, to find that level at an opacity, which may be above OPAQUE. */
static inline int exposure_index(int opacity)
{
    return opacity / PHASES * GLOW_LEVELS * PHASES + opacity % PHASES;
}

/* In sixteenths of the body's radius. */
enum { HALO_REACH = 64, SMALL_HALO_REACH = 28, ACCRETION_REACH = 60, RINGS_INSIDE = 20, RINGS_OUTSIDE = 35 };

enum { CLOUDY_SKIES = SKY_STARS, CLOUDS_WIDTH = 640, CLOUDS_HEIGHT = 360 };
enum { RING_STEPS = 256, RING_DETAILS = 4 };
enum { LARGEST_DOT = 7 * FINE, CURVE_BITS = 11, CURVE_STEPS = 1 << CURVE_BITS };

typedef struct {
    uint8_t light, alpha; /* a shade level, and 0 to 255 */
} RingStep;

/* What does not depend on the palette. */
typedef struct {
    uint8_t noise[2 * NOISE_SIZE], phases[2 * NOISE_SIZE];
    uint8_t clouds[CLOUDY_SKIES][CLOUDS_HEIGHT][CLOUDS_WIDTH][2]; /* how much of each of the sky's tints */
    uint8_t halo[HALO_SIDE * HALO_SIDE], remnant[HALO_SIDE * HALO_SIDE], shines[SMALL_SHINES][SHINE_SIDE * SHINE_SIDE];
    uint8_t exposures[(UINT8_MAX + 1) * GLOW_LEVELS]; /* see exposure_index */
    RingStep rings[RING_DETAILS][RING_STEPS];         /* each twice as blurred as the one before */

    /* For x from 0 to 1: the root of 1 - x in Q14, its arc sine in 65536ths of a turn, and 1 / sqrt(1 - x^2) in Q10. */
    uint16_t root_of_rest[CURVE_STEPS + 1], arc_sine[CURVE_STEPS + 1], secant[CURVE_STEPS + 1];
    uint16_t inverses[LARGEST_DOT + 1]; /* 2^16 / x, from 2 on */
} Scenery;

/* In Q14: how far the north of a globe leans toward the viewer. */
enum { LEAN_SINE = 5604, LEAN_COSINE = 15396 };

typedef enum { FORM_GLOBE, FORM_STAR, FORM_MOLTEN, FORM_HOLE, FORM_COMET, FORM_FLAT, FORM_BACKGROUND, FORM_COUNT } Form;

enum { LOOK_NAME_SIZE = 288, LOOK_PATH_SIZE = 1024, SMALLEST_MAP = 8, LARGEST_FLAT = 512, MOST_PHASES = 256 };

/* How a look was made from one of the museum's pictures. All zeros for a shipped look. */
typedef struct {
    int32_t use, phases, colour_key;
} LookSource;

/* Texels of a globe, star or comet index its own `colours`; the map is twice as wide as high, and is followed by its
 * halvings down to a width of SMALLEST_MAP. A flat look is Pixels: each phase as a square, then their halvings down to
 * one pixel. A background indexes the palette. */
typedef struct {
    char name[LOOK_NAME_SIZE], path[LOOK_PATH_SIZE];
    uint8_t form, ink, glow;
    uint8_t air; /* the brightest glow level of the atmosphere; 0 for none */
    uint8_t has_rings, ring_colour;
    int16_t tilt;  /* of the axis, in degrees anticlockwise */
    int32_t still; /* its map has a pole toward the viewer, where no spin would show */
    int32_t width, height, phases, colour_count;
    int32_t whole_width, whole_height; /* of one phase of a flat picture, for its shape */
    uint32_t texels, shades;           /* offsets in the file; shades are [colour][SHADE_LEVELS][PHASES] */
    LookSource source;
    Colour colours[PALETTE_SIZE];
} Look;

enum { CUBE_BITS = 5, CUBE_SIDE = 1 << CUBE_BITS };

typedef struct {
    Palette palette;
    uint8_t blends[BLEND_COUNT][PALETTE_SIZE];
    uint8_t skies[CLOUDY_SKIES][SKY_LEVELS][SKY_LEVELS][PHASES];
    uint8_t cube[CUBE_SIDE * CUBE_SIDE * CUBE_SIDE][PHASES]; /* filled only where there are flat looks */

    uint32_t hazes[HAZE_LEVELS][HAZE_LEVELS];      /* a square of four pixels, by its warm and its cool level */
    uint8_t haze_levels[1 << 12];                  /* in quarters of those levels, for twice a cell's light */
    uint8_t lightened[PALETTE_SIZE][PALETTE_SIZE]; /* a colour behind a haze that has the second over plain night */
    uint8_t sparked[SPARK_TINTS][SPARK_LEVELS][PALETTE_SIZE]; /* with a cool or a warm spark on it */
} Tables;

typedef struct {
    char magic[8];
    uint64_t origin; /* a hash of what it was made from */
    uint32_t size;
    int32_t look_count;
    Scenery scenery;
    Tables tables;
    Look looks[];
} ArtFile;

/* Spare bytes at the end, so that no texel, however wrong, can lead to a shade outside the file. */
enum { ART_MARGIN = PALETTE_SIZE * SHADE_LEVELS * PHASES };

static inline const uint8_t *art_bytes(const ArtFile *file, uint32_t offset)
{
    return (const uint8_t *)file + offset;
}

static inline bool look_has_map(const Look *look)
{
    return look->form <= FORM_COMET;
}

/* The bytes that its texels take, with all halvings. */
static inline size_t look_texel_size(const Look *look)
{
    size_t area = (size_t)look->width * (size_t)look->height;
    if (look->form == FORM_BACKGROUND)
        return area;
    return look_has_map(look) ? area * 4 / 3 : area * 4 / 3 * 4 * (size_t)look->phases;
}
