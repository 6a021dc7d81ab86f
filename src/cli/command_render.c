/* `orrery render`: the exhibit without a display, played from recorded touches. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "app/recording.h"
#include "cli/content_arguments.h"
#include "cli/crew_arguments.h"
#include "cli/wav_writer.h"
#include "content/files.h"
#include "content/ini/moment.h"
#include "exhibit/touch_filter.h"
#include "gfx/scanout.h"
#include "input/evemu.h"
#include "picture/gif_writer.h"
#include "picture/png_writer.h"
#include "platform/calendar.h"
#include "platform/clock.h"

enum { MOST_MILLIMETRES = 20000 };

typedef struct {
    Places places;
    Recording script; /* all that will reach the exhibit */
    int64_t ticks;
    int draw_every;
    Crew *crew;
    Player *player;
    Scanout scanout;
    GifWriter *gif;
    WavWriter wav;
    const Frame *frame;
} Rendering;

/* An event reaches the exhibit at the first tick that begins after it. */
static int64_t tick_after(int64_t microseconds)
{
    return microseconds / SECOND * TICKS_PER_SECOND + (microseconds % SECOND * TICKS_PER_SECOND + SECOND - 1) / SECOND;
}

static bool script_from_touches(Recording *script, Panel panel, int today, const char *path, Error *error)
{
    EvemuRecording touches = {0};
    if (path && !evemu_load(path, &touches, error))
        return false;
    script->entries = calloc((size_t)touches.count + 3, sizeof *script->entries);
    if (script->entries) {
        script->entries[script->count++] = (RecordingEntry){.kind = ENTRY_PANEL, .panel = panel};
        script->entries[script->count++] = (RecordingEntry){.kind = ENTRY_SPEAKER, .has_speaker = true};
        script->entries[script->count++] = (RecordingEntry){.kind = ENTRY_TIME, .local_time = today * INT64_C(10000)};
        for (int index = 0; index < touches.count; index++)
            script->entries[script->count++] = (RecordingEntry){.kind = ENTRY_INPUT,
                                                                .tick = tick_after(touches.events[index].microseconds),
                                                                .input = touches.events[index]};
    }
    evemu_free(&touches);
    return script->entries || error_set(error, NULL, 0, "out of memory");
}

static bool set_panel(Rendering *rendering, Panel panel, Error *error)
{
    free(rendering->scanout.pixels);
    rendering->scanout = (Scanout){malloc((size_t)panel.width * (size_t)panel.height * 4), panel.width, panel.height,
                                   panel.width * 4, PIXEL_FORMAT_XRGB8888};
    if (!rendering->scanout.pixels)
        return error_set(error, NULL, 0, "out of memory");
    return player_set_panel(rendering->player, panel, error);
}

static bool draw(Rendering *rendering, Error *error)
{
    rendering->frame = player_draw(rendering->player);
    scanout_expand(&rendering->scanout, rendering->frame, rendering->frame->damage);
    return !rendering->gif || gif_writer_add(rendering->gif, rendering->frame, error);
}

static bool play(Rendering *rendering, Error *error)
{
    const RecordingEntry *entry = rendering->script.entries, *end = entry + rendering->script.count;
    for (int64_t tick = 0;; tick++) {
        for (; entry < end && entry->tick <= tick; entry++) {
            if (entry->kind == ENTRY_PANEL && !set_panel(rendering, entry->panel, error))
                return false;
            if (entry->kind == ENTRY_INPUT)
                player_input(rendering->player, &entry->input);
            else
                player_replay(rendering->player, entry);
        }
        bool last = tick == rendering->ticks;
        if ((last || tick % rendering->draw_every == 0) && !draw(rendering, error))
            return false;
        if (last)
            return true;
        player_tick(rendering->player);
        if (rendering->wav.stream)
            wav_add_tick(&rendering->wav, player_listen(rendering->player));
    }
}

