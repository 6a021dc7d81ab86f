/* Edits of a scene that treat every kind of section alike, by following its table of keys (content/scene/sections.h).
 * A draft owns all that it points to, and is freed with scene_free. Places are in metres, y upward. */
#pragma once

#include "content/scene/orbits.h"
#include <string.h>

#include "content/scene/sections.h"

enum { MOST_KINDS = 14, MOST_OF_A_KIND = 8192 };

/* One section of a scene. `kind` is its type's place in section_types. */
typedef struct {
    int kind, index;
} DraftPart;

#define NO_PART ((DraftPart){0, SCENE_NOBODY})

/* Starts zeroed. Only named sections can be in it. */
typedef struct {
    uint32_t bits[MOST_KINDS][MOST_OF_A_KIND / 32];
    int count;
} Selection;

bool selection_has(const Selection *selection, DraftPart part);
void selection_set(Selection *selection, DraftPart part, bool selected);
void selection_clear(Selection *selection);

static inline int kind_named(const char *name)
{
    int kind = 0;
    while (strcmp(section_types[kind]->kind, name) != 0)
        kind++;
    return kind;
}

static inline DraftPart part_of(const SectionType *type, int index)
{
    return (DraftPart){kind_named(type->kind), index};
}

void *part_item(const Scene *scene, DraftPart part);
const Key *part_key(DraftPart part, const char *name); /* NULL when its kind has no such key */

/* Steps through the named sections: `for (DraftPart part = NO_PART; draft_next(scene, &part);)`. */
bool draft_next(const Scene *scene, DraftPart *part);
int draft_part_count(const Scene *scene);

/* About the memory that it takes with its comments, counted in parts. */
int draft_weight(const Scene *scene);

/* False when memory is short, and then there is nothing to free. */
bool draft_duplicate(Scene *to, const Scene *from);

/* These give false, or NO_PART, at a limit or when memory is short. The draft may then be half changed. */
DraftPart draft_add(Scene *scene, const SectionType *type, const void *item);

/* Adds the chosen parts of `from` and those that they cannot be without. `added` becomes the selection of the copies.
 * Names that are taken get a number. Here and in a removal, a part's comments go with it. */
bool draft_add_from(Scene *to, const Scene *from, const Selection *chosen, Selection *added);

/* Also removes what cannot be without them, and a goal or a cannon that names one. Empties the selection. */
void draft_remove(Scene *scene, Selection *selection);

/* Puts the selected parts `offset` away from where they are in `start`, which has the same parts. The offset, and a
 * single part's new place, are rounded to about `grain`, so that the file stays readable. */
void draft_move(Scene *scene, const Scene *start, const Selection *selection, Planar offset, double grain);

/* To a multiple of the largest power of ten within the grain. */
double round_to_grain(double value, double grain);

/* That share of a value, to two digits. */
Scaled round_share(double value, double share);

bool draft_name_is_taken(const Scene *scene, const char *name, DraftPart except);
