/* The whole daemon on a fake kernel, whose clock moves only while the daemon sleeps. */
#include <linux/input.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/daemon/daemon.h"
#include "content/library.h"
#include "content/settings.h"
#include "platform/signals.h"
#include "unit/platform/fake_kernel.h"
#include "unit/testing.h"

enum { WIDTH = 480, HEIGHT = 320, TOUCH_X = 30, TOUCH_Y = 35, PATCH = 6 };

/* The replaced calls have no argument through which to reach it. */
static struct {
    int64_t now, end;
    int64_t counting_from;
    int sleeps;
    int panel;
    int64_t pause_at, touch_at, touch_shown;
    uint8_t untouched[PATCH * PATCH * 4];
} world;

int fake_clock(clockid_t clock, struct timespec *time) __asm__("__wrap_clock_gettime");
int fake_poll(struct pollfd *waits, nfds_t count, const struct timespec *timeout,
              const sigset_t *mask) __asm__("__wrap_ppoll");

int fake_clock(clockid_t clock, struct timespec *time)
{
    assert_int_equal(clock, CLOCK_MONOTONIC);
    *time = (struct timespec){world.now / SECOND, world.now % SECOND * 1000};
    return 0;
}

static void send_event(uint16_t type, uint16_t code, int value)
{
    struct input_event event = {.type = type, .code = code, .value = value};
    event.input_event_sec = world.now / SECOND;
    event.input_event_usec = world.now % SECOND;
    assert_int_equal(write(world.panel, &event, sizeof event), sizeof event);
}

/* Copies what is shown under the finger, and gives whether that has changed. */
static bool patch_changes(void)
{
    const FakeBuffer *shown = fake.cards[0].shown;
    uint8_t before[sizeof world.untouched];
    memcpy(before, world.untouched, sizeof before);
    for (size_t row = 0; row < PATCH; row++)
        memcpy(world.untouched + row * PATCH * 4,
               shown->pixels + (HEIGHT * TOUCH_Y / 100 + row) * shown->pitch + (size_t)WIDTH * TOUCH_X / 100 * 4,
               (size_t)PATCH * 4);
    return memcmp(before, world.untouched, sizeof before) != 0;
}

static void act(void)
{
    if (world.now == world.pause_at) {
        send_event(EV_KEY, KEY_P, 1);
        send_event(EV_KEY, KEY_P, 0);
        send_event(EV_SYN, SYN_REPORT, 0);
    }
    if (world.now == world.touch_at) {
        patch_changes();
        send_event(EV_ABS, ABS_X, TOUCH_X);
        send_event(EV_ABS, ABS_Y, TOUCH_Y);
        send_event(EV_KEY, BTN_TOUCH, 1);
        send_event(EV_SYN, SYN_REPORT, 0);
    }
    if (world.now == world.end)
        raise(SIGTERM);
}

int fake_poll(struct pollfd *waits, nfds_t count, const struct timespec *timeout, const sigset_t *mask)
{
    (void)mask;
    if (world.touch_at && world.now >= world.touch_at && !world.touch_shown && patch_changes())
        world.touch_shown = world.now;
    if (poll(waits, count, 0))
        return 1;
    int64_t wake = world.now + timeout->tv_sec * SECOND + timeout->tv_nsec / 1000;
    const int64_t moments[] = {world.pause_at, world.touch_at, world.end};
    for (int index = 0; index < COUNT_OF(moments); index++)
        if (moments[index] > world.now)
            wake = earlier(wake, moments[index]);
    world.sleeps += wake > world.counting_from;
    if (wake > world.now) {
        world.now = wake;
        act();
    }
    return 0;
}

static int64_t status_number(const char *path, const char *key)
{
    char text[STATUS_SIZE] = "";
    FILE *file = fopen(path, "r");
    assert_true(fread(text, 1, sizeof text - 1, file) > 0);
    fclose(file);
    return strtoll(strstr(text, key) + strlen(key), NULL, 10);
}

typedef struct {
    int64_t ticks, frames;
} Counts;

static Counts run_daemon(bool plugged)
{
    FakeCard *card = fake_add_card(0);
    fake_add_mode(card, WIDTH, HEIGHT, 60, 0, 0);
    card->unplugged = !plugged;
    world.panel = fake_add_panel();
    char status[128];
    snprintf(status, sizeof status, "%s/status", fake.devices);

    Error error;
    Library library;
    Settings settings = settings_defaults();
    setenv("ORRERY_SHARE", SHIPPED_CONTENT, 1);
    assert_true(library_open(&library, NULL, &error));
    Player *player = player_create(
        &(PlayerOptions){.library = &library, .settings = &settings, .scene = library_find(&library, "earth-moon")},
        &error);
    DaemonOptions options = {.display.devices = fake.devices,
                             .touch_name = "",
                             .status_path = status,
                             .notice = "",
                             .signals = signals_open(&error)};
    Log log = {.stream = tmpfile()};
    assert_int_equal(daemon_run(player, &options, &log), 0);
    fclose(log.stream);
    close(options.signals);
    close(world.panel);
    assert_true(player_close(player, &error));
    library_close(&library);
    return (Counts){status_number(status, "\nticks="), status_number(status, "\nframes=")};
}

static void begin(int64_t start, int64_t length)
{
    memset(&world, 0, sizeof world);
    world.now = start;
    world.end = start + length;
}

static void assert_keeps_time_across(int bits)
{
    int64_t overflow = (INT64_C(1) << bits) * MILLISECOND;
    begin(overflow - SECOND, 2 * SECOND);
    world.touch_at = overflow + 1234;
    Counts counts = run_daemon(true);
    assert_in_range(counts.ticks, 120, 121);
    assert_in_range(counts.frames, 110, 121);
    assert_in_range(world.touch_shown - world.touch_at, 0, SECOND / 60 + 1);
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
    begin(SECOND, 10 * SECOND + 50 * MILLISECOND);
    world.pause_at = SECOND + 100 * MILLISECOND;
    world.counting_from = 7 * SECOND;
    world.touch_at = 11 * SECOND + 1234;
    Counts counts = run_daemon(true);
    assert_in_range(counts.ticks, 601, 604);
    assert_in_range(world.sleeps, 1, 4 * 8);
    assert_in_range(world.touch_shown - world.touch_at, 0, SECOND / 60 + 1);
}

TEST(hardly_wakes_without_a_display)
{
    begin(SECOND, 160 * SECOND);
    world.counting_from = 61 * SECOND;
    assert_int_equal(run_daemon(false).ticks, 0);
    assert_in_range(world.sleeps, 100, 151);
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
