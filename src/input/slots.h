/* The contacts of one device. Each protocol writes into slots; at the end of a frame the changes become events. */
#pragma once

#include "base/rect.h"
#include "input/sink.h"

enum { MOST_SLOTS = 256, MOST_PACKETS = 32, NO_TRACK = -1 };

/* What the device last said. It outlives the contact, because the kernel does not repeat an unchanged value. */
typedef struct {
    int32_t track; /* negative when nothing touches */
    Point position;
    bool wild_x, wild_y; /* the position keeps the last believable value */
    int size;
    bool palm;
} Reading;

typedef struct {
    Reading reading;
    int32_t known_track; /* the one that began last, even if it has been cancelled since */
    bool down;
    InputEvent reported;
} Slot;

typedef struct {
    Slot slots[MOST_SLOTS];
    int count;
} Slots;

void slots_init(Slots *slots, int count, Point position);

/* Ends come first, as events of the kind `ending`, then moves and beginnings. */
void slots_report(Slots *slots, int64_t microseconds, InputKind ending, InputSink *sink);

/* A cancelled contact stays silent until its slot gets another track. */
void slots_cancel(Slots *slots, int64_t microseconds, InputSink *sink);

/* Protocol A lists its contacts in any order: gives each the slot with its track, or else the nearest one. */
void slots_match(Slots *slots, const Reading *packets, int count);
