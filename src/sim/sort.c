#include "sim/sort.h"

enum { FEW_ITEMS = 48, DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS, KEY_DIGITS = 32 / DIGIT_BITS };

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

/* Turns each digit's count into the place of its first item. */
static void find_places(int places[DIGITS])
{
    for (int digit = 0, before = 0; digit < DIGITS; digit++) {
        int these = places[digit];
        places[digit] = before;
        before += these;
    }
}

static void sort_by_digit(SortItem *to, const SortItem *from, int count, int digit, int places[DIGITS])
{
    find_places(places);
    for (const SortItem *end = from + count; from < end; from++)
        to[places[from->key >> digit * DIGIT_BITS & (DIGITS - 1)]++] = *from;
}

void sort_items(SortItem *items, SortItem *spare, int count)
{
    if (count <= FEW_ITEMS) {
        sort_by_insertion(items, count);
        return;
    }
    int places[KEY_DIGITS][DIGITS] = {0};
    for (const SortItem *item = items; item < items + count; item++) {
#pragma GCC unroll 4
        for (int digit = 0; digit < KEY_DIGITS; digit++)
            places[digit][item->key >> digit * DIGIT_BITS & (DIGITS - 1)]++;
    }
    for (int digit = 0; digit < KEY_DIGITS; digit += 2) {
        sort_by_digit(spare, items, count, digit, places[digit]);
        sort_by_digit(items, spare, count, digit + 1, places[digit + 1]);
    }
}
