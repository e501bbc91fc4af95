#include "paste.h"

#include "answers.h"
#include "unwrap.h"

#include <string.h>

/* No setting of a rule is longer. */
enum { LONGEST_SETTING = 40 };

/* A mistyped setting is looked for only so near above a scenario, because that is slow. */
enum { NEAR_BYTES = 4096 };

/* Comments are searched only when there is no data outside them. */
static void look_inside_comments(Paste *paste)
{
    const Page *page = &paste->page;
    if (!unwrap_comments(page)) {
        return;
    }
    paste->rereading.strays = 0;
    const Gap gap = gap_cross(&paste->page, 0, GAP_AT_START);
    if (opens_scenario(&paste->page, gap.next, NULL) ||
        line_is_data(line_skip_blanks(page, gap.next.next))) {
        paste->gap = gap;
        paste->was_commented_out = true;
    }
}

bool paste_open(Paste *paste, const Settings *settings, const LoadOptions *options,
                Progress *progress, Diagnostic *error)
{
    *paste = (Paste){.settings = settings};
    text_edit_plain(settings->text);
    page_init(&paste->page, settings->text->plain, options, progress);
    paste->page.rereading = &paste->rereading;
    paste->was_wrapped = unwrap(&paste->page);
    paste->gap = gap_cross(&paste->page, 0, GAP_AT_START);
    if (paste->gap.next.kind == LINE_END) {
        look_inside_comments(paste);
    }
    if (paste->gap.next.kind != LINE_END) {
        return paste_is_within_limit(paste, error);
    }
    const char *shown = settings->text->shown->str;
    diagnostic_set(error, NOWHERE, "%s",
                   shown[strspn(shown, " \t\n")] == '\0'
                       ? "this is empty: there is no scenario in it"
                       : "there is no scenario or sample input in this text");
    forms_hint(options->registry, error);
    return false;
}

bool paste_is_within_limit(const Paste *paste, Diagnostic *error)
{
    return paste->rereading.strays <= MAX_STRAY_LINES ||
           refuse_full_file(error, paste->gap.next.begin, counted(MAX_STRAY_LINES, "stray line"));
}

size_t paste_next_offset(const Paste *paste)
{
    if (paste->form.boards_read < paste->form.boards) {
        return paste->form.at;
    }
    return paste->gap.next.kind == LINE_END ? NOWHERE : paste->gap.next.begin;
}

static void gather_settings(const Paste *paste, const Gap *before)
{
    g_array_set_size(paste->settings->lines, 0);
    for (size_t at = before->preamble; at < before->next.begin;) {
        /* Most lines can be passed over without working out their kind. */
        const size_t length = strcspn(paste->page.text + at, "#\n");
        if (paste->page.text[at + length] != '#') {
            at += length + 1;
            continue;
        }
        const Line line = line_at(&paste->page, at);
        if (line_is_setting(&paste->page, line)) {
            const guint begin = (guint)line.begin;
            g_array_append_val(paste->settings->lines, begin);
        }
        at = line.next;
    }
}

/* The rule that a line such as "chain: yes" or "# chain yes" was meant to set, or NULL. */
static const RuleOption *find_meant_rule(const char *text, Line line, const Puzzle *puzzle)
{
    Phrase letters = {0};
    size_t count = 0;
    size_t end = line.end;
    while (end > line.begin && text[end - 1] == ' ') {
        end--;
    }
    size_t value = end;
    while (value > line.begin && (g_ascii_isalpha(text[value - 1]) || is_digit(text[value - 1]))) {
        value--;
    }
    if (value - line.begin > LONGEST_SETTING) {
        return NULL;
    }
    for (size_t at = line.begin; at < value; at++) {
        letters.text[count] = text[at];
        count += g_ascii_isalpha(text[at]);
    }
    letters.text[count] = '\0';
    for (size_t i = 0; i < puzzle->rule_count; i++) {
        const RuleOption *option = &puzzle->rules[i];
        Suggestion suggestion = {.typed = letters.text};
        int32_t parsed = 0;
        if (count + 1 >= strlen(option->key) &&
            rule_parse(option, text + value, end - value, &parsed)) {
            suggestion_offer(&suggestion, option->key);
        }
        if (suggestion_is_close(&suggestion)) {
            return option;
        }
    }
    return NULL;
}

static void note_near_settings(const Page *page, const Gap *before, Case *loaded)
{
    const size_t end = before->next.begin;
    const size_t begin = end - MIN(end - before->preamble, NEAR_BYTES);
    for (Line line = line_at(page, begin); line.next <= end && line.kind != LINE_END;
         line = line_at(page, line.next)) {
        const RuleOption *meant = line_is_setting(page, line)
                                      ? NULL
                                      : find_meant_rule(page->text, line, loaded->scenario.puzzle);
        if (meant != NULL) {
            notes_add(&loaded->notes, line.begin,
                      "ignored this line; as a setting it would be '# %s: …'", meant->key);
        }
    }
}

