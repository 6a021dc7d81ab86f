#include "exhibit/tour.h"

#include "base/random.h"
#include "exhibit/fingers.h"
#include "exhibit/goal.h"
#include "exhibit/structure/drive.h"
#include "exhibit/throw.h"

/* The hand appears, presses, waits for the planet to anchor, drags, lets visitors read the path, and lets go. */
enum {
    FIRST_GESTURE = 120,
    PRESS = 30,
    DRAG_START = 60,
    DRAG_END = 115,
    RELEASE = 170,
    VANISHED = 200,
    GESTURE_TICKS = 330,
    SCENE_TICKS = FIRST_GESTURE + 4 * GESTURE_TICKS + 120,
};

static int idle_ticks(const Exhibit *exhibit)
{
    return (int)clamp_int64(exhibit->tick - exhibit->filter.last_activity, 0, INT32_MAX);
}

int tour_warning_left(const Exhibit *exhibit)
{
    const Settings *settings = &exhibit->settings;
    if (exhibit->tour.running || !settings->idle_reset || !settings->idle_warning ||
        idle_ticks(exhibit) < settings->idle_warning * TICKS_PER_SECOND)
        return 0;
    return max_int(settings->idle_reset * TICKS_PER_SECOND - idle_ticks(exhibit), 0);
}

Point tour_shift(const Exhibit *exhibit)
{
    if (!exhibit->tour.running)
        return (Point){0, 0};
    Random random = {(uint64_t)exhibit->tour.stop};
    int most = 2 * exhibit->layout.margin;
    int x = random_between(&random, -most, most);
    return (Point){x, random_between(&random, -most, most)};
}

Rect tour_sky(const Exhibit *exhibit)
{
    Rect sky = rect_inset(exhibit->layout.sky, exhibit->stage.scene->walls ? exhibit->layout.margin : 0);
    Point shift = tour_shift(exhibit);
    return (Rect){sky.x + 2 * shift.x, sky.y + shift.y, sky.width, sky.height};
}

/* A throw sideways at a little under or over the circular speed, which is the exhibit's first lesson. */
static void plan_gesture(Exhibit *exhibit)
{
    Tour *tour = &exhibit->tour;
    Random random = {(uint64_t)tour->stop * SCENE_TICKS + (uint64_t)tour->ticks};
    Angle bearing = (Angle)random_next(&random);
    Vector place = vector_from_heading(exhibit->camera.fit * random_between(&random, 50, 85) / 100, bearing);
    Vector drag =
        vector_from_heading(throw_unit_drag(exhibit) * random_between(&random, 82, 106) / 100, bearing + QUARTER_TURN);
    tour->from = (Point){exhibit->camera.origin.x + (int)place.x, exhibit->camera.origin.y - (int)place.y};
    tour->to = (Point){tour->from.x + (int)drag.x, tour->from.y - (int)drag.y};
    /* A giant would wreck a swarm before anyone has seen it. */
    if (exhibit->stage.scene->tray && exhibit->stage.scene->swarm_count == 0)
        exhibit->tray.chosen = random_between(&random, 0, TRAY_SIZE - 3);
}

static void move_hand(Exhibit *exhibit, int moment)
{
    Tour *tour = &exhibit->tour;
    int64_t part = clamp_int(moment - DRAG_START, 0, DRAG_END - DRAG_START) * Q16_ONE / (DRAG_END - DRAG_START);
    int64_t eased = (part * part >> 16) * (3 * Q16_ONE - 2 * part) >> 16;
    tour->hand = (Point){tour->from.x + (int)((tour->to.x - tour->from.x) * eased >> 16),
                         tour->from.y + (int)((tour->to.y - tour->from.y) * eased >> 16)};
    tour->hand_presence = clamp_int(min_int(moment, VANISHED - moment), 0, PRESS) * Q16_ONE / PRESS;
    Touch touch = {.kind = moment == RELEASE ? INPUT_UP : INPUT_MOVE, .id = GHOST_FINGER, .at = tour->hand};
    Finger *finger = moment == PRESS ? fingers_begin_holding(exhibit, &touch) : NULL;
    if (finger)
        finger->planet.tag.role = ROLE_GHOST;
    fingers_touch(exhibit, &touch);
}

static void next_stop(Exhibit *exhibit)
{
    exhibit->tour = (Tour){.running = true, .stop = (exhibit->tour.stop + 1) & INT16_MAX};
}

static void run_tour(Exhibit *exhibit)
{
    if (++exhibit->tour.ticks >= SCENE_TICKS) {
        next_stop(exhibit);
        exhibit_start_scene(exhibit, exhibit_neighbour_scene(exhibit, 1));
    }
    if (scene_is_driven(exhibit->stage.scene)) {
        drive_tour(exhibit);
        return;
    }
    int since_first = exhibit->tour.ticks - FIRST_GESTURE;
    if (since_first < 0 || since_first >= 4 * GESTURE_TICKS)
        return;
    if (since_first % GESTURE_TICKS == 0)
        plan_gesture(exhibit);
    move_hand(exhibit, since_first % GESTURE_TICKS);
}

bool tour_tick(Exhibit *exhibit)
{
    int reset = exhibit->settings.idle_reset * TICKS_PER_SECOND;
    if (!exhibit->tour.running && reset > 0 && idle_ticks(exhibit) >= reset) {
        next_stop(exhibit);
        exhibit_forget_visitor(exhibit);
    }
    if (exhibit->tour.running)
        run_tour(exhibit);
    else if (tour_warning_left(exhibit) > 0)
        exhibit->picker.open = false;
    /* One tick more, in which the warning leaves the screen. */
    return exhibit->tour.running || tour_warning_left(exhibit) > 0 || idle_ticks(exhibit) <= 1;
}

void tour_wake(Exhibit *exhibit)
{
    if (!exhibit->tour.running)
        return;
    fingers_return_all(exhibit);
    exhibit->tour.running = false;
    exhibit->filter.last_activity = exhibit->tick;
    if (goal_is_spoiled(exhibit))
        exhibit_start_scene(exhibit, exhibit->scene);
    tray_fill(&exhibit->tray, &exhibit->stage);
}
