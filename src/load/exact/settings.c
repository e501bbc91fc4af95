#include "settings.h"

#include "serpentine/load/reader.h"

#include <string.h>

/* Naming the nearest key is slow. */
enum { MOST_SUGGESTIONS = 8 };

typedef struct {
    const char *key;
    size_t key_length;
    Span value;
    size_t offset;
} SettingLine;

static bool setting_read(const char *text, size_t begin, SettingLine *setting)
{
    if (text[begin] != '#') {
        return false;
    }
    const size_t key = begin + strspn(text + begin, "# ");
    const size_t key_end = key + strcspn(text + key, " :=\n");
    const size_t colon = key_end + strspn(text + key_end, " ");
    if (!g_ascii_isalpha(text[key]) || (text[colon] != ':' && text[colon] != '=') ||
        strncmp(text + colon, "://", 3) == 0) {
        return false;
    }
    Span value = {colon + 1 + strspn(text + colon + 1, " "), colon + strcspn(text + colon, "\n")};
    while (value.end > value.begin && text[value.end - 1] == ' ') {
        value.end--;
    }
    *setting = (SettingLine){text + key, key_end - key, value, key};
    return true;
}

static bool is_key(const SettingLine *setting, const char *key)
{
    return same_word(setting->key, setting->key_length, key);
}

static bool setting_at(const Settings *settings, size_t index, SettingLine *setting)
{
    return index < settings->lines->len &&
           setting_read(settings->text->plain->str, g_array_index(settings->lines, guint, index),
                        setting);
}

bool is_setting(const char *line)
{
    SettingLine setting;
    return setting_read(line, 0, &setting);
}

bool is_known_setting(const Registry *registry, const char *line)
{
    SettingLine setting;
    if (!setting_read(line, 0, &setting)) {
        return false;
    }
    bool is_known = is_key(&setting, "title") || is_key(&setting, "puzzle");
    for (size_t i = 0; i < registry->count && !is_known; i++) {
        is_known =
            puzzle_find_rule(registry->puzzles[i], setting.key, setting.key_length) != NOWHERE;
    }
    return is_known;
}

static bool refuse_value(Diagnostic *error, size_t offset, const char *key, Phrase value,
                         Phrase allowed)
{
    return diagnostic_set(error, offset, "%s is not a value of '%s', which may be %s", value.text,
                          key, allowed.text);
}

static bool refuse_second_value(const SettingLine *setting, const char *key, Diagnostic *error)
{
    diagnostic_set(error, setting->offset, "'%s' has already been set to another value", key);
    return diagnostic_hint(error, "remove one of the two settings");
}

bool settings_find_puzzle(const Settings *settings, const Puzzle **puzzle, Diagnostic *error)
{
    const Puzzle *earlier = NULL;
    SettingLine setting;
    for (size_t i = 0; setting_at(settings, i, &setting); i++) {
        if (!is_key(&setting, "puzzle")) {
            continue;
        }
        const char *value = settings->text->plain->str + setting.value.begin;
        const size_t length = span_length(setting.value);
        *puzzle = registry_find(settings->registry, value, length);
        if (*puzzle == NULL) {
            return refuse_value(error, setting.value.begin, "puzzle", quoted(value, length),
                                registry_ids(settings->registry));
        }
        if (earlier != NULL && earlier != *puzzle) {
            return refuse_second_value(&setting, "puzzle", error);
        }
        earlier = *puzzle;
    }
    return true;
}

static void set_title(const Settings *settings, const SettingLine *setting, Scenario *scenario,
                      Notes *notes)
{
    if (scenario->title != NULL) {
        notes_add(notes, setting->offset, "ignored this second title");
    } else if (span_length(setting->value) > 0) {
        const Span shown = text_shown_span(settings->text, setting->value);
        scenario->title = g_strndup(settings->text->shown->str + shown.begin, span_length(shown));
    }
}

static void suggest_rules(const Puzzle *puzzle, Suggestion *suggestion)
{
    for (size_t i = 0; i < puzzle->rule_count; i++) {
        suggestion_offer(suggestion, puzzle->rules[i].key);
    }
}

static void note_unknown(const SettingLine *setting, const Puzzle *puzzle, Notes *notes)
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

static bool parse_rule(const RuleOption *option, const char *text, size_t length, size_t offset,
                       int32_t *value, Diagnostic *error)
{
    return rule_parse(option, text, length, value) ||
           refuse_value(error, offset, option->key, quoted(text, length),
                        rule_allowed_values(option));
}

bool settings_apply(const Settings *settings, Scenario *scenario, Notes *notes, Diagnostic *error)
{
    const Puzzle *puzzle = scenario->puzzle;
    bool is_set[MAX_RULES] = {0};
    SettingLine setting;
    for (size_t i = 0; setting_at(settings, i, &setting); i++) {
        const size_t rule = puzzle_find_rule(puzzle, setting.key, setting.key_length);
        int32_t value = 0;
        if (is_key(&setting, "title")) {
            set_title(settings, &setting, scenario, notes);
        } else if (rule == NOWHERE) {
            if (!is_key(&setting, "puzzle") && notes->count < MOST_SUGGESTIONS) {
                note_unknown(&setting, puzzle, notes);
            }
        } else if (!parse_rule(&puzzle->rules[rule],
                               settings->text->plain->str + setting.value.begin,
                               span_length(setting.value), setting.value.begin, &value, error)) {
            return false;
        } else if (is_set[rule] && value != scenario->rules[rule]) {
            return refuse_second_value(&setting, puzzle->rules[rule].key, error);
        } else {
            scenario_set_rule(scenario, rule, value);
            is_set[rule] = true;
        }
    }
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
        return diagnostic_set(error, NOWHERE, "expected KEY=VALUE, but found %s",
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
    diagnostic_set(error, NOWHERE, "%s is not a rule option of %s",
                   quoted(assignment, key_length).text,
                   options->puzzle == NULL ? "any puzzle" : options->puzzle->id);
    return suggestion.nearest != NULL &&
           diagnostic_hint(error, "the nearest is '%s'", suggestion.nearest);
}
