/* What the daemon tells of itself: a notice on the screen, and its status and state files. */
#pragma once

#include "cli/daemon/daemon.h"

/* Brings the notice up to date, and the status file if more than its counters has changed. */
void report_changes(Daemon *daemon, int64_t now);

/* Writes the state file, and then the status file. Gives false when the state could not be written. */
bool report_all(Daemon *daemon, int64_t now);
