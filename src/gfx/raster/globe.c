/* Wraps a map on a lit sphere. A small globe follows a chart of its pixels. For a large one, whose chart would take too
 * much memory, exact points along each row are interpolated, with shorter gaps toward the limb. */
#include <stdlib.h>

#include "gfx/art/lighting.h"
#include "gfx/raster/sprite.h"

/* Light is a shade level in Q16; this is how much it rises for a unit in Q14 that faces the star. */
enum { DAYLIGHT = (SHADE_LEVELS - 1 - DAWN_LEVEL) << (16 - UNIT_BITS), BRIGHT_AIR = 8 };

typedef struct {
    const Scenery *scenery;
    const uint8_t *map, *shades, *glows;
    Blend first_glow;
    int width_bits; /* of the map */
    Axes axes;
    int forward;    /* the light's part toward the viewer */
    int light_step; /* of sideways_light, from one pixel to the next */
    Angle spin;
    bool from_above;
    int radius, air, air_inverse;
    uint32_t edge_inverse;
    int64_t inverse_square; /* of the radius, in Q48 */
} Globe;

/* The map's width and height are 2^32; depth is Q14. */
typedef struct {
    uint32_t longitude, latitude;
    int depth;
} Knot;

static inline int curve_step(int value)
{
    return min_int(abs(value) * CURVE_STEPS >> UNIT_BITS, CURVE_STEPS - 1);
}

/* Near the pole the depth hardly changes, so the latitude comes from the distance to the middle. */
static __attribute__((noinline)) Knot knot_from_above(const Scenery *scenery, int x, int y, int depth)
{
    int outward = point_distance((Point){x, y}, (Point){0, 0});
    int down = outward < depth ? scenery->arc_sine[curve_step(outward)] : 16383 - scenery->arc_sine[curve_step(depth)];
    return (Knot){angle_of(x, y), (uint32_t)down << 17, depth};
}

static inline __attribute__((always_inline)) Knot knot_at(const Globe *globe, Point place)
{
    const Scenery *scenery = globe->scenery;
    int x = place.x >> AXES_EXTRA_BITS, y = place.y >> AXES_EXTRA_BITS;
    uint32_t square = (uint32_t)(x * x) + (uint32_t)(y * y);
    int depth = scenery->root_of_rest[min_int((int)(square >> (2 * UNIT_BITS - CURVE_BITS)), CURVE_STEPS)];
    if (globe->from_above)
        return knot_from_above(scenery, x, y, depth);
    int north = (y * LEAN_COSINE + depth * LEAN_SINE) >> UNIT_BITS, height = curve_step(north);
    int east = scenery->arc_sine[curve_step(x * scenery->secant[height] >> 10)], up = scenery->arc_sine[height];
    if (depth * LEAN_COSINE < y * LEAN_SINE)
        east = 32768 - east;
    return (Knot){(uint32_t)(x < 0 ? -east : east) << 16, (uint32_t)(16384 - (north < 0 ? -up : up)) << 17, depth};
}

/* The light on a pixel, but for the part that comes with its depth. */
static int sideways_light(const Globe *globe, Point place)
{
    int64_t facing = (int64_t)place.x * globe->axes.light.x + (int64_t)place.y * globe->axes.light.y;
    return (int)(facing >> (UNIT_BITS + AXES_EXTRA_BITS)) * DAYLIGHT + (DAWN_LEVEL << 16);
}

/* From 0 well inside the disc and beyond the atmosphere, to the look's own glow level at the limb. `beyond` is the
 * square of the distance, less 1, in Q12. */
static inline int air_by_square(const Globe *globe, int beyond)
{
    int near = max_int(256 + (beyond < 0 ? beyond / 8 : -(beyond * globe->air_inverse >> 12)), 0);
    return near * near * globe->air >> 16;
}

static inline int air_at(const Globe *globe, Point place)
{
    int x = place.x >> (AXES_EXTRA_BITS + 2), y = place.y >> (AXES_EXTRA_BITS + 2);
    return air_by_square(globe, ((x * x + y * y) >> 12) - 4096);
}

/* The air is brightest on the day side. */
static inline int lit_air(int air, int sideways)
{
    return air * clamp_int(36 + (sideways * 5 >> 16), 20, 256) >> 8;
}

static inline uint8_t through_air(const uint8_t *glows, int level, int phase, uint8_t index)
{
    return glows[(level * PHASES + phase) * PALETTE_SIZE + index];
}

