/* Every useful input device, found by what it can do, and followed as devices come and go. */
#pragma once

#include <poll.h>
#include <sys/types.h>

#include "platform/evdev.h"
#include "platform/log.h"
#include "platform/nodes.h"

typedef struct {
    char path[NODE_PATH_SIZE]; /* empty for a free entry */
    ino_t inode;               /* tells a new device from the old one of the same name */
    Evdev *evdev;              /* NULL when it is of no use, or could not be opened */
    bool failed;               /* it is tried again at every scan */
} InputNode;

/* Starts with the first four fields set, and the others zero. */
typedef struct {
    const char *devices;    /* usually /dev */
    const char *touch_name; /* only touch panels whose name contains this; empty for all */
    InputSink *sink;
    Log *log;
    InputNode nodes[MOST_NODES];
    int64_t next_scan;
} Inputs;

/* Delivers waiting events, and looks for new devices when `next_scan` has come. */
void inputs_service(Inputs *inputs, int64_t now);

/* Cancels all contacts. A later inputs_service opens the devices again. */
void inputs_close(Inputs *inputs, int64_t now);

/* Fills at most MOST_NODES entries, and gives their number. */
int inputs_descriptors(const Inputs *inputs, struct pollfd *descriptors);

/* How many open devices are of this kind or a later one in DeviceKind. */
int inputs_count(const Inputs *inputs, DeviceKind least);
