#include "content/picture_search.h"

#include <stdlib.h>
#include <strings.h>

#include "base/integer.h"

bool content_folder_of(const char *file, char root[PATH_MAX], char beside[PATH_SIZE])
{
    char folder[PATH_SIZE];
    snprintf(folder, sizeof folder, "%.*s.", (int)(path_last_part(file) - file), file);
    if (!realpath(folder, root))
        return false;
    bool is_below = !strcasecmp(path_last_part(root), "scenes") || !strcasecmp(path_last_part(root), "languages");
    path_join(beside, "", is_below ? path_last_part(root) : "");
    if (is_below)
        root[path_last_part(root) - root] = '\0';
    return true;
}

static FindResult find_in(const char *root, const char *beside, const char *name, char path[PATH_SIZE])
{
    const char *const places[] = {beside, "", "pictures"};
    /* A name that starts with .. may well stay inside from a sub-folder, though never from the top. */
    FindResult verdict = folder_find(root, name, path) == FIND_OUTSIDE && name[0] != '.' ? FIND_OUTSIDE : FIND_MISSING;
    for (int index = 0; verdict == FIND_MISSING && index < COUNT_OF(places); index++) {
        char relative[PATH_SIZE];
        FindResult result = path_join(relative, places[index], name) ? folder_find(root, relative, path) : FIND_MISSING;
        if (result == FIND_FOUND ? !path_is_folder(path) : result == FIND_OUTSIDE && places[index][0])
            verdict = result;
    }
    return verdict;
}

FindResult picture_search(const char *scene_path, const ContentFolders *others, const char *name, char path[PATH_SIZE])
{
    char root[PATH_MAX], beside[PATH_SIZE];
    FindResult result = FIND_MISSING;
    if (content_folder_of(scene_path, root, beside))
        result = find_in(root, beside, name, path);
    for (int index = others ? others->count : 0; result == FIND_MISSING && index-- > 0;)
        result = find_in(others->paths[index], "scenes", name, path);
    return result;
}
