/* Which controls are on the screen, and what pressing them does. */
#pragma once

#include "exhibit/exhibit.h"

typedef struct {
    const Group *group;
    Side side;
} ShownGroup;

enum { MOST_SHOWN_GROUPS = 12 };

/* None of them overlap: a card or a banner puts away whatever it would cover. Gives their number. */
int controls_shown(const Exhibit *exhibit, ShownGroup shown[MOST_SHOWN_GROUPS]);

/* As it lies on the screen, in pixels. */
Rect controls_box(const Exhibit *exhibit, ShownGroup shown);

/* The scene on a card of the picker's present page, or -1 past the last. */
int controls_picker_scene(const Exhibit *exhibit, int index);

/* False on open sky. Between two controls it gives true, and CONTROL_NONE. */
bool controls_find(const Exhibit *exhibit, Point at, Control *control, Side *side);

void controls_press(Exhibit *exhibit, const Finger *finger);

/* True when the finger has pulled a planet out of the tray. */
bool controls_drag(Exhibit *exhibit, const Finger *finger);

/* Buttons act when the finger lifts, so that a phantom touch, which is cancelled instead, presses none. */
void controls_release(Exhibit *exhibit, const Finger *finger);

/* The same as a tap on it, for a key. */
void controls_act(Exhibit *exhibit, Control control, uint32_t finger);

/* Which side of a table a point is on. */
Side controls_side_of(const Exhibit *exhibit, Point at);
