/* The reader's first stage: the judges' exact forms, which each puzzle recognises for itself. */
#pragma once

#include "serpentine/load/reader.h"
#include "settings.h"

/* Whether the text from `at` on would be this puzzle's form with all its lines joined. */
bool form_is_one_line(const Puzzle *puzzle, const char *text, size_t at);

FormMatch form_match(const Puzzle *puzzle, const char *text, size_t at);

/* A form in a text, and how far it has been read. */
typedef struct {
    const Puzzle *puzzle; /* NULL when none was found */
    const Puzzle *rival;  /* another that the text fits just as well, or NULL */
    bool is_damaged;      /* the text only comes near it */
    bool is_one_line;
    size_t begin;
    size_t end;
    size_t boards;
    size_t boards_read;
    size_t at;
} Form;

/* Takes a span, and as much more as has matched, for this puzzle's form. */
Form form_assume(const Puzzle *puzzle, const FormMatch *match, Span span);

/* The form that takes up all of a span, line by line. `only` may be NULL for any puzzle. */
Form form_find(const Registry *registry, const Puzzle *only, const char *text, Span span);

/* The form of a text that has nothing else but known settings, which it adds to `settings`. */
Form form_find_whole(const LoadOptions *options, const Settings *settings);

/* Reads and solves the form's next board. A refusal ends the form. */
void form_read_board(Form *form, const LoadOptions *options, const Settings *settings,
                     Case *loaded);

/* Parses, checks and solves a scenario whose settings have been applied. Returns whether it could
 * be read to its end. It locates nothing; `is_bare` says only that the scenario holds all it read.
 */
bool form_scan(Scanner *scanner, const LoadOptions *options, Text *text, Case *loaded);

bool refuse_leftover(const char *text, Span word, Diagnostic *error);

/* Gives `error` a hint that lists every puzzle's form. */
void forms_hint(const Registry *registry, Diagnostic *error);

/* Refuses a solved case that a problem setter should not hand out. */
bool strict_check(const Text *text, const Case *loaded, size_t begin, Diagnostic *error);
