/* One phase of a flat picture, scaled to fill the square around the body. */
#include "gfx/image.h"
#include "gfx/raster/sprite.h"

typedef struct {
    int red, green, blue, alpha;
} Sum;

static void add_pixel(Sum *sum, const Image *square, int x, int y, int weight)
{
    if ((unsigned)x >= (unsigned)square->width || (unsigned)y >= (unsigned)square->height)
        return;
    const Pixel *pixel = image_at(square, x, y);
    weight *= pixel->alpha;
    sum->red += weight * pixel->colour.red;
    sum->green += weight * pixel->colour.green;
    sum->blue += weight * pixel->colour.blue;
    sum->alpha += weight;
}

static int cube_step(int sum, int inverse, int noise)
{
    return min_int(((int)((int64_t)sum * inverse >> 24) * (CUBE_SIDE - 1) + noise) >> 8, CUBE_SIDE - 1);
}

/* `u` and `v` are sixteenths of a texel, from the first one's centre. */
static Blend flat_blend(const ArtFile *art, const Image *square, int u, int v, int at)
{
    Sum sum = {0};
    int x = u >> FINE_BITS, y = v >> FINE_BITS, right = u & (FINE - 1), below = v & (FINE - 1);
    add_pixel(&sum, square, x, y, (FINE - right) * (FINE - below));
    add_pixel(&sum, square, x + 1, y, right * (FINE - below));
    add_pixel(&sum, square, x, y + 1, (FINE - right) * below);
    add_pixel(&sum, square, x + 1, y + 1, right * below);
    int noise = art->scenery.noise[at + NOISE_SIZE / 3];
    int quarters = min_int((sum.alpha / 255 * QUARTERS + noise) >> 8, QUARTERS);
    if (quarters == 0)
        return BLEND_NOTHING;
    int inverse = sum.alpha == 255 * 256 ? 258 : (1 << 24) / sum.alpha;
    int cell = (cube_step(sum.red, inverse, noise) * CUBE_SIDE + cube_step(sum.green, inverse, noise)) * CUBE_SIDE +
               cube_step(sum.blue, inverse, noise);
    return mix_blend(art->tables.cube[cell][art->scenery.phases[at]], quarters);
}

void light_flat(const ArtFile *art, const Figure *figure, Pose pose, SpriteRow *rows, int first, int end)
{
    const Look *look = &art->looks[figure->look];
    Image square = {look->width, look->width, (Pixel *)art_bytes(art, look->texels)};
    for (; square.width > 1 && square.width * FINE > 3 * figure->radius; square.height = square.width /= 2)
        square.pixels += square.width * square.height * look->phases;
    square.pixels += square.width * square.height * (int)((uint64_t)pose.spin * (uint64_t)look->phases >> 32);
    int64_t scale = ((int64_t)square.width * FINE << 15) / figure->radius * (figure->turned ? -1 : 1);
    int middle = (square.width - 1) * FINE / 2;
    for (int index = first; index < end; index++) {
        Blend *blend = sprite_blends(rows, index);
        int y = figure->window.top + index, v = middle + (int)(pixel_centre(y) * scale >> 16);
        for (int x = rows[index].left; x < rows[index].right; x++)
            *blend++ = flat_blend(art, &square, middle + (int)(pixel_centre(x) * scale >> 16), v, noise_index(x, y));
    }
}
