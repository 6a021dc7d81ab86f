/* Bodies as run-length sprites: each row is a run of blends, a run of opaque indices, and another run of blends.
 * The runs depend on the figure alone, so a sprite is laid out once and can then be lit again and again in place. */
#pragma once

#include "gfx/raster/item.h"

typedef enum { PART_GLOBE, PART_RINGS, PART_FLAT } Part;

/* Without padding, as it is a key in a cache. */
typedef struct {
    Part part;
    int look, radius;
    int16_t turned, from_above;
    Box window; /* the pixels that the sprite holds, from the corner at the body's centre */
} Figure;

typedef struct {
    Angle spin, light;
} Pose;

typedef struct {
    int16_t left, solid, solid_end, right; /* from the body's centre */
    uint32_t offset;                       /* from the first row to its blends, left then right, and then its indices */
} SpriteRow;

static inline int sprite_row_blends(const SpriteRow *row)
{
    return row->solid - row->left + row->right - row->solid_end;
}

/* All the pixels that a body may touch, from its centre. The figure's own window is not used. */
Box figure_bounds(const ArtFile *art, const Figure *figure);

/* Gives the sprite's size in bytes, a multiple of 4. `rows` may be NULL. */
size_t sprite_lay_out(const ArtFile *art, const Figure *figure, SpriteRow *rows);

/* What a pixel of a globe shows, whatever the spin and the light. */
typedef struct {
    uint16_t longitude, row; /* on the map */
    uint8_t depth, air, quarters;
} ChartPoint;

/* A chart has a point for each pixel of a sprite that was laid out, row after row. */
int chart_length(const SpriteRow *rows, int count);
void chart_globe(const ArtFile *art, const Figure *figure, const SpriteRow *rows, ChartPoint *chart);

/* Fills in the rows from `first` up to `end`, counted from the top of the window. The chart may be NULL. */
void sprite_light(const ArtFile *art, const Figure *figure, const ChartPoint *chart, Pose pose, SpriteRow *rows,
                  int first, int end);

/* An opaque rim as a sprite for ITEM_HOLLOW, whose rows have a gap in place of indices. As sprite_lay_out. */
size_t rim_lay_out(const Surface *surface, const Round *round, int ink, Box box, SpriteRow *rows);

/* What sprite_light does for each part. */
void light_globe(const ArtFile *art, const Figure *figure, const ChartPoint *chart, Pose pose, SpriteRow *rows,
                 int first, int end);
void light_rings(const ArtFile *art, const Figure *figure, Pose pose, SpriteRow *rows, int first, int end);
void light_flat(const ArtFile *art, const Figure *figure, Pose pose, SpriteRow *rows, int first, int end);

/* Every globe leans its north pole 20 degrees toward the viewer, and is lit a little from the front. In Q14. */
enum { UNIT_BITS = 14, UNIT = 1 << UNIT_BITS };
enum { LIGHT_SIDEWAYS = 14560, LIGHT_FORWARD = 7514 };

/* A body's own axes: x along its equator and y to its north, in radii. */
typedef struct {
    int cosine, sine; /* how they change from one pixel to the next, in Q26 */
    Point light;      /* Q14 */
} Axes;

enum { AXES_EXTRA_BITS = 12 };

Angle figure_tilt(const ArtFile *art, const Figure *figure);
Axes figure_axes(const ArtFile *art, const Figure *figure, Angle light);

/* Where a pixel's centre lies, in Q26. */
static inline Point axes_place(const Axes *axes, int x, int y)
{
    return (Point){x * axes->cosine - y * axes->sine + (axes->cosine - axes->sine) / 2,
                   -x * axes->sine - y * axes->cosine - (axes->cosine + axes->sine) / 2};
}

static inline Blend *sprite_blends(SpriteRow *rows, int row)
{
    return (Blend *)(void *)((uint8_t *)rows + rows[row].offset);
}

/* An atmosphere reaches this far beyond the globe. */
static inline int air_depth(int radius)
{
    return radius / 9 + FINE * 3 / 2;
}
