#include "web/keyboard.h"

#include <strings.h>

#include "base/integer.h"

void keyboard_press(Buttons *buttons, const char *name, bool down, int64_t microseconds, InputSink *sink)
{
    /* Tab belongs to the page, so T chooses from the tray. */
    static const struct {
        const char *name;
        int code;
    } codes[] = {{"ArrowLeft", KEY_LEFT},
                 {"ArrowRight", KEY_RIGHT},
                 {"ArrowUp", KEY_UP},
                 {"ArrowDown", KEY_DOWN},
                 {" ", KEY_SPACE},
                 {"Enter", KEY_ENTER},
                 {"t", KEY_TAB},
                 {"PageDown", KEY_PAGEDOWN},
                 {"PageUp", KEY_PAGEUP},
                 {"Home", KEY_HOME},
                 {"Backspace", KEY_BACKSPACE},
                 {"n", KEY_N},
                 {"b", KEY_B},
                 {"p", KEY_P},
                 {"r", KEY_R},
                 {"l", KEY_L},
                 {"v", KEY_V},
                 {"a", KEY_A},
                 {"m", KEY_M}};
    if (!*name)
        buttons_release_all(buttons, microseconds, sink);
    for (int index = 0; index < COUNT_OF(codes); index++)
        if (!strcasecmp(codes[index].name, name))
            buttons_press(buttons, codes[index].code, down, microseconds, sink);
}
