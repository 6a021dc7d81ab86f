#include "platform/window.h"

Display *window_open(const DisplayRequest *request, Error *error)
{
    (void)request;
    error_set(error, NULL, 0, "this build has no window; install libsdl2-dev and build it again");
    return NULL;
}
