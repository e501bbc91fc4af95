/* A display of a test's own, with the real window on it. Nothing here sleeps for a set time: each
 * wait polls until it sees what it wants, and fails the test only after a generous while. */
#pragma once

#include "serpentine/app/geometry.h"
#include "support/folder.h"
#include "support/program.h"

#include <sys/types.h>

#define SAMPLE_PATH (SOURCE_DIR "/scenarios/race/01-sample-1.in")

/* The window fills the display, so a place is the same in both. */
enum { DESKTOP_WIDTH = 1024, DESKTOP_HEIGHT = 640 };

typedef struct {
    Path folder; /* scratch; also the only folder on the window's PATH */
    pid_t server;
    pid_t program;
    pid_t clipboard;
    char window[32]; /* its X11 id */
} Desktop;

/* cmocka's setup and teardown, with a Desktop as the state. The teardown ends what was started. */
int desktop_start(void **state);
int desktop_stop(void **state);
#define DESKTOP_TEST(test) cmocka_unit_test_setup_teardown(test, desktop_start, desktop_stop)

/* For a test that sets the display up before it opens the window. */
void desktop_start_display(Desktop *desktop);

/* Starts the display if need be, and on it `serpentine` with these arguments; returns once keys
 * reach it. */
void desktop_open(Desktop *desktop, const char *const *arguments);

/* Opens the sample, at rest on its start and in the light theme, on the state's desktop. */
Desktop *desktop_open_sample(void **state);

/* Presses Ctrl+Q, and fails unless the program then exits with 0. */
void desktop_quit(Desktop *desktop);

/* Ends the program as a crash would. */
void desktop_kill(Desktop *desktop);

/* Fails unless the program exits with this code. */
void await_exit(Desktop *desktop, int code);

/* Runs a tool such as xdotool, which must succeed. */
void desktop_run(const char *const *command);
void desktop_press(const char *key);
void desktop_click(Point place);
void desktop_copy(Desktop *desktop, const char *text);

/* Runs a tool again and again until it succeeds. */
void await_success(const Desktop *desktop, const char *const *command);

/* Waits for the title "NAME — Serpentine". */
void await_title(const Desktop *desktop, const char *name);

/* Waits until a screenshot's pixel has a grey level, of 255, within these bounds. */
void await_grey(const Desktop *desktop, Point place, int darkest, int lightest);

/* Waits for a dialog to open or to close, in the light theme. */
void await_dialog(const Desktop *desktop, bool is_open);
