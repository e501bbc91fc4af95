#include "settings.h"

#include "serpentine/load/reader.h"

#include <string.h>

/* No setting of a rule is longer, and naming the nearest key is slow. */
enum { LONGEST_SETTING = 40, MOST_SUGGESTIONS = 8 };

typedef struct {
    const char *key;
    size_t key_length;
    Span value;
    size_t offset;
} Setting;

static bool setting_read(const Page *page, Line line, Setting *setting)
{
    const char *text = page->text;
    if (line.kind != LINE_COMMENT || text[line.begin] != '#') {
        return false;
    }
    const size_t key = line.begin + strspn(text + line.begin, "# ");
    const size_t key_end = key + strcspn(text + key, " :=\n");
    const size_t colon = key_end + strspn(text + key_end, " ");
    if (!is_letter(text[key]) || (text[colon] != ':' && text[colon] != '=') ||
        strncmp(text + colon, "://", 3) == 0) {
        return false;
    }
    Span value = {colon + 1 + strspn(text + colon + 1, " "), line.end};
    while (value.end > value.begin && text[value.end - 1] == ' ') {
        value.end--;
    }
    *setting = (Setting){text + key, key_end - key, value, key};
    return true;
}

bool line_is_setting(const Page *page, Line line)
{
    Setting setting;
    return setting_read(page, line, &setting);
}

/* Moves `at` past the next setting of the preamble. */
static bool next_setting(const Preamble *preamble, size_t *at, Setting *setting)
{
    while (*at < preamble->span.end) {
        const Line line = line_at(preamble->page, *at);
        *at = line.next;
        if (setting_read(preamble->page, line, setting)) {
            return true;
        }
    }
    return false;
}

static bool is_key(const Setting *setting, const char *key)
{
    return same_word(setting->key, setting->key_length, key);
}

static bool refuse_value(Diagnostic *error, size_t offset, const char *key, Phrase value,
                         Phrase allowed)
{
    return diagnose(error, offset, "%s is not a value of '%s', which may be %s", value.text, key,
                    allowed.text);
}

static bool refuse_second_value(const Setting *setting, const char *key, Diagnostic *error)
{
    diagnose(error, setting->offset, "'%s' has already been set to another value", key);
    return diagnostic_hint(error, "remove one of the two settings");
}

bool settings_find_puzzle(const Preamble *preamble, const Puzzle **puzzle, Diagnostic *error)
{
    const Puzzle *earlier = NULL;
    Setting setting;
    for (size_t at = preamble->span.begin; next_setting(preamble, &at, &setting);) {
        if (!is_key(&setting, "puzzle")) {
            continue;
        }
        const char *value = preamble->page->text + setting.value.begin;
        const size_t length = span_length(setting.value);
        *puzzle = registry_find(preamble->registry, value, length);
        if (*puzzle == NULL) {
            return refuse_value(error, setting.value.begin, "puzzle", quoted(value, length),
                                registry_ids(preamble->registry));
        }
        if (earlier != NULL && earlier != *puzzle) {
            return refuse_second_value(&setting, "puzzle", error);
        }
        earlier = *puzzle;
    }
    return true;
}

static void set_title(const Preamble *preamble, const Setting *setting, Scenario *scenario,
                      Notes *notes)
{
    if (scenario->title != NULL) {
        notes_add(notes, setting->offset, "ignored this second title");
    } else if (span_length(setting->value) > 0) {
        const Span shown = text_shown_span(preamble->text, setting->value);
        Buffer title = {0};
        buffer_add_bytes(&title, preamble->text->shown.data + shown.begin, span_length(shown));
        scenario->title = buffer_take(&title);
    }
}

static void suggest_rules(const Puzzle *puzzle, Suggestion *suggestion)
{
    for (size_t i = 0; i < puzzle->rule_count; i++) {
        suggestion_offer(suggestion, puzzle->rules[i].key);
    }
}

