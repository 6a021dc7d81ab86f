/* Joins paths, and asks what lies at them. */
#include <dirent.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "content/files.h"

bool path_join(char path[PATH_SIZE], const char *folder, const char *name)
{
    char joined[PATH_SIZE];
    size_t length = strlen(folder);
    const char *slash = length && folder[length - 1] != '/' ? "/" : "";
    if (snprintf(joined, sizeof joined, "%s%s%s", folder, slash, name) >= PATH_SIZE)
        return false;
    memcpy(path, joined, strlen(joined) + 1);
    return true;
}

const char *path_last_part(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool path_exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

bool path_is_inside(const char *root, const char *path)
{
    char real_root[PATH_MAX], real[PATH_MAX];
    if (!realpath(root, real_root) || !realpath(path, real))
        return false;
    size_t length = strcmp(real_root, "/") ? strlen(real_root) : 0;
    return !strncmp(real, real_root, length) && (!real[length] || real[length] == '/');
}

bool folder_is_readable(const char *path, Error *error)
{
    DIR *folder = opendir(path);
    if (!folder)
        return error_from_errno(error, path, "open the folder");
    closedir(folder);
    return true;
}
