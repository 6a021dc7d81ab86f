/* The daemon's messages, rationed so that a loose cable cannot fill a disk: a burst, then one line a minute. */
#pragma once

#include <stdint.h>
#include <stdio.h>

enum { LOG_BURST = 500 };

/* Starts as `Log log = {.stream = stderr};`. */
typedef struct {
    FILE *stream;
    int64_t paid_until; /* each line costs a minute */
    int64_t withheld;
} Log;

void log_line(Log *log, int64_t now, const char *format, ...) __attribute__((format(printf, 3, 4)));
