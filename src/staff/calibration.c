#include "staff/calibration.h"

#include <stdlib.h>
#include <string.h>

enum { INSET = (INPUT_RANGE + 1) / 8, MOST_FACTOR = 8 * Q16_ONE };

Point calibration_target(int index)
{
    return (Point){index == 1 || index == 2 ? INPUT_RANGE - INSET : INSET, index >= 2 ? INPUT_RANGE - INSET : INSET};
}

static Point target_on_panel(int index, int rotation)
{
    Point at = calibration_target(index);
    for (int turned = 0; turned < rotation; turned += 90)
        at = (Point){INPUT_RANGE - at.y, at.x};
    return at;
}

/* Four points as sums: their middle, their two axes, and how far they are from a parallelogram. */
typedef struct {
    int64_t middle[2], across[2], down[2], twist[2];
} Shape;

static Shape shape_of(const Point points[CALIBRATION_TARGETS])
{
    Shape shape = {0};
    for (int index = 0; index < CALIBRATION_TARGETS; index++) {
        int64_t right = index == 1 || index == 2 ? 1 : -1, low = index >= 2 ? 1 : -1;
        for (int axis = 0; axis < 2; axis++) {
            int value = axis ? points[index].y : points[index].x;
            shape.middle[axis] += value;
            shape.across[axis] += right * value;
            shape.down[axis] += low * value;
            shape.twist[axis] += right * low * value;
        }
    }
    return shape;
}

/* The targets form a rectangle, so the parallelogram of the sums is the least-squares fit, and the twist is the rest.
 */
bool calibration_solve(const Point touches[CALIBRATION_TARGETS], int rotation, int32_t matrix[6])
{
    Point targets[CALIBRATION_TARGETS];
    for (int index = 0; index < CALIBRATION_TARGETS; index++)
        targets[index] = target_on_panel(index, rotation);
    Shape from = shape_of(touches), to = shape_of(targets);
    int64_t area = from.across[0] * from.down[1] - from.across[1] * from.down[0];
    int32_t found[6];
    for (int axis = 0; area != 0 && axis < 2; axis++) {
        int64_t by_x = (to.across[axis] * from.down[1] - to.down[axis] * from.across[1]) * Q16_ONE / area;
        int64_t by_y = (to.down[axis] * from.across[0] - to.across[axis] * from.down[0]) * Q16_ONE / area;
        /* A twist of a twelfth of the screen means that one touch was that far off. */
        if (llabs(by_x) > MOST_FACTOR || llabs(by_y) > MOST_FACTOR ||
            llabs(by_x * from.twist[0] + by_y * from.twist[1]) / Q16_ONE > INPUT_RANGE / 12)
            return false;
        int64_t rest = to.middle[axis] * Q16_ONE - by_x * from.middle[0] - by_y * from.middle[1];
        found[3 * axis] = (int32_t)by_x;
        found[3 * axis + 1] = (int32_t)by_y;
        found[3 * axis + 2] = (int32_t)(rest / (CALIBRATION_TARGETS * INPUT_RANGE));
    }
    if (area != 0)
        memcpy(matrix, found, sizeof found);
    return area != 0;
}
