#include "desktop.h"

#include "serpentine/core/words.h"
#include "support/testing.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* Longer than the window may itself spend on naming and shrinking a failure, on a busy machine. */
enum { PATIENCE_SECONDS = 240 };

enum { POLL_NANOSECONDS = 20000000, MOST_ARGUMENTS = 16 };

#define FIND_WINDOW COMMAND("xdotool", "search", "--onlyvisible", "--class", "serpentine")

static time_t now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec;
}

/* All that the test's processes have printed. cmocka's own printing would cut it short. */
static void print_log(const Desktop *desktop)
{
    char *log = file_text(folder_path(&desktop->folder, "log").text);
    fputs(log, stderr);
    free(log);
}

/* Pauses before the next look, or fails if the wait that began at `start` has lasted too long. */
static void keep_waiting(const Desktop *desktop, time_t start, const char *wanted, const char *seen)
{
    if (now() - start > PATIENCE_SECONDS) {
        print_log(desktop);
        fail_msg("waited in vain for %s; last saw \"%s\"", wanted, seen);
    }
    nanosleep(&(struct timespec){.tv_nsec = POLL_NANOSECONDS}, NULL);
}

/* The child is ended by the system if the test is, so that not even a crash leaves it behind. */
static pid_t start(const Desktop *desktop, const char *const *command, const char *output)
{
    const Path out = folder_path(&desktop->folder, output);
    const Path log = folder_path(&desktop->folder, "log");
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(open(out.text, O_WRONLY | O_APPEND | O_CLOEXEC), STDOUT_FILENO);
        dup2(open(log.text, O_WRONLY | O_APPEND | O_CLOEXEC), STDERR_FILENO);
        execvp(command[0], (char *const *)command);
        _exit(127);
    }
    return child;
}

static void stop(pid_t *process, int signal_number)
{
    if (*process > 0) {
        kill(*process, signal_number);
        waitpid(*process, NULL, 0);
        *process = 0;
    }
}

/* The first line that a tool prints, whether or not it succeeds. */
static Phrase ask(const char *const *command)
{
    ProgramResult result = program_run(command, NULL);
    Phrase line;
    format_into(line.text, sizeof line.text, "%.*s", (int)strcspn(result.out, "\n"), result.out);
    program_result_free(&result);
    return line;
}

static void await_answer(const Desktop *desktop, const char *const *command, const char *wanted)
{
    const time_t began = now();
    for (Phrase seen = ask(command); strcmp(seen.text, wanted) != 0; seen = ask(command)) {
        keep_waiting(desktop, began, wanted, seen.text);
    }
}

void await_success(const Desktop *desktop, const char *const *command)
{
    for (const time_t began = now();; keep_waiting(desktop, began, command[0], "it fail")) {
        ProgramResult result = program_run(command, NULL);
        const int status = result.status;
        program_result_free(&result);
        if (status == 0) {
            return;
        }
    }
}

int desktop_start(void **state)
{
    Desktop *desktop = g_new0(Desktop, 1);
    *state = desktop;
    desktop->folder = folder_new();
    folder_write(&desktop->folder, "log", "");

    /* Nothing of the user's own session may be reached. */
    if (!is_on_windows()) {
        unsetenv("DISPLAY"); /* wine stays on the one that scripts/windows made for it */
    }
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("XMODIFIERS");
    unsetenv("SDL_VIDEODRIVER");
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    setenv("DBUS_SYSTEM_BUS_ADDRESS", "disabled:", 1);
    setenv("XDG_RUNTIME_DIR", desktop->folder.text, 1);
    setenv("XDG_CONFIG_HOME", folder_path(&desktop->folder, "config").text, 1);
    setenv("XDG_STATE_HOME", folder_path(&desktop->folder, "state").text, 1);
    setenv("XDG_DATA_HOME", folder_path(&desktop->folder, "state").text, 1);

    /* Mesa is slow to start, and leaks. */
    setenv("SDL_RENDER_DRIVER", "software", 1);
    setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", 1);
    return 0;
}

/* Under wine the window is a second process, which ends a little later. */
void desktop_kill(Desktop *desktop)
{
    stop(&desktop->program, SIGKILL);
    desktop->window[0] = '\0';
    if (is_on_windows()) {
        await_answer(desktop, FIND_WINDOW, "");
    }
}

int desktop_stop(void **state)
{
    Desktop *desktop = *state;
    desktop_kill(desktop);
    stop(&desktop->clipboard, SIGKILL);
    stop(&desktop->server, SIGTERM);
    folder_remove(&desktop->folder);
    g_free(desktop);
    return 0;
}

/* Xvfb picks a free display, and prints its number once it is ready. */
void desktop_start_display(Desktop *desktop)
{
    Phrase text;
    format_into(text.text, sizeof text.text, "%dx%dx24", DESKTOP_WIDTH, DESKTOP_HEIGHT);
    const Path file = folder_write(&desktop->folder, "display", "");
    desktop->server = start(desktop,
                            COMMAND("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp",
                                    "-screen", "0", text.text),
                            "display");
    for (const time_t began = now();; keep_waiting(desktop, began, "Xvfb", text.text)) {
        char *number = file_text(file.text);
        const bool is_ready = strchr(number, '\n') != NULL;
        format_into(text.text, sizeof text.text, ":%.*s", (int)strcspn(number, "\n"), number);
        free(number);
        if (is_ready) {
            setenv("DISPLAY", text.text, 1);
            return;
        }
    }
}

