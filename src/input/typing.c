#include "input/typing.h"

#include <linux/input-event-codes.h>
#include <string.h>

#include "base/integer.h"
#include "input/event.h"

/* The codes run along the keyboard's rows. */
static const struct {
    int first;
    const char *plain, *shifted;
} runs[] = {
    {KEY_ESC, "\0331234567890-=\b\tqwertyuiop[]\n", "\033!@#$%^&*()_+\b\tQWERTYUIOP{}\n"},
    {KEY_A, "asdfghjkl;'`", "ASDFGHJKL:\"~"},
    {KEY_BACKSLASH, "\\zxcvbnm,./", "|ZXCVBNM<>?"},
    {KEY_KPASTERISK, "*", "*"},
    {KEY_SPACE, " ", " "},
    {KEY_KP7, "789-456+1230.", "789-456+1230."},
    {KEY_KPENTER, "\n", "\n"},
    {KEY_KPSLASH, "/", "/"},
    {KEY_DELETE, "\177", "\177"},
};

uint32_t typed_character(int code, const bool *held)
{
    for (int index = 0; index < COUNT_OF(runs); index++) {
        int place = code - runs[index].first;
        if (place < 0 || place >= (int)strlen(runs[index].plain))
            continue;
        char plain = runs[index].plain[place];
        if (held[KEY_LEFTCTRL] || held[KEY_RIGHTCTRL])
            return plain >= 'a' && plain <= 'z' ? TYPED_CONTROL(plain) : 0;
        return (uint32_t)(held[KEY_LEFTSHIFT] || held[KEY_RIGHTSHIFT] ? runs[index].shifted[place] : plain);
    }
    return 0;
}
