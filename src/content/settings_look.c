/* The settings that name the museum's files, and those that hold its words and its colour. */
#include <string.h>

#include "base/integer.h"
#include "content/files.h"
#include "content/scene/sections.h"
#include "content/settings.h"
#include "content/settings_keys.h"
#include "text/unicode.h"

/* A later file's plain form replaces the earlier one's translations too, which were of other words. */
static bool read_form(const char *language, const char *words, void *field, Error *error)
{
    SettingsText *text = field;
    int place = 0;
    while (place < SETTINGS_TEXT_FORMS && text->forms[place].words[0] &&
           strcmp(text->forms[place].language, language) != 0)
        place++;
    if (place == SETTINGS_TEXT_FORMS || strlen(words) >= SETTINGS_TEXT_SIZE)
        return error_set(error, NULL, 0, "the limit is %d bytes, in %d languages", SETTINGS_TEXT_SIZE - 1,
                         SETTINGS_TEXT_FORMS);
    if (!language[0] && text->forms[place].words[0]) {
        *text = (SettingsText){0};
        place = 0;
    }
    if (words[0]) {
        strncpy(text->forms[place].language, language, LANGUAGE_SIZE - 1);
        strncpy(text->forms[place].words, words, SETTINGS_TEXT_SIZE - 1);
    }
    return true;
}

static void write_forms(const Key *key, const void *field, FILE *stream)
{
    const SettingsText *text = field;
    for (int place = 0; place < SETTINGS_TEXT_FORMS && text->forms[place].words[0]; place++)
        keys_write_form(key, text->forms[place].language, text->forms[place].words, stream);
}

const KeyType key_line = {.read_form = read_form, .write_forms = write_forms, .is_free_text = true};

static bool read_accent(const Key *key, const char *value, void *field, const Reading *reading, Error *error)
{
    if (!names_match(value, "none"))
        return key_rgb.read(key, value, field, reading, error);
    *(int *)field = NO_ACCENT;
    return true;
}

static void write_accent(const Key *key, const void *field, const void *owner, FILE *stream)
{
    if (*(const int *)field == NO_ACCENT)
        fputs("none", stream);
    else
        key_rgb.write(key, field, owner, stream);
}

const KeyType key_accent = {.read = read_accent, .write = write_accent};

const char *settings_text_in(const SettingsText *text, const char *language)
{
    Text forms[SETTINGS_TEXT_FORMS];
    const Text *first = NULL;
    for (int place = SETTINGS_TEXT_FORMS - 1; place >= 0; place--) {
        if (!text->forms[place].words[0])
            continue;
        forms[place] = (Text){.next = first, .words = text->forms[place].words};
        memcpy(forms[place].language, text->forms[place].language, LANGUAGE_SIZE);
        first = &forms[place];
    }
    return text_in(first, language);
}

/* A comma parts two fonts only after a font's ending, because a file's own name may have one. */
static const char *take_name(const char *list, bool is_list, char name[FILE_NAME_SIZE])
{
    list += strspn(list, ", ");
    for (size_t length = 0;; length++) {
        length += strcspn(list + length, is_list ? "," : "");
        snprintf(name, FILE_NAME_SIZE, "%.*s", (int)length, list);
        unicode_trim(name);
        if (!list[length] || file_is_font(name))
            return list + length;
    }
}

bool settings_file(const Settings *settings, int number, SettingsFile *file)
{
    const struct {
        SettingsFileUse use;
        const char *key, *part, *value;
    } keys[] = {{FILE_TYPEFACE, "typeface", "fonts", settings->typeface},
                {FILE_FALLBACK_FONT, "fallback_font", "fonts", settings->fallback_font},
                {FILE_PICTURE, "logo", "pictures", settings->logo},
                {FILE_PICTURE, "tour_picture", "pictures", settings->tour_picture}};
    for (int index = 0; index < COUNT_OF(keys); index++) {
        *file = (SettingsFile){.use = keys[index].use, .key = keys[index].key, .part = keys[index].part};
        for (const char *rest = keys[index].value;
             rest = take_name(rest, file->use != FILE_PICTURE, file->name), file->name[0]; file->place++)
            if (number-- == 0)
                return true;
    }
    return false;
}
