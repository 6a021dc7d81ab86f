/* The arguments that several subcommands share: content folders, settings, a SCENE and a TIME. */
#pragma once

#include "cli/command.h"
#include "content/library.h"
#include "content/settings.h"

/* For a command's `options`. Several content folders are joined by colons, as in PATH; the last one wins. */
// clang-format off
#define CONTENT_OPTION {"--content", "DIR[:DIR...]", "Folders with your own scenes, pictures, languages and orrery.ini"}
#define SETTINGS_OPTION {"--settings", "FILE", "The settings, in place of the content folder's orrery.ini"}
// clang-format on

typedef struct {
    Library library; /* its `skipped` also has what was wrong with the daemon's settings */
    Settings settings;
    int scene; /* the first operand, else the settings' scene, else the first that is offered */
} Content;

typedef enum {
    CONTENT_FOR_TOOL,  /* faulty settings or a missing folder are a failure */
    CONTENT_FOR_DAEMON /* they are noted and passed over, as is a faulty SCENE; /etc/orrery.ini is read first */
} ContentUse;

/* Opens what --content, --data, --settings and the first operand name, and prints every fault and skipped file.
 * The options --engine, --display and --rotate, where the command has them, override the settings.
 * Gives an exit status; there is something to close only after EXIT_DONE. */
int content_open(Content *content, const Arguments *arguments, ContentUse use);
void content_close(Content *content);

/* The folders that --content names. `folders` points into the rest, so a list must not be copied. */
typedef struct {
    ContentFolders folders;
    const char *paths[LIBRARY_MOST_FOLDERS];
    char text[LIBRARY_MOST_FOLDERS * LIBRARY_PATH_SIZE];
    char in_data[2][LIBRARY_PATH_SIZE];
} FolderList;

void argument_folders(const Arguments *arguments, FolderList *list);

/* Adds what was imported and saved in the folder that --data names, as far as there is any. */
void argument_add_data_folders(const Arguments *arguments, FolderList *list);

/* Loads only the scene that the first operand names, and prints its faults. The caller frees the scene. */
bool argument_scene(const Arguments *arguments, Scene *scene);

/* A TIME of 0 or more, such as 10yr. Both leave the result alone when the option is absent, and for a bad value they
 * explain and give false, which is bad usage. */
bool argument_time(const Arguments *arguments, const char *name, double *seconds);
bool argument_microseconds(const Arguments *arguments, const char *name, int64_t *microseconds);
