#include "staff/editor/draft.h"

#include <math.h>
#include <string.h>

#include "content/scene/comments.h"
#include "staff/editor/part_kinds.h"
#include "text/unicode.h"

bool selection_has(const Selection *selection, DraftPart part)
{
    return part.index >= 0 && part.index < MOST_OF_A_KIND &&
           (selection->bits[part.kind][part.index / 32] >> part.index % 32 & 1);
}

void selection_set(Selection *selection, DraftPart part, bool selected)
{
    if (part.index < 0 || part.index >= MOST_OF_A_KIND || selection_has(selection, part) == selected)
        return;
    selection->bits[part.kind][part.index / 32] ^= UINT32_C(1) << part.index % 32;
    selection->count += selected ? 1 : -1;
}

void selection_clear(Selection *selection)
{
    memset(selection, 0, sizeof *selection);
}

/* How many of the same kind are selected before it. */
static int selection_rank(const Selection *selection, DraftPart part)
{
    const uint32_t *words = selection->bits[part.kind];
    int rank = __builtin_popcount(words[part.index / 32] & ((UINT32_C(1) << part.index % 32) - 1));
    for (int word = 0; word < part.index / 32; word++)
        rank += __builtin_popcount(words[word]);
    return rank;
}

void *part_item(const Scene *scene, DraftPart part)
{
    return section_item(section_types[part.kind], scene, part.index);
}

const Key *part_key(DraftPart part, const char *name)
{
    const Key *key = section_types[part.kind]->keys;
    while (key->name && strcmp(key->name, name) != 0)
        key++;
    return key->name ? key : NULL;
}

static void *field_of(const Scene *scene, DraftPart part, const Key *key)
{
    return (char *)part_item(scene, part) + key->offset;
}

/* With [scene] and [goal], which have no name. */
static bool next_section(const Scene *scene, DraftPart *part)
{
    for (part->index++; section_types[part->kind]; *part = (DraftPart){part->kind + 1, 0})
        if (part->index < section_item_count(section_types[part->kind], scene))
            return true;
    return false;
}

bool draft_next(const Scene *scene, DraftPart *part)
{
    while (next_section(scene, part))
        if (section_is_named(section_types[part->kind]))
            return true;
    return false;
}

int draft_part_count(const Scene *scene)
{
    int count = 0;
    for (const SectionType *const *type = section_types; *type; type++)
        count += section_is_named(*type) ? section_item_count(*type, scene) : 0;
    return count;
}

int draft_weight(const Scene *scene)
{
    enum { PART_BYTES = 300, COMMENTS_IN_A_PART = 2 };
    return draft_part_count(scene) + scene->comments.count / COMMENTS_IN_A_PART +
           (int)(comments_size(scene) / PART_BYTES);
}

static bool own_string(Arena **arena, const char **string)
{
    return !*string || (*string = arena_copy(arena, *string));
}

static bool own_text(Arena **arena, const Text **link)
{
    while (*link) {
        Text *copy = arena_allocate(arena, sizeof *copy);
        if (!copy)
            return false;
        *copy = **link;
        *link = copy;
        link = &copy->next;
        if (!own_string(arena, &copy->words))
            return false;
    }
    return true;
}

/* Replaces all that the part points to by copies in the scene's own arena. */
static bool own_fields(Scene *scene, DraftPart part)
{
    for (const Key *key = section_types[part.kind]->keys; key->name; key++) {
        void *field = field_of(scene, part, key);
        ScenePicture *picture = field;
        if (key->type == &key_text && !own_text(&scene->arena, field))
            return false;
        if (key->type == &key_picture &&
            !(own_string(&scene->arena, &picture->name) && own_string(&scene->arena, &picture->path)))
            return false;
    }
    return true;
}

static void set_count(Scene *scene, const SectionType *type, int count)
{
    memcpy((char *)scene + type->count_offset, &count, sizeof count);
}

/* Moves the items into a new array with room for `more`, which do not count yet. */
static bool make_room(Scene *scene, const SectionType *type, int more)
{
    int count = section_item_count(type, scene);
    void *items =
        count + more > type->most ? NULL : arena_allocate(&scene->arena, (size_t)(count + more) * type->item_size);
    if (!items)
        return false;
    if (count)
        memcpy(items, section_item(type, scene, 0), (size_t)count * type->item_size);
    memcpy((char *)scene + type->offset, &items, sizeof items);
    return true;
}

