#include "content/settings.h"

#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "content/files.h"
#include "content/ini/suggestion.h"
#include "content/settings_keys.h"
#include "text/unicode.h"

enum { LEAST_REACH = 20, LIST_NAME_SIZE = 256 };

static const char *const engine_names[] = {"fixed", "float", NULL};
static const char *const display_names[] = {"auto", "drm", "fbdev", "window", NULL};
static const char *const headings[] = {"exhibit", "screen", "touch", "sound", "hours", "look", "staff", NULL};

const Key settings_keys[] = {
    {KEY("format", key_integer, Settings, format), RANGE(NONE, 1, SETTINGS_FORMAT)},
    {KEY("name", key_label, Settings, name)},
    {KEY("scene", key_name, Settings, scene)},
    {KEY("scenes", key_name, Settings, scenes)},
    {KEY("language", key_language, Settings, language)},
    {KEY("languages", key_languages, Settings, languages)},
    {KEY("second_language", key_language_or_none, Settings, second_language)},
    {KEY("access_button", key_switch, Settings, access_button)},
    {KEY("engine", key_choice, Settings, engine), .choices = engine_names},
    {KEY("power", key_automatic, Settings, power), RANGE(NONE, 0, MOST_POWER)},
    {KEY("body_card", key_switch, Settings, body_card)},
    {KEY("reduced_motion", key_switch, Settings, reduced_motion)},
    {KEY("idle_warning", key_seconds, Settings, idle_warning), RANGE(SCREEN_TIME, 0, 86400)},
    {KEY("idle_reset", key_seconds, Settings, idle_reset), RANGE(SCREEN_TIME, 0, 86400)},
    {KEY("fallback_font", key_name, Settings, fallback_font)},
    {KEY("typeface", key_name, Settings, typeface)},
    {KEY("logo", key_name, Settings, logo)},
    {KEY("sponsor", key_line, Settings, sponsor)},
    {KEY("accent", key_accent, Settings, accent)},
    {KEY("tour_picture", key_name, Settings, tour_picture)},
    {KEY("tour_words", key_line, Settings, tour_words)},
    {KEY("display", key_choice, Settings, display), .choices = display_names},
    {KEY("mode", key_size, Settings, mode), RANGE(NONE, 200, 8192)},
    {KEY("rotation", key_rotation, Settings, rotation)},
    {KEY("size", key_size, Settings, size_mm), RANGE(LENGTH, 30, 10000)},
    {KEY("reach_top", key_integer, Settings, reach_top), RANGE(PERCENT, 0, 100)},
    {KEY("reach_bottom", key_integer, Settings, reach_bottom), RANGE(PERCENT, 0, 100)},
    {KEY("table", key_switch, Settings, table)},
    {KEY("touch_matrix", key_matrix, Settings, touch_matrix), .high = 100},
    {KEY("touch_name", key_name, Settings, touch_name)},
    {KEY("volume", key_integer, Settings, volume), RANGE(PERCENT, 0, 100)},
    {KEY("sound_device", key_name, Settings, sound_device)},
    {KEY("time_zone", key_time_zone, Settings, time_zone)},
    {KEY("hours", key_hours, Settings, hours.usual)},
    {KEY("monday", key_hours, Settings, hours.days[0])},
    {KEY("tuesday", key_hours, Settings, hours.days[1])},
    {KEY("wednesday", key_hours, Settings, hours.days[2])},
    {KEY("thursday", key_hours, Settings, hours.days[3])},
    {KEY("friday", key_hours, Settings, hours.days[4])},
    {KEY("saturday", key_hours, Settings, hours.days[5])},
    {KEY("sunday", key_hours, Settings, hours.days[6])},
    {KEY("wake_time", key_integer, Settings, wake_time), RANGE(SCREEN_TIME, 10, 86400)},
    {KEY("idle_sleep", key_seconds, Settings, idle_sleep), RANGE(SCREEN_TIME, 0, 86400)},
    {KEY("cec", key_switch, Settings, cec)},
    {KEY("pin", key_pin, Settings, pin)},
    {KEY("watchdog", key_switch, Settings, watchdog)},
    {0},
};

Settings settings_defaults(void)
{
    static const Settings defaults = {
        .format = SETTINGS_FORMAT,
        .scene = "first-orbit",
        .language = "en",
        .body_card = true,
        .access_button = true,
        .accent = NO_ACCENT,
        .idle_warning = 45,
        .idle_reset = 65,
        .reach_bottom = 100,
        .touch_matrix = {Q16_ONE, 0, 0, 0, Q16_ONE, 0},
        .volume = 70,
        .sound_device = "auto",
        .hours.usual = {DAY_GIVEN, 1, {{0, DAY_MINUTES}}},
        .wake_time = 300,
        .cec = true,
        .watchdog = true,
    };
    return defaults;
}

