/* Finding and reading files in a content folder, however Windows or macOS named them, and never outside it. */
#pragma once

#include "content/faults.h"

enum { PATH_SIZE = 1024 };

/* Gives false when the result does not fit. */
bool path_join(char path[PATH_SIZE], const char *folder, const char *name);
const char *path_last_part(const char *path);
bool path_is_folder(const char *path);
bool path_exists(const char *path);                      /* a broken link does too */
bool path_is_inside(const char *root, const char *path); /* once all links are followed */
bool folder_is_readable(const char *path, Error *error);

/* Such as the ._ files of macOS, and what belongs to Windows. */
bool name_is_hidden(const char *name);

/* These go by the name, whatever its letter case. */
bool file_has_ending(const char *name, const char *ending);
bool file_is_picture(const char *name);
bool file_is_font(const char *name);
bool file_is_heif(const char *name); /* HEIC or AVIF: a picture to its owner, but not one that can be read */

extern const char *const picture_endings[]; /* up to a NULL */

/* For a.ini, and for a.ini.txt and a.ini.ini, which Windows makes while it hides endings. Not for hidden files. */
bool file_is_ini(const char *name);

/* For orrery.ini and journeys.ini under any of those names, and for any other INI file at a content folder's top. */
bool file_is_settings(const char *name);
bool file_is_journeys(const char *name);
bool file_is_loose_scene(const char *name);

/* What an INI file is known by: its name in small letters, without folder and endings. */
void file_stem(char *stem, size_t size, const char *path);

/* The whole file, which the caller frees, or NULL with a fault. */
void *file_read(const char *path, size_t most_bytes, size_t *size, Faults *faults);

/* Whether both are plain files that can be read and hold the same bytes. */
bool files_are_equal(const char *first, const char *second);

typedef struct {
    char **names; /* sorted; without those that are hidden */
    int count;
} Listing;

bool folder_list(Listing *listing, const char *path, Error *error);
void listing_free(Listing *listing);

typedef enum { FIND_FOUND, FIND_MISSING, FIND_OUTSIDE } FindResult;

/* A file or folder under `root`. The name may have any letter case and either kind of slash. It is outside when it is
 * absolute, or when `..` or a link leads out. Devices and pipes count as missing. */
FindResult folder_find(const char *root, const char *name, char path[PATH_SIZE]);

/* Where folder_find would look for that name: the folders and the file keep their spelling as far as they exist. */
bool folder_place(const char *root, const char *name, char path[PATH_SIZE], Error *error);

/* The content folder's orrery.ini and journeys.ini, under any of the names that file_is_ini takes. */
bool folder_find_settings(const char *root, char path[PATH_SIZE]);
bool folder_find_journeys(const char *root, char path[PATH_SIZE]);

/* A file at the top of a content folder, or in that part of it, whatever the letter case. */
bool folder_find_in(const char *root, const char *part, const char *name, char path[PATH_SIZE]);

/* Calls `visit` for each INI file in the sub-folder of `root`, which need not exist. Reports those it must leave.
 * With "" for the sub-folder it takes the files of `root` itself, apart from the settings and the journeys. */
typedef void FileVisitor(const char *path, void *context);
void folder_visit(const char *root, const char *sub_folder, FileVisitor *visit, void *context, Faults *faults);

/* The same for a content folder's scenes: those that lie loose in it, and then those in scenes/. */
void folder_visit_scenes(const char *root, FileVisitor *visit, void *context, Faults *faults);
