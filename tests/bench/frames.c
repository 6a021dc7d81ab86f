/* frames SCENE WIDTH HEIGHT ENGINE SECONDS: plays a scene with ten fingers aiming and throwing, and marks the end of
 * each stage of each frame for the instruction counter. frames.py reads the marks.
 * With a last word "errors" it also prints the median force error, once a second. With "crashes" the fingers throw
 * the tray's heaviest planet every way, and after a quarter of the time its star. A number is that many fingers.
 * With "pi3" or "pi3-scalar" it has the power and the four hands of that board. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "app/listener.h"
#include "bench/counter.h"
#include "exhibit/actions.h"
#include "gfx/scanout.h"
#include "synth/synth.h"
#include "unit/exhibit/mob.h"
#include "unit/relay.h"
#include "unit/sim/newton.h"
#include "view/view.h"

/* The linker sends the exhibit's calls here, which sets the physics apart without a hook in the product. */
// NOLINTBEGIN(bugprone-reserved-identifier)
void __real_history_tick(History *history, World *world, const void *note, Workspace *workspace, TickReport *report);
void __wrap_history_tick(History *history, World *world, const void *note, Workspace *workspace, TickReport *report);

void __wrap_history_tick(History *history, World *world, const void *note, Workspace *workspace, TickReport *report)
{
    count_mark('i');
    __real_history_tick(history, world, note, workspace, report);
    count_mark(report->behind ? 'b' : 'p');
}

void __real_galaxies_follow(Stage *stage, const TickReport *report);
void __wrap_galaxies_follow(Stage *stage, const TickReport *report);

void __wrap_galaxies_follow(Stage *stage, const TickReport *report)
{
    count_mark('i');
    __real_galaxies_follow(stage, report);
    count_mark('p');
}
// NOLINTEND(bugprone-reserved-identifier)

/* A display flips between two buffers, so each needs the damage of two frames. */
typedef struct {
    Scanout buffers[2];
    Damage stale[2];
} Display;

static void show(Display *display, View *view, const Exhibit *exhibit)
{
    const Frame *frame = view_draw(view, exhibit, NULL, "");
    count_mark('d');
    int back = (int)(exhibit->tick & 1);
    damage_add(&display->stale[0], frame->damage);
    damage_add(&display->stale[1], frame->damage);
    scanout_expand(&display->buffers[back], frame, &display->stale[back]);
    damage_clear(&display->stale[back]);
    count_mark('e');
}

static void sound_out(Sound *sound, Synth *synth, const Exhibit *exhibit)
{
    Sample samples[TICK_SAMPLES];
    Listener listener = listener_of(exhibit);
    synth_read(synth, sound_tick(sound, &exhibit->stage, &listener));
    synth_play(synth, samples, TICK_SAMPLES);
    count_mark('a');
}

static void print_force_error(World *world)
{
    static double errors[MOST_BODIES];
    newton_errors(world, errors);
    printf("%f\n", errors[world->body_count / 2]);
}

static void play(Exhibit *exhibit, View *view, int seconds, const char *variant)
{
    const Screen *screen = &exhibit->layout.screen;
    Display display = {0};
    uint32_t *pixels = calloc(2 * (size_t)screen->width * (size_t)screen->height, sizeof *pixels);
    for (int index = 0; index < 2; index++)
        display.buffers[index] = (Scanout){pixels + index * screen->width * screen->height, screen->width,
                                           screen->height, screen->width * 4, PIXEL_FORMAT_XRGB8888};
    Sound *sound = sound_create();
    Synth synth;
    synth_init(&synth);
    /* The scene is reached as a visitor reaches it, from another, and the first frame counts as that change. */
    int scene = exhibit->scene;
    exhibit_start_scene(exhibit, picker_neighbour(&exhibit->picker, scene, 1));
    for (int frame = 0; frame < 2; frame++) {
        exhibit_tick(exhibit);
        show(&display, view, exhibit);
    }
    count_mark('s');
    exhibit_start_scene(exhibit, scene);
    Mob mob = {.random = {1}, .reckless = strcmp(variant, "crashes") == 0};
    int fingers = isdigit((unsigned char)variant[0]) ? (int)strtol(variant, NULL, 10) : MOB_FINGERS;
    for (int tick = 0; tick <= seconds * TICKS_PER_SECOND; tick++) {
        mob.fingers_in_play = min_int(tick / 6, min_int(fingers, MOB_FINGERS));
        if (mob.reckless)
            exhibit->game.tray.chosen =
                max_int(game_choices(&exhibit->game) - (tick < seconds * TICKS_PER_SECOND / 4 ? 2 : 1), 0);
        mob_play(&mob, exhibit);
        /* No finger of the mob finds a rover's pedal, so a key stands in for it. */
        exhibit->pilot.keys[INPUT_KEY_RIGHT] = true;
        exhibit->pilot.used = exhibit->fingers.tick;
        exhibit_tick(exhibit);
        count_mark('i');
        sound_out(sound, &synth, exhibit);
        show(&display, view, exhibit);
        if (strcmp(variant, "errors") == 0 && tick % TICKS_PER_SECOND == 0)
            print_force_error(exhibit->stage.world);
    }
    sound_destroy(sound);
    free(pixels);
}

int main(int count, char **words)
{
    Error error = {.cause = "usage: frames SCENE WIDTH HEIGHT ENGINE SECONDS [errors|crashes|pi3|pi3-scalar|FINGERS]"};
    Library library;
    Settings settings = settings_defaults();
    Faults faults = {0};
    if (count < 6 || !library_open(&library, NULL, &error) || !settings_set(&settings, "engine", words[4], &error)) {
        error_print(&error, stderr);
        return 1;
    }
    int scene = library_choose(&library, words[1], &faults);
    faults_print(&faults, stderr);
    faults_free(&faults);
    if (scene < 0)
        return 1;
    Art *art = art_open(library.folders[0], &error);
    bool is_pi3 = count > 6 && strncmp(words[6], "pi3", 3) == 0;
    Crew crew = relay_crew(4, is_pi3 && !strstr(words[6], "scalar"));
    settings.power = is_pi3 ? 10 : 1;
    Exhibit *exhibit = exhibit_create(&library, &settings, scene, false);
    exhibit->stage.crew = is_pi3 ? &crew : NULL;
    Point size = {(int)strtol(words[2], NULL, 10), (int)strtol(words[3], NULL, 10)};
    exhibit_set_panel(exhibit, size, (Point){0, 0});
    View *view = art ? view_create(art, exhibit, &error) : NULL;
    if (!view) {
        error_print(&error, stderr);
        return 1;
    }
    play(exhibit, view, (int)strtol(words[5], NULL, 10), count > 6 ? words[6] : "");
    view_destroy(view);
    exhibit_destroy(exhibit);
    art_close(art);
    library_close(&library);
    return 0;
}
