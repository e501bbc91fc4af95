#include "serpentine/cli/invocation.h"

#include "option_values.h"
#include "serpentine/core/memory.h"
#include "subcommands.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { DEFAULT_BUDGET_SECONDS = 5 };

typedef struct {
    Invocation *invocation;
    char *const *next;
    char *const *end;
    bool only_paths; /* after "--" */
    bool given[MAX_OPTIONS];
    Diagnostic *error;
} Parser;

static Phrase quoted_word(const char *word)
{
    return quoted(word, strlen(word));
}

static bool point_to_help(const Parser *parser)
{
    return diagnostic_hint(parser->error, "see '%s --help'",
                           subcommand_call(parser->invocation->subcommand).text);
}

static const Option *find_option(const Parser *parser, const char *name)
{
    Suggestion suggestion = {.typed = name};
    for (const Option *option = option_table; option < option_table + option_count; option++) {
        if (strcmp(name, option->name) == 0 ||
            (option->short_name != NULL && strcmp(name, option->short_name) == 0)) {
            return option;
        }
    }
    for (size_t i = 0; i < option_count; i++) {
        suggestion_offer(&suggestion, option_table[i].name);
    }
    diagnose(parser->error, NOWHERE, "there is no option %s", quoted_word(name).text);
    point_to_help(parser);
    hint_suggestion(parser->error, &suggestion);
    return NULL;
}

static bool read_option(Parser *parser, const char *word)
{
    const bool is_joined = word[1] != '-' && is_digit(word[2]); /* as in "-j4" */
    const size_t length = is_joined ? 2 : strcspn(word, "=");
    const char *value = word[length] == '\0' ? NULL : word + length + (is_joined ? 0 : 1);
    Phrase name;
    format_into(name.text, sizeof name.text, "%.*s", (int)length, word);
    const Option *option = find_option(parser, name.text);
    if (option == NULL) {
        return false;
    }
    parser->given[option - option_table] = true;
    if (option->take == NULL) {
        *(bool *)((char *)parser->invocation + option->field) = true;
        return value == NULL || diagnose(parser->error, NOWHERE, "%s takes no value", option->name);
    }
    /* Otherwise "--junit --json" would write a file of that name. */
    if (value == NULL && (parser->next == parser->end || strncmp(*parser->next, "--", 2) == 0)) {
        return diagnose(parser->error, NOWHERE, "%s needs a value: %s %s", option->name,
                        option->name, option_value_name(option).text);
    }
    return option->take(option, value == NULL ? *parser->next++ : value, parser->invocation,
                        parser->error);
}

static bool take_subcommand(Invocation *invocation, const char *word)
{
    for (SubcommandId id = SUBCOMMAND_WINDOW + 1; id < SUBCOMMAND_COUNT; id++) {
        if (strcmp(word, subcommand_table[id].name) == 0) {
            invocation->subcommand = id;
            return true;
        }
    }
    const bool is_help = strcmp(word, "help") == 0;
    invocation->help = invocation->help || is_help;
    return is_help;
}

/* A missing file that looks like one is left for the loader to report. */
static bool check_first_path(const Parser *parser, const char *word)
{
    if (parser->invocation->headless || strcmp(word, "-") == 0 || access(word, F_OK) == 0) {
        return true;
    }
    Suggestion suggestion = {.typed = word};
    for (SubcommandId id = SUBCOMMAND_WINDOW + 1; id < SUBCOMMAND_COUNT; id++) {
        suggestion_offer(&suggestion, subcommand_table[id].name);
    }
    suggestion_offer(&suggestion, "help");
    if (!suggestion_is_close(&suggestion) && strpbrk(word, "./") != NULL) {
        return true;
    }
    diagnose(parser->error, NOWHERE, "%s is neither a subcommand nor a file",
             quoted_word(word).text);
    point_to_help(parser);
    return hint_suggestion(parser->error, &suggestion);
}

static bool read_word(Parser *parser, const char *word)
{
    Invocation *invocation = parser->invocation;
    if (!parser->only_paths && word[0] == '-' && word[1] != '\0') {
        parser->only_paths = strcmp(word, "--") == 0;
        return parser->only_paths || read_option(parser, word);
    }
    const bool may_be_subcommand = !parser->only_paths && invocation->path_count == 0 &&
                                   invocation->subcommand == SUBCOMMAND_WINDOW;
    if (may_be_subcommand && take_subcommand(invocation, word)) {
        return true;
    }
    invocation->paths[invocation->path_count++] = word;
    return !may_be_subcommand || check_first_path(parser, word);
}

