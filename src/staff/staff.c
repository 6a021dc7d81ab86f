#include "staff/staff.h"

#include <stdlib.h>
#include <string.h>

#include "exhibit/mounting.h"
#include "staff/editor/tools.h"
#include "staff/pages/pages.h"

enum {
    REMARK_TICKS = 4 * TICKS_PER_SECOND,
    POINTER_TICKS = 5 * TICKS_PER_SECOND,
    PATIENCE_TICKS = 10,
    LIVELY_TICKS = TICKS_PER_SECOND / 3
};

static const PageType page_closed = {.name = "closed"};

static const PageType *const page_types[PAGE_COUNT] = {
    [PAGE_CLOSED] = &page_closed,
    [PAGE_GATE] = &page_gate,
    [PAGE_MENU] = &page_menu,
    [PAGE_EDITOR] = &page_editing,
    [PAGE_FILE] = &page_file,
    [PAGE_OPEN] = &page_open,
    [PAGE_SPRITES] = &page_sprites,
    [PAGE_BACKGROUNDS] = &page_backgrounds,
    [PAGE_FORM] = &page_values,
    [PAGE_KEYBOARD] = &page_keyboard,
    [PAGE_OPTIONS] = &page_options,
    [PAGE_OVERLAYS] = &page_overlays,
    [PAGE_GOALS] = &page_goals,
    [PAGE_STICK] = &page_stick,
    [PAGE_STATUS] = &page_status,
    [PAGE_RESULT] = &page_result,
    [PAGE_TOUCH] = &page_touch,
    [PAGE_TOUCH_TEST] = &page_touch_test,
    [PAGE_CALIBRATION] = &page_calibration,
    [PAGE_CLEANING] = &page_cleaning,
    [PAGE_CLOCK] = &page_clock,
    [PAGE_SELF_TEST] = &page_self_test,
};

const char *staff_page_name(Page page)
{
    return page_types[page]->name;
}

Staff *staff_create(void)
{
    return calloc(1, sizeof(Staff));
}

void staff_destroy(Staff *staff)
{
    if (staff)
        editor_destroy(staff->editor);
    free(staff);
}

void staff_remark(Staff *staff, const char *key, const char *value)
{
    caption_fill(staff->remark, sizeof staff->remark, words(staff, key), &value, 1);
    staff->remark_ticks = REMARK_TICKS;
}

static void compose(Staff *staff)
{
    Sheet *sheet = &staff->sheet;
    sheet->count = sheet->text_used = 0;
    if (!staff_is_open(staff) || !staff->layout.unit)
        return;
    if (staff->editor && staff->editor->remark) {
        staff_remark(staff, staff->editor->remark, "");
        staff->editor->remark = NULL;
    }
    const PageType *type = page_types[staff->page];
    type->compose(staff);
    bool waiting =
        staff->request.kind != REQUEST_NONE && staff_is_admitted(staff) && staff->idle_ticks > PATIENCE_TICKS;
    if (waiting || staff->remark_ticks > 0)
        sheet_add(sheet, (Widget){.kind = WIDGET_REMARK,
                                  .box = type->remark_box ? type->remark_box(staff) : staff->layout.remark,
                                  .text = waiting ? words(staff, "staff_working") : staff->remark});
}

void staff_set_content(Staff *staff, Exhibit *exhibit, const Art *art, const Faults *skipped_pictures)
{
    staff->exhibit = exhibit;
    staff->art = art;
    staff->skipped_pictures = skipped_pictures;
}

void staff_set_panel(Staff *staff)
{
    staff->layout = page_layout(&staff->exhibit->layout);
    staff->filter.millimetre = staff->exhibit->filter.millimetre;
    compose(staff);
}

void staff_show(Staff *staff, Page page)
{
    if (!staff_is_open(staff))
        exhibit_interrupt(staff->exhibit);
    if (!staff_is_admitted(staff))
        staff->filter = (TouchFilter){.millimetre = staff->filter.millimetre};
    if (page_types[staff->page]->leave)
        page_types[staff->page]->leave(staff);
    if (staff->editor)
        staff->editor->gesture.down = false;
    staff->page = page_types[page]->enter && !page_types[page]->enter(staff) ? PAGE_MENU : page;
    staff->leaf = staff->page_ticks = staff->idle_ticks = staff->gate.held = staff->remark_ticks = 0;
    staff->pressed.act = NULL;
    staff->focus = -1;
    staff->exhibit->still = false;
    compose(staff);
}

