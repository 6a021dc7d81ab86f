/* The exhibit, its view and its recording, joined. The daemon and the headless renderer both drive one of these. */
#pragma once

#include <stdio.h>

#include "base/error.h"
#include "input/event.h"

typedef struct Player Player;
typedef struct Library Library;   /* content/library.h */
typedef struct Settings Settings; /* content/settings.h */
typedef struct Frame Frame;       /* gfx/frame.h */

enum { LEAST_PANEL_SIDE = 160, MOST_PANEL_SIDE = 4096 };

/* A display in its own orientation. Millimetres are 0 when it does not tell them. */
typedef struct {
    int width, height;
    int width_mm, height_mm;
} Panel;

typedef struct {
    const Library *library;   /* must outlive the player */
    const Settings *settings; /* copied */
    int scene;                /* an index into the library */
    bool touring;             /* starts in the attract tour instead of ready for play */
    const char *record_path;  /* NULL for no recording */
} PlayerOptions;

Player *player_create(const PlayerOptions *options, Error *error);

/* Ends the recording too. Gives false when that could not be written whole. */
bool player_close(Player *player, Error *error);

/* Needed before the first tick, and again whenever the display changes. Play goes on where it was. */
bool player_set_panel(Player *player, Panel panel, Error *error);

void player_input(Player *player, const InputEvent *event);

/* A sixtieth of a second. */
void player_tick(Player *player);

/* The damage is that since the previous call. Ticks need not each be drawn. */
const Frame *player_draw(Player *player);

/* True while ticks change nothing on the screen, so that the caller may run them in batches and sleep between. */
bool player_is_still(const Player *player);

/* A plain line for staff at the edge of the screen; NULL takes it away. */
void player_set_notice(Player *player, const char *text);

/* The name of the scene in play. */
const char *player_scene_name(const Player *player);

/* The bodies as CSV, as `orrery simulate` prints them. */
void player_write_state(const Player *player, FILE *stream);
