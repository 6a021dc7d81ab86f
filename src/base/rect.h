/* Points and rectangles on a screen, with y downward. */
#pragma once

#include <stdbool.h>

#include "base/integer.h"

/* Fine coordinates are sixteenths of a pixel. */
enum { FINE_BITS = 4, FINE = 1 << FINE_BITS };

typedef struct {
    int x, y;
} Point;

typedef struct {
    int x, y, width, height;
} Rect;

static inline bool rect_is_empty(Rect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

static inline bool rect_contains(Rect rect, Point point)
{
    return point.x >= rect.x && point.y >= rect.y && point.x < rect.x + rect.width && point.y < rect.y + rect.height;
}

static inline Rect rect_intersection(Rect a, Rect b)
{
    int x = max_int(a.x, b.x), y = max_int(a.y, b.y);
    return (Rect){x, y, min_int(a.x + a.width, b.x + b.width) - x, min_int(a.y + a.height, b.y + b.height) - y};
}

static inline bool rect_overlaps(Rect a, Rect b)
{
    return !rect_is_empty(rect_intersection(a, b));
}

/* A negative margin enlarges. */
static inline Rect rect_inset(Rect rect, int margin)
{
    return (Rect){rect.x + margin, rect.y + margin, rect.width - 2 * margin, rect.height - 2 * margin};
}

static inline Point rect_centre(Rect rect)
{
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline Point point_to_fine(Point pixels)
{
    return (Point){pixels.x * FINE, pixels.y * FINE};
}

static inline Point point_to_pixels(Point fine)
{
    return (Point){fine.x >> FINE_BITS, fine.y >> FINE_BITS};
}

static inline int point_distance(Point a, Point b)
{
    int64_t x = a.x - b.x, y = a.y - b.y;
    return (int)square_root64((uint64_t)(x * x + y * y));
}
