/* What lies where in the folder that the exhibit writes to. docs/content.md says what each is for. */
#pragma once

#include "content/files.h"
#include "content/library.h"

#define DATA_DEFAULT "/var/lib/orrery"
#define DATA_CALIBRATION "calibration.ini"
#define DATA_USAGE "usage.log"
#define DATA_NAME "name.txt"

/* Inside saved/. */
#define SAVED_REPLACED "replaced"

typedef struct {
    /* Content folders. The exhibit reads own, content and saved, in that order. */
    char own[PATH_SIZE], content[PATH_SIZE], saved[PATH_SIZE], previous[PATH_SIZE];
    char replaced[PATH_SIZE], kept[PATH_SIZE];
    /* Hidden, and there only during an import or after one that was stopped. The first three hold only copies. */
    char unpacked[PATH_SIZE], incoming[PATH_SIZE], rescued[PATH_SIZE], passing[PATH_SIZE], parked[PATH_SIZE];
} DataPaths;

bool data_paths(DataPaths *paths, const char *data, Error *error);

/* `folders` points into the rest, so a stack must not be copied. */
typedef struct {
    ContentFolders folders;
    const char *paths[LIBRARY_MOST_FOLDERS];
    DataPaths data; /* filled by data_stack_folders only */
} FolderStack;

/* `below`, which may be NULL, and then those of `above` that exist. That list ends with NULL. Gives stack->folders. */
const ContentFolders *stack_folders(FolderStack *stack, const ContentFolders *below, const char *const *above);
