/* Uses staff mode as staff would, on top of a Visit. Nothing answers its requests. */
#pragma once

#include "staff/staff.h"
#include "unit/exhibit/visit.h"

typedef struct {
    Visit *visit;
    Staff *staff;
    Art *art;
    Faults no_faults;
    int64_t tick;
} Shift;

/* As visit_begin, with staff mode on that page. */
Shift *shift_begin(const char *scene, const char *settings, Page page);
void shift_resize(Shift *shift, int width, int height);
void shift_end(Shift *shift);

void shift_wait(Shift *shift, int ticks);
void shift_send(Shift *shift, InputKind kind, uint32_t id, Point pixels);
void shift_hold(Shift *shift, Point at, int ticks);
void shift_tap(Shift *shift, Point at);
void shift_drag(Shift *shift, Point from, Point to);

/* The button with that key, which must be on the page. */
const Widget *shift_button(const Shift *shift, const char *key);
void shift_press(Shift *shift, const char *key);

/* On a real keyboard. */
void shift_type(Shift *shift, const char *text);

const Scene *shift_draft(const Shift *shift);
const SceneBody *shift_body(const Shift *shift, const char *name);
Point shift_place_of(const Shift *shift, const char *name);

/* The draft as its file would be. The caller frees it. */
char *shift_text(const Shift *shift);
