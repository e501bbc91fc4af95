/* From a command, as the user typed it, to the arguments that start it; and, when it does not
 * start, to what is wrong with it. */
#include "program_errors.h"

#include "input_file.h"
#include "scratch.h"

#include "serpentine/platform/process.h"
#include "serpentine/platform/shell.h"

#include <errno.h>
#include <string.h>

enum { SHELL_SYNTAX_ERROR = 2 };

/* No file stands behind an assignment or a word of the shell's own. */
static bool is_shell_word(const char *word)
{
    static const char *const own[] = {"!", ".", ":", "command", "eval", "exec", "exit", NULL};
    return g_strv_contains(own, word) || strchr(word, '=') != NULL;
}

bool program_init(Program *program, const char *command, Diagnostic *error)
{
    *program = (Program){.command = g_strdup(command)};
    if (command[strspn(command, " \t\n")] == '\0') {
        diagnostic_set(error, NOWHERE, "the command is empty");
        return diagnostic_hint(error, "give one such as './a.out' or 'python3 main.py'");
    }
    program->arguments = shell_is_needed(command) ? NULL : shell_split(command);
    if (program->arguments == NULL && !shell_is_needed(command)) {
        return diagnostic_set(error, NOWHERE, "the command %s has a quote that is never closed",
                              quoted(command, strlen(command)).text);
    }
    program->uses_shell = program->arguments == NULL || is_shell_word(program->arguments[0]);
    if (program->uses_shell) {
        g_strfreev(program->arguments);
        program->arguments = shell_arguments(command);
    }
    return true;
}

void program_free(Program *program)
{
    g_clear_pointer(&program->scratch, scratch_free);
    g_clear_pointer(&program->input_file, input_file_free);
    g_free(program->copy);
    g_strfreev(program->lines);
    g_strfreev(program->recorder.compile);
    g_strfreev(program->recorder.run);
    g_free(program->warnings);
    attempt_free(&program->compiling);
    g_strfreev(program->environment);
    g_strfreev(program->arguments);
    g_free(program->command);
    *program = (Program){0};
}

void program_name_own_file(const Program *program, GString *text)
{
    if (program->copy != NULL) {
        g_autofree char *folder = g_strconcat(program->scratch->path, G_DIR_SEPARATOR_S, NULL);
        g_string_replace(text, folder, "", 0);
        g_string_replace(text, program->copy, program->command, 0);
    }
}

/* Says how to run a file that is there, but did not start. */
static void advise(const char *file, bool needs_folder, Diagnostic *error)
{
    g_autofree char *visible = utf8_visible_copy(file);
    g_autofree char *word = shell_quote(visible);
    if (language_of(file) != NULL) {
        diagnostic_hint(error, "give a source file with --program %s", word);
    } else if (g_str_has_suffix(file, ".jar") || g_str_has_suffix(file, ".sh")) {
        diagnostic_hint(error, "name its interpreter: --cmd \"%s %s\"",
                        g_str_has_suffix(file, ".jar") ? "java -jar" : "bash", word);
    } else if (needs_folder && g_file_test(file, G_FILE_TEST_IS_EXECUTABLE)) {
        diagnostic_hint(error, "put './' before a program in the current folder");
    } else {
        diagnostic_hint(error, "compile it, or name its interpreter, as in 'python3 main.py'");
    }
}

static void refuse(const char *what, const char *reason, Diagnostic *error)
{
    diagnostic_set(error, NOWHERE, "cannot start %s: %s", quoted(what, strlen(what)).text, reason);
}

