#include "exhibit/exhibit.h"

#include <stdlib.h>
#include <string.h>

#include "exhibit/card.h"
#include "exhibit/consent.h"
#include "exhibit/fingers.h"
#include "exhibit/goal.h"
#include "exhibit/mounting.h"
#include "exhibit/pilot.h"
#include "exhibit/structure/drive.h"
#include "exhibit/timeline.h"
#include "exhibit/tour.h"

enum { PALM_MM = 40, POINTER_TICKS = 5 * TICKS_PER_SECOND };

/* In the order of the settings' list, and within one place of it in the library's. */
static void offer_scenes(Exhibit *exhibit)
{
    int places[LIBRARY_MOST_SCENES];
    for (int scene = 0; scene < exhibit->library->scene_count; scene++) {
        int place = settings_list_place(exhibit->settings.scenes, exhibit->library->scenes[scene].scene.name);
        if (place < 0)
            continue;
        int at = exhibit->offered_count++;
        for (; at > 0 && places[at - 1] > place; at--) {
            places[at] = places[at - 1];
            exhibit->offered[at] = exhibit->offered[at - 1];
        }
        places[at] = place;
        exhibit->offered[at] = scene;
    }
    if (exhibit->offered_count == 0)
        exhibit->offered[exhibit->offered_count++] = exhibit->first_scene;
}

Exhibit *exhibit_create(const Library *library, const Settings *settings, int scene, bool touring)
{
    Exhibit *exhibit = calloc(1, sizeof *exhibit);
    if (!exhibit)
        return NULL;
    exhibit->library = library;
    exhibit->settings = *settings;
    exhibit->first_scene = scene;
    if (!timeline_open(exhibit)) {
        exhibit_destroy(exhibit);
        return NULL;
    }
    offer_scenes(exhibit);
    exhibit->tour.running = touring;
    exhibit_forget_visitor(exhibit);
    return exhibit;
}

void exhibit_destroy(Exhibit *exhibit)
{
    if (exhibit)
        timeline_close(exhibit);
    free(exhibit);
}

static void frame_camera(Exhibit *exhibit)
{
    if (scene_is_driven(exhibit->stage.scene))
        drive_frame_camera(&exhibit->camera, exhibit->stage.world, tour_sky(exhibit), exhibit->layout.drive.box.y);
    else
        camera_frame(&exhibit->camera, exhibit->stage.world, tour_sky(exhibit));
}

void exhibit_set_panel(Exhibit *exhibit, Point pixels, Point millimetres)
{
    Screen screen = mounting_screen(&exhibit->settings, pixels, millimetres);
    fingers_return_all(exhibit);
    layout_compute(&exhibit->layout, &screen, exhibit->offered_count);
    exhibit->filter.millimetre = max_int(screen.pixels_per_metre * FINE / 1000, 1);
    exhibit->picker.page = 0;
    exhibit->still = false;
    frame_camera(exhibit);
}

void exhibit_start_scene(Exhibit *exhibit, int scene)
{
    fingers_return_all(exhibit);
    bool same = exhibit->stage.scene && scene == exhibit->scene;
    int chosen = exhibit->tray.chosen;
    exhibit->scene = scene;
    timeline_start(exhibit, &exhibit->library->scenes[scene].scene);
    tray_fill(&exhibit->tray, &exhibit->stage);
    if (same) {
        exhibit->tray.chosen = chosen;
    } else {
        exhibit->paused = false;
        exhibit->speed = USUAL_SPEED;
    }
    exhibit->effects.count = 0;
    exhibit->goal = (GoalShow){.wins = same ? exhibit->goal.wins : 0};
    exhibit->card.body = 0;
    exhibit->picker.open = false;
    exhibit->consent.wish = WISH_NONE;
    exhibit->camera = (Camera){0};
    frame_camera(exhibit);
}

void exhibit_forget_visitor(Exhibit *exhibit)
{
    exhibit->language = captions_language(&exhibit->library->captions, exhibit->settings.language)->code;
    exhibit->arrows = false;
    exhibit->pilot = (Pilot){0};
    fingers_return_all(exhibit);
    exhibit->stage.scene = NULL;
    exhibit_start_scene(exhibit, exhibit->first_scene);
}

int exhibit_neighbour_scene(const Exhibit *exhibit, int places)
{
    int at = 0;
    while (at < exhibit->offered_count && exhibit->offered[at] != exhibit->scene)
        at++;
    return exhibit
        ->offered[at == exhibit->offered_count ? 0 : (at + places + exhibit->offered_count) % exhibit->offered_count];
}

