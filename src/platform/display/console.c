#include "platform/display/console.h"

#include <fcntl.h>
#include <linux/kd.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "platform/nodes.h"

#define HIDE_CURSOR_AND_UNBLANK "\033[?25l\033[13]"
#define SHOW_CURSOR "\033[?25h"

static bool open_console(Console *console, const char *devices, const char *name)
{
    char path[NODE_PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", devices, name);
    console->descriptor = open(path, O_WRONLY | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    if (console->descriptor >= 0 && ioctl(console->descriptor, KDGETMODE, &console->mode)) {
        close(console->descriptor);
        console->descriptor = -1;
    }
    return console->descriptor >= 0;
}

static bool say(const Console *console, const char *text)
{
    return write(console->descriptor, text, strlen(text)) > 0;
}

void console_take(Console *console, const char *devices, bool graphics)
{
    *console = (Console){.graphics = graphics};
    /* Our own terminal if it is a virtual console; over SSH or as a service, the one that is showing. */
    bool own = open_console(console, devices, "tty");
    if (!own && !open_console(console, devices, "tty0"))
        return;
    if (graphics) {
        say(console, HIDE_CURSOR_AND_UNBLANK);
        ioctl(console->descriptor, KDSETMODE, KD_GRAPHICS);
    }
    /* A job in the background would be stopped for this. */
    console->has_termios =
        own && tcgetpgrp(console->descriptor) == getpgrp() && !tcgetattr(console->descriptor, &console->termios);
    if (console->has_termios) {
        struct termios quiet = console->termios;
        quiet.c_lflag &= ~(tcflag_t)ECHO;
        quiet.c_iflag &= ~(tcflag_t)IXON;
        quiet.c_cc[VSUSP] = _POSIX_VDISABLE;
        tcsetattr(console->descriptor, TCSANOW, &quiet);
    }
}

void console_restore(Console *console)
{
    if (console->descriptor < 0)
        return;
    if (console->has_termios)
        tcsetattr(console->descriptor, TCSAFLUSH, &console->termios);
    if (console->graphics) {
        ioctl(console->descriptor, KDSETMODE, console->mode);
        say(console, SHOW_CURSOR);
    }
    close(console->descriptor);
    console->descriptor = -1;
}
