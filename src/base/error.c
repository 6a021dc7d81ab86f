#include "base/error.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>

bool error_set(Error *error, const char *file, int line, const char *format, ...)
{
    /* Built aside, because a caller may pass the old file or cause to add to it. */
    Error made = {.line = line};
    snprintf(made.file, sizeof made.file, "%s", file ? file : "");
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.cause, sizeof made.cause, format, arguments);
    va_end(arguments);
    *error = made;
    return false;
}

bool error_from_errno(Error *error, const char *file, const char *action)
{
    return error_set(error, file, 0, "cannot %s: %s", action, strerror(errno));
}

void error_format(const Error *error, char *text, size_t size)
{
    if (!error->file[0])
        snprintf(text, size, "%s", error->cause);
    else if (error->line > 0)
        snprintf(text, size, "%s:%d: %s", error->file, error->line, error->cause);
    else
        snprintf(text, size, "%s: %s", error->file, error->cause);
}

void error_print(const Error *error, FILE *stream)
{
    char text[ERROR_TEXT_SIZE];
    error_format(error, text, sizeof text);
    fprintf(stream, "%s%s\n", error->file[0] ? "" : "orrery: ", text);
}
