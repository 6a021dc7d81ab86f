/* Where decoded events go. All devices share one sink, which keeps their contacts' numbers apart. */
#pragma once

#include "input/event.h"

typedef struct {
    void (*deliver)(void *context, const InputEvent *event);
    void *context;
    uint32_t contacts_begun;

    /* A relative mouse moves a pixel a count, the way the visitor sees it. Without a size, 1920x1080 is assumed. */
    int panel_width, panel_height;
    int rotation; /* degrees clockwise */
} InputSink;
