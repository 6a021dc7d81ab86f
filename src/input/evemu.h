/* Reads a recording of an input device in evemu's text format, and decodes it as the live device would be. */
#pragma once

#include "base/error.h"
#include "input/event.h"

typedef struct {
    InputEvent *events; /* in order of time; the recording's first kernel event falls at 0 */
    int count;
} EvemuRecording;

/* On failure the recording is empty. */
bool evemu_load(const char *path, EvemuRecording *recording, Error *error);
void evemu_free(EvemuRecording *recording);
