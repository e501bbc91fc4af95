#include "forms.h"

#include <stdlib.h>
#include <string.h>

/* No form that is known by its shape has so many words on its first line. */
enum { JOINED_LINE_WORDS = 4 };

/* Ten bytes can ask for a million cells, so a game counts as a case for every so many steps. To set
 * up so many cells takes about as long as a step. */
enum { STEPS_PER_CASE = 200, CELLS_PER_STEP = 100 };

bool form_is_one_line(const Puzzle *puzzle, const char *text, size_t at)
{
    return puzzle_is_known_by_shape(puzzle) && is_digit(text[word_on_line(text, at).begin]) &&
           words_on_line(text, at, JOINED_LINE_WORDS) == JOINED_LINE_WORDS;
}

FormMatch form_match(const Puzzle *puzzle, const char *text, size_t at)
{
    FormMatch match = {.text = text,
                       .at = at,
                       .fits = true,
                       .boards = 1,
                       .is_one_line = form_is_one_line(puzzle, text, at)};
    puzzle->recognise(&match);
    match.fits = match.fits && (!match.is_one_line || words_on_line(text, match.at, 1) == 0);
    return match;
}

Form form_assume(const Puzzle *puzzle, const FormMatch *match, Span span)
{
    const size_t end = match->at - (match->at > 0 && match->text[match->at - 1] == '\n');
    return (Form){.puzzle = puzzle,
                  .is_damaged = !match->fits,
                  .is_one_line = match->is_one_line,
                  .begin = span.begin,
                  .end = MAX(span.end, end),
                  .boards = match->boards,
                  .at = span.begin};
}

Form form_find(const Registry *registry, const Puzzle *only, const char *text, Span span)
{
    Form form = {0};
    for (size_t i = 0; i < registry->count; i++) {
        const Puzzle *puzzle = registry->puzzles[i];
        if (only != NULL && puzzle != only) {
            continue;
        }
        const FormMatch match = form_match(puzzle, text, span.begin);
        if (!match.fits || match.is_one_line ||
            match.at + strspn(text + match.at, " \n") < span.end) {
            continue;
        }
        if (form.puzzle == NULL) {
            form = form_assume(puzzle, &match, span);
        } else {
            form.rival = puzzle;
        }
    }
    return form;
}

Form form_find_whole(const LoadOptions *options, const Settings *settings)
{
    const GString *text = settings->text->plain;
    guint at = 0;
    while (is_known_setting(options->registry, text->str + at)) {
        g_array_append_val(settings->lines, at);
        at += (guint)strcspn(text->str + at, "\n");
        at += (guint)strspn(text->str + at, "\n");
    }
    const Puzzle *only = options->puzzle;
    Diagnostic error;
    if (only == NULL && !settings_find_puzzle(settings, &only, &error)) {
        return (Form){0};
    }
    return form_find(options->registry, only, text->str, (Span){at, text->len});
}

static bool refuse_fault(const Scanner *scanner, Text *text, const Fault *fault, size_t begin)
{
    Diagnostic *error = scanner->error;
    const size_t offset = scan_origin(scanner, fault->part, fault->index);
    *error = fault->diagnostic;
    error->offset = offset == NOWHERE ? begin : offset;
    if (fault->rival != NOWHERE) {
        const size_t first =
            text_line_number(text, scan_origin(scanner, fault->part, fault->rival));
        const size_t second = text_line_number(text, error->offset);
        if (first != second) {
            format_into(error->message, sizeof error->message, "%s, on lines %zu and %zu",
                        fault->diagnostic.message, first, second);
        }
    }
    return false;
}

/* Where the loop that a pawn has entered is written, if it is written as links. */
static size_t loop_origin(const Scanner *scanner, const Case *loaded, size_t begin)
{
    const Scenario *scenario = &loaded->scenario;
    const State *state = &loaded->solution.state;
    const Cell entry = state->pawns[(state->steps - 1) % (size_t)scenario->pawn_count];
    for (size_t i = 0; i < scenario->link_count; i++) {
        if (scenario->links[i].from == entry) {
            return scan_origin(scanner, PART_LINK, i);
        }
    }
    return begin;
}

