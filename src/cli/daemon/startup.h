/* The content that the daemon starts with, which is less after repeated crashes, and what staff should know of it. */
#pragma once

#include "cli/content_arguments.h"
#include "cli/daemon/daemon.h"

enum { CRASHES_BEFORE_BUILT_IN_SCENES = 3, CRASHES_BEFORE_DEFAULT_SETTINGS = 6 };

typedef struct {
    Content content;
    bool touring;
    char notice[NOTICE_SIZE]; /* empty when all is well */
} Startup;

/* Gives an exit status. After EXIT_DONE the caller closes the content. */
int startup_open(Startup *startup, const Arguments *arguments, int crashes);
