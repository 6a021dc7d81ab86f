/* Works out the touch matrix from four touches on four targets. */
#pragma once

#include "base/rect.h"
#include "input/event.h"

enum { CALIBRATION_TARGETS = 4 };

/* From 0 to INPUT_RANGE across the upright screen: clockwise from the top left. */
Point calibration_target(int index);

/* `touches` are as the sensor gave them, and `rotation` and `matrix` are as in the settings. It gives false, and
 * leaves the matrix alone, when the touches do not fit one that is of any use. */
bool calibration_solve(const Point touches[CALIBRATION_TARGETS], int rotation, int32_t matrix[6]);
