/* The items of one frame, back to front: what differs between two such lists, and drawing the tiles that do. */
#pragma once

#include "gfx/damage.h"
#include "gfx/raster/item.h"

/* What comes beyond these is left out of the frame. */
enum { MOST_ITEMS = 24000, MOST_SPECKS = 32768 };

enum { LIST_SLOT_BITS = 13 };

/* Its box lies on the canvas; one that is out of sight is all zeros. */
typedef union {
    struct {
        int16_t left, top;
        uint8_t width, height;
        int16_t x; /* its centre from the box's corner, in fine coordinates */
        int8_t y;
        uint8_t radius, ink, opacity;
    };
    uint32_t words[3];
} PlacedSpeck;

typedef struct {
    int count, speck_count;
    uint16_t
        slots[1 << LIST_SLOT_BITS]; /* by an item's hash, where one like it may be; a hint that is always checked */
    Item items[MOST_ITEMS + 1];     /* the last takes what does not fit */
    bool is_new[MOST_ITEMS];        /* as display_list_compare found */
    PlacedSpeck specks[MOST_SPECKS];
} DisplayList;

/* Gives an item to fill in, whose first SHORT_ITEM words are zero but for these. The box must lie on the canvas. */
static inline Item *display_list_add(DisplayList *list, Box box, ItemKind kind, int ink, int opacity)
{
    bool wanted = !box_is_empty(box) && opacity > 0 && list->count < MOST_ITEMS;
    Item *item = &list->items[wanted ? list->count++ : MOST_ITEMS];
    item->words[0] = (uint32_t)box.left | (uint32_t)box.top << 16;
    item->words[1] = (uint32_t)box.right | (uint32_t)box.bottom << 16;
    item->words[2] = (uint32_t)kind | (uint32_t)ink << 8 | (uint32_t)min_int(opacity, OPAQUE) << 16;
    for (int word = 3; word < SHORT_ITEM; word++)
        item->words[word] = 0;
    return item;
}

/* Adds to `damage` every tile in which the two lists may draw differently, and takes out those that the list hides.
 * Gives the area of the new items' boxes, specks aside. */
int display_list_compare(DisplayList *list, const DisplayList *last, Damage *damage);

/* Draws the damaged tiles, or all for NULL. It may spoil the tiles next to them, which saves clipping small
 * things. */
void display_list_draw(const DisplayList *list, const Surface *surface, const Damage *damage);
