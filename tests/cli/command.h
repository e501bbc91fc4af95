/* Runs shell lines the way a user would: in a folder of their own, with `serpentine` on PATH. */
#pragma once

#include "support/folder.h"
#include "support/program.h"
#include "support/testing.h"

/* A is bitten from 5 back to 2, B walks to 3, and A goes on to 8. */
#define RACE "1\n5 2\n3\n5 3 6\n"
#define RACE_ANSWER "A 8\n"

#define LOOPING_RACE "2\n3 10\n10 3\n1\n3\n"

/* A right program, unless two of it run at once: the first holds its lock until another has come.
 */
#define LOCKING_PROGRAM                                \
    "mkdir lock 2>/dev/null || { : > met; exit 1; }\n" \
    "until [ -e met ]; do sleep 0.01; done\n"          \
    "serpentine run; rmdir lock\n"

typedef struct {
    Path folder;
    ProgramResult last;
} Shell;

/* Defines a test that is given a `shell`, in whose folder `race.in` holds RACE. */
#define SHELL_TEST(name)                   \
    static void name##_body(Shell *shell); \
    TEST(name)                             \
    {                                      \
        shell_test(name##_body);           \
    }                                      \
    static void name##_body(Shell *shell)

void shell_test(void (*body)(Shell *shell));

void shell_write(const Shell *shell, const char *name, const char *text);

/* Fails the test unless the line exits with `status`. Returns its standard output. */
const char *shell_run(Shell *shell, int status, const char *line);

/* The line must exit with `status`, print nothing, and have `part` in its standard error. */
void shell_refuses(Shell *shell, int status, const char *line, const char *part);
