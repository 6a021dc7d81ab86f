#include "store/sets/swap.h"

#include <unistd.h>

#include "store/namesakes.h"
#include "store/sets/inventory.h"
#include "store/storage.h"

#define LEAVING SET_NOTES "/leaving"
#define LEFT SET_NOTES "/left"

static bool is_leaving(const char *set, char mark[PATH_SIZE])
{
    return path_join(mark, set, LEAVING) && path_exists(mark);
}

/* After an exchange in three steps was stopped, the parked set belongs under the name that is vacant. */
static bool unpark(const DataPaths *paths, Error *error)
{
    if (!path_exists(paths->parked))
        return true;
    rmdir(paths->content); /* a boot makes an empty one */
    const char *vacant = !path_exists(paths->content)    ? paths->content
                         : !path_exists(paths->previous) ? paths->previous
                                                         : paths->passing;
    return storage_move(paths->parked, vacant, error);
}

static bool move_saved_scenes(const DataPaths *paths, const char *mark, Error *error)
{
    char left[PATH_SIZE];
    Moves moves = moves_read(mark);
    bool done = moves_make(&moves, paths, error) && tree_path(left, paths->previous, LEFT, error) &&
                storage_move(mark, left, error);
    moves_free(&moves);
    return done;
}

static WalkStep remove_if_listed(const TreeEntry *entry, void *inventory, Error *error)
{
    (void)error;
    if (name_is_hidden(entry->name))
        return WALK_PAST;
    if (S_ISREG(entry->status.st_mode) && inventory_has(inventory, entry))
        unlink(entry->path);
    return WALK_INTO;
}

/* Deletes what the inventory lists. All else is kept, and so is whatever cannot be read or deleted. */
static bool retire(const DataPaths *paths, Error *error)
{
    struct stat status;
    char notes[PATH_SIZE];
    if (lstat(paths->passing, &status) == 0 && S_ISDIR(status.st_mode)) {
        Inventory inventory = inventory_read(paths->passing);
        tree_walk(paths->passing, remove_if_listed, &inventory, error);
        inventory_free(&inventory);
        if (path_join(notes, paths->passing, SET_NOTES))
            storage_remove(notes, error);
        storage_prune(paths->passing);
    }
    return !path_exists(paths->passing) || aside_move(paths->passing, paths->kept, "content", error);
}

bool swap_settle(const DataPaths *paths, Error *error)
{
    char mark[PATH_SIZE];
    return unpark(paths, error) && (!is_leaving(paths->content, mark) || storage_remove(mark, error)) &&
           (!is_leaving(paths->passing, mark) ||
            storage_exchange(paths->passing, paths->previous, paths->parked, error)) &&
           (!is_leaving(paths->previous, mark) || move_saved_scenes(paths, mark, error)) && retire(paths, error) &&
           storage_remove(paths->incoming, error) && storage_remove(paths->rescued, error) &&
           storage_remove(paths->unpacked, error);
}

static bool swap_with(const DataPaths *paths, const char *set, const Moves *moves, Error *error)
{
    char mark[PATH_SIZE];
    return tree_path(mark, paths->content, LEAVING, error) && moves_save(moves, mark, error) &&
           storage_exchange(set, paths->content, paths->parked, error) && swap_settle(paths, error);
}

bool swap_in(const DataPaths *paths, const Moves *moves, Error *error)
{
    return inventory_add(paths->incoming, paths->incoming, error) &&
           storage_move(paths->incoming, paths->passing, error) && swap_with(paths, paths->passing, moves, error);
}

bool swap_back(const DataPaths *paths, Error *error)
{
    char left[PATH_SIZE];
    if (!tree_path(left, paths->previous, LEFT, error) || !storage_make_folder(paths->content, error))
        return false;
    Moves last = moves_read(left), moves = {0};
    bool done = moves_plan_undo(&moves, paths, &last, error) && swap_with(paths, paths->previous, &moves, error);
    moves_free(&moves);
    moves_free(&last);
    return done;
}
