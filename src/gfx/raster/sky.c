/* What lies behind everything: clouds and stars, or a picture. */
#include <string.h>

#include "base/random.h"
#include "gfx/image.h"
#include "gfx/raster/item.h"

/* All of them, unless that would stretch them to twice their shape. */
static Rect clouds_part(const Surface *surface, bool upright)
{
    Rect whole = {0, 0, (upright ? CLOUDS_HEIGHT : CLOUDS_WIDTH) - 1, (upright ? CLOUDS_WIDTH : CLOUDS_HEIGHT) - 1};
    bool alike = whole.width * surface->height < 2 * whole.height * surface->width &&
                 whole.height * surface->width < 2 * whole.width * surface->height;
    return alike ? whole : image_part_to_cover(whole, surface->width, surface->height);
}

static inline const uint8_t *cloud_colour(const uint8_t *colours, const uint32_t *mixed, uint32_t u, uint32_t noise)
{
    uint32_t right = u >> 12 & (FINE - 1);
    uint32_t both = mixed[u >> 16] * (FINE - right) + mixed[(u >> 16) + 1] * right + noise * 0x40004u;
    return colours + ((both >> 26) * SKY_LEVELS + (both >> 10 & (SKY_LEVELS - 1))) * PHASES;
}

/* A colour is worked out for two by two pixels; each still has its own dither. */
static void draw_cloud_rows(const Surface *surface, const uint8_t *colours, const uint32_t *mixed, uint32_t step, int y)
{
    const uint8_t *phase = phases_at(surface, 0, y), *noise = noise_at(surface, 0, y / 2, 1);
    uint8_t *upper = surface_at(surface, 0, y), *lower = upper + (y + 1 < surface->height ? surface->stride : 0);
    uint32_t u = 0;
    for (const uint8_t *end = upper + (surface->width & -2); upper < end; u += 2 * step) {
        const uint8_t *colour = cloud_colour(colours, mixed, u, *noise++);
#pragma GCC unroll 2
        for (int count = 0; count < 2; count++, phase++) {
            *upper++ = colour[phase[0]];
            *lower++ = colour[phase[NOISE_ROW]];
        }
    }
    if (surface->width % 2)
        *upper = *lower = cloud_colour(colours, mixed, u, *noise)[*phase];
}

/* Where a texel is about four pixels wide, a colour's four phases go out as one word, in an order that noise turns.
 * Blocks would line up as steps along a sharp edge, if each were not sampled at a place of its own. */
static __attribute__((noinline)) void draw_wide_cloud_rows(const Surface *surface, const uint8_t *colours,
                                                           const uint32_t *mixed, uint32_t step, int y)
{
    typedef uint32_t __attribute__((may_alias)) FourPixels;
    const uint8_t *noise = noise_at(surface, 0, y / 2, 1);
    FourPixels *upper = (FourPixels *)(void *)surface_at(surface, 0, y);
    int below = y + 1 < surface->height ? surface->stride / 4 : 0;
    uint32_t u = 0;
    for (const FourPixels *end = upper + (surface->width + 3) / 4; upper < end; upper++, noise++, u += 4 * step) {
        uint32_t chance = noise[NOISE_ROW], turn = chance * 8;
        uint32_t four =
            *(const FourPixels *)(const void *)cloud_colour(colours, mixed, u + chance * (step >> 6), *noise);
        four = four >> (turn & 31) | four << (-turn & 31);
        upper[0] = four;
        upper[below] = four >> 16 | four << 16;
    }
}

/* One tint in the upper half of a word and one in the lower, so that one multiplication serves both. */
static void read_cloud_row(const Surface *surface, Sky sky, Rect part, int row, uint32_t *texels)
{
    const uint8_t(*clouds)[2] = (const uint8_t(*)[2])surface->art->scenery.clouds[sky];
    bool upright = surface->height > surface->width;
    int at = upright ? (CLOUDS_HEIGHT - part.x) * CLOUDS_WIDTH - 1 - row : row * CLOUDS_WIDTH + part.x;
#pragma GCC unroll 4
    for (int column = 0, step = upright ? -CLOUDS_WIDTH : 1; column <= part.width; column++, at += step)
        texels[column] = (uint32_t)clouds[at][0] << 16 | clouds[at][1];
}

