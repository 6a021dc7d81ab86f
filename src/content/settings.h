/* How one kiosk is set up: orrery.ini as plain data, without pointers. docs/settings.md describes each key. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "content/faults.h"
#include "content/hours.h"
#include "content/text.h"

enum { SETTINGS_FORMAT = 1, KIOSK_NAME_SIZE = 128, TIME_ZONE_SIZE = 64, MOST_POWER = 100 };

typedef enum { SETTINGS_ENGINE_FIXED, SETTINGS_ENGINE_FLOAT } SettingsEngine;
typedef enum {
    SETTINGS_DISPLAY_AUTO,
    SETTINGS_DISPLAY_DRM,
    SETTINGS_DISPLAY_FBDEV,
    SETTINGS_DISPLAY_WINDOW
} SettingsDisplay;

/* Both are 0 for "as the display says". */
typedef struct {
    int width, height;
} SettingsSize;

enum { SETTINGS_TEXT_SIZE = 256, SETTINGS_TEXT_FORMS = 12, FILE_NAME_SIZE = 256, NO_ACCENT = -1 };

/* A line in several languages. The forms that are in use come first. */
typedef struct {
    struct {
        char language[LANGUAGE_SIZE], words[SETTINGS_TEXT_SIZE];
    } forms[SETTINGS_TEXT_FORMS];
} SettingsText;

/* The comments name the keys that differ from their fields. A key is unique without its section. */
typedef struct Settings {
    int format;

    /* [exhibit] */
    char name[KIOSK_NAME_SIZE];
    char scene[64];
    char scenes[1024]; /* a list; empty for all */
    char language[LANGUAGE_SIZE];
    char second_language[LANGUAGE_SIZE]; /* shown together with `language`; empty for none */
    char languages[128];                 /* a list; empty for all */
    SettingsEngine engine;
    int power; /* how many small boards this one is worth; 0 until the host has said */
    bool body_card;
    bool reduced_motion;
    bool access_button;
    int idle_warning, idle_reset; /* seconds; 0 for never */
    char fallback_font[1024];     /* a list: see settings_file */

    /* [look] */
    char typeface[3 * FILE_NAME_SIZE]; /* a list, from the lightest weight */
    char logo[FILE_NAME_SIZE], tour_picture[FILE_NAME_SIZE];
    SettingsText sponsor, tour_words;
    int accent; /* 0xRRGGBB, or NO_ACCENT */

    /* [screen] */
    SettingsDisplay display;
    SettingsSize mode;           /* pixels */
    int rotation;                /* 0, 90, 180 or 270 degrees, clockwise */
    SettingsSize size_mm;        /* `size`, in the panel's own orientation */
    int reach_top, reach_bottom; /* percent of the height, from the top; 0 and 100 for the whole screen */
    bool table;

    /* [touch] */
    int32_t touch_matrix[6]; /* Q16: x' = [0] x + [1] y + [2], y' = [3] x + [4] y + [5], with x and y from 0 to 1 */
    char touch_name[128];    /* only devices whose name contains this; empty for all */

    /* [sound] */
    int volume;             /* percent; 0 for no sound at all */
    char sound_device[128]; /* auto, usb, hdmi, jack, or a part of its name */

    /* [hours] */
    char time_zone[TIME_ZONE_SIZE]; /* such as Europe/Berlin; empty for the system's */
    WeekHours hours;                /* `hours`, and `monday` to `sunday` */
    int wake_time, idle_sleep;      /* seconds; the second is 0 for never */
    bool cec;

    /* [staff] */
    char pin[16]; /* digits; empty keeps staff mode shut */
    bool watchdog;
} Settings;

Settings settings_defaults(void);

/* Both change the keys that the file gives. A faulty key is reported and keeps its value, and the others still count.
 * They give false when there was any fault. settings_parse takes the file's bytes and never opens `path`. */
bool settings_load(Settings *settings, const char *path, Faults *faults);
bool settings_parse(Settings *settings, const char *path, const void *bytes, size_t size, Faults *faults);

/* One key, as a file would give it: settings_set(&settings, "rotation", "90", &error). */
bool settings_set(Settings *settings, const char *key, const char *value, Error *error);

/* The keys that differ from the defaults, as a file that loads to the same settings. It includes the PIN. */
void settings_write(const Settings *settings, FILE *stream);

/* A name's place, from 0, in `scenes` or `languages`, or -1. An empty list has every name at place 0. */
int settings_list_place(const char *list, const char *name);

/* Takes the next name from such a list, in small letters. Gives false at its end. */
bool settings_list_next(const char **list, char *name, size_t size);

/* As text_in. */
const char *settings_text_in(const SettingsText *text, const char *language);

typedef enum { FILE_FALLBACK_FONT, FILE_TYPEFACE, FILE_PICTURE } SettingsFileUse;

/* A file of a content folder that a setting names. */
typedef struct {
    SettingsFileUse use;
    const char *key, *part; /* the folder that it belongs in */
    int place;              /* in that key's list */
    char name[FILE_NAME_SIZE];
} SettingsFile;

/* Each of them, from number 0 until it gives false. */
bool settings_file(const Settings *settings, int number, SettingsFile *file);
