#include "input/decoder.h"

#include <linux/input.h>

static void begin_packet(Decoder *decoder)
{
    decoder->packets[decoder->packet_count] = (Reading){.track = NO_TRACK};
    decoder->packet_has_x = decoder->packet_has_y = false;
}

static void begin_frame(Decoder *decoder)
{
    decoder->packet_count = 0;
    decoder->all_lifted = false;
    begin_packet(decoder);
}

static int slot_count(const DeviceDescription *description, DeviceKind kind)
{
    if (kind == DEVICE_PROTOCOL_B)
        return clamp_int(description->ranges[ABS_MT_SLOT].maximum, 0, MOST_SLOTS - 1) + 1;
    /* In one frame of protocol A every contact may end, and as many begin. */
    return kind == DEVICE_PROTOCOL_A ? 2 * MOST_PACKETS : 1;
}

void decoder_init(Decoder *decoder, const DeviceDescription *description, InputSink *sink)
{
    *decoder = (Decoder){.description = *description, .kind = device_kind(description), .sink = sink};
    Point start = {INPUT_RANGE / 2, INPUT_RANGE / 2};
    if (device_kind_is_touch(decoder->kind)) {
        bool single = decoder->kind == DEVICE_SINGLE_TOUCH;
        axis_normalise(description->ranges[single ? ABS_X : ABS_MT_POSITION_X], 0, &start.x);
        axis_normalise(description->ranges[single ? ABS_Y : ABS_MT_POSITION_Y], 0, &start.y);
    }
    slots_init(&decoder->slots, slot_count(description, decoder->kind), start);
    decoder->hovered = start;
    begin_frame(decoder);
}

static void read_coordinate(const Decoder *decoder, int axis, int32_t value, int *coordinate, bool *wild)
{
    int position;
    *wild = !axis_normalise(decoder->description.ranges[axis], value, &position);
    if (!*wild)
        *coordinate = position;
}

static void read_multitouch(const Decoder *decoder, Reading *reading, int axis, int32_t value)
{
    if (axis == ABS_MT_POSITION_X)
        read_coordinate(decoder, axis, value, &reading->position.x, &reading->wild_x);
    else if (axis == ABS_MT_POSITION_Y)
        read_coordinate(decoder, axis, value, &reading->position.y, &reading->wild_y);
    else if (axis == ABS_MT_TRACKING_ID)
        reading->track = max_int(value, NO_TRACK);
    else if (axis == ABS_MT_TOUCH_MAJOR)
        reading->size = axis_length(decoder->description.ranges[ABS_MT_POSITION_X], value);
    else if (axis == ABS_MT_TOOL_TYPE)
        reading->palm = value == MT_TOOL_PALM;
}

/* The key that tells of contact, or 0 for a panel that has only pressure. */
static int contact_key(const Decoder *decoder)
{
    const bool *keys = decoder->description.keys;
    if (decoder->kind == DEVICE_MOUSE)
        return BTN_LEFT;
    return keys[BTN_TOUCH] ? BTN_TOUCH : keys[BTN_LEFT] ? BTN_LEFT : 0;
}

static void read_single_touch(Decoder *decoder, int axis, int32_t value)
{
    Reading *reading = &decoder->slots.slots[0].reading;
    const DeviceDescription *description = &decoder->description;
    /* Old eGalax controllers announce X and Y, but send their positions on the next two axes. */
    bool shifted = !decoder->has_spoken_x_or_y && description->absolute[ABS_Z] && description->absolute[ABS_RX];
    if (axis == ABS_X || (shifted && axis == ABS_Z))
        read_coordinate(decoder, axis, value, &reading->position.x, &reading->wild_x);
    else if (axis == ABS_Y || (shifted && axis == ABS_RX))
        read_coordinate(decoder, axis, value, &reading->position.y, &reading->wild_y);
    else if (axis == ABS_PRESSURE && !contact_key(decoder))
        reading->track = value > description->ranges[axis].minimum ? 0 : NO_TRACK;
}

static void read_slotted(Decoder *decoder, int axis, int32_t value)
{
    if (axis == ABS_MT_SLOT)
        decoder->current_slot = value;
    else if (decoder->current_slot >= 0 && decoder->current_slot < decoder->slots.count)
        read_multitouch(decoder, &decoder->slots.slots[decoder->current_slot].reading, axis, value);
}

void decoder_seed(Decoder *decoder, int axis, int32_t value)
{
    if (decoder->kind == DEVICE_PROTOCOL_B)
        read_slotted(decoder, axis, value);
    else if (decoder->kind == DEVICE_SINGLE_TOUCH && (axis == ABS_X || axis == ABS_Y))
        read_single_touch(decoder, axis, value);
    decoder->hovered = decoder->slots.slots[0].reading.position;
}

static void feed_absolute(Decoder *decoder, KernelEvent event)
{
    int position;
    if (decoder->kind == DEVICE_PROTOCOL_B) {
        read_slotted(decoder, event.code, event.value);
    } else if (decoder->kind == DEVICE_PROTOCOL_A) {
        read_multitouch(decoder, &decoder->packets[decoder->packet_count], event.code, event.value);
        decoder->packet_has_x |= event.code == ABS_MT_POSITION_X;
        decoder->packet_has_y |= event.code == ABS_MT_POSITION_Y;
        if (event.code == ABS_MT_TRACKING_ID && event.value < 0)
            decoder->packet_has_x = decoder->packet_has_y = false;
    } else if (decoder->kind == DEVICE_SINGLE_TOUCH) {
        decoder->has_spoken_x_or_y |= event.code == ABS_X || event.code == ABS_Y;
        read_single_touch(decoder, event.code, event.value);
    } else if (decoder->kind == DEVICE_JOYSTICK &&
               axis_normalise(decoder->description.ranges[event.code], event.value, &position)) {
        buttons_lean(&decoder->buttons, event.code, position, event.microseconds, decoder->sink);
    }
}

