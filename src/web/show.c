/* The page's host for a player. */
#include <stdlib.h>
#include <string.h>

#include "app/player.h"
#include "cli/daemon/pacer.h"
#include "content/files.h"
#include "content/scene_writer.h"
#include "gfx/scanout.h"
#include "synth/synth.h"
#include "web/exports.h"
#include "web/keyboard.h"

/* One laptop core without vector kernels keeps up with this, galaxies included. */
enum { BROWSER_POWER = 4 };

/* The page copies changes to its canvas in bands of this many rows. */
enum { BAND = 64, MOST_BANDS = LARGEST_CANVAS / BAND };

struct Show {
    Arena *texts; /* that the places point to */
    const char *folder;
    Player *player;
    InputSink sink;
    Buttons buttons;
    Pacer pacer;
    bool undrawn;
    Scanout scanout;
    Rect changes[MOST_BANDS];
    Synth synth;
    Sample samples[MOST_TICKS_OWED * TICK_SAMPLES];
    int revision, openings; /* of the draft that the page has */
    char name[SCENE_NAME_SIZE];
};

static void deliver(void *context, const InputEvent *event)
{
    Show *show = context;
    show->undrawn = true;
    player_input(show->player, event);
}

static Places places_for(Show *show, const char *content, const char *data, const char *overrides)
{
    show->folder = arena_copy(&show->texts, content);
    Places places = {.folders = {.paths = &show->folder, .count = 1}, .data = arena_copy(&show->texts, data)};
    char *lines = arena_copy(&show->texts, overrides);
    for (int index = 0; index < MOST_OVERRIDES && lines; index++) {
        char *line = strsep(&lines, "\n");
        places.overrides[index].key = strsep(&line, "=");
        places.overrides[index].value = line;
    }
    return places;
}

/* A faulty file leaves its name to a shipped scene, or to none. */
static bool choose_scene(Show *show, Content *content, Places *places, const char *path)
{
    char name[SCENE_NAME_SIZE];
    file_stem(name, sizeof name, path);
    places->scene = arena_copy(&show->texts, name);
    content->scene = library_find(&content->library, name);
    return content->scene >= 0 && !strcmp(content->library.scenes[content->scene].path, path);
}

static void note_draft(Show *show, PlayerDraft draft)
{
    show->revision = draft.revision;
    show->openings = draft.openings;
    snprintf(show->name, sizeof show->name, "%s", draft.scene ? draft.scene->name : "");
}

static bool start_player(Show *show, PlayerOptions *options, const char *scene)
{
    Content *content = content_open(&options->places, CONTENT_FOR_DAEMON, stderr);
    if (!content || (*scene && !choose_scene(show, content, &options->places, scene))) {
        content_close(content);
        return false;
    }
    Error error;
    if (!(show->player = player_create(content, options, &error))) {
        error_print(&error, stderr);
        return false;
    }
    note_draft(show, player_draft(show->player));
    return true;
}

Show *show_open(const char *content, const char *data, const char *scene, const char *overrides, bool editing,
                const char *recording, int width, int height)
{
    Show *show = calloc(1, sizeof *show);
    if (!show)
        return NULL;
    show->sink = (InputSink){.deliver = deliver, .context = show};
    synth_init(&show->synth);
    PlayerOptions options = {.start = !*scene   ? PLAYER_TOURS
                                      : editing ? PLAYER_EDITS
                                                : PLAYER_PLAYS,
                             .places = places_for(show, content, data, overrides),
                             .host = {.messages = stderr, .power = BROWSER_POWER},
                             .first_panel = {.width = width, .height = height},
                             .without_draft = true,
                             .record_path = *recording ? recording : NULL};
    if (start_player(show, &options, scene))
        return show;
    show_close(show, "");
    return NULL;
}

void show_close(Show *show, const char *state)
{
    Error error;
    FILE *stream = *state ? fopen(state, "we") : NULL;
    if (stream) {
        player_write_state(show->player, stream);
        fclose(stream);
    }
    if (!player_close(show->player, &error))
        error_print(&error, stderr);
    arena_free(&show->texts);
    free(show->scanout.pixels);
    free(show);
}

