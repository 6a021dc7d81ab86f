/* Walks and copies folders. */
#pragma once

#include <stdint.h>
#include <sys/stat.h>

#include "content/files.h"

/* path_join, with the error for a path that is too long. */
bool tree_path(char path[PATH_SIZE], const char *folder, const char *name, Error *error);

typedef struct {
    const char *path;
    const char *relative, *name; /* the ends of `path`: from the walk's root on, and its last part */
    struct stat status;          /* of a link itself */
    int depth;                   /* 1 for what lies in the root */
} TreeEntry;

typedef enum { WALK_INTO, WALK_PAST, WALK_STOP } WalkStep;
typedef WalkStep TreeVisitor(const TreeEntry *entry, void *context, Error *error);

/* Visits all that is under `root` in the order of the names, hidden files too, and follows no link. It fails when a
 * folder cannot be read or the visitor stops it. */
bool tree_walk(const char *root, TreeVisitor *visit, void *context, Error *error);

/* A visitor's answer after some work that may have failed. */
static inline WalkStep walk_on_if(bool done)
{
    return done ? WALK_INTO : WALK_STOP;
}

typedef struct {
    int64_t most_bytes;
    int most_files;
    bool (*takes)(const char *name, bool is_folder); /* asked at the top level only; NULL takes all */
} TreeRules;

typedef struct {
    const TreeRules *rules;
    int64_t bytes;
    int files;
} TreeTally;

/* False for a link, a device, or an entry with which a limit is passed. */
bool tree_count(TreeTally *tally, const TreeEntry *entry, Error *error);

/* Leaves out hidden files, and refuses links and devices. A copy that would pass a limit is refused before it starts.
 */
bool tree_copy(const char *from, const char *to, const TreeRules *rules, Error *error);
