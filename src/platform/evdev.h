/* One live input device, read through libevdev. */
#pragma once

#include "base/error.h"
#include "input/decoder.h"

typedef struct {
    int descriptor;
    struct libevdev *device;
    Decoder decoder;
} Evdev;

/* A finger that is already down is left alone until it lifts. Gives NULL on failure. */
Evdev *evdev_open(const char *path, InputSink *sink, Error *error);

/* Cancels its contacts and releases its keys. */
void evdev_close(Evdev *evdev, int64_t now);

const char *evdev_name(const Evdev *evdev);

/* Delivers all that is waiting. Gives false once the device has gone. */
bool evdev_read(Evdev *evdev);
