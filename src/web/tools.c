/* The program's commands, and what the studio needs around them to get files in and out. */
#include <minizip/zip.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/integer.h"
#include "cli/command.h"
#include "content/file_kind.h"
#include "content/tables/convert.h"
#include "store/check/media.h"
#include "store/state_file.h"
#include "store/stick.h"
#include "store/zip.h"
#include "text/fonts.h"
#include "web/exports.h"

enum { MOST_WORDS = 256, ZIP_NAME_IS_UTF8 = 1 << 11, ZIP_MEMORY_LEVEL = 8 };

extern const Command command_check, command_convert, command_translate, command_report, command_scenes;

int tool_run(char *words)
{
    static const Command *const commands[] = {&command_check, &command_convert, &command_translate, &command_report,
                                              &command_scenes};
    char *list[MOST_WORDS];
    int count = 0, status = EXIT_USAGE;
    while (words && count < MOST_WORDS)
        list[count++] = strsep(&words, END_FIELD);
    for (int index = 0; index < COUNT_OF(commands) && !words; index++)
        if (count && !strcmp(list[0], commands[index]->name))
            status = command_dispatch(commands[index], count - 1, list + 1);
    if (words)
        fprintf(stderr, "that is too many files at once\n");
    fflush(stdout);
    return status;
}

bool tool_take(const char *stick, const char *folder)
{
    StickContent content;
    Error error;
    Faults faults = {0};
    bool done =
        (stick_open(&content, stick, NULL, &error) && tree_copy(content.folder, folder, &content.rules, &error)) ||
        faults_add_error(&faults, &error);
    stick_name_faults(&content, &faults);
    stick_close(&content);
    faults_print(&faults, stderr);
    faults_free(&faults);
    return done;
}

bool tool_unpack(const char *zip, const char *folder)
{
    Error error;
    return zip_unpack(zip, folder, &(TreeRules){IMPORT_MOST_BYTES, IMPORT_MOST_FILES, NULL}, &error) ||
           !failure(&error);
}

static bool add_to_zip(zipFile zip, const TreeEntry *entry, const void *bytes, size_t size)
{
    struct tm local;
    localtime_r(&entry->status.st_mtime, &local);
    zip_fileinfo facts = {.tmz_date = {(uInt)local.tm_sec, (uInt)local.tm_min, (uInt)local.tm_hour, (uInt)local.tm_mday,
                                       (uInt)local.tm_mon, (uInt)local.tm_year + 1900}};
    return zipOpenNewFileInZip4(zip, entry->relative, &facts, NULL, 0, NULL, 0, NULL, Z_DEFLATED, Z_BEST_SPEED, false,
                                -MAX_WBITS, ZIP_MEMORY_LEVEL, Z_DEFAULT_STRATEGY, NULL, 0, 0,
                                ZIP_NAME_IS_UTF8) == ZIP_OK &&
           zipWriteInFileInZip(zip, bytes, (unsigned)size) == ZIP_OK && zipCloseFileInZip(zip) == ZIP_OK;
}

static WalkStep pack_entry(const TreeEntry *entry, void *zip, Error *error)
{
    if (S_ISDIR(entry->status.st_mode))
        return WALK_INTO;
    size_t size;
    Faults faults = {0};
    void *bytes = file_read(entry->path, IMPORT_MOST_BYTES, &size, &faults);
    bool done = (bytes && add_to_zip(zip, entry, bytes, size)) || faults_first(&faults, error);
    faults_free(&faults);
    free(bytes);
    return walk_on_if(done);
}

bool tool_pack(const char *folder, const char *path)
{
    Error error = {.cause = "out of memory"};
    zipFile zip = zipOpen(path, APPEND_STATUS_CREATE);
    bool packed = zip && tree_walk(folder, pack_entry, zip, &error);
    return (zip && zipClose(zip, NULL) == ZIP_OK && packed) || !failure(&error);
}

static bool font_is_sound(const char *path, Error *error)
{
    Fonts fonts = {0};
    bool sound = fonts_load(&fonts, FONT_TYPEFACE, path, error);
    fonts_free(&fonts);
    return sound;
}

/* A faulty scene is taken too, since the studio is where it gets mended. */
static const char *place_ini(const char *path, Error *error)
{
    static const char *const places[] = {[FILE_SCENE] = "scenes/",
                                         [FILE_SETTINGS] = "orrery.ini",
                                         [FILE_LANGUAGE] = "languages/",
                                         [FILE_JOURNEYS] = "journeys.ini"};
    Faults faults = {0};
    size_t size;
    Ini ini;
    void *bytes = file_read(path, INI_MOST_BYTES, &size, &faults);
    const char *place = NULL;
    if (bytes && ini_parse(&ini, path, bytes, size, &faults)) {
        place = places[file_kind_of(&ini)];
        ini_free(&ini);
    }
    faults_first(&faults, error);
    faults_free(&faults);
    free(bytes);
    return place;
}

/* A place that ends in a slash is a folder. */
static const char *place_of(const char *path, Error *error)
{
    const char *name = path_last_part(path);
    if (name_is_hidden(name))
        return error_set(error, path, 0, "the exhibit passes over a file of this name; rename it"), NULL;
    if (file_is_picture(name) || file_is_heif(name))
        return media_picture_is_sound(&(Media){0}, path, error) ? "pictures/" : NULL;
    if (file_is_font(name))
        return font_is_sound(path, error) ? "fonts/" : NULL;
    if (file_has_ending(name, STATE_ENDING))
        return STATES_FOLDER "/";
    return file_is_ini(name) ? place_ini(path, error) : "table";
}

char *tool_place(const char *path)
{
    Error error;
    const char *place = place_of(path, &error);
    char *whole = NULL;
    if (!place)
        failure(&error);
    else if (asprintf(&whole, "%s%s", place, place[strlen(place) - 1] == '/' ? path_last_part(path) : "") < 0)
        return NULL;
    return whole;
}
