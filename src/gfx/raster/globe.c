/* Wraps a map on a lit sphere. Longitude, latitude and light are worked out exactly at knots along each row, which lie
 * closer together toward the limb, and are interpolated in between. */
#include <stdlib.h>

#include "gfx/art/lighting.h"
#include "gfx/raster/sprite.h"

typedef struct {
    const ArtFile *art;
    const Look *look;
    const uint8_t *map, *shades;
    int width_bits; /* of the map */
    Axes axes;
    int forward; /* the light's part toward the viewer */
    Angle spin;
    int radius, edge_inverse, air_inverse;
} Globe;

/* Whole turns and half turns of the map in 32 bits, and a shade level in Q16. */
typedef struct {
    uint32_t longitude, latitude;
    int level, depth;
} Knot;

static inline int curve_step(int value)
{
    return min_int(abs(value) * CURVE_STEPS >> UNIT_BITS, CURVE_STEPS - 1);
}

static inline __attribute__((always_inline)) Knot knot_at(const Globe *globe, Point place)
{
    const Scenery *scenery = &globe->art->scenery;
    int x = place.x >> AXES_EXTRA_BITS, y = place.y >> AXES_EXTRA_BITS;
    int depth = scenery->root_of_rest[min_int((x * x + y * y) >> (2 * UNIT_BITS - CURVE_BITS), CURVE_STEPS)];
    int north = (y * LEAN_COSINE + depth * LEAN_SINE) >> UNIT_BITS, height = curve_step(north);
    int east = scenery->arc_sine[curve_step(x * scenery->secant[height] >> 10)], up = scenery->arc_sine[height];
    if (depth * LEAN_COSINE < y * LEAN_SINE)
        east = 32768 - east;
    int facing = (x * globe->axes.light.x + y * globe->axes.light.y + depth * globe->forward) >> UNIT_BITS;
    int level = (DAWN_LEVEL << 16) + facing * ((SHADE_LEVELS - 1 - DAWN_LEVEL) << (16 - UNIT_BITS));
    return (Knot){((uint32_t)(x < 0 ? -east : east) << 16) + globe->spin,
                  (uint32_t)(16384 - (north < 0 ? -up : up)) << 17, clamp_int(level, 1 << 8, (SHADE_LEVELS - 1) << 16),
                  depth};
}

static inline uint8_t shade(const uint8_t *map, const uint8_t *shades, int bits, Knot knot, int phase)
{
    uint8_t texel = map[knot.latitude >> (33 - bits) << bits | knot.longitude >> (32 - bits)];
    return shades[(texel * SHADE_LEVELS + (knot.level >> 16)) * PHASES + phase];
}

/* The error of a straight line between knots n pixels apart is about n^2 / (8 * radius * depth^3) pixels. */
static inline int knot_gap_bits(int radius, int depth, int pixels_left)
{
    int steady = depth >> 8, room = (radius >> FINE_BITS) * (steady * steady * steady >> 6) >> 10;
    return min_int(min_int((31 - __builtin_clz((unsigned)room | 1)) >> 1, 4),
                   31 - __builtin_clz((unsigned)pixels_left));
}

static void light_solid(const Globe *globe, int x, int y, uint8_t *index, int count)
{
    const uint8_t *phase = globe->art->scenery.phases + noise_index(x, y), *map = globe->map, *shades = globe->shades;
    int width_bits = globe->width_bits;
    Point place = axes_place(&globe->axes, x, y);
    Knot knot = knot_at(globe, place);
    /* The sphere falls away ahead on the right half, so there the depth at a knot promises too much. */
    for (int left = count - 1; left > 0;) {
        int bits = knot_gap_bits(globe->radius, knot.depth, left / 2 + 1);
        place.x += globe->axes.cosine * (1 << bits);
        place.y -= globe->axes.sine * (1 << bits);
        Knot next = knot_at(globe, place);
        uint32_t east = (uint32_t)((int32_t)(next.longitude - knot.longitude) >> bits);
        uint32_t south = (uint32_t)((int32_t)(next.latitude - knot.latitude) >> bits);
        int brighter = (next.level - knot.level) >> bits;
        left -= 1 << bits;
        for (const uint8_t *end = index + (1 << bits); index < end;) {
            *index++ = shade(map, shades, width_bits, knot, *phase++);
            knot.longitude += east, knot.latitude += south, knot.level += brighter;
        }
        knot = next;
    }
    *index = shade(map, shades, width_bits, knot, *phase);
}

