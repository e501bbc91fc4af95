#include "scenario_scan.h"

#include <string.h>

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
}

static size_t scan_as(const Surroundings *surroundings, const Preamble *preamble, Line first,
                      const Puzzle *puzzle, Case *loaded)
{
    Scenario *scenario = &loaded->scenario;
    scenario_init(scenario, puzzle);
    Scanner scanner = recognise_scanner(surroundings, first.begin, &loaded->error, &loaded->notes);

    bool parsed = settings_apply(preamble, scenario, &loaded->notes, &loaded->error);
    const Scenario as_written = *scenario;
    parsed = parsed && load_apply_rules(surroundings->options, scenario, &loaded->error) &&
             puzzle->parse(&scanner, scenario);
    if (parsed) {
        loaded->is_bare = loaded->notes.count == 0 &&
                          memcmp(as_written.rules, scenario->rules, sizeof scenario->rules) == 0;
        check_and_solve(&scanner, preamble->text, first.begin, loaded);
    }
    scanner_free(&scanner);
    return parsed ? scanner.at : NOWHERE;
}

/* The first of the puzzles that fit best, or NULL. */
static const Puzzle *best_fit(const Surroundings *surroundings, Line first, Fit *best)
{
    const Registry *registry = surroundings->options->registry;
    const Puzzle *chosen = NULL;
    *best = FIT_NONE;
    for (size_t i = 0; i < registry->count; i++) {
        const Fit fit = recognise_fit(&surroundings->page, first, registry->puzzles[i]);
        if (fit > *best) {
            *best = fit;
            chosen = registry->puzzles[i];
        }
    }
    return chosen;
}

/* A parser knows only its own form, so some ways out are plain only from out here. */
static void hint_at_surroundings(const Surroundings *surroundings, Line first, const Puzzle *puzzle,
                                 Fit fit, Diagnostic *error)
{
    const Page *page = &surroundings->page;
    const Line second = line_skip_blanks(page, first.next);
    if (error->offset == NOWHERE || error->offset < first.begin) {
        return;
    }
    const bool lacks_rows =
        fit == FIT_FIRST_LINE && puzzle->tile_count > 0 && line_could_open(page, second);
    const Line faulty = line_at(page, error->offset);
    if (fit < FIT_EXACT && recognise_sure_opening(surroundings, second)) {
        const Span word = word_on_line(page->text, first.begin);
        diagnose(error, first.begin, "%s stands above a scenario, but is not part of it",
                 quoted(page->text + word.begin, span_length(word)).text);
        diagnostic_hint(error, "remove this line, or begin it with '#'");
    } else if (faulty.kind == LINE_COMMENT && page->text[faulty.begin + 1] == ' ') {
        diagnostic_hint(error, "comments and settings stand above the scenario");
    } else if (error->hint[0] == '\0' && (fit <= FIT_NUMBERS || lacks_rows)) {
        recognise_hint_forms(surroundings->options->registry, error);
    }
}

size_t scenario_scan(const Surroundings *surroundings, const Preamble *preamble, Line first,
                     Case *loaded)
{
    *loaded = (Case){.status = CASE_REFUSED};
    const Puzzle *puzzle = surroundings->options->puzzle;
    if (puzzle == NULL && !settings_find_puzzle(preamble, &puzzle, &loaded->error)) {
        return NOWHERE;
    }
    Fit fit = FIT_EXACT;
    if (puzzle == NULL) {
        puzzle = best_fit(surroundings, first, &fit);
    }
    if (puzzle == NULL) {
        diagnose(&loaded->error, first.begin, "these numbers do not begin any known scenario");
        recognise_hint_forms(surroundings->options->registry, &loaded->error);
        return NOWHERE;
    }
    const size_t end = scan_as(surroundings, preamble, first, puzzle, loaded);
    if (end == NOWHERE) {
        hint_at_surroundings(surroundings, first, puzzle, fit, &loaded->error);
    }
    return end;
}
