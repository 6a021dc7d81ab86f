/* drawing CONTENDER BITS direct|write-only FRAMES: moves 200 planets of 32 pixels over the sky at 1920x1080 and brings
 * one scan-out buffer up to date. It marks the frames for the instruction counter, and prints microseconds a frame. */
#include <SDL.h>
#include <pixman.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/random.h"
#include "bench/counter.h"
#include "gfx/art.h"
#include "gfx/scanout.h"

enum { WIDTH = 1920, HEIGHT = 1080, SPRITES = 200, SIDE = 32, WARM_UP = 3 };

typedef struct {
    Point place, last, step; /* of its corner, in pixels */
} Mover;

typedef struct {
    Mover movers[SPRITES];
    Painter *painter;
    int look;
    Scanout screen, sky; /* the peers keep the sky in the screen's format, so that restoring it is a plain copy */
    uint32_t sprite[SIDE][SIDE], premultiplied[SIDE][SIDE];
    pixman_image_t *images[3];
    SDL_Surface *surfaces[3];
} Stage;

enum { SCREEN, SKY, SPRITE };

static void move_all(Stage *stage)
{
    for (Mover *mover = stage->movers; mover < stage->movers + SPRITES; mover++) {
        mover->last = mover->place;
        if ((unsigned)(mover->place.x + mover->step.x) > WIDTH - SIDE)
            mover->step.x = -mover->step.x;
        if ((unsigned)(mover->place.y + mover->step.y) > HEIGHT - SIDE)
            mover->step.y = -mover->step.y;
        mover->place = (Point){mover->place.x + mover->step.x, mover->place.y + mover->step.y};
    }
}

static const Frame *paint_movers(const Stage *stage, const Mover *movers, int count)
{
    painter_begin(stage->painter);
    for (const Mover *mover = movers; mover < movers + count; mover++)
        paint_body(stage->painter,
                   &(BodyPaint){.centre = point_to_fine((Point){mover->place.x + SIDE / 2, mover->place.y + SIDE / 2}),
                                .radius = SIDE / 2 * FINE,
                                .look = stage->look});
    painter_finish(stage->painter);
    return painter_frame(stage->painter);
}

static void draw_with_orrery(Stage *stage)
{
    const Frame *frame = paint_movers(stage, stage->movers, SPRITES);
    scanout_expand(&stage->screen, frame, frame->damage);
}

static void draw_with_pixman(Stage *stage)
{
    pixman_image_t **images = stage->images;
    for (const Mover *mover = stage->movers; mover < stage->movers + SPRITES; mover++)
        pixman_image_composite32(PIXMAN_OP_SRC, images[SKY], NULL, images[SCREEN], mover->last.x, mover->last.y, 0, 0,
                                 mover->last.x, mover->last.y, SIDE, SIDE);
    for (const Mover *mover = stage->movers; mover < stage->movers + SPRITES; mover++)
        pixman_image_composite32(PIXMAN_OP_OVER, images[SPRITE], NULL, images[SCREEN], 0, 0, 0, 0, mover->place.x,
                                 mover->place.y, SIDE, SIDE);
}

static void draw_with_sdl(Stage *stage)
{
    SDL_Surface **surfaces = stage->surfaces;
    for (const Mover *mover = stage->movers; mover < stage->movers + SPRITES; mover++) {
        SDL_Rect last = {mover->last.x, mover->last.y, SIDE, SIDE};
        SDL_BlitSurface(surfaces[SKY], &last, surfaces[SCREEN], &last);
    }
    for (const Mover *mover = stage->movers; mover < stage->movers + SPRITES; mover++)
        SDL_BlitSurface(surfaces[SPRITE], NULL, surfaces[SCREEN],
                        &(SDL_Rect){mover->place.x, mover->place.y, SIDE, SIDE});
}

/* The peers blend with what is on the screen. Where that cannot be read quickly they draw on a copy, and pass it on. */
static __attribute__((noinline)) void copy_changes(const Stage *stage, uint8_t *panel)
{
    int bytes = stage->screen.format.bits / 8;
    for (const Mover *mover = stage->movers; mover < stage->movers + SPRITES; mover++) {
        int left = min_int(mover->last.x, mover->place.x), width = abs(mover->last.x - mover->place.x) + SIDE;
        for (int y = min_int(mover->last.y, mover->place.y); y < max_int(mover->last.y, mover->place.y) + SIDE; y++) {
            int at = y * stage->screen.pitch + left * bytes;
            memcpy(panel + at, (const uint8_t *)stage->screen.pixels + at, (size_t)width * (size_t)bytes);
        }
    }
}

/* The peers get the painter's own planet, with a smooth edge in its alpha. */
static void take_sprite(Stage *stage)
{
    const Frame *frame = paint_movers(stage, &(Mover){0}, 1);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            int out = point_distance((Point){x * FINE + FINE / 2, y * FINE + FINE / 2},
                                     (Point){SIDE * FINE / 2, SIDE * FINE / 2});
            uint32_t alpha = (uint32_t)clamp_int(((SIDE + 1) * FINE / 2 - out) * 255 / FINE, 0, 255);
            Colour colour = frame->palette->colours[frame->pixels[y * frame->stride + x]];
            Colour dimmed = colour_between((Colour){0}, colour, (int)alpha, 255);
            stage->sprite[y][x] = alpha << 24 | (uint32_t)(colour.red << 16 | colour.green << 8 | colour.blue);
            stage->premultiplied[y][x] = alpha << 24 | (uint32_t)(dimmed.red << 16 | dimmed.green << 8 | dimmed.blue);
        }
    }
}