static bool write_picture(Rendering *rendering, const char *path, Error *error)
{
    const char *ending = strrchr(path, '.');
    if (!ending || strcasecmp(ending, ".gif") != 0)
        return play(rendering, error) && frame_write_png(rendering->frame, path, error);
    rendering->gif = gif_writer_open(path, max_int(TICKS_PER_SECOND / rendering->draw_every, 1), error);
    if (!rendering->gif)
        return false;
    Error later;
    bool played = play(rendering, error);
    return gif_writer_close(rendering->gif, played ? error : &later) && played;
}

static bool write_picture_and_sound(Rendering *rendering, const Arguments *arguments, Error *error)
{
    const char *path = argument(arguments, "--sound");
    if (path && !wav_open(&rendering->wav, path, rendering->ticks, error))
        return false;
    Error later;
    bool played = write_picture(rendering, argument(arguments, "--out"), error);
    return (!path || wav_close(&rendering->wav, played ? error : &later)) && played;
}

static void write_status(const Player *player, FILE *stream)
{
    fprintf(stream, "format=1\nscene=%s\nstaff=%s\n", player_scene_name(player), player_staff_page(player));
    player_write_buttons(player, stream);
}

/* Without a path there is nothing to do. */
static bool write_file(const Player *player, void (*writer)(const Player *, FILE *), const char *path, Error *error)
{
    if (!path)
        return true;
    FILE *stream = fopen(path, "we");
    if (!stream)
        return error_from_errno(error, path, "write");
    writer(player, stream);
    bool faulty = ferror(stream);
    return (fclose(stream) == 0 && !faulty) || error_from_errno(error, path, "write");
}

static int render(Rendering *rendering, Content *content, const Arguments *arguments)
{
    Error error, later;
    calendar_set_zone(content->settings.time_zone);
    PlayerOptions options = {
        .start = rendering->script.start,
        .record_path = argument(arguments, "--record"),
        .places = rendering->places,
        .host = {.messages = stderr, .boot_mark = clock_boot_mark, .date = calendar_date, .crew = rendering->crew},
        .replay = argument(arguments, "--replay") ? &rendering->script : NULL,
        .first_panel = rendering->script.entries[0].panel};
    rendering->player = player_create(content, &options, &error);
    if (!rendering->player)
        return failure(&error);

    bool good = write_picture_and_sound(rendering, arguments, &error) &&
                write_file(rendering->player, player_write_state, argument(arguments, "--state"), &error) &&
                write_file(rendering->player, write_status, argument(arguments, "--status"), &error);
    good = player_close(rendering->player, good ? &error : &later) && good;
    free(rendering->scanout.pixels);
    return good ? EXIT_DONE : failure(&error);
}

static int prepare_replay(Rendering *rendering, Content *content, const Arguments *arguments)
{
    Error error;
    if (!recording_load(&rendering->script, argument(arguments, "--replay"), &error))
        return failure(&error);
    content->settings = rendering->script.settings;
    rendering->ticks = rendering->script.entries[rendering->script.count - 1].tick;
    if (arguments->operand_count > 0)
        return EXIT_DONE;
    Faults faults = {0};
    /* On another computer the content lies elsewhere. */
    const char *scene = rendering->script.scene;
    char name[SCENE_NAME_SIZE];
    file_stem(name, sizeof name, scene);
    bool has_moved = !path_exists(scene) && library_find(&content->library, name) >= 0;
    content->scene = library_choose(&content->library, has_moved ? name : scene, &faults);
    faults_print(&faults, stderr);
    faults_free(&faults);
    return content->scene < 0 ? EXIT_FAILED : EXIT_DONE;
}

static bool read_today(const Arguments *arguments, int *today, Error *error)
{
    const char *text = argument(arguments, "--today");
    int64_t moment;
    *today = text ? 0 : calendar_date();
    if (!text || !strcmp(text, "unknown"))
        return true;
    if (!moment_read(text, &moment, error))
        return false;
    Date date = date_of(moment);
    *today = date.year * 10000 + date.month * 100 + date.day;
    return true;
}

