#include <fcntl.h>
#include <limits.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "gfx/art/compose.h"

static bool write_whole(int descriptor, const uint8_t *bytes, size_t size)
{
    for (ssize_t written; size > 0; bytes += written, size -= (size_t)written) {
        if ((written = write(descriptor, bytes, size)) <= 0)
            return false;
    }
    return true;
}

/* The temporary file has a fixed name, so that power cuts cannot fill the disk with more of them. Its lock keeps two
 * writers apart; if the other has renamed it meanwhile, it must be left alone. */
static int open_temporary(const char *path)
{
    int descriptor = open(path, O_WRONLY | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0644);
    struct stat held, named;
    if (descriptor < 0 || (flock(descriptor, LOCK_EX | LOCK_NB) == 0 && fstat(descriptor, &held) == 0 &&
                           stat(path, &named) == 0 && held.st_ino == named.st_ino && ftruncate(descriptor, 0) == 0))
        return descriptor;
    close(descriptor);
    return -1;
}

bool art_file_save(const ArtFile *file, const char *path, Error *error)
{
    char temporary[PATH_MAX];
    snprintf(temporary, sizeof temporary, "%s.new", path);
    int descriptor = open_temporary(temporary);
    if (descriptor < 0)
        return error_from_errno(error, path, "write");
    bool saved = write_whole(descriptor, (const uint8_t *)file, file->size) && fsync(descriptor) == 0 &&
                 rename(temporary, path) == 0;
    if (!saved) {
        error_from_errno(error, path, "write");
        unlink(temporary);
    }
    close(descriptor);
    return saved;
}
