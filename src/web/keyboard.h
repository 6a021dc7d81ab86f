/* A browser's keys as the exhibit's buttons. */
#pragma once

#include "input/buttons.h"

/* By the `key` of a KeyboardEvent. An empty name lets go of all. */
void keyboard_press(Buttons *buttons, const char *name, bool down, int64_t microseconds, InputSink *sink);
