/* The way into staff mode by touch: a long press in a corner, and a PIN whose wrong tries are slowed. */
#pragma once

#include "exhibit/exhibit.h"

enum { CORNER_TICKS = 4 * TICKS_PER_SECOND };

typedef struct {
    uint32_t finger;
    Point at;
    int held; /* ticks; 0 while no finger rests in a corner */
    char typed[sizeof((Settings *)0)->pin];
    int wrong_tries;
    int forgiven_in; /* ticks */
    int wait;        /* ticks until the next try; it outlasts closing the keypad */
} Gate;

void gate_watch_corners(Gate *gate, const Exhibit *exhibit, const InputEvent *event);

/* True at the tick in which a press has lasted long enough. */
bool gate_tick(Gate *gate);

/* Either way it forgets what was typed. */
bool gate_try(Gate *gate, const char *pin);
