/* One phase of a flat picture, scaled to fill the square around the body. */
#include "gfx/image.h"
#include "gfx/raster/sprite.h"

static int cube_step(uint8_t value, int noise)
{
    return (value * (CUBE_SIDE - 1) * 257 / 256 + noise) >> 8;
}

static Blend flat_blend(const ArtFile *art, Pixel pixel, int at)
{
    int noise = art->scenery.noise[at + NOISE_SIZE / 3];
    int cell = (cube_step(pixel.colour.red, noise) * CUBE_SIDE + cube_step(pixel.colour.green, noise)) * CUBE_SIDE +
               cube_step(pixel.colour.blue, noise);
    return mix_blend(art->tables.cube[cell][art->scenery.phases[at]],
                     ((pixel.alpha + pixel.alpha / 128) * QUARTERS + noise) >> 8);
}

void light_flat(const ArtFile *art, const Figure *figure, Pose pose, SpriteRow *rows, int first, int end)
{
    const Look *look = &art->looks[figure->look];
    Image square = {look->width, look->width, (Pixel *)art_bytes(art, look->texels)};
    for (; square.width > 1 && square.width * FINE > 3 * figure->radius; square.height = square.width /= 2)
        square.pixels += square.width * square.height * look->phases;
    square.pixels += square.width * square.height * (int)((uint64_t)pose.spin * (uint64_t)look->phases >> 32);
    int64_t scale = ((int64_t)square.width * FINE << 15) / figure->radius * (figure->turned ? -1 : 1);
    int middle = square.width * FINE / 2;
    for (int index = first; index < end; index++) {
        Blend *blend = sprite_blends(rows, index);
        int y = figure->window.top + index, v = middle + (int)(pixel_centre(y) * scale >> 16);
        for (int x = rows[index].left; x < rows[index].right; x++)
            *blend++ = flat_blend(art, image_sample(&square, (Point){middle + (int)(pixel_centre(x) * scale >> 16), v}),
                                  noise_index(x, y));
    }
}
