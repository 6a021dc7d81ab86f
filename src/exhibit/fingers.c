#include "exhibit/fingers.h"

#include "exhibit/card.h"
#include "exhibit/consent.h"
#include "exhibit/controls.h"
#include "exhibit/structure/planks.h"
#include "exhibit/throw.h"

enum {
    STILL_MM = 3,
    ANCHOR_TICKS = TICKS_PER_SECOND / 4,
    GRAB_MM = 15, /* the radius of a grab circle */
    TAP_MM = 8,   /* a tap must be nearer, or a small child's taps would keep opening cards */
    LEAST_SWARM_MM = 3,
};

Finger *fingers_find(Exhibit *exhibit, uint32_t id)
{
    for (Finger *finger = exhibit->fingers; finger < exhibit->fingers + MOST_FINGERS; finger++)
        if (finger->state != FINGER_FREE && finger->id == id)
            return finger;
    return NULL;
}

static Finger *claim(Exhibit *exhibit, const Touch *touch)
{
    for (Finger *finger = exhibit->fingers; finger < exhibit->fingers + MOST_FINGERS; finger++) {
        if (finger->state != FINGER_FREE)
            continue;
        *finger = (Finger){.id = touch->id,
                           .start = touch->at,
                           .at = touch->at,
                           .anchor = touch->at,
                           .began = exhibit->tick,
                           .rested = exhibit->tick};
        stroke_add(&finger->stroke, touch);
        return finger;
    }
    return NULL;
}

static void hold_new_planet(Exhibit *exhibit, Finger *finger)
{
    finger->state = scene_is_driven(exhibit->stage.scene) ? FINGER_LAYING : FINGER_HOLDING;
    finger->planet = exhibit->tray.planets[exhibit->tray.chosen];
    /* A new throw changes the future, so it ends a rewind. */
    exhibit->rewind_ticks = 0;
}

Finger *fingers_begin_holding(Exhibit *exhibit, const Touch *touch)
{
    Finger *finger = claim(exhibit, touch);
    if (finger)
        hold_new_planet(exhibit, finger);
    return finger;
}

/* The body whose edge is nearest, among those within reach. Small members of a swarm would leave no empty sky. */
static const Body *body_near(const Exhibit *exhibit, Point at, int millimetres, bool movable_only)
{
    const World *world = exhibit->stage.world;
    const Screen *screen = &exhibit->layout.screen;
    int reach = min_int(exhibit_millimetres(exhibit, millimetres), min_int(screen->width, screen->height) * FINE / 14);
    const Body *nearest = NULL;
    int least = INT32_MAX;
    for (const Body *body = world->bodies; body < world->bodies + world->body_count; body++) {
        int radius = camera_length(&exhibit->camera, body->radius);
        if ((movable_only && body_is_fixed(body)) ||
            (body->tag.swarm && radius < exhibit_millimetres(exhibit, LEAST_SWARM_MM)))
            continue;
        int distance = point_distance(at, camera_project(&exhibit->camera, body->position));
        if (distance <= max_int(reach, radius) && distance - radius < least) {
            least = distance - radius;
            nearest = body;
        }
    }
    return nearest;
}

static void land(Exhibit *exhibit, const Touch *touch)
{
    Finger *finger = claim(exhibit, touch);
    if (!finger)
        return;
    consent_notice_finger(exhibit, finger);
    if (controls_find(exhibit, touch->at, &finger->control, &finger->side)) {
        finger->state = FINGER_ON_CONTROL;
        controls_press(exhibit, finger);
        return;
    }
    const Body *tapped = body_near(exhibit, touch->at, TAP_MM, false);
    const Body *grabbed = body_near(exhibit, touch->at, GRAB_MM, true);
    finger->tapped = tapped && exhibit->settings.body_card ? tapped->id : 0;
    finger->target = grabbed && exhibit->stage.scene->play.kind == PLAY_WATCH ? grabbed->id : 0;
    if (finger->tapped || finger->target)
        finger->state = FINGER_ON_BODY;
    else
        hold_new_planet(exhibit, finger);
}

/* A finger on a body that is protected, or gone by now, gets a new planet instead. */
static void pick_up(Exhibit *exhibit, Finger *finger)
{
    const Body *body = stage_body(&exhibit->stage, finger->target);
    if (body && body->id == exhibit->card.body) {
        finger->state = FINGER_DRAGGING;
        return;
    }
    hold_new_planet(exhibit, finger);
    if (body) {
        finger->planet = *body;
        finger->planet.tag.role &= (uint8_t)~ROLE_GHOST;
        stage_remove(&exhibit->stage, body->id);
    }
}

static void move(Exhibit *exhibit, Finger *finger, const Touch *touch)
{
    int still = exhibit_millimetres(exhibit, STILL_MM);
    finger->at = touch->at;
    finger->travelled |= point_distance(finger->start, touch->at) > still;
    stroke_add(&finger->stroke, touch);
    if (finger->state == FINGER_ON_CONTROL && controls_drag(exhibit, finger))
        hold_new_planet(exhibit, finger);
    else if (finger->state == FINGER_ON_BODY && finger->travelled)
        pick_up(exhibit, finger);
    if (finger->state == FINGER_DRAGGING)
        card_drag_body(exhibit, finger->at);
    if (finger->state != FINGER_AIMING && point_distance(finger->anchor, touch->at) > still) {
        finger->anchor = touch->at;
        finger->rested = exhibit->tick;
    }
}

