/* Unpacks a zip that nobody has vouched for. */
#pragma once

#include "store/tree.h"

static inline bool file_is_zip(const char *name)
{
    return file_has_ending(name, ".zip");
}

/* Into a folder that does not exist yet, and never outside it. It leaves out hidden files, and refuses links. A zip
 * that would pass a limit is refused before anything is written. Errors name an entry as PATH/ENTRY. */
bool zip_unpack(const char *path, const char *folder, const TreeRules *rules, Error *error);
