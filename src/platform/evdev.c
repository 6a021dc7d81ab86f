#include "platform/evdev.h"

#include <errno.h>
#include <fcntl.h>
#include <libevdev/libevdev.h>
#include <stdlib.h>
#include <unistd.h>

#include "platform/clock.h"

static void describe(const struct libevdev *device, DeviceDescription *description)
{
    for (unsigned code = 0; code < KEY_CNT; code++)
        description->keys[code] = libevdev_has_event_code(device, EV_KEY, code);
    for (unsigned code = 0; code < REL_CNT; code++)
        description->relative[code] = libevdev_has_event_code(device, EV_REL, code);
    for (unsigned code = 0; code < ABS_CNT; code++) {
        const struct input_absinfo *axis = libevdev_get_abs_info(device, code);
        description->absolute[code] = axis != NULL;
        description->ranges[code] = axis ? (AxisRange){axis->minimum, axis->maximum} : (AxisRange){0};
    }
}

/* The kernel leaves out a value that has not changed, even if it was last sent before we came. */
static void seed(const struct libevdev *device, Decoder *decoder)
{
    static const unsigned axes[] = {ABS_MT_POSITION_X, ABS_MT_POSITION_Y, ABS_MT_TOUCH_MAJOR, ABS_MT_TOOL_TYPE};
    decoder_seed(decoder, ABS_X, libevdev_get_event_value(device, EV_ABS, ABS_X));
    decoder_seed(decoder, ABS_Y, libevdev_get_event_value(device, EV_ABS, ABS_Y));
    for (int slot = 0; slot < libevdev_get_num_slots(device); slot++) {
        decoder_seed(decoder, ABS_MT_SLOT, slot);
        for (int index = 0; index < COUNT_OF(axes); index++)
            decoder_seed(decoder, (int)axes[index], libevdev_get_slot_value(device, (unsigned)slot, axes[index]));
    }
    decoder_seed(decoder, ABS_MT_SLOT, libevdev_get_current_slot(device));
}

/* libevdev would print a line for every bad event of a faulty panel, for years. */
static void stay_silent(const struct libevdev *device, enum libevdev_log_priority priority, void *data,
                        const char *file, int line, const char *function, const char *format, va_list values)
{
    (void)device, (void)priority, (void)data, (void)file, (void)line, (void)function, (void)format, (void)values;
}

static bool attach(Evdev *evdev, const char *path, Error *error)
{
    evdev->descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (evdev->descriptor < 0 || !(evdev->device = libevdev_new()))
        return error_from_errno(error, path, "open it");
    libevdev_set_device_log_function(evdev->device, stay_silent, LIBEVDEV_LOG_ERROR, NULL);
    errno = -libevdev_set_fd(evdev->device, evdev->descriptor);
    if (!errno)
        errno = -libevdev_set_clock_id(evdev->device, CLOCK_MONOTONIC);
    return !errno || error_from_errno(error, path, "use it as an input device");
}

static void release(Evdev *evdev)
{
    libevdev_free(evdev->device);
    if (evdev->descriptor >= 0)
        close(evdev->descriptor);
    free(evdev);
}

Evdev *evdev_open(const char *path, InputSink *sink, Error *error)
{
    Evdev *evdev = calloc(1, sizeof *evdev);
    if (!evdev) {
        error_from_errno(error, path, "open it");
        return NULL;
    }
    if (!attach(evdev, path, error)) {
        release(evdev);
        return NULL;
    }
    DeviceDescription description;
    describe(evdev->device, &description);
    decoder_init(&evdev->decoder, &description, sink);
    seed(evdev->device, &evdev->decoder);
    return evdev;
}

void evdev_close(Evdev *evdev, int64_t now)
{
    decoder_cancel(&evdev->decoder, now);
    release(evdev);
}

const char *evdev_name(const Evdev *evdev)
{
    return libevdev_get_name(evdev->device);
}

static void feed(Evdev *evdev, const struct input_event *event)
{
    int64_t microseconds = (int64_t)event->input_event_sec * SECOND + (int64_t)event->input_event_usec;
    decoder_feed(&evdev->decoder, (KernelEvent){microseconds, event->type, event->code, event->value});
}

static void recover_from_overrun(Evdev *evdev)
{
    struct input_event event;
    evdev->decoder.recovering = true;
    while (libevdev_next_event(evdev->device, LIBEVDEV_READ_FLAG_SYNC, &event) == LIBEVDEV_READ_STATUS_SYNC)
        feed(evdev, &event);
    evdev->decoder.recovering = false;
}

bool evdev_read(Evdev *evdev)
{
    for (;;) {
        struct input_event event;
        int status = libevdev_next_event(evdev->device, LIBEVDEV_READ_FLAG_NORMAL, &event);
        if (status == LIBEVDEV_READ_STATUS_SYNC)
            recover_from_overrun(evdev);
        else if (status == LIBEVDEV_READ_STATUS_SUCCESS)
            feed(evdev, &event);
        else if (status != -EINTR)
            return status == -EAGAIN;
    }
}
