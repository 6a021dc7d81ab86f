#include "exhibit/pilot.h"

#include <string.h>

#include "exhibit/consent.h"
#include "exhibit/controls.h"
#include "exhibit/fingers.h"
#include "exhibit/structure/drive.h"
#include "exhibit/structure/planks.h"
#include "exhibit/throw.h"
#include "exhibit/tour.h"

enum {
    TURN_EACH_TICK = 1 << 24, /* 84 degrees a second */
    STRENGTH_EACH_TICK = Q16_ONE / 120,
    LEAST_STRENGTH = Q16_ONE / 4,
    AIM_TICKS = 10 * TICKS_PER_SECOND,
    STUCK_TICKS = 40 * TICKS_PER_SECOND,
};

static void point_finger(Exhibit *exhibit, Finger *finger)
{
    const Pilot *pilot = &exhibit->pilot;
    Vector drag = vector_from_heading(multiply_shift(throw_unit_drag(exhibit), pilot->strength, 16), pilot->heading);
    finger->at = (Point){finger->anchor.x + (int)drag.x, finger->anchor.y - (int)drag.y};
    finger->planet = exhibit->tray.planets[exhibit->tray.chosen];
}

/* Its planet waits to the left of the middle, at first aimed for a circle. */
static Finger *take_aim(Exhibit *exhibit)
{
    Finger *finger = fingers_find(exhibit, PILOT_FINGER);
    if (finger || scene_is_driven(exhibit->stage.scene))
        return finger;
    if (exhibit->pilot.strength == 0) {
        exhibit->pilot.strength = Q16_ONE;
        exhibit->pilot.heading = 3 * QUARTER_TURN;
    }
    Point place = {exhibit->camera.origin.x - exhibit->camera.fit * 2 / 3, exhibit->camera.origin.y};
    finger = fingers_begin_holding(exhibit, &(Touch){.kind = INPUT_DOWN, .id = PILOT_FINGER, .at = place});
    if (finger) {
        finger->state = FINGER_AIMING;
        point_finger(exhibit, finger);
    }
    return finger;
}

static void launch(Exhibit *exhibit)
{
    if (scene_is_driven(exhibit->stage.scene))
        planks_build_bridge(exhibit);
    const Finger *finger = take_aim(exhibit);
    if (finger)
        fingers_touch(exhibit, &(Touch){.kind = INPUT_UP, .id = PILOT_FINGER, .at = finger->at});
}

static void press(Exhibit *exhibit, InputKey key)
{
    static const ControlKind controls[INPUT_KEY_COUNT] = {[INPUT_KEY_NEXT_PLANET] = CONTROL_NEXT_PLANET,
                                                          [INPUT_KEY_PAUSE] = CONTROL_PAUSE,
                                                          [INPUT_KEY_RESTART] = CONTROL_RESTART,
                                                          [INPUT_KEY_LANGUAGE] = CONTROL_LANGUAGE};
    static const Wish wishes[INPUT_KEY_COUNT] = {[INPUT_KEY_NEXT_SCENE] = WISH_NEXT_SCENE,
                                                 [INPUT_KEY_PREVIOUS_SCENE] = WISH_PREVIOUS_SCENE,
                                                 [INPUT_KEY_REWIND] = WISH_REWIND};
    if (controls[key] != CONTROL_NONE)
        controls_act(exhibit, (Control){.kind = controls[key]}, PILOT_FINGER);
    else if (wishes[key] != WISH_NONE)
        consent_ask(exhibit, wishes[key], PILOT_FINGER);
    else if (key == INPUT_KEY_LAUNCH && exhibit->consent.wish != WISH_NONE)
        exhibit->consent.wish = WISH_NONE;
    else if (key == INPUT_KEY_LAUNCH)
        launch(exhibit);
    if (key == INPUT_KEY_NEXT_PLANET || key <= INPUT_KEY_SLOWER)
        take_aim(exhibit);
}

void pilot_key(Exhibit *exhibit, InputKey key, bool down)
{
    bool repeated = exhibit->pilot.keys[key] == down;
    exhibit->pilot.keys[key] = down;
    if (!down || repeated)
        return;
    tour_wake(exhibit);
    exhibit->picker.open = false;
    exhibit->pilot.used = exhibit->filter.last_activity = exhibit->tick;
    press(exhibit, key);
}

void pilot_tick(Exhibit *exhibit)
{
    Pilot *pilot = &exhibit->pilot;
    if (exhibit->tick - pilot->used > STUCK_TICKS)
        memset(pilot->keys, 0, sizeof pilot->keys);
    Finger *finger = fingers_find(exhibit, PILOT_FINGER);
    if (!finger)
        return;
    pilot->heading += (Angle)((pilot->keys[INPUT_KEY_LEFT] - pilot->keys[INPUT_KEY_RIGHT]) * TURN_EACH_TICK);
    pilot->strength += (pilot->keys[INPUT_KEY_FASTER] - pilot->keys[INPUT_KEY_SLOWER]) * STRENGTH_EACH_TICK;
    pilot->strength = clamp_int(pilot->strength, LEAST_STRENGTH, MOST_STRENGTH);
    point_finger(exhibit, finger);
    if (exhibit->tick - pilot->used > AIM_TICKS)
        finger->state = FINGER_FREE;
}
