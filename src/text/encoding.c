#include "text/encoding.h"

#include <iconv.h>
#include <string.h>
#include <unistr.h>

#include "base/integer.h"
#include "text/unicode.h"

enum { REPLACEMENT = 0xfffd, BYTE_ORDER_MARK = 0xfeff, END_OF_FILE_MARK = 0x1a };

typedef struct {
    const char *name;
    size_t unit;
} Encoding;

static const Encoding windows = {"CP1252", 1}, little_endian = {"UTF-16LE", 2}, big_endian = {"UTF-16BE", 2};

/* Gives the end of what it wrote, or NULL where the C library lacks the encoding. */
static char *convert(char *to, const char *from, size_t size, const Encoding *encoding)
{
    iconv_t converter = iconv_open("UTF-8", encoding->name);
    if ((intptr_t)converter == -1)
        return NULL;
    for (size_t room = 3 * size; size >= encoding->unit; from += encoding->unit, size -= encoding->unit, room -= 3) {
        if (iconv(converter, (char **)&from, &size, &to, &room) != (size_t)-1 || size < encoding->unit)
            break;
        to += unicode_put(to, REPLACEMENT);
    }
    iconv_close(converter);
    return to + size; /* half a character stays as a zero, which shows the damage */
}

static size_t line_length(const char *text, const char *end)
{
    const char *at = text;
    while (at < end && *at != '\r' && *at != '\n')
        at++;
    return (size_t)(at - text) + (at < end);
}

/* The encoding is judged line by line, because a file that two editors have touched can hold both. */
static char *convert_lines(char *to, const char *from, const char *end, const char **first_converted)
{
    for (size_t length; to && from < end; from += length) {
        length = line_length(from, end);
        bool is_utf8 = !u8_check((const uint8_t *)from, length);
        *first_converted = is_utf8 || *first_converted ? *first_converted : to;
        to = is_utf8 ? mempcpy(to, from, length) : convert(to, from, length, &windows);
    }
    return to;
}

/* NULL for an encoding of bytes. */
static const Encoding *find_utf16(const unsigned char *bytes, size_t size)
{
    if (size < 2)
        return NULL;
    /* Without a mark, the first character tells: it is a bracket, a comment sign or a letter, so half of it is 0. */
    if ((bytes[0] == 0xff && bytes[1] == 0xfe) || (bytes[0] && !bytes[1]))
        return &little_endian;
    return (bytes[0] == 0xfe && bytes[1] == 0xff) || (!bytes[0] && bytes[1]) ? &big_endian : NULL;
}

static bool ends_line(uint32_t character)
{
    return character == '\r' || character == '\n' || character == '\v' || character == 0x85 || character == 0x2028 ||
           character == 0x2029;
}

/* In place. Gives the first line with a character that no text has, or 0. */
static int tidy(Decoded *decoded, const char *end, const char *first_converted, Tabs tabs)
{
    char *kept = decoded->text;
    int line = 1;
    for (const char *next = kept; next < end;) {
        decoded->legacy_line =
            first_converted && next >= first_converted && !decoded->legacy_line ? line : decoded->legacy_line;
        uint32_t character = unicode_next(&next);
        next += character == '\r' && *next == '\n';
        line += ends_line(character);
        character = ends_line(character)                                                 ? '\n'
                    : character == '\f' || (character == '\t' && tabs == TABS_AS_SPACES) ? ' '
                                                                                         : character;
        if (character == BYTE_ORDER_MARK || character == END_OF_FILE_MARK)
            continue;
        if (character < ' ' && character != '\n' && character != '\t')
            return line;
        kept += unicode_put(kept, character);
    }
    *kept = '\0';
    return 0;
}

static bool is_word_processor_file(const void *bytes, size_t size)
{
    static const char *const signatures[] = {"{\\rtf", "PK\3\4", "\xd0\xcf\x11\xe0", "%PDF"};
    for (int index = 0; index < COUNT_OF(signatures); index++)
        if (size >= strlen(signatures[index]) && !memcmp(bytes, signatures[index], strlen(signatures[index])))
            return true;
    return false;
}

static Decoded refuse(const char *path, int line, const char *cause, Error *error)
{
    error_set(error, path, line, "%s", cause);
    return (Decoded){0};
}

Decoded encoding_decode(Arena **arena, const char *path, const void *bytes, size_t size, Tabs tabs, Error *error)
{
    if (is_word_processor_file(bytes, size))
        return refuse(path, 1, "this is a word processor's document; save it as plain text", error);
    /* One byte of Windows-1252 can become three. */
    Decoded decoded = {.text = arena_allocate(arena, 3 * size + 1)};
    if (!decoded.text)
        return refuse(path, 0, "out of memory", error);
    const char *from = size ? bytes : "", *first_converted = NULL;
    const Encoding *utf16 = find_utf16(bytes, size);
    size_t mark = size >= 3 && !memcmp(from, "\xef\xbb\xbf", 3) ? 3 : 0;
    const char *end = utf16 ? convert(decoded.text, from, size, utf16)
                            : convert_lines(decoded.text, from + mark, from + size, &first_converted);
    if (!end)
        return refuse(path, 0, "this computer cannot read the file's encoding; save it as UTF-8 text", error);
    int damaged = tidy(&decoded, end, first_converted, tabs);
    return damaged
               ? refuse(path, damaged, "this is not plain text, or the file is damaged; save it as UTF-8 text", error)
               : decoded;
}

bool encoding_decode_zip_name(char *name, const char *stored)
{
    size_t length = strlen(stored);
    for (size_t index = 0; index < length; index++)
        if ((unsigned char)stored[index] < ' ')
            return false;
    char *end = u8_check((const uint8_t *)stored, length) ? convert(name, stored, length, &(Encoding){"CP850", 1})
                                                          : mempcpy(name, stored, length);
    if (end)
        *end = '\0';
    return end;
}
