#include "exhibit/touch_filter.h"

#include <stddef.h>

enum {
    TRAVEL_MM = 4,
    BLIP_MICROSECONDS = 70000, /* the quickest real taps on record last 80 ms */
    BLIP_TICKS = 5,
    BATCH_TICKS = 15, /* phantom contacts come several at a time, and were seen to last up to 160 ms */
    NOISY_BLIPS = 10,
    BLIPS_FORGIVEN_EACH_SECOND = 3,
    NOISY_TICKS = 5 * TICKS_PER_SECOND,
    BOUNCE_MICROSECONDS = 35000,
    BOUNCE_MM = 12,
    BOUNCE_TICKS = 3,
    BOUNCY_TICKS = 60 * TICKS_PER_SECOND,
    PALM_MM = 40,
    PALM_REST_TICKS = TICKS_PER_SECOND / 3,
    STUCK_TICKS = 10 * TICKS_PER_SECOND,
    PATIENT_TICKS = 40 * TICKS_PER_SECOND,
    SPOT_MM = 2,
    SPOT_TAPS = 20,
    SPOT_TICKS = 90 * TICKS_PER_SECOND,
};

static bool within(const TouchFilter *filter, Point a, Point b, int millimetres)
{
    return point_distance(a, b) <= millimetres * filter->millimetre;
}

static bool is_noisy(const TouchFilter *filter)
{
    return filter->tick < filter->noisy_until;
}

static void pass(TouchSink sink, Touch touch, InputKind kind)
{
    touch.kind = kind;
    sink.pass(sink.context, &touch);
}

static Contact *find_down(TouchFilter *filter, uint32_t id)
{
    for (Contact *contact = filter->contacts; contact < filter->contacts + MOST_CONTACTS; contact++)
        if (contact->state != CONTACT_FREE && contact->state != CONTACT_LIFTED && contact->id == id)
            return contact;
    return NULL;
}

static void admit(Contact *contact, TouchSink sink)
{
    contact->state = CONTACT_LIVE;
    pass(sink, contact->first, INPUT_DOWN);
    if (contact->reports > 0)
        pass(sink, contact->last, INPUT_MOVE);
}

/* A palm that the panel does not flag shows as a huddle of resting contacts. */
static bool joins_huddle(const TouchFilter *filter, Point at)
{
    int resting = 0;
    for (const Contact *other = filter->contacts; other < filter->contacts + MOST_CONTACTS; other++)
        if (other->state != CONTACT_FREE && filter->tick - other->rested >= PALM_REST_TICKS &&
            within(filter, other->last.at, at, PALM_MM))
            resting += other->state == CONTACT_PALM ? 2 : 1;
    return resting >= 2;
}

static bool is_on_worn_spot(const TouchFilter *filter, Point at)
{
    return filter->spot_taps >= SPOT_TAPS && filter->tick - filter->spot_tick < SPOT_TICKS &&
           within(filter, filter->spot, at, SPOT_MM);
}

static bool bounces_from(const TouchFilter *filter, const Touch *release, const Touch *touch)
{
    return release->kind == INPUT_UP && touch->microseconds - release->microseconds <= BOUNCE_MICROSECONDS &&
           within(filter, release->at, touch->at, BOUNCE_MM);
}

/* Takes the touch as the rest of a stroke that the panel dropped for a moment. */
static bool resume_stroke(TouchFilter *filter, const Touch *touch)
{
    if (bounces_from(filter, &filter->last_release, touch))
        filter->bouncy_until = filter->tick + BOUNCY_TICKS;
    for (Contact *contact = filter->contacts; contact < filter->contacts + MOST_CONTACTS; contact++) {
        if (contact->state == CONTACT_LIFTED && bounces_from(filter, &contact->last, touch)) {
            contact->state = CONTACT_LIVE;
            contact->id = touch->id;
            return true;
        }
    }
    return false;
}

static void begin(TouchFilter *filter, const Touch *touch, TouchSink sink)
{
    Contact fresh = {.state = touch->palm ? CONTACT_PALM : CONTACT_DOUBTED,
                     .id = touch->id,
                     .first = *touch,
                     .rest = touch->at,
                     .began = filter->tick,
                     .rested = filter->tick,
                     .due = filter->tick + BLIP_TICKS};
    fresh.first.id = ++filter->next_id;
    fresh.last = fresh.first;
    fresh.must_travel = joins_huddle(filter, touch->at) || is_on_worn_spot(filter, touch->at);
    Contact *place = NULL;
    for (Contact *other = filter->contacts; other < filter->contacts + MOST_CONTACTS; other++) {
        if (other->state == CONTACT_FREE)
            place = place ? place : other;
        else if (other->state == CONTACT_DOUBTED && other->began == filter->tick)
            other->due = fresh.due = filter->tick + BATCH_TICKS;
    }
    if (!place)
        return;
    *place = fresh;
    if (!touch->palm && !fresh.must_travel && !is_noisy(filter))
        admit(place, sink);
}

