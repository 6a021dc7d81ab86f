/* Keeps the text console from drawing on the exhibit, and from keeping the keys that visitors press. */
#pragma once

#include <stdbool.h>
#include <termios.h>

typedef struct {
    int descriptor; /* -1 when there is no virtual console to be had */
    int mode;
    bool graphics, has_termios;
    struct termios termios;
} Console;

/* `graphics` is for fbdev, which shares its memory with the console. It does what its permissions allow. */
void console_take(Console *console, const char *devices, bool graphics);
void console_restore(Console *console);