static bool refuse_misplaced(const Parser *parser, const Option *option)
{
    SubcommandId home = SUBCOMMAND_WINDOW;
    while (!option_serves(option, home)) {
        home++;
    }
    diagnose(parser->error, NOWHERE, "%s is not an option of '%s'", option->name,
             subcommand_call(parser->invocation->subcommand).text);
    return diagnostic_hint(parser->error, "it goes with '%s %s'", subcommand_call(home).text,
                           subcommand_table[home].operands);
}

static bool check_options(const Parser *parser)
{
    const Invocation *invocation = parser->invocation;
    for (size_t i = 0; i < option_count; i++) {
        const Option *option = &option_table[i];
        /* No subcommand opens a window, so --headless is true of them all. */
        const bool is_headless = option->field == offsetof(Invocation, headless);
        if (parser->given[i] && !is_headless && !option_serves(option, invocation->subcommand)) {
            return refuse_misplaced(parser, option);
        }
    }
    for (size_t i = 0; i < invocation->load.rule_count; i++) {
        if (!load_check_rule(&invocation->load, invocation->rules[i], parser->error)) {
            return false;
        }
    }
    return true;
}

static bool check_needed_options(const Parser *parser)
{
    const SubcommandId id = parser->invocation->subcommand;
    for (size_t i = 0; i < option_count; i++) {
        const Option *option = &option_table[i];
        if (option_is_needed(option, id) && !parser->given[i]) {
            diagnose(parser->error, NOWHERE, "'%s' needs %s %s", subcommand_call(id).text,
                     option->short_name == NULL ? option->name : option->short_name, option->value);
            return point_to_help(parser);
        }
    }
    return true;
}

/* It must be known before the rules are checked against it. */
static bool take_puzzle_operand(const Parser *parser)
{
    Invocation *invocation = parser->invocation;
    const Subcommand *subcommand = &subcommand_table[invocation->subcommand];
    if (!subcommand->takes_puzzle || invocation->path_count == 0) {
        return true;
    }
    const Option operand = {.name = subcommand->name};
    return take_puzzle(&operand, invocation->paths[0], invocation, parser->error);
}

static bool check_path_count(const Parser *parser)
{
    const Invocation *invocation = parser->invocation;
    const Subcommand *subcommand = &subcommand_table[invocation->subcommand];
    const char *noun = subcommand->takes_puzzle ? "puzzle" : "path";
    if (invocation->path_count < subcommand->min_paths) {
        diagnose(parser->error, NOWHERE, "a %s is missing: %s %s", noun,
                 subcommand_call(invocation->subcommand).text, subcommand->operands);
        return point_to_help(parser);
    }
    if (invocation->path_count > subcommand->max_paths) {
        diagnose(parser->error, NOWHERE, "%s is one %s too many: %s %s",
                 quoted_word(invocation->paths[subcommand->max_paths]).text, noun,
                 subcommand_call(invocation->subcommand).text, subcommand->operands);
        return point_to_help(parser);
    }
    return true;
}

bool invocation_parse(Invocation *invocation, int argc, char *const *argv, const Registry *registry,
                      Diagnostic *error)
{
    const char **rules = (const char **)memory_new((size_t)argc, sizeof *rules);
    *invocation = (Invocation){
        .arguments = argv,
        .paths = (const char **)memory_new((size_t)argc, sizeof *invocation->paths),
        .load = {.registry = registry, .rules = rules},
        .rules = rules,
        .step = NOWHERE,
        .timeout = DEFAULT_TIMEOUT_SECONDS,
        .seed = NO_SEED,
        .budget = DEFAULT_BUDGET_SECONDS,
        .frame = NOWHERE,
        .from = NOWHERE,
        .to = NOWHERE,
        .speed = 1,
    };
    Parser parser = {
        .invocation = invocation, .next = argv + 1, .end = argv + argc, .error = error};
    while (parser.next < parser.end) {
        if (!read_word(&parser, *parser.next++)) {
            return false;
        }
    }
    if (invocation->headless &&
        (invocation->subcommand == SUBCOMMAND_WINDOW || invocation->subcommand == SUBCOMMAND_RUN)) {
        invocation->subcommand = SUBCOMMAND_RUN;
        invocation->json = true;
    }
    return invocation->help || invocation->version ||
           (take_puzzle_operand(&parser) && check_options(&parser) && check_path_count(&parser) &&
            check_needed_options(&parser));
}

void invocation_free(Invocation *invocation)
{
    free((void *)invocation->paths);
    free((void *)invocation->rules);
    *invocation = (Invocation){0};
}

bool invocation_program(const Invocation *invocation, Program *program, Diagnostic *error)
{
    const bool ok = program_init(program, invocation->command, error);
    program->timeout = invocation->timeout;
    program->jobs = invocation->jobs;
    program->comparison = invocation->comparison;
    return ok;
}
