#include "content/faults.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "content/files.h"
#include "text/unicode.h"

enum { GROWTH = 8 };

bool faults_add_error(Faults *faults, const Error *error)
{
    faults->total++;
    if (faults->count == MOST_FAULTS)
        return false;
    if (faults->count % GROWTH == 0) {
        Error *longer = realloc(faults->list, (size_t)(faults->count + GROWTH) * sizeof *longer);
        if (!longer)
            return false;
        faults->list = longer;
    }
    Error *kept = &faults->list[faults->count++];
    *kept = *error;
    /* A cause quotes the file, and may have been cut in the middle of a character. */
    unicode_mend(kept->cause);
    return false;
}

bool faults_add(Faults *faults, const char *file, int line, const char *format, ...)
{
    Error error;
    error_set(&error, file, line, "%s", "");
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.cause, sizeof error.cause, format, arguments);
    va_end(arguments);
    return faults_add_error(faults, &error);
}

void faults_sort(Faults *faults, int first)
{
    /* By insertion, which keeps the faults of one line in the order in which they were found. */
    for (int next = first + 1; next < faults->count; next++) {
        Error moved = faults->list[next];
        int place = next;
        while (place > first && faults->list[place - 1].line > moved.line)
            place--;
        memmove(&faults->list[place + 1], &faults->list[place], (size_t)(next - place) * sizeof moved);
        faults->list[place] = moved;
    }
}

void faults_rename_folder(Faults *faults, int first, const char *copy, const char *original)
{
    for (int index = first; faults && index < faults->count; index++) {
        Error *fault = &faults->list[index];
        char path[PATH_SIZE];
        if (strncmp(fault->file, copy, strlen(copy)) != 0)
            continue;
        const char *inside = fault->file + strlen(copy);
        inside += *inside == '/';
        if (path_join(path, *inside ? original : "", *inside ? inside : original))
            error_set(fault, path, fault->line, "%s", fault->cause);
    }
}

bool faults_first(const Faults *faults, Error *error)
{
    if (!faults->count)
        return error_set(error, NULL, 0, "out of memory");
    const Error *first = &faults->list[0];
    if (faults->total == 1)
        return error_set(error, first->file, first->line, "%s", first->cause);
    return error_set(error, first->file, first->line, "%s (and %d more)", first->cause, faults->total - 1);
}

void faults_print(const Faults *faults, FILE *stream)
{
    for (int index = 0; index < faults->count; index++)
        error_print(&faults->list[index], stream);
    if (faults->total > faults->count)
        fprintf(stream, "orrery: %d more are not shown\n", faults->total - faults->count);
}

void faults_free(Faults *faults)
{
    free(faults->list);
    *faults = (Faults){0};
}
