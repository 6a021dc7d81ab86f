/* A planet's rings, as a sprite that goes over its globe: what lies behind the globe is left out. */
#include "gfx/art/lighting.h"
#include "gfx/raster/sprite.h"

/* Lengths are radii in Q12. */
enum { BITS = 12, ONE = 1 << BITS, INSIDE = RINGS_INSIDE * ONE / 16, OUTSIDE = RINGS_OUTSIDE * ONE / 16 };

typedef struct {
    const ArtFile *art;
    const RingStep *steps;
    const uint8_t *shades;
    Axes axes;
    int radius; /* in pixels */
} Rings;

static Blend ring_blend(const Rings *rings, Point place, int phase)
{
    int x = place.x >> (AXES_EXTRA_BITS + 2), y = place.y >> (AXES_EXTRA_BITS + 2);
    int near = clamp_int(-y * (UNIT * 256 / LEAN_SINE) >> 8, -OUTSIDE, OUTSIDE), square = x * x + near * near;
    if (square <= INSIDE * INSIDE || square >= OUTSIDE * OUTSIDE)
        return BLEND_NOTHING;
    int out =
        rings->art->scenery.root_of_rest[CURVE_STEPS - square / (OUTSIDE * OUTSIDE / CURVE_STEPS)] * OUTSIDE / UNIT;
    RingStep step = rings->steps[clamp_int((out - INSIDE) * RING_STEPS / (OUTSIDE - INSIDE), 0, RING_STEPS - 1)];
    int alpha = step.alpha, clear_of_globe = (x * x + y * y - ONE * ONE) >> BITS;
    if (near < 0 && clear_of_globe < ONE)
        alpha = alpha * clamp_int(128 + clear_of_globe * rings->radius / 32, 0, 256) / 256;
    int quarters = min_int((alpha + 48) / 64, QUARTERS);
    if (quarters == 0)
        return BLEND_NOTHING;
    /* Opacity comes in quarters, and the shade makes up the difference. */
    int light = (step.light - DAWN_LEVEL) * (256 + (alpha - quarters * 64) * (6 - quarters) / 2) / 256;
    int sunward =
        (x * rings->axes.light.x + y * rings->axes.light.y + near * (LEAN_COSINE * LIGHT_FORWARD / UNIT)) / UNIT;
    if (sunward < 0)
        light = light * clamp_int(160 + ((square - sunward * sunward - ONE * ONE) >> 14), 16, 256) / 256;
    return mix_blend(rings->shades[clamp_int(DAWN_LEVEL + light, 0, SHADE_LEVELS - 1) * PHASES + phase], quarters);
}

void light_rings(const ArtFile *art, const Figure *figure, Pose pose, SpriteRow *rows, int first, int end)
{
    const Look *look = &art->looks[figure->look];
    int radius = figure->radius / FINE, detail = clamp_int(8 - bit_length64((uint64_t)radius), 0, RING_DETAILS - 1);
    Rings rings = {art, art->scenery.rings[detail],
                   art_bytes(art, look->shades) + look->ring_colour * SHADE_LEVELS * PHASES,
                   figure_axes(art, figure, pose.light), radius};
    for (int index = first; index < end; index++) {
        Blend *blend = sprite_blends(rows, index);
        int y = figure->window.top + index;
        for (int x = rows[index].left; x < rows[index].right; x++)
            *blend++ = ring_blend(&rings, axes_place(&rings.axes, x, y), art->scenery.phases[noise_index(x, y)]);
    }
}
