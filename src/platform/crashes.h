/* Counts the runs that did not end in good order, in a file that does not outlive the boot. */
#pragma once

#include <stdint.h>

/* Notes that a run has begun. Gives how many before it have crashed, each within an hour of its start. */
int crashes_begin_run(const char *path, int64_t now);

/* For a run that ends in good order. */
void crashes_forget(const char *path);
