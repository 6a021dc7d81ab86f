/* How soon the daemon shows a touch, and what it uses while it has nothing to do, on the fake kernel. */
#include <stdio.h>
#include <time.h>

#include "unit/platform/fake_run.h"
#include "unit/testing.h"

enum { MOMENTS = 20, IDLE_SECONDS = 3600 };

/* The fake clock stands still while a frame is made, so that time comes on top of this. */
static void print_latency(const char *name, bool paused)
{
    int64_t longest = 0;
    for (int moment = 0; moment < MOMENTS; moment++) {
        fake_start(NULL);
        run_begin(SECOND, 7 * SECOND);
        run.pause_at = paused ? SECOND + 100 * MILLISECOND : 0;
        run.touch_at = 7 * SECOND + moment * 13 * MILLISECOND + 1;
        run_daemon(true);
        fake_stop(NULL);
        assert_true(run.touch_shown >= run.touch_at);
        longest = run.touch_shown - run.touch_at > longest ? run.touch_shown - run.touch_at : longest;
    }
    printf("From a touch to the start of the frame that shows it, %s: at most %.1f ms in %d tries\n", name,
           (double)longest / MILLISECOND, MOMENTS);
}

static double processor_seconds(int seconds, bool plugged)
{
    fake_start(NULL);
    run_begin(SECOND, seconds * SECOND);
    run.pause_at = SECOND + 100 * MILLISECOND;
    clock_t start = clock();
    run_daemon(plugged);
    clock_t used = clock() - start;
    fake_stop(NULL);
    return (double)used / CLOCKS_PER_SEC;
}

/* A shorter run is taken off, for the start. */
static void print_idling(const char *name, bool plugged, int first, int last)
{
    double before = processor_seconds(first, plugged);
    int sleeps = run.sleeps;
    double used = processor_seconds(last, plugged) - before;
    printf("%s: %.1f wakings a second, and %.3f%% of a native core\n", name,
           (double)(run.sleeps - sleeps) / (last - first), 100 * used / (last - first));
}

int main(void)
{
    print_latency("while playing", false);
    print_latency("while paused", true);
    print_idling("Paused", true, 10, IDLE_SECONDS);
    print_idling("Without a display", false, 10, IDLE_SECONDS);
    return 0;
}
