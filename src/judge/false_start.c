#include "false_start.h"

#include "serpentine/core/utf8.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SHELL_SYNTAX_ERROR = 2, SHELL_CANNOT_EXECUTE = 126, SHELL_NOT_FOUND = 127 };

bool is_shortage(int failure)
{
    return failure == EAGAIN || failure == ENOMEM || failure == EMFILE || failure == ENFILE;
}

static void refuse(const char *what, const char *reason, Diagnostic *error)
{
    diagnose(error, NOWHERE, "cannot start %s: %s", quoted(what, strlen(what)).text, reason);
}

static void explain_missing(const char *file, bool exists, Diagnostic *error)
{
    if (strchr(file, '/') == NULL) {
        refuse(file, "there is no such command on PATH", error);
        if (exists) {
            diagnostic_hint(error, "put './' before a program in the current folder");
        }
    } else if (exists) {
        refuse(file, "its interpreter is missing", error);
        diagnostic_hint(error, "check its '#!' line, which must not end in a carriage return");
    } else {
        refuse(file, "there is no such file", error);
    }
}

void false_start_explain(const Program *program, int failure, Diagnostic *error)
{
    const char *file = program->arguments[0];
    struct stat status;
    const bool exists = stat(file, &status) == 0;
    if (failure == ENOENT) {
        explain_missing(file, exists, error);
    } else if (failure == EACCES && exists && S_ISDIR(status.st_mode)) {
        refuse(file, "it is a folder", error);
    } else if (failure == ENOEXEC || (failure == EACCES && exists)) {
        refuse(file, "it is not an executable program", error);
        diagnostic_hint(error, "compile it, or name its interpreter, as in 'python3 main.py'");
    } else {
        refuse(file, strerror(failure), error);
    }
}

/* A word of the command that is no file, and that `line` says is missing. */
static bool names_missing_word(const char *line, const char *command)
{
    static const char separators[] = " \t\n'\";&|<>()";
    if (strstr(line, "No such file") == NULL && strstr(line, "Cannot find module") == NULL) {
        return false;
    }
    Buffer word = {0};
    bool is_named = false;
    for (const char *at = command; *at != '\0' && !is_named; at += strspn(at, separators)) {
        buffer_set_length(&word, 0);
        buffer_add_bytes(&word, at, strcspn(at, separators));
        at += word.length;
        is_named = strpbrk(word.data, "./") != NULL && strstr(line, word.data) != NULL &&
                   access(word.data, F_OK) != 0;
    }
    buffer_free(&word);
    return is_named;
}

static bool is_complaint(const Program *program, int exit_status, const char *line)
{
    const bool is_from_shell =
        strncmp(line, program->arguments[0], strlen(program->arguments[0])) == 0 &&
        program->uses_shell;
    return exit_status == SHELL_NOT_FOUND || exit_status == SHELL_CANNOT_EXECUTE ||
           (exit_status == SHELL_SYNTAX_ERROR && is_from_shell) ||
           names_missing_word(line, program->command);
}

/* Returns the last line of standard error that complains of the command, made visible, or NULL. */
static char *find_complaint(const Program *program, const Attempt *attempt)
{
    char *complaint = NULL;
    Buffer line = {0};
    for (const char *at = attempt->errors; *at != '\0'; at += strspn(at, "\n")) {
        buffer_set_length(&line, 0);
        buffer_add_bytes(&line, at, strcspn(at, "\n"));
        at += line.length;
        if (is_complaint(program, attempt->exit_status, line.data)) {
            free(complaint);
            complaint = utf8_visible_copy(line.data);
        }
    }
    buffer_free(&line);
    return complaint;
}

bool false_start_detect(const Program *program, const Attempt *attempt, Diagnostic *error)
{
    if (attempt->exit_status == 0 || attempt->output[0] != '\0') {
        return false;
    }
    char *complaint = find_complaint(program, attempt);
    const bool is_unfound =
        attempt->exit_status == SHELL_NOT_FOUND || attempt->exit_status == SHELL_CANNOT_EXECUTE;
    const bool is_false_start = complaint != NULL || (is_unfound && program->uses_shell);
    if (is_false_start) {
        refuse(program->command, complaint == NULL ? "the shell found nothing to run" : complaint,
               error);
    }
    free(complaint);
    return is_false_start;
}
