/* Where the exhibit's content and files lie, as plain data, and the opening of that content. */
#pragma once

#include "content/library.h"
#include "content/settings.h"

enum { MOST_OVERRIDES = 12 };

/* It only points at the host's text. Whatever is absent is NULL. */
typedef struct {
    ContentFolders folders;
    const char *system_settings; /* read before the folders' own, if it exists */
    const char *settings;        /* read in place of all those */
    struct {
        const char *key, *value;
    } overrides[MOST_OVERRIDES]; /* sound settings that win over every file */
    const char *scene;           /* to start with: a name or a path */
    const char *data;            /* the folder that the exhibit writes to */
    const char *stick;           /* where one appears */
    const char *log;             /* which staff may take away */
} Places;

bool folders_are_readable(const ContentFolders *folders, Error *error);

typedef struct {
    Library library; /* its `skipped` also has what was wrong with the settings */
    Settings settings;
    int scene; /* the places' scene, else the settings', else the first that is offered */
} Content;

typedef enum {
    CONTENT_FOR_TOOL,  /* a missing folder, faulty settings or a faulty first scene are a failure */
    CONTENT_FOR_DAEMON /* they are noted and passed over */
} ContentUse;

/* Tells of every fault and skipped file. NULL for a failure. */
Content *content_open(const Places *places, ContentUse use, FILE *messages);
void content_close(Content *content);
