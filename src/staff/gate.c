#include "staff/gate.h"

#include <string.h>

#include "exhibit/controls.h"
#include "exhibit/mounting.h"

/* Or children's tries over weeks would add up against the next member of staff who mistypes. */
enum { FORGIVING_TICKS = 3600 * TICKS_PER_SECOND };

enum { CORNER_MM = 25, REST_MM = 6, LONGEST_WAIT = 300 * TICKS_PER_SECOND, MOST_DOUBLINGS = 9 };

/* Any corner serves, so that a touch panel that is mirrored or turned still lets staff in. */
static bool is_in_corner(const Exhibit *exhibit, Point at)
{
    const Screen *screen = &exhibit->layout.screen;
    int size = min_int(exhibit_millimetres(exhibit, CORNER_MM), min_int(screen->width, screen->height) * FINE / 6);
    Control control;
    Side side;
    return min_int(at.x, screen->width * FINE - at.x) < size && min_int(at.y, screen->height * FINE - at.y) < size &&
           !controls_find(exhibit, at, &control, &side);
}

void gate_watch_corners(Gate *gate, const Exhibit *exhibit, const InputEvent *event)
{
    if (event->kind > INPUT_CANCEL)
        return;
    Point at = mounting_place(&exhibit->settings, &exhibit->layout.screen, (Point){event->x, event->y});
    if (event->kind == INPUT_DOWN && !event->palm && is_in_corner(exhibit, at)) {
        gate->finger = event->id;
        gate->at = at;
        gate->held = 1;
    } else if (event->id == gate->finger && (event->kind != INPUT_MOVE || event->palm ||
                                             point_distance(at, gate->at) > exhibit_millimetres(exhibit, REST_MM))) {
        gate->held = 0;
    }
}

bool gate_tick(Gate *gate)
{
    gate->wait -= gate->wait > 0;
    if (gate->forgiven_in > 0 && --gate->forgiven_in == 0)
        gate->wrong_tries = 0;
    if (!gate->held || gate->held++ < CORNER_TICKS)
        return false;
    gate->held = 0;
    return true;
}

bool gate_try(Gate *gate, const char *pin)
{
    bool right = pin[0] && !strcmp(gate->typed, pin);
    gate->typed[0] = '\0';
    gate->forgiven_in = FORGIVING_TICKS;
    gate->wait = right ? 0 : min_int(TICKS_PER_SECOND << gate->wrong_tries, LONGEST_WAIT);
    gate->wrong_tries = right ? 0 : min_int(gate->wrong_tries + 1, MOST_DOUBLINGS);
    return right;
}