void exhibit_next_language(Exhibit *exhibit)
{
    const Captions *captions = &exhibit->library->captions;
    int now = (int)(captions_language(captions, exhibit->language) - captions->languages);
    for (int step = 1; step < captions->language_count; step++) {
        const char *code = captions->languages[(now + step) % captions->language_count].code;
        if (settings_list_place(exhibit->settings.languages, code) >= 0) {
            exhibit->language = code;
            return;
        }
    }
}

static void take_touch(void *context, const Touch *touch)
{
    Exhibit *exhibit = context;
    /* The waking touch saw no controls, so it throws wherever it lands. */
    if (touch->kind == INPUT_DOWN && exhibit->tour.running) {
        tour_wake(exhibit);
        fingers_begin_holding(exhibit, touch);
    } else {
        fingers_touch(exhibit, touch);
    }
    exhibit->still = false;
}

static bool is_palm(const Exhibit *exhibit, const InputEvent *event)
{
    const Screen *screen = &exhibit->layout.screen;
    int panel_width = exhibit->settings.rotation % 180 ? screen->height : screen->width;
    return event->palm || (int64_t)event->size * panel_width > (int64_t)screen_pixels(screen, PALM_MM) * INPUT_RANGE;
}

void exhibit_input(Exhibit *exhibit, const InputEvent *event)
{
    if (event->kind == INPUT_KEY_DOWN || event->kind == INPUT_KEY_UP) {
        if (event->id < INPUT_KEY_COUNT)
            pilot_key(exhibit, (InputKey)event->id, event->kind == INPUT_KEY_DOWN);
        exhibit->still = false;
        return;
    }
    Point at = mounting_place(&exhibit->settings, &exhibit->layout.screen, (Point){event->x, event->y});
    exhibit->pointer = at;
    if (event->kind == INPUT_HOVER) {
        exhibit->pointer_until = exhibit->tick + POINTER_TICKS;
        exhibit->still = false;
        return;
    }
    Touch touch = {event->kind, event->id, at, event->microseconds, is_palm(exhibit, event)};
    touch_filter_input(&exhibit->filter, &touch, (TouchSink){take_touch, exhibit});
}

static const Body *followed_body(const Exhibit *exhibit)
{
    return exhibit->card.following ? stage_body(&exhibit->stage, exhibit->card.body) : NULL;
}

/* The camera lets the scene's sun wander a little, so that visitors see it answer their throws, and then goes along. */
static Vector camera_goal(const Exhibit *exhibit)
{
    const Body *followed = followed_body(exhibit);
    if (followed)
        return followed->position;
    Vector home = stage_drift(&exhibit->stage).position;
    int64_t slack = exhibit->stage.world->rules.view_radius / 10;
    if (vector_length(home) <= slack || exhibit->stage.scene->walls)
        return (Vector){0, 0};
    return vector_subtract(home, vector_with_length(home, slack));
}

/* The camera is carried along with a followed body, so that gliding only has to close the first gap. */
static bool move_world_and_camera(Exhibit *exhibit)
{
    Vector before = camera_goal(exhibit);
    bool moved = timeline_tick(exhibit);
    Vector goal = camera_goal(exhibit);
    Vector carried = followed_body(exhibit) ? vector_subtract(goal, before) : (Vector){0, 0};
    return camera_glide(&exhibit->camera, carried, goal, exhibit->settings.reduced_motion) || moved;
}

void exhibit_tick(Exhibit *exhibit)
{
    exhibit->tick++;
    touch_filter_tick(&exhibit->filter, (TouchSink){take_touch, exhibit});
    bool busy = exhibit->effects.count > 0 || exhibit->picker.open || exhibit->tick <= exhibit->pointer_until;
    effects_tick(&exhibit->effects);
    busy |= tour_tick(exhibit);
    busy |= consent_tick(exhibit);
    pilot_tick(exhibit);
    busy |= goal_tick(exhibit);
    busy |= move_world_and_camera(exhibit);
    if (exhibit->card.body || fingers_in_state(exhibit, FINGER_AIMING) || fingers_in_state(exhibit, FINGER_HOLDING))
        forecast_update(exhibit->forecast, exhibit->stage.world);
    busy |= card_tick(exhibit);
    busy |= fingers_tick(exhibit);
    exhibit->still = !busy;
}