static void check_and_solve(const Scanner *scanner, Text *text, size_t begin, Case *loaded)
{
    Fault fault;
    if (!scenario_validate(&loaded->scenario, &fault) ||
        (scanner->strict && !scenario_fits_statement(&loaded->scenario, &fault))) {
        refuse_fault(scanner, text, &fault, begin);
    } else if (solution_init(&loaded->solution, &loaded->scenario, &loaded->notes,
                             &loaded->error)) {
        loaded->status = CASE_SOLVED;
    } else {
        loaded->status = CASE_LOOPS;
        loaded->error.offset = loop_origin(scanner, loaded, begin);
    }
    /* The other forms spell out each tile and each throw. */
    const size_t steps =
        loaded->solution.state.steps + board_span(&loaded->scenario.board) / CELLS_PER_STEP;
    loaded->weight =
        puzzle_is_known_by_shape(loaded->scenario.puzzle) ? MAX(1, steps / STEPS_PER_CASE) : 1;
}

bool form_scan(Scanner *scanner, const LoadOptions *options, Text *text, Case *loaded)
{
    Scenario *scenario = &loaded->scenario;
    const size_t begin = word_anywhere(scanner->text, scanner->at).begin;
    const Scenario as_written = *scenario;
    scanner->strict = options->strict;
    scanner->error = &loaded->error;
    scanner->notes = &loaded->notes;
    const bool parsed = load_apply_rules(options, scenario, &loaded->error) &&
                        scenario->puzzle->parse(scanner, scenario);
    if (parsed) {
        loaded->is_bare = loaded->notes.count == 0 &&
                          memcmp(as_written.rules, scenario->rules, sizeof scenario->rules) == 0;
        check_and_solve(scanner, text, begin, loaded);
    }
    loaded->is_past_limit = scanner->is_past_limit;
    scanner_free(scanner);
    return parsed;
}

static size_t find_form_end(const Scanner *scanner, size_t counted_end)
{
    const Form *form = scanner->context;
    return MIN(counted_end, form->end);
}

static bool has_no_rival(const Form *form, Diagnostic *error)
{
    if (form->rival == NULL) {
        return true;
    }
    diagnostic_set(error, form->begin, "this fits the forms of both %s and %s", form->puzzle->id,
                   form->rival->id);
    return diagnostic_hint(error, "say which with --puzzle, or with '# puzzle: %s' above it",
                           form->puzzle->id);
}

bool refuse_leftover(const char *text, Span word, Diagnostic *error)
{
    return diagnostic_set(error, word.begin, "the scenario is complete, but %s is left over",
                          quoted(text + word.begin, span_length(word)).text);
}

static bool leaves_nothing_over(const Form *form, Scanner *scanner)
{
    const Span rest = word_anywhere(scanner->text, scanner->at);
    return form->boards_read < form->boards || rest.begin >= form->end ||
           refuse_leftover(scanner->text, rest, scanner->error);
}

/* The puzzle was a guess, so its reader should hear which. */
static void name_nearest_form(const Puzzle *puzzle, Diagnostic *error)
{
    g_autofree char *hint = g_strdup(error->hint);
    diagnostic_hint(error, "%s%sthe nearest form is %s: %s", hint, *hint == '\0' ? "" : "\n",
                    puzzle->id, puzzle->form);
}

static void read_one_board(Form *form, const LoadOptions *options, const Settings *settings,
                           Case *loaded)
{
    Scanner scanner = {.text = settings->text->plain->str,
                       .at = form->at,
                       .is_one_line = form->is_one_line,
                       .board = form->boards_read++,
                       .find_list_end = find_form_end,
                       .context = form};
    *loaded = (Case){.status = CASE_REFUSED};
    scenario_init(&loaded->scenario, form->puzzle);
    if (!has_no_rival(form, &loaded->error) ||
        !settings_apply(settings, &loaded->scenario, &loaded->notes, &loaded->error) ||
        !form_scan(&scanner, options, settings->text, loaded) ||
        !leaves_nothing_over(form, &scanner)) {
        loaded->status = CASE_REFUSED;
        form->boards_read = form->boards;
        if (form->is_damaged) {
            name_nearest_form(form->puzzle, &loaded->error);
        }
    }
    form->at = scanner.at;
}

/* Makes the next board the case, with all that it held so far before it. */
static void join_next_board(Form *form, const LoadOptions *options, const Settings *settings,
                            Case *loaded)
{
    Case before = *loaded;
    read_one_board(form, options, settings, loaded);
    scenario_follow(&loaded->scenario, &before.scenario);
    loaded->weight += before.weight;
    case_free(&before);
}

