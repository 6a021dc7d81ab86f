/* Names the files in a content folder that the exhibit would not use, so that nobody waits for them to show. */
#pragma once

#include <stdint.h>

#include "content/library.h"
#include "store/stick.h"

/* Starts as `UsedFiles used = {0};`. */
typedef struct {
    uint64_t *hashes; /* of the real paths of the files, and of the folders above them */
    int count;
} UsedFiles;

void used_add(UsedFiles *used, const char *path);

/* Its scenes, the pictures that it shows or offers, and its fallback font. */
void used_add_library(UsedFiles *used, const Library *library);

void used_free(UsedFiles *used);

/* Notes each file of `original` whose counterpart in `copy` is not used. The two may be the same folder. */
void passed_over_name(const UsedFiles *used, const char *copy, const char *original, Faults *notes);

/* Notes all else at the top of a stick or a zip whose content lies deeper. `notes` may be NULL. */
void passed_over_beside(const char *stick, const StickContent *content, Faults *notes);
