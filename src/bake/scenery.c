#include "bake/scenery.h"

#include "bake/blazes.h"
#include "bake/clouds.h"
#include "bake/field.h"
#include "gfx/art/lighting.h"

/* Ulichney's method in its simplest form: each rank goes to the widest gap between the ranks before it. */
static void bake_noise(Scenery *scenery)
{
    enum { REACH = 9 };
    double crowding[NOISE_SIZE];
    for (int at = 0; at < NOISE_SIZE; at++)
        crowding[at] = 0.02 * chance(at, 0, 0, 1);
    for (int rank = 0; rank < NOISE_SIZE; rank++) {
        int gap = 0;
        for (int at = 1; at < NOISE_SIZE; at++)
            gap = crowding[at] < crowding[gap] ? at : gap;
        scenery->noise[gap] = scenery->noise[gap + NOISE_SIZE] = (uint8_t)(rank * 256 / NOISE_SIZE);
        scenery->phases[gap] = scenery->phases[gap + NOISE_SIZE] = (uint8_t)(rank * PHASES / NOISE_SIZE);
        for (int y = -REACH; y <= REACH; y++) {
            for (int x = -REACH; x <= REACH; x++)
                crowding[noise_index(gap + x, y)] += exp(-(x * x + y * y) / 4.5);
        }
        crowding[gap] = INFINITY;
    }
}

/* Shapes of light take x and y from -1 to 1, and give a share of the brightest glow. */
static double halo(double x, double y)
{
    double out = hypot(x, y), above = fmax(out * HALO_REACH / 16 - 1, 0);
    double rays = fractal((Place){3.2 * x / out, 3.2 * y / out, 0.12 * above}, 50, 4, 0.7);
    above *= 1 - 0.1 * rays * ease(0, 0.5, above);
    return (0.2 * exp(-above / 0.11) + 0.27 * exp(-above / 0.55) + 0.39 * exp(-above / 2.3)) * ease(1.02, 0.55, out) *
           ease(1, 0.95, out);
}

static double small_halo(double x, double y)
{
    double out = hypot(x, y), above = fmax(out * SMALL_HALO_REACH / 16 - 1, 0);
    return (0.26 * exp(-above / 0.1) + 0.58 * exp(-above / 0.7)) * ease(1, 0.6, out);
}

static double puff(double x, double y)
{
    double out = hypot(x, y);
    return (0.5 * bell(out, 0.34) + 0.56 * exp(-out * 0.9)) * ease(1, 0.35, out);
}

/* From the head on the left: a straight streaked tail of gas, and a fainter one of dust that curves away. */
static double tail(double x, double y)
{
    double along = (x + 1) / 2, spread = 0.16 + 0.6 * along;
    double gas = bell(y, spread) * (1 + 0.25 * along * fractal((Place){y / spread * 2.5, along, 0}, 51, 2, 0.6));
    double dust = 0.55 * bell(y - 0.6 * along * along - 0.1 * along, spread);
    return 0.9 * fmax(gas, dust) * pow(1 - along, 0.8) * ease(0, 0.03, along) * ease(1, 0.75, fabs(y));
}

static void bake_shine(const Scenery *scenery, uint8_t *levels, int side, ShineShape *shape)
{
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            double share = unit(shape((2 * x + 1.0) / side - 1, (2 * y + 1.0) / side - 1));
            int level = (int)(share * (GLOW_LEVELS - 1) + scenery->noise[noise_index(y, x)] / 256.0);
            levels[y * side + x] = (uint8_t)(level * PHASES);
        }
    }
}

static void bake_exposures(Scenery *scenery)
{
    for (int opacity = 0; opacity <= UINT8_MAX; opacity++) {
        for (int level = 0; level < GLOW_LEVELS; level++)
            scenery->exposures[exposure_index(opacity) + level * PHASES] =
                (uint8_t)(min_int(level * opacity / OPAQUE, GLOW_LEVELS - 1) * PHASES);
    }
}

/* Saturn's rings C, B and A, with the Cassini and Encke gaps, by distance in Saturn's radii. */
static void ring_at(double out, double *light, double *alpha)
{
    double grooves = fractal((Place){out * 16, 0.5, 0.5}, 52, 3, 0.7);
    double in_b = ease(1.46, 1.53, out) * ease(1.9, 1.88, out), in_a = ease(1.96, 1.98, out);
    *alpha = (0.35 + 0.65 * in_b + 0.65 * in_a - 0.25 * bell(out - 1.93, 0.04)) * (1 - 0.7 * bell(out - 2.12, 0.008));
    *alpha *= ease(1.25, 1.29, out) * ease(2.185, 2.17, out);
    *light = 0.34 + in_b * (0.16 + 0.3 * ease(1.55, 1.78, out)) + 0.1 * in_a + 0.16 * grooves;
}

static void bake_rings(Scenery *scenery)
{
    for (int detail = 0; detail < RING_DETAILS; detail++) {
        for (int step = 0, reach = 2 << detail; step < RING_STEPS; step++) {
            double lights = 0, alphas = 1e-9;
            for (int near = step - reach + 1; near < step + reach; near++) {
                double light, alpha;
                ring_at((RINGS_INSIDE + (near + 0.5) / RING_STEPS * (RINGS_OUTSIDE - RINGS_INSIDE)) / 16, &light,
                        &alpha);
                lights += light * alpha;
                alphas += alpha;
            }
            double level = DAWN_LEVEL + unit(lights / alphas) * (SHADE_LEVELS - 1 - DAWN_LEVEL);
            scenery->rings[detail][step] = (RingStep){(uint8_t)level, to_byte(alphas / (2 * reach - 1))};
        }
    }
}

static void bake_curves(Scenery *scenery)
{
    for (int x = 2; x <= LARGEST_DOT; x++)
        scenery->inverses[x] = (uint16_t)(65535 / x + 1);
    for (int step = 0; step <= CURVE_STEPS; step++) {
        double x = (double)step / CURVE_STEPS;
        scenery->root_of_rest[step] = (uint16_t)lround(sqrt(1 - x) * (1 << 14));
        scenery->arc_sine[step] = (uint16_t)lround(asin(x) / (2 * M_PI) * 65536);
        scenery->secant[step] = (uint16_t)lround(1024 / sqrt(fmax(1 - x * x, 1e-3)));
    }
}

void bake_scenery(Scenery *scenery)
{
    bake_noise(scenery);
    bake_clouds(scenery);
    bake_shine(scenery, scenery->halo, HALO_SIDE, halo);
    bake_shine(scenery, scenery->remnant, HALO_SIDE, remnant_shape);
    static ShineShape *const shapes[] = {[SHINE_SMALL_HALO] = small_halo,
                                         [SHINE_PUFF] = puff,
                                         [SHINE_TAIL] = tail,
                                         [SHINE_BURST] = burst_shape,
                                         [SHINE_FIREBALL] = fireball_shape,
                                         [SHINE_FLARE] = flare_shape,
                                         [SHINE_ACCRETION] = accretion_shape,
                                         [SHINE_SPIRAL] = spiral_shape};
    for (int shine = 0; shine < SMALL_SHINES; shine++)
        bake_shine(scenery, scenery->shines[shine], SHINE_SIDE, shapes[shine + 1]);
    bake_exposures(scenery);
    bake_rings(scenery);
    bake_curves(scenery);
}
