#include "exhibit/controls.h"

#include "exhibit/card.h"
#include "exhibit/consent.h"
#include "exhibit/structure/drive.h"
#include "exhibit/tour.h"

enum { SLOWEST_SPEED = 1, FASTEST_SPEED = 8 };

Rect controls_box(const Exhibit *exhibit, ShownGroup shown)
{
    return shown.side == SIDE_FAR ? screen_turn_rect(&exhibit->layout.screen, shown.group->box) : shown.group->box;
}

static int show_if_clear(const Exhibit *exhibit, ShownGroup *shown, int count, ShownGroup next)
{
    if (next.group->count == 0)
        return count;
    for (int index = 0; index < count; index++)
        if (rect_overlaps(controls_box(exhibit, shown[index]), controls_box(exhibit, next)))
            return count;
    shown[count] = next;
    return count + 1;
}

static int show_on_each_side(const Exhibit *exhibit, ShownGroup *shown, int count, const Group *group)
{
    count = show_if_clear(exhibit, shown, count, (ShownGroup){group, SIDE_NEAR});
    return exhibit->layout.screen.table ? show_if_clear(exhibit, shown, count, (ShownGroup){group, SIDE_FAR}) : count;
}

int controls_shown(const Exhibit *exhibit, ShownGroup shown[MOST_SHOWN_GROUPS])
{
    const Layout *layout = &exhibit->layout;
    if (exhibit->tour.running)
        return 0;
    if (exhibit->picker.open) {
        shown[0] = (ShownGroup){&layout->picker.buttons, exhibit->picker.side};
        shown[1] = (ShownGroup){&layout->picker.cards, exhibit->picker.side};
        return 2;
    }
    int count = 0;
    if (exhibit->consent.wish != WISH_NONE || tour_warning_left(exhibit) > 0)
        count = show_on_each_side(exhibit, shown, count, &layout->banner);
    if (exhibit->card.body)
        count = show_if_clear(exhibit, shown, count,
                              (ShownGroup){&layout->card[exhibit->card.place].group, exhibit->card.side});
    count = show_on_each_side(exhibit, shown, count, &layout->bar);
    if (scene_is_driven(exhibit->stage.scene))
        return show_on_each_side(exhibit, shown, count, &layout->drive);
    if (exhibit->stage.scene->tray)
        count = show_on_each_side(exhibit, shown, count, &layout->tray);
    return show_on_each_side(exhibit, shown, count, &layout->tools);
}

int controls_picker_scene(const Exhibit *exhibit, int index)
{
    int place = exhibit->picker.page * exhibit->layout.picker.cards.count + index;
    return place < exhibit->offered_count ? exhibit->offered[place] : -1;
}

Side controls_side_of(const Exhibit *exhibit, Point at)
{
    return exhibit->layout.screen.table && at.y < exhibit->layout.screen.height * FINE / 2 ? SIDE_FAR : SIDE_NEAR;
}

static Point as_seen_from(const Exhibit *exhibit, Side side, Point at)
{
    return side == SIDE_FAR ? screen_turn(&exhibit->layout.screen, point_to_pixels(at)) : point_to_pixels(at);
}

bool controls_find(const Exhibit *exhibit, Point at, Control *control, Side *side)
{
    ShownGroup shown[MOST_SHOWN_GROUPS];
    *control = (Control){.kind = CONTROL_NONE};
    for (int index = controls_shown(exhibit, shown) - 1; index >= 0; index--) {
        Point point = as_seen_from(exhibit, shown[index].side, at);
        if (!rect_contains(shown[index].group->box, point))
            continue;
        const Control *found = group_control_at(shown[index].group, point);
        if (found)
            *control = *found;
        *side = shown[index].side;
        return true;
    }
    return exhibit->picker.open;
}

static void slide(Exhibit *exhibit, const Finger *finger)
{
    Rect track = finger->control.face;
    int along = clamp_int(as_seen_from(exhibit, finger->side, finger->at).x - track.x, 0, track.width);
    card_slide(exhibit, (Slider)finger->control.index, along * Q16_ONE / max_int(track.width, 1));
}

