#include "exhibit/card.h"

#include "exhibit/controls.h"
#include "exhibit/departures.h"
#include "exhibit/fingers.h"
#include "exhibit/goal.h"
#include "exhibit/throw.h"

enum { OPEN_TICKS = 30 * TICKS_PER_SECOND, DOUBLINGS_BITS = 8 };

/* The body as its orbit has it. */
typedef struct {
    Attractor attractor;
    Vector offset, velocity;
    int64_t unit_speed;
    Angle along; /* the heading of a circular orbit */
} Bearings;

static Bearings take_bearings(const Exhibit *exhibit, const Body *body)
{
    const World *world = exhibit->stage.world;
    Bearings bearings = {.attractor = orbit_attractor_at(world, body->position, body->id)};
    /* The heaviest body orbits nothing, and is measured against the scene itself. */
    if (scaled_compare(bearings.attractor.mass, scaled_shift(body->mass, -3)) < 0)
        bearings.attractor = (Attractor){0};
    if (bearings.attractor.id && body->mass.mantissa > 0)
        bearings.attractor.mass = scaled_add(bearings.attractor.mass, body->mass);
    bearings.offset = vector_subtract(body->position, bearings.attractor.position);
    bearings.velocity = vector_subtract(body->velocity, bearings.attractor.velocity);
    bearings.unit_speed = throw_unit_speed(world, &bearings.attractor, body->position);
    bearings.along = vector_heading(bearings.offset) + (exhibit->card.clockwise ? 3 : 1) * QUARTER_TURN;
    return bearings;
}

/* A logarithm to base two, straight between its whole values, which is all that a slider needs. */
static int doublings_of(Scaled mass)
{
    return mass.exponent * (1 << DOUBLINGS_BITS) +
           ((scaled_magnitude(mass).mantissa - Q30_ONE) >> (30 - DOUBLINGS_BITS));
}

static Scaled mass_of(int doublings)
{
    int fraction = doublings & ((1 << DOUBLINGS_BITS) - 1);
    return (Scaled){Q30_ONE + (fraction << (30 - DOUBLINGS_BITS)), doublings >> DOUBLINGS_BITS};
}

/* From a quarter of the tray's lightest to twice its heaviest: around the Sun, about from Pluto to the Sun itself. */
static int lightest(const Exhibit *exhibit)
{
    return doublings_of(scaled_shift(exhibit->tray.planets[0].mass, -2));
}

static int mass_span(const Exhibit *exhibit)
{
    return max_int(doublings_of(scaled_shift(exhibit->tray.planets[TRAY_SIZE - 1].mass, 1)) - lightest(exhibit), 1);
}

static int as_slider(int64_t part, int64_t whole)
{
    return (int)clamp_int64(scaled_to_int(scaled_shift(scaled_ratio(part, whole), 16)), 0, Q16_ONE);
}

static int64_t top_speed(const Bearings *bearings)
{
    return scaled_apply(scaled_ratio(CARD_TOP_SPEED, 100), bearings->unit_speed);
}

static void read_body(Exhibit *exhibit, const Body *body)
{
    Card *card = &exhibit->card;
    Bearings bearings = take_bearings(exhibit, body);
    int turning = vector_cross(bearings.offset, bearings.velocity).mantissa;
    if (!card->held && turning != 0 && card->clockwise != (turning < 0)) {
        card->clockwise = turning < 0;
        bearings.along += HALF_TURN;
    }
    card->speed = vector_length(bearings.velocity);
    card->period = orbit_around(exhibit->stage.world, &bearings.attractor, body->position, body->velocity).period;
    if (card->speed > 0)
        card->degrees =
            angle_to_degrees(bearings.along - vector_heading(bearings.velocity)) * (card->clockwise ? -1 : 1);
    card->values[SLIDER_MASS] =
        body->mass.mantissa ? as_slider(doublings_of(body->mass) - lightest(exhibit), mass_span(exhibit)) : 0;
    card->values[SLIDER_SPEED] = as_slider(card->speed, top_speed(&bearings));
    card->values[SLIDER_DIRECTION] = as_slider(card->degrees + 90, 180);
}

static bool is_in_use(const Exhibit *exhibit)
{
    for (Slider slider = 0; slider < SLIDER_COUNT; slider++)
        if (fingers_on_control(exhibit, CONTROL_SLIDER, (int)slider))
            return true;
    return fingers_in_state(exhibit, FINGER_DRAGGING);
}

