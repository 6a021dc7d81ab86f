#include "input/description.h"

#include "base/integer.h"
#include "input/buttons.h"

static bool has_key_between(const DeviceDescription *description, int first, int last)
{
    for (int code = first; code <= last; code++)
        if (description->keys[code])
            return true;
    return false;
}

/* Names and INPUT_PROP_DIRECT are no guide: many touch drivers set neither as one would expect. */
DeviceKind device_kind(const DeviceDescription *description)
{
    const bool *absolute = description->absolute, *keys = description->keys;
    /* A game pad with many axes spills into the multitouch codes, by way of the reserved one before them. */
    if (absolute[ABS_MT_POSITION_X] && absolute[ABS_MT_POSITION_Y] && !absolute[ABS_MT_SLOT - 1])
        return absolute[ABS_MT_SLOT] ? DEVICE_PROTOCOL_B : DEVICE_PROTOCOL_A;
    if (!keys[BTN_TOUCH] && has_key_between(description, BTN_JOYSTICK, BTN_THUMBR))
        return DEVICE_JOYSTICK;
    if (absolute[ABS_X] && absolute[ABS_Y] && (keys[BTN_TOUCH] || keys[BTN_LEFT] || absolute[ABS_PRESSURE]))
        return DEVICE_SINGLE_TOUCH;
    if (description->relative[REL_X] && description->relative[REL_Y] && keys[BTN_LEFT])
        return DEVICE_MOUSE;
    for (int code = 0; code < KEY_CNT; code++)
        if (keys[code] && button_meaning(code) != INPUT_KEY_COUNT)
            return DEVICE_BUTTONS;
    return DEVICE_USELESS;
}

const char *device_kind_name(DeviceKind kind)
{
    static const char *const names[] = {
        [DEVICE_USELESS] = "of no use",
        [DEVICE_BUTTONS] = "buttons",
        [DEVICE_JOYSTICK] = "joystick",
        [DEVICE_MOUSE] = "mouse",
        [DEVICE_SINGLE_TOUCH] = "single touch",
        [DEVICE_PROTOCOL_A] = "multitouch, protocol A",
        [DEVICE_PROTOCOL_B] = "multitouch, protocol B",
    };
    return names[kind];
}

static int scale(int64_t offset, int64_t span)
{
    return (int)((clamp_int64(offset, 0, span) * INPUT_RANGE + span / 2) / span);
}

bool axis_normalise(AxisRange range, int32_t value, int *position)
{
    int64_t span = (int64_t)range.maximum - range.minimum, offset = (int64_t)value - range.minimum;
    if (span == 0) {
        *position = INPUT_RANGE / 2;
        return true;
    }
    if (span < 0) {
        span = -span;
        offset = -offset;
    }
    *position = scale(offset, span);
    return offset >= -span / 4 && offset <= span + span / 4;
}

int axis_length(AxisRange range, int32_t length)
{
    int64_t span = (int64_t)magnitude64((int64_t)range.maximum - range.minimum);
    return span ? scale(length, span) : 0;
}
