#include "gfx/paint/path.h"

#include <stdlib.h>

#include "gfx/raster/item.h"

enum { MOST_POINTS = 160, CURVE_PIECES = 10, DEGREES_A_PIECE = 12 };

/* Points are fine coordinates in the mask. */
typedef struct {
    uint8_t *mask;
    int side, half_width, fill;
    Point points[MOST_POINTS];
    int count;
} Pen;

static void cover(const Pen *pen, int x, int y, int opacity)
{
    uint8_t *pixel = &pen->mask[y * pen->side + x];
    *pixel = (uint8_t)max_int(*pixel, min_int(opacity, OPAQUE));
}

static void stroke_between(const Pen *pen, Point from, Point to)
{
    int reach = pen->half_width + FINE / 2, across = to.x - from.x, down = to.y - from.y;
    int square = across * across + down * down,
        inverse = (1 << 24) / max_int((int)square_root64((uint64_t)square << 8), 1);
    Box box =
        box_intersection((Box){pixel_after(min_int(from.x, to.x) - reach), pixel_after(min_int(from.y, to.y) - reach),
                               pixel_after(max_int(from.x, to.x) + reach), pixel_after(max_int(from.y, to.y) + reach)},
                         (Box){0, 0, pen->side, pen->side});
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            Point off = {pixel_centre(x) - from.x, pixel_centre(y) - from.y};
            int along = off.x * across + off.y * down;
            int distance = (int)((int64_t)abs(off.x * down - off.y * across) * inverse >> 20);
            if (distance < reach && (along <= 0 || along >= square) && pen->mask[y * pen->side + x] < OPAQUE)
                distance = point_distance(off, along <= 0 ? (Point){0, 0} : (Point){across, down});
            cover(pen, x, y, (reach - distance) * OPAQUE / FINE);
        }
    }
}

/* Walks each row from the left, turning over at every crossing. */
static void fill_figure(const Pen *pen, int opacity)
{
    for (int y = 0; y < pen->side; y++) {
        int crossings[MOST_POINTS], count = 0, level = pixel_centre(y);
        for (int index = 0; index < pen->count; index++) {
            Point a = pen->points[index], b = pen->points[index + 1 < pen->count ? index + 1 : 0];
            if ((a.y <= level) != (b.y <= level))
                crossings[count++] = pixel_after(a.x + (b.x - a.x) * (level - a.y) / (b.y - a.y));
        }
        for (int x = 0; count > 0 && x < pen->side; x++) {
            bool inside = false;
            for (int index = 0; index < count; index++)
                inside ^= crossings[index] <= x;
            if (inside)
                cover(pen, x, y, opacity);
        }
    }
}

static void end_figure(Pen *pen)
{
    if (pen->fill)
        fill_figure(pen, pen->fill);
    for (int index = 1; !pen->fill && index < pen->count; index++)
        stroke_between(pen, pen->points[index - 1], pen->points[index]);
    pen->count = 0;
}

static void add_point(Pen *pen, Point point)
{
    if (pen->count < MOST_POINTS)
        pen->points[pen->count++] = point;
}

static int read_number(const char **text)
{
    char *end;
    int number = (int)strtol(*text, &end, 10);
    *text = end;
    return number;
}

static int read_length(const Pen *pen, const char **text)
{
    return (read_number(text) * pen->side * FINE + PATH_GRID / 2) / PATH_GRID;
}

static Point read_point(const Pen *pen, const char **text)
{
    int x = read_length(pen, text);
    return (Point){x, read_length(pen, text)};
}

static void add_curve(Pen *pen, const char **text)
{
    Point a = pen->points[max_int(pen->count - 1, 0)], b = read_point(pen, text), c = read_point(pen, text);
    Point d = read_point(pen, text);
    for (int done = 1, whole = CURVE_PIECES * CURVE_PIECES * CURVE_PIECES; done <= CURVE_PIECES; done++) {
        int left = CURVE_PIECES - done;
        int weights[] = {left * left * left, 3 * left * left * done, 3 * left * done * done, done * done * done};
        add_point(pen, (Point){(a.x * weights[0] + b.x * weights[1] + c.x * weights[2] + d.x * weights[3]) / whole,
                               (a.y * weights[0] + b.y * weights[1] + c.y * weights[2] + d.y * weights[3]) / whole});
    }
}

static void add_arc(Pen *pen, Point centre, int radius, int from, int to)
{
    for (int piece = 0, pieces = (to - from) / DEGREES_A_PIECE + 1; piece <= pieces; piece++) {
        Angle angle = angle_from_degrees(from + (to - from) * piece / pieces);
        add_point(pen, (Point){centre.x + ((radius * (angle_cosine(angle) >> 16) + (1 << 13)) >> 14),
                               centre.y - ((radius * (angle_sine(angle) >> 16) + (1 << 13)) >> 14)});
    }
}

static void start_figure(Pen *pen, char command, const char **text)
{
    end_figure(pen);
    Point first = read_point(pen, text);
    if (command == 'M') {
        add_point(pen, first);
    } else if (command == 'A') {
        int radius = read_length(pen, text), from = read_number(text);
        add_arc(pen, first, radius, from, read_number(text));
    } else {
        Point last = read_point(pen, text);
        int corner = read_length(pen, text);
        for (int quarter = 0; quarter < 4; quarter++)
            add_arc(pen,
                    (Point){quarter % 3 ? first.x + corner : last.x - corner,
                            quarter < 2 ? first.y + corner : last.y - corner},
                    corner, 90 * quarter, 90 * quarter + 90);
        add_point(pen, pen->points[0]);
    }
}

static void follow(Pen *pen, const char *text)
{
    for (char command; (command = *text++);) {
        if (command == 'M' || command == 'A' || command == 'R')
            start_figure(pen, command, &text);
        else if (command == 'L')
            add_point(pen, read_point(pen, &text));
        else if (command == 'C')
            add_curve(pen, &text);
        else if (command == 'Z' || command == 'F')
            add_point(pen, pen->points[0]);
        if (command == 'F')
            fill_figure(pen, OPAQUE);
    }
    end_figure(pen);
}

void path_draw(const char *path, uint8_t *mask, int side, int width)
{
    follow(&(Pen){.mask = mask, .side = side, .half_width = width * side * FINE / (2 * PATH_GRID)}, path);
}

void path_fill(const char *path, uint8_t *mask, int side, int opacity)
{
    follow(&(Pen){.mask = mask, .side = side, .fill = opacity}, path);
}
