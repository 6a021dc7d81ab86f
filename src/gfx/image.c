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

typedef struct {
    uint64_t red, green, blue, alpha;
} Sum;

static inline void add_pixel(Sum *sum, Pixel pixel, uint32_t area)
{
    uint32_t weight = area * pixel.alpha;
    sum->red += weight * pixel.colour.red;
    sum->green += weight * pixel.colour.green;
    sum->blue += weight * pixel.colour.blue;
    sum->alpha += weight;
}

/* One 32-bit division, because a core without a divider takes ten times as long for four wide ones. */
static inline Pixel mean_of(Sum sum, uint64_t area)
{
    int excess = max_int(bit_length64(area) - 10, 0);
    uint32_t alpha = (uint32_t)(sum.alpha >> excess), whole = (uint32_t)(area >> excess) * 255;
    if (alpha == 0)
        return (Pixel){0};
    uint64_t inverse = UINT32_MAX / alpha, half = UINT64_C(1) << 31;
    return (Pixel){{(uint8_t)min_int((int)(((sum.red >> excess) * inverse + half) >> 32), 255),
                    (uint8_t)min_int((int)(((sum.green >> excess) * inverse + half) >> 32), 255),
                    (uint8_t)min_int((int)(((sum.blue >> excess) * inverse + half) >> 32), 255)},
                   (uint8_t)(alpha >= whole ? 255 : (alpha * 255 + whole / 2) / whole)};
}

static Pixel average(const Image *source, Footprint across, Footprint down)
{
    Sum sum = {0};
    for (int y = down.from / FINE; y * FINE < down.to; y++) {
        for (int x = across.from / FINE; x * FINE < across.to; x++)
            add_pixel(&sum, *image_at(source, x, y), overlap(across, x) * overlap(down, y));
    }
    return mean_of(sum, (uint64_t)(across.to - across.from) * (uint64_t)(down.to - down.from));
}

Pixel image_sample(const Image *image, Point point)
{
    Footprint across = {point.x - FINE / 2, point.x + FINE / 2}, down = {point.y - FINE / 2, point.y + FINE / 2};
    Sum sum = {0};
    for (int y = max_int(down.from >> FINE_BITS, 0); y * FINE < down.to && y < image->height; y++) {
        for (int x = max_int(across.from >> FINE_BITS, 0); x * FINE < across.to && x < image->width; x++)
            add_pixel(&sum, *image_at(image, x, y), overlap(across, x) * overlap(down, y));
    }
    return mean_of(sum, FINE * FINE);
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
