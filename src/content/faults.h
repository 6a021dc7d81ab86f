/* Gathers all that is wrong with some files, so that their author can mend it in one go. */
#pragma once

#include "base/error.h"

enum { MOST_FAULTS = 1000 };

/* Starts as `Faults faults = {0};`. */
typedef struct {
    Error *list;
    int count; /* in the list */
    int total; /* also those past MOST_FAULTS, which are only counted */
} Faults;

/* Both give false, so that a failing function can return the call. */
bool faults_add(Faults *faults, const char *file, int line, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
bool faults_add_error(Faults *faults, const Error *error);

/* Puts the faults from index `first` on, which are all of one file, in the order of their lines. */
void faults_sort(Faults *faults, int first);

/* From index `first` on, names files in the folder `copy` as those in `original`. `faults` may be NULL. */
void faults_rename_folder(Faults *faults, int first, const char *copy, const char *original);

/* For a caller that can show only one: the first, with the number of the others. Gives false. */
bool faults_first(const Faults *faults, Error *error);

void faults_print(const Faults *faults, FILE *stream);
void faults_free(Faults *faults);
