/* What keeps the daemon alive and bounded: the watchdog, the count of crashes, the log's ration and the clock. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/daemon/pacer.h"
#include "platform/crashes.h"
#include "platform/watchdog.h"
#include "unit/platform/fake_kernel.h"
#include "unit/testing.h"

/* Gives the byte that was written last, or EOF. */
static int feed_for_a_minute(int limit, int64_t appears)
{
    char path[128];
    snprintf(path, sizeof path, "%s/watchdog", fake.devices);
    Log log = {.stream = tmpfile()};
    Watchdog watchdog;
    fake.watchdog_limit = limit;
    watchdog_start(&watchdog, path, &log);
    for (int64_t now = 0; now < 60 * SECOND; now += 100 * MILLISECOND) {
        if (now == appears)
            fake.watchdog_inode = fake_add_node("watchdog");
        watchdog_feed(&watchdog, now);
    }
    assert_in_range(alarm(100), 1, WATCHDOG_SECONDS - 1);
    watchdog_stop(&watchdog);
    assert_int_equal(alarm(0), 0);
    fclose(log.stream);
    FILE *device = fopen(path, "r");
    int letter = getc(device);
    fclose(device);
    return letter;
}

TEST(asks_for_15_seconds_and_disarms_on_the_way_out)
{
    assert_int_equal(feed_for_a_minute(15, 0), 'V');
    assert_int_equal(fake.watchdog_asked, 15);
    assert_int_equal(fake.watchdog_feeds, 60);
}

TEST(feeds_faster_when_it_gets_less)
{
    feed_for_a_minute(2, 0);
    assert_int_equal(fake.watchdog_feeds, 120);
}

TEST(takes_a_watchdog_that_comes_late)
{
    feed_for_a_minute(15, 20 * SECOND);
    assert_int_equal(fake.watchdog_feeds, 40);
}

TEST(counts_crashes_until_a_run_lasts_or_ends_well)
{
    char path[128];
    snprintf(path, sizeof path, "%s/crashes", fake.devices);
    for (int crashes = 0; crashes < 4; crashes++)
        assert_int_equal(crashes_begin_run(path, 600 * SECOND * crashes), crashes);
    assert_int_equal(crashes_begin_run(path, 9000 * SECOND), 1);
    crashes_forget(path);
    assert_int_equal(crashes_begin_run(path, 9001 * SECOND), 0);
}

TEST(a_day_of_complaints_is_rationed)
{
    char *text;
    size_t size;
    Log log = {.stream = open_memstream(&text, &size)};
    for (int second = 0; second < 24 * 3600; second++)
        log_line(&log, second * SECOND, "the cable is loose");
    fclose(log.stream);
    int lines = 0;
    for (size_t index = 0; index < size; index++)
        lines += text[index] == '\n';
    assert_in_range(lines, LOG_BURST + 24 * 60 - 2, LOG_BURST + 24 * 60);
    assert_non_null(strstr(text, "(59 earlier lines left out)"));
    free(text);
}

TEST(sixty_ticks_a_second_where_32_bits_overflow)
{
    for (int bits = 31; bits <= 32; bits++) {
        int64_t start = (INT64_C(1) << bits) * MILLISECOND - 5 * SECOND;
        Pacer pacer = {0};
        assert_int_equal(pacer_take(&pacer, start), MOST_TICKS_OWED);
        int ticks = 0;
        for (int64_t due; (due = pacer_due(&pacer, 0)) <= start + 10 * SECOND; ticks++) {
            assert_int_equal(pacer_take(&pacer, due - 1), 0);
            assert_int_equal(pacer_take(&pacer, due), 1);
        }
        assert_int_equal(ticks, 600);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FAKED_TEST(asks_for_15_seconds_and_disarms_on_the_way_out),
        FAKED_TEST(feeds_faster_when_it_gets_less),
        FAKED_TEST(takes_a_watchdog_that_comes_late),
        FAKED_TEST(counts_crashes_until_a_run_lasts_or_ends_well),
        cmocka_unit_test(a_day_of_complaints_is_rationed),
        cmocka_unit_test(sixty_ticks_a_second_where_32_bits_overflow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
