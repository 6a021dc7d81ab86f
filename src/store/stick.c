#include "store/stick.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/integer.h"
#include "store/state_file.h"
#include "store/storage.h"
#include "store/zip.h"

#define EXPORT "orrery-export"

enum { MOST_EXPORTS = 1000000 };

bool is_content_part(const char *name, bool is_folder)
{
    static const char *const folders[] = {"scenes", "pictures", "languages", "fonts", STATES_FOLDER};
    for (int index = 0; is_folder && index < COUNT_OF(folders); index++)
        if (!strcasecmp(name, folders[index]))
            return true;
    return !is_folder && (file_is_ini(name) || file_is_picture(name) || file_is_font(name));
}

static void count_file(const char *path, void *count)
{
    (void)path;
    ++*(int *)count;
}

bool folder_has_content(const char *folder)
{
    char path[PATH_SIZE];
    int count = folder_find_settings(folder, path) + folder_find_journeys(folder, path);
    Faults faults = {0};
    folder_visit_scenes(folder, count_file, &count, &faults);
    folder_visit(folder, "languages", count_file, &count, &faults);
    states_visit(folder, count_file, &count);
    count += faults.total;
    faults_free(&faults);
    return count > 0;
}

/* 0 for a name that is no export's. */
static int number_of_export(const char *name)
{
    if (strncasecmp(name, EXPORT, strlen(EXPORT)) != 0)
        return 0;
    const char *rest = name + strlen(EXPORT);
    char *end;
    long number = *rest == '-' ? strtol(rest + 1, &end, 10) : 0;
    return !*rest ? 1 : number > 0 && number < MOST_EXPORTS && !*end ? (int)number : 0;
}

typedef struct {
    bool needs_content;
    int number;
    char *path;
} LastExport;

static WalkStep consider_export(const TreeEntry *entry, void *context, Error *error)
{
    (void)error;
    LastExport *last = context;
    int number = number_of_export(entry->name);
    if (number > last->number && (!last->needs_content || folder_has_content(entry->path))) {
        last->number = number;
        path_join(last->path, "", entry->path);
    }
    return WALK_PAST;
}

/* A browser numbers a second download, as "orrery (1).zip", and Windows unpacks that into a folder of the same name. */
static bool is_download(const TreeEntry *entry)
{
    return !strncasecmp(entry->name, "orrery", strlen("orrery")) &&
           strncasecmp(entry->name, EXPORT, strlen(EXPORT)) != 0;
}

static bool is_content_folder(const TreeEntry *entry)
{
    return S_ISDIR(entry->status.st_mode) && folder_has_content(entry->path);
}

static bool is_zip(const TreeEntry *entry)
{
    return S_ISREG(entry->status.st_mode) && file_is_zip(entry->name);
}

static bool is_downloaded_folder(const TreeEntry *entry)
{
    return is_download(entry) && is_content_folder(entry);
}

static bool is_downloaded_zip(const TreeEntry *entry)
{
    return is_download(entry) && is_zip(entry);
}

typedef struct {
    bool (*suits)(const TreeEntry *entry);
    char *path; /* stays as it is while nothing suits */
    bool found;
} Search;

static WalkStep consider_entry(const TreeEntry *entry, void *context, Error *error)
{
    Search *search = context;
    if (name_is_hidden(entry->name) || !search->suits(entry))
        return WALK_PAST;
    if (search->found) {
        error_set(error, entry->path, 0, "both this and '%.200s' could be meant; keep only one of them",
                  path_last_part(search->path));
        return WALK_STOP;
    }
    search->found = path_join(search->path, "", entry->path);
    return WALK_PAST;
}

/* Unless something has been chosen. False when several suit. */
static bool choose(const char *top, bool (*suits)(const TreeEntry *entry), char chosen[PATH_SIZE], Error *error)
{
    return chosen[0] || tree_walk(top, consider_entry, &(Search){.suits = suits, .path = chosen}, error);
}

static bool choose_export(const char *top, char chosen[PATH_SIZE], Error *error)
{
    return chosen[0] || tree_walk(top, consider_export, &(LastExport){.needs_content = true, .path = chosen}, error);
}

/* The folder `orrery` holds nothing but content. Elsewhere only a content folder's parts are taken. */
static void choose_plain(StickContent *content, const char *top, char chosen[PATH_SIZE])
{
    bool is_whole = folder_find(top, "orrery", chosen) == FIND_FOUND && path_is_folder(chosen);
    content->rules.takes = is_whole ? NULL : is_content_part;
    if (!is_whole)
        path_join(chosen, "", folder_has_content(top) ? top : "");
}

static bool choose_on_stick(StickContent *content, const char *stick, Error *error)
{
    char *chosen = content->chosen;
    if (file_is_zip(stick) && !path_is_folder(stick))
        return tree_path(chosen, "", stick, error);
    if (!folder_is_readable(stick, error))
        return false;
    choose_plain(content, stick, chosen);
    return choose(stick, is_downloaded_folder, chosen, error) && choose(stick, is_downloaded_zip, chosen, error) &&
           choose_export(stick, chosen, error) && choose(stick, is_zip, chosen, error) &&
           (chosen[0] || tree_path(chosen, "", stick, error));
}

static bool make_scratch(char path[PATH_SIZE], const char *scratch, Error *error)
{
    const char *temporary = getenv("TMPDIR");
    if (scratch)
        return tree_path(path, "", scratch, error);
    return tree_path(path, temporary ? temporary : P_tmpdir, "orrery-XXXXXX", error) &&
           (mkdtemp(path) || error_from_errno(error, path, "make the folder"));
}

/* People zip a content folder's parts, or the folder itself. */
static bool choose_in_zip(StickContent *content, const char *scratch, Error *error)
{
    char *top = content->unpacked, *folder = content->folder;
    if (!make_scratch(top, scratch, error) || !zip_unpack(content->chosen, top, &content->rules, error))
        return false;
    choose_plain(content, top, folder);
    return choose_export(top, folder, error) && choose(top, is_content_folder, folder, error) &&
           (folder[0] || tree_path(folder, "", top, error));
}

bool stick_open(StickContent *content, const char *stick, const char *scratch, Error *error)
{
    *content = (StickContent){.rules = {IMPORT_MOST_BYTES, IMPORT_MOST_FILES, NULL}};
    if (!choose_on_stick(content, stick, error))
        return false;
    return path_is_folder(content->chosen) ? tree_path(content->folder, "", content->chosen, error)
                                           : choose_in_zip(content, scratch, error);
}

void stick_name_faults(const StickContent *content, Faults *faults)
{
    if (content->unpacked[0])
        faults_rename_folder(faults, 0, content->unpacked, content->chosen);
}

void stick_close(StickContent *content)
{
    Error unused;
    if (content->unpacked[0])
        storage_remove(content->unpacked, &unused);
}

bool stick_place_export(const char *stick, char folder[PATH_SIZE], Error *error)
{
    LastExport last = {.path = folder};
    if (!tree_walk(stick, consider_export, &last, error))
        return false;
    char name[32] = EXPORT;
    if (last.number)
        snprintf(name, sizeof name, EXPORT "-%d", last.number + 1);
    return tree_path(folder, stick, name, error);
}
