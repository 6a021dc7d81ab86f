#include "platform/watchdog.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/watchdog.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "platform/clock.h"

enum { ALARM_SECONDS = WATCHDOG_SECONDS - 3 };

static void notify(const Watchdog *watchdog, const char *message)
{
    if (watchdog->service >= 0)
        sendto(watchdog->service, message, strlen(message), MSG_NOSIGNAL | MSG_DONTWAIT,
               (const struct sockaddr *)&watchdog->address, watchdog->address_size);
}

static void find_service(Watchdog *watchdog)
{
    const char *name = getenv("NOTIFY_SOCKET"), *period = getenv("WATCHDOG_USEC"), *watched = getenv("WATCHDOG_PID");
    if (!name || (name[0] != '/' && name[0] != '@') || strlen(name) >= sizeof watchdog->address.sun_path)
        return;
    watchdog->address.sun_family = AF_UNIX;
    memcpy(watchdog->address.sun_path, name, strlen(name));
    if (name[0] == '@')
        watchdog->address.sun_path[0] = '\0';
    watchdog->address_size = (socklen_t)(offsetof(struct sockaddr_un, sun_path) + strlen(name));
    watchdog->service = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    int64_t microseconds = period ? strtoll(period, NULL, 10) : 0;
    watchdog->service_watches = microseconds > 0 && (!watched || strtol(watched, NULL, 10) == getpid());
    if (watchdog->service_watches)
        watchdog->interval = earlier(watchdog->interval, microseconds / 2);
}

void watchdog_start(Watchdog *watchdog, const char *path, Log *log)
{
    *watchdog = (Watchdog){.path = path, .hardware = -1, .service = -1, .interval = SECOND, .log = log};
    find_service(watchdog);
    notify(watchdog, "READY=1");
}

static void arm(Watchdog *watchdog, int64_t now)
{
    watchdog->hardware = open(watchdog->path, O_WRONLY | O_CLOEXEC);
    if (watchdog->hardware < 0) {
        if (!watchdog->complained)
            log_line(watchdog->log, now, "watchdog: %s: %s; will keep trying", watchdog->path, strerror(errno));
        watchdog->complained = true;
        return;
    }
    int seconds = WATCHDOG_SECONDS;
    if (ioctl(watchdog->hardware, WDIOC_SETTIMEOUT, &seconds) && ioctl(watchdog->hardware, WDIOC_GETTIMEOUT, &seconds))
        seconds = 0;
    if (seconds > 0)
        watchdog->interval = earlier(watchdog->interval, seconds * SECOND / 4);
    log_line(watchdog->log, now, "watchdog: armed for %d s%s", seconds,
             seconds == WATCHDOG_SECONDS ? "" : ", which is not what was asked for");
}

void watchdog_feed(Watchdog *watchdog, int64_t now)
{
    if (now < watchdog->next_feed)
        return;
    if (watchdog->path) {
        if (watchdog->hardware < 0)
            arm(watchdog, now);
        if (watchdog->hardware >= 0)
            ioctl(watchdog->hardware, WDIOC_KEEPALIVE, NULL);
        alarm(ALARM_SECONDS);
    }
    if (watchdog->service_watches)
        notify(watchdog, "WATCHDOG=1");
    watchdog->next_feed = now + watchdog->interval;
}

void watchdog_stop(Watchdog *watchdog)
{
    alarm(0);
    notify(watchdog, "STOPPING=1");
    if (watchdog->service >= 0)
        close(watchdog->service);
    if (watchdog->hardware < 0)
        return;
    /* Closing stops the countdown only after this letter. */
    if (write(watchdog->hardware, "V", 1) != 1)
        log_line(watchdog->log, clock_now(), "watchdog: cannot stop it: %s", strerror(errno));
    close(watchdog->hardware);
}
