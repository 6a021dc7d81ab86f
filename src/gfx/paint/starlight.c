#include "gfx/paint/starlight.h"

#include <stdlib.h>
#include <string.h>

#include "gfx/paint/state.h"
#include "gfx/paint/tiles.h"
#include "gfx/raster/haze.h"

/* Cells are the fine ones while there is a point for about every so many pixels, and the grid is not too large. A
 * small picture has the finest, which fit where the canvas's fine ones do. */
enum {
    FINEST_CELL_BITS = 1,
    FINE_CELL_BITS = 2,
    COARSE_CELL_BITS = 3,
    PIXELS_FOR_FINE_CELLS = 50,
    MOST_FINE_PIXELS = 5 << 19
};
enum { PIXELS_FOR_SPARK = 26, MOST_SPARK_RUNS = 1024, SPARK_KINDS = 64, BANDS_FOR_HAND = 4 };

typedef struct {
    int count;
    bool warm;
    int opacity;
} SparkRun;

struct Starlight {
    Crew *crew;
    bool is_begun;
    int width, height; /* of what is being painted */
    HazeGrid grid;
    size_t grid_words;
    int hands;
    uint32_t *sums; /* a grid for each hand, all dark between frames */
    bool has_added[MOST_HANDS];
    uint32_t *blurred, *levels;
    HazeSpan spans[(LARGEST_CANVAS >> FINE_CELL_BITS) + 1]; /* of each blurred row */

    uint32_t *sparks;
    int spark_count, run_count;
    SparkRun runs[MOST_SPARK_RUNS];

    const Surface *sky;
    Surface lit; /* the sky with the light */
    bool lit_is_stale;
    Damage shining, shone; /* the tiles in which `lit` differs from the sky: in this frame, and in the last */
};

static HazeGrid grid_for(int width, int height, int cell_bits)
{
    int columns = (((width + TILE - 1) & -TILE) >> cell_bits) + 1,
        rows = (((height + TILE - 1) & -TILE) >> cell_bits) + 1;
    return (HazeGrid){cell_bits, columns, rows, (columns + 2 * HAZE_MARGIN + HAZE_GROUP - 1) & -HAZE_GROUP};
}

void starlight_destroy(Starlight *light)
{
    if (!light)
        return;
    free(light->lit.pixels);
    free(light->sparks);
    free(light->levels);
    free(light->blurred);
    free(light->sums);
    free(light);
}

static Starlight *starlight_create(const Surface *canvas, int hands)
{
    Starlight *light = calloc(1, sizeof *light);
    if (!light)
        return NULL;
    HazeGrid finest = grid_for(canvas->width, canvas->height, FINE_CELL_BITS);
    light->grid_words = (size_t)finest.stride * (size_t)(finest.rows + 2 * HAZE_MARGIN + HAZE_BAND);
    light->hands = hands;
    light->sums = calloc(light->grid_words * (size_t)hands, sizeof(uint32_t));
    light->blurred = calloc(light->grid_words, sizeof(uint32_t));
    light->levels = calloc(light->grid_words, sizeof(uint32_t));
    light->sparks = calloc((size_t)canvas->width * (size_t)canvas->height / PIXELS_FOR_SPARK + 1, sizeof(uint32_t));
    light->lit = *canvas;
    light->lit.pixels = calloc((size_t)canvas->stride, (size_t)canvas->height + TILE);
    light->lit_is_stale = true;
    damage_init(&light->shining, canvas->width, canvas->height);
    damage_init(&light->shone, canvas->width, canvas->height);
    if (light->sums && light->blurred && light->levels && light->sparks && light->lit.pixels)
        return light;
    starlight_destroy(light);
    return NULL;
}

void painter_set_crew(Painter *painter, Crew *crew)
{
    painter->frame.crew = crew;
}

static int cell_bits_for(const Starlight *light, int width, int height, int points)
{
    int area = width * height;
    if (2 * (width + TILE) <= light->lit.width && 2 * (height + TILE) <= light->lit.height)
        return FINEST_CELL_BITS;
    return area <= MOST_FINE_PIXELS && area / PIXELS_FOR_FINE_CELLS <= points ? FINE_CELL_BITS : COARSE_CELL_BITS;
}

static void begin(Starlight *light, int width, int height, int points)
{
    HazeGrid grid = grid_for(width, height, cell_bits_for(light, width, height, points));
    if (memcmp(&grid, &light->grid, sizeof grid) != 0)
        memset(light->blurred, 0, light->grid_words * sizeof(uint32_t));
    light->grid = grid;
    light->width = width;
    light->height = height;
    light->spark_count = light->run_count = 0;
    memset(light->has_added, false, sizeof light->has_added);
    light->is_begun = true;
}

