#include "gfx/image.h"

#include <stdlib.h>

bool image_create(Image *image, int width, int height)
{
    *image = (Image){width, height, calloc((size_t)width * (size_t)height, sizeof(Pixel))};
    return image->pixels;
}

void image_free(Image *image)
{
    free(image->pixels);
    *image = (Image){0};
}

/* The stretch of the source under one pixel of the result, in sixteenths. It is never less than a pixel wide, which
 * turns the average into an interpolation. */
typedef struct {
    int from, to;
} Footprint;

static Footprint footprint(int start, int length, int index, int count)
{
    int from = (int)((int64_t)length * FINE * index / count), to = (int)((int64_t)length * FINE * (index + 1) / count);
    if (to - from < FINE) {
        from = clamp_int((from + to - FINE) / 2, 0, (length - 1) * FINE);
        to = from + FINE;
    }
    return (Footprint){start * FINE + from, start * FINE + to};
}

static uint32_t overlap(Footprint span, int pixel)
{
    return (uint32_t)(min_int(span.to, (pixel + 1) * FINE) - max_int(span.from, pixel * FINE));
}

static Pixel average(const Image *source, Footprint across, Footprint down)
{
    uint64_t red = 0, green = 0, blue = 0, alpha = 0;
    for (int y = down.from / FINE; y * FINE < down.to; y++) {
        for (int x = across.from / FINE; x * FINE < across.to; x++) {
            const Pixel *pixel = image_at(source, x, y);
            uint64_t weight = overlap(across, x) * overlap(down, y) * pixel->alpha;
            red += weight * pixel->colour.red;
            green += weight * pixel->colour.green;
            blue += weight * pixel->colour.blue;
            alpha += weight;
        }
    }
    if (alpha == 0)
        return (Pixel){0};
    uint64_t area = (uint64_t)(across.to - across.from) * (uint64_t)(down.to - down.from), half = alpha / 2;
    return (Pixel){
        {(uint8_t)((red + half) / alpha), (uint8_t)((green + half) / alpha), (uint8_t)((blue + half) / alpha)},
        (uint8_t)((alpha + area / 2) / area)};
}

bool image_resize(const Image *source, Rect part, int width, int height, Image *result)
{
    Footprint *columns = calloc((size_t)width, sizeof *columns);
    bool made = columns && image_create(result, width, height);
    for (int x = 0; made && x < width; x++)
        columns[x] = footprint(part.x, part.width, x, width);
    for (int y = 0; made && y < height; y++) {
        Footprint down = footprint(part.y, part.height, y, height);
        for (int x = 0; x < width; x++)
            *image_at(result, x, y) = average(source, columns[x], down);
    }
    free(columns);
    return made;
}

Rect image_part_to_cover(Rect whole, int width, int height)
{
    int across = (int)clamp_int64((int64_t)whole.height * width / height, 1, whole.width);
    int down = (int)clamp_int64((int64_t)whole.width * height / width, 1, whole.height);
    return (Rect){whole.x + (whole.width - across) / 2, whole.y + (whole.height - down) / 2, across, down};
}