static int prepare_touches(Rendering *rendering, Content *content, const Arguments *arguments)
{
    Panel panel = {.width = 1920, .height = 1080};
    SettingsSize *size = &content->settings.size_mm;
    if (!argument_size(arguments, "--size", LEAST_PANEL_SIDE, MOST_PANEL_SIDE, &panel.width, &panel.height) ||
        !argument_size(arguments, "--mm", 1, MOST_MILLIMETRES, &size->width, &size->height))
        return EXIT_USAGE;
    Error error;
    int today;
    calendar_set_zone(content->settings.time_zone);
    if (!read_today(arguments, &today, &error))
        return usage_error(arguments, "--today: %s", error.cause);
    if (!script_from_touches(&rendering->script, panel, today, argument(arguments, "--touch"), &error))
        return failure(&error);
    rendering->script.start = argument(arguments, "--edit")   ? PLAYER_EDITS
                              : argument(arguments, "--tour") ? PLAYER_TOURS
                                                              : PLAYER_PLAYS;
    rendering->ticks = rendering->script.entries[rendering->script.count - 1].tick + TICKS_PER_SECOND;
    return EXIT_DONE;
}

static int check_usage(const Arguments *arguments)
{
    static const char *const recorded[] = {"--size",     "--mm",   "--rotate", "--touch", "--engine",
                                           "--settings", "--tour", "--edit",   "--power", "--today"};
    if (!argument(arguments, "--out"))
        return usage_error(arguments, "missing --out F.png");
    for (int index = 0; index < COUNT_OF(recorded); index++)
        if (argument(arguments, "--replay") && argument(arguments, recorded[index]))
            return usage_error(arguments, "%s does not go with --replay: the recording decides that", recorded[index]);
    return EXIT_DONE;
}

static int run(const Arguments *arguments)
{
    Rendering rendering = {.draw_every = 1};
    FolderList list;
    int64_t duration = -1;
    if (check_usage(arguments) != EXIT_DONE || !argument_microseconds(arguments, "--for", &duration) ||
        !argument_integer(arguments, "--draw-every", 1, INT32_MAX, &rendering.draw_every) ||
        !argument_places(arguments, &list, &rendering.places) || !argument_crew(arguments, &rendering.crew))
        return EXIT_USAGE;
    Content *content = content_open(&rendering.places, CONTENT_FOR_TOOL, stderr);
    int status =
        content ? (argument(arguments, "--replay") ? prepare_replay : prepare_touches)(&rendering, content, arguments)
                : EXIT_FAILED;
    if (duration >= 0)
        rendering.ticks = tick_after(duration + SECOND / TICKS_PER_SECOND / 2) - 1;
    if (status == EXIT_DONE)
        status = render(&rendering, content, arguments);
    else if (content)
        content_close(content);
    threads_close(rendering.crew);
    recording_free(&rendering.script);
    return status;
}

const Command command_render = {
    .name = "render",
    .operands = "[SCENE]",
    .summary = "Play the exhibit without a display, into a picture",
    .most_operands = 1,
    .options = {{"--out", "F.png|F.gif", "The last frame, or all of them"},
                {"--size", "WxH", "The panel's pixels (1920x1080)"},
                {"--mm", "WxH", "The panel's size (96 pixels to the inch)"},
                {"--rotate", "DEG", "Turn the exhibit clockwise on the panel: 0, 90, 180 or 270"},
                {"--touch", "F.evemu", "Touches or keys to play"},
                {"--today", "DATE",
                 "The date that the exhibit takes for today, or unknown (default: the trusted clock's)"},
                {"--for", "TIME", "Screen time (until a second after the last touch, or the whole replay)"},
                {"--sound", "F.wav", "Write what a visitor would hear"},
                {"--state", "F.csv", "Write the last state, as simulate does"},
                {"--status", "FILE", "Write the last scene, staff page and its buttons, as KEY=VALUE lines"},
                {"--engine", "fixed|float", "The number type of the physics"},
                {"--power", "N", "Play as a board of that power would (1)"},
                CREW_OPTIONS,
                {"--tour", NULL, "Start in the attract tour"},
                {"--replay", "FILE", "Play a recording made with --record"},
                {"--record", "FILE", "Make such a recording"},
                {"--draw-every", "N", "Draw only every Nth frame, and the last (1)"},
                CONTENT_OPTION,
                SETTINGS_OPTION,
                STAFF_OPTIONS},
    .run = run,
};
