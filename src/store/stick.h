/* Where on a stick content lies, and where an export goes. */
#pragma once

#include "store/tree.h"

/* Whether an entry at the top of a folder is a part of its content. */
bool is_content_part(const char *name, bool is_folder);

/* Whether there is a scene, a language, a state or settings. */
bool folder_has_content(const char *folder);

enum { IMPORT_MOST_BYTES = 256 << 20, IMPORT_MOST_FILES = 4096 };

typedef struct {
    char chosen[PATH_SIZE];   /* the folder or the zip */
    char unpacked[PATH_SIZE]; /* that zip's files; empty for a folder */
    char folder[PATH_SIZE];   /* the content folder, in one of those */
    TreeRules rules;          /* for copying it */
} StickContent;

/* Finds the content, in the order that docs/content.md gives. `stick` may be a zip itself. A zip is unpacked into
 * `scratch`, or for NULL among the system's temporary files. Close it after a failure too. */
bool stick_open(StickContent *content, const char *stick, const char *scratch, Error *error);

/* Makes the faults, which may be NULL, name the zip in place of its unpacked files. */
void stick_name_faults(const StickContent *content, Faults *faults);
void stick_close(StickContent *content);

/* One stick may go round several exhibits, so each export is numbered after all that are there. */
bool stick_place_export(const char *stick, char folder[PATH_SIZE], Error *error);
