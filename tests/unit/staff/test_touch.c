#include "unit/testing.h"

#include <string.h>

#include "exhibit/mounting.h"
#include "unit/staff/shift.h"

/* A panel with swapped axes, of which one is mirrored, that also uses only a part of its range. */
static Point sensed(Point panel)
{
    return (Point){5000 + panel.y * 8 / 10, 60000 - panel.x * 7 / 10};
}

TEST(calibration_undoes_a_twisted_panel_in_every_rotation)
{
    for (int rotation = 0; rotation < 360; rotation += 90) {
        Settings settings = settings_defaults();
        settings.rotation = rotation;
        Settings plain = settings;
        Screen screen = {.width = 1000, .height = 1000};
        Point touches[CALIBRATION_TARGETS];
        /* Turning the picture by a quarter moves each target on to the next one's place on the panel. */
        for (int index = 0; index < CALIBRATION_TARGETS; index++)
            touches[index] = sensed(calibration_target((index + rotation / 90) % CALIBRATION_TARGETS));
        assert_true(calibration_solve(touches, rotation, settings.touch_matrix));
        Point finger = {12345, 54321};
        assert_true(point_distance(mounting_place(&settings, &screen, sensed(finger)),
                                   mounting_place(&plain, &screen, finger)) <= 2);
    }
}

TEST(touches_that_do_not_fit_are_refused)
{
    int32_t matrix[6] = {7};
    Point same[] = {{9, 9}, {9, 9}, {9, 9}, {9, 9}};
    Point huddled[] = {{900, 900}, {990, 900}, {990, 990}, {900, 990}};
    Point one_astray[] = {calibration_target(0), calibration_target(1), {40000, 57000}, calibration_target(3)};
    assert_false(calibration_solve(same, 0, matrix) || calibration_solve(huddled, 0, matrix) ||
                 calibration_solve(one_astray, 0, matrix));
    assert_int_equal(matrix[0], 7);
}

static Point mirrored(Point at)
{
    return (Point){1919 - at.x, at.y};
}

static Shift *calibrate_mirrored_panel(void)
{
    Shift *shift = shift_begin("first-orbit", "", PAGE_CALIBRATION);
    for (int index = 0; index < CALIBRATION_TARGETS; index++) {
        Point target = calibration_target(index);
        shift_tap(shift, mirrored((Point){target.x * 1920 / INPUT_RANGE, target.y * 1080 / INPUT_RANGE}));
    }
    return shift;
}

TEST(a_calibration_counts_at_once_and_is_kept_by_hitting_its_button)
{
    Shift *shift = calibrate_mirrored_panel();
    shift_press(shift, "staff_keep");
    assert_int_equal(shift->staff->request.kind, REQUEST_NONE);
    shift_tap(shift, mirrored(rect_centre(shift_button(shift, "staff_keep")->box)));
    assert_int_equal(shift->staff->request.kind, REQUEST_SAVE_CALIBRATION);
    staff_answer(shift->staff, &(RequestOutcome){.done = true}, NULL);
    assert_near(shift->visit->exhibit->settings.touch_matrix[0], -Q16_ONE, 100);
    shift_end(shift);
}

TEST(a_calibration_that_no_one_confirms_is_dropped)
{
    Shift *shift = calibrate_mirrored_panel();
    shift_wait(shift, 20 * TICKS_PER_SECOND);
    assert_int_equal(shift->staff->page, PAGE_TOUCH);
    assert_int_equal(shift->visit->exhibit->settings.touch_matrix[0], Q16_ONE);
    shift_end(shift);
}

TEST(the_touch_test_counts_fingers)
{
    Shift *shift = shift_begin("first-orbit", "", PAGE_TOUCH_TEST);
    for (uint32_t finger = 0; finger < 10; finger++)
        shift_send(shift, INPUT_DOWN, finger, (Point){400, 400});
    shift_send(shift, INPUT_UP, 3, (Point){400, 400});
    assert_string_equal(shift->staff->sheet.widgets[2].text, "Fingers: 9. Most at once: 10.");
    shift_end(shift);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(calibration_undoes_a_twisted_panel_in_every_rotation),
        cmocka_unit_test(touches_that_do_not_fit_are_refused),
        cmocka_unit_test(a_calibration_counts_at_once_and_is_kept_by_hitting_its_button),
        cmocka_unit_test(a_calibration_that_no_one_confirms_is_dropped),
        cmocka_unit_test(the_touch_test_counts_fingers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
