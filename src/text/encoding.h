/* Turns a text file, however an editor saved it, into UTF-8 with plain line ends. */
#pragma once

#include "base/arena.h"
#include "base/error.h"

typedef enum { TABS_AS_SPACES, TABS_KEPT } Tabs;

typedef struct {
    char *text;      /* NULL for what is not plain text */
    int legacy_line; /* the first that was not Unicode, or 0 */
} Decoded;

/* Takes UTF-8 and UTF-16, with or without a byte order mark, and reads any other line as Windows-1252. `path` is only
 * for the error. */
Decoded encoding_decode(Arena **arena, const char *path, const void *bytes, size_t size, Tabs tabs, Error *error);

/* A name in a zip is UTF-8, or in the code page of a Western Windows. `name` needs three times the room. False for one
 * with a control character. */
bool encoding_decode_zip_name(char *name, const char *stored);
