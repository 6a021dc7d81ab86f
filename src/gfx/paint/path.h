/* Draws small line drawings into square masks of opacities. A path is a text of commands on a grid of PATH_GRID:
 *
 *     M x y                    starts a figure          L x y    a line
 *     C x y x y x y            a cubic Bezier curve     Z        closes the figure
 *     A x y radius from to     starts one with an arc   F        closes and fills it
 *     R x y x y corner         a rounded rectangle
 *
 * Arcs run anticlockwise, in degrees. */
#pragma once

#include <stdint.h>

enum { PATH_GRID = 240 };

/* Strokes have round ends and joins. The width is in units of the grid. */
void path_draw(const char *path, uint8_t *mask, int side, int width);

/* Fills every figure, without a stroke and with hard edges. */
void path_fill(const char *path, uint8_t *mask, int side, int opacity);
