/* The touch test and calibration. Both end by themselves, because their buttons may be out of a faulty panel's reach.
 */
#include <string.h>

#include "staff/pages/pages.h"

enum { TEST_TICKS = 60 * TICKS_PER_SECOND, STEP_TICKS = 20 * TICKS_PER_SECOND };

static void compose_touch(Staff *staff)
{
    static const Choice choices[] = {
        {"staff_touch_test", act_show, PAGE_TOUCH_TEST, TONE_PLAIN, 0},
        {"staff_calibrate", act_show, PAGE_CALIBRATION, TONE_PLAIN, 0},
        {"staff_forget", act_ask, REQUEST_FORGET_CALIBRATION, TONE_PLAIN, 0},
    };
    add_header(staff, words(staff, "staff_touch"), PAGE_MENU, 0);
    add_tiles(staff, choices, COUNT_OF(choices));
}

const PageType page_touch = {.name = "touch", .compose = compose_touch};

static bool enter_test(Staff *staff)
{
    staff->touch_test = (TouchTest){0};
    return true;
}

static void sense_test(Staff *staff, const InputEvent *event)
{
    TouchTest *test = &staff->touch_test;
    int index = 0;
    while (index < test->count && test->fingers[index].id != event->id)
        index++;
    if (event->kind == INPUT_UP || event->kind == INPUT_CANCEL) {
        if (index < test->count)
            test->fingers[index] = test->fingers[--test->count];
        return;
    }
    if (index == MOST_TEST_FINGERS)
        return;
    test->count = max_int(test->count, index + 1);
    test->most = max_int(test->most, test->count);
    test->fingers[index].id = event->id;
    test->fingers[index].at = test->marks[test->marks_made % MOST_TEST_MARKS] = staff->pointer;
    test->marks_made = test->marks_made + 1 - (test->marks_made + 1 == 2 * MOST_TEST_MARKS ? MOST_TEST_MARKS : 0);
}

static Rect middle_line(const Staff *staff, int row)
{
    return grid_span((Grid){staff->layout.band, 6, 7, staff->layout.gap}, 6 * row + 1, 4);
}

static void compose_test(Staff *staff)
{
    Sheet *sheet = &staff->sheet;
    const char *now = sheet_number(sheet, staff->touch_test.count), *most = sheet_number(sheet, staff->touch_test.most);
    add_header(staff, words(staff, "staff_touch_test"), PAGE_TOUCH, 0);
    add_text(staff, middle_line(staff, 3), sheet_fill(sheet, words(staff, "staff_fingers"), now, most), TONE_PLAIN);
}

static void tick_test(Staff *staff)
{
    if (staff->page_ticks >= TEST_TICKS)
        staff_show(staff, PAGE_TOUCH);
}

const PageType page_touch_test = {
    .name = "touch-test", .compose = compose_test, .enter = enter_test, .tick = tick_test, .sense = sense_test};

static bool enter_calibration(Staff *staff)
{
    staff->calibration = (Calibration){0};
    memcpy(staff->calibration.before, staff->exhibit->settings.touch_matrix, sizeof staff->calibration.before);
    return true;
}

static void leave_calibration(Staff *staff)
{
    memcpy(staff->exhibit->settings.touch_matrix, staff->calibration.before, sizeof staff->calibration.before);
}

static void sense_calibration(Staff *staff, const InputEvent *event)
{
    Calibration *calibration = &staff->calibration;
    Settings *settings = &staff->exhibit->settings;
    if (calibration->step == CALIBRATION_TARGETS ||
        (event->kind != INPUT_DOWN && (!calibration->down || event->id != calibration->finger)))
        return;
    calibration->finger = event->id;
    calibration->down = event->kind == INPUT_DOWN || event->kind == INPUT_MOVE;
    if (event->kind != INPUT_UP)
        return;
    calibration->touches[calibration->step++] = (Point){event->x, event->y};
    staff->page_ticks = staff->idle_ticks = 0;
    if (calibration->step == CALIBRATION_TARGETS &&
        !calibration_solve(calibration->touches, settings->rotation, settings->touch_matrix)) {
        calibration->step = 0;
        staff_remark(staff, "staff_try_again", "");
    }
}

/* Hitting this button proves the new matrix. It stays in effect even if it cannot be saved. */
static void keep_calibration(Staff *staff, int index)
{
    (void)index;
    memcpy(staff->calibration.before, staff->exhibit->settings.touch_matrix, sizeof staff->calibration.before);
    staff_ask(staff, REQUEST_SAVE_CALIBRATION, "");
}

static void compose_calibration(Staff *staff)
{
    bool on_trial = staff->calibration.step == CALIBRATION_TARGETS;
    add_text(staff, middle_line(staff, 2), words(staff, on_trial ? "staff_on_trial" : "staff_touch_target"),
             TONE_PLAIN);
    add_text(staff, middle_line(staff, 4),
             sheet_fill(&staff->sheet, words(staff, "staff_ends_in"),
                        seconds_text(staff, STEP_TICKS - staff->page_ticks), ""),
             TONE_OFF);
    /* Off the middle, where even a mirrored panel would hit it. */
    if (on_trial)
        add_choice(staff, WIDGET_KEY, grid_cell((Grid){staff->layout.band, 4, 7, staff->layout.gap}, 4 * 5 + 2),
                   (Choice){"staff_keep", keep_calibration, 0, TONE_LIT, 0});
}

static void tick_calibration(Staff *staff)
{
    if (staff->page_ticks >= STEP_TICKS)
        staff_show(staff, PAGE_TOUCH);
}

static bool type_in_calibration(Staff *staff, uint32_t character)
{
    if (character == TYPED_ESCAPE)
        staff_show(staff, PAGE_TOUCH);
    return true;
}

const PageType page_calibration = {.name = "calibration",
                                   .compose = compose_calibration,
                                   .enter = enter_calibration,
                                   .leave = leave_calibration,
                                   .tick = tick_calibration,
                                   .type = type_in_calibration,
                                   .sense = sense_calibration,
                                   .after_result = PAGE_TOUCH};
