#include "content/files.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "text/unicode.h"

enum { FIRST_READ = 1 << 14, COMPARED_BYTES = 1 << 13, MOST_FILES = 4096 };

static void *read_stream(FILE *stream, const char *path, size_t most_bytes, size_t *size, Error *error)
{
    char *bytes = NULL;
    *size = 0;
    for (size_t capacity = FIRST_READ;; capacity *= 2) {
        capacity = capacity > most_bytes ? most_bytes + 1 : capacity;
        char *longer = realloc(bytes, capacity);
        if (!longer) {
            error_set(error, path, 0, "out of memory");
            break;
        }
        bytes = longer;
        *size += fread(bytes + *size, 1, capacity - *size, stream);
        if (ferror(stream)) {
            error_from_errno(error, path, "read");
            break;
        }
        if (*size > most_bytes) {
            error_set(error, path, 0, "the file is too large: the limit is %zu MB", most_bytes >> 20);
            break;
        }
        if (*size < capacity)
            return bytes;
    }
    free(bytes);
    return NULL;
}

void *file_read(const char *path, size_t most_bytes, size_t *size, Faults *faults)
{
    Error error;
    void *bytes = NULL;
    FILE *stream = fopen(path, "rbe");
    if (stream) {
        bytes = read_stream(stream, path, most_bytes, size, &error);
        fclose(stream);
    } else
        error_from_errno(&error, path, "open");
    if (!bytes)
        faults_add_error(faults, &error);
    return bytes;
}

static bool streams_are_equal(FILE *first, FILE *second)
{
    char one[COMPARED_BYTES], other[COMPARED_BYTES];
    for (size_t count = sizeof one; count == sizeof one;) {
        count = fread(one, 1, sizeof one, first);
        if (fread(other, 1, sizeof other, second) != count || memcmp(one, other, count) != 0)
            return false;
    }
    return !ferror(first) && !ferror(second);
}

bool files_are_equal(const char *first, const char *second)
{
    struct stat one, other;
    if (stat(first, &one) != 0 || stat(second, &other) != 0 || !S_ISREG(one.st_mode) || !S_ISREG(other.st_mode) ||
        one.st_size != other.st_size)
        return false;
    FILE *streams[] = {fopen(first, "rbe"), fopen(second, "rbe")};
    bool equal = streams[0] && streams[1] && streams_are_equal(streams[0], streams[1]);
    for (int index = 0; index < 2; index++)
        if (streams[index])
            fclose(streams[index]);
    return equal;
}

static int compare_names(const void *first, const void *second)
{
    return strcmp(*(char *const *)first, *(char *const *)second);
}

static bool read_names(Listing *listing, DIR *folder, const char *path, Error *error)
{
    for (;;) {
        errno = 0;
        const struct dirent *entry = readdir(folder);
        if (!entry)
            return !errno || error_from_errno(error, path, "list the folder");
        if (name_is_hidden(entry->d_name))
            continue;
        if (listing->count == MOST_FILES)
            return error_set(error, path, 0, "the folder has too many files: the limit is %d", MOST_FILES);
        listing->names[listing->count] = strdup(entry->d_name);
        if (!listing->names[listing->count++])
            return error_set(error, path, 0, "out of memory");
    }
}

bool folder_list(Listing *listing, const char *path, Error *error)
{
    *listing = (Listing){0};
    DIR *folder = opendir(path);
    if (!folder)
        return error_from_errno(error, path, "open the folder");
    listing->names = calloc(MOST_FILES, sizeof *listing->names);
    if (!listing->names) {
        closedir(folder);
        return error_set(error, path, 0, "out of memory");
    }
    bool done = read_names(listing, folder, path, error);
    closedir(folder);
    if (done)
        qsort(listing->names, (size_t)listing->count, sizeof *listing->names, compare_names);
    else
        listing_free(listing);
    return done;
}

void listing_free(Listing *listing)
{
    for (int index = 0; index < listing->count; index++)
        free(listing->names[index]);
    free(listing->names);
    *listing = (Listing){0};
}

/* Appends the entry of that name, or else the first that differs from it only in letter case. */
static bool descend(char path[PATH_SIZE], const char *part)
{
    char exact[PATH_SIZE];
    if (path_join(exact, path, part) && path_exists(exact))
        return path_join(path, path, part);
    Listing listing;
    Error error;
    folder_list(&listing, path, &error);
    int index = 0;
    while (index < listing.count && !names_match(listing.names[index], part))
        index++;
    bool found = index < listing.count && path_join(path, path, listing.names[index]);
    listing_free(&listing);
    return found;
}

static FindResult judge_place(const char *root, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || !path_is_folder(root))
        return FIND_MISSING;
    if (!path_is_inside(root, path))
        return FIND_OUTSIDE;
    return S_ISREG(status.st_mode) || S_ISDIR(status.st_mode) ? FIND_FOUND : FIND_MISSING;
}

