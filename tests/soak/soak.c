/* soak MINUTES DRAW_EVERY SEED: lets an unruly mob loose on the exhibit for that much of its own time.
 *
 * It fails if a damage-only frame differs from a full redraw, if the exhibit does not find its way back to the tour
 * when left alone, if a scene or a menu was never reached, or if memory or descriptors grow. */
#include <dirent.h>
#include <malloc.h>
#include <stdlib.h>
#include <string.h>

#include "app/listener.h"
#include "exhibit/actions.h"
#include "gfx/frame.h"
#include "synth/synth.h"
#include "unit/exhibit/mob.h"
#include "view/view.h"

enum {
    MINUTE = 60 * TICKS_PER_SECOND,
    LEFT_ALONE_TICKS = 85 * TICKS_PER_SECOND,
    ROUNDS = 4,
    FRAMES_FOR_A_THUMBNAIL = 5
};

/* The libraries that shape and draw text keep a few buffers that grow to the longest text. */
enum { HEAP_SLACK = 256 * 1024 };

typedef struct {
    Exhibit *exhibit;
    View *view, *whole_view;
    Sound *sound;
    Synth synth;
    Mob mob;
    int draw_every;
    int64_t frames;
    bool saw_card, saw_picker, saw_menu, saw_rewind, saw_countdown;
} Soak;

static void require(bool holds, const Soak *soak, const char *otherwise)
{
    if (holds)
        return;
    fprintf(stderr, "soak: %s, in %s at tick %lld\n", otherwise, soak->exhibit->stage.scene->name,
            (long long)soak->exhibit->tick);
    exit(1);
}

static void draw(Soak *soak)
{
    view_invalidate(soak->whole_view);
    const Frame *patched = view_draw(soak->view, soak->exhibit, NULL, ""),
                *whole = view_draw(soak->whole_view, soak->exhibit, NULL, "");
    for (int y = 0; y < whole->height; y++)
        require(!memcmp(patched->pixels + y * patched->stride, whole->pixels + y * whole->stride, (size_t)whole->width),
                soak, "a damage-only frame differs from a full redraw");
    soak->frames++;
}

static void play(Soak *soak, int fingers, int64_t ticks)
{
    const Exhibit *exhibit = soak->exhibit;
    soak->mob.fingers_in_play = fingers;
    for (int64_t tick = 0; tick < ticks; tick++) {
        mob_play(&soak->mob, soak->exhibit);
        exhibit_tick(soak->exhibit);
        Listener listener = listener_of(exhibit);
        synth_read(&soak->synth, sound_tick(soak->sound, &exhibit->stage, &listener));
        if (exhibit->tick % soak->draw_every == 0) {
            draw(soak);
            synth_play(&soak->synth, (Sample[TICK_SAMPLES]){0}, TICK_SAMPLES);
        }
        soak->saw_menu |= exhibit->menu.kind != MENU_NONE;
        soak->saw_card |= exhibit->card.body != 0;
        soak->saw_picker |= exhibit->picker.open;
        soak->saw_rewind |= exhibit->rewind_ticks > 0;
        soak->saw_countdown |= exhibit->consent.wish != WISH_NONE;
    }
}

static void leave_alone(Soak *soak)
{
    const Exhibit *exhibit = soak->exhibit;
    int draw_every = soak->draw_every;
    soak->draw_every = max_int(draw_every, TICKS_PER_SECOND);
    play(soak, 0, (int64_t)LEFT_ALONE_TICKS << exhibit_has(exhibit, ACCESS_SLOW));
    soak->draw_every = draw_every;
    require(exhibit->tour.running && !exhibit->paused && !exhibit->picker.open && !exhibit->card.body &&
                !exhibit->rewind_ticks && exhibit->consent.wish == WISH_NONE,
            soak, "it did not return to the tour");
    EACH_FINGER (finger, &exhibit->fingers)
        require(finger->state == FINGER_FREE || finger->id == GHOST_FINGER, soak, "a finger is stuck");
}

/* Each scene in turn gets a crowd and then a lone visitor, who reaches the menus without a countdown. Only a calm
 * tap opens a card, so now and then that one waits a moment first. */
static void play_scenes(Soak *soak, int64_t ticks)
{
    int scenes = soak->exhibit->picker.count;
    int64_t each = clamp_int64(ticks / scenes, 2, 2 * MINUTE);
    for (int64_t visit = 0; visit * each < ticks; visit++) {
        exhibit_start_scene(soak->exhibit, soak->exhibit->picker.offered[visit % scenes]);
        play(soak, MOB_FINGERS, each / 2);
        soak->mob.curious = visit % 3 == 0;
        play(soak, 0, soak->mob.curious ? 2 * TICKS_PER_SECOND : 0);
        play(soak, 1, each - each / 2);
        if (visit % scenes == scenes - 1 && (visit + 1) * each < ticks)
            leave_alone(soak);
    }
    leave_alone(soak);
}

