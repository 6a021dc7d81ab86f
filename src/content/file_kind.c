#include "content/file_kind.h"

#include <string.h>

#include "content/files.h"
#include "content/scene.h"
#include "content/settings_keys.h"

static bool is_named_for_a_language(const char *path)
{
    char stem[SCENE_NAME_SIZE], code[LANGUAGE_SIZE];
    file_stem(stem, sizeof stem, path);
    return language_code(stem, code);
}

FileKind file_kind_of(const Ini *ini)
{
    if (file_is_settings(path_last_part(ini->path)))
        return FILE_SETTINGS;
    for (const IniSection *section = ini->sections; section < ini->sections + ini->section_count; section++) {
        if (!strcmp(section->kind, "journeys") || !strcmp(section->kind, "journey"))
            return FILE_JOURNEYS;
        bool is_scene = !strcmp(section->kind, "scene");
        if (!strcmp(section->kind, "language") || !strcmp(section->kind, "captions") ||
            (is_scene && section->name[0] && is_named_for_a_language(ini->path)))
            return FILE_LANGUAGE;
        if (is_scene || section->name[0])
            return FILE_SCENE;
        for (int index = 0; index < section->entry_count; index++)
            if (strcmp(section->entries[index].key, "format") != 0 &&
                keys_find(settings_keys, section->entries[index].key))
                return FILE_SETTINGS;
    }
    return FILE_SCENE;
}
