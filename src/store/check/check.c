#include "store/check/check.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "content/file_kind.h"
#include "content/files.h"
#include "content/ini/ini.h"
#include "content/ini/suggestion.h"
#include "content/scene_pictures.h"
#include "content/settings.h"
#include "content/translations.h"
#include "picture/gallery.h"
#include "store/check/lines.h"
#include "store/check/media.h"
#include "store/check/notes.h"
#include "store/check/passed_over.h"
#include "store/check/room.h"
#include "store/data_paths.h"
#include "store/state_file.h"
#include "store/zip.h"

typedef struct {
    Library library; /* what the exhibit would have: the shipped content, the other folders, and this one */
    const char *paths[LIBRARY_MOST_FOLDERS];
    ContentFolders folders; /* the library's */
    const char *root;       /* the folder that is being checked, or NULL */
    Media media;
    UsedFiles used;
    CheckCounts *counts;
    Faults *faults;
} Checker;

/* One file, read once, because it may be a pipe. */
typedef struct {
    const char *path;
    void *bytes;
    size_t size;
    Ini ini;
} Source;

static void check_scene_names(Checker *checker, const Source *source, int line, const char *key, const char *list)
{
    const Library *library = &checker->library;
    char name[SCENE_NAME_SIZE];
    while (line && settings_list_next(&list, name, sizeof name)) {
        const Error *fault = library_why_skipped(library, name);
        bool is_reported = fault && checker->root && !strncmp(fault->file, checker->root, strlen(checker->root));
        if (library_find(library, name) >= 0 || is_reported)
            continue;
        Suggestion suggestion = {.typed = name};
        for (int index = 0; index < library->scene_count; index++)
            suggestion_consider(&suggestion, library->scenes[index].scene.name);
        faults_add(checker->faults, source->path, line, "%s: the scene '%s' is missing or faulty%s", key, name,
                   suggestion_phrase(&suggestion, strchr(name, ' ') ? "; put commas between names" : ""));
    }
}

static void check_language_codes(Checker *checker, const Source *source, const char *key, const char *list)
{
    char code[LANGUAGE_SIZE];
    while (line_of_key(&source->ini, key) && settings_list_next(&list, code, sizeof code))
        if (!language_fit(captions_language(&checker->library.captions, code)->code, code))
            faults_add(checker->faults, source->path, line_of_key(&source->ini, key),
                       "%s: there is no language '%s'; add the file languages/%s.ini", key, code, code);
}

static void check_settings(Checker *checker, const Source *source)
{
    Settings settings = settings_defaults();
    settings_parse(&settings, source->path, source->bytes, source->size, checker->faults);
    check_scene_names(checker, source, line_of_key(&source->ini, "scene"), "scene", settings.scene);
    check_scene_names(checker, source, line_of_key(&source->ini, "scenes"), "scenes", settings.scenes);
    check_language_codes(checker, source, "language", settings.language);
    check_language_codes(checker, source, "languages", settings.languages);
    check_language_codes(checker, source, "second_language", settings.second_language);
    media_check_settings(&checker->media, &source->ini, &settings);
    if (checker->counts->notes)
        note_dark_accent(&settings, &source->ini, checker->counts->notes);
    checker->counts->settings++;
}

static void check_scene(Checker *checker, const Source *source)
{
    Scene scene;
    int before = checker->faults->total;
    if (scene_parse(&scene, source->path, source->bytes, source->size, &checker->folders, checker->faults))
        library_takes(&checker->library, &scene, source->path, checker->faults);
    media_check_scene(&checker->media, &source->ini);
    if (checker->faults->total == before)
        gallery_check_strips(&scene, checker->faults);
    static void (*const noters[])(const Scene *, const Ini *, Faults *) = {
        note_softened_materials, note_swallowed_orbit, note_overlaps, note_far_date, note_slowness};
    for (int index = 0; checker->counts->notes && checker->faults->total == before && index < COUNT_OF(noters); index++)
        noters[index](&scene, &source->ini, checker->counts->notes);
    scene_free(&scene);
    checker->counts->scenes++;
}

