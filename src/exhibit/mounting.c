#include "exhibit/mounting.h"

#include <stdlib.h>

#include "input/event.h"

enum {
    USUAL_PIXELS_PER_METRE = 3780, /* 96 to the inch */
    LEAST_PIXELS_PER_METRE = 500,
    MOST_PIXELS_PER_METRE = 16000,
};

/* Televisions and projectors often give their shape, 16 by 9 in some unit, in place of a size. */
static bool is_believable(Point pixels, Point millimetres)
{
    if (millimetres.x <= 0 || millimetres.y <= 0)
        return false;
    if (millimetres.x == 1600 || (millimetres.x == 160 && pixels.x >= 1280))
        return false;
    int across = pixels.x * 1000 / millimetres.x, down = pixels.y * 1000 / millimetres.y;
    return across >= LEAST_PIXELS_PER_METRE && across <= MOST_PIXELS_PER_METRE && abs(across - down) * 6 <= across;
}

static int pixels_per_metre(Point pixels, Point millimetres)
{
    int density = (pixels.x + pixels.y) * 1000 / (millimetres.x + millimetres.y);
    return clamp_int(density, LEAST_PIXELS_PER_METRE / 5, 2 * MOST_PIXELS_PER_METRE);
}

Screen mounting_screen(const Settings *settings, Point pixels, Point millimetres)
{
    bool sideways = settings->rotation % 180 != 0;
    Screen screen = {.width = sideways ? pixels.y : pixels.x,
                     .height = sideways ? pixels.x : pixels.y,
                     .pixels_per_metre = USUAL_PIXELS_PER_METRE,
                     .reach_top = settings->reach_top,
                     .reach_bottom = settings->reach_bottom,
                     .table = settings->table};
    if (settings->size_mm.width > 0 && settings->size_mm.height > 0)
        screen.pixels_per_metre = pixels_per_metre(pixels, (Point){settings->size_mm.width, settings->size_mm.height});
    else if (is_believable(pixels, millimetres))
        screen.pixels_per_metre = pixels_per_metre(pixels, millimetres);
    return screen;
}

static int apply_row(const int32_t row[3], Point sensor)
{
    int64_t sum = (int64_t)row[0] * sensor.x + (int64_t)row[1] * sensor.y + (int64_t)row[2] * INPUT_RANGE;
    return (int)clamp_int64(sum / Q16_ONE, 0, INPUT_RANGE);
}

static int across_pixels(int position, int pixels)
{
    return (int)((int64_t)position * pixels * FINE / (INPUT_RANGE + 1));
}

Point mounting_place(const Settings *settings, const Screen *screen, Point sensor)
{
    Point at = {apply_row(settings->touch_matrix, sensor), apply_row(settings->touch_matrix + 3, sensor)};
    for (int turned = 0; turned < settings->rotation; turned += 90)
        at = (Point){at.y, INPUT_RANGE - at.x};
    return (Point){across_pixels(at.x, screen->width), across_pixels(at.y, screen->height)};
}
