/* What a file's name tells, however Windows or macOS has spelt it. */
#include <limits.h>
#include <string.h>
#include <strings.h>

#include "content/files.h"
#include "text/unicode.h"

static bool cut_ending(const char *name, size_t *length, const char *ending)
{
    size_t width = strlen(ending);
    if (*length <= width || strncasecmp(name + *length - width, ending, width) != 0)
        return false;
    *length -= width;
    return true;
}

bool name_is_hidden(const char *name)
{
    return name[0] == '.' || name[0] == '$' || !strncmp(name, "~$", 2) || !strcasecmp(name, "desktop.ini") ||
           !strcasecmp(name, "thumbs.db") || !strcmp(name, "__MACOSX") || !strcmp(name, "System Volume Information");
}

bool file_is_ini(const char *name)
{
    size_t length = strlen(name);
    while (cut_ending(name, &length, ".txt"))
        continue;
    return !name_is_hidden(name) && cut_ending(name, &length, ".ini");
}

bool file_has_ending(const char *name, const char *ending)
{
    return cut_ending(name, &(size_t){strlen(name)}, ending);
}

const char *const picture_endings[] = {".png", ".jpg", ".jpeg", ".webp", ".bmp", NULL};

static bool has_any_ending(const char *name, const char *const *endings)
{
    while (*endings && !file_has_ending(name, *endings))
        endings++;
    return *endings;
}

bool file_is_picture(const char *name)
{
    return has_any_ending(name, picture_endings);
}

bool file_is_font(const char *name)
{
    static const char *const endings[] = {".ttf", ".otf", ".ttc", ".otc", NULL};
    return has_any_ending(name, endings);
}

bool file_is_heif(const char *name)
{
    static const char *const endings[] = {".heic", ".heif", ".hif", ".avif", NULL};
    return has_any_ending(name, endings);
}

void file_stem(char *stem, size_t size, const char *path)
{
    char name[NAME_MAX + 1];
    name_lower(name, sizeof name, path_last_part(path));
    size_t length = strlen(name);
    while (cut_ending(name, &length, ".txt") || cut_ending(name, &length, ".ini"))
        name[length] = '\0';
    name_lower(stem, size, name);
    unicode_mend(stem);
}

static bool is_ini_called(const char *name, const char *wanted)
{
    char stem[NAME_MAX + 1];
    file_stem(stem, sizeof stem, name);
    return file_is_ini(name) && !strcmp(stem, wanted);
}

bool file_is_settings(const char *name)
{
    return is_ini_called(name, "orrery");
}

bool file_is_journeys(const char *name)
{
    return is_ini_called(name, "journeys");
}

bool file_is_loose_scene(const char *name)
{
    return file_is_ini(name) && !file_is_settings(name) && !file_is_journeys(name);
}