bool draft_duplicate(Scene *to, const Scene *from)
{
    *to = *from;
    to->arena = NULL;
    bool whole = comments_own(to);
    for (const SectionType *const *type = section_types; whole && *type; type++)
        whole = !(*type)->most || make_room(to, *type, 0);
    for (DraftPart part = NO_PART; whole && next_section(to, &part);)
        whole = own_fields(to, part);
    if (!whole)
        scene_free(to);
    return whole;
}

static const char *trailing_digits(const char *name)
{
    const char *end = name + strlen(name);
    while (end > name && end[-1] >= '0' && end[-1] <= '9')
        end--;
    return end;
}

bool draft_name_is_taken(const Scene *scene, const char *name, DraftPart except)
{
    /* Comparing the numbers first spares folding thousands of names. */
    const char *digits = trailing_digits(name);
    for (DraftPart part = NO_PART; draft_next(scene, &part);) {
        const char *other = part_item(scene, part);
        if ((part.kind != except.kind || part.index != except.index) && !strcmp(trailing_digits(other), digits) &&
            names_match(other, name))
            return true;
    }
    return false;
}

static void make_name_unique(Scene *scene, DraftPart part)
{
    char *name = part_item(scene, part), stem[SCENE_NAME_SIZE - 12];
    int length = (int)(trailing_digits(name) - name);
    length = length < (int)sizeof stem ? length : (int)sizeof stem - 1;
    while (length > 0 && ((name[length] & 0xc0) == 0x80 || name[length - 1] == ' '))
        length--;
    snprintf(stem, sizeof stem, "%.*s", length, name);
    /* Past the first few numbers, the part's own index is the likeliest to be free. */
    for (int number = 2; draft_name_is_taken(scene, name, part); number += number == 9 ? part.index + 1 : 1)
        snprintf(name, SCENE_NAME_SIZE, "%s%s%d", stem, length ? " " : "", number);
}

/* Into the room that make_room left. */
static DraftPart append(Scene *scene, const SectionType *type, const void *item)
{
    DraftPart part = part_of(type, section_item_count(type, scene));
    set_count(scene, type, part.index + 1);
    memcpy(part_item(scene, part), item, type->item_size);
    if (section_is_named(type))
        make_name_unique(scene, part);
    return own_fields(scene, part) ? part : NO_PART;
}

DraftPart draft_add(Scene *scene, const SectionType *type, const void *item)
{
    return make_room(scene, type, 1) ? append(scene, type, item) : NO_PART;
}

/* Steps through a part's keys that refer to another part, from `*key` NULL. */
static bool next_reference(const Scene *scene, DraftPart part, const Key **key, DraftPart *other)
{
    for (*key = *key ? *key + 1 : section_types[part.kind]->keys; (*key)->name; ++*key) {
        if ((*key)->type != &key_reference)
            continue;
        *other = (DraftPart){kind_named((*key)->refers_to), *(const int *)field_of(scene, part, *key)};
        if (other->index != SCENE_NOBODY)
            return true;
    }
    return false;
}

static bool refers_into(const Scene *scene, DraftPart part, const Selection *selection)
{
    DraftPart other;
    for (const Key *key = NULL; next_reference(scene, part, &key, &other);)
        if (selection_has(selection, other))
            return true;
    return false;
}

static bool is_bound(DraftPart part)
{
    const DraftPartKind *kind = part_kind_of(part);
    return kind && kind->bound;
}

static void select_what_is_needed(const Scene *scene, Selection *selection)
{
    for (int before = 0; before != selection->count;) {
        before = selection->count;
        for (DraftPart part = NO_PART, other; draft_next(scene, &part);)
            for (const Key *key = NULL;
                 selection_has(selection, part) && is_bound(part) && next_reference(scene, part, &key, &other);)
                selection_set(selection, other, true);
    }
}

static DraftPart commented_part(const SceneComment *comment)
{
    return (DraftPart){comment->kind, comment->index};
}

/* `first` is where the copies of each kind begin. */
static bool add_comments_from(Scene *to, const Scene *from, const Selection *taken, const int *first)
{
    bool whole = comments_make_room(to, from->comments.count);
    for (int index = 0; whole && index < from->comments.count; index++) {
        SceneComment comment = from->comments.list[index];
        DraftPart part = commented_part(&comment);
        comment.index = first[part.kind] + selection_rank(taken, part);
        whole = !selection_has(taken, part) || comments_append(to, comment);
    }
    return whole;
}

