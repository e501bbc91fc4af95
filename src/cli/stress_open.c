/* The command that opens a saved failure: printed for the user, or run for --open. */
#include "stress.h"
#include "subcommands.h"

#include "serpentine/core/memory.h"
#include "serpentine/core/utf8.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* The program, the file, and three options with their values; each --rule adds two more. */
enum { FIXED_WORDS = 8 };

typedef struct {
    char **words; /* ends in NULL */
    size_t count;
} Opener;

static void add_word(Opener *opener, const char *word)
{
    opener->words[opener->count++] = memory_copy_string(word);
}

static void add_option(Opener *opener, const char *name, const char *value)
{
    add_word(opener, name);
    add_word(opener, value);
}

static void opener_init(Opener *opener, const Invocation *invocation, const char *path)
{
    const LoadOptions *load = &invocation->load;
    *opener = (Opener){memory_new(FIXED_WORDS + 2 * load->rule_count + 1, sizeof(char *)), 0};
    add_word(opener, invocation->arguments[0]);
    Buffer file = {0};
    buffer_printf(&file, "%s%s", path[0] == '-' ? "./" : "", path);
    opener->words[opener->count++] = buffer_take(&file);

    add_option(opener, "--cmd", invocation->command);
    for (size_t i = 0; i < load->rule_count; i++) {
        add_option(opener, "--rule", load->rules[i]);
    }
    if (invocation->timeout != DEFAULT_TIMEOUT_SECONDS) {
        Phrase seconds;
        format_into(seconds.text, sizeof seconds.text, "%g", invocation->timeout);
        add_option(opener, "--timeout", seconds.text);
    }
    if (invocation->comparison != COMPARE_LINES) {
        add_option(opener, "--compare",
                   invocation->comparison == COMPARE_EXACT ? "exact" : "tokens");
    }
}

static void opener_free(Opener *opener)
{
    for (size_t i = 0; i < opener->count; i++) {
        free(opener->words[i]);
    }
    free(opener->words);
}

static void add_for_shell(const char *word, Buffer *out)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=./:,@%";
    if (word[strspn(word, plain)] == '\0') {
        buffer_add(out, word);
        return;
    }
    buffer_add_char(out, '\'');
    while (*word != '\0') {
        const size_t length = strcspn(word, "'");
        utf8_add_visible(out, word, length);
        word += length;
        if (*word == '\'') {
            buffer_add(out, "'\\''");
            word++;
        }
    }
    buffer_add_char(out, '\'');
}

void stress_add_opener(const Invocation *invocation, const char *path, Buffer *out)
{
    Opener opener;
    opener_init(&opener, invocation, path);
    buffer_add(out, "\nSaved as ");
    utf8_add_visible(out, path, strlen(path));
    buffer_add(out, ", with its .out. To watch it:\n   ");
    for (size_t i = 0; i < opener.count; i++) {
        buffer_add_char(out, ' ');
        add_for_shell(opener.words[i], out);
    }
    buffer_add_char(out, '\n');
    opener_free(&opener);
}

/* The window is a child, so that the exit code can still say that the program failed. */
bool stress_open(const Invocation *invocation, const char *path, Console *console)
{
    Opener opener;
    opener_init(&opener, invocation, path);
    const pid_t child = fork();
    if (child == 0) {
        const Invocation window = {.arguments = opener.words, .subcommand = SUBCOMMAND_WINDOW};
        _exit((int)hand_over_to_gui(&window, console));
    }
    int status = 0;
    if (child < 0) {
        Diagnostic error;
        diagnose(&error, NOWHERE, "cannot start the window: %s", strerror(errno));
        console_error(console, NULL, &error);
    } else {
        waitpid(child, &status, 0);
    }
    opener_free(&opener);
    return child > 0 && WIFEXITED(status) && WEXITSTATUS(status) != EXIT_SYSTEM;
}
