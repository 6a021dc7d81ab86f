#include "content/translations.h"

#include <stdlib.h>
#include <string.h>

#include "content/files.h"
#include "content/scene/sections.h"
#include "text/unicode.h"

bool library_text_owner(Library *library, int number, TextOwner *owner)
{
    *owner = (TextOwner){.captions = &library->captions};
    if (number < library->scene_count) {
        owner->scene = &library->scenes[number].scene;
        owner->kind = "scene";
        owner->name = owner->scene->name;
        owner->folder = library->scenes[number].folder;
        owner->arena = &owner->scene->arena;
    } else if (number - library->scene_count < library->journeys.count) {
        owner->journey = &library->journeys.list[number - library->scene_count];
        owner->kind = "journey";
        owner->name = owner->journey->name;
        owner->folder = library->journeys_folder;
        owner->arena = &library->journeys.arena;
    }
    return owner->kind;
}

/* As ini.c spells a key, and without what would end one. */
static void spell_as_key(char key[SLOT_KEY_SIZE], const char *start, const char *name)
{
    char whole[SLOT_KEY_SIZE];
    snprintf(whole, sizeof whole, "%s %s", start, name);
    name_fold(key, SLOT_KEY_SIZE, whole);
    for (char *letter = key; (letter = strpbrk(letter, " -=:"));)
        *letter = '_';
}

/* The captions translate the usual names for every scene at once. */
static bool has_caption(const TextOwner *owner, const char *name)
{
    char key[SLOT_KEY_SIZE];
    spell_as_key(key, "body", name);
    return caption_own(owner->captions, "en", key);
}

static bool find_slot(const TextOwner *owner, const SectionType *type, int index, const Key *key, TextSlot *slot)
{
    char *item = section_item(type, owner->scene, index);
    const Text **text = (const Text **)(void *)(item + key->offset);
    bool is_name = (type == &section_body || type == &section_throw) && !strcmp(key->name, "name");
    if (!*text && !is_name)
        return false;
    *slot = (TextSlot){.text = text,
                       .original = is_name ? scene_body_label((SceneBody *)(void *)item, "en") : text_in(*text, "en")};
    slot->is_proper_name = is_name && !(*text && (*text)->next && !(*text)->next->is_added);
    if (section_is_named(type))
        spell_as_key(slot->key, key->name, item);
    else if (type->most)
        snprintf(slot->key, sizeof slot->key, "%s_%d_%s", type->kind, index + 1, key->name);
    else
        snprintf(slot->key, sizeof slot->key, "%s", key->name);
    return !slot->is_proper_name || !has_caption(owner, slot->original);
}

static void visit_sections(const TextOwner *owner, const SectionType *type, SlotVisitor *visit, void *context)
{
    TextSlot slot;
    for (int index = 0; index < section_item_count(type, owner->scene); index++)
        for (const Key *key = type->keys; key->name; key++)
            if (key->type == &key_text && find_slot(owner, type, index, key, &slot))
                visit(&slot, context);
}

void visit_text_slots(const TextOwner *owner, SlotVisitor *visit, void *context)
{
    if (owner->journey)
        visit(&(TextSlot){"title", &owner->journey->title, text_in(owner->journey->title, "en"), false}, context);
    for (const SectionType *const *type = section_types; owner->scene && *type; type++)
        visit_sections(owner, *type, visit, context);
}

typedef struct {
    const IniEntry *entry;
    bool used;
} Line;

/* One section on its way into its owner. */
typedef struct {
    const TextOwner *owner;
    const char *code;
    bool replaces, failed;
    Line *lines; /* by key */
    size_t count;
} Merging;

static int compare_lines(const void *first, const void *second)
{
    return strcmp(((const Line *)first)->entry->key, ((const Line *)second)->entry->key);
}

static void merge_slot(const TextSlot *slot, void *context)
{
    Merging *merging = context;
    Line *line = bsearch(&(Line){.entry = &(IniEntry){.key = slot->key}}, merging->lines, merging->count, sizeof *line,
                         compare_lines);
    if (!line)
        return;
    line->used = true;
    const Text **link = text_find_link(slot->text, merging->code);
    if ((*link && !merging->replaces) || strlen(line->entry->value) > TEXT_MOST_BYTES)
        return;
    Text *form = *link ? (Text *)*link : arena_allocate(merging->owner->arena, sizeof *form);
    const char *words = form ? arena_copy(merging->owner->arena, line->entry->value) : NULL;
    merging->failed |= !words;
    if (!words)
        return;
    form->words = words;
    form->is_added |= !*link;
    snprintf(form->language, sizeof form->language, "%s", merging->code);
    *link = form;
}

static bool merge_section(Merging merging, const IniSection *section, const char *path, Faults *notes)
{
    if (!(merging.lines = calloc((size_t)section->entry_count + 1, sizeof *merging.lines)))
        return false;
    for (const IniEntry *entry = section->entries; entry < section->entries + section->entry_count; entry++)
        if (entry->value[0])
            merging.lines[merging.count++].entry = entry;
    qsort(merging.lines, merging.count, sizeof *merging.lines, compare_lines);
    visit_text_slots(merging.owner, merge_slot, &merging);
    for (const Line *line = merging.lines; notes && line < merging.lines + merging.count; line++)
        if (!line->used)
            faults_add(notes, path, line->entry->line,
                       "note: '%.60s' is given twice, or the %s '%.60s' has no such text", line->entry->key,
                       section->kind, section->name);
    free(merging.lines);
    return !merging.failed;
}

static bool find_owner(Library *library, const IniSection *section, TextOwner *owner)
{
    char stem[SCENE_NAME_SIZE];
    file_stem(stem, sizeof stem, section->name);
    for (int number = 0; library_text_owner(library, number, owner); number++)
        if (!strcmp(owner->kind, section->kind) &&
            (owner->scene ? !strcmp(owner->name, stem) : names_match(owner->name, section->name)))
            return true;
    return false;
}

static void merge_file(Library *library, const Ini *ini, const char *code, int folder, Faults *faults, Faults *notes)
{
    for (const IniSection *section = ini->sections; section < ini->sections + ini->section_count; section++) {
        TextOwner owner;
        if (strcmp(section->kind, "scene") != 0 && strcmp(section->kind, "journey") != 0)
            continue;
        bool found = find_owner(library, section, &owner);
        if (!found && notes)
            faults_add(notes, ini->path, section->line, "note: there is no %s '%.60s' to translate", section->kind,
                       section->name);
        Merging merging = {.owner = &owner, .code = code, .replaces = found && owner.folder <= folder};
        if (found && (merging.replaces || folder > 0) && !merge_section(merging, section, ini->path, notes))
            faults_add(faults, ini->path, section->line, "out of memory");
    }
}

bool library_add_language(Library *library, const char *path, const void *bytes, size_t size, int folder,
                          Faults *faults, Faults *notes)
{
    int first = faults->count, total = faults->total;
    Ini ini;
    if (!ini_parse(&ini, path, bytes, size, faults))
        return false;
    const Language *language = captions_read(&library->captions, &ini, faults);
    if (language)
        merge_file(library, &ini, language->code, folder, faults, notes);
    ini_free(&ini);
    faults_sort(faults, first);
    return faults->total == total;
}
