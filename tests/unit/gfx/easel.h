/* What the tests of the painter share: the shipped art, and ways to look at a frame. */
#pragma once

#include "gfx/art.h"
#include "gfx/frame.h"

/* For cmocka_run_group_tests; every test's state is then the Art. */
int easel_open_art(void **state);
int easel_close_art(void **state);

/* Has begun a frame that is all INK_NIGHT, so that coverage can be measured. */
Painter *easel_begin(const Art *art, int width, int height);

int easel_index(Painter *painter, int x, int y);
Colour easel_colour(Painter *painter, int x, int y);

/* How many pixels' worth of white lie on the night in this part of the frame. */
double easel_coverage(Painter *painter, Rect part);

/* The box around all that is not night. */
Rect easel_inked(Painter *painter);

int easel_damaged_pixels(Painter *painter);
