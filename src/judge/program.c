/* From a command, as the user typed it, to the arguments that start it. */
#include "serpentine/judge/program.h"

#include "serpentine/core/memory.h"

#include <stdlib.h>
#include <string.h>

typedef enum { WORD_PLAIN, WORD_NEEDS_SHELL, WORD_UNCLOSED } WordKind;

static const char blanks[] = " \t";

/* No file stands behind these, and a command that opens with one needs no other shell syntax. */
static bool is_shell_builtin(const char *word)
{
    static const char *const builtins[] = {"!", ".", ":", "command", "eval", "exec", "exit"};
    for (size_t i = 0; i < COUNT_OF(builtins); i++) {
        if (strcmp(word, builtins[i]) == 0) {
            return true;
        }
    }
    return false;
}

/* Moves `at` from an opening quote to its closing one. */
static WordKind read_quoted(const char **at, Buffer *word)
{
    const char *begin = *at + 1;
    const char quote = **at;
    *at = begin + strcspn(begin, quote == '"' ? "\"$`\\" : "'");
    buffer_add_bytes(word, begin, (size_t)(*at - begin));
    if (**at == '\0') {
        return WORD_UNCLOSED;
    }
    return **at == quote ? WORD_PLAIN : WORD_NEEDS_SHELL;
}

static WordKind read_word(const char **at, bool is_first, Buffer *word)
{
    if (**at == '~' || **at == '#') {
        return WORD_NEEDS_SHELL;
    }
    for (; **at != '\0' && strchr(blanks, **at) == NULL; ++*at) {
        const char letter = **at;
        if (letter == '\'' || letter == '"') {
            const WordKind kind = read_quoted(at, word);
            if (kind != WORD_PLAIN) {
                return kind;
            }
        } else if (strchr("|&;<>()$`\\*?[{\n", letter) != NULL || (is_first && letter == '=')) {
            return WORD_NEEDS_SHELL;
        } else {
            buffer_add_char(word, letter);
        }
    }
    return is_first && is_shell_builtin(buffer_text(word)) ? WORD_NEEDS_SHELL : WORD_PLAIN;
}

static WordKind split_words(const char *at, char **words)
{
    WordKind kind = WORD_PLAIN;
    for (size_t count = 0; kind == WORD_PLAIN && at[strspn(at, blanks)] != '\0'; count++) {
        at += strspn(at, blanks);
        Buffer word = {0};
        kind = read_word(&at, count == 0, &word);
        words[count] = buffer_take(&word);
    }
    return kind;
}

static void clear_words(char **words)
{
    for (; words != NULL && *words != NULL; words++) {
        free(*words);
        *words = NULL;
    }
}

bool program_init(Program *program, const char *command, Diagnostic *error)
{
    static const char *const shell[] = {"/bin/sh", "-c"};
    const size_t length = strlen(command);
    *program = (Program){
        .command = memory_copy_string(command),
        .arguments = (char **)memory_new(length + COUNT_OF(shell) + 1, sizeof(char *)),
        .timeout = DEFAULT_TIMEOUT_SECONDS,
    };
    if (strspn(command, " \t\n") == length) {
        diagnose(error, NOWHERE, "the command is empty");
        return diagnostic_hint(error, "give one such as './a.out' or 'python3 main.py'");
    }
    const WordKind kind = split_words(command, program->arguments);
    if (kind == WORD_UNCLOSED) {
        return diagnose(error, NOWHERE, "the command %s has a quote that is never closed",
                        quoted(command, length).text);
    }
    program->uses_shell = kind == WORD_NEEDS_SHELL;
    if (program->uses_shell) {
        clear_words(program->arguments);
        for (size_t i = 0; i < COUNT_OF(shell); i++) {
            program->arguments[i] = memory_copy_string(shell[i]);
        }
        program->arguments[COUNT_OF(shell)] = memory_copy_string(command);
    }
    return true;
}

void program_free(Program *program)
{
    clear_words(program->arguments);
    free((void *)program->arguments);
    free(program->command);
    *program = (Program){0};
}
