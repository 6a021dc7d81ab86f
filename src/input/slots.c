#include "input/slots.h"

void slots_init(Slots *slots, int count, Point position)
{
    slots->count = clamp_int(count, 0, MOST_SLOTS);
    for (int index = 0; index < slots->count; index++)
        slots->slots[index] = (Slot){.reading = {.track = NO_TRACK, .position = position}, .known_track = NO_TRACK};
}

static void emit(Slot *slot, InputKind kind, int64_t microseconds, InputSink *sink)
{
    slot->down = kind == INPUT_DOWN || kind == INPUT_MOVE;
    slot->reported.kind = kind;
    slot->reported.microseconds = microseconds;
    sink->deliver(sink->context, &slot->reported);
}

/* Gives whether anything changed. */
static bool take_reading(Slot *slot)
{
    const Reading *now = &slot->reading;
    InputEvent *event = &slot->reported;
    bool changed = event->x != now->position.x || event->y != now->position.y || event->size != now->size ||
                   event->palm != now->palm;
    event->x = now->position.x;
    event->y = now->position.y;
    event->size = now->size;
    event->palm = now->palm;
    return changed;
}

void slots_report(Slots *slots, int64_t microseconds, InputKind ending, InputSink *sink)
{
    for (Slot *slot = slots->slots; slot < slots->slots + slots->count; slot++) {
        if (slot->reading.track == slot->known_track)
            continue;
        slot->known_track = NO_TRACK;
        /* The position is the last one reported: some panels send 0,0 with a release. */
        if (slot->down)
            emit(slot, ending, microseconds, sink);
    }
    for (Slot *slot = slots->slots; slot < slots->slots + slots->count; slot++) {
        const Reading *now = &slot->reading;
        if (slot->down) {
            if (take_reading(slot))
                emit(slot, INPUT_MOVE, microseconds, sink);
        } else if (now->track >= 0 && now->track != slot->known_track && !now->wild_x && !now->wild_y) {
            slot->known_track = now->track;
            slot->reported.id = sink->contacts_begun++;
            take_reading(slot);
            emit(slot, INPUT_DOWN, microseconds, sink);
        }
    }
}

void slots_cancel(Slots *slots, int64_t microseconds, InputSink *sink)
{
    for (Slot *slot = slots->slots; slot < slots->slots + slots->count; slot++) {
        slot->reading.track = slot->known_track;
        if (slot->down)
            emit(slot, INPUT_CANCEL, microseconds, sink);
    }
}

typedef struct {
    bool slot_taken[MOST_SLOTS];
    bool packet_placed[MOST_PACKETS];
} Pairing;

/* Negative when the two cannot be the same finger. */
static int64_t separation(const Reading *old, const Reading *packet)
{
    if (old->track < 0 || (packet->track >= 0 && packet->track != old->track))
        return -1;
    int64_t x = packet->wild_x ? 0 : packet->position.x - old->position.x;
    int64_t y = packet->wild_y ? 0 : packet->position.y - old->position.y;
    return x * x + y * y + (packet->wild_x || packet->wild_y ? (int64_t)INPUT_RANGE * INPUT_RANGE : 0);
}

static void carry_on(Reading *old, Reading packet)
{
    packet.track = old->track;
    if (packet.wild_x)
        packet.position.x = old->position.x;
    if (packet.wild_y)
        packet.position.y = old->position.y;
    *old = packet;
}

static bool pair_nearest(Slots *slots, const Reading *packets, int count, Pairing *pairing)
{
    int64_t least = INT64_MAX;
    int best_slot = 0, best_packet = 0;
    for (int slot = 0; slot < slots->count; slot++) {
        if (pairing->slot_taken[slot] || slots->slots[slot].reading.track < 0)
            continue;
        for (int packet = 0; packet < count; packet++) {
            if (pairing->packet_placed[packet])
                continue;
            int64_t apart = separation(&slots->slots[slot].reading, &packets[packet]);
            if (apart >= 0 && apart < least) {
                least = apart;
                best_slot = slot;
                best_packet = packet;
            }
        }
    }
    if (least == INT64_MAX)
        return false;
    pairing->slot_taken[best_slot] = pairing->packet_placed[best_packet] = true;
    carry_on(&slots->slots[best_slot].reading, packets[best_packet]);
    return true;
}

void slots_match(Slots *slots, const Reading *packets, int count)
{
    Pairing pairing = {0};
    while (pair_nearest(slots, packets, count, &pairing))
        continue;
    int packet = 0;
    for (int slot = 0; slot < slots->count; slot++) {
        Reading *reading = &slots->slots[slot].reading;
        while (packet < count && pairing.packet_placed[packet])
            packet++;
        if (pairing.slot_taken[slot])
            continue;
        if (reading->track >= 0 || packet == count) {
            reading->track = NO_TRACK;
        } else {
            *reading = packets[packet++];
            reading->track = max_int(reading->track, 0);
        }
    }
}
