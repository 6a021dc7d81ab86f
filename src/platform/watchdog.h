/* Proof that the main loop lives, given to a hardware watchdog and to systemd. */
#pragma once

#include <stdbool.h>
#include <sys/socket.h>
#include <sys/un.h>

#include "platform/log.h"

/* The Pi's counter holds under 16 s, and some kernels take a longer time modulo 16. */
enum { WATCHDOG_SECONDS = 15 };

typedef struct {
    const char *path; /* NULL for no hardware */
    int hardware;
    bool complained;
    int service; /* a socket for systemd's notifications, or -1 */
    struct sockaddr_un address;
    socklen_t address_size;
    bool service_watches;
    int64_t interval, next_feed;
    Log *log;
} Watchdog;

/* Tells systemd, where it runs us, that we are ready. A device that is not there yet is tried again at each feed. */
void watchdog_start(Watchdog *watchdog, const char *path, Log *log);

/* Does nothing before `next_feed`. With hardware, a loop that stops feeding is ended by SIGALRM shortly before the
 * board would be reset, so that a hang of the program's own costs only a restart. */
void watchdog_feed(Watchdog *watchdog, int64_t now);

void watchdog_stop(Watchdog *watchdog);
