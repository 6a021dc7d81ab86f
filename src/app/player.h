/* The exhibit, staff mode, their view and a recording, joined. Every host drives one of these. */
#pragma once

#include "app/host.h"
#include "app/places.h"
#include "input/event.h"
#include "synth/score.h"

typedef struct Player Player;
typedef struct Frame Frame;                   /* gfx/frame.h */
typedef struct StaffFacts StaffFacts;         /* staff/facts.h */
typedef struct Recording Recording;           /* app/recording.h */
typedef struct RecordingEntry RecordingEntry; /* app/recording.h */

enum { LEAST_PANEL_SIDE = 160, MOST_PANEL_SIDE = 4096 };

/* A display in its own orientation. Millimetres are 0 when it does not tell them. */
typedef struct {
    int width, height;
    int width_mm, height_mm;
} Panel;

typedef enum {
    PLAYER_PLAYS,
    PLAYER_TOURS,
    PLAYER_EDITS,  /* and asks for no PIN */
    PLAYER_RESUMES /* the same with the draft that was kept; what PLAYER_EDITS does unless another scene is named */
} PlayerStart;

typedef struct {
    PlayerStart start;
    Places places; /* their text must outlive the player */
    Host host;
    Panel first_panel;       /* what the museum's pictures are made for; all 0 while it is unknown */
    bool without_draft;      /* leaves the one that was kept unopened */
    const char *record_path; /* NULL for no recording */
    const Recording *replay; /* NULL unless the host, which then starts no jobs, will feed it in; outlives the player */
} PlayerOptions;

/* Takes the content over, even when it fails. */
Player *player_create(Content *content, const PlayerOptions *options, Error *error);

/* Ends the recording too. Gives false when that could not be written whole. */
bool player_close(Player *player, Error *error);

/* Needed before the first tick, and again whenever the display changes. Play goes on where it was. */
bool player_set_panel(Player *player, Panel panel, Error *error);

/* Whether the host can play sound now, which gives visitors a mute button. Only after the first panel. */
void player_set_speaker(Player *player, bool present);

void player_input(Player *player, const InputEvent *event);

/* A sixtieth of a second. */
void player_tick(Player *player);

/* After a tick: what it sounds like. The score lasts until the next call. */
const Score *player_listen(Player *player);

/* The damage is that since the previous call. Ticks need not each be drawn. */
const Frame *player_draw(Player *player);

/* After each frame that went to a display: when, and how long its ticks, drawing and sending took, in microseconds. */
void player_time_frame(Player *player, int64_t now, int64_t work);

/* True while ticks change nothing on the screen, so that the caller may run them in batches and sleep between. */
bool player_is_still(const Player *player);

/* A plain line for staff at the edge of the screen; NULL takes it away. */
void player_set_notice(Player *player, const char *text);

/* An entry that tells of the speaker, the pictures, the time, the PIN or a request's outcome. */
void player_replay(Player *player, const RecordingEntry *entry);

/* The local time that staff mode shows, as YYYYMMDDhhmm; 0 without a trusted clock. */
void player_set_time(Player *player, int64_t local);

/* In place of ticks while the exhibit sleeps, about once a second: stores the usage, and counts no uptime. */
void player_rest(Player *player);

/* They change when staff update the content. */
const Settings *player_settings(const Player *player);

void player_set_facts(Player *player, const StaffFacts *facts);

/* With a host that has jobs, pictures that are not in the cache are prepared from the first tick on. 100 after that. */
int player_pictures_percent(const Player *player);

/* Such as "closed", "pin", "menu" or "editor". */
const char *player_staff_page(const Player *player);

/* A line `button.NAME=X Y` for each that can be pressed on that page, in upright pixels. */
void player_write_buttons(const Player *player, FILE *stream);

typedef struct {
    const Scene *scene; /* NULL while there is none, or a finger is changing it */
    int revision;       /* changes with it */
    int openings;       /* counts the scenes that have taken its place */
} PlayerDraft;

/* The editor's. */
PlayerDraft player_draft(const Player *player);

/* The name of the scene in play. */
const char *player_scene_name(const Player *player);

/* The bodies as CSV, as `orrery simulate` prints them; in staff mode the editor's, once it has a draft. */
void player_write_state(const Player *player, FILE *stream);
