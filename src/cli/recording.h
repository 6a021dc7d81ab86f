/* A recording of all that reached the exhibit, tick by tick, which replays to the same state.
 * docs/architecture.md describes the file. */
#pragma once

#include "cli/player.h"
#include "content/library.h"
#include "content/settings.h"

typedef enum { ENTRY_PANEL, ENTRY_INPUT, ENTRY_TICK } EntryKind;

/* ENTRY_TICK only says that play got this far. */
typedef struct {
    EntryKind kind;
    int64_t tick; /* how many had been run before it */
    Panel panel;
    InputEvent input;
} RecordingEntry;

typedef struct {
    Settings settings;
    char scene[LIBRARY_PATH_SIZE]; /* as a SCENE argument */
    bool touring;
    RecordingEntry *entries;
    int count;
} Recording;

void recording_write_start(FILE *stream, const Settings *settings, const char *scene, bool touring);
void recording_write_entry(FILE *stream, const RecordingEntry *entry);

/* A last line that a power cut left unfinished is passed over. On failure there is nothing to free. */
bool recording_load(Recording *recording, const char *path, Error *error);
bool recording_read(Recording *recording, FILE *stream, const char *path, Error *error);
void recording_free(Recording *recording);
