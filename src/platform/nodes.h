/* Lists device nodes. Their numbers change from boot to boot, so they give an order and nothing more. */
#pragma once

enum { MOST_NODES = 64, NODE_PATH_SIZE = 256 };

typedef struct {
    char paths[MOST_NODES][NODE_PATH_SIZE];
    int count;
} NodeList;

/* The names in `devices` (usually /dev) that are a stem, such as "input/event", and a number. */
void nodes_list(NodeList *list, const char *devices, const char *stem);