/* A page waits for the answer to its request. */
static bool is_attending(const Staff *staff)
{
    return staff->request.kind == REQUEST_NONE || staff->page == PAGE_GATE;
}

static void press(Staff *staff, const Widget *widget)
{
    staff->idle_ticks = 0;
    if (widget_is_live(widget))
        widget->act(staff, widget->index);
}

static void touch_sky(Staff *staff, const Touch *touch)
{
    if (page_types[staff->page]->touch)
        page_types[staff->page]->touch(staff, touch);
}

static void take_touch(void *context, const Touch *touch)
{
    Staff *staff = context;
    const Widget *under = sheet_widget_at(&staff->sheet, point_to_pixels(touch->at));
    if (!staff_is_open(staff) || !is_attending(staff))
        return;
    if (touch->kind == INPUT_DOWN) {
        touch_sky(staff, &(Touch){.kind = INPUT_CANCEL, .id = staff->finger, .at = touch->at});
        staff->finger = touch->id;
        staff->pressed = widget_is_live(under) ? *under : (Widget){0};
        staff->focus = -1;
        if (staff->pressed.act && staff->pressed.kind == WIDGET_PEDAL)
            touch_filter_be_patient(&staff->filter, touch->id);
    }
    if (touch->id != staff->finger)
        return;
    if (touch->kind != INPUT_DOWN || !under)
        touch_sky(staff, touch);
    if (touch->kind == INPUT_UP || touch->kind == INPUT_CANCEL) {
        /* A finger rolls as it lifts, so it may end a little outside. */
        Widget pressed = staff->pressed;
        staff->pressed.act = NULL;
        if (touch->kind == INPUT_UP &&
            rect_contains(rect_inset(pressed.box, -staff->layout.unit / 3), point_to_pixels(touch->at)))
            press(staff, &pressed);
    }
    compose(staff);
}

static void move_focus(Staff *staff)
{
    for (int step = 0; step < staff->sheet.count; step++) {
        staff->focus = (staff->focus + 1) % staff->sheet.count;
        if (widget_is_live(&staff->sheet.widgets[staff->focus]))
            return;
    }
}

static void take_character(Staff *staff, uint32_t character)
{
    const Sheet *sheet = &staff->sheet;
    const PageType *type = page_types[staff->page];
    staff->idle_ticks = 0;
    if ((type->type && type->type(staff, character)) || !character)
        return;
    if (character == '\t') {
        move_focus(staff);
    } else if (character == '\n' && staff->focus >= 0 && staff->focus < sheet->count) {
        press(staff, &sheet->widgets[staff->focus]);
    } else {
        const Widget *widget = sheet->widgets;
        while (widget < sheet->widgets + sheet->count && widget->shortcut != character)
            widget++;
        press(staff, widget < sheet->widgets + sheet->count ? widget : NULL);
    }
}

/* A push button opens staff mode and leaves it open. A key that was left on for longer closes it when turned back. */
static void turn_switch(Staff *staff, bool on)
{
    if (on && (!staff_is_admitted(staff) || staff->page == PAGE_CLEANING))
        staff_show(staff, PAGE_MENU);
    else if (!on && staff->switch_ticks > TICKS_PER_SECOND && staff_is_admitted(staff) && staff->page != PAGE_CLEANING)
        staff_show(staff, PAGE_CLOSED);
    staff->switch_ticks = on;
}

static void take_contact(Staff *staff, const InputEvent *event)
{
    const Exhibit *exhibit = staff->exhibit;
    const PageType *type = page_types[staff->page];
    staff->pointer = mounting_place(&exhibit->settings, &exhibit->layout.screen, (Point){event->x, event->y});
    if (event->kind == INPUT_HOVER) {
        staff->pointer_ticks = POINTER_TICKS;
        return;
    }
    Touch touch = {event->kind, event->id, staff->pointer, event->microseconds, event->palm};
    if (type->sense && staff->request.kind == REQUEST_NONE)
        type->sense(staff, event);
    /* Staff do press one key twenty times, which from a visitor would be a phantom. */
    staff->filter.spot_taps = 0;
    touch_filter_input(&staff->filter, &touch, (TouchSink){take_touch, staff});
}

