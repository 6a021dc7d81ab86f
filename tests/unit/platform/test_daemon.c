/* The daemon's timekeeping, its sleep and its answer to a touch. */
#include "unit/platform/fake_run.h"
#include "unit/testing.h"

static void assert_keeps_time_across(int bits)
{
    int64_t overflow = (INT64_C(1) << bits) * MILLISECOND;
    run_begin(overflow - SECOND, 2 * SECOND);
    run.touch_at = overflow + 1234;
    Counts counts = run_daemon(true);
    assert_in_range(counts.ticks, 120, 121);
    assert_in_range(counts.frames, 110, 121);
    assert_in_range(run.touch_shown - run.touch_at, 0, SECOND / 60 + 1);
}

TEST(keeps_time_after_25_days)
{
    assert_keeps_time_across(31);
}

TEST(keeps_time_after_50_days)
{
    assert_keeps_time_across(32);
}

TEST(dozes_while_paused_and_still_shows_a_touch_by_the_next_frame)
{
    run_begin(SECOND, 10 * SECOND + 50 * MILLISECOND);
    run.pause_at = SECOND + 100 * MILLISECOND;
    run.counting_from = 7 * SECOND;
    run.touch_at = 11 * SECOND + 1234;
    Counts counts = run_daemon(true);
    assert_in_range(counts.ticks, 601, 604);
    assert_in_range(run.sleeps, 1, 4 * 8);
    assert_in_range(run.touch_shown - run.touch_at, 0, SECOND / 60 + 1);
}

TEST(hardly_wakes_without_a_display)
{
    run_begin(SECOND, 160 * SECOND);
    run.counting_from = 61 * SECOND;
    assert_int_equal(run_daemon(false).ticks, 0);
    assert_in_range(run.sleeps, 100, 151);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FAKED_TEST(keeps_time_after_25_days),
        FAKED_TEST(keeps_time_after_50_days),
        FAKED_TEST(dozes_while_paused_and_still_shows_a_touch_by_the_next_frame),
        FAKED_TEST(hardly_wakes_without_a_display),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