bool draft_add_from(Scene *to, const Scene *from, const Selection *chosen, Selection *added)
{
    Selection taken = *chosen;
    select_what_is_needed(from, &taken);
    int first[MOST_KINDS] = {0}, more[MOST_KINDS] = {0};
    for (DraftPart part = NO_PART; draft_next(from, &part);)
        more[part.kind] += selection_has(&taken, part);
    for (int kind = 0; section_types[kind]; kind++) {
        first[kind] = section_item_count(section_types[kind], to);
        if (more[kind] && !make_room(to, section_types[kind], more[kind]))
            return false;
    }
    selection_clear(added);
    for (DraftPart part = NO_PART, other; draft_next(from, &part);) {
        if (!selection_has(&taken, part))
            continue;
        DraftPart copy = append(to, section_types[part.kind], part_item(from, part));
        if (copy.index == SCENE_NOBODY)
            return false;
        for (const Key *key = NULL; next_reference(from, part, &key, &other);)
            *(int *)field_of(to, copy, key) =
                selection_has(&taken, other) ? first[other.kind] + selection_rank(&taken, other) : SCENE_NOBODY;
        selection_set(added, copy, true);
    }
    return add_comments_from(to, from, &taken, first);
}

static void select_dependants(const Scene *scene, Selection *selection)
{
    for (int before = 0; before != selection->count;) {
        before = selection->count;
        for (DraftPart part = NO_PART; draft_next(scene, &part);)
            if (is_bound(part) && refers_into(scene, part, selection))
                selection_set(selection, part, true);
    }
}

static void remove_comments(SceneComments *comments, const Selection *removed)
{
    int kept = 0;
    for (int index = 0; index < comments->count; index++) {
        SceneComment comment = comments->list[index];
        DraftPart part = commented_part(&comment);
        comment.index -= selection_rank(removed, part);
        if (!selection_has(removed, part))
            comments->list[kept++] = comment;
    }
    comments->count = kept;
}

void draft_remove(Scene *scene, Selection *selection)
{
    select_dependants(scene, selection);
    for (DraftPart part = NO_PART; next_section(scene, &part);) {
        const SectionType *type = section_types[part.kind];
        if (section_is_named(type) || type == &section_scene || !refers_into(scene, part, selection))
            continue;
        type->begin(memset(part_item(scene, part), 0, type->item_size));
        selection_set(selection, part, true);
    }
    remove_comments(&scene->comments, selection);
    for (DraftPart part = NO_PART, other; next_section(scene, &part);)
        for (const Key *key = NULL; next_reference(scene, part, &key, &other);)
            *(int *)field_of(scene, part, key) =
                selection_has(selection, other) ? SCENE_NOBODY : other.index - selection_rank(selection, other);
    int kept[MOST_KINDS] = {0};
    for (DraftPart part = NO_PART; next_section(scene, &part);)
        if (!selection_has(selection, part))
            memmove(part_item(scene, (DraftPart){part.kind, kept[part.kind]++}), part_item(scene, part),
                    section_types[part.kind]->item_size);
    for (int kind = 0; section_types[kind]; kind++)
        if (section_types[kind]->most)
            set_count(scene, section_types[kind], kept[kind]);
    selection_clear(selection);
}

static void shift_along(Scene *scene, const Scene *start, DraftPart part, const Key *key, double way, double grain)
{
    if (!key)
        return;
    double place = *(const double *)field_of(start, part, key) + way;
    *(double *)field_of(scene, part, key) =
        fmin(fmax(grain > 0 ? round_to_grain(place, grain) : place, key->low), key->high);
}

void draft_move(Scene *scene, const Scene *start, const Selection *selection, Planar offset, double grain)
{
    Planar way = {round_to_grain(offset.x, grain), round_to_grain(offset.y, grain)};
    for (DraftPart part = NO_PART; draft_next(scene, &part);) {
        if (!selection_has(selection, part) || (is_bound(part) && refers_into(scene, part, selection)))
            continue;
        const DraftPartKind *kind = part_kind_of(part);
        if (kind && kind->put) {
            Planar from = kind->spot(start, part.index).centre;
            kind->put(scene, part.index, (Planar){from.x + way.x, from.y + way.y}, grain);
        }
        shift_along(scene, start, part, part_key(part, "x"), way.x, selection->count == 1 ? grain : 0);
        shift_along(scene, start, part, part_key(part, "y"), way.y, selection->count == 1 ? grain : 0);
    }
}