/* A parser knows only its own form, so some ways out are plain only from out here. */
static void hint_from_outside(const Page *page, Line first, const Puzzle *puzzle, Fit fit,
                              Diagnostic *error)
{
    const Line second = line_skip_blanks(page, first.next);
    const bool lacks_rows =
        fit == FIT_FIRST_LINE && puzzle->tile_count > 0 && line_could_open(page, second);
    const Line faulty = line_at(page, error->offset);
    if (fit < FIT_EXACT && opens_surely(page, second)) {
        const Span word = word_on_line(page->text, first.begin);
        diagnostic_set(error, first.begin, "%s stands above a scenario, but is not part of it",
                       quoted(page->text + word.begin, span_length(word)).text);
        diagnostic_hint(error, "remove this line, or begin it with '#'");
    } else if (faulty.kind == LINE_COMMENT && page->text[faulty.begin + 1] == ' ') {
        diagnostic_hint(error, "comments and settings stand above the scenario");
    } else if (error->hint[0] == '\0' && (fit <= FIT_NUMBERS || lacks_rows)) {
        forms_hint(page->options->registry, error);
    }
}

/* Reads a scenario in any layout. Returns where it ends, or NOWHERE. */
static size_t scan_loosely(const Paste *paste, const Gap *before, const Puzzle *puzzle,
                           Case *loaded)
{
    const Page *page = &paste->page;
    if (puzzle == NULL) {
        diagnostic_set(&loaded->error, before->next.begin,
                       "these numbers do not begin any known scenario");
        forms_hint(page->options->registry, &loaded->error);
        return NOWHERE;
    }
    scenario_init(&loaded->scenario, puzzle);
    if (!settings_apply(paste->settings, &loaded->scenario, &loaded->notes, &loaded->error)) {
        return NOWHERE;
    }
    note_near_settings(page, before, loaded);
    const ListContext context = {page, &puzzle->moves};
    Scanner scanner = {.text = page->text,
                       .at = before->next.begin,
                       .find_list_end = find_list_end,
                       .context = &context};
    return form_scan(&scanner, page->options, paste->settings->text, loaded) ? scanner.at : NOWHERE;
}

/* Reads the first board of a form. Returns where the last ends. */
static size_t read_form(Paste *paste, const Form *form, Case *loaded)
{
    paste->form = *form;
    form_read_board(&paste->form, paste->page.options, paste->settings, loaded);
    return MAX(form->end, paste->form.at);
}

/* A form that is known by its shape says itself where it ends, unless it is damaged. Then it keeps
 * all the numbers below it, so that its remains are not taken for further cases. */
static size_t read_shaped(Paste *paste, Line first, const Puzzle *puzzle, Case *loaded)
{
    const FormMatch match = form_match(puzzle, paste->page.text, first.begin);
    const Form form = form_assume(puzzle, &match, line_block(&paste->page, first, !match.fits));
    return read_form(paste, &form, loaded);
}

/* Reads a text in no exact form, whose puzzle is `known` or NULL. One that is read in any layout
 * has the first claim, so a new puzzle never changes what a text means. */
static size_t read_nearest(Paste *paste, const Gap *before, const Puzzle *known, Case *loaded)
{
    const Page *page = &paste->page;
    const Line first = before->next;
    Fit fit = FIT_EXACT;
    const Puzzle *loose = known == NULL ? nearest_loose_puzzle(page, first, &fit) : known;
    const size_t end = scan_loosely(paste, before, loose, loaded);
    const size_t refused_at = loaded->error.offset;
    if (end != NOWHERE || loaded->is_past_limit || refused_at == NOWHERE ||
        refused_at < first.begin) {
        return end;
    }
    const Puzzle *shaped =
        known == NULL ? nearest_shaped_puzzle(page, first, fit, refused_at) : NULL;
    if (shaped != NULL) {
        case_free(loaded);
        return read_shaped(paste, first, shaped, loaded);
    }
    if (loose != NULL) {
        hint_from_outside(page, first, loose, fit, &loaded->error);
    }
    return NOWHERE;
}

