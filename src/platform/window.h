/* A resizable window on a desktop, in which the mouse is a finger. Builds without SDL2 have none. */
#pragma once

#include "platform/display/display.h"

/* Gives NULL on failure. */
Display *window_open(const DisplayRequest *request, Error *error);
