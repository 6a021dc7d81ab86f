#include "cli/player.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "cli/recording.h"
#include "content/picture/gallery.h"
#include "content/world_csv.h"
#include "view/view.h"

struct Player {
    Exhibit *exhibit;
    Art *art;
    View *view;
    char notice[ERROR_TEXT_SIZE];
    bool notice_is_new;
    FILE *recording;
    char *recording_path;
};

static void record(Player *player, RecordingEntry entry)
{
    entry.tick = player->exhibit->tick;
    if (player->recording)
        recording_write_entry(player->recording, &entry);
}

static bool start_recording(Player *player, const PlayerOptions *options, Error *error)
{
    const LibraryScene *scene = &options->library->scenes[options->scene];
    char whole_path[PATH_MAX];
    player->recording_path = strdup(options->record_path);
    player->recording = fopen(options->record_path, "we");
    if (!player->recording)
        return error_from_errno(error, options->record_path, "write");
    bool by_path = scene->folder != 0 && realpath(scene->path, whole_path);
    recording_write_start(player->recording, options->settings, by_path ? whole_path : scene->scene.name,
                          options->touring);
    return true;
}

/* A faulty picture or fallback font is no reason to stay dark. */
static bool open_art(Player *player, const PlayerOptions *options, Error *error)
{
    Faults skipped = {0};
    GalleryOptions gallery = {.fallback_font = options->settings->fallback_font};
    player->art = gallery_open(options->library, &gallery, &skipped, error);
    faults_print(&skipped, stderr);
    faults_free(&skipped);
    return player->art != NULL;
}

Player *player_create(const PlayerOptions *options, Error *error)
{
    Player *player = calloc(1, sizeof *player);
    if (player)
        player->exhibit = exhibit_create(options->library, options->settings, options->scene, options->touring);
    bool good =
        player && player->exhibit ? open_art(player, options, error) : error_set(error, NULL, 0, "out of memory");
    if (good && (!options->record_path || start_recording(player, options, error)))
        return player;
    Error unused;
    player_close(player, &unused);
    return NULL;
}

bool player_close(Player *player, Error *error)
{
    if (!player)
        return true;
    bool whole = true;
    if (player->recording) {
        record(player, (RecordingEntry){.kind = ENTRY_TICK});
        bool faulty = ferror(player->recording);
        whole = (fclose(player->recording) == 0 && !faulty) || error_from_errno(error, player->recording_path, "write");
    }
    view_destroy(player->view);
    if (player->art)
        art_close(player->art);
    exhibit_destroy(player->exhibit);
    free(player->recording_path);
    free(player);
    return whole;
}

bool player_set_panel(Player *player, Panel panel, Error *error)
{
    if (min_int(panel.width, panel.height) < LEAST_PANEL_SIDE || max_int(panel.width, panel.height) > MOST_PANEL_SIDE)
        return error_set(error, NULL, 0, "a screen of %dx%d is of no use: each side needs from %d to %d pixels",
                         panel.width, panel.height, LEAST_PANEL_SIDE, MOST_PANEL_SIDE);
    record(player, (RecordingEntry){.kind = ENTRY_PANEL, .panel = panel});
    exhibit_set_panel(player->exhibit, (Point){panel.width, panel.height}, (Point){panel.width_mm, panel.height_mm});
    view_destroy(player->view);
    player->view = view_create(player->art, player->exhibit, error);
    return player->view != NULL;
}

void player_input(Player *player, const InputEvent *event)
{
    if (!player->view)
        return;
    record(player, (RecordingEntry){.kind = ENTRY_INPUT, .input = *event});
    exhibit_input(player->exhibit, event);
}

void player_tick(Player *player)
{
    exhibit_tick(player->exhibit);
    /* A crash or a power cut then loses at most a second of the recording. */
    if (player->recording && player->exhibit->tick % TICKS_PER_SECOND == 0) {
        record(player, (RecordingEntry){.kind = ENTRY_TICK});
        fflush(player->recording);
    }
}

const Frame *player_draw(Player *player)
{
    player->notice_is_new = false;
    return view_draw(player->view, player->exhibit, player->notice);
}

bool player_is_still(const Player *player)
{
    return player->exhibit->still && !player->notice_is_new;
}

void player_set_notice(Player *player, const char *text)
{
    text = text ? text : "";
    player->notice_is_new |= strncmp(player->notice, text, sizeof player->notice - 1) != 0;
    snprintf(player->notice, sizeof player->notice, "%s", text);
}

const char *player_scene_name(const Player *player)
{
    return player->exhibit->stage.scene->name;
}

void player_write_state(const Player *player, FILE *stream)
{
    const Stage *stage = &player->exhibit->stage;
    world_csv_header(stream);
    world_csv_rows(stream, stage->world, stage->scene, world_csv_seconds(stage->world, stage->scene));
}
