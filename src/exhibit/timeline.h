/* Runs the exhibit's world forward at the chosen speed, or backward. */
#pragma once

#include "exhibit/exhibit.h"

/* False when memory is short; timeline_close is due either way. */
bool timeline_open(Exhibit *exhibit);
void timeline_close(Exhibit *exhibit);

void timeline_start(Exhibit *exhibit, const Scene *scene);

/* One tick of the screen. False while the world stands still. */
bool timeline_tick(Exhibit *exhibit);

void timeline_begin_rewind(Exhibit *exhibit);
