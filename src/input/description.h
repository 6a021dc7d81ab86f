/* What a kernel input device says it can do, and what kind of device that makes it. Codes are the kernel's. */
#pragma once

#include <linux/input-event-codes.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int32_t minimum, maximum;
} AxisRange;

typedef struct {
    bool keys[KEY_CNT];
    bool relative[REL_CNT];
    bool absolute[ABS_CNT];
    AxisRange ranges[ABS_CNT];
} DeviceDescription;

typedef enum {
    DEVICE_USELESS,
    DEVICE_BUTTONS, /* a keyboard, or arcade buttons that pose as one */
    DEVICE_JOYSTICK,
    DEVICE_MOUSE,
    DEVICE_SINGLE_TOUCH, /* absolute mice and pens too */
    DEVICE_PROTOCOL_A,
    DEVICE_PROTOCOL_B,
} DeviceKind;

DeviceKind device_kind(const DeviceDescription *description);
const char *device_kind_name(DeviceKind kind);

static inline bool device_kind_is_touch(DeviceKind kind)
{
    return kind >= DEVICE_SINGLE_TOUCH;
}

/* To 0..INPUT_RANGE, clamped. Gives false for a wild value: one over a quarter of the range beyond either end. */
bool axis_normalise(AxisRange range, int32_t value, int *position);

/* A length along the axis, to 0..INPUT_RANGE. */
int axis_length(AxisRange range, int32_t length);