bool staff_input(Staff *staff, const InputEvent *event)
{
    if ((event->kind == INPUT_KEY_DOWN || event->kind == INPUT_KEY_UP) && event->id == INPUT_KEY_STAFF) {
        turn_switch(staff, event->kind == INPUT_KEY_DOWN);
        return true;
    }
    if (!staff_is_open(staff)) {
        if (staff->needs_no_pin || staff->exhibit->settings.pin[0])
            gate_watch_corners(&staff->gate, staff->exhibit, event);
        return event->kind == INPUT_TYPED;
    }
    staff->lively_ticks = LIVELY_TICKS;
    if (event->kind <= INPUT_HOVER)
        take_contact(staff, event);
    else if (event->kind == INPUT_TYPED && is_attending(staff))
        take_character(staff, event->id);
    compose(staff);
    return true;
}

void staff_tick(Staff *staff)
{
    staff->switch_ticks += staff->switch_ticks > 0 && staff->switch_ticks <= TICKS_PER_SECOND;
    if (gate_tick(&staff->gate))
        staff_show(staff, staff->needs_no_pin ? PAGE_MENU : PAGE_GATE);
    if (!staff_is_open(staff))
        return;
    touch_filter_tick(&staff->filter, (TouchSink){take_touch, staff});
    staff->page_ticks += staff->page_ticks < INT32_MAX;
    staff->idle_ticks += staff->idle_ticks < INT32_MAX;
    staff->remark_ticks -= staff->remark_ticks > 0;
    staff->pointer_ticks -= staff->pointer_ticks > 0;
    staff->lively_ticks -= staff->lively_ticks > 0;
    if (page_types[staff->page]->tick && is_attending(staff))
        page_types[staff->page]->tick(staff);
    if (staff->idle_ticks >= STAFF_IDLE_TICKS && staff_is_admitted(staff))
        staff_show(staff, PAGE_CLOSED);
    compose(staff);
}

bool staff_is_still(const Staff *staff)
{
    if (!staff_is_open(staff))
        return !staff->gate.held;
    return !staff->lively_ticks && !staff_is_testing(staff) && !(staff->page == PAGE_EDITOR && staff->editor->running);
}

void staff_ask(Staff *staff, RequestKind kind, const char *name)
{
    staff->request.kind = kind;
    snprintf(staff->request.name, sizeof staff->request.name, "%s", name);
}

/* Where a request that went well leads, unless it has lines to show. */
static void go_on(Staff *staff, const Request *request)
{
    static const struct {
        Page page;
        const char *remark;
    } sequels[REQUEST_COUNT] = {[REQUEST_LIST_STATES] = {PAGE_FILE, NULL},
                                [REQUEST_SAVE_SCENE] = {PAGE_EDITOR, "staff_saved"},
                                [REQUEST_REMOVE_SCENE] = {PAGE_EDITOR, "staff_removed"},
                                [REQUEST_SAVE_STATE] = {PAGE_EDITOR, "staff_state_saved"},
                                [REQUEST_LOAD_STATE] = {PAGE_EDITOR, "staff_resumed"},
                                [REQUEST_SAVE_CALIBRATION] = {PAGE_TOUCH_TEST, "staff_calibrated"},
                                [REQUEST_FORGET_CALIBRATION] = {PAGE_TOUCH, "staff_forgotten"},
                                [REQUEST_SET_CLOCK] = {PAGE_CLOCK, "staff_clock_set"}};
    Page next = page_types[staff->page]->after_result;
    staff->after_result = next != PAGE_CLOSED ? next : staff->page;
    bool plain = staff->outcome.done && sequels[request->kind].page != PAGE_CLOSED;
    staff_show(staff, plain ? sequels[request->kind].page : PAGE_RESULT);
    if (plain && sequels[request->kind].remark)
        staff_remark(staff, sequels[request->kind].remark, request->name);
}

void staff_answer(Staff *staff, const RequestOutcome *outcome, const RunningState *state)
{
    Request request = staff->request;
    staff->request.kind = REQUEST_NONE;
    staff->answered = request.kind;
    staff->outcome = *outcome;
    if (outcome->done && request.kind == REQUEST_SAVE_SCENE)
        editor_mark_saved(staff->editor, request.name);
    if (outcome->done && request.kind == REQUEST_REMOVE_SCENE)
        staff->editor->saved_revision = 0;
    if (state)
        editor_resume(staff->editor, state);
    if (staff_is_admitted(staff))
        go_on(staff, &request);
    compose(staff);
}
