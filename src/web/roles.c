#include <string.h>
#include <strings.h>

#include "content/files.h"
#include "content/scene.h"
#include "store/state_file.h"
#include "web/exports.h"

static bool lies_in(const char *relative, const char *folder)
{
    return !strncasecmp(relative, folder, strlen(folder)) && path_last_part(relative) == relative + strlen(folder);
}

static const char *role_of(const char *relative)
{
    const char *name = path_last_part(relative);
    bool is_loose = name == relative;
    if (file_is_ini(name) && is_loose)
        return file_is_settings(name) ? "settings" : file_is_journeys(name) ? "journeys" : "scene";
    if (file_is_ini(name))
        return lies_in(relative, "scenes/") ? "scene" : lies_in(relative, "languages/") ? "language" : "other";
    if (file_has_ending(name, STATE_ENDING))
        return "state";
    return file_is_picture(name) ? "picture" : file_is_font(name) ? "font" : "other";
}

char *role_describe(const char *relative)
{
    char stem[SCENE_NAME_SIZE], *record;
    file_stem(stem, sizeof stem, relative);
    return asprintf(&record, "%s" END_FIELD "%s" END_FIELD END_RECORD, role_of(relative), stem) < 0 ? NULL : record;
}
