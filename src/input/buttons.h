/* Keyboards, arcade buttons and joysticks, as the exhibit's keys. */
#pragma once

#include "input/description.h"
#include "input/sink.h"

typedef struct {
    bool held[KEY_CNT];
    int leaning[ABS_CNT];         /* -1, 0 or 1 for each axis of a stick */
    int holders[INPUT_KEY_COUNT]; /* several buttons may mean one key */
} Buttons;

/* INPUT_KEY_COUNT for a kernel key code that means nothing here. */
InputKey button_meaning(int code);

void buttons_press(Buttons *buttons, int code, bool down, int64_t microseconds, InputSink *sink);

/* For a key that goes down, on a keyboard whose layout is unknown. */
void buttons_type(const Buttons *buttons, int code, int64_t microseconds, InputSink *sink);

void buttons_lean(Buttons *buttons, int axis, int position, int64_t microseconds, InputSink *sink);
void buttons_release_all(Buttons *buttons, int64_t microseconds, InputSink *sink);