static void check_language(Checker *checker, const Source *source)
{
    Library *library = &checker->library;
    Faults *notes = checker->counts->notes;
    if (library_add_language(library, source->path, source->bytes, source->size, library->folder_count, checker->faults,
                             notes) &&
        notes)
        note_untranslated(library, source->path, notes);
    media_check_texts(&checker->media, &source->ini);
    checker->counts->languages++;
}

static void check_journeys(Checker *checker, const Source *source)
{
    Journeys journeys = {0};
    journeys_parse(&journeys, source->path, source->bytes, source->size, checker->faults);
    journeys_free(&journeys);
    const Ini *ini = &source->ini;
    for (const IniSection *section = ini->sections; section < ini->sections + ini->section_count; section++) {
        checker->counts->journeys += !strcmp(section->kind, "journey");
        for (const IniEntry *entry = section->entries; entry < section->entries + section->entry_count; entry++)
            if (!strcmp(entry->key, "scenes") || !strcmp(entry->key, "opening"))
                check_scene_names(checker, source, entry->line, entry->key, entry->value);
    }
    media_check_texts(&checker->media, ini);
}

/* Without a `kind` it guesses. */
static void check_file(Checker *checker, const char *path, const FileKind *kind)
{
    static void (*const checks[])(Checker *, const Source *) = {[FILE_SCENE] = check_scene,
                                                                [FILE_SETTINGS] = check_settings,
                                                                [FILE_LANGUAGE] = check_language,
                                                                [FILE_JOURNEYS] = check_journeys};
    int first = checker->faults->count;
    Source source = {.path = path};
    source.bytes = file_read(path, INI_MOST_BYTES, &source.size, checker->faults);
    if (!source.bytes)
        return;
    Faults repeated = {0};
    if (ini_parse(&source.ini, path, source.bytes, source.size, &repeated))
        checks[kind ? *kind : file_kind_of(&source.ini)](checker, &source);
    else if (repeated.count)
        faults_add_error(checker->faults, repeated.list);
    if (checker->counts->notes)
        note_misread_texts(&source.ini, checker->counts->notes);
    faults_free(&repeated);
    faults_sort(checker->faults, first);
    ini_free(&source.ini);
    free(source.bytes);
}

static void visit_scene(const char *path, void *checker)
{
    check_file(checker, path, &(FileKind){FILE_SCENE});
}

static void visit_language(const char *path, void *checker)
{
    used_add(&((Checker *)checker)->used, path);
    check_file(checker, path, &(FileKind){FILE_LANGUAGE});
}

static bool check_state_picture(ScenePicture *picture, void *context)
{
    Checker *checker = context;
    Error error;
    used_add(&checker->used, picture->path);
    return media_picture_is_sound(&checker->media, picture->path, &error) || faults_add_error(checker->faults, &error);
}

static void check_state(const char *path, void *context)
{
    Checker *checker = context;
    SavedState state;
    if (state_load(&state, path, &checker->folders, checker->faults))
        scene_visit_pictures(&state.scene, check_state_picture, checker);
    state_free(&state);
    used_add(&checker->used, path);
    checker->counts->states++;
}

static int files_in(const CheckCounts *counts)
{
    return counts->scenes + counts->languages + counts->settings + counts->states;
}

static void check_parts(Checker *checker, const CheckedCopy *folder)
{
    int before = checker->faults->total;
    char path[PATH_SIZE];
    if (folder_find_settings(folder->path, path)) {
        used_add(&checker->used, path);
        check_file(checker, path, &(FileKind){FILE_SETTINGS});
    }
    if (folder_find_journeys(folder->path, path)) {
        used_add(&checker->used, path);
        check_file(checker, path, &(FileKind){FILE_JOURNEYS});
    }
    folder_visit_scenes(folder->path, visit_scene, checker, checker->faults);
    folder_visit(folder->path, "languages", visit_language, checker, checker->faults);
    states_visit(folder->path, check_state, checker);
    if (checker->faults->total == before)
        room_check(folder, checker->faults);
}