void controls_press(Exhibit *exhibit, const Finger *finger)
{
    if (finger->control.kind == CONTROL_SLIDER) {
        slide(exhibit, finger);
    } else if (finger->control.kind == CONTROL_PEDAL) {
        drive_press_pedal(exhibit, finger->id);
    } else if (finger->control.kind == CONTROL_REWIND) {
        touch_filter_be_patient(&exhibit->filter, finger->id);
        consent_ask(exhibit, WISH_REWIND, finger->id);
    }
}

bool controls_drag(Exhibit *exhibit, const Finger *finger)
{
    ControlKind kind = finger->control.kind;
    if (kind == CONTROL_SLIDER)
        slide(exhibit, finger);
    Control under;
    Side side;
    if ((kind != CONTROL_PLANET && kind != CONTROL_NEXT_PLANET) || controls_find(exhibit, finger->at, &under, &side))
        return false;
    if (kind == CONTROL_PLANET)
        exhibit->tray.chosen = finger->control.index;
    return true;
}

void controls_release(Exhibit *exhibit, const Finger *finger)
{
    /* A child's finger rolls as it lifts, so it may end a little outside. */
    Rect near = rect_inset(finger->control.box, -exhibit->layout.button / 3);
    if (!rect_contains(near, as_seen_from(exhibit, finger->side, finger->at)))
        return;
    if (finger->control.kind == CONTROL_SCENES)
        exhibit->picker.side = finger->side;
    controls_act(exhibit, finger->control, finger->id);
}

static void act_in_picker(Exhibit *exhibit, Control control)
{
    int each_page = exhibit->layout.picker.cards.count;
    int pages = (exhibit->offered_count + each_page - 1) / each_page;
    if (control.kind == CONTROL_NEXT_PAGE || control.kind == CONTROL_PREVIOUS_PAGE)
        exhibit->picker.page = (exhibit->picker.page + (control.kind == CONTROL_NEXT_PAGE ? 1 : pages - 1)) % pages;
    else if (control.kind == CONTROL_CLOSE_PICKER)
        exhibit->picker.open = false;
    else if (control.kind == CONTROL_SCENE && controls_picker_scene(exhibit, control.index) >= 0)
        exhibit_start_scene(exhibit, controls_picker_scene(exhibit, control.index));
}

void controls_act(Exhibit *exhibit, Control control, uint32_t finger)
{
    switch (control.kind) {
    case CONTROL_PLANET:
        exhibit->tray.chosen = control.index;
        break;
    case CONTROL_WORLD:
        drive_choose_world(exhibit, (DriveWorld)control.index);
        break;
    case CONTROL_NEXT_PLANET:
        if (scene_is_driven(exhibit->stage.scene))
            drive_choose_world(exhibit, (drive_world_of(exhibit->stage.world) + 1) % DRIVE_WORLDS);
        exhibit->tray.chosen = (exhibit->tray.chosen + exhibit->stage.scene->tray) % TRAY_SIZE;
        break;
    case CONTROL_PAUSE:
        exhibit->paused = !exhibit->paused;
        break;
    case CONTROL_RESTART:
    case CONTROL_SCENES:
        consent_ask(exhibit, control.kind == CONTROL_RESTART ? WISH_RESTART : WISH_PICKER, finger);
        break;
    case CONTROL_SPEED:
        exhibit->speed = exhibit->speed == FASTEST_SPEED ? SLOWEST_SPEED : 2 * exhibit->speed;
        break;
    case CONTROL_LANGUAGE:
        exhibit_next_language(exhibit);
        break;
    case CONTROL_ZOOM_IN:
    case CONTROL_ZOOM_OUT:
        exhibit->camera.zoom =
            clamp_int(exhibit->camera.zoom + (control.kind == CONTROL_ZOOM_IN ? 1 : -1), ZOOM_WIDEST, ZOOM_CLOSEST);
        break;
    case CONTROL_ARROWS:
        exhibit->arrows = !exhibit->arrows;
        break;
    case CONTROL_CANCEL:
        exhibit->consent.wish = WISH_NONE;
        break;
    case CONTROL_CLOSE_CARD:
    case CONTROL_CIRCULAR:
    case CONTROL_FOLLOW:
    case CONTROL_REMOVE:
        card_act(exhibit, control.kind);
        break;
    default:
        if (exhibit->picker.open)
            act_in_picker(exhibit, control);
    }
}
