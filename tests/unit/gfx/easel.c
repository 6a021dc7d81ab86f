#include "unit/gfx/easel.h"

#include "unit/testing.h"

int easel_open_art(void **state)
{
    Error error;
    if (!(*state = art_open(SHIPPED_CONTENT, &error)))
        error_print(&error, stderr);
    return *state ? 0 : -1;
}

int easel_close_art(void **state)
{
    art_close(*state);
    return 0;
}

Painter *easel_begin(const Art *art, int width, int height)
{
    Error error;
    Painter *painter = painter_create(art, width, height, &error);
    assert_non_null(painter);
    painter_begin(painter);
    paint_panel(painter, (Rect){0, 0, width, height}, 0, INK_NIGHT, OPAQUE);
    return painter;
}

int easel_index(Painter *painter, int x, int y)
{
    const Frame *frame = painter_frame(painter);
    return frame->pixels[y * frame->stride + x];
}

Colour easel_colour(Painter *painter, int x, int y)
{
    return painter_frame(painter)->palette->colours[easel_index(painter, x, y)];
}

double easel_coverage(Painter *painter, Rect part)
{
    const Colour *colours = painter_frame(painter)->palette->colours;
    double sum = 0;
    for (int y = part.y; y < part.y + part.height; y++) {
        for (int x = part.x; x < part.x + part.width; x++)
            sum += easel_colour(painter, x, y).green - colours[INK_NIGHT].green;
    }
    return sum / (colours[INK_WHITE].green - colours[INK_NIGHT].green);
}

Rect easel_inked(Painter *painter)
{
    const Frame *frame = painter_frame(painter);
    int left = frame->width, top = frame->height, right = 0, bottom = 0;
    for (int y = 0; y < frame->height; y++) {
        for (int x = 0; x < frame->width; x++) {
            if (easel_index(painter, x, y) != INK_NIGHT)
                left = min_int(left, x), top = min_int(top, y), right = max_int(right, x + 1), bottom = y + 1;
        }
    }
    return (Rect){left, top, right - left, bottom - top};
}

int easel_damaged_pixels(Painter *painter)
{
    int sum = 0;
    for (Rect run = {0}; damage_next_run(painter_frame(painter)->damage, &run);)
        sum += run.width * run.height;
    return sum;
}
