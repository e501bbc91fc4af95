/* Editing the size, the rule options and the title. */
#include "edit.h"

#include "serpentine/core/edit.h"

#include <string.h>

size_t editor_first_setting(const Puzzle *puzzle)
{
    return puzzle->tile_count > 0 ? SETTING_ROWS : SETTING_FIRST_RULE;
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
    const bool is_rows = index == SETTING_ROWS;
    return (Setting){{.key = is_rows ? "rows" : "columns",
                      .meaning = "the size of the board",
                      .min = 1,
                      .max = MAX_SIDE},
                     is_rows ? scenario->board.rows : scenario->board.cols};
}

/* A board grows and shrinks at the end that is farthest from where its numbers begin. */
static Scenario draft_with(const App *app, size_t index, int32_t value)
{
    Scenario draft = edit_draft(app);
    const Board board = draft.board;
    if (index == SETTING_ROWS) {
        scenario_reframe(&draft, (Spot){board.winding ? board.rows - value : 0, 0}, value,
                         board.cols);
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
static void step_setting(App *app, size_t index, int32_t by)
{
    const Setting setting = editor_setting(app_scenario(app), index);
    const RuleOption *option = &setting.option;
    int32_t value = setting.value + by;
    value = option->choices != NULL ? (value + option->max + 1) % (option->max + 1) : value;
    for (int tries = 0; tries < 2 && value >= option->min && value <= option->max;
         tries++, value += by) {
        Scenario draft = draft_with(app, index, value);
        if (!has_bad_size(&draft) || has_bad_size(app_scenario(app))) {
            edit_apply(app, &draft);
            return;
        }
        scenario_free(&draft);
    }
}

void edit_raise_setting(App *app, int64_t setting)
{
    step_setting(app, (size_t)setting, 1);
}

void edit_lower_setting(App *app, int64_t setting)
{
    step_setting(app, (size_t)setting, -1);
}

static bool accept_setting(App *app, const char *text, Diagnostic *error)
{
    const RuleOption option = editor_setting(app_scenario(app), app->editor.asked_setting).option;
    int32_t value = 0;
    if (!rule_parse(&option, text, strlen(text), &value)) {
        return diagnose(error, NOWHERE, "it may be %s", rule_allowed_values(&option).text);
    }
    Scenario draft = draft_with(app, app->editor.asked_setting, value);
    edit_apply(app, &draft);
    return true;
}

void edit_ask_for_setting(App *app, int64_t setting)
{
    static const Question question = {"Change a setting", "Set", accept_setting};
    const Setting now = editor_setting(app_scenario(app), (size_t)setting);
    if (now.option.choices != NULL) {
        edit_raise_setting(app, setting);
        return;
    }
    char detail[MESSAGE_SIZE];
    format_into(detail, sizeof detail, "'%s' is %s, from %s.", now.option.key, now.option.meaning,
                rule_allowed_values(&now.option).text);
    app->editor.asked_setting = (size_t)setting;
    sheet_ask(app, &question, detail, rule_value_name(&now.option, now.value).text);
}

/* The title is taken as a file would give it back, so that saving cannot change it. */
static bool accept_title(App *app, const char *text, Diagnostic *error)
{
    Buffer file = {0};
    buffer_printf(&file, "# title: %s\n", text);
    Scenario sample;
    editor_blank(&sample, app_scenario(app)->puzzle);
    sample.puzzle->format(&sample, &file);
    scenario_free(&sample);

    Case loaded = reader_take_first(reader_open(&file, &app->plain_options));
    const bool ok =
        case_is_playable(&loaded) || diagnose(error, NOWHERE, "a title must be plain text");
    if (ok) {
        Scenario draft = edit_draft(app);
        scenario_set_title(&draft, loaded.scenario.title);
        edit_apply(app, &draft);
    }
    case_free(&loaded);
    return ok;
}

void edit_ask_for_title(App *app)
{
    static const Question question = {"Title", "Set", accept_title};
    const char *title = app_scenario(app)->title;
    sheet_ask(app, &question, "It is saved as a comment above the input.",
              title == NULL ? "" : title);
}