static ChartPoint chart_point(const Globe *globe, int x, int y, bool edge)
{
    Point place = axes_place(&globe->axes, x, y);
    ChartPoint point = {.air = (uint8_t)(globe->air ? air_at(globe, place) : 0), .quarters = QUARTERS};
    if (edge) {
        uint32_t outer = (uint32_t)(globe->radius + FINE / 2), across = (uint32_t)pixel_centre(x),
                 down = (uint32_t)pixel_centre(y);
        int within = (int32_t)(outer * outer - across * across - down * down);
        point.quarters =
            (uint8_t)(within <= 0 ? 0
                                  : min_int((int)(((uint32_t)within * globe->edge_inverse >> 23) + 1) / 2, QUARTERS));
    }
    if (point.quarters) {
        Knot knot = knot_at(globe, place);
        point.longitude = (uint16_t)(knot.longitude >> 16);
        point.row = (uint16_t)(knot.latitude >> (33 - globe->width_bits));
        point.depth = (uint8_t)min_int(knot.depth >> (UNIT_BITS - 8), 255);
    }
    return point;
}

/* What the innermost loops need, by value so that it can stay in registers. */
typedef struct {
    const uint8_t *map, *shades;
    int width_bits, forward;
    Angle spin;
} Shader;

static inline Shader shader_of(const Globe *globe)
{
    return (Shader){globe->map, globe->shades, globe->width_bits, globe->forward * DAYLIGHT >> 8, globe->spin};
}

/* Rounding never carries the light a whole level past noon, so only the night needs a limit. */
static inline uint8_t shade(Shader shader, uint32_t longitude, uint32_t row, int light, int phase)
{
    uint8_t texel = shader.map[row << shader.width_bits | longitude >> (32 - shader.width_bits)];
    return shader.shades[(texel * SHADE_LEVELS + (max_int(light, 0) >> 16)) * PHASES + phase];
}

static inline uint8_t shade_point(Shader shader, const ChartPoint *point, int sideways, int phase)
{
    return shade(shader, ((uint32_t)point->longitude << 16) + shader.spin, point->row,
                 sideways + point->depth * shader.forward, phase);
}

static inline Blend edge_blend(const Globe *globe, const ChartPoint *point, int sideways, int phase)
{
    int air = lit_air(point->air, sideways);
    if (point->quarters < (air > BRIGHT_AIR ? 2 : 1))
        return (Blend)(globe->first_glow + air * PHASES + phase);
    /* The air outside a bright limb is as bright, so the sky must not show through the seam. */
    return mix_blend(
        through_air(globe->glows, air, phase,
                    shade_point(shader_of(globe), point, min_int(sideways, (SHADE_LEVELS - 8) << 16), phase)),
        air > BRIGHT_AIR ? QUARTERS : point->quarters);
}

/* A stretch of one row. `points` is its part of the chart, or NULL. */
typedef struct {
    int x, y, count;
    const ChartPoint *points;
    const uint8_t *phases;
    int sideways; /* on its first pixel */
} Run;

/* The square of the distance from the middle, less 1, in Q28, followed from pixel to pixel. */
typedef struct {
    int beyond, rise, bend;
} Outward;

static inline Outward outward_from(const Globe *globe, int x, int y, int way)
{
    int64_t across = way * pixel_centre(x), down = pixel_centre(y), radius = globe->radius;
    int64_t unit = globe->inverse_square;
    return (Outward){(int)((across * across + down * down - radius * radius) * unit >> 20),
                     (int)(unit * (2 * across + FINE) * FINE >> 20), (int)(unit * 2 * FINE * FINE >> 20)};
}

static inline void outward_step(Outward *outward)
{
    outward->beyond += outward->rise;
    outward->rise += outward->bend;
}

/* Works inward from one end, until a pixel from the limb. Gives the number of pixels done. */
static int light_bare_air(const Globe *globe, const Run *run, Blend *blends, int first, int way, int most)
{
    Outward outward = outward_from(globe, run->x + first, run->y, way);
    int limb = (int)(globe->inverse_square * 2 * FINE * globe->radius >> 20), done = 0;
    int sideways = run->sideways + first * globe->light_step, step = way * globe->light_step;
    for (int at = first; done < most && outward.beyond > limb; done++, at += way, sideways += step) {
        int air = lit_air(air_by_square(globe, outward.beyond >> 16), sideways);
        blends[at] = (Blend)(globe->first_glow + air * PHASES + run->phases[at]);
        outward_step(&outward);
    }
    return done;
}

