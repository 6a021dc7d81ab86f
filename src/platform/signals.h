/* Signals as events of a poll loop, so that no handler needs a global. */
#pragma once

#include "base/error.h"

/* Blocks SIGTERM, SIGINT, SIGHUP and SIGUSR1, and ignores SIGPIPE. Call it before starting a thread.
 * Gives a descriptor to poll, or -1. */
int signals_open(Error *error);

/* The next waiting signal, or 0. */
int signals_take(int descriptor);
