#include "gfx/raster/sprite.h"

#include <stdlib.h>

/* Every figure but a flat one is a circle, squeezed and sheared. */
typedef struct {
    int high;          /* half its height */
    int squeeze, lean; /* Q14: width for height in the middle row, and how far rows shift for each unit down */
} Outline;

static Outline outline_of(const ArtFile *art, const Figure *figure)
{
    if (figure->part != PART_RINGS)
        return (Outline){figure->radius + (art->looks[figure->look].air ? air_depth(figure->radius) : FINE / 2), UNIT,
                         0};
    int64_t sine = angle_sine(figure_tilt(art, figure)) >> 16, cosine = angle_cosine(figure_tilt(art, figure)) >> 16;
    int64_t flat = LEAN_SINE * cosine >> UNIT_BITS, square = sine * sine + flat * flat;
    int64_t reach = (int64_t)figure->radius * RINGS_OUTSIDE / 16 + FINE;
    return (Outline){(int)(reach * square_root64((uint64_t)square) >> UNIT_BITS),
                     (int)((int64_t)LEAN_SINE * UNIT * UNIT / square),
                     (int)(-sine * cosine * (LEAN_COSINE * LEAN_COSINE >> UNIT_BITS) / square)};
}

Box figure_bounds(const ArtFile *art, const Figure *figure)
{
    Outline outline = outline_of(art, figure);
    int across = figure->part == PART_RINGS ? figure->radius * RINGS_OUTSIDE / 16 + FINE : outline.high;
    return box_around((Point){0, 0}, across, outline.high);
}

static SpriteRow row_runs(const Figure *figure, const Outline *outline, int y)
{
    int down = pixel_centre(y), middle = (int)((int64_t)down * outline->lean >> UNIT_BITS);
    int outer = (int)((int64_t)half_chord(outline->high, abs(down)) * outline->squeeze >> UNIT_BITS);
    int inner = figure->part == PART_GLOBE ? half_chord(figure->radius - FINE / 2, abs(down)) : 0;
    if (figure->part == PART_FLAT)
        outer = outline->high;
    int left = figure->window.left, right = figure->window.right;
    return (SpriteRow){(int16_t)clamp_int(pixel_after(middle - outer), left, right),
                       (int16_t)clamp_int(pixel_after(middle - inner), left, right),
                       (int16_t)clamp_int(pixel_after(middle + inner), left, right),
                       (int16_t)clamp_int(pixel_after(middle + outer), left, right), 0};
}

size_t sprite_lay_out(const ArtFile *art, const Figure *figure, SpriteRow *rows)
{
    Outline outline = outline_of(art, figure);
    int height = figure->window.bottom - figure->window.top;
    size_t size = (size_t)height * sizeof *rows;
    for (int index = 0; index < height; index++) {
        SpriteRow row = row_runs(figure, &outline, figure->window.top + index);
        row.offset = (uint32_t)size;
        size += (size_t)(sprite_row_blends(&row) + (row.solid_end - row.solid + 1) / 2) * sizeof(Blend);
        if (rows)
            rows[index] = row;
    }
    return (size + 3) / 4 * 4;
}

void sprite_light(const ArtFile *art, const Figure *figure, const ChartPoint *chart, Pose pose, SpriteRow *rows,
                  int first, int end)
{
    if (figure->part == PART_GLOBE)
        light_globe(art, figure, chart, pose, rows, first, end);
    else if (figure->part == PART_RINGS)
        light_rings(art, figure, pose, rows, first, end);
    else
        light_flat(art, figure, pose, rows, first, end);
}