static void light_edge(const Globe *globe, Run run, Blend *blends)
{
    int at = 0;
    if (globe->air && !run.points) {
        at = light_bare_air(globe, &run, blends, 0, 1, run.count);
        run.count -= light_bare_air(globe, &run, blends, run.count - 1, -1, run.count - at);
        run.sideways += at * globe->light_step;
    }
    for (; at < run.count; at++, run.sideways += globe->light_step) {
        ChartPoint point;
        if (!run.points)
            point = chart_point(globe, run.x + at, run.y, true);
        blends[at] = edge_blend(globe, run.points ? run.points + at : &point, run.sideways, run.phases[at]);
    }
}

static __attribute__((noinline)) void light_by_chart(const Globe *globe, const Run *run, uint8_t *index)
{
    Shader shader = shader_of(globe);
    const uint8_t *phase = run->phases, *end = index + run->count;
    int sideways = run->sideways, step = globe->light_step;
    for (const ChartPoint *point = run->points; index < end; point++, sideways += step)
        *index++ = shade_point(shader, point, sideways, *phase++);
}

/* The error of a straight line between knots n pixels apart is about n^2 / (8 * radius * depth^3) pixels. */
static inline int knot_gap_bits(int radius, int depth, int pixels_left)
{
    int steady = depth >> 8, room = (radius >> FINE_BITS) * (steady * steady * steady >> 6) >> 9;
    return min_int(min_int((31 - __builtin_clz((unsigned)room | 1)) >> 1, 4),
                   31 - __builtin_clz((unsigned)pixels_left));
}

/* The same error near a pole is about n^2 / (8 * distance from it). */
static inline int pole_gap_bits(int radius, uint32_t latitude)
{
    return (31 - __builtin_clz(high_product((uint32_t)radius / 4, latitude) | 1)) >> 1;
}

static __attribute__((noinline)) void light_by_knots(const Globe *globe, const Run *run, uint8_t *index)
{
    Shader shader = shader_of(globe);
    const uint8_t *phase = run->phases;
    Point place = axes_place(&globe->axes, run->x, run->y);
    Knot knot = knot_at(globe, place);
    /* On the right half the sphere falls away ahead, so there the depth at a knot promises too much. */
    for (int left = run->count; left > 0;) {
        int bits = knot_gap_bits(globe->radius, knot.depth, max_int(left * 2 / 3, 1));
        if (globe->from_above)
            bits = min_int(bits, pole_gap_bits(globe->radius, knot.latitude));
        int light = sideways_light(globe, place) + (knot.depth * shader.forward >> (UNIT_BITS - 8));
        place.x += globe->axes.cosine * (1 << bits);
        place.y -= globe->axes.sine * (1 << bits);
        Knot next = knot_at(globe, place);
        uint32_t east = (uint32_t)((int32_t)(next.longitude - knot.longitude) >> bits),
                 longitude = knot.longitude + shader.spin;
        uint32_t south = (uint32_t)((int32_t)(next.latitude - knot.latitude) >> bits);
        int brighter = globe->light_step + ((next.depth - knot.depth) * shader.forward >> (UNIT_BITS - 8 + bits));
        left -= 1 << bits;
        for (const uint8_t *end = index + (1 << bits); index < end;
             longitude += east, knot.latitude += south, light += brighter)
            *index++ = shade(shader, longitude, knot.latitude >> (33 - shader.width_bits), light, *phase++);
        knot = next;
    }
}

/* Works inward from one end, while there is any air. Gives the number of pixels done. */
static int add_air(const Globe *globe, const Run *run, uint8_t *indices, int first, int way, int most)
{
    if (most == 0)
        return 0;
    const uint8_t *glows = globe->glows, *phases = run->phases;
    int at = first, end = first + way * most, sideways = run->sideways + at * globe->light_step,
        step = way * globe->light_step;
    if (run->points) {
        for (const ChartPoint *points = run->points; at != end && points[at].air; at += way, sideways += step)
            indices[at] = through_air(glows, lit_air(points[at].air, sideways), phases[at], indices[at]);
        return (at - first) * way;
    }
    Outward outward = outward_from(globe, run->x + at, run->y, way);
    for (int air = globe->air; at != end && outward.beyond > -(224 << 19);
         at += way, sideways += step, outward_step(&outward)) {
        int near = min_int(256 + (outward.beyond >> 19), 256);
        indices[at] = through_air(glows, lit_air(near * near * air >> 16, sideways), phases[at], indices[at]);
    }
    return (at - first) * way;
}