static void check_heading(const IniSection *section, const Reading *reading)
{
    Suggestion suggestion = {.typed = section->kind};
    for (const char *const *heading = headings; *heading; heading++) {
        if (!section->kind[0] || !strcmp(section->kind, *heading))
            return;
        suggestion_consider(&suggestion, *heading);
    }
    faults_add(reading->faults, reading->path, section->line, "unknown section [%.60s]%s", section->kind,
               suggestion_phrase(&suggestion,
                                 "; settings have [exhibit], [screen], [touch], [sound], [hours], [look] and [staff]"));
}

/* Where two keys contradict each other, both keep what they had before. */
static void check_pairs(Settings *settings, const Settings *before, const Given *given, const Reading *reading)
{
    if (settings->reach_bottom - settings->reach_top < LEAST_REACH) {
        faults_add(
            reading->faults, reading->path,
            max_int(keys_line(settings_keys, given, "reach_top"), keys_line(settings_keys, given, "reach_bottom")),
            "reach_bottom must be at least %d more than reach_top; both count down from the top", LEAST_REACH);
        settings->reach_top = before->reach_top;
        settings->reach_bottom = before->reach_bottom;
    }
    if (!settings->idle_reset || settings->idle_warning < settings->idle_reset)
        return;
    int line = keys_line(settings_keys, given, "idle_warning");
    if (!line) {
        settings->idle_warning = settings->idle_reset * 2 / 3;
        return;
    }
    faults_add(reading->faults, reading->path, line, "idle_warning must be less than idle_reset, which is %d s",
               settings->idle_reset);
    settings->idle_warning = before->idle_warning;
    settings->idle_reset = before->idle_reset;
}

static bool read_settings(Settings *settings, const Ini *ini, Faults *faults)
{
    int total = faults->total;
    Settings before = *settings;
    Reading reading = reading_begin(ini, faults, NULL, NULL);
    Given given = {0};
    for (int index = 0; index < ini->section_count; index++) {
        check_heading(&ini->sections[index], &reading);
        keys_read(settings_keys, &ini->sections[index], settings, &given, &reading);
    }
    check_pairs(settings, &before, &given, &reading);
    return faults->total == total;
}

bool settings_parse(Settings *settings, const char *path, const void *bytes, size_t size, Faults *faults)
{
    int first = faults->count, total = faults->total;
    Ini ini;
    if (!ini_parse(&ini, path, bytes, size, faults))
        return false;
    read_settings(settings, &ini, faults);
    ini_free(&ini);
    faults_sort(faults, first);
    return faults->total == total;
}

bool settings_load(Settings *settings, const char *path, Faults *faults)
{
    size_t size;
    void *bytes = file_read(path, INI_MOST_BYTES, &size, faults);
    bool done = bytes && settings_parse(settings, path, bytes, size, faults);
    free(bytes);
    return done;
}

bool settings_set(Settings *settings, const char *key, const char *value, Error *error)
{
    IniEntry entry = {.key = key, .value = value, .line = 1};
    IniSection section = {.kind = "", .name = "", .entries = &entry, .entry_count = 1};
    Faults faults = {0};
    bool done = read_settings(settings, &(Ini){.sections = &section, .section_count = 1}, &faults) ||
                faults_first(&faults, error);
    faults_free(&faults);
    return done;
}

void settings_write(const Settings *settings, FILE *stream)
{
    Settings defaults = settings_defaults();
    defaults.format = 0; /* so that it is always written */
    keys_write(settings_keys, settings, &defaults, NULL, stream);
}

bool settings_list_next(const char **list, char *name, size_t size)
{
    while (**list) {
        char written[LIST_NAME_SIZE];
        size_t length = strcspn(*list, ",;");
        snprintf(written, sizeof written, "%.*s", (int)length, *list);
        *list += length + ((*list)[length] != '\0');
        file_stem(name, size, written);
        if (*name)
            return true;
    }
    return false;
}

int settings_list_place(const char *list, const char *name)
{
    char entry[LIST_NAME_SIZE];
    int place = 0;
    for (; settings_list_next(&list, entry, sizeof entry); place++)
        if (names_match(entry, name))
            return place;
    return place ? -1 : 0;
}
