#include "sim/sort.h"

enum { FEW_ITEMS = 48, DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS };

static void sort_by_insertion(SortItem *items, int count)
{
    for (int next = 1; next < count; next++) {
        SortItem item = items[next];
        int place = next;
        for (; place > 0 && items[place - 1].key > item.key; place--)
            items[place] = items[place - 1];
        items[place] = item;
    }
}

static void sort_by_digit(SortItem *to, const SortItem *from, int count, int shift)
{
    int places[DIGITS] = {0};
    for (int index = 0; index < count; index++)
        places[from[index].key >> shift & (DIGITS - 1)]++;
    for (int digit = 0, before = 0; digit < DIGITS; digit++) {
        int these = places[digit];
        places[digit] = before;
        before += these;
    }
    for (int index = 0; index < count; index++)
        to[places[from[index].key >> shift & (DIGITS - 1)]++] = from[index];
}

void sort_items(SortItem *items, SortItem *spare, int count)
{
    if (count <= FEW_ITEMS) {
        sort_by_insertion(items, count);
        return;
    }
    for (int shift = 0; shift < 32; shift += 2 * DIGIT_BITS) {
        sort_by_digit(spare, items, count, shift);
        sort_by_digit(items, spare, count, shift + DIGIT_BITS);
    }
}
