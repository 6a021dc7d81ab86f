/* The pages of staff mode, and what they share. */
#pragma once

#include "staff/editor/options.h"
#include "staff/staff.h"

/* All but `name` and `compose` are optional. */
typedef struct {
    const char *name;
    void (*compose)(Staff *staff);
    bool (*enter)(Staff *staff); /* false when it cannot be shown */
    void (*leave)(Staff *staff);
    void (*tick)(Staff *staff);
    bool (*type)(Staff *staff, uint32_t character);       /* false leaves it to the widgets' shortcuts */
    void (*sense)(Staff *staff, const InputEvent *event); /* a contact, before the filter */
    void (*touch)(Staff *staff, const Touch *touch);      /* the latest finger, unless it landed on a widget */
    Rect (*remark_box)(const Staff *staff);
    Page after_result; /* where a result of its request leads, if not back to it */
} PageType;

extern const PageType page_gate, page_menu, page_editing, page_file, page_open, page_sprites, page_backgrounds,
    page_values, page_keyboard, page_options, page_overlays, page_goals, page_stick, page_status, page_result,
    page_touch, page_touch_test, page_calibration, page_cleaning, page_clock, page_self_test;

void staff_ask(Staff *staff, RequestKind kind, const char *name);

/* A passing message. */
void staff_remark(Staff *staff, const char *key, const char *value);

static inline const char *words(const Staff *staff, const char *key)
{
    return caption(&staff->exhibit->library->captions, staff->exhibit->language, key);
}

/* Actions whose index is a Page, and a RequestKind. */
Action act_show, act_ask;

/* A button with a caption, and for a tile a second one, KEY_note. */
typedef struct {
    const char *key;
    Action *act;
    int index;
    Tone tone;
    uint32_t shortcut;
} Choice;

static inline Tone lit_if(bool lit)
{
    return lit ? TONE_LIT : TONE_PLAIN;
}

static inline Tone only_if(bool possible)
{
    return possible ? TONE_PLAIN : TONE_OFF;
}

void add_choice(Staff *staff, WidgetKind kind, Rect box, Choice choice);
void add_tiles(Staff *staff, const Choice *choices, int count);
void add_text(Staff *staff, Rect box, const char *text, Tone tone);
void add_panel(Staff *staff, Rect box);

/* A title, and the button that leads to `back`. It leaves room for `more` buttons beside that one. */
void add_header(Staff *staff, const char *title, Page back, int more);

/* The same for `count` items that fill the grid, on as many leaves as it takes. Gives the first on this leaf. */
int add_leafed_header(Staff *staff, const char *title, Page back, Grid grid, int count);

/* Beside the button that closes the page. */
void add_leaf_buttons(Staff *staff, Action *turn, bool has_previous, bool has_next);

/* Ten digits, erase and OK, in a grid of 3 by 4. The action gets the character. */
void add_digit_keys(Staff *staff, Grid grid, Action *act, bool usable);

/* For the entry, with the units of that dimension. The action gets the character. */
void add_keypad(Staff *staff, Grid grid, Dimension dimension, Action *press_key);

/* Whole seconds, rounded up. */
const char *seconds_text(Staff *staff, int ticks);

void entry_begin(Entry *entry, const char *text);

/* A character, or a backspace. False for any other control character. */
bool entry_type(Entry *entry, uint32_t character);

/* As a widget shows it. */
const char *entry_text(Staff *staff);

EditorLayout editor_layout(const Staff *staff);
void form_open(Staff *staff, DraftPart part);
const char *form_label(Staff *staff, int field);
Field form_field(const Form *form, int field);

/* Begins the entry with the form's present field, and for a text with its form in that language. */
void keyboard_open(Staff *staff, const char *language);
Tongue keyboard_tongue(const Staff *staff);

/* What is chosen, as staff read it. */
const char *chosen_words(Staff *staff, Field field);
const char *option_words(Staff *staff, Option option);

/* Writes what was typed to the form's present field. False, with the entry's fault set, when it is refused. */
bool form_commit(Staff *staff);

/* The index is the RequestKind that needs a name. */
Action act_ask_for_name;
Action act_save;
