/* The true colours that the tables aim at: inks, the sky, glows and lit surfaces. */
#pragma once

#include "gfx/art/format.h"

Colour ink_colour(Ink ink);

/* The colours that every palette holds, whatever the pictures: inks, their ramps and the Sun. Gives their number. */
int reserved_colours(Colour *colours, Colour accent);

/* For a cloudy sky, and the levels of its two tints. */
Colour sky_colour(Sky sky, int first, int second);

Colour glow_colour(Glow glow, int level, Colour behind);

/* Level 0 is night and the last is noon; DAWN_LEVEL is where light grazes. A star's levels run from limb to centre. */
enum { DAWN_LEVEL = 12 };
Colour shade_colour(const Look *look, int colour, int level);

/* A ramp's colours are evenly spaced, from 0 to RAMP_END. */
enum { STOPS = 9, RAMP_END = 256, STOP_GAP = RAMP_END / (STOPS - 1) };
Colour ramp_colour(const Colour stops[STOPS], int along);
