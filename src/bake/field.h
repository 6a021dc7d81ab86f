/* Smooth random fields in space, and the arithmetic of colours, from which the baked pictures are made. */
#pragma once

#include <math.h>

#include "gfx/colour.h"

typedef struct {
    double x, y, z;
} Place;

/* From 0 to 255 in sRGB, unrounded. */
typedef struct {
    double red, green, blue;
} Paint;

/* Gradient noise, from about -1 to 1, with features one unit apart. Each seed gives another field. */
double noise(Place place, int seed);

/* Octaves of it, each twice as fine and `roughness` times as strong as the last. */
double fractal(Place place, int seed, int octaves, double roughness);

/* Pushes a place about by a fractal field, which draws features out into wisps. */
Place swirl(Place place, int seed, double strength);

/* From 0 to 1, fixed for each cell of a grid. */
double chance(int x, int y, int z, int seed);

static inline Place stretch(Place place, double across, double up)
{
    return (Place){place.x * across, place.y * up, place.z * across};
}

static inline Place scale(Place place, double factor)
{
    return stretch(place, factor, factor);
}

static inline double unit(double value)
{
    return value < 0 ? 0 : value > 1 ? 1 : value;
}

/* Rises smoothly from 0 at `from` to 1 at `to`, which may be the lower. */
static inline double ease(double from, double to, double value)
{
    double share = unit((value - from) / (to - from));
    return share * share * (3 - 2 * share);
}

static inline double bell(double offset, double width)
{
    return exp(-offset * offset / (width * width));
}

static inline Paint mix(Paint a, Paint b, double share)
{
    share = unit(share);
    return (Paint){a.red + (b.red - a.red) * share, a.green + (b.green - a.green) * share,
                   a.blue + (b.blue - a.blue) * share};
}

static inline Paint brighten(Paint paint, double factor)
{
    return (Paint){paint.red * factor, paint.green * factor, paint.blue * factor};
}

static inline uint8_t to_byte(double share)
{
    return (uint8_t)(unit(share) * 255 + 0.5);
}

static inline Colour to_colour(Paint paint)
{
    return (Colour){to_byte(paint.red / 255), to_byte(paint.green / 255), to_byte(paint.blue / 255)};
}