/* Returns where the scenario ends, or NOWHERE. */
static size_t read_scenario(Paste *paste, const Gap *before, Case *loaded)
{
    const Page *page = &paste->page;
    const Puzzle *puzzle = page->options->puzzle;
    if (before->lone_rows.kind != LINE_END) {
        gap_refuse_lone_rows(page, before, &loaded->error);
        return NOWHERE;
    }
    gather_settings(paste, before);
    if (puzzle == NULL && !settings_find_puzzle(paste->settings, &puzzle, &loaded->error)) {
        return NOWHERE;
    }
    const Form form = form_find(page->options->registry, puzzle, page->text,
                                line_block(page, before->next, false));
    if (form.rival != NULL || form.boards > 1) {
        return read_form(paste, &form, loaded);
    }
    puzzle = form.puzzle == NULL ? puzzle : form.puzzle;
    if (puzzle != NULL && puzzle_is_known_by_shape(puzzle)) {
        return read_shaped(paste, before->next, puzzle, loaded);
    }
    /* Even an exact form may go on after a blank line. */
    return read_nearest(paste, before, puzzle, loaded);
}

static Gap cross_after(const Page *page, const Gap *before, size_t end)
{
    if (end == NOWHERE) {
        return gap_cross(page, before->next.next, GAP_AFTER_REFUSAL);
    }
    const Line rest = line_at(page, end);
    return gap_cross(page, rest.begin == rest.end ? rest.next : end, GAP_AFTER_SCENARIO);
}

/* A text of prose with one line of numbers in it was never meant for us. */
static bool is_stray_line(const Paste *paste, const Gap *before)
{
    const Page *page = &paste->page;
    return (before->has_other || paste->gap.has_other) && !before->is_labelled &&
           before->setting == NOWHERE && before->lone_rows.kind == LINE_END &&
           span_length(paste->gap.answer) == 0 &&
           line_has_only(page, before->next, DIGITS " ,;-") &&
           !line_is_data(line_skip_blanks(page, before->next.next));
}

static bool has_other_rules(const Scenario *scenario)
{
    for (size_t i = 0; i < scenario->puzzle->rule_count; i++) {
        if (scenario->rules[i] != scenario->puzzle->rules[i].standard) {
            return true;
        }
    }
    return false;
}

static void note_gap_before(Paste *paste, const Gap *before, Case *loaded)
{
    Notes *notes = &loaded->notes;
    if (loaded->number == 1) {
        gap_note_passed_over(before, notes);
        if (paste->was_commented_out) {
            notes_add(notes, before->next.begin, "the scenario was read from inside comments");
        }
    }
    const bool has_settings = before->setting != NOWHERE;
    if (!has_settings && paste->with_rules == loaded->scenario.puzzle) {
        notes_add(notes, before->next.begin,
                  "the settings of the case before do not hold for this one unless repeated");
    }
    paste->with_rules =
        has_settings && has_other_rules(&loaded->scenario) ? loaded->scenario.puzzle : NULL;
}

void paste_read(Paste *paste, size_t number, bool has_answer_file, Case *loaded)
{
    const Page *page = &paste->page;
    if (paste->form.boards_read < paste->form.boards) {
        form_read_board(&paste->form, page->options, paste->settings, loaded);
        return;
    }
    *loaded = (Case){.status = CASE_REFUSED};
    const Gap before = paste->gap;
    const Gap *after = &paste->gap;
    paste->form = (Form){0};
    const size_t end = read_scenario(paste, &before, loaded);
    paste->gap = loaded->is_past_limit ? (Gap){0} : cross_after(page, &before, end);

    loaded->number = number;
    if (case_is_playable(loaded)) {
        note_gap_before(paste, &before, loaded);
        gap_note_ignored(page, after, end, &loaded->notes);
        if (after->leftover != NOWHERE) {
            gap_refuse_leftover(page, paste->settings->text, after, end, case_refuse(loaded));
        }
    } else if (end == NOWHERE && number == 1 && after->next.kind == LINE_END && !has_answer_file &&
               !loaded->is_past_limit && is_stray_line(paste, &before)) {
        loaded->status = CASE_ABSENT;
    }
    loaded->is_bare = loaded->is_bare && !before.has_other && !after->has_other &&
                      after->setting == NOWHERE && !paste->was_wrapped && !paste->was_commented_out;
}

/* Each board of a form has a line of an answer. `at` is where the next one begins. */
static Span share_of(const Paste *paste, const Case *loaded, Span answer, size_t *at)
{
    if (paste->form.boards <= 1 || loaded->scenario.earlier_count > 0 || span_length(answer) == 0) {
        return answer;
    }
    const Line line = line_skip_blanks(&paste->page, MAX(answer.begin, *at));
    *at = MIN(line.next, answer.end);
    return (Span){line.begin, MIN(line.end, answer.end)};
}

void paste_take_answer(Paste *paste, Case *loaded)
{
    const Span answer = share_of(paste, loaded, paste->gap.answer, &paste->answer_at);
    const Span printed = share_of(paste, loaded, paste->gap.printed, &paste->printed_at);
    if (answer.begin < answer.end) {
        take_pasted_answer(&paste->page, answer, loaded);
    }
    if (printed.begin < printed.end) {
        loaded->printed = copy_pasted_answer(&paste->page, printed);
    }
}
