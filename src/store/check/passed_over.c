#include "store/check/passed_over.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "content/tables/convert.h"
#include "picture/requests.h"
#include "store/check/media.h"

/* An unused folder with more entries than this is named in their place. */
enum { GROWTH = 64, MOST_NAMED_IN_A_FOLDER = 20 };

static bool has_hash(const UsedFiles *used, uint64_t hash)
{
    for (int index = 0; index < used->count; index++)
        if (used->hashes[index] == hash)
            return true;
    return false;
}

void used_add(UsedFiles *used, const char *path)
{
    char real[PATH_MAX];
    for (char *end = realpath(path, real) ? strchr(real, '\0') : NULL; end; end = strrchr(real, '/')) {
        *end = '\0';
        uint64_t hash = hash_bytes(HASH_START, real, strlen(real));
        if (has_hash(used, hash))
            return;
        if (used->count % GROWTH == 0) {
            uint64_t *longer = realloc(used->hashes, (size_t)(used->count + GROWTH) * sizeof *longer);
            if (!longer)
                return;
            used->hashes = longer;
        }
        used->hashes[used->count++] = hash;
    }
}

static bool is_used(const UsedFiles *used, const char *path)
{
    char real[PATH_MAX];
    return realpath(path, real) && has_hash(used, hash_bytes(HASH_START, real, strlen(real)));
}

void used_add_library(UsedFiles *used, const Library *library)
{
    for (int index = 0; index < library->scene_count; index++)
        used_add(used, library->scenes[index].path);
    PictureRequests requests = {0};
    Faults unused = {0};
    requests_add_library(&requests, library, &unused);
    for (int index = 0; index < requests.count; index++)
        used_add(used, requests.list[index].path);
    requests_free(&requests);
    faults_free(&unused);
    const char *paths[LIBRARY_MOST_FOLDERS];
    ContentFolders folders = library_folders(library, paths);
    Settings settings = settings_of_folders(&folders);
    char path[PATH_SIZE];
    SettingsFile file;
    for (int number = 0; settings_file(&settings, number, &file); number++)
        if (library_find_file(library, file.part, file.name, path))
            used_add(used, path);
}

void used_free(UsedFiles *used)
{
    free(used->hashes);
    *used = (UsedFiles){0};
}

/* A name that is hidden by chance, unlike the litter that macOS, Windows and Office leave. */
static bool is_hidden_content(const char *name)
{
    return (name[0] == '$' || (name[0] == '.' && name[1] != '_')) &&
           (file_has_ending(name, ".ini") || file_is_picture(name));
}

/* By its first lines. */
static bool is_table(const TreeEntry *entry)
{
    char start[65536];
    FILE *file = S_ISREG(entry->status.st_mode) ? fopen(entry->path, "re") : NULL;
    if (!file)
        return false;
    size_t size = fread(start, 1, sizeof start, file);
    fclose(file);
    return table_is_recognised(start, size);
}

static const char *reason_for(const TreeEntry *entry)
{
    const char *name = entry->name;
    if (name_is_hidden(name))
        return "a name that starts with this sign is hidden";
    if (file_is_ini(name))
        return "another file has its name, or it does not lie at the top, in scenes or in languages";
    if (file_is_picture(name))
        return "no scene names this picture, and the editor does not offer it";
    if (file_is_heif(name))
        return "HEIC and AVIF pictures cannot be read; export it as a JPEG";
    if (is_content_part(name, false))
        return "neither the setting fallback_font nor typeface names it";
    if (is_table(entry))
        return "a table must be made into a scene first, in the studio or by orrery convert TABLE --out "
               "scenes/NAME.ini";
    return "it is no scene (.ini), picture (.png, .jpg, .webp or .bmp) or other content";
}

static WalkStep count_down(const TreeEntry *entry, void *left, Error *error)
{
    (void)entry, (void)error;
    return walk_on_if(--*(int *)left >= 0);
}

typedef struct {
    const UsedFiles *used;
    const char *copy;
    Faults *notes;
} Naming;

static WalkStep name_if_unused(const TreeEntry *entry, void *context, Error *error)
{
    const Naming *naming = context;
    char path[PATH_SIZE];
    if ((name_is_hidden(entry->name) && !is_hidden_content(entry->name)) ||
        !path_join(path, naming->copy, entry->relative))
        return WALK_PAST;
    if (is_used(naming->used, path))
        return WALK_INTO;
    if (!S_ISDIR(entry->status.st_mode))
        faults_add(naming->notes, entry->path, 0, "note: passed over: %s", reason_for(entry));
    else if (tree_walk(entry->path, count_down, &(int){MOST_NAMED_IN_A_FOLDER}, error))
        return WALK_INTO;
    else
        faults_add(naming->notes, entry->path, 0, "note: passed over: nothing in this folder is used");
    return WALK_PAST;
}

void passed_over_name(const UsedFiles *used, const char *copy, const char *original, Faults *notes)
{
    Error error;
    if (!tree_walk(original, name_if_unused, &(Naming){used, copy, notes}, &error))
        faults_add_error(notes, &error);
}

static WalkStep name_if_other(const TreeEntry *entry, void *context, Error *error)
{
    (void)error;
    const Naming *naming = context;
    if (!name_is_hidden(entry->name) && strcmp(entry->path, naming->copy) != 0)
        faults_add(naming->notes, entry->path, 0, "note: passed over: the content is taken from %s%s",
                   path_is_folder(naming->copy) ? "the folder " : "", path_last_part(naming->copy));
    return WALK_PAST;
}

static void name_others(const char *top, const char *chosen, Faults *notes)
{
    Error unused;
    if (notes && top[0] && strcmp(top, chosen) != 0)
        tree_walk(top, name_if_other, &(Naming){.copy = chosen, .notes = notes}, &unused);
}

void passed_over_beside(const char *stick, const StickContent *content, Faults *notes)
{
    name_others(stick, content->chosen, notes);
    name_others(content->unpacked, content->folder, notes);
}
