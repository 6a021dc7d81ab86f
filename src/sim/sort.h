/* A stable sort by 32-bit keys, in linear time and without allocation. */
#pragma once

#include <stdint.h>

typedef struct {
    uint32_t key;
    int32_t index;
} SortItem;

/* `spare` has room for as many items. */
void sort_items(SortItem *items, SortItem *spare, int count);
