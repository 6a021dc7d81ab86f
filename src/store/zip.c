#include "store/zip.h"

#include <errno.h>
#include <minizip/unzip.h>
#include <string.h>

#include "store/storage.h"
#include "text/encoding.h"

enum { LONGEST_NAME = 255, POURED_BYTES = 1 << 15, FLAG_ENCRYPTED = 1, STORED = 0, MADE_ON_UNIX = 3 };

/* macOS adds a hidden twin for each file, and those are not counted against the limit. */
enum { ENTRIES_FOR_EACH_FILE = 3 };

typedef struct {
    const char *path;
    const char *folder; /* NULL while it only measures */
    unzFile zip;
    TreeTally tally;
    Error *error;
} Unpacking;

typedef struct {
    unz_file_info64 facts;
    char relative[PATH_SIZE], shown[PATH_SIZE];
    int depth;
    bool is_folder, is_hidden;
} Entry;

static bool refuse_damaged(const char *path, Error *error)
{
    return error_set(error, path, 0, "the zip is damaged or incomplete; copy it again, and eject the stick safely");
}

/* Some of Windows' tools part folders with backslashes. */
static bool take_name(Entry *entry, char *name)
{
    size_t length = strlen(name);
    entry->is_folder = length && strchr("/\\", name[length - 1]);
    if (!length || strchr("/\\", name[0]) || name[1] == ':')
        return false;
    for (const char *part; (part = strsep(&name, "/\\"));) {
        if (!strcmp(part, ".."))
            return false;
        if (!*part || !strcmp(part, "."))
            continue;
        entry->is_hidden |= name_is_hidden(part);
        entry->depth++;
        path_join(entry->relative, entry->relative, part);
    }
    return true;
}

static bool read_entry(Unpacking *unpacking, Entry *entry)
{
    char stored[LONGEST_NAME + 1] = "", name[3 * LONGEST_NAME + 1];
    Error *error = unpacking->error;
    *entry = (Entry){0};
    if (unzGetCurrentFileInfo64(unpacking->zip, &entry->facts, stored, LONGEST_NAME, NULL, 0, NULL, 0) != UNZ_OK)
        return refuse_damaged(unpacking->path, error);
    if (!encoding_decode_zip_name(name, stored) || entry->facts.size_filename != strlen(stored))
        return error_set(error, unpacking->path, 0, "a name in the zip is unreadable, or longer than %d bytes",
                         LONGEST_NAME);
    return tree_path(entry->shown, unpacking->path, name, error) &&
           (take_name(entry, name) || error_set(error, entry->shown, 0, "this name leads outside the zip's folder"));
}

static bool is_acceptable(Unpacking *unpacking, const Entry *entry)
{
    const unz_file_info64 *facts = &entry->facts;
    if (facts->flag & FLAG_ENCRYPTED)
        return error_set(unpacking->error, entry->shown, 0, "this has a password; make the zip again without one");
    if (facts->compression_method != STORED && facts->compression_method != Z_DEFLATED)
        return error_set(unpacking->error, entry->shown, 0,
                         "this is packed in an unusual way; unpack the zip on a computer, and use its folder");
    bool is_link = facts->version >> 8 == MADE_ON_UNIX && S_ISLNK(facts->external_fa >> 16);
    TreeEntry counted = {.path = entry->shown, .depth = entry->depth};
    counted.status.st_mode = is_link ? S_IFLNK : entry->is_folder ? S_IFDIR : S_IFREG;
    counted.status.st_size = facts->uncompressed_size > INT32_MAX ? INT32_MAX : (off_t)facts->uncompressed_size;
    return tree_count(&unpacking->tally, &counted, unpacking->error);
}

/* minizip gives no more bytes than the entry has declared, and tells of a wrong checksum when it is closed. */
static bool pour(Unpacking *unpacking, const Entry *entry, FILE *file)
{
    char bytes[POURED_BYTES];
    uint64_t total = 0;
    int count = unzOpenCurrentFile(unpacking->zip) == UNZ_OK ? 1 : -1;
    while (count > 0 && (count = unzReadCurrentFile(unpacking->zip, bytes, sizeof bytes)) > 0)
        total += fwrite(bytes, 1, (size_t)count, file);
    bool sound = unzCloseCurrentFile(unpacking->zip) == UNZ_OK && count == 0;
    if (fflush(file) != 0 || ferror(file))
        return error_from_errno(unpacking->error, entry->shown, "unpack");
    return (sound && total == entry->facts.uncompressed_size) || refuse_damaged(entry->shown, unpacking->error);
}

static bool write_entry(Unpacking *unpacking, const Entry *entry)
{
    char target[PATH_SIZE];
    Error *error = unpacking->error;
    if (!tree_path(target, unpacking->folder, entry->relative, error) || !storage_make_folder_of(target, error))
        return false;
    FILE *file = fopen(target, "wxe");
    if (!file)
        return errno == EEXIST ? error_set(error, entry->shown, 0, "the zip has two entries of this name")
                               : error_from_errno(error, entry->shown, "unpack");
    bool done = pour(unpacking, entry, file);
    fclose(file);
    return done;
}

static bool visit_entries(Unpacking *unpacking, uint64_t count)
{
    for (uint64_t index = 0; index < count; index++) {
        Entry entry;
        if ((index ? unzGoToNextFile : unzGoToFirstFile)(unpacking->zip) != UNZ_OK)
            return refuse_damaged(unpacking->path, unpacking->error);
        if (!read_entry(unpacking, &entry))
            return false;
        if (entry.is_hidden || !entry.depth)
            continue;
        if (!is_acceptable(unpacking, &entry) ||
            (unpacking->folder && !entry.is_folder && !write_entry(unpacking, &entry)))
            return false;
    }
    return true;
}

static bool unpack_all(unzFile zip, const char *path, const char *folder, const TreeRules *rules, Error *error)
{
    unz_global_info64 whole;
    if (unzGetGlobalInfo64(zip, &whole) != UNZ_OK)
        return refuse_damaged(path, error);
    if (whole.number_entry > (uint64_t)rules->most_files * ENTRIES_FOR_EACH_FILE)
        return error_set(error, path, 0, "there are too many files: the limit is %d", rules->most_files);
    Unpacking measuring = {.path = path, .zip = zip, .tally.rules = rules, .error = error}, writing = measuring;
    writing.folder = folder;
    return visit_entries(&measuring, whole.number_entry) && storage_make_folder(folder, error) &&
           visit_entries(&writing, whole.number_entry);
}

bool zip_unpack(const char *path, const char *folder, const TreeRules *rules, Error *error)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return error_from_errno(error, path, "open");
    unzFile zip = S_ISREG(status.st_mode) ? unzOpen64(path) : NULL;
    if (!zip)
        return refuse_damaged(path, error);
    bool done = unpack_all(zip, path, folder, rules, error);
    unzClose(zip);
    return done;
}
