/* The folder that the exhibit writes to, and what staff do with it. Every call waits for the disk, and those that write
 * wait for any other writer too. None deletes or overwrites what a person made: what has to make way goes to
 * saved/replaced/ or to kept/. */
#pragma once

#include "store/check/check.h"
#include "store/data_paths.h"
#include "store/state_file.h"

/* All the content folders that the exhibit reads: `below`, and then those in the data folder. Either may be NULL. It
 * first finishes a swap that a power cut has stopped. Gives stack->folders. */
const ContentFolders *data_stack_folders(FolderStack *stack, const char *data, const ContentFolders *below);

/* Saves the scene as saved/scenes/NAME.ini, with copies of its pictures, so that no later import can break it. The name
 * is made fit for a file. `library` is the one in use; a new scene for which it has no room is refused. */
bool data_save_scene(const char *data, const Scene *scene, const char *name, const Library *library,
                     char path[PATH_SIZE], Error *error);

/* Takes a scene of saved/ or own/ out of the exhibit. */
bool data_withdraw_scene(const char *data, const char *name, Error *error);

/* As saved/states/NAME.state, likewise. */
bool data_save_state(const char *data, const RunningState *state, const char *name, const Library *library,
                     Error *error);

/* The touch matrix, in Q16. */
bool data_save_calibration(const char *data, const int32_t matrix[6], Error *error);
bool data_forget_calibration(const char *data, Error *error);

/* Copies the stick's content (store/stick.h), checks the copy among all else that the exhibit has, of which `below` may
 * be NULL, and swaps it in. Until the swap, a fault or a power cut leaves what is shown as it was. A saved scene or
 * state that would hide an imported one is put aside. Faults and notes name the files on the stick. */
bool data_import(const char *data, const char *stick, const ContentFolders *below, CheckCounts *counts, Faults *faults);

/* Goes back to the set before, with what was put aside for this one. A second call undoes the first. */
bool data_undo_import(const char *data, const ContentFolders *below, Error *error);

/* Makes a new folder on the stick, orrery-export or orrery-export-2 and so on, that another exhibit can import: all
 * that is saved, usage.csv, usage.html and a copy of each of the `logs` that exists. That list ends with NULL. */
bool data_export(const char *data, const char *stick, const Library *library, const char *language,
                 const char *const *logs, char folder[PATH_SIZE], Error *error);