Starlight *painter_starlight(Painter *painter, int points)
{
    Crew *crew = painter->frame.crew;
    if (painter->bounds.right > painter->canvas.width || painter->bounds.bottom > painter->canvas.height)
        return NULL;
    if (painter->starlight && painter->starlight->hands < crew_hands(crew)) {
        starlight_destroy(painter->starlight);
        painter->starlight = NULL;
        painter->invalid = true;
    }
    if (!painter->starlight && !(painter->starlight = starlight_create(&painter->canvas, crew_hands(crew))))
        return NULL;
    painter->starlight->crew = crew;
    if (!painter->starlight->is_begun)
        begin(painter->starlight, painter->bounds.right, painter->bounds.bottom, points);
    return painter->starlight;
}

int starlight_cell_side(const Starlight *light)
{
    return 1 << light->grid.cell_bits;
}

static inline __attribute__((always_inline)) void add_points(uint32_t *sums, uint32_t stride, const uint32_t *points,
                                                             int count, uint32_t amount, int cell_bits)
{
    /* To the nearest cell. The haze is worked out for the corners of squares of two pixels, and not their middles. */
    const uint32_t nearest = ((1u << (cell_bits - 1)) - 1) * 0x10001u;
#pragma GCC unroll 8
    for (const uint32_t *end = points + count; points < end; points++) {
        uint32_t point = *points + nearest;
        if (*points != NO_POINT)
            sums[(point >> (16 + cell_bits)) * stride + ((point & 0xffff) >> cell_bits)] += amount;
    }
}

void starlight_add(Starlight *light, int hand, const uint32_t *points, int count, uint32_t amount)
{
    uint32_t *sums = light->sums + (size_t)hand * light->grid_words;
    if (!light->has_added[hand])
        light->has_added[hand] = true;
    if (light->grid.cell_bits == FINE_CELL_BITS)
        add_points(sums, (uint32_t)light->grid.stride, points, count, amount, FINE_CELL_BITS);
    else
        add_points(sums, (uint32_t)light->grid.stride, points, count, amount, light->grid.cell_bits);
}

int starlight_spark_room(const Starlight *light)
{
    return light->width * light->height / PIXELS_FOR_SPARK - light->spark_count;
}

uint32_t *starlight_sparks(Starlight *light, int count, bool warm, int opacity)
{
    if (count <= 0 || count > starlight_spark_room(light) || light->run_count == MOST_SPARK_RUNS)
        return NULL;
    light->runs[light->run_count++] = (SparkRun){count, warm, max_int(opacity, 0)};
    light->spark_count += count;
    return light->sparks + light->spark_count - count;
}

static int band_count(const Starlight *light)
{
    return crew_hands(light->crew) > 1 ? crew_hands(light->crew) * BANDS_FOR_HAND : 1;
}

/* Of so many rows, those that belong to a band are from band_start(band) up to band_start(band + 1). */
static int band_start(const Starlight *light, int rows, int band)
{
    return rows * band / band_count(light);
}

static uint32_t *blurred_row(const Starlight *light, int row)
{
    return light->blurred + (row + HAZE_MARGIN) * light->grid.stride + HAZE_MARGIN;
}

/* Only a crew of several hands comes here, and those have vector units or cores to spare. */
static void take_over(uint32_t *sums, uint32_t *other, int count)
{
    typedef uint32_t Four __attribute__((vector_size(16), aligned(4), may_alias));
#pragma GCC unroll 4
    for (int index = 0; index < count; index += 4) {
        *(Four *)&sums[index] += *(Four *)&other[index];
        *(Four *)&other[index] = (Four){0};
    }
}

static void blur_across(void *context, int band, int hand)
{
    (void)hand;
    Starlight *light = context;
    const HazeGrid *grid = &light->grid;
    for (int row = band_start(light, grid->rows, band); row < band_start(light, grid->rows, band + 1); row++) {
        uint32_t *sums = light->sums + row * grid->stride;
        for (int other = 1; other < light->hands; other++)
            if (light->has_added[other])
                take_over(sums, sums + (size_t)other * light->grid_words, grid->stride);
        light->spans[row] = haze_blur_across(sums, blurred_row(light, row), grid);
    }
}

static void blur_down(void *context, int band, int hand)
{
    (void)hand;
    const Starlight *light = context;
    const HazeGrid *grid = &light->grid;
    int row = band * HAZE_BAND;
    HazeSpan span = {grid->columns, 0};
    for (int other = max_int(row - HAZE_MARGIN, 0); other < min_int(row + HAZE_BAND + HAZE_MARGIN, grid->rows); other++)
        span = (HazeSpan){min_int(span.first, light->spans[other].first), max_int(span.end, light->spans[other].end)};
    haze_blur_down(light->lit.art, blurred_row(light, row), light->levels + row * grid->stride, grid, span);
}

/* Tiles that shone and have no haze now go back to the plain sky. */
static void draw_haze(void *context, int band, int hand)
{
    (void)hand;
    Starlight *light = context;
    int rows = (light->height + TILE - 1) / TILE, words = light->shining.words;
    for (int row = band_start(light, rows, band); row < band_start(light, rows, band + 1); row++) {
        uint32_t *shining = light->shining.bits + row * words, *shone = light->shone.bits + row * words;
        haze_draw_row(&light->lit, light->sky, light->levels, &light->grid, row, &light->shining);
        for (int word = 0; word < words; word++)
            shone[word] &= ~shining[word];
        Surface strip = light->lit;
        strip.pixels = surface_at(&light->lit, 0, row * TILE);
        strip.top = row * TILE;
        strip.bottom = strip.top + TILE;
        tiles_copy(&strip, light->sky, &light->shone);
    }
}

