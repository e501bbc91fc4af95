#include "serpentine/cli/invocation.h"

#include "options.h"
#include "subcommands.h"

#include "serpentine/judge/source.h"
#include "serpentine/judge/stress.h"

#include <string.h>

typedef struct {
    Invocation *invocation;
    char *const *next; /* among the arguments, which end in NULL */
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

static const Option *find_option(const char *name)
{
    for (const Option *option = option_table; option < option_table + option_count; option++) {
        if (strcmp(name, option->name) == 0 || g_strcmp0(name, option->short_name) == 0) {
            return option;
        }
    }
    return NULL;
}

static bool refuse_option(const Parser *parser, const char *name)
{
    Suggestion suggestion = {.typed = name};
    for (size_t i = 0; i < option_count; i++) {
        suggestion_offer(&suggestion, option_table[i].name);
    }
    diagnostic_set(parser->error, NOWHERE, "there is no option %s", quoted_word(name).text);
    point_to_help(parser);
    return hint_suggestion(parser->error, &suggestion);
}

static bool take_option(Parser *parser, const Option *option, const char *value)
{
    Invocation *invocation = parser->invocation;
    const bool is_repeated = parser->given[option - option_table];
    parser->given[option - option_table] = true;
    if (option->take == NULL) {
        G_STRUCT_MEMBER(bool, invocation, option->field) = true;
        return true;
    }
    if (is_repeated && !option->may_repeat) {
        return diagnostic_set(parser->error, NOWHERE, "%s is given twice, but takes one value",
                              option->name);
    }
    return option->take(option, value, invocation, parser->error);
}

/* Reads "--json", "--jobs=4", "-j4", or "--jobs" and the word after it. */
static bool read_option(Parser *parser, const char *word)
{
    const bool is_joined = word[1] != '-' && g_ascii_isdigit(word[2]);
    g_autofree char *name = g_strndup(word, is_joined ? 2 : strcspn(word, "="));
    const Option *option = find_option(name);
    const char *rest = word + strlen(name);
    if (option == NULL) {
        return refuse_option(parser, name);
    }
    if (*rest != '\0') {
        return option->take == NULL
                   ? diagnostic_set(parser->error, NOWHERE, "%s takes no value", option->name)
                   : take_option(parser, option, rest + (*rest == '='));
    }
    const char *value = option->take == NULL ? "" : *parser->next++;
    if (value == NULL || g_str_has_prefix(value, "--")) {
        return diagnostic_set(parser->error, NOWHERE, "%s needs a value: %s %s", option->name,
                              option->name, option_value_name(option).text);
    }
    return take_option(parser, option, value);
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
    if (parser->invocation->headless || strcmp(word, "-") == 0 ||
        g_file_test(word, G_FILE_TEST_EXISTS)) {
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
    diagnostic_set(parser->error, NOWHERE, "%s is neither a subcommand nor a file",
                   quoted_word(word).text);
    point_to_help(parser);
    return hint_suggestion(parser->error, &suggestion);
}

/* After "--" every word is a path, even one that names a subcommand. */
static bool read_arguments(Parser *parser)
{
    Invocation *invocation = parser->invocation;
    while (*parser->next != NULL && strcmp(*parser->next, "--") != 0) {
        const char *word = *parser->next++;
        if (word[0] == '-' && word[1] != '\0') {
            if (!read_option(parser, word)) {
                return false;
            }
        } else if (invocation->path_count > 0 || invocation->subcommand != SUBCOMMAND_WINDOW ||
                   !take_subcommand(invocation, word)) {
            invocation->paths[invocation->path_count++] = word;
        }
    }
    const bool may_be_misspelt =
        invocation->path_count > 0 && invocation->subcommand == SUBCOMMAND_WINDOW;
    for (size_t i = 1; parser->next[0] != NULL && parser->next[i] != NULL; i++) {
        invocation->paths[invocation->path_count++] = parser->next[i];
    }
    return !may_be_misspelt || check_first_path(parser, invocation->paths[0]);
}

static bool refuse_misplaced(const Parser *parser, const Option *option)
{
    SubcommandId home = SUBCOMMAND_WINDOW;
    while (!option_serves(option, home)) {
        home++;
    }
    diagnostic_set(parser->error, NOWHERE, "%s is not an option of '%s'", option->name,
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
        if ((option->needed_by & 1U << id) != 0 && !parser->given[i]) {
            diagnostic_set(parser->error, NOWHERE, "'%s' needs %s %s", subcommand_call(id).text,
                           option->short_name == NULL ? option->name : option->short_name,
                           option->value);
            return point_to_help(parser);
        }
    }
    return true;
}

static bool check_program(const Parser *parser)
{
    const Invocation *invocation = parser->invocation;
    if (invocation->command != NULL && invocation->program_path != NULL) {
        diagnostic_set(parser->error, NOWHERE,
                       "--program and --cmd both name the program; give one");
        return point_to_help(parser);
    }
    if (invocation->subcommand == SUBCOMMAND_STRESS && !invocation_has_program(invocation)) {
        diagnostic_set(parser->error, NOWHERE, "'%s' needs --cmd CMD or --program FILE",
                       subcommand_call(invocation->subcommand).text);
        return point_to_help(parser);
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
    const char *noun =
        subcommand->takes_puzzle && (invocation->path_count == 0 || subcommand->max_paths == 1)
            ? "puzzle"
            : "path";
    if (invocation->path_count < subcommand->min_paths) {
        diagnostic_set(parser->error, NOWHERE, "a %s is missing: %s %s", noun,
                       subcommand_call(invocation->subcommand).text, subcommand->operands);
        return point_to_help(parser);
    }
    if (invocation->path_count > subcommand->max_paths) {
        diagnostic_set(parser->error, NOWHERE, "%s is one %s too many: %s %s",
                       quoted_word(invocation->paths[subcommand->max_paths]).text, noun,
                       subcommand_call(invocation->subcommand).text, subcommand->operands);
        return point_to_help(parser);
    }
    return true;
}

bool invocation_parse(Invocation *invocation, int argc, char *const *argv, const Registry *registry,
                      Diagnostic *error)
{
    const char **rules = g_new0(const char *, (size_t)argc);
    *invocation = (Invocation){
        .arguments = argv,
        .paths = g_new0(const char *, (size_t)argc),
        .load = {.registry = registry, .rules = rules},
        .rules = rules,
        .mistakes = g_new0(const char *, (size_t)argc),
        .step = NOWHERE,
        .limits = DEFAULT_LIMITS,
        .seed = NO_SEED,
        .budget = DEFAULT_EVIDENCE_SECONDS,
        .frame = NOWHERE,
        .from = NOWHERE,
        .to = NOWHERE,
        .speed = 1,
    };
    Parser parser = {.invocation = invocation, .next = argv + MIN(argc, 1), .error = error};
    if (!read_arguments(&parser)) {
        return false;
    }
    if (invocation->headless &&
        (invocation->subcommand == SUBCOMMAND_WINDOW || invocation->subcommand == SUBCOMMAND_RUN)) {
        invocation->subcommand = SUBCOMMAND_RUN;
        invocation->json = true;
    }
    /* A program is given a batch whole, for it may carry something over from board to board. */
    invocation->load.joins_boards =
        invocation->subcommand != SUBCOMMAND_STRESS && invocation_has_program(invocation);
    return invocation->help || invocation->version ||
           (take_puzzle_operand(&parser) && check_options(&parser) && check_path_count(&parser) &&
            check_needed_options(&parser) && check_program(&parser));
}

void invocation_free(Invocation *invocation)
{
    g_free((void *)invocation->paths);
    g_free((void *)invocation->rules);
    g_free((void *)invocation->mistakes);
    *invocation = (Invocation){0};
}

bool invocation_program(const Invocation *invocation, const Puzzle *puzzle, Program *program,
                        Runner *runner)
{
    const char *path = invocation->program_path;
    if (path != NULL) {
        const Source source = {path, path,
                               .will_be_recorded = invocation->subcommand == SUBCOMMAND_STRESS};
        return program_compile(program, &source, puzzle, runner);
    }
    runner->program = program;
    runner->state = program_init(program, invocation->command, &runner->error)
                        ? RUNNER_READY
                        : RUNNER_CANNOT_START;
    return runner->state == RUNNER_READY;
}
