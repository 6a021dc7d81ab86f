/* What the sections that describe structures share. */
#pragma once

#include "content/scene/sections.h"
#include "sim/structure/parts.h"

#define PAINT_KEYS(Struct)                                                                                             \
    {KEY("colour", key_choice, Struct, paint.colour), .choices = scene_colour_names},                                  \
        {KEY("texture", key_choice, Struct, paint.texture), .choices = scene_look_names},                              \
    {                                                                                                                  \
        KEY("picture", key_picture, Struct, paint.picture)                                                             \
    }

#define PLAIN_PAINT                                                                                                    \
    {                                                                                                                  \
        .colour = SCENE_PLAIN, .texture = SCENE_PLAIN                                                                  \
    }

/* The members of a SectionType that say where its items are. */
#define ITEMS(Struct, array, count, limit)                                                                             \
    .item_size = sizeof(Struct), .most = (limit), .offset = offsetof(Scene, structure.array),                          \
    .count_offset = offsetof(Scene, structure.count)

/* Reports the first of the keys, up to NULL, that is missing, unless the section has a fault already. Gives whether it
 * is sound. */
bool section_require(Section *section, const char *const *keys);
