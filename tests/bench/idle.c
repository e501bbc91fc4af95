/* The real window at rest, with a file open. It needs a display of its own, which it scribbles on:
 * a mark that has gone shows that the window was drawn. */
#include "inputs.h"
#include "process.h"
#include "table.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <signal.h>
#include <sys/wait.h>

enum { MARK_X = 640, MARK_Y = 400, MARK_COLOUR = 0xFE01FD, LOOKS_PER_SECOND = 20 };

static void put_mark(Display *display)
{
    XGCValues pen = {.foreground = MARK_COLOUR, .subwindow_mode = IncludeInferiors};
    GC context =
        XCreateGC(display, DefaultRootWindow(display), GCForeground | GCSubwindowMode, &pen);
    XDrawPoint(display, DefaultRootWindow(display), context, MARK_X, MARK_Y);
    XFreeGC(display, context);
    XSync(display, False);
}

static bool has_mark(Display *display)
{
    XImage *image =
        XGetImage(display, DefaultRootWindow(display), MARK_X, MARK_Y, 1, 1, AllPlanes, ZPixmap);
    const bool is_there = (XGetPixel(image, 0, 0) & 0xFFFFFFU) == MARK_COLOUR;
    XDestroyImage(image);
    return is_there;
}

static int count_redraws(Display *display, int seconds)
{
    int redraws = 0;
    for (int look = 0; look < seconds * LOOKS_PER_SECOND; look++) {
        sleep_for(1.0 / LOOKS_PER_SECOND);
        if (!has_mark(display)) {
            redraws++;
            put_mark(display);
        }
    }
    return redraws;
}

static void measure_idling(void)
{
    Display *display = XOpenDisplay(NULL);
    require(display != NULL, "a display");
    put_mark(display);
    const char *path = write_zigzag("idle.in", 50, 50, 30, 1000);
    const pid_t window = process_start(
        &(Process){.arguments = (const char *const[]){SERPENTINE_PATH, path, "--step", "9", NULL}});
    require(count_redraws(display, 6) > 0, "to see the window being drawn as it opens");

    clockid_t clock = 0;
    require(clock_getcpuclockid(window, &clock) == 0, "the window's processor time");
    const double start = clock_seconds(CLOCK_MONOTONIC);
    const double used_before = clock_seconds(clock);
    const int redraws = count_redraws(display, 10);
    const double share =
        (clock_seconds(clock) - used_before) / (clock_seconds(CLOCK_MONOTONIC) - start);

    require(waitpid(window, NULL, WNOHANG) == 0, "the window to stay open");
    kill(window, SIGTERM);
    waitpid(window, NULL, 0);
    XCloseDisplay(display);
    table_add_amount("An idle window, for 10 s", redraws, "redraws", 0);
    table_add_amount("… share of a core", 100 * share, "%", 0.5);
}

int main(int argc, char **argv)
{
    return table_run(&(Benchmark){"idle", measure_idling}, 1, argc, argv);
}
