#include "store/data_paths.h"

#include "base/integer.h"
#include "store/tree.h"

bool data_paths(DataPaths *paths, const char *data, Error *error)
{
    const struct {
        char *path;
        const char *name;
    } places[] = {{paths->own, "own"},
                  {paths->content, "content"},
                  {paths->saved, "saved"},
                  {paths->previous, "content.previous"},
                  {paths->replaced, "saved/" SAVED_REPLACED},
                  {paths->kept, "kept"},
                  {paths->unpacked, ".unpacked"},
                  {paths->incoming, ".incoming"},
                  {paths->rescued, ".rescued"},
                  /* Version 0.1.0 put a set under this name on its way out, and may have left one. */
                  {paths->passing, ".discarded"},
                  {paths->parked, ".parked"}};
    for (int index = 0; index < COUNT_OF(places); index++)
        if (!tree_path(places[index].path, data, places[index].name, error))
            return false;
    return true;
}

const ContentFolders *stack_folders(FolderStack *stack, const ContentFolders *below, const char *const *above)
{
    /* A full stack is one more than a library takes, so the library reports that there are too many. */
    int count = 0;
    for (; below && count < min_int(below->count, COUNT_OF(stack->paths)); count++)
        stack->paths[count] = below->paths[count];
    for (; *above && count < COUNT_OF(stack->paths); above++)
        if (path_is_folder(*above))
            stack->paths[count++] = *above;
    stack->folders = (ContentFolders){.paths = stack->paths, .count = count};
    return &stack->folders;
}