/* The glow level of the atmosphere, which is brightest at the limb on the day side; -1 well inside the disc. */
static int air_level(const Globe *globe, Point place)
{
    int x = place.x >> (AXES_EXTRA_BITS + 2), y = place.y >> (AXES_EXTRA_BITS + 2);
    int beyond = ((x * x + y * y) >> 12) - 4096; /* the square of the distance, less 1, in Q12 */
    int near = beyond < 0 ? 256 + beyond / 8 : max_int(256 - (beyond * globe->air_inverse >> 12), 0);
    if (near < 0)
        return -1;
    int lit = clamp_int(96 + ((x * globe->axes.light.x + y * globe->axes.light.y) >> 18), 20, 256);
    return near * near * lit / 256 * globe->look->air >> 16;
}

static uint8_t through_air(const Globe *globe, int level, int phase, uint8_t index)
{
    return globe->art->tables.blends[glow_blend(globe->look->glow, level, phase)][index];
}

static void add_air(const Globe *globe, int x, int y, uint8_t *indices, int count)
{
    const uint8_t *phases = globe->art->scenery.phases + noise_index(x, y);
    int done = 0, level;
    for (; done < count && (level = air_level(globe, axes_place(&globe->axes, x + done, y))) >= 0; done++)
        indices[done] = through_air(globe, level, phases[done], indices[done]);
    for (int at = count - 1; at > done && (level = air_level(globe, axes_place(&globe->axes, x + at, y))) >= 0; at--)
        indices[at] = through_air(globe, level, phases[at], indices[at]);
}

static Blend edge_blend(const Globe *globe, int x, int y)
{
    int64_t outer = globe->radius + FINE / 2, across = pixel_centre(x), down = pixel_centre(y);
    int covered = (int)((outer * outer - across * across - down * down) * globe->edge_inverse >> 24);
    int quarters = clamp_int((covered * QUARTERS + OPAQUE / 2) / OPAQUE, 0, QUARTERS);
    int phase = globe->art->scenery.phases[noise_index(x, y)];
    Point place = axes_place(&globe->axes, x, y);
    int air = globe->look->air ? max_int(air_level(globe, place), 0) : 0;
    if (air > 8 && quarters >= 2)
        quarters = QUARTERS; /* the air outside is as bright, so the sky must not show through the seam */
    if (quarters == 0 || (air > 8 && quarters < 2))
        return glow_blend(globe->look->glow, air, phase);
    uint8_t index = shade(globe->map, globe->shades, globe->width_bits, knot_at(globe, place), phase);
    return mix_blend(through_air(globe, air, phase, index), quarters);
}

static Globe prepare(const ArtFile *art, const Figure *figure, Pose pose)
{
    const Look *look = &art->looks[figure->look];
    int radius = figure->radius, depth = air_depth(radius) * 256 / radius;
    Globe globe = {.art = art,
                   .look = look,
                   .map = art_bytes(art, look->texels),
                   .shades = art_bytes(art, look->shades),
                   .width_bits = __builtin_ctz((unsigned)look->width),
                   .axes = figure_axes(art, figure, pose.light),
                   .forward = LIGHT_FORWARD,
                   .spin = HALF_TURN - pose.spin,
                   .radius = radius,
                   .edge_inverse = (1 << 24) / radius,
                   .air_inverse = (1 << 24) / (depth * (512 + depth))};
    if (look->form != FORM_GLOBE) {
        globe.axes.light = (Point){0, 0};
        globe.forward = UNIT;
    }
    /* A map about as wide as the equator is long neither blurs nor sparkles. */
    for (; 1 << globe.width_bits > max_int(radius * 9 / FINE, SMALLEST_MAP); globe.width_bits--)
        globe.map += 1 << (2 * globe.width_bits - 1);
    return globe;
}

void light_globe(const ArtFile *art, const Figure *figure, Pose pose, SpriteRow *rows, int first, int end)
{
    Globe globe = prepare(art, figure, pose);
    for (int index = first; index < end; index++) {
        SpriteRow row = rows[index];
        Blend *blend = sprite_blends(rows, index);
        int y = figure->window.top + index, count = row.solid_end - row.solid;
        for (int x = row.left; x < row.solid; x++)
            *blend++ = edge_blend(&globe, x, y);
        for (int x = row.solid_end; x < row.right; x++)
            *blend++ = edge_blend(&globe, x, y);
        if (count > 0)
            light_solid(&globe, row.solid, y, (uint8_t *)blend, count);
        if (globe.look->air)
            add_air(&globe, row.solid, y, (uint8_t *)blend, count);
    }
}