static void draw_clouds(const Surface *surface, Sky sky)
{
    const uint8_t *colours = (const uint8_t *)surface->art->tables.skies[sky];
    Rect part = clouds_part(surface, surface->height > surface->width);
    uint32_t mixed[CLOUDS_WIDTH + 2] = {0}, step = (uint32_t)((part.width << 16) / surface->width);
    uint32_t texels[2][CLOUDS_WIDTH] = {{0}}; /* the even row and the odd one that a row of pixels lies between */
    bool wide = step < Q16_ONE * 2 / 5 && surface->stride % 4 == 0;
    for (int y = 0, unread = 0; y < surface->height; y += 2) {
        int down = part.y * FINE + y * part.height * FINE / surface->height, row = down / FINE;
        for (unread = max_int(unread, row); unread <= row + 1; unread++)
            read_cloud_row(surface, sky, part, unread, texels[unread % 2]);
        uint32_t odd = row % 2 ? FINE - (uint32_t)down % FINE : (uint32_t)down % FINE;
#pragma GCC unroll 4
        for (int column = 0; column <= part.width; column++)
            mixed[column] = texels[0][column] * (FINE - odd) + texels[1][column] * odd;
        (wide ? draw_wide_cloud_rows : draw_cloud_rows)(surface, colours, mixed, step, y);
    }
}

/* Most stars are faint, and none is as large as the smallest body. */
static void draw_star(const Surface *surface, Random *random, int scale)
{
    static const Ink inks[] = {INK_WHITE, INK_WHITE, INK_MUTED, INK_MUTED, INK_GOLD, INK_BLUE};
    int x = random_between(random, 0, surface->width - 1), y = random_between(random, 0, surface->height - 1);
    int rarity = 4096 / random_between(random, 8, 4096), ink = (int)inks[random_between(random, 0, COUNT_OF(inks) - 1)];
    Point centre = {pixel_centre(x), pixel_centre(y)};
    Box whole = {0, 0, surface->width, surface->height};
    if (rarity > 120) {
        int reach = scale * 6;
        Item glow = {.ink = ink == INK_GOLD ? GLOW_WARM : GLOW_COOL, .opacity = 15};
        glow.light = light_around(centre, reach, SHINE_PUFF);
        Box clip = box_intersection(box_around(centre, reach, reach), whole);
        draw_light(surface, &glow, &clip);
    }
    int radius = max_int(scale * (rarity > 120 ? 20 : rarity > 30 ? 15 : rarity > 6 ? 11 : 9) / FINE, FINE / 2);
    Box clip = box_intersection(box_around(centre, radius + FINE / 2, radius + FINE / 2), whole);
    draw_dot(surface, centre, radius, rarity > 120 ? INK_WHITE : ink,
             min_int(2 + (int)square_root64((uint64_t)rarity * 14), 27), &clip);
}

/* Single faint pixels, the more of them the brighter the cloud that they lie on. */
static void draw_star_dust(const Surface *surface, Random *random, int tries)
{
    for (; tries > 0; tries--) {
        uint64_t bits = random_next(random);
        int x = (int)(bits & 0xffff) * surface->width >> 16, y = (int)(bits >> 16 & 0xffff) * surface->height >> 16;
        uint8_t *pixel = surface_at(surface, x, y);
        if (surface->art->tables.palette.colours[*pixel].green > 8 + (int)(bits >> 32 & 31))
            blend_with(blends_from(surface, 0), ink_blend(INK_WHITE, 2 + (int)(bits >> 40 & 7), 0), pixel);
    }
}

void draw_sky(const Surface *surface, Sky sky, int seed)
{
    static const int dust_in_1024[SKY_COUNT] = {[SKY_MILKY_WAY] = 24, [SKY_GALAXY] = 4};
    if (sky < (Sky)CLOUDY_SKIES)
        draw_clouds(surface, sky);
    else
        memset(surface->pixels, INK_NIGHT, (size_t)surface->stride * (size_t)surface->height);
    Random random = {(uint64_t)seed << 32 | (uint64_t)(sky + 11)};
    int area = surface->width * surface->height;
    int scale = clamp_int(min_int(surface->width, surface->height) / 80 + 5, 10, 18);
    draw_star_dust(surface, &random, area / 1024 * dust_in_1024[sky]);
    for (int stars = area / (scale * scale * 3 / 2 + 140); stars > 0; stars--)
        draw_star(surface, &random, scale);
}

void draw_background(const Surface *surface, const Look *look)
{
    Rect part = image_part_to_cover((Rect){0, 0, look->width, look->height}, surface->width, surface->height);
    uint32_t step = (uint32_t)((part.width << 16) / surface->width);
    for (int y = 0; y < surface->height; y++) {
        const uint8_t *row =
            art_bytes(surface->art, look->texels) + (part.y + y * part.height / surface->height) * look->width + part.x;
        uint8_t *pixel = surface_at(surface, 0, y), *end = pixel + surface->width;
        for (uint32_t u = 0; pixel < end; u += step)
            *pixel++ = row[u >> 16];
    }
}