static int nudge(int position, int64_t counts, int pixels)
{
    return (int)clamp_int64(position + counts * INPUT_RANGE / pixels, 0, INPUT_RANGE);
}

static void feed_relative(Decoder *decoder, KernelEvent event)
{
    if (decoder->kind != DEVICE_MOUSE || (event.code != REL_X && event.code != REL_Y))
        return;
    const InputSink *sink = decoder->sink;
    /* The direction of travel on the panel, in quarter turns clockwise from the right. */
    int direction = (sink->rotation / 90 + (event.code == REL_Y)) % 4;
    int64_t counts = direction < 2 ? event.value : -(int64_t)event.value;
    Point *position = &decoder->slots.slots[0].reading.position;
    if (direction % 2)
        position->y = nudge(position->y, counts, sink->panel_height > 0 ? sink->panel_height : 1080);
    else
        position->x = nudge(position->x, counts, sink->panel_width > 0 ? sink->panel_width : 1920);
}

static bool has_one_contact(const Decoder *decoder)
{
    return decoder->kind == DEVICE_SINGLE_TOUCH || decoder->kind == DEVICE_MOUSE;
}

static void feed_key(Decoder *decoder, KernelEvent event)
{
    enum { REPEAT = 2 };
    if (event.value == REPEAT)
        return;
    if (has_one_contact(decoder) && event.code == contact_key(decoder))
        decoder->slots.slots[0].reading.track = event.value ? 0 : NO_TRACK;
    else if (event.code == BTN_TOUCH)
        decoder->all_lifted = !event.value;
    else
        buttons_press(&decoder->buttons, event.code, event.value != 0, event.microseconds, decoder->sink);
    if (event.value)
        buttons_type(&decoder->buttons, event.code, event.microseconds, decoder->sink);
}

static void report_hover(Decoder *decoder, int64_t microseconds, bool was_down)
{
    const Slot *slot = &decoder->slots.slots[0];
    Point now = slot->reading.position;
    bool moved = now.x != decoder->hovered.x || now.y != decoder->hovered.y;
    decoder->hovered = now;
    if (!moved || was_down || slot->reading.track >= 0 || contact_key(decoder) != BTN_LEFT)
        return;
    InputEvent event = {.microseconds = microseconds, .kind = INPUT_HOVER, .x = now.x, .y = now.y};
    decoder->sink->deliver(decoder->sink->context, &event);
}

static void end_frame(Decoder *decoder, int64_t microseconds)
{
    bool was_down = decoder->slots.slots[0].down;
    if (decoder->kind == DEVICE_PROTOCOL_A) {
        /* Corrections carry no packets, and the next whole frame tells everything anyway. */
        if (!decoder->recovering || decoder->all_lifted)
            slots_match(&decoder->slots, decoder->packets, decoder->all_lifted ? 0 : decoder->packet_count);
        begin_frame(decoder);
    }
    slots_report(&decoder->slots, microseconds, decoder->recovering ? INPUT_CANCEL : INPUT_UP, decoder->sink);
    if (has_one_contact(decoder))
        report_hover(decoder, microseconds, was_down);
}

static void feed_synchronisation(Decoder *decoder, KernelEvent event)
{
    if (event.code == SYN_REPORT) {
        end_frame(decoder, event.microseconds);
    } else if (event.code == SYN_MT_REPORT) {
        if (decoder->packet_has_x && decoder->packet_has_y && decoder->packet_count < MOST_PACKETS)
            decoder->packet_count++;
        begin_packet(decoder);
    } else if (event.code == SYN_DROPPED) {
        decoder->discarding = true;
        begin_frame(decoder);
        if (decoder->kind != DEVICE_PROTOCOL_A)
            decoder_cancel(decoder, event.microseconds);
    }
}

void decoder_feed(Decoder *decoder, KernelEvent event)
{
    if (decoder->discarding) {
        decoder->discarding = event.type != EV_SYN || event.code != SYN_REPORT;
        /* The choice of slot still holds for the frames that follow. */
        if (event.type == EV_ABS && event.code == ABS_MT_SLOT)
            decoder->current_slot = event.value;
    } else if (event.type == EV_SYN) {
        feed_synchronisation(decoder, event);
    } else if (event.type == EV_ABS && event.code >= 0 && event.code < ABS_CNT) {
        feed_absolute(decoder, event);
    } else if (event.type == EV_REL) {
        feed_relative(decoder, event);
    } else if (event.type == EV_KEY && event.code > 0 && event.code < KEY_CNT) {
        feed_key(decoder, event);
    }
}

void decoder_cancel(Decoder *decoder, int64_t microseconds)
{
    slots_cancel(&decoder->slots, microseconds, decoder->sink);
    buttons_release_all(&decoder->buttons, microseconds, decoder->sink);
    /* Without tracking ids, only a fresh press tells a new contact from the old one. */
    if (has_one_contact(decoder))
        decoder->slots.slots[0].reading.track = decoder->slots.slots[0].known_track = NO_TRACK;
}
