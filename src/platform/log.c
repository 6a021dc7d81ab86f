#include "platform/log.h"

#include <inttypes.h>
#include <stdarg.h>

#include "platform/clock.h"

#define PRICE (60 * SECOND)

void log_line(Log *log, int64_t now, const char *format, ...)
{
    if (log->paid_until < now)
        log->paid_until = now;
    if (log->paid_until - now > (LOG_BURST - 1) * PRICE) {
        log->withheld++;
        return;
    }
    log->paid_until += PRICE;
    char text[1200], more[48] = "";
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    if (log->withheld)
        snprintf(more, sizeof more, " (%" PRId64 " earlier lines left out)", log->withheld);
    log->withheld = 0;
    fprintf(log->stream, "[%" PRId64 ".%03d] %s%s\n", now / SECOND, (int)(now % SECOND / MILLISECOND), text, more);
    fflush(log->stream);
}
