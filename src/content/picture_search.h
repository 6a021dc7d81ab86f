/* Finds the file of a picture that a scene names, inside the content folders. */
#pragma once

#include <limits.h>

#include "content/files.h"
#include "content/scene.h"

/* A file's content folder is the one that it lies in, or the one above when that is called scenes or languages.
 * `beside` gets the way from there to the file's own folder. */
bool content_folder_of(const char *file, char root[PATH_MAX], char beside[PATH_SIZE]);

/* Beside the scene, at the top of its content folder and in pictures/; then likewise in `others`, which may be NULL. */
FindResult picture_search(const char *scene_path, const ContentFolders *others, const char *name, char path[PATH_SIZE]);
