#include "store/tree.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#include "store/storage.h"

enum { MOST_DEPTH = 8 };

bool tree_path(char path[PATH_SIZE], const char *folder, const char *name, Error *error)
{
    return path_join(path, folder, name) || error_set(error, folder, 0, "the path of '%.200s' is too long", name);
}

typedef struct {
    size_t root_length; /* with its slash */
    TreeVisitor *visit;
    void *context;
    Error *error;
} Walk;

static int is_entry(const struct dirent *entry)
{
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

static bool walk_folder(const Walk *walk, const char *folder, int depth);

static bool walk_entry(const Walk *walk, const char *folder, const char *name, int depth)
{
    char path[PATH_SIZE];
    if (!tree_path(path, folder, name, walk->error))
        return false;
    TreeEntry entry = {
        .path = path, .relative = path + walk->root_length, .name = path_last_part(path), .depth = depth};
    if (lstat(path, &entry.status) != 0)
        return error_from_errno(walk->error, path, "open");
    WalkStep step = walk->visit(&entry, walk->context, walk->error);
    return step == WALK_INTO && S_ISDIR(entry.status.st_mode) ? walk_folder(walk, path, depth + 1) : step != WALK_STOP;
}

static bool walk_folder(const Walk *walk, const char *folder, int depth)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, is_entry, alphasort);
    if (count < 0)
        return error_from_errno(walk->error, folder, "open the folder");
    bool done = true;
    for (int index = 0; index < count; index++) {
        done = done && walk_entry(walk, folder, entries[index]->d_name, depth);
        free(entries[index]);
    }
    free(entries);
    return done;
}

bool tree_walk(const char *root, TreeVisitor *visit, void *context, Error *error)
{
    char opening[PATH_SIZE];
    return tree_path(opening, root, "", error) && walk_folder(&(Walk){strlen(opening), visit, context, error}, root, 1);
}

bool tree_count(TreeTally *tally, const TreeEntry *entry, Error *error)
{
    const TreeRules *rules = tally->rules;
    if (++tally->files > rules->most_files)
        return error_set(error, entry->path, 0, "there are too many files: the limit is %d", rules->most_files);
    if (entry->depth > MOST_DEPTH + !S_ISDIR(entry->status.st_mode))
        return error_set(error, entry->path, 0, "the folders are nested too deeply: the limit is %d", MOST_DEPTH);
    if (S_ISDIR(entry->status.st_mode))
        return true;
    if (!S_ISREG(entry->status.st_mode))
        return error_set(error, entry->path, 0, "this is a link or a device; put the file itself here");
    if (entry->status.st_size > rules->most_bytes - tally->bytes)
        return error_set(error, entry->path, 0, "with this file the content is too large: the limit is %d MB",
                         (int)(rules->most_bytes >> 20));
    tally->bytes += entry->status.st_size;
    return true;
}

typedef struct {
    TreeTally tally;
    const char *to; /* NULL while it only measures */
} Copying;

static WalkStep copy_entry(const TreeEntry *entry, void *context, Error *error)
{
    Copying *copying = context;
    bool is_folder = S_ISDIR(entry->status.st_mode);
    if (name_is_hidden(entry->name) ||
        (entry->depth == 1 && copying->tally.rules->takes && !copying->tally.rules->takes(entry->name, is_folder)))
        return WALK_PAST;
    if (!tree_count(&copying->tally, entry, error))
        return WALK_STOP;
    char target[PATH_SIZE];
    return walk_on_if(!copying->to ||
                      (tree_path(target, copying->to, entry->relative, error) &&
                       (is_folder ? storage_make_folder(target, error) : storage_copy(entry->path, target, error))));
}

bool tree_copy(const char *from, const char *to, const TreeRules *rules, Error *error)
{
    return tree_walk(from, copy_entry, &(Copying){.tally.rules = rules}, error) && storage_make_folder(to, error) &&
           tree_walk(from, copy_entry, &(Copying){.tally.rules = rules, .to = to}, error);
}
