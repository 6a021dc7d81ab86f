/* How the panel hangs: its true size, and where a touch on it falls on the upright screen. */
#pragma once

#include "content/settings.h"
#include "layout/layout.h"

/* Pixels and millimetres are the panel's own; the millimetres are only what it claims, and may be 0. */
Screen mounting_screen(const Settings *settings, Point pixels, Point millimetres);

/* From 0 to INPUT_RANGE on the sensor to fine coordinates: first the touch matrix, then the rotation. */
Point mounting_place(const Settings *settings, const Screen *screen, Point sensor);