bool show_set_panel(Show *show, int width, int height, int width_mm, int height_mm)
{
    static const PixelFormat rgba = {32, {0, 8}, {8, 8}, {16, 8}, {24, 8}};
    Error error = {.cause = "out of memory"};
    free(show->scanout.pixels);
    show->scanout = (Scanout){malloc((size_t)width * (size_t)height * 4), width, height, width * 4, rgba};
    if (!show->scanout.pixels || !player_set_panel(show->player, (Panel){width, height, width_mm, height_mm}, &error)) {
        error_print(&error, stderr);
        return false;
    }
    player_set_speaker(show->player, player_settings(show->player)->volume > 0);
    show->undrawn = true;
    return true;
}

static int64_t microseconds(double milliseconds)
{
    return (int64_t)(milliseconds * MILLISECOND);
}

void show_input(Show *show, int kind, uint32_t id, int x, int y, double time)
{
    deliver(show, &(InputEvent){.microseconds = microseconds(time),
                                .kind = (InputKind)kind,
                                .id = id,
                                .x = clamp_int(x, 0, INPUT_RANGE),
                                .y = clamp_int(y, 0, INPUT_RANGE)});
}

void show_key(Show *show, const char *name, bool down, double time)
{
    keyboard_press(&show->buttons, name, down, microseconds(time), &show->sink);
}

/* As in the daemon, ticks that do not fit into a frame's time are dropped. */
int show_advance(Show *show, double now, double local)
{
    int64_t began = clock_now();
    int count = 0;
    /* Half a tick early, so that the jitter of a 60 Hz display does not give frames of no ticks and of two. */
    if (microseconds(now) > pacer_due(&show->pacer, MOST_TICKS_OWED))
        show->pacer = (Pacer){.start = microseconds(now) - SECOND / TICKS_PER_SECOND / 2};
    player_set_time(show->player, (int64_t)local);
    for (int owed = pacer_take(&show->pacer, microseconds(now)); owed > 0; owed--) {
        show->undrawn |= !player_is_still(show->player);
        player_tick(show->player);
        synth_read(&show->synth, player_listen(show->player));
        if (!synth_is_silent(&show->synth)) {
            synth_play(&show->synth, show->samples + count, TICK_SAMPLES);
            count += TICK_SAMPLES;
        }
        show->undrawn |= !player_is_still(show->player) || show->pacer.ticks % (TICKS_PER_SECOND / 4) == 0;
        if (clock_now() - began > SECOND / TICKS_PER_SECOND)
            break;
    }
    return count;
}

const void *show_samples(const Show *show)
{
    return show->samples;
}

/* `run` lies no higher than the band. */
static Rect widened(Rect band, Rect run)
{
    int left = min_int(band.x, run.x), right = max_int(band.x + band.width, run.x + run.width);
    return (Rect){left, band.y, right - left, max_int(band.height, run.y + run.height - band.y)};
}

int show_draw(Show *show)
{
    if (!show->undrawn)
        return 0;
    show->undrawn = false;
    const Frame *frame = player_draw(show->player);
    scanout_expand(&show->scanout, frame, frame->damage);
    int count = 0;
    for (Rect run = {0}; damage_next_run(frame->damage, &run);) {
        if (count && show->changes[count - 1].y / BAND == run.y / BAND)
            show->changes[count - 1] = widened(show->changes[count - 1], run);
        else
            show->changes[count++] = run;
    }
    return count;
}

const void *show_pixels(const Show *show)
{
    return show->scanout.pixels;
}

const void *show_changes(const Show *show)
{
    return show->changes;
}

const char *show_staff_page(const Show *show)
{
    return player_staff_page(show->player);
}

char *show_take_draft(Show *show, const char *folder)
{
    PlayerDraft draft = player_draft(show->player);
    char path[PATH_SIZE], *record = NULL;
    if (!draft.scene || (draft.revision == show->revision && !strcmp(draft.scene->name, show->name)) ||
        !path_join(path, folder, "draft.ini"))
        return NULL;
    const char *opened = draft.openings != show->openings ? "opened" : "";
    note_draft(show, draft);
    Error error;
    char *text = scene_to_text(draft.scene, path, &(ContentFolders){.paths = &show->folder, .count = 1}, &error);
    if (!text)
        fprintf(stderr, "%s\n", error.cause);
    else if (asprintf(&record, "%s" END_FIELD "%s" END_FIELD "%s" END_FIELD END_RECORD, show->name, text, opened) < 0)
        record = NULL;
    free(text);
    return record;
}
