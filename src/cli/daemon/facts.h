/* What the daemon knows for staff mode's status page. */
#pragma once

#include "cli/daemon/daemon.h"

/* A few times a second. It reads the thermometer only on the way to that page. */
void facts_review(Daemon *daemon, int64_t now);