static void let_go(Exhibit *exhibit, Finger *finger, int64_t microseconds)
{
    Point velocity = finger->travelled ? stroke_velocity(&finger->stroke, microseconds) : (Point){0, 0};
    Attractor all = orbit_barycentre(exhibit->stage.world, 0);
    throw_prepare(exhibit, &all, &finger->planet,
                  finger->state == FINGER_AIMING ? gesture_of_aim(exhibit, finger->anchor, finger->at)
                                                 : gesture_of_flick(exhibit, finger->at, velocity));
    throw_release(exhibit, finger->planet);
}

static void lift(Exhibit *exhibit, Finger *finger, const Touch *touch)
{
    if (finger->state == FINGER_ON_BODY && stage_body(&exhibit->stage, finger->tapped))
        card_open(exhibit, finger->tapped, finger->start);
    else if (finger->state == FINGER_ON_BODY)
        pick_up(exhibit, finger);
    if (finger_has_planet(finger))
        let_go(exhibit, finger, touch->microseconds);
    if (finger->state == FINGER_LAYING)
        planks_release(exhibit, finger);
    bool on_control = finger->state == FINGER_ON_CONTROL;
    finger->state = FINGER_FREE;
    if (on_control)
        controls_release(exhibit, finger);
}

static void cancel(Exhibit *exhibit, Finger *finger)
{
    if (finger_has_planet(finger) && finger->planet.id)
        stage_add(&exhibit->stage, &finger->planet);
    finger->state = FINGER_FREE;
}

void fingers_touch(Exhibit *exhibit, const Touch *touch)
{
    Finger *finger = fingers_find(exhibit, touch->id);
    if (touch->kind == INPUT_DOWN) {
        land(exhibit, touch);
    } else if (finger && touch->kind == INPUT_CANCEL) {
        cancel(exhibit, finger);
    } else if (finger) {
        move(exhibit, finger, touch);
        if (touch->kind == INPUT_UP)
            lift(exhibit, finger, touch);
    }
}

static void foresee(Exhibit *exhibit)
{
    Attractor all = orbit_barycentre(exhibit->stage.world, 0);
    for (Finger *finger = exhibit->fingers; finger < exhibit->fingers + MOST_FINGERS; finger++) {
        if (finger->state != FINGER_AIMING)
            continue;
        Body planet = finger->planet;
        finger->speed = throw_prepare(exhibit, &all, &planet, gesture_of_aim(exhibit, finger->anchor, finger->at));
        Probe probe = {planet.position, planet.velocity, planet.radius, 0};
        forecast_probe(exhibit->forecast, exhibit->stage.world, &probe, &finger->path);
    }
}

bool fingers_tick(Exhibit *exhibit)
{
    bool any = false;
    for (Finger *finger = exhibit->fingers; finger < exhibit->fingers + MOST_FINGERS; finger++) {
        bool rested = exhibit->tick - finger->rested >= ANCHOR_TICKS;
        if (finger->state == FINGER_ON_BODY && rested) {
            pick_up(exhibit, finger);
        } else if (finger->state == FINGER_HOLDING && rested) {
            finger->state = FINGER_AIMING;
            finger->anchor = finger->at;
        }
        any |= finger->state != FINGER_FREE;
    }
    if (fingers_in_state(exhibit, FINGER_AIMING))
        foresee(exhibit);
    return any;
}

void fingers_return_planets(Exhibit *exhibit)
{
    for (Finger *finger = exhibit->fingers; finger < exhibit->fingers + MOST_FINGERS; finger++)
        if (finger->state != FINGER_ON_CONTROL)
            cancel(exhibit, finger);
}

void fingers_return_all(Exhibit *exhibit)
{
    for (Finger *finger = exhibit->fingers; finger < exhibit->fingers + MOST_FINGERS; finger++)
        cancel(exhibit, finger);
}

bool fingers_in_state(const Exhibit *exhibit, FingerState state)
{
    for (const Finger *finger = exhibit->fingers; finger < exhibit->fingers + MOST_FINGERS; finger++)
        if (finger->state == state)
            return true;
    return false;
}

bool fingers_on_control(const Exhibit *exhibit, ControlKind kind, int index)
{
    for (const Finger *finger = exhibit->fingers; finger < exhibit->fingers + MOST_FINGERS; finger++)
        if (finger->state == FINGER_ON_CONTROL && finger->control.kind == kind && finger->control.index == index)
            return true;
    return false;
}

bool fingers_hold_scene_body(const Exhibit *exhibit, int index)
{
    for (const Finger *finger = exhibit->fingers; finger < exhibit->fingers + MOST_FINGERS; finger++)
        if (finger_has_planet(finger) && finger->planet.tag.origin == index + 1)
            return true;
    return false;
}
