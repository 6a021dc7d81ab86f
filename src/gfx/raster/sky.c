#include "base/random.h"
#include "gfx/image.h"
#include "gfx/raster/item.h"

/* Violet in the upper half of a word and teal in the lower, so that one multiplication serves both. */
static uint32_t clouds_at(const Scenery *scenery, bool upright, int column, int row)
{
    const uint8_t *texel =
        upright ? scenery->nebula[NEBULA_HEIGHT - 1 - column][NEBULA_WIDTH - 1 - row] : scenery->nebula[row][column];
    return (uint32_t)texel[0] << 16 | texel[1];
}

static Rect nebula_part(const Surface *surface, bool upright, int patch)
{
    Rect whole = {0, 0, (upright ? NEBULA_HEIGHT : NEBULA_WIDTH) - 1, (upright ? NEBULA_WIDTH : NEBULA_HEIGHT) - 1};
    if (patch == 0)
        return whole.width * surface->height < 2 * whole.height * surface->width &&
                       whole.height * surface->width < 2 * whole.width * surface->height
                   ? whole
                   : image_part_to_cover(whole, surface->width, surface->height);
    int along = patch * 5 % 8;
    return image_part_to_cover(
        (Rect){whole.width * along / 14, whole.height * (7 - along) / 14, whole.width / 2, whole.height / 2},
        surface->width, surface->height);
}

static void draw_nebula(const Surface *surface, int patch)
{
    const Scenery *scenery = &surface->art->scenery;
    bool upright = surface->height > surface->width;
    Rect part = nebula_part(surface, upright, patch);
    uint32_t clouds[NEBULA_WIDTH] = {0}, step = (uint32_t)((part.width << 16) / surface->width);
    for (int y = 0; y < surface->height; y++) {
        int down = part.y * FINE + y * part.height * FINE / surface->height;
        uint32_t below = (uint32_t)down % FINE;
        for (int column = 0; column <= part.width; column++)
            clouds[column] = clouds_at(scenery, upright, part.x + column, down / FINE) * (FINE - below) +
                             clouds_at(scenery, upright, part.x + column, down / FINE + 1) * below;
        const uint8_t *phase = phases_at(surface, 0, y), *noise = scenery->noise + noise_index(NOISE_SIZE / 3, y);
        const uint8_t *sky = (const uint8_t *)surface->art->tables.sky;
        uint8_t *pixel = surface_at(surface, 0, y);
        for (uint32_t u = 0, x = 0, width = (uint32_t)surface->width; x < width; x++, u += step) {
            uint32_t right = u >> 12 & (FINE - 1);
            uint32_t both = clouds[u >> 16] * (FINE - right) + clouds[(u >> 16) + 1] * right + noise[x] * 0x40004u;
            pixel[x] = sky[((both >> 26) * SKY_LEVELS + (both >> 10 & (SKY_LEVELS - 1))) * PHASES + phase[x]];
        }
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

void draw_sky(const Surface *surface, int patch, int seed)
{
    draw_nebula(surface, patch);
    Random random = {(uint64_t)seed << 32 | (uint64_t)(patch + 11)};
    int scale = clamp_int(min_int(surface->width, surface->height) / 80 + 5, 10, 18);
    for (int stars = surface->width * surface->height / (scale * scale * 3 / 2 + 140); stars > 0; stars--)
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