static void note_unknown(const Setting *setting, const Puzzle *puzzle, Notes *notes)
{
    Phrase typed;
    format_into(typed.text, sizeof typed.text, "%.*s", (int)setting->key_length, setting->key);
    Suggestion suggestion = {.typed = typed.text};
    suggestion_offer(&suggestion, "title");
    suggestion_offer(&suggestion, "puzzle");
    suggest_rules(puzzle, &suggestion);
    notes_add(notes, setting->offset,
              "ignored %s, which is not a setting of %s; the nearest is '%s'",
              quoted(setting->key, setting->key_length).text, puzzle->id, suggestion.nearest);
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
    while (value > line.begin && (is_letter(text[value - 1]) || is_digit(text[value - 1]))) {
        value--;
    }
    if (value - line.begin > LONGEST_SETTING) {
        return NULL;
    }
    for (size_t at = line.begin; at < value; at++) {
        letters.text[count] = text[at];
        count += is_letter(text[at]);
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

static void note_near_settings(const Preamble *preamble, const Puzzle *puzzle, Notes *notes)
{
    const Page *page = preamble->page;
    for (Line line = line_at(page, preamble->span.begin);
         line.next <= preamble->span.end && line.kind != LINE_END;
         line = line_at(page, line.next)) {
        const RuleOption *meant =
            line_is_setting(page, line) ? NULL : find_meant_rule(page->text, line, puzzle);
        if (meant != NULL) {
            notes_add(notes, line.begin, "ignored this line; as a setting it would be '# %s: …'",
                      meant->key);
        }
    }
}

static bool parse_rule(const RuleOption *option, const char *text, size_t length, size_t offset,
                       int32_t *value, Diagnostic *error)
{
    return rule_parse(option, text, length, value) ||
           refuse_value(error, offset, option->key, quoted(text, length),
                        rule_allowed_values(option));
}

bool settings_apply(const Preamble *preamble, Scenario *scenario, Notes *notes, Diagnostic *error)
{
    const Puzzle *puzzle = scenario->puzzle;
    bool is_set[MAX_RULES] = {0};
    Setting setting;
    for (size_t at = preamble->span.begin; next_setting(preamble, &at, &setting);) {
        const size_t rule = puzzle_find_rule(puzzle, setting.key, setting.key_length);
        int32_t value = 0;
        if (is_key(&setting, "title")) {
            set_title(preamble, &setting, scenario, notes);
        } else if (rule == NOWHERE) {
            if (!is_key(&setting, "puzzle") && notes->count < MOST_SUGGESTIONS) {
                note_unknown(&setting, puzzle, notes);
            }
        } else if (!parse_rule(&puzzle->rules[rule], preamble->page->text + setting.value.begin,
                               span_length(setting.value), setting.value.begin, &value, error)) {
            return false;
        } else if (is_set[rule] && value != scenario->rules[rule]) {
            return refuse_second_value(&setting, puzzle->rules[rule].key, error);
        } else {
            scenario_set_rule(scenario, rule, value);
            is_set[rule] = true;
        }
    }
    note_near_settings(preamble, puzzle, notes);
    return true;
}

/* Sets `rule` to NOWHERE if the puzzle has no such option. */
static bool parse_override(const Puzzle *puzzle, const char *assignment, size_t *rule,
                           int32_t *value, Diagnostic *error)
{
    const size_t key_length = strcspn(assignment, "=");
    const char *text = assignment + key_length + (assignment[key_length] == '=' ? 1 : 0);
    *rule = puzzle_find_rule(puzzle, assignment, key_length);
    return *rule == NOWHERE ||
           parse_rule(&puzzle->rules[*rule], text, strlen(text), NOWHERE, value, error);
}

bool load_apply_rules(const LoadOptions *options, Scenario *scenario, Diagnostic *error)
{
    for (size_t i = 0; i < options->rule_count; i++) {
        size_t rule = NOWHERE;
        int32_t value = 0;
        if (!parse_override(scenario->puzzle, options->rules[i], &rule, &value, error)) {
            return false;
        }
        if (rule != NOWHERE) {
            scenario_set_rule(scenario, rule, value);
        }
    }
    return true;
}

bool load_check_rule(const LoadOptions *options, const char *assignment, Diagnostic *error)
{
    const size_t key_length = strcspn(assignment, "=");
    if (assignment[key_length] != '=') {
        return diagnose(error, NOWHERE, "expected KEY=VALUE, but found %s",
                        quoted(assignment, key_length).text);
    }
    Phrase key;
    format_into(key.text, sizeof key.text, "%.*s", (int)key_length, assignment);
    Suggestion suggestion = {.typed = key.text};
    for (size_t i = 0; i < options->registry->count; i++) {
        const Puzzle *puzzle = options->registry->puzzles[i];
        if (options->puzzle != NULL && puzzle != options->puzzle) {
            continue;
        }
        size_t rule = NOWHERE;
        int32_t value = 0;
        const bool parsed = parse_override(puzzle, assignment, &rule, &value, error);
        if (rule != NOWHERE) {
            return parsed;
        }
        suggest_rules(puzzle, &suggestion);
    }
    diagnose(error, NOWHERE, "%s is not a rule option of %s", quoted(assignment, key_length).text,
             options->puzzle == NULL ? "any puzzle" : options->puzzle->id);
    return suggestion.nearest != NULL &&
           diagnostic_hint(error, "the nearest is '%s'", suggestion.nearest);
}