static Globe prepare(const ArtFile *art, const Figure *figure, Pose pose)
{
    const Look *look = &art->looks[figure->look];
    int radius = figure->radius, depth = air_depth(radius) * 256 / radius;
    Globe globe = {.scenery = &art->scenery,
                   .map = art_bytes(art, look->texels),
                   .shades = art_bytes(art, look->shades),
                   .glows = (const uint8_t *)art->tables.blends + glow_blend(look->glow, 0, 0) * PALETTE_SIZE,
                   .first_glow = glow_blend(look->glow, 0, 0),
                   .width_bits = __builtin_ctz((unsigned)look->width),
                   .axes = figure_axes(art, figure, pose.light),
                   .forward = LIGHT_FORWARD,
                   .spin = HALF_TURN - pose.spin,
                   .from_above = figure->from_above,
                   .radius = radius,
                   .air = look->air,
                   .air_inverse = (1 << 24) / (depth * (512 + depth)),
                   .edge_inverse = (1u << 21) / (uint32_t)radius,
                   .inverse_square = look->air ? (INT64_C(1) << 48) / radius / radius : 0};
    if (look->form != FORM_GLOBE) {
        globe.axes.light = (Point){0, 0};
        globe.forward = UNIT;
    }
    int64_t step = (int64_t)globe.axes.cosine * globe.axes.light.x - (int64_t)globe.axes.sine * globe.axes.light.y;
    globe.light_step = (int)(step * DAYLIGHT >> (UNIT_BITS + AXES_EXTRA_BITS));
    /* A map about as wide as the equator is long neither blurs nor sparkles. */
    for (; 1 << globe.width_bits > max_int(radius * 9 / FINE, SMALLEST_MAP); globe.width_bits--)
        globe.map += 1 << (2 * globe.width_bits - 1);
    return globe;
}

int chart_length(const SpriteRow *rows, int count)
{
    int length = 0;
    for (int index = 0; index < count; index++)
        length += rows[index].right - rows[index].left;
    return length;
}

void chart_globe(const ArtFile *art, const Figure *figure, const SpriteRow *rows, ChartPoint *chart)
{
    Globe globe = prepare(art, figure, (Pose){0});
    for (int y = figure->window.top; y < figure->window.bottom; y++, rows++) {
        for (int x = rows->left; x < rows->right; x++)
            *chart++ = chart_point(&globe, x, y, x < rows->solid || x >= rows->solid_end);
    }
}

/* The run that follows this one in its row. */
static inline Run next_run(const Globe *globe, Run run, int count)
{
    return (Run){run.x + run.count,
                 run.y,
                 count,
                 run.points ? run.points + run.count : NULL,
                 run.phases + run.count,
                 run.sideways + run.count * globe->light_step};
}

void light_globe(const ArtFile *art, const Figure *figure, const ChartPoint *chart, Pose pose, SpriteRow *rows,
                 int first, int end)
{
    Globe globe = prepare(art, figure, pose);
    Run run = {.points = chart ? chart + chart_length(rows, first) : NULL};
    for (int index = first; index < end; index++) {
        SpriteRow row = rows[index];
        Blend *blends = sprite_blends(rows, index);
        uint8_t *indices = (uint8_t *)(blends + sprite_row_blends(&row));
        int y = figure->window.top + index;
        run = (Run){row.left,
                    y,
                    row.solid - row.left,
                    run.points,
                    art->scenery.phases + noise_index(row.left, y),
                    sideways_light(&globe, axes_place(&globe.axes, row.left, y))};
        light_edge(&globe, run, blends);
        run = next_run(&globe, run, row.solid_end - row.solid);
        (chart ? light_by_chart : light_by_knots)(&globe, &run, indices);
        if (globe.air)
            add_air(&globe, &run, indices, run.count - 1, -1,
                    run.count - add_air(&globe, &run, indices, 0, 1, run.count));
        run = next_run(&globe, run, row.right - row.solid_end);
        light_edge(&globe, run, blends + (row.solid - row.left));
        run = next_run(&globe, run, 0);
    }
}