/* Thumbnails are made when they are first seen, and then kept. */
static void make_thumbnails(Soak *soak)
{
    Exhibit *exhibit = soak->exhibit;
    int cards = exhibit->layout.picker.cards.count;
    exhibit->picker.open = true;
    for (int frame = 0; frame < exhibit->layout.picker.pages * cards * FRAMES_FOR_A_THUMBNAIL; frame++) {
        exhibit->picker.page = frame / FRAMES_FOR_A_THUMBNAIL / cards;
        draw(soak);
    }
    exhibit->picker.open = false;
}

static int count_descriptors(void)
{
    int count = 0;
    DIR *folder = opendir("/proc/self/fd");
    while (folder && readdir(folder))
        count++;
    if (folder)
        closedir(folder);
    return count;
}

#ifdef __SANITIZE_ADDRESS__
/* ASan replaces malloc, and GCC has no header for this. */
size_t heap_in_use(void) __asm__("__sanitizer_get_current_allocated_bytes");
#else
static size_t heap_in_use(void)
{
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}
#endif

/* Each round has a mounting of its own, and a clock that soon crosses 2^31 or 2^32 ms. */
static void open_round(Soak *soak, const Library *library, const Art *art, int round)
{
    static const Point panels[ROUNDS] = {{800, 480}, {480, 320}, {1024, 600}, {800, 480}};
    Settings settings = settings_defaults();
    settings.rotation = round == 3 ? 90 : 0;
    settings.table = round == 2;
    settings.engine = round == 1 ? SETTINGS_ENGINE_FLOAT : SETTINGS_ENGINE_FIXED;
    Error error;
    soak->exhibit = exhibit_create(library, &settings, 0, false);
    soak->exhibit->has_speaker = round % 2 == 0;
    exhibit_set_panel(soak->exhibit, panels[round], (Point){0, 0});
    soak->view = view_create(art, soak->exhibit, &error);
    soak->whole_view = view_create(art, soak->exhibit, &error);
    require(soak->view && soak->whole_view, soak, "there is no view");
    int64_t milliseconds = (INT64_C(1) << (31 + round % 2)) - 5000;
    soak->mob.microseconds = milliseconds * 1000;
    soak->exhibit->tick = soak->exhibit->filter.tick = milliseconds * TICKS_PER_SECOND / 1000;
    soak->exhibit->filter.last_activity = soak->exhibit->tick;
}

static void run_round(Soak *soak, const Library *library, const Art *art, int round, int64_t ticks)
{
    open_round(soak, library, art, round);
    play_scenes(soak, ticks / 2);
    make_thumbnails(soak);
    size_t heap = heap_in_use();
    int descriptors = count_descriptors();
    play_scenes(soak, ticks / 2);
    printf("soak: round %d of %d; heap %zu kB, then %zu kB\n", round + 1, ROUNDS, heap / 1000, heap_in_use() / 1000);
    fflush(stdout);
    require(heap_in_use() <= heap + HEAP_SLACK, soak, "the heap grew");
    require(count_descriptors() == descriptors, soak, "descriptors leaked");
    if (round == ROUNDS - 1)
        require(soak->saw_card && soak->saw_picker && soak->saw_menu && soak->saw_rewind && soak->saw_countdown, soak,
                "the mob missed a menu");
    view_destroy(soak->whole_view);
    view_destroy(soak->view);
    exhibit_destroy(soak->exhibit);
}

int main(int count, char **words)
{
    Error error = {.cause = "usage: soak MINUTES DRAW_EVERY SEED"};
    Library library;
    Art *art = count == 4 && library_open(&library, NULL, &error) ? art_open(library.folders[0], &error) : NULL;
    if (!art) {
        error_print(&error, stderr);
        return 1;
    }
    Soak soak = {.mob = {.random = {strtoull(words[3], NULL, 10)}, .unruly = true},
                 .draw_every = max_int((int)strtol(words[2], NULL, 10), 1)};
    soak.sound = sound_create();
    synth_init(&soak.synth);
    for (int round = 0; round < ROUNDS; round++)
        run_round(&soak, &library, art, round, strtoll(words[1], NULL, 10) * MINUTE / ROUNDS);
    printf("soak: %s minutes of play, %lld frames compared, no fault\n", words[1], (long long)soak.frames);
    sound_destroy(soak.sound);
    art_close(art);
    library_close(&library);
    return 0;
}
