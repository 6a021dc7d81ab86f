/* Finds every fault in a scene, a running state, settings, journeys or a language file, or in a whole content folder,
 * as the exhibit would read it on top of the shipped content. */
#pragma once

#include "content/library.h"
#include "store/stick.h"

typedef struct {
    int scenes, languages, settings, states, journeys;
    /* Either may be NULL. */
    Faults *notes;       /* gets what is worth knowing but no fault */
    Faults *passed_over; /* gets each file of a folder that the exhibit would not use */
} CheckCounts;

/* `path` may also be a scene's name, a stick or a zip. `others` are the content folders that lie under it, and may be
 * NULL. Adds the files that it looked at to the counts, and gives true when it found no fault. */
bool content_check(const char *path, const ContentFolders *others, CheckCounts *counts, Faults *faults);

typedef struct {
    const char *path;            /* a content folder */
    const char *original;        /* that it was copied from, in part: the files that are passed over are sought here */
    const ContentFolders *below; /* may be NULL */
    const char *above;           /* a folder that shares the exhibit's room with it, or NULL */
} CheckedCopy;

bool content_check_copy(const CheckedCopy *copy, CheckCounts *counts, Faults *faults);

/* stick_name_faults, for the faults and both kinds of note. */
void check_name_faults(const StickContent *content, CheckCounts *counts, Faults *faults);

/* A line such as "OPENING 2 scenes, 1 language and 0 files of settings". */
void check_counts_print(const char *opening, const CheckCounts *counts, FILE *stream);
