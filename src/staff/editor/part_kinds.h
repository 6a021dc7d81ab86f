/* What the editor must know of a kind of section, beyond its keys, for staff to pick it and type its values. */
#pragma once

#include "staff/editor/draft.h"

enum { MOST_FIELDS = 8 };

/* In a list of fields: the name in the section's heading. */
#define FIELD_NAME "heading"

/* The circle that marks a part, in metres. */
typedef struct {
    Planar centre;
    double radius;
} Spot;

typedef struct {
    const SectionType *type;
    bool bound; /* it cannot be without the parts that it refers to, and moves with them */

    /* Keys that hold a quantity or a text. Each has the caption staff_field_KEY. */
    const char *fields[MOST_FIELDS];

    Spot (*spot)(const Scene *scene, int index); /* NULL for what has no place */
    /* Optional: how far a place is from it, where that is not the distance from its spot's disc. */
    double (*distance)(const Scene *scene, int index, Planar place);
    /* Optional: after a field was typed, puts right what would contradict it. */
    void (*typed)(void *item, const char *field);
    /* Optional: the part whose fields its form shows instead. */
    DraftPart (*values)(const Scene *scene, int index);
} DraftPartKind;

/* NULL for a kind that staff cannot edit. */
const DraftPartKind *part_kind_of(DraftPart part);

/* The nearest part within reach, where a kind that is listed earlier wins; else NO_PART. */
DraftPart part_near(const Scene *scene, Planar place, double reach);

/* False for a part that has no place. */
bool part_spot(const Scene *scene, DraftPart part, Spot *spot);

double planar_distance(Planar a, Planar b);