static void set_stage(Stage *stage, int bits, bool run_lengths)
{
    Random random = {1};
    for (Mover *mover = stage->movers; mover < stage->movers + SPRITES; mover++) {
        mover->place.x = random_between(&random, 0, WIDTH - SIDE);
        mover->place.y = random_between(&random, 0, HEIGHT - SIDE);
        mover->step.x = random_between(&random, 1, 4);
        mover->step.y = random_between(&random, -4, 4);
    }
    take_sprite(stage);
    painter_invalidate(stage->painter);
    const Frame *frame = paint_movers(stage, stage->movers, 0);
    for (int which = SCREEN; which <= SKY; which++) {
        Scanout *buffer = which == SKY ? &stage->sky : &stage->screen;
        *buffer = (Scanout){malloc((size_t)WIDTH * HEIGHT * 4), WIDTH, HEIGHT, WIDTH * bits / 8,
                            bits == 16 ? PIXEL_FORMAT_RGB565 : PIXEL_FORMAT_XRGB8888};
        scanout_expand(buffer, frame, frame->damage);
        stage->images[which] = pixman_image_create_bits(bits == 16 ? PIXMAN_r5g6b5 : PIXMAN_x8r8g8b8, WIDTH, HEIGHT,
                                                        buffer->pixels, buffer->pitch);
        stage->surfaces[which] =
            SDL_CreateRGBSurfaceWithFormatFrom(buffer->pixels, WIDTH, HEIGHT, bits, buffer->pitch,
                                               bits == 16 ? SDL_PIXELFORMAT_RGB565 : SDL_PIXELFORMAT_XRGB8888);
    }
    stage->images[SPRITE] = pixman_image_create_bits(PIXMAN_a8r8g8b8, SIDE, SIDE, stage->premultiplied[0], SIDE * 4);
    stage->surfaces[SPRITE] =
        SDL_CreateRGBSurfaceWithFormatFrom(stage->sprite, SIDE, SIDE, 32, SIDE * 4, SDL_PIXELFORMAT_ARGB8888);
    SDL_SetSurfaceRLE(stage->surfaces[SPRITE], run_lengths);
}

static uint32_t pixel_at(const Scanout *buffer, int x, int y)
{
    uint32_t pixel = 0;
    memcpy(&pixel, (const uint8_t *)buffer->pixels + y * buffer->pitch + x * buffer->format.bits / 8,
           (size_t)buffer->format.bits / 8);
    return pixel & 0xffffff;
}

/* Every contender must leave the planets where they now are, and clean sky everywhere else. */
static bool screen_is_right(const Stage *stage, bool own)
{
    static bool covered[HEIGHT][WIDTH];
    bool right = true;
    for (const Mover *mover = stage->movers; mover < stage->movers + SPRITES; mover++) {
        Point middle = {mover->place.x + SIDE / 2, mover->place.y + SIDE / 2};
        right &= pixel_at(&stage->screen, middle.x, middle.y) != pixel_at(&stage->sky, middle.x, middle.y);
        for (int y = 0; y < SIDE; y++)
            memset(&covered[mover->place.y + y][mover->place.x], true, SIDE);
    }
    for (int at = 0; at < WIDTH * HEIGHT; at += 7)
        right &= covered[at / WIDTH][at % WIDTH] ||
                 pixel_at(&stage->screen, at % WIDTH, at / WIDTH) == pixel_at(&stage->sky, at % WIDTH, at / WIDTH);
    const Frame *frame = painter_frame(stage->painter);
    Scanout odd = stage->sky;
    if (!own)
        return right;
    /* A pitch that is no multiple of four takes the plain path, which checks the quick ones on this processor. */
    odd.pitch -= 1;
    odd.width -= 1;
    static Damage all;
    damage_init(&all, WIDTH, HEIGHT);
    damage_fill(&all);
    scanout_expand(&odd, frame, &all);
    for (int y = 0; y < HEIGHT; y++)
        right &=
            memcmp((uint8_t *)odd.pixels + y * odd.pitch, (uint8_t *)stage->screen.pixels + y * stage->screen.pitch,
                   (size_t)odd.width * (size_t)odd.format.bits / 8) == 0;
    return right;
}

static int64_t microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

int main(int count, char **words)
{
    static Stage stage;
    Error error = {.cause = "usage: drawing orrery|pixman|sdl|sdl-rle 16|32 direct|write-only FRAMES"};
    Art *art = count == 5 ? art_open("build/share/orrery", &error) : NULL;
    if (!art || !(stage.painter = painter_create(art, WIDTH, HEIGHT, &error))) {
        error_print(&error, stderr);
        return 1;
    }
    stage.look = art_find_look(art, "mars");
    set_stage(&stage, (int)strtol(words[2], NULL, 10), strcmp(words[1], "sdl-rle") == 0);
    void (*draw)(Stage *) = words[1][0] == 'o'   ? draw_with_orrery
                            : words[1][0] == 'p' ? draw_with_pixman
                                                 : draw_with_sdl;
    int frames = max_int((int)strtol(words[4], NULL, 10), 1);
    uint8_t *panel = draw != draw_with_orrery && words[3][0] == 'w' ? calloc((size_t)WIDTH * HEIGHT, 4) : NULL;
    int64_t start = 0;
    for (int frame = -WARM_UP; frame < frames; frame++) {
        start = frame == 0 ? microseconds() : start;
        move_all(&stage);
        draw(&stage);
        if (panel)
            copy_changes(&stage, panel);
        count_mark('e');
    }
    printf("%d\n", (int)((microseconds() - start) / frames));
    free(panel);
    return screen_is_right(&stage, draw == draw_with_orrery) ? 0 : 1;
}
