/* Carries out one of staff mode's requests. It waits for the disk, so the daemon runs it on a worker. */
#pragma once

#include "app/stock.h"
#include "app/stopwatch.h"
#include "staff/staff.h"
#include "store/state_file.h"

typedef struct {
    /* What it is given, and only reads. */
    const Places *places;
    FILE *messages;
    bool (*set_clock)(int64_t local, Error *error); /* the host's */
    Request request;
    RunningState draft;
    const Scene *recovered; /* the draft that the program started with; empty for none */
    const Library *library;
    char language[LANGUAGE_SIZE];
    int32_t touch_matrix[6];
    Point canvas;
    Stopwatch stopwatch;

    /* What it gives back. */
    RequestOutcome outcome;
    StateList states;
    SavedState loaded; /* its world is NULL unless a state was read */
    Stock stock;       /* its content is NULL unless that or the art has changed */
} Errand;

/* Whether it uses the data folder for more than listing its states. */
bool errand_needs_data(RequestKind kind);

void errand_run(Errand *errand);

/* Frees what was not taken from it. */
void errand_clear(Errand *errand);
