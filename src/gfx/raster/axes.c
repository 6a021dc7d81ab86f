/* How a body's own axes lie on the screen. */
#include "gfx/raster/sprite.h"

Angle figure_tilt(const ArtFile *art, const Figure *figure)
{
    return (figure->from_above ? 0 : (Angle)art->looks[figure->look].tilt * (UINT32_MAX / 360)) +
           (figure->turned ? HALF_TURN : 0);
}

Axes figure_axes(const ArtFile *art, const Figure *figure, Angle light)
{
    Angle tilt = figure_tilt(art, figure);
    return (Axes){angle_cosine(tilt) / figure->radius,
                  angle_sine(tilt) / figure->radius,
                  {(angle_cosine(light - tilt) >> 16) * LIGHT_SIDEWAYS >> UNIT_BITS,
                   (angle_sine(light - tilt) >> 16) * LIGHT_SIDEWAYS >> UNIT_BITS}};
}
