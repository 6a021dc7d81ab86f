#include "platform/inputs.h"

#include <string.h>
#include <sys/stat.h>

#include "platform/clock.h"

/* Looking is cheap, and unlike a notification it cannot come before the node has its permissions, or be missed. */
#define SCAN_INTERVAL (500 * MILLISECOND)

static void forget(InputNode *node, int64_t now)
{
    if (node->evdev)
        evdev_close(node->evdev, now);
    *node = (InputNode){0};
}

static void lose(Inputs *inputs, InputNode *node, int64_t now)
{
    if (node->evdev)
        log_line(inputs->log, now, "input: lost %s (%s)", node->path, evdev_name(node->evdev));
    forget(node, now);
}

static bool is_wanted(const Inputs *inputs, const Evdev *evdev)
{
    DeviceKind kind = evdev->decoder.kind;
    return device_kind_is_touch(kind) ? strcasestr(evdev_name(evdev), inputs->touch_name) != NULL
                                      : kind != DEVICE_USELESS;
}

static void try_node(Inputs *inputs, InputNode *node, int64_t now)
{
    Error error;
    Evdev *evdev = evdev_open(node->path, inputs->sink, &error);
    if (!evdev && !node->failed)
        log_line(inputs->log, now, "input: %s: %s; will keep trying", error.file, error.cause);
    node->failed = !evdev;
    if (evdev && is_wanted(inputs, evdev)) {
        node->evdev = evdev;
        log_line(inputs->log, now, "input: found %s (%s): %s", node->path, evdev_name(evdev),
                 device_kind_name(evdev->decoder.kind));
    } else if (evdev) {
        evdev_close(evdev, now);
    }
}

static InputNode *find_node(Inputs *inputs, const char *path)
{
    for (int index = 0; index < MOST_NODES; index++)
        if (!strcmp(inputs->nodes[index].path, path))
            return &inputs->nodes[index];
    return NULL;
}

static void scan(Inputs *inputs, int64_t now)
{
    struct stat status;
    for (InputNode *node = inputs->nodes; node < inputs->nodes + MOST_NODES; node++) {
        if (node->path[0] && (stat(node->path, &status) || status.st_ino != node->inode))
            lose(inputs, node, now);
        else if (node->failed)
            try_node(inputs, node, now);
    }
    NodeList list;
    nodes_list(&list, inputs->devices, "input/event");
    for (int index = 0; index < list.count; index++) {
        InputNode *node = find_node(inputs, list.paths[index]) ? NULL : find_node(inputs, "");
        if (!node || stat(list.paths[index], &status))
            continue;
        memcpy(node->path, list.paths[index], sizeof node->path);
        node->inode = status.st_ino;
        try_node(inputs, node, now);
    }
}

void inputs_service(Inputs *inputs, int64_t now)
{
    for (InputNode *node = inputs->nodes; node < inputs->nodes + MOST_NODES; node++)
        if (node->evdev && !evdev_read(node->evdev))
            lose(inputs, node, now);
    if (now >= inputs->next_scan) {
        scan(inputs, now);
        inputs->next_scan = now + SCAN_INTERVAL;
    }
}

void inputs_close(Inputs *inputs, int64_t now)
{
    for (int index = 0; index < MOST_NODES; index++)
        forget(&inputs->nodes[index], now);
    inputs->next_scan = 0;
}

int inputs_descriptors(const Inputs *inputs, struct pollfd *descriptors)
{
    int count = 0;
    for (const InputNode *node = inputs->nodes; node < inputs->nodes + MOST_NODES; node++)
        if (node->evdev)
            descriptors[count++] = (struct pollfd){.fd = node->evdev->descriptor, .events = POLLIN};
    return count;
}

int inputs_count(const Inputs *inputs, DeviceKind least)
{
    int count = 0;
    for (const InputNode *node = inputs->nodes; node < inputs->nodes + MOST_NODES; node++)
        count += node->evdev && node->evdev->decoder.kind >= least;
    return count;
}
