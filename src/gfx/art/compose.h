/* Makes an art file: chooses one palette for a set of looks, and works out every table for it. This takes seconds,
 * so it is done at build time, or once when pictures are imported. */
#pragma once

#include "gfx/art/format.h"
#include "gfx/image.h"

/* A look on its way into a file. A background's texels are still Pixels. */
typedef struct {
    Look look;
    void *texels;
    int weight; /* its claim on the palette; an ordinary planet has 10 */
} Draft;

/* The claim of a map with so many colours of its own. */
static inline int draft_weight(int colour_count)
{
    return colour_count / 3;
}

/* Each fills in the size, colours and texels of a draft whose other fields are set. False for lack of memory. */
bool draft_map(Draft *draft, const Image *map, int width, int colour_count);
bool draft_flat(Draft *draft, const Image *strip, int phases);
bool draft_background(Draft *draft, const Image *picture, int width, int height);

/* The whole draft of a shipped look. */
bool draft_copy(Draft *draft, const ArtFile *file, int look);

void draft_free(Draft *draft);

/* The result is to be freed; NULL for lack of memory. */
ArtFile *art_compose(const Scenery *scenery, const Draft *drafts, int count);

/* Leaves the old file or the new one, whatever happens. */
bool art_file_save(const ArtFile *file, const char *path, Error *error);
