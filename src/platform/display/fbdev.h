/* A display on a Linux framebuffer device, in whatever true-colour layout it has. */
#pragma once

#include "platform/display/display.h"

/* `emulated_too` also accepts the framebuffer that a DRM driver keeps for its console. Gives NULL on failure. */
Display *fbdev_open(const DisplayRequest *request, bool emulated_too, Error *error);
