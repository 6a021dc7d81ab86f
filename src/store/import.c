/* Takes content from a stick, and goes back to the set before. */
#include "store/check/passed_over.h"
#include "store/data_folder.h"
#include "store/sets/inventory.h"
#include "store/sets/rescue.h"
#include "store/sets/swap.h"
#include "store/stick.h"
#include "store/writer.h"
#include "store/zip.h"

/* It is the copy that is checked, because a stick can be pulled out or misread at any moment. */
static bool check_copy(const DataPaths *paths, const char *original, const ContentFolders *below, CheckCounts *counts,
                       Faults *faults)
{
    FolderStack under;
    CheckedCopy copy = {.path = paths->incoming,
                        .original = original,
                        .below = stack_folders(&under, below, (const char *[]){paths->own, paths->rescued, NULL}),
                        .above = paths->saved};
    int first = faults->count;
    bool sound = content_check_copy(&copy, counts, faults);
    faults_rename_folder(faults, first, paths->incoming, original);
    faults_rename_folder(faults, first, paths->rescued, paths->content);
    faults_rename_folder(counts->notes, 0, paths->incoming, original);
    return sound;
}

static void note_moves(const DataPaths *paths, const Moves *moves, Faults *notes)
{
    Move move;
    char path[PATH_SIZE];
    for (size_t offset = 0; notes && moves_next(moves, &offset, &move);)
        if (path_join(path, paths->saved, move.from))
            faults_add(notes, path, 0, "note: the import has one of this name, so this is now saved/%s", move.to);
}

static bool take_in(const DataPaths *paths, Faults *notes, Error *error)
{
    Moves moves = {0};
    bool done = rescue_finish(paths, notes, error) && moves_plan_import(&moves, paths, paths->incoming, error) &&
                swap_in(paths, &moves, error);
    if (done)
        note_moves(paths, &moves, notes);
    moves_free(&moves);
    return done;
}

static void import_content(const DataPaths *paths, const StickContent *content, const ContentFolders *below,
                           CheckCounts *counts, Faults *faults)
{
    Error error;
    if (!tree_copy(content->folder, paths->incoming, &content->rules, &error) ||
        !rescue_pictures(paths, below, &error) || !rescue_prepare(paths, below, &error) ||
        (check_copy(paths, content->folder, below, counts, faults) && !take_in(paths, counts->notes, &error)))
        faults_add_error(faults, &error);
}

bool data_import(const char *data, const char *stick, const ContentFolders *below, CheckCounts *counts, Faults *faults)
{
    int before = faults->total;
    Writer writer;
    Error error;
    if ((!file_is_zip(stick) && !folder_is_readable(stick, &error)) || !writer_begin(&writer, data, &error))
        return faults_add_error(faults, &error);
    const DataPaths *paths = &writer.paths;
    StickContent content = {0};
    if (swap_settle(paths, &error) && stick_open(&content, stick, paths->unpacked, &error)) {
        passed_over_beside(stick, &content, counts->passed_over);
        import_content(paths, &content, below, counts, faults);
    } else {
        faults_add_error(faults, &error);
    }
    check_name_faults(&content, counts, faults);
    swap_settle(paths, &error);
    writer_end(&writer);
    return faults->total == before;
}

/* In a set of version 0.1.0 nothing tells a person's files from the stick's, and Undo must take the stick's away. */
static bool rescue_before_undo(const DataPaths *paths, const ContentFolders *below, Error *error)
{
    Inventory inventory = inventory_read(paths->content);
    bool done = rescue_pictures(paths, below, error) &&
                (!inventory.text || (rescue_prepare(paths, below, error) && rescue_finish(paths, NULL, error)));
    inventory_free(&inventory);
    return done;
}

static bool refuse_undo(const char *data, Error *error)
{
    return error_set(error, data, 0, "nothing has been imported here, so there is nothing to undo");
}

bool data_undo_import(const char *data, const ContentFolders *below, Error *error)
{
    Writer writer;
    if (!path_is_folder(data))
        return refuse_undo(data, error);
    if (!writer_begin(&writer, data, error))
        return false;
    const DataPaths *paths = &writer.paths;
    bool done = swap_settle(paths, error) && (path_is_folder(paths->previous) || refuse_undo(data, error)) &&
                rescue_before_undo(paths, below, error) && swap_back(paths, error);
    Error unused;
    swap_settle(paths, &unused);
    writer_end(&writer);
    return done;
}
