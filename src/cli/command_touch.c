/* orrery touch: contacts as they are decoded, from a recording, from one device, or from all. */
#include <inttypes.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/command.h"
#include "input/evemu.h"
#include "platform/clock.h"
#include "platform/inputs.h"
#include "platform/signals.h"

static void print_fraction(int position)
{
    enum { PARTS = 100000 };
    int parts = (int)(((int64_t)position * PARTS + INPUT_RANGE / 2) / INPUT_RANGE);
    printf(" %d.%05d", parts / PARTS, parts % PARTS);
}

static void print_contact(void *start, const InputEvent *event)
{
    static const char *const words[] = {
        [INPUT_DOWN] = "down", [INPUT_MOVE] = "move", [INPUT_UP] = "up", [INPUT_CANCEL] = "cancel"};
    if ((int)event->kind >= COUNT_OF(words))
        return;
    int64_t time = clamp_int64(event->microseconds - *(const int64_t *)start, 0, INT64_MAX);
    printf("%" PRId64 ".%06d %s %" PRIu32, time / SECOND, (int)(time % SECOND), words[event->kind], event->id);
    print_fraction(event->x);
    print_fraction(event->y);
    putchar('\n');
}

static int print_recording(const char *path)
{
    EvemuRecording recording;
    Error error;
    if (!evemu_load(path, &recording, &error))
        return failure(&error);
    int64_t start = 0;
    for (int index = 0; index < recording.count; index++)
        print_contact(&start, &recording.events[index]);
    evemu_free(&recording);
    return EXIT_DONE;
}

static bool goes_on(int signals)
{
    int taken = signals_take(signals);
    return !fflush(stdout) && (!taken || taken == SIGUSR1);
}

static int follow_device(const char *path, InputSink *sink, int signals)
{
    Error error;
    Evdev *evdev = evdev_open(path, sink, &error);
    if (!evdev)
        return failure(&error);
    DeviceKind kind = evdev->decoder.kind;
    fprintf(stderr, "%s (%s): %s\n", path, evdev_name(evdev), device_kind_name(kind));
    struct pollfd waits[] = {{.fd = signals, .events = POLLIN}, {.fd = evdev->descriptor, .events = POLLIN}};
    bool present = true;
    while (kind >= DEVICE_MOUSE && (present = evdev_read(evdev)) && goes_on(signals))
        poll(waits, 2, -1);
    evdev_close(evdev, clock_now());
    if (kind >= DEVICE_MOUSE && present)
        return EXIT_DONE;
    error_set(&error, path, 0, "%s", present ? "this is neither a touch panel nor a mouse" : "the device has gone");
    return failure(&error);
}

static int follow_all(InputSink *sink, int signals)
{
    Log log = {.stream = stderr};
    Inputs inputs = {.devices = "/dev", .touch_name = "", .sink = sink, .log = &log};
    inputs_service(&inputs, clock_now());
    if (!inputs_count(&inputs, DEVICE_MOUSE))
        fputs("No touch panel or mouse yet. Plug one in, or stop with Ctrl-C.\n", stderr);
    while (goes_on(signals)) {
        struct pollfd waits[1 + MOST_NODES] = {{.fd = signals, .events = POLLIN}};
        poll(waits, 1 + (nfds_t)inputs_descriptors(&inputs, waits + 1), 250);
        inputs_service(&inputs, clock_now());
    }
    inputs_close(&inputs, clock_now());
    return EXIT_DONE;
}

static int run(const Arguments *arguments)
{
    const char *path = arguments->operand_count ? arguments->operands[0] : NULL;
    struct stat status;
    if (path && (stat(path, &status) || !S_ISCHR(status.st_mode)))
        return print_recording(path);
    Error error;
    int signals = signals_open(&error);
    if (signals < 0)
        return failure(&error);
    int64_t start = clock_now();
    InputSink sink = {.deliver = print_contact, .context = &start};
    int result = path ? follow_device(path, &sink, signals) : follow_all(&sink, signals);
    close(signals);
    return result;
}

const Command command_touch = {
    .name = "touch",
    .operands = "[DEVICE|F.evemu]",
    .summary = "Print contacts as decoded, before any filtering: SECONDS down|move|up|cancel ID X Y",
    .most_operands = 1,
    .run = run,
};
