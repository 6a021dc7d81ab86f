#include "exhibit/consent.h"

#include "exhibit/fingers.h"
#include "exhibit/timeline.h"

/* Two fingers that are down at once and further apart than a hand spans are taken for two people, unless they landed
 * together, as one child's two hands do. */
enum {
    HAND_SPAN_MM = 150,
    TOGETHER_TICKS = 6,
    COMPANY_TICKS = 4 * TICKS_PER_SECOND,
    RECENT_TICKS = 3 * TICKS_PER_SECOND
};

/* A contact that has never moved may be stuck, and soon stops counting. */
static bool is_playing(const Exhibit *exhibit, const Finger *finger)
{
    return finger->state != FINGER_FREE && finger->id != GHOST_FINGER &&
           (finger->travelled || finger->id == PILOT_FINGER || exhibit->tick - finger->began < RECENT_TICKS);
}

void consent_notice_finger(Exhibit *exhibit, const Finger *finger)
{
    for (const Finger *other = exhibit->fingers; other < exhibit->fingers + MOST_FINGERS; other++)
        if (is_playing(exhibit, other) && exhibit->tick - other->began > TOGETHER_TICKS &&
            point_distance(other->at, finger->at) > exhibit_millimetres(exhibit, HAND_SPAN_MM))
            exhibit->consent.crowded_until = exhibit->tick + COMPANY_TICKS;
}

static bool others_are_playing(const Exhibit *exhibit, uint32_t asker)
{
    for (const Finger *finger = exhibit->fingers; finger < exhibit->fingers + MOST_FINGERS; finger++)
        if (finger->id != asker && finger->state != FINGER_ON_CONTROL && is_playing(exhibit, finger))
            return true;
    return exhibit->tick < exhibit->consent.crowded_until;
}

static void open_picker(Exhibit *exhibit)
{
    fingers_return_all(exhibit);
    exhibit->card.body = 0;
    exhibit->rewind_ticks = 0;
    exhibit->picker.open = true;
    exhibit->picker.page = 0;
    for (int place = 0; place < exhibit->offered_count; place++)
        if (exhibit->offered[place] == exhibit->scene)
            exhibit->picker.page = place / exhibit->layout.picker.cards.count;
}

static void grant(Exhibit *exhibit, Wish wish)
{
    exhibit->consent.wish = WISH_NONE;
    if (wish == WISH_REWIND)
        timeline_begin_rewind(exhibit);
    else if (wish == WISH_PICKER)
        open_picker(exhibit);
    else if (wish == WISH_RESTART)
        exhibit_start_scene(exhibit, exhibit->scene);
    else
        exhibit_start_scene(exhibit, exhibit_neighbour_scene(exhibit, wish == WISH_NEXT_SCENE ? 1 : -1));
}

void consent_ask(Exhibit *exhibit, Wish wish, uint32_t asker)
{
    if (!others_are_playing(exhibit, asker)) {
        grant(exhibit, wish);
    } else if (exhibit->consent.wish != wish) {
        exhibit->consent.wish = wish;
        exhibit->consent.ticks_left = CONSENT_TICKS;
    }
}

bool consent_tick(Exhibit *exhibit)
{
    if (exhibit->consent.wish == WISH_NONE)
        return false;
    if (--exhibit->consent.ticks_left <= 0)
        grant(exhibit, exhibit->consent.wish);
    return true;
}
