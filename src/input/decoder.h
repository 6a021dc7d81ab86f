/* Turns one device's kernel events into contacts and keys. It filters nothing but impossible values. */
#pragma once

#include "input/buttons.h"
#include "input/slots.h"

typedef struct {
    int64_t microseconds;
    int type, code;
    int32_t value;
} KernelEvent;

typedef struct {
    DeviceDescription description;
    DeviceKind kind;
    InputSink *sink;
    Slots slots;
    Buttons buttons;
    bool discarding; /* from SYN_DROPPED to the end of that frame */
    bool recovering; /* the events are corrections after an overrun */

    int current_slot; /* protocol B */

    Reading packets[MOST_PACKETS + 1]; /* protocol A; the one after the last whole packet is being filled */
    int packet_count;
    bool packet_has_x, packet_has_y;
    bool all_lifted;

    bool has_spoken_x_or_y; /* single touch */
    Point hovered;
} Decoder;

void decoder_init(Decoder *decoder, const DeviceDescription *description, InputSink *sink);

/* Tells what an axis held when the device was opened. For multitouch axes, select the slot with ABS_MT_SLOT first. */
void decoder_seed(Decoder *decoder, int axis, int32_t value);

/*
 * SYN_DROPPED here means that the truth cannot be had, as in a recording: contacts in doubt are cancelled. A reader
 * that can ask the device withholds that event, and feeds the corrections with `recovering` set.
 */
void decoder_feed(Decoder *decoder, KernelEvent event);

/* For a device that has gone: cancels its contacts and releases its keys. */
void decoder_cancel(Decoder *decoder, int64_t microseconds);