/* With `invents`, a part that does not exist is taken as it is spelled. */
static FindResult follow_name(const char *root, const char *name, bool invents, char path[PATH_SIZE])
{
    if (name[0] == '/' || name[0] == '\\' || (name[0] && name[1] == ':'))
        return FIND_OUTSIDE;
    char copy[PATH_SIZE], *parts[PATH_SIZE / 2];
    if (!path_join(copy, "", name) || !path_join(path, "", root))
        return FIND_MISSING;
    int count = 0;
    for (char *rest = copy; rest;) {
        char *part = strsep(&rest, "/\\");
        if (!strcmp(part, "..")) {
            if (count-- == 0)
                return FIND_OUTSIDE;
        } else if (*part && strcmp(part, ".") != 0)
            parts[count++] = part;
    }
    for (int index = 0; index < count; index++)
        if (!descend(path, parts[index]) && !(invents && path_join(path, path, parts[index])))
            return FIND_MISSING;
    return FIND_FOUND;
}

FindResult folder_find(const char *root, const char *name, char path[PATH_SIZE])
{
    FindResult result = follow_name(root, name, false, path);
    return result == FIND_FOUND ? judge_place(root, path) : result;
}

bool folder_place(const char *root, const char *name, char path[PATH_SIZE], Error *error)
{
    return follow_name(root, name, true, path) == FIND_FOUND ||
           error_set(error, root, 0, "'%.200s' cannot be the name of a file here", name);
}

static bool find_ini(const char *root, const char *stem, char path[PATH_SIZE])
{
    static const char *const endings[] = {".ini", ".ini.txt", ".ini.ini", NULL};
    for (const char *const *ending = endings; *ending; ending++) {
        char name[NAME_MAX + 1];
        snprintf(name, sizeof name, "%s%s", stem, *ending);
        if (folder_find(root, name, path) == FIND_FOUND)
            return true;
    }
    return false;
}

bool folder_find_settings(const char *root, char path[PATH_SIZE])
{
    return find_ini(root, "orrery", path);
}

bool folder_find_journeys(const char *root, char path[PATH_SIZE])
{
    return find_ini(root, "journeys", path);
}

bool folder_find_in(const char *root, const char *part, const char *name, char path[PATH_SIZE])
{
    FindResult result = folder_find(root, name, path);
    char longer[PATH_SIZE];
    if (result == FIND_MISSING && path_join(longer, part, name))
        result = folder_find(root, longer, path);
    return result == FIND_FOUND && !path_is_folder(path);
}

/* An earlier file in the listing that is known by the same name, or NULL. */
static const char *find_namesake(const Listing *listing, char (*stems)[NAME_MAX + 1], int index)
{
    file_stem(stems[index], sizeof stems[index], listing->names[index]);
    for (int other = 0; other < index; other++)
        if (!strcmp(stems[other], stems[index]))
            return listing->names[other];
    return NULL;
}

void folder_visit(const char *root, const char *sub_folder, FileVisitor *visit, void *context, Faults *faults)
{
    char folder[PATH_SIZE], path[PATH_SIZE];
    FindResult result = folder_find(root, sub_folder, folder);
    if (result == FIND_OUTSIDE)
        faults_add(faults, folder, 0, "this link leads outside the content folder; put the files themselves here");
    if (result != FIND_FOUND)
        return;
    Listing listing;
    Error error;
    if (!folder_list(&listing, folder, &error))
        faults_add_error(faults, &error);
    char(*stems)[NAME_MAX + 1] = calloc((size_t)listing.count + 1, sizeof *stems);
    if (!stems)
        faults_add(faults, folder, 0, "out of memory");
    for (int index = 0; stems && index < listing.count; index++) {
        if (!file_is_ini(listing.names[index]))
            continue;
        const char *namesake = find_namesake(&listing, stems, index);
        if (!path_join(path, folder, listing.names[index]))
            faults_add(faults, folder, 0, "the path of '%s' is too long", listing.names[index]);
        else if (namesake)
            faults_add(faults, path, 0, "this is a duplicate of '%s', which is used instead; rename or remove one",
                       namesake);
        else if (judge_place(root, path) != FIND_FOUND)
            faults_add(faults, path, 0, "this is not a plain file inside the content folder");
        else if (sub_folder[0] || file_is_loose_scene(listing.names[index]))
            visit(path, context);
    }
    free(stems);
    listing_free(&listing);
}

void folder_visit_scenes(const char *root, FileVisitor *visit, void *context, Faults *faults)
{
    folder_visit(root, "", visit, context, faults);
    folder_visit(root, "scenes", visit, context, faults);
}
