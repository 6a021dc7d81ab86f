#include "cli/daemon/daemon.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "cli/command.h"
#include "cli/daemon/report.h"
#include "platform/signals.h"

#define REVIEW_INTERVAL (250 * MILLISECOND)

/* Long enough for whoever switched on to walk past, without spoiling the whole day. */
#define NOTICE_TIME (600 * SECOND)

enum { STILL_BATCH = 15 };

static void deliver(void *context, const InputEvent *event)
{
    Daemon *daemon = context;
    bool begins = event->kind == INPUT_DOWN || event->kind == INPUT_KEY_DOWN || event->kind == INPUT_TYPED;
    if (begins)
        daemon->night.last_activity = clock_now();
    if (daemon->screen.asleep)
        daemon->next_review = 0;
    /* Whoever wakes it cannot see what is under the finger. But what was down at dusk must be able to end. */
    bool is_switch = event->kind == INPUT_KEY_DOWN && event->id == INPUT_KEY_STAFF;
    if (daemon->screen.asleep ? !daemon->panel_fits || (begins && !is_switch) : !daemon->playing)
        return;
    daemon->keys_used |= event->kind == INPUT_KEY_DOWN;
    daemon->input_waits = true;
    player_input(daemon->player, event);
}

static void offer_panel(Daemon *daemon, const Display *display, int64_t now)
{
    Panel panel = {display->width, display->height, display->width_mm, display->height_mm};
    if (!memcmp(&panel, &daemon->panel, sizeof panel))
        return;
    Error error;
    daemon->panel = panel;
    daemon->panel_fits = player_set_panel(daemon->player, panel, &error);
    daemon->sink.panel_width = panel.width;
    daemon->sink.panel_height = panel.height;
    daemon->undrawn = true;
    if (!daemon->panel_fits)
        log_line(daemon->log, now, "display: %s: %s", display->name, error.cause);
}

static void follow_display(Daemon *daemon, int64_t now)
{
    const Display *display = daemon->screen.display;
    if (display)
        offer_panel(daemon, display, now);
    bool playing = display && daemon->panel_fits && !daemon->screen.asleep;
    if (!playing && !daemon->screen.asleep)
        inputs_close(&daemon->inputs, now);
    if (playing == daemon->playing)
        return;
    if (playing)
        daemon->pacer = (Pacer){.start = now};
    if (daemon->notice_ends == NEVER)
        daemon->notice_ends = now + NOTICE_TIME;
    daemon->playing = playing;
}

static bool reads_devices(const Daemon *daemon)
{
    return daemon->screen.asleep ||
           (daemon->playing && daemon->screen.display && daemon->screen.display->kind != DISPLAY_WINDOW);
}

/* Sound waits for the first frame, so that it cannot delay it. */
static void follow_speaker(Daemon *daemon, int64_t now)
{
    const DaemonOptions *options = &daemon->options;
    if (daemon->screen.asleep) {
        loudspeaker_close(daemon->speaker);
        daemon->speaker = NULL;
    } else if (!daemon->playing || !options->sound_device) {
        return;
    } else if (!daemon->speaker && screen_is_working(&daemon->screen)) {
        daemon->speaker = loudspeaker_open(reads_devices(daemon) ? outlet_open_alsa : outlet_open_desktop,
                                           &(OutletRequest){options->display.devices, options->sound_device});
    }
    char name[OUTLET_NAME_SIZE] = "";
    if (daemon->speaker)
        loudspeaker_name(daemon->speaker, name);
    if (!strcmp(name, daemon->speaker_name))
        return;
    if (!daemon->screen.asleep)
        log_line(daemon->log, now, "sound: %s%s", name[0] ? name : daemon->speaker_name, name[0] ? "" : " is gone");
    memcpy(daemon->speaker_name, name, sizeof name);
    player_set_speaker(daemon->player, name[0]);
    daemon->undrawn = true;
}

/* Some monitors cut the power of their own touch panel. Nothing could end an idle sleep then. */
static bool has_lost_touch(const Daemon *daemon)
{
    return daemon->screen.asleep && daemon->panels_at_dusk && !inputs_count(&daemon->inputs, DEVICE_SINGLE_TOUCH);
}

static NightReason reason_to_sleep(Daemon *daemon, int64_t now)
{
    bool for_staff = strcmp(player_staff_page(daemon->player), "closed") != 0;
    NightReason reason = night_review(&daemon->night, player_settings(daemon->player), now, for_staff);
    if (daemon->playing)
        player_set_time(daemon->player, night_local_time(&daemon->night));
    if (reason == NIGHT_IDLE && has_lost_touch(daemon)) {
        log_line(daemon->log, now, "sleep: the touch panel goes off with the screen, so idle_sleep is of no use");
        daemon->cannot_be_woken = true;
    }
    bool forbidden =
        for_staff || !screen_can_sleep(&daemon->screen) || (reason == NIGHT_IDLE && daemon->cannot_be_woken);
    return forbidden ? NIGHT_AWAKE : reason;
}

static void follow_night(Daemon *daemon, int64_t now)
{
    Screen *screen = &daemon->screen;
    NightReason reason = reason_to_sleep(daemon, now);
    if (screen->asleep != (reason != NIGHT_AWAKE)) {
        static const char *const news[] = {[NIGHT_AWAKE] = "awake",
                                           [NIGHT_CLOSED] = "asleep outside the opening hours",
                                           [NIGHT_IDLE] = "asleep until a touch"};
        log_line(daemon->log, now, "sleep: %s", news[reason]);
        daemon->panels_at_dusk = inputs_count(&daemon->inputs, DEVICE_SINGLE_TOUCH);
        if (screen->asleep)
            screen_wake(screen, now);
        else
            screen_sleep(screen);
        screen_service(screen, now);
        follow_display(daemon, now);
    }
    if (screen->asleep)
        player_rest(daemon->player);
    /* A start may follow a night in which the television was switched off. */
    const Settings *settings = player_settings(daemon->player);
    bool ever_sleeps =
        settings->idle_sleep || hours_ever_close(&settings->hours) || daemon->television.told == TELEVISION_OFF;
    if (settings->cec && ever_sleeps && screen_can_sleep(screen))
        television_follow(&daemon->television, !screen->asleep, now);
}

