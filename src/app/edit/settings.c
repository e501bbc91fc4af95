/* Editing the size, the rule options and the title. */
#include "edit/editor.h"

#include "serpentine/core/generate.h"

#include <string.h>

size_t editor_first_setting(const Puzzle *puzzle)
{
    static const size_t firsts[] = {[SIZING_FREE] = SETTING_ROWS,
                                    [SIZING_SQUARE] = SETTING_COLUMNS,
                                    [SIZING_FIXED] = SETTING_FIRST_RULE};
    return firsts[puzzle->sizing];
}

size_t editor_setting_end(const Puzzle *puzzle)
{
    return SETTING_FIRST_RULE + puzzle->rule_count;
}

Setting editor_setting(const Scenario *scenario, size_t index)
{
    if (index >= SETTING_FIRST_RULE) {
        const size_t rule = index - SETTING_FIRST_RULE;
        return (Setting){scenario->puzzle->rules[rule], scenario->rules[rule]};
    }
    RuleOption option = {.key = index == SETTING_ROWS ? "rows" : "columns",
                         .meaning = "the size of the board",
                         .min = 1,
                         .max = MAX_SIDE};
    if (scenario->puzzle->sizing == SIZING_SQUARE) {
        option.key = "side";
        option.min = scenario->puzzle->statement.rows.min;
    }
    return (Setting){option, index == SETTING_ROWS ? scenario->board.rows : scenario->board.cols};
}

/* Links keep their numbers, and like tiles are lost with the cells that they stand on. */
static void set_side(Scenario *draft, int32_t side)
{
    scenario_reframe(draft, (Spot){0, 0}, side, side);
    size_t kept = 0;
    for (size_t i = 0; i < draft->link_count; i++) {
        if (MAX(draft->links[i].from, draft->links[i].to) <= draft->board.last) {
            draft->links[kept++] = draft->links[i];
        }
    }
    draft->link_count = kept;
}

/* A board grows and shrinks at the end that is farthest from where its numbers begin. */
static Scenario draft_with(const Editor *editor, size_t index, int32_t value)
{
    Scenario draft = edit_draft(editor);
    const Board board = draft.board;
    if (index == SETTING_ROWS) {
        scenario_reframe(&draft, (Spot){board.winding ? board.rows - value : 0, 0}, value,
                         board.cols);
    } else if (index == SETTING_COLUMNS && draft.puzzle->sizing == SIZING_SQUARE) {
        set_side(&draft, value);
    } else if (index == SETTING_COLUMNS) {
        scenario_reframe(&draft, (Spot){0, 0}, board.rows, value);
    } else {
        scenario_set_rule(&draft, index - SETTING_FIRST_RULE, value);
    }
    return draft;
}

static bool has_bad_size(const Scenario *draft)
{
    Fault fault;
    return !scenario_validate(draft, &fault) && fault.part == PART_SIZE;
}

/* Choices go round; numbers stop at their limits, and pass over a size that the puzzle forbids. */
static void step_setting(Editor *editor, size_t index, int32_t by)
{
    const Setting setting = editor_setting(cases_scenario(editor->cases), index);
    const RuleOption *option = &setting.option;
    int32_t value = setting.value + by;
    value = option->choices != NULL ? (value + option->max + 1) % (option->max + 1) : value;
    for (int tries = 0; tries < 2 && value >= option->min && value <= option->max;
         tries++, value += by) {
        Scenario draft = draft_with(editor, index, value);
        if (!has_bad_size(&draft) || has_bad_size(cases_scenario(editor->cases))) {
            edit_apply(editor, &draft);
            return;
        }
        scenario_free(&draft);
    }
}

void edit_raise_setting(Editor *editor, int64_t setting)
{
    step_setting(editor, (size_t)setting, 1);
}

void edit_lower_setting(Editor *editor, int64_t setting)
{
    step_setting(editor, (size_t)setting, -1);
}

static bool accept_setting(void *asker, const char *text, Diagnostic *error)
{
    Editor *editor = asker;
    const RuleOption option =
        editor_setting(cases_scenario(editor->cases), editor->asked_setting).option;
    int32_t value = 0;
    if (!rule_parse(&option, text, strlen(text), &value)) {
        return diagnostic_set(error, NOWHERE, "it may be %s", rule_allowed_values(&option).text);
    }
    Scenario draft = draft_with(editor, editor->asked_setting, value);
    edit_apply(editor, &draft);
    return true;
}

void edit_ask_for_setting(Editor *editor, int64_t setting)
{
    static const Question question = {"Change a setting", "Set", accept_setting};
    const Setting now = editor_setting(cases_scenario(editor->cases), (size_t)setting);
    if (now.option.choices != NULL) {
        edit_raise_setting(editor, setting);
        return;
    }
    char detail[MESSAGE_SIZE];
    format_into(detail, sizeof detail, "'%s' is %s, from %s.", now.option.key, now.option.meaning,
                rule_allowed_values(&now.option).text);
    editor->asked_setting = (size_t)setting;
    dialog_ask(editor->view, &question, editor, detail,
               rule_value_name(&now.option, now.value).text);
}

/* The title is taken as a file would give it back, so that saving cannot change it. */
static bool accept_title(void *asker, const char *text, Diagnostic *error)
{
    Editor *editor = asker;
    g_autoptr(GString) file = g_string_new(NULL);
    g_string_append_printf(file, "# title: %s\n", text);
    Scenario sample;
    scenario_init(&sample, cases_scenario(editor->cases)->puzzle);
    generate_pleasant(&sample, &editor->random);
    sample.puzzle->format(&sample, file);
    scenario_free(&sample);

    Case loaded = reader_take_first(reader_open(file, &editor->cases->plain_options));
    const bool ok =
        case_is_playable(&loaded) || diagnostic_set(error, NOWHERE, "a title must be plain text");
    if (ok) {
        Scenario draft = edit_draft(editor);
        scenario_set_title(&draft, loaded.scenario.title);
        edit_apply(editor, &draft);
    }
    case_free(&loaded);
    return ok;
}

void edit_ask_for_title(Editor *editor)
{
    static const Question question = {"Title", "Set", accept_title};
    const char *title = cases_scenario(editor->cases)->title;
    dialog_ask(editor->view, &question, editor, "It is saved as a comment above the input.",
               title == NULL ? "" : title);
}