void program_explain_failed_start(const Program *program, int failure, Diagnostic *error)
{
    const char *file = program->arguments[0];
    const bool is_file = g_file_test(file, G_FILE_TEST_IS_REGULAR);
    const bool is_bare = strpbrk(file, "/" G_DIR_SEPARATOR_S) == NULL;
    if (failure == ENOENT && is_bare) {
        refuse(file, "there is no such command on PATH", error);
        if (is_file) {
            advise(file, true, error);
        }
    } else if (failure == ENOENT && is_file) {
        refuse(file, "its interpreter is missing", error);
        diagnostic_hint(error, "check its '#!' line, which must not end in a carriage return");
    } else if (failure == ENOENT) {
        refuse(file, "there is no such file", error);
    } else if (failure == EACCES && g_file_test(file, G_FILE_TEST_IS_DIR)) {
        refuse(file, "it is a folder", error);
    } else if (failure == ENOEXEC || (failure == EACCES && is_file)) {
        refuse(file, "it is not an executable program", error);
        advise(file, is_bare, error);
    } else if (failure == EILSEQ) {
        refuse(file, "a batch file cannot safely have % or \" in its path or arguments", error);
    } else {
        refuse(file, g_strerror(failure), error);
    }
}

/* Whether `line` has the word by itself, or as the end of a path. */
static bool names(const char *line, const char *word)
{
    g_auto(GStrv) parts = g_strsplit_set(line, " '\"`:,", -1);
    g_autofree char *ending = g_strconcat(G_DIR_SEPARATOR_S, word, NULL);
    for (char **part = parts; *part != NULL; part++) {
        if (strcmp(*part, word) == 0 || g_str_has_suffix(*part, ending)) {
            return true;
        }
    }
    return false;
}

/* Whether `line` says that something which the command names is missing. A file or a module that
 * the program itself misses is its own failure. */
static bool misses_part_of(const char *command, const char *line)
{
    const bool is_sure = language_misses_start(line);
    if (!is_sure && strstr(line, "No such file") == NULL &&
        strstr(line, "file not found") == NULL) {
        return false;
    }
    g_auto(GStrv) words = g_strsplit_set(command, " \t\n'\";&|<>()", -1);
    for (char **word = words; *word != NULL; word++) {
        /* A line often opens with the name of the tool that wrote it. */
        const bool is_named = strpbrk(*word, "./") != NULL
                                  ? strstr(line, *word) != NULL
                                  : **word != '\0' && names(line + strcspn(line, ":"), *word);
        if (is_named && (is_sure || !g_file_test(*word, G_FILE_TEST_EXISTS))) {
            return true;
        }
    }
    return false;
}

/* Returns the line of standard error that complains of the command, made visible, or NULL. */
static char *find_complaint(const Program *program, const Attempt *attempt, bool is_unfound)
{
    g_auto(GStrv) lines = g_strsplit(attempt->errors, "\n", -1);
    const char *complaint = NULL;
    for (char **line = lines; *line != NULL; line++) {
        if (misses_part_of(program->command, *line)) {
            return utf8_visible_copy(*line);
        }
        const bool is_syntax_error = attempt->exit_status == SHELL_SYNTAX_ERROR &&
                                     program->uses_shell &&
                                     g_str_has_prefix(*line, program->arguments[0]);
        complaint = **line != '\0' && (is_unfound || is_syntax_error) ? *line : complaint;
    }
    return complaint == NULL ? NULL : utf8_visible_copy(complaint);
}

bool program_never_ran(const Program *program, const Attempt *attempt, Diagnostic *error)
{
    if (program->is_file || attempt->exit_status == 0 || attempt->output[0] != '\0') {
        return false;
    }
    const bool is_unfound =
        shell_found_nothing(program->command, attempt->exit_status, attempt->errors);
    g_autofree char *complaint = find_complaint(program, attempt, is_unfound);
    const bool never_ran = complaint != NULL || (is_unfound && program->uses_shell);
    if (never_ran) {
        refuse(program->command, complaint == NULL ? "the shell found nothing to run" : complaint,
               error);
    }
    return never_ran;
}

size_t limits_jobs(const Limits *limits)
{
    return limits->jobs == 0 ? processor_count() : limits->jobs;
}