/* Ticks that do not fit into a frame's time are dropped: overload slows the exhibit, and touch stays prompt. */
static void run_ticks(Daemon *daemon, int64_t until)
{
    int64_t now = clock_now();
    for (int owed = pacer_take(&daemon->pacer, until); owed > 0; owed--) {
        player_tick(daemon->player);
        if (daemon->speaker_name[0])
            loudspeaker_play(daemon->speaker, player_listen(daemon->player));
        daemon->ticks++;
        daemon->undrawn = true;
        daemon->input_waits = false;
        if (clock_now() - now > SECOND / TICKS_PER_SECOND)
            break;
    }
    daemon->work += clock_now() - now;
}

static bool dozes(const Daemon *daemon)
{
    return !daemon->input_waits && player_is_still(daemon->player);
}

static void draw(Daemon *daemon)
{
    const Display *display = daemon->screen.display;
    if (display->busy || !(daemon->undrawn || display->owed))
        return;
    daemon->frame_count.drawn += daemon->undrawn;
    daemon->undrawn = false;
    int64_t start = clock_now();
    const Frame *frame = player_draw(daemon->player);
    screen_present(&daemon->screen, frame, clock_now());
    int64_t end = clock_now();
    if (daemon->screen.display && !daemon->screen.display->owed)
        player_time_frame(daemon->player, end, daemon->work + end - start);
    daemon->work = 0;
}

static void take_turn(Daemon *daemon)
{
    int64_t now = clock_now();
    watchdog_feed(&daemon->watchdog, now);
    /* The ticks that were slept through came before whatever has woken us. */
    if (daemon->playing && dozes(daemon))
        run_ticks(daemon, now - SECOND / TICKS_PER_SECOND);
    screen_service(&daemon->screen, now);
    now = clock_now();
    follow_display(daemon, now);
    if (reads_devices(daemon))
        inputs_service(&daemon->inputs, now);
    if (now >= daemon->next_review) {
        daemon->sink.rotation = player_settings(daemon->player)->rotation;
        follow_night(daemon, now);
        follow_speaker(daemon, now);
        report_changes(daemon, now);
        daemon->next_review = now + REVIEW_INTERVAL;
    }
    if (daemon->playing) {
        run_ticks(daemon, clock_now());
        draw(daemon);
    }
}

static int64_t next_turn(const Daemon *daemon)
{
    int64_t next = earlier(daemon->watchdog.next_feed, screen_next_service(&daemon->screen));
    if (!daemon->playing)
        return next;
    bool slow = dozes(daemon) && daemon->screen.display && !daemon->screen.display->owed;
    return earlier(next, pacer_due(&daemon->pacer, slow ? STILL_BATCH - 1 : 0));
}

static void wait_for_turn(const Daemon *daemon)
{
    const Display *display = daemon->screen.asleep ? NULL : daemon->screen.display;
    struct pollfd waits[2 + MOST_NODES] = {{.fd = daemon->options.signals, .events = POLLIN},
                                           {.fd = display ? display->descriptor : -1, .events = POLLIN}};
    int count = 2 + inputs_descriptors(&daemon->inputs, waits + 2);
    int64_t wait = clamp_int64(next_turn(daemon) - clock_now(), 0, SECOND);
    struct timespec timeout = {(time_t)(wait / SECOND), (long)(wait % SECOND * 1000)};
    ppoll(waits, (nfds_t)count, &timeout, NULL);
}

static bool is_told_to_stop(Daemon *daemon)
{
    int taken;
    while ((taken = signals_take(daemon->options.signals)) == SIGUSR1)
        report_all(daemon, clock_now());
    return taken != 0;
}

int daemon_run(Player *player, const DaemonOptions *options, Log *log)
{
    Daemon *daemon = &(Daemon){.options = *options, .player = player, .log = log, .notice_ends = NEVER};
    daemon->sink = (InputSink){.deliver = deliver, .context = daemon, .rotation = options->rotation};
    daemon->options.display.sink = &daemon->sink;
    daemon->inputs = (Inputs){
        .devices = options->display.devices, .touch_name = options->touch_name, .sink = &daemon->sink, .log = log};
    daemon->touch_seen = clock_now();
    daemon->night = (Night){.read_calendar = options->read_calendar, .last_activity = clock_now()};
    daemon->television = (Television){.devices = options->display.devices};
    screen_init(&daemon->screen, &daemon->options.display, log, clock_now());
    watchdog_start(&daemon->watchdog, options->watchdog_path, log);
    do {
        take_turn(daemon);
        wait_for_turn(daemon);
    } while (daemon->screen.state == SCREEN_RUNNING && !is_told_to_stop(daemon));

    daemon->playing = false;
    inputs_close(&daemon->inputs, clock_now());
    loudspeaker_close(daemon->speaker);
    television_close(&daemon->television);
    screen_close(&daemon->screen);
    bool written = report_all(daemon, clock_now());
    watchdog_stop(&daemon->watchdog);
    return daemon->screen.state == SCREEN_BEYOND_HELP ? EXIT_STALLED : written ? EXIT_DONE : EXIT_FAILED;
}