/* A spark's place in its run sets its brightness, so that it keeps that from frame to frame. */
static void list_brightenings(const ArtFile *art, const SparkRun *run, const uint8_t **tables)
{
    static const uint8_t levels[SPARK_KINDS] = {15, 1, 2, 1, 3, 1, 2, 1, 5, 1, 2,  1, 3, 1, 2, 1, 8, 1, 2, 1, 3, 1,
                                                2,  1, 4, 1, 2, 1, 3, 1, 2, 1, 11, 1, 2, 1, 3, 1, 2, 1, 5, 1, 2, 1,
                                                3,  1, 2, 1, 6, 1, 2, 1, 3, 1, 2,  1, 4, 1, 2, 1, 3, 1, 2, 1};
    for (int kind = 0; kind < SPARK_KINDS; kind++)
        tables[kind] = art->tables.sparked[run->warm][min_int(levels[kind] * run->opacity / OPAQUE, SPARK_LEVELS - 1)];
}

static __attribute__((noinline)) void draw_spark_row(Starlight *light, const uint32_t *points, int count,
                                                     const uint8_t *const *tables)
{
    uint8_t *pixels = light->lit.pixels;
    uint32_t *bits = light->shining.bits, stride = (uint32_t)light->lit.stride, words = (uint32_t)light->shining.words;
#pragma GCC unroll 4
    for (const uint32_t *end = points + count; points < end;) {
        uint32_t point = *points++, x = point & 0xffff, y = point >> 16;
        const uint8_t *brighter = *tables++;
        if (point == NO_POINT)
            continue;
        bits[(y >> TILE_BITS) * words + (x >> (TILE_BITS + 5))] |= UINT32_C(0x80000000) >> (x >> TILE_BITS & 31);
        pixels[y * stride + x] = brighter[pixels[y * stride + x]];
    }
}

static void draw_sparks(Starlight *light)
{
    const uint8_t *tables[SPARK_TINTS][SPARK_KINDS];
    int opacities[SPARK_TINTS] = {-1, -1};
    const uint32_t *points = light->sparks;
    for (const SparkRun *run = light->runs; run < light->runs + light->run_count; points += run++->count) {
        if (opacities[run->warm] != run->opacity)
            list_brightenings(light->lit.art, run, tables[run->warm]);
        opacities[run->warm] = run->opacity;
        for (int first = 0; first < run->count; first += SPARK_KINDS)
            draw_spark_row(light, points + first, min_int(run->count - first, SPARK_KINDS), tables[run->warm]);
    }
}

static void draw(Starlight *light, const Surface *sky)
{
    light->sky = sky;
    light->is_begun = false;
    damage_clear(&light->shining);
    crew_share(light->crew, blur_across, light, band_count(light));
    crew_share(light->crew, blur_down, light, (light->grid.rows + HAZE_BAND - 1) / HAZE_BAND);
    crew_share(light->crew, draw_haze, light, band_count(light));
    draw_sparks(light);
}

const Surface *starlight_finish(Starlight *light, const Surface *sky, bool sky_is_new, Damage *damage)
{
    if (!light)
        return sky;
    damage_add(damage, &light->shone);
    if (!light->is_begun) {
        damage_clear(&light->shone);
        light->lit_is_stale = true;
        return sky;
    }
    if (light->lit_is_stale || sky_is_new)
        memcpy(light->lit.pixels, sky->pixels, (size_t)sky->stride * (size_t)sky->height);
    light->lit_is_stale = false;
    draw(light, sky);
    damage_add(damage, &light->shining);
    damage_clear(&light->shone);
    damage_add(&light->shone, &light->shining);
    return &light->lit;
}

static void copy_rows(const Surface *to, const Surface *from, const Surface *extent)
{
    for (int y = 0; y < extent->height; y++)
        memcpy(surface_at(to, 0, y), surface_at(from, 0, y), (size_t)extent->width);
}

/* A picture's rows are not padded to whole tiles, so it is drawn on a copy that is. */
void starlight_finish_picture(Starlight *light, const Surface *picture)
{
    if (!light || !light->is_begun)
        return;
    Surface padded = light->lit;
    padded.pixels = calloc((size_t)padded.stride, (size_t)picture->height + TILE);
    Damage *shone = malloc(sizeof *shone);
    if (padded.pixels && shone) {
        *shone = light->shone;
        copy_rows(&padded, picture, picture);
        copy_rows(&light->lit, picture, picture);
        draw(light, &padded);
        copy_rows(picture, &light->lit, picture);
        light->shone = *shone;
    } else {
        memset(light->sums, 0, light->grid_words * (size_t)light->hands * sizeof(uint32_t));
    }
    light->is_begun = false;
    light->lit_is_stale = true;
    free(shone);
    free(padded.pixels);
}
