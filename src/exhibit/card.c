#include "exhibit/card.h"

#include <stdlib.h>

#include "play/throw/throw.h"
#include "stage/departures.h"

enum { USED_TICKS = 20 * TICKS_PER_SECOND, UNUSED_TICKS = 10 * TICKS_PER_SECOND, NEAR_MM = 250 };

/* A fixed body's mass can be halved or doubled twice. Near the middle of its slider it is just what it was. */
enum { DOUBLINGS_BITS = 8, FIXED_DOUBLINGS = 2 << DOUBLINGS_BITS, DETENT = Q16_ONE / 25 };

/* The body as its orbit has it. */
typedef struct {
    Attractor attractor;
    Vector offset, velocity;
    int64_t unit_speed;
    Angle along; /* the heading of a circular orbit */
} Bearings;

static Bearings take_bearings(const Card *card, const World *world, const Body *body)
{
    Bearings bearings = {.attractor = orbit_attractor_at(world, body->position, body->id)};
    /* The heaviest body orbits nothing, and is measured against the scene itself. */
    if (scaled_compare(bearings.attractor.mass, scaled_shift(body->mass, -3)) < 0)
        bearings.attractor = (Attractor){0};
    if (bearings.attractor.id && body->mass.mantissa > 0)
        bearings.attractor.mass = scaled_add(bearings.attractor.mass, body->mass);
    bearings.offset = vector_subtract(body->position, bearings.attractor.position);
    bearings.velocity = vector_subtract(body->velocity, bearings.attractor.velocity);
    bearings.unit_speed = throw_unit_speed(world, &bearings.attractor, body->position);
    bearings.along = vector_heading(bearings.offset) + (card->clockwise ? 3 : 1) * QUARTER_TURN;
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

/* The mass that the scene gives a fixed body. */
static Scaled own_mass(const Stage *stage, const Body *body)
{
    return body->tag.origin ? scene_world_body(stage->world, stage->scene, body->tag.origin - 1).mass : body->mass;
}

/* From a quarter of the tray's lightest to twice its heaviest, or the whole scene: around the Sun, about from Pluto to
 * the Sun itself. */
static void choose_mass_range(Card *card, const Game *game, const Body *body)
{
    int least = INT32_MAX, most = game->stage->whole_mass.mantissa ? doublings_of(game->stage->whole_mass) : INT32_MIN;
    for (int index = 0; index <= game->tray.count; index++) {
        bool own = index == game->tray.count;
        Scaled mass = own ? body->mass : game->tray.planets[index].mass;
        if (mass.mantissa) {
            least = min_int(least, doublings_of(own ? mass : scaled_shift(mass, -2)));
            most = max_int(most, doublings_of(own ? mass : scaled_shift(mass, 1)));
        }
    }
    if (body_is_fixed(body)) {
        least = doublings_of(own_mass(game->stage, body)) - FIXED_DOUBLINGS;
        most = least + 2 * FIXED_DOUBLINGS;
    }
    card->offer.sliders[SLIDER_MASS] = least < most && (body->mass.mantissa || !body_is_fixed(body));
    card->lightest = card->offer.sliders[SLIDER_MASS] ? least : 0;
    card->mass_span = card->offer.sliders[SLIDER_MASS] ? most - least : 1;
}

static void choose_offer(Card *card, const Game *game, const Body *body)
{
    const World *world = game->stage->world;
    Attractor attractor = take_bearings(card, world, body).attractor;
    bool movable = !body_is_fixed(body), pulled = attractor.id && throw_is_pulled(world, &attractor, body->position);
    card->offer =
        (CardOffer){.sliders = {[SLIDER_SPEED] = movable, [SLIDER_DIRECTION] = movable && pulled},
                    .circular = movable && pulled,
                    .follow = (movable || pulled) && !(body->flags & BODY_PINNED) && !game->stage->scene->walls,
                    .remove = movable};
    const SceneBody *section = stage_section_of(game->stage, body->tag);
    card->offer.about = section && section->about;
    card->pulled = pulled;
    choose_mass_range(card, game, body);
}

static int as_slider(int64_t part, int64_t whole)
{
    return (int)clamp_int64(scaled_to_int(scaled_shift(scaled_ratio(part, whole), 16)), 0, Q16_ONE);
}

static int64_t top_speed(const Bearings *bearings)
{
    return scaled_apply(scaled_ratio(CARD_TOP_SPEED, 100), bearings->unit_speed);
}

static void read_body(Card *card, const Fingers *fingers, const Body *body)
{
    Bearings bearings = take_bearings(card, fingers->game->stage->world, body);
    int turning = vector_cross(bearings.offset, bearings.velocity).mantissa;
    if (fingers->game->stage->pose.id != body->id && turning != 0 && card->clockwise != (turning < 0)) {
        card->clockwise = turning < 0;
        bearings.along += HALF_TURN;
    }
    card->speed = vector_length(bearings.velocity);
    card->period =
        orbit_around(fingers->game->stage->world, &bearings.attractor, body->position, body->velocity).period;
    if (card->speed > 0)
        card->degrees =
            angle_to_degrees(bearings.along - vector_heading(bearings.velocity)) * (card->clockwise ? -1 : 1);
    card->values[SLIDER_MASS] =
        body->mass.mantissa ? as_slider(doublings_of(body->mass) - card->lightest, card->mass_span) : 0;
    card->values[SLIDER_SPEED] = as_slider(card->speed, top_speed(&bearings));
    card->values[SLIDER_DIRECTION] = as_slider(card->degrees + 90, 180);
}

static bool is_in_use(const Fingers *fingers)
{
    for (Slider slider = 0; slider < SLIDER_COUNT; slider++)
        if (fingers_on_control(fingers, CONTROL_SLIDER, (int)slider))
            return true;
    return fingers_in_state(fingers, FINGER_DRAGGING);
}

void card_open(Card *card, const Fingers *fingers, const Layout *layout, BodyId body, Point at)
{
    if (card->body == body || (card->body && is_in_use(fingers)))
        return;
    const Body *tapped = stage_body(fingers->game->stage, body);
    *card =
        (Card){.body = body, .side = screen_side_of(&layout->screen, at), .opened_at = at, .touched = fingers->tick};
    choose_offer(card, fingers->game, tapped);
    card->layout = layout_card(layout, card->offer, screen_as_seen(&layout->screen, card->side, at));
    read_body(card, fingers, tapped);
}

void card_notice_finger(Card *card, const Fingers *fingers, const Finger *finger)
{
    if (!card->used && finger->target != card->body && finger->tapped != card->body && !is_in_use(fingers) &&
        point_distance(finger->at, card->opened_at) < NEAR_MM * fingers->ruler.millimetre)
        card->body = 0;
}

/* NULL when the body is gone. */
static Body *begin_change(Card *card, const Fingers *fingers)
{
    card->touched = fingers->tick;
    card->used = true;
    return world_find_body(fingers->game->stage->world, card->body);
}

/* A fixed body stays the scene's own, and runs on. */
static void end_change(Card *card, const Fingers *fingers, Body *body)
{
    Stage *stage = fingers->game->stage;
    body->tag.role |= body_is_fixed(body) ? 0 : ROLE_HANDLED;
    stage_tell(stage, EVENT_HANDLE, BY_VISITOR, body);
    stage_changed(stage, body);
    stage->pose = is_in_use(fingers) && !body_is_fixed(body) ? *body : (Body){0};
    read_body(card, fingers, body);
}

static Scaled mass_at(const Card *card, const Stage *stage, const Body *body, int value)
{
    if (body_is_fixed(body) && abs(value - Q16_ONE / 2) < DETENT)
        return own_mass(stage, body);
    Scaled mass = mass_of(card->lightest + (int)multiply_shift(card->mass_span, value, 16));
    return (Scaled){body->mass.mantissa < 0 ? -mass.mantissa : mass.mantissa, mass.exponent};
}

void card_slide(Card *card, const Fingers *fingers, Slider slider, int value)
{
    Body *body = card->offer.sliders[slider] ? begin_change(card, fingers) : NULL;
    if (!body)
        return;
    if (slider == SLIDER_MASS) {
        body->mass = mass_at(card, fingers->game->stage, body, value);
        body->tag.role |= ROLE_REWEIGHED;
    } else {
        Bearings bearings = take_bearings(card, fingers->game->stage->world, body);
        int64_t speed = slider == SLIDER_SPEED ? multiply_shift(top_speed(&bearings), value, 16) : card->speed;
        if (slider == SLIDER_DIRECTION)
            card->degrees = value * 180 / Q16_ONE - 90;
        Angle heading = bearings.along + angle_from_degrees(card->clockwise ? card->degrees : -card->degrees);
        body->velocity = vector_add(bearings.attractor.velocity, vector_from_heading(speed, heading));
    }
    end_change(card, fingers, body);
}

void card_drag_body(Card *card, const Fingers *fingers, Point to)
{
    Body *body = begin_change(card, fingers);
    if (!body)
        return;
    /* A camera that followed the body would run away from the finger. */
    card->following = false;
    body->position = camera_unproject(&fingers->game->stage->camera, to);
    trails_cut(&fingers->game->stage->trails, body->id);
    end_change(card, fingers, body);
}

void card_act(Card *card, const Fingers *fingers, ControlKind button)
{
    Body *body = begin_change(card, fingers);
    if (button == CONTROL_CLOSE_CARD) {
        card->body = 0;
    } else if (button == CONTROL_FOLLOW) {
        card->following = !card->following;
    } else if (body && button == CONTROL_REMOVE && card->offer.remove) {
        departures_retire(fingers->game->stage, body, EVENT_REMOVE, BY_VISITOR);
        card->body = 0;
    } else if (body && button == CONTROL_CIRCULAR && card->offer.circular) {
        Attractor attractor = take_bearings(card, fingers->game->stage->world, body).attractor;
        body->velocity =
            orbit_circular_velocity(fingers->game->stage->world, &attractor, body->position, card->clockwise);
        end_change(card, fingers, body);
    }
}

void card_settle(const Card *card, const Fingers *fingers)
{
    if (!card->body || !is_in_use(fingers))
        fingers->game->stage->pose.id = 0;
}

bool card_tick(Card *card, const Fingers *fingers)
{
    if (!card->body)
        return false;
    const Body *body = stage_body(fingers->game->stage, card->body);
    if (is_in_use(fingers))
        card->touched = fingers->tick;
    if (!body || fingers->tick - card->touched > (card->used ? USED_TICKS : UNUSED_TICKS)) {
        card->body = 0;
        return true;
    }
    read_body(card, fingers, body);
    fingers_probe(fingers, body, &card->path);
    return true;
}
