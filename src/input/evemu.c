#include "input/evemu.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "input/decoder.h"

enum { MOST_EVENTS = 4000000, LINE_SIZE = 256, MICROSECONDS = 1000000 };

typedef struct {
    DeviceDescription description;
    int bits_read[EV_CNT]; /* a type's mask goes on over several lines */
    bool decoding;
    Decoder decoder;
    InputSink sink;
    int64_t first_time, last_time;
    EvemuRecording recording;
    int capacity;
    const char *fault; /* what is wrong with the current line */
} Reader;

static bool refuse(Reader *reader, const char *fault)
{
    reader->fault = fault;
    return false;
}

static void keep_event(void *context, const InputEvent *event)
{
    Reader *reader = context;
    EvemuRecording *recording = &reader->recording;
    if (recording->count == MOST_EVENTS) {
        refuse(reader, "the recording is too long: the limit is 4 million events");
        return;
    }
    if (recording->count == reader->capacity) {
        int capacity = min_int(2 * reader->capacity + 256, MOST_EVENTS);
        InputEvent *events = realloc(recording->events, (size_t)capacity * sizeof *events);
        if (!events) {
            refuse(reader, "there is not enough memory for the recording");
            return;
        }
        recording->events = events;
        reader->capacity = capacity;
    }
    recording->events[recording->count++] = *event;
}

static bool at_end(const char *text)
{
    return !text[strspn(text, " \t")];
}

static bool take_number(const char **text, int base, int32_t low, int32_t high, int32_t *result)
{
    char *end;
    long long value = strtoll(*text, &end, base);
    if (end == *text || (*end && !isblank((unsigned char)*end)) || value < low || value > high)
        return false;
    *text = end;
    *result = (int32_t)value;
    return true;
}

static bool take_time(const char **text, int64_t *microseconds)
{
    char *end;
    long long seconds = strtoll(*text, &end, 10);
    if (end == *text || seconds < 0 || seconds > INT64_MAX / MICROSECONDS / 2 || *end != '.')
        return false;
    *microseconds = seconds * MICROSECONDS;
    int64_t weight = MICROSECONDS;
    for (end++; isdigit((unsigned char)*end); end++) {
        weight /= 10;
        *microseconds += (*end - '0') * weight;
    }
    *text = end;
    return isblank((unsigned char)*end);
}

static bool read_mask(Reader *reader, const char *text)
{
    static const char *const expected = "expected 'B: TYPE' and bytes, all in hexadecimal";
    int32_t type, byte;
    if (!take_number(&text, 16, 0, EV_MAX, &type))
        return refuse(reader, expected);
    DeviceDescription *device = &reader->description;
    bool *bits = type == EV_KEY ? device->keys : type == EV_REL ? device->relative : device->absolute;
    int limit = type == EV_KEY ? KEY_CNT : type == EV_REL ? REL_CNT : type == EV_ABS ? ABS_CNT : 0;
    while (!at_end(text)) {
        if (!take_number(&text, 16, 0, UINT8_MAX, &byte))
            return refuse(reader, expected);
        for (int bit = 0; bit < 8 && reader->bits_read[type] < limit; bit++)
            bits[reader->bits_read[type]++] |= byte >> bit & 1;
    }
    return true;
}

static bool read_axis(Reader *reader, const char *text)
{
    int32_t axis;
    AxisRange range;
    if (!take_number(&text, 16, 0, ABS_MAX, &axis) || !take_number(&text, 10, INT32_MIN, INT32_MAX, &range.minimum) ||
        !take_number(&text, 10, INT32_MIN, INT32_MAX, &range.maximum))
        return refuse(reader, "expected 'A: AXIS MINIMUM MAXIMUM'");
    reader->description.absolute[axis] = true;
    reader->description.ranges[axis] = range;
    return true;
}

static bool read_event(Reader *reader, const char *text)
{
    int64_t time;
    int32_t type, code, value;
    if (!take_time(&text, &time) || !take_number(&text, 16, 0, UINT16_MAX, &type) ||
        !take_number(&text, 16, 0, UINT16_MAX, &code) || !take_number(&text, 10, INT32_MIN, INT32_MAX, &value) ||
        !at_end(text))
        return refuse(reader, "expected 'E: SECONDS.MICROSECONDS TYPE CODE VALUE'");
    if (!reader->decoding) {
        if (device_kind(&reader->description) == DEVICE_USELESS)
            return refuse(reader, "the lines before this event describe no touch panel, mouse or buttons");
        decoder_init(&reader->decoder, &reader->description, &reader->sink);
        reader->decoding = true;
        reader->first_time = time;
    }
    /* Recordings are stamped by the wall clock, which can be set back. */
    if (time - reader->first_time > reader->last_time)
        reader->last_time = time - reader->first_time;
    decoder_feed(&reader->decoder, (KernelEvent){reader->last_time, type, code, value});
    return !reader->fault;
}

static bool read_entry(Reader *reader, const char *text)
{
    text += strspn(text, " \t");
    if (!*text)
        return true;
    if (text[1] != ':' || !strchr("NIPBALSE", text[0]))
        return refuse(reader, "this is not a line of an evemu recording");
    if (text[0] == 'E')
        return read_event(reader, text + 2);
    if (text[0] != 'A' && text[0] != 'B')
        return true;
    if (reader->decoding)
        return refuse(reader, "the device must be described before its first event");
    return text[0] == 'A' ? read_axis(reader, text + 2) : read_mask(reader, text + 2);
}

/* Leaves out the comment and a byte order mark. Gives false at the end of the file, and for a fault. */
static bool read_line(Reader *reader, FILE *file, char line[LINE_SIZE])
{
    size_t length = 0;
    bool commented = false;
    int letter;
    while ((letter = getc_unlocked(file)) != EOF && letter != '\n') {
        commented |= letter == '#';
        if (letter == '\0' || length == LINE_SIZE - 1)
            return refuse(reader, "this is not a line of an evemu recording");
        if (!commented && letter != '\r')
            line[length++] = (char)letter;
        if (length == 3 && !memcmp(line, "\xEF\xBB\xBF", 3))
            length = 0;
    }
    line[length] = '\0';
    return letter != EOF || length > 0;
}

static bool read_file(Reader *reader, FILE *file, const char *path, Error *error)
{
    char line[LINE_SIZE] = "";
    int number = 1;
    while (read_line(reader, file, line) && read_entry(reader, line))
        number += number < INT32_MAX;
    if (ferror(file))
        return error_from_errno(error, path, "read it");
    if (reader->fault)
        return error_set(error, path, number, "%s", reader->fault);
    if (device_kind(&reader->description) == DEVICE_USELESS)
        return error_set(error, path, 0, "it describes no touch panel, mouse or buttons");
    return true;
}

bool evemu_load(const char *path, EvemuRecording *recording, Error *error)
{
    *recording = (EvemuRecording){0};
    FILE *file = fopen(path, "re");
    if (!file)
        return error_from_errno(error, path, "open it");
    Reader reader = {.sink = {.deliver = keep_event, .context = &reader}};
    bool done = read_file(&reader, file, path, error);
    fclose(file);
    if (done)
        *recording = reader.recording;
    else
        evemu_free(&reader.recording);
    return done;
}

void evemu_free(EvemuRecording *recording)
{
    free(recording->events);
    *recording = (EvemuRecording){0};
}
