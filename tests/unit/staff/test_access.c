#include "unit/testing.h"

#include "unit/staff/shift.h"

static const Point corner = {20, 20};

static void turn_switch(Shift *shift, bool on)
{
    shift_send(shift, on ? INPUT_KEY_DOWN : INPUT_KEY_UP, INPUT_KEY_STAFF, corner);
}

TEST(without_a_pin_no_press_opens_it)
{
    Shift *shift = shift_begin("first-orbit", "", PAGE_CLOSED);
    shift_hold(shift, corner, 2 * CORNER_TICKS);
    assert_int_equal(shift->staff->page, PAGE_CLOSED);
    shift_end(shift);
}

TEST(only_a_long_still_press_in_a_corner_asks_for_the_pin)
{
    Shift *shift = shift_begin("first-orbit", "pin = 2468", PAGE_CLOSED);
    shift_hold(shift, corner, CORNER_TICKS - 5);
    shift_hold(shift, (Point){600, 20}, 2 * CORNER_TICKS);
    shift_send(shift, INPUT_DOWN, 7, corner);
    shift_send(shift, INPUT_MOVE, 7, (Point){70, 70});
    shift_wait(shift, 2 * CORNER_TICKS);
    assert_int_equal(shift->staff->page, PAGE_CLOSED);
    shift_hold(shift, (Point){1900, 20}, CORNER_TICKS);
    assert_int_equal(shift->staff->page, PAGE_GATE);
    shift_wait(shift, 10 * TICKS_PER_SECOND);
    assert_int_equal(shift->staff->page, PAGE_CLOSED);
    shift_end(shift);
}

TEST(wrong_tries_are_slowed_even_across_closing)
{
    Shift *shift = shift_begin("first-orbit", "pin = 2468", PAGE_GATE);
    for (int seconds = 1; seconds <= 8; seconds *= 2) {
        shift_wait(shift, shift->staff->gate.wait);
        shift_type(shift, "246\n");
        assert_int_equal(shift->staff->gate.wait, seconds * TICKS_PER_SECOND);
    }
    shift_press(shift, "staff_close");
    shift_hold(shift, corner, CORNER_TICKS);
    shift_type(shift, "2468\n");
    assert_int_equal(shift->staff->page, PAGE_GATE);
    shift_wait(shift, 4 * TICKS_PER_SECOND);
    shift_type(shift, "2468\n");
    assert_int_equal(shift->staff->page, PAGE_MENU);
    shift_end(shift);
}

TEST(wrong_tries_are_forgotten_after_an_hour)
{
    Gate gate = {.typed = "1", .wrong_tries = 8};
    assert_false(gate_try(&gate, "2468"));
    for (int tick = 1; tick < 3600 * TICKS_PER_SECOND; tick++)
        gate_tick(&gate);
    assert_int_equal(gate.wrong_tries, 9);
    gate_tick(&gate);
    assert_int_equal(gate.wrong_tries, 0);
}

TEST(a_key_opens_and_closes_it_and_a_push_button_opens_it)
{
    Shift *shift = shift_begin("first-orbit", "", PAGE_CLOSED);
    turn_switch(shift, true);
    assert_int_equal(shift->staff->page, PAGE_MENU);
    shift_wait(shift, 2 * TICKS_PER_SECOND);
    turn_switch(shift, false);
    assert_int_equal(shift->staff->page, PAGE_CLOSED);
    turn_switch(shift, true);
    shift_wait(shift, 10);
    turn_switch(shift, false);
    assert_int_equal(shift->staff->page, PAGE_MENU);
    shift_end(shift);
}

TEST(it_times_out_despite_a_stuck_finger_and_keeps_the_draft)
{
    Shift *shift = shift_begin(sun_and_earth, "", PAGE_EDITOR);
    shift_tap(shift, shift_place_of(shift, "Earth"));
    shift_press(shift, "staff_delete");
    shift_send(shift, INPUT_DOWN, 9, (Point){500, 500});
    shift_wait(shift, STAFF_IDLE_TICKS - TICKS_PER_SECOND);
    assert_int_equal(shift->staff->page, PAGE_EDITOR);
    shift_wait(shift, TICKS_PER_SECOND);
    assert_int_equal(shift->staff->page, PAGE_CLOSED);
    turn_switch(shift, true);
    shift_press(shift, "staff_draft");
    assert_int_equal(shift_draft(shift)->body_count, 1);
    shift_press(shift, "staff_undo");
    assert_int_equal(shift_draft(shift)->body_count, 2);
    shift_end(shift);
}

TEST(cleaning_swallows_every_touch_and_ends_with_the_visitors)
{
    Shift *shift = shift_begin("first-orbit", "pin = 2468", PAGE_MENU);
    shift_press(shift, "staff_cleaning");
    shift_hold(shift, corner, 2 * CORNER_TICKS);
    for (int x = 0; x < 1920; x += 120)
        shift_tap(shift, (Point){x, x / 2});
    assert_int_equal(shift->staff->page, PAGE_CLEANING);
    shift_wait(shift, CLEANING_TICKS - shift->staff->page_ticks);
    assert_int_equal(shift->staff->page, PAGE_CLOSED);
    shift_end(shift);
}

TEST(nothing_changes_the_draft_while_a_worker_may_read_it)
{
    Shift *shift = shift_begin(sun_and_earth, "", PAGE_EDITOR);
    shift_type(shift, "\001 \023");
    uint64_t before = world_hash(shift->staff->editor->stage.world);
    shift_type(shift, "\177");
    shift_press(shift, "staff_delete");
    assert_true(world_hash(shift->staff->editor->stage.world) == before);
    staff_answer(shift->staff, &(RequestOutcome){.text = "the disk is full\n"}, NULL);
    assert_int_equal(shift->staff->page, PAGE_RESULT);
    assert_string_equal(shift->staff->sheet.widgets[0].text, "Not saved");
    shift_press(shift, "staff_close");
    assert_int_equal(shift->staff->page, PAGE_EDITOR);
    shift_end(shift);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_a_pin_no_press_opens_it),
        cmocka_unit_test(only_a_long_still_press_in_a_corner_asks_for_the_pin),
        cmocka_unit_test(wrong_tries_are_slowed_even_across_closing),
        cmocka_unit_test(wrong_tries_are_forgotten_after_an_hour),
        cmocka_unit_test(a_key_opens_and_closes_it_and_a_push_button_opens_it),
        cmocka_unit_test(it_times_out_despite_a_stuck_finger_and_keeps_the_draft),
        cmocka_unit_test(cleaning_swallows_every_touch_and_ends_with_the_visitors),
        cmocka_unit_test(nothing_changes_the_draft_while_a_worker_may_read_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
