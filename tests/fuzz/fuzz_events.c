/* Kernel input events from any kind of device. Contacts must stay on the panel, and go down, move and end in order. */
#include "base/integer.h"
#include "fuzz/fuzzing.h"
#include "input/decoder.h"

enum { MOST_OPEN = 1024, HEAD_BYTES = 4, EVENT_BYTES = 3 };

typedef struct {
    uint32_t open[MOST_OPEN];
    int count;
} Contacts;

static void deliver(void *context, const InputEvent *event)
{
    if (event->kind > INPUT_CANCEL)
        return;
    Contacts *contacts = context;
    REQUIRE(event->x >= 0 && event->x <= INPUT_RANGE && event->y >= 0 && event->y <= INPUT_RANGE);
    int index = 0;
    while (index < contacts->count && contacts->open[index] != event->id)
        index++;
    REQUIRE((index == contacts->count) == (event->kind == INPUT_DOWN) && index < MOST_OPEN);
    if (event->kind == INPUT_DOWN)
        contacts->open[contacts->count++] = event->id;
    else if (event->kind != INPUT_MOVE)
        contacts->open[index] = contacts->open[--contacts->count];
}

/* The first 16 are those that a device may or may not have. */
static const int codes[][2] = {{EV_ABS, ABS_X},
                               {EV_ABS, ABS_Y},
                               {EV_ABS, ABS_PRESSURE},
                               {EV_ABS, ABS_MT_SLOT},
                               {EV_ABS, ABS_MT_POSITION_X},
                               {EV_ABS, ABS_MT_POSITION_Y},
                               {EV_ABS, ABS_MT_TRACKING_ID},
                               {EV_ABS, ABS_MT_TOUCH_MAJOR},
                               {EV_ABS, ABS_MT_PRESSURE},
                               {EV_ABS, ABS_MT_TOOL_TYPE},
                               {EV_KEY, BTN_TOUCH},
                               {EV_KEY, BTN_LEFT},
                               {EV_KEY, BTN_JOYSTICK},
                               {EV_KEY, KEY_SPACE},
                               {EV_REL, REL_X},
                               {EV_REL, REL_Y},
                               {EV_SYN, SYN_REPORT},
                               {EV_SYN, SYN_MT_REPORT},
                               {EV_SYN, SYN_DROPPED},
                               {EV_ABS, ABS_HAT0X},
                               {EV_ABS, 0xffff},
                               {EV_KEY, 0xffff}};

static DeviceDescription describe(const uint8_t *head)
{
    static const AxisRange ranges[] = {{0, 255}, {0, 0}, {-128, 127}, {255, 0}, {INT32_MIN, INT32_MAX}, {0, 9}};
    DeviceDescription description = {0};
    for (int bit = 0; bit < 16; bit++) {
        int type = codes[bit][0], code = codes[bit][1];
        bool *has = type == EV_ABS ? description.absolute : type == EV_KEY ? description.keys : description.relative;
        has[code] = head[bit / 8] >> bit % 8 & 1;
        if (type == EV_ABS)
            description.ranges[code] = ranges[head[2 + bit % 2] % COUNT_OF(ranges)];
    }
    return description;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < HEAD_BYTES)
        return 0;
    Contacts contacts = {0};
    InputSink sink = {.deliver = deliver, .context = &contacts};
    DeviceDescription description = describe(data);
    Decoder decoder;
    decoder_init(&decoder, &description, &sink);
    for (size_t at = HEAD_BYTES; at + EVENT_BYTES <= size; at += EVENT_BYTES) {
        const int *code = codes[data[at] % COUNT_OF(codes)];
        /* Mostly small values, and some at either end of the range. */
        int32_t small = data[at + 1], values[] = {small, -1 - small, INT32_MAX - small, INT32_MIN + small};
        decoder_feed(&decoder, (KernelEvent){(int64_t)at * 1000, code[0], code[1], values[data[at + 2] / 64]});
    }
    decoder_cancel(&decoder, (int64_t)size * 1000);
    REQUIRE(contacts.count == 0);
    return 0;
}