void form_read_board(Form *form, const LoadOptions *options, const Settings *settings, Case *loaded)
{
    read_one_board(form, options, settings, loaded);
    if (loaded->status == CASE_SOLVED && form->boards > MAX_FILE_CASES) {
        refuse_full_file(case_refuse(loaded), form->begin, counted(MAX_FILE_CASES, "case"));
        loaded->is_past_limit = true;
    }
    if (form->boards == 1 || !(options->joins_boards || options->strict)) {
        return;
    }
    while (loaded->status == CASE_SOLVED && form->boards_read < form->boards) {
        join_next_board(form, options, settings, loaded);
    }
    form->boards_read = form->boards;
    const int32_t most = form->puzzle->statement.boards.max;
    if (loaded->status == CASE_SOLVED && options->strict && form->boards > (size_t)most) {
        diagnostic_set(case_refuse(loaded), form->begin,
                       "the number of boards is %zu, but the statement allows 1 to %d",
                       form->boards, most);
    } else if (loaded->status == CASE_SOLVED) {
        solution_free(&loaded->solution);
        loaded->solution = solution_of(&loaded->scenario);
    }
}

void forms_hint(const Registry *registry, Diagnostic *error)
{
    g_autoptr(GString) forms = g_string_new(NULL);
    for (size_t i = 0; i < registry->count; i++) {
        g_string_append_printf(forms, "\n%s: %s", registry->puzzles[i]->id,
                               registry->puzzles[i]->form);
    }
    diagnostic_hint(error, "these forms are understood:%s", forms->str);
}

static Phrase describe_place(const char *text)
{
    switch (text[0]) {
    case '\0':
        return (Phrase){"the end of the file"};
    case '\n':
        return (Phrase){"the end of the line"};
    case ' ':
        return (Phrase){"a space"};
    default:
        return quoted(text, strcspn(text, " \n"));
    }
}

static int compare_lines(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static char *with_lines_sorted(const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    qsort(lines, g_strv_length(lines), sizeof *lines, compare_lines);
    return g_strjoinv("\n", lines);
}

static bool has_same_lines(const char *a, const char *b)
{
    g_autofree char *sorted_a = with_lines_sorted(a);
    g_autofree char *sorted_b = with_lines_sorted(b);
    return strcmp(sorted_a, sorted_b) == 0;
}

/* A file is in the exact form when it is, byte for byte, what its own scenario formats to. */
static bool is_exact_form(const Text *text, const Scenario *scenario, Diagnostic *error)
{
    g_autoptr(GString) exact = g_string_new(NULL);
    scenario->puzzle->format(scenario, exact);
    const char *shown = text->shown->str;
    size_t at = 0;
    while (shown[at] != '\0' && shown[at] == exact->str[at]) {
        at++;
    }
    const bool same = shown[at] == exact->str[at] ||
                      (scenario->puzzle->lists_tiles && text->shown->len == exact->len &&
                       has_same_lines(shown, exact->str));
    if (!same) {
        /* Up to here the text is ASCII, so the offset holds for its plain form too. */
        diagnostic_set(error, at, "the judge's exact form has %s here, not %s",
                       describe_place(exact->str + at).text, describe_place(shown + at).text);
        if (shown[at] == '#' && at == 0) {
            diagnostic_hint(error, "a judge's input has no comments or settings; use --rule");
        }
    }
    return same;
}

bool strict_check(const Text *text, const Case *loaded, size_t begin, Diagnostic *error)
{
    if (loaded->number > 1) {
        return diagnostic_set(error, begin,
                              "a judge's input holds one case, but another begins here");
    }
    if (text->recoded != NULL) {
        diagnostic_set(error, 0,
                       "the judge's exact form is ASCII with LF line ends, but this file has %s",
                       text->recoded);
        return diagnostic_hint(error, "save it again as ASCII, with Unix line ends");
    }
    /* Whatever earns a note (a tie, a loop, a repair) is something the statement rules out. */
    if (loaded->notes.count > 0) {
        const Diagnostic *note = &loaded->notes.items[0];
        return diagnostic_set(error, note->offset == NOWHERE ? begin : note->offset,
                              "not allowed by --strict: %s", note->message);
    }
    return is_exact_form(text, &loaded->scenario, error);
}