static void move(TouchFilter *filter, Contact *contact, const Touch *touch, TouchSink sink)
{
    contact->last = *touch;
    contact->last.id = contact->first.id;
    contact->reports++;
    if (touch->palm) {
        if (contact->state == CONTACT_LIVE)
            pass(sink, contact->last, INPUT_CANCEL);
        contact->state = CONTACT_PALM;
    }
    /* One jump is no stroke: a noisy panel hands a contact's number to the next phantom. */
    if (contact->reports >= 3 && !within(filter, contact->rest, touch->at, TRAVEL_MM)) {
        contact->travelled = true;
        contact->rest = touch->at;
        contact->rested = filter->tick;
        if (contact->state != CONTACT_PALM)
            filter->last_activity = filter->tick;
    }
    if (contact->state == CONTACT_LIVE)
        pass(sink, contact->last, INPUT_MOVE);
    else if (contact->state == CONTACT_DOUBTED && contact->travelled)
        admit(contact, sink);
}

static void count_still_tap(TouchFilter *filter, const Contact *contact, bool blip)
{
    if (blip)
        filter->blips = min_int(filter->blips + TICKS_PER_SECOND, 2 * NOISY_BLIPS * TICKS_PER_SECOND);
    if (filter->blips > NOISY_BLIPS * TICKS_PER_SECOND)
        filter->noisy_until = filter->tick + NOISY_TICKS;
    if (within(filter, filter->spot, contact->last.at, SPOT_MM)) {
        filter->spot_taps = min_int(filter->spot_taps + 1, SPOT_TAPS);
        filter->spot_tick = filter->tick;
    } else if (!is_on_worn_spot(filter, filter->spot)) {
        filter->spot = contact->last.at;
        filter->spot_taps = 1;
    }
}

static bool was_a_blip(const Contact *contact)
{
    return !contact->travelled && contact->last.microseconds - contact->first.microseconds < BLIP_MICROSECONDS;
}

static void release(TouchFilter *filter, Contact *contact, TouchSink sink)
{

    contact->state = CONTACT_FREE;
    pass(sink, contact->last, was_a_blip(contact) && is_noisy(filter) ? INPUT_CANCEL : contact->last.kind);
}

static void end(TouchFilter *filter, Contact *contact, const Touch *touch, TouchSink sink)
{
    contact->last = *touch;
    contact->last.id = contact->first.id;
    filter->last_release = *touch;
    bool blip = was_a_blip(contact);
    if (!contact->travelled && contact->state != CONTACT_PALM)
        count_still_tap(filter, contact, blip);
    if (contact->state != CONTACT_LIVE) {
        contact->state = CONTACT_FREE;
        return;
    }
    /* The first blips of a burst look like taps, so a blip among others waits to see whether more follow. */
    int wait = blip && filter->blips > TICKS_PER_SECOND ? BATCH_TICKS
               : filter->tick < filter->bouncy_until    ? BOUNCE_TICKS
                                                        : 0;
    contact->state = CONTACT_LIFTED;
    contact->due = filter->tick + wait;
    if (wait == 0 || touch->kind == INPUT_CANCEL)
        release(filter, contact, sink);
}

void touch_filter_input(TouchFilter *filter, const Touch *touch, TouchSink sink)
{
    Contact *contact = find_down(filter, touch->id);
    if (touch->kind == INPUT_DOWN && !contact && resume_stroke(filter, touch))
        contact = find_down(filter, touch->id);
    if (!contact) {
        if (touch->kind == INPUT_DOWN)
            begin(filter, touch, sink);
    } else if (touch->kind == INPUT_DOWN || touch->kind == INPUT_MOVE) {
        move(filter, contact, touch, sink);
    } else {
        end(filter, contact, touch, sink);
    }
}

/* A stuck contact is doubted afresh, so that a finger that only rested comes back as soon as it moves. */
static void expire(TouchFilter *filter, Contact *contact, TouchSink sink)
{
    pass(sink, contact->last, INPUT_CANCEL);
    contact->last.id = ++filter->next_id;
    *contact = (Contact){.state = CONTACT_DOUBTED,
                         .id = contact->id,
                         .first = contact->last,
                         .last = contact->last,
                         .rest = contact->last.at,
                         .began = contact->began,
                         .rested = contact->rested,
                         .must_travel = true};
}

void touch_filter_tick(TouchFilter *filter, TouchSink sink)
{
    filter->tick++;
    filter->blips = max_int(filter->blips - BLIPS_FORGIVEN_EACH_SECOND, 0);
    for (Contact *contact = filter->contacts; contact < filter->contacts + MOST_CONTACTS; contact++) {
        if (contact->state == CONTACT_DOUBTED && !contact->must_travel && filter->tick >= contact->due)
            admit(contact, sink);
        else if (contact->state == CONTACT_LIFTED && filter->tick >= contact->due)
            release(filter, contact, sink);
        if (contact->state != CONTACT_LIVE)
            continue;
        if (filter->tick - contact->began == BLIP_TICKS - 1 && !is_noisy(filter))
            filter->last_activity = filter->tick;
        if (filter->tick - contact->rested > (contact->patient ? PATIENT_TICKS : STUCK_TICKS))
            expire(filter, contact, sink);
    }
}

void touch_filter_be_patient(TouchFilter *filter, uint32_t id)
{
    for (Contact *contact = filter->contacts; contact < filter->contacts + MOST_CONTACTS; contact++)
        if (contact->state == CONTACT_LIVE && contact->first.id == id)
            contact->patient = true;
}