void card_open(Exhibit *exhibit, BodyId body, Point at)
{
    if (exhibit->card.body == body || (exhibit->card.body && is_in_use(exhibit)))
        return;
    const Screen *screen = &exhibit->layout.screen;
    Side side = controls_side_of(exhibit, at);
    Point seen = side == SIDE_FAR ? screen_turn(screen, point_to_pixels(at)) : point_to_pixels(at);
    bool covered = seen.x > exhibit->layout.card[0].group.box.x - exhibit->layout.button && seen.x > screen->width / 2;
    exhibit->card = (Card){.body = body, .side = side, .place = covered, .touched = exhibit->tick};
    read_body(exhibit, stage_body(&exhibit->stage, body));
}

/* NULL when the body is gone or may not be changed. */
static Body *begin_change(Exhibit *exhibit)
{
    exhibit->card.touched = exhibit->tick;
    Body *body = world_find_body(exhibit->stage.world, exhibit->card.body);
    return body && !body_is_fixed(body) ? body : NULL;
}

static void end_change(Exhibit *exhibit, Body *body)
{
    body->tag.role |= ROLE_HANDLED;
    goal_notice_hand(exhibit, body);
    stage_changed(&exhibit->stage, body);
    exhibit->card.held = is_in_use(exhibit);
    exhibit->card.pose = *body;
    read_body(exhibit, body);
}

void card_slide(Exhibit *exhibit, Slider slider, int value)
{
    Body *body = begin_change(exhibit);
    if (!body)
        return;
    Card *card = &exhibit->card;
    if (slider == SLIDER_MASS) {
        Scaled mass = mass_of(lightest(exhibit) + (int)multiply_shift(mass_span(exhibit), value, 16));
        body->mass = (Scaled){body->mass.mantissa < 0 ? -mass.mantissa : mass.mantissa, mass.exponent};
        body->tag.role |= ROLE_REWEIGHED;
    } else {
        Bearings bearings = take_bearings(exhibit, body);
        int64_t speed = slider == SLIDER_SPEED ? multiply_shift(top_speed(&bearings), value, 16) : card->speed;
        if (slider == SLIDER_DIRECTION)
            card->degrees = value * 180 / Q16_ONE - 90;
        Angle heading = bearings.along + angle_from_degrees(card->clockwise ? card->degrees : -card->degrees);
        body->velocity = vector_add(bearings.attractor.velocity, vector_from_heading(speed, heading));
    }
    end_change(exhibit, body);
}

void card_drag_body(Exhibit *exhibit, Point to)
{
    Body *body = begin_change(exhibit);
    if (!body)
        return;
    /* A camera that followed the body would run away from the finger. */
    exhibit->card.following = false;
    body->position = camera_unproject(&exhibit->camera, to);
    trails_cut(&exhibit->stage.trails, body->id);
    end_change(exhibit, body);
}

void card_act(Exhibit *exhibit, ControlKind button)
{
    Body *body = begin_change(exhibit);
    if (button == CONTROL_CLOSE_CARD) {
        exhibit->card.body = 0;
    } else if (button == CONTROL_FOLLOW) {
        exhibit->card.following = !exhibit->card.following;
    } else if (body && button == CONTROL_REMOVE) {
        departures_retire(exhibit, body, EFFECT_FADE);
        exhibit->card.body = 0;
    } else if (body) {
        Attractor attractor = take_bearings(exhibit, body).attractor;
        body->velocity =
            orbit_circular_velocity(exhibit->stage.world, &attractor, body->position, exhibit->card.clockwise);
        end_change(exhibit, body);
    }
}

void card_keep_pose(Exhibit *exhibit)
{
    Card *card = &exhibit->card;
    card->held = card->held && is_in_use(exhibit);
    Body *body = card->held ? world_find_body(exhibit->stage.world, card->body) : NULL;
    if (!body)
        return;
    body->position = card->pose.position;
    body->velocity = card->pose.velocity;
    stage_changed(&exhibit->stage, body);
}

bool card_tick(Exhibit *exhibit)
{
    Card *card = &exhibit->card;
    if (!card->body)
        return false;
    const Body *body = stage_body(&exhibit->stage, card->body);
    if (is_in_use(exhibit))
        card->touched = exhibit->tick;
    if (!body || exhibit->tick - card->touched > OPEN_TICKS) {
        card->body = 0;
        return true;
    }
    read_body(exhibit, body);
    Probe probe = {body->position, body->velocity, body->radius, body->id};
    forecast_probe(exhibit->forecast, exhibit->stage.world, &probe, &card->path);
    return true;
}
