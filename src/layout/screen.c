/* Millimetres as pixels, and the sides of a table. */
#include "layout/parts.h"

int screen_pixels(const Screen *screen, int millimetres)
{
    return (millimetres * screen->pixels_per_metre + 999) / 1000;
}

Rect screen_turn_rect(const Screen *screen, Rect rect)
{
    return (Rect){screen->width - rect.x - rect.width, screen->height - rect.y - rect.height, rect.width, rect.height};
}

Rect screen_place(const Screen *screen, Side side, Rect box)
{
    box.x = screen->mirrored ? screen->width - box.x - box.width : box.x;
    return side == SIDE_FAR ? screen_turn_rect(screen, box) : box;
}

Side screen_side_of(const Screen *screen, Point fine)
{
    return screen->table && fine.y < screen->height * FINE / 2 ? SIDE_FAR : SIDE_NEAR;
}

Point screen_as_seen(const Screen *screen, Side side, Point fine)
{
    Rect pixel = screen_place(screen, side, (Rect){point_to_pixels(fine).x, point_to_pixels(fine).y, 1, 1});
    return (Point){pixel.x, pixel.y};
}
