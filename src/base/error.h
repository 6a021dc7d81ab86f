/* What a failed call tells its caller: where, why, and what to do about it. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

typedef struct {
    char file[512]; /* empty when no file is at fault */
    int line;       /* from 1; 0 when the whole file is meant */
    char cause[512];
} Error;

enum { ERROR_TEXT_SIZE = sizeof(Error) + 16 };

/* Always gives false, so that a failing function can `return error_set(...)`. `file` may be NULL. */
bool error_set(Error *error, const char *file, int line, const char *format, ...) __attribute__((format(printf, 4, 5)));

/* The same for a failed system call: "cannot ACTION: " and the text for errno. */
bool error_from_errno(Error *error, const char *file, const char *action);

/* `file:line: cause`, without the parts that are absent. */
void error_format(const Error *error, char *text, size_t size);
void error_print(const Error *error, FILE *stream);