void desktop_open(Desktop *desktop, const char *const *arguments)
{
    if (desktop->server == 0 && !is_on_windows()) {
        desktop_start_display(desktop);
    }
    char path[sizeof(Path) + sizeof "PATH="];
    format_into(path, sizeof path, "PATH=%s",
                is_on_windows() ? "/usr/bin:/bin" : desktop->folder.text);
    const char *command[MOST_ARGUMENTS] = {"env", path, TESTED_PATH};
    for (size_t i = 0; arguments[i] != NULL; i++) {
        assert_true(i + 4 < MOST_ARGUMENTS);
        command[i + 3] = arguments[i];
    }
    desktop->program = start(desktop, command, "log");

    for (const time_t began = now(); desktop->window[0] == '\0';) {
        keep_waiting(desktop, began, "the window", "");
        format_into(desktop->window, sizeof desktop->window, "%s", ask(FIND_WINDOW).text);
    }
    /* There is no window manager to give it the focus. */
    desktop_run(COMMAND("xdotool", "windowfocus", desktop->window));
    await_grey(desktop, (Point){2, 2}, 1, 255);
}

Desktop *desktop_open_sample(void **state)
{
    desktop_open(*state, COMMAND(SAMPLE_PATH, "--step", "0", "--theme", "light"));
    return *state;
}

void desktop_quit(Desktop *desktop)
{
    desktop_press("ctrl+q");
    await_exit(desktop, 0);
}

void await_exit(Desktop *desktop, int code)
{
    int status = 0;
    for (const time_t began = now(); waitpid(desktop->program, &status, WNOHANG) == 0;) {
        keep_waiting(desktop, began, "the program to end", "");
    }
    desktop->program = 0;
    desktop->window[0] = '\0';
    if (!WIFEXITED(status) || WEXITSTATUS(status) != code) {
        print_log(desktop);
        fail_msg("the program ended with wait status %d", status);
    }
}

void desktop_run(const char *const *command)
{
    ProgramResult result = program_run(command, NULL);
    if (result.status != 0) {
        fail_msg("%s exited with %d: %s", command[0], result.status, result.err);
    }
    program_result_free(&result);
}

void desktop_press(const char *key)
{
    desktop_run(COMMAND("xdotool", "key", key));
}

void desktop_click(Point place)
{
    Phrase x;
    Phrase y;
    format_into(x.text, sizeof x.text, "%d", (int)place.x);
    format_into(y.text, sizeof y.text, "%d", (int)place.y);
    desktop_run(COMMAND("xdotool", "mousemove", x.text, y.text, "click", "1"));
}

/* With -quiet, xclip stays in the foreground, where it can be ended. */
void desktop_copy(Desktop *desktop, const char *text)
{
    stop(&desktop->clipboard, SIGKILL);
    const Path file = folder_write(&desktop->folder, "copied", text);
    desktop->clipboard =
        start(desktop, COMMAND("xclip", "-quiet", "-selection", "clipboard", file.text), "log");
    Phrase first_line;
    format_into(first_line.text, sizeof first_line.text, "%.*s", (int)strcspn(text, "\n"), text);
    await_answer(desktop, COMMAND("xclip", "-out", "-selection", "clipboard"), first_line.text);
}

void await_title(const Desktop *desktop, const char *name)
{
    Phrase title;
    format_into(title.text, sizeof title.text, "%s — Serpentine", name);
    await_answer(desktop, COMMAND("xdotool", "getwindowname", desktop->window), title.text);
}

static int grey_at(Point place)
{
    Phrase crop;
    format_into(crop.text, sizeof crop.text, "1x1+%d+%d", (int)place.x, (int)place.y);
    ProgramResult result = program_run(COMMAND("import", "-silent", "-window", "root", "-crop",
                                               crop.text, "-depth", "8", "gray:-"),
                                       NULL);
    assert_int_equal(result.status, 0);
    const int grey = (unsigned char)result.out[0];
    program_result_free(&result);
    return grey;
}

void await_grey(const Desktop *desktop, Point place, int darkest, int lightest)
{
    Phrase wanted;
    format_into(wanted.text, sizeof wanted.text, "a grey of %d to %d at (%g, %g)", darkest,
                lightest, place.x, place.y);
    const time_t began = now();
    for (int grey = grey_at(place); grey < darkest || grey > lightest; grey = grey_at(place)) {
        keep_waiting(desktop, began, wanted.text, grouped(grey).text);
    }
}

/* The top bar is white, and grey in a dialog's shade. */
void await_dialog(const Desktop *desktop, bool is_open)
{
    await_grey(desktop, (Point){2, 2}, is_open ? 100 : 240, is_open ? 200 : 255);
}