static void check_folder(Checker *checker, const CheckedCopy *folder)
{
    int files = files_in(checker->counts), faults = checker->faults->total;
    char path[PATH_MAX];
    checker->root = folder->path;
    if (realpath(folder->path, path) && !strcasecmp(path_last_part(path), "languages"))
        folder_visit(folder->path, "", visit_language, checker, checker->faults);
    else
        check_parts(checker, folder);
    /* A faulty scene uses nothing, so its pictures would be named too. */
    if (checker->faults->total > faults)
        return;
    if (checker->counts->passed_over) {
        used_add_library(&checker->used, &checker->library);
        passed_over_name(&checker->used, folder->path, folder->original, checker->counts->passed_over);
    }
    if (files_in(checker->counts) == files && !folder_find_journeys(folder->path, path))
        faults_add(checker->faults, folder->path, 0,
                   "there are no scenes, languages or settings here; their names end in .ini");
}

/* `top` is the content folder that lies on the others, or NULL. */
static bool checker_open(Checker *checker, const ContentFolders *others, const char *top)
{
    FolderStack stack;
    Error error;
    if (!library_open(&checker->library, stack_folders(&stack, others, (const char *[]){top, NULL}), &error))
        return faults_add_error(checker->faults, &error);
    checker->folders = library_folders(&checker->library, checker->paths);
    checker->media = (Media){.library = &checker->library, .folders = &checker->folders, .faults = checker->faults};
    return true;
}

static void checker_close(Checker *checker)
{
    used_free(&checker->used);
    media_close(&checker->media);
    library_close(&checker->library);
}

bool content_check_copy(const CheckedCopy *copy, CheckCounts *counts, Faults *faults)
{
    int before = faults->total;
    Checker checker = {.counts = counts, .faults = faults};
    if (!checker_open(&checker, copy->below, copy->path))
        return false;
    check_folder(&checker, copy);
    checker_close(&checker);
    return faults->total == before;
}

void check_name_faults(const StickContent *content, CheckCounts *counts, Faults *faults)
{
    stick_name_faults(content, faults);
    stick_name_faults(content, counts->notes);
    stick_name_faults(content, counts->passed_over);
}

static bool check_stick(const char *path, const ContentFolders *others, CheckCounts *counts, Faults *faults)
{
    StickContent content;
    Error error;
    bool sound = stick_open(&content, path, NULL, &error) || faults_add_error(faults, &error);
    if (sound) {
        sound = content_check_copy(&(CheckedCopy){content.folder, content.folder, others, NULL}, counts, faults);
        passed_over_beside(path, &content, counts->passed_over);
    }
    check_name_faults(&content, counts, faults);
    stick_close(&content);
    return sound;
}

bool content_check(const char *path, const ContentFolders *others, CheckCounts *counts, Faults *faults)
{
    if (path_is_folder(path) && folder_has_content(path))
        return content_check_copy(&(CheckedCopy){path, path, others, NULL}, counts, faults);
    if (path_is_folder(path) || file_is_zip(path))
        return check_stick(path, others, counts, faults);
    int before = faults->total;
    Checker checker = {.counts = counts, .faults = faults};
    /* A file of settings or journeys finds its scenes in the folder that it lies in. */
    char found[PATH_SIZE], own[PATH_SIZE];
    snprintf(own, sizeof own, "%.*s.", (int)(path_last_part(path) - path), path);
    if (!library_locate(path, others, found, faults) ||
        !checker_open(&checker, others,
                      file_is_settings(path_last_part(path)) || file_is_journeys(path_last_part(path)) ? own : NULL))
        return false;
    if (file_has_ending(found, STATE_ENDING))
        check_state(found, &checker);
    else
        check_file(&checker, found, NULL);
    checker_close(&checker);
    return faults->total == before;
}

static const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

void check_counts_print(const char *opening, const CheckCounts *counts, FILE *stream)
{
    fprintf(stream, "%s %d scene%s, %d language%s and %d file%s of settings", opening, counts->scenes,
            plural(counts->scenes), counts->languages, plural(counts->languages), counts->settings,
            plural(counts->settings));
    if (counts->states)
        fprintf(stream, ", with %d running state%s", counts->states, plural(counts->states));
    if (counts->journeys)
        fprintf(stream, ", with %d journey%s", counts->journeys, plural(counts->journeys));
    fputc('\n', stream);
}
