/* serpentine run: a scenario's answer, its state or its steps. */
#include "case_stream.h"
#include "subcommands.h"

#include "serpentine/core/mistake.h"

/* `sentence` is NULL except in a trace. */
static void add_state_json(const Case *loaded, const Game *game, const char *sentence, GString *out)
{
    const Puzzle *puzzle = loaded->scenario.puzzle;
    const State *state = &game->state;
    const char *answer = state->outcome == OUTCOME_RUNNING ? NULL : loaded->solution.answer;
    json_t *json = json_object();
    json_object_set_new(json, "puzzle", json_string(puzzle->id));
    json_object_set_new(json, "step", json_integer((json_int_t)state->steps));
    json_object_set_new(json, "steps", json_integer((json_int_t)loaded->solution.state.steps));
    json_object_set_new(json, "outcome", json_string(puzzle_outcome_name(puzzle, state->outcome)));
    json_object_set_new(json, "answer", text_to_json(answer));
    json_object_set_new(json, "state", puzzle->state_json(game));
    json_object_set_new(json, "notes", notes_to_json(&loaded->notes));
    if (sentence != NULL) {
        json_object_set_new(json, "text", text_to_json(sentence));
    }
    json_line_add(out, json);
}

static void add_sentence(const Game *game, const Step *step, GString *out)
{
    const Story story = game_story(game, step);
    story_add_sentence(&story, out);
}

/* Steps are printed as they are played, so a trace of any length takes no memory. */
static void print_trace(const Case *loaded, const Invocation *invocation, Console *console)
{
    Game game;
    game_init(&game, &loaded->scenario);
    g_autoptr(GString) sentence = g_string_new(NULL);
    Step step;
    while (console->failure == 0 && game.state.steps < invocation->step &&
           game_step(&game, &step)) {
        g_string_truncate(sentence, 0);
        add_sentence(&game, &step, sentence);
        if (invocation->json) {
            add_state_json(loaded, &game, sentence->str, console->out);
        } else {
            g_string_append_printf(console->out, "%s\n", sentence->str);
        }
        console_send(console);
    }
    game_free(&game);
}

static void add_state_after(const Case *loaded, size_t steps, GString *out)
{
    Game game;
    game_init(&game, &loaded->scenario);
    game_play_to(&game, steps);
    add_state_json(loaded, &game, NULL, out);
    game_free(&game);
}

/* Before the end there is no answer yet, so the last step's sentence stands in for it. */
static void add_sentence_after(const Case *loaded, size_t steps, GString *out)
{
    if (steps == 0) {
        g_string_append(out, "Nothing has moved yet.\n");
        return;
    }
    Game game;
    Step step;
    game_init(&game, &loaded->scenario);
    game_play_to(&game, steps - 1);
    game_step(&game, &step);
    add_sentence(&game, &step, out);
    g_string_append_c(out, '\n');
    game_free(&game);
}

static void print_case(const Case *loaded, const Invocation *invocation, Console *console)
{
    const Solution *solution = &loaded->solution;
    if (invocation->trace) {
        print_trace(loaded, invocation, console);
    } else if (invocation->json) {
        add_state_after(loaded, invocation->step, console->out);
    } else if (invocation->step < solution->state.steps) {
        add_sentence_after(loaded, invocation->step, console->out);
    } else if (solution->answer != NULL) {
        g_string_append(console->out, solution->answer);
        g_string_append_c(console->out, '\n');
    }
    console_send(console);
}

/* Turns a playable case into the game of a program with the mistakes of --mistake. */
static void make_mistakes(Case *loaded, const char *const *ids)
{
    Mistakes mistakes;
    if (!mistakes_parse(loaded->scenario.puzzle, ids, &mistakes, &loaded->error)) {
        loaded->status = CASE_REFUSED;
        return;
    }
    Scenario right = loaded->scenario;
    Notes notes = {0};
    scenario_copy_mistaken(&loaded->scenario, &right, mistakes);
    solution_free(&loaded->solution);
    const bool has_answer =
        solution_init(&loaded->solution, &loaded->scenario, &notes, &loaded->error);
    loaded->status = has_answer ? CASE_SOLVED : CASE_LOOPS;
    notes_free(&notes);
    scenario_free(&right);
}

ExitCode run_execute(const Invocation *invocation, Console *console)
{
    const char *path = invocation->path_count == 0 ? "-" : invocation->paths[0];
    /* A mistake may carry something over from one board of a batch to the next. */
    Invocation reading = *invocation;
    reading.load.joins_boards = invocation->mistakes[0] != NULL && invocation->case_number == 0;
    CaseStream stream = case_stream_open(path, &reading, console);
    ExitCode code = EXIT_DONE;
    for (NamedCase named; console->failure == 0 && case_stream_next(&stream, &named);
         named_case_free(&named)) {
        Case *loaded = &named.loaded;
        if (case_is_playable(loaded) && invocation->mistakes[0] != NULL) {
            make_mistakes(loaded, invocation->mistakes);
        }
        if (case_is_playable(loaded)) {
            print_case(loaded, invocation, console);
        }
        named_case_print_notes(&named, console);
        if (loaded->status != CASE_SOLVED) {
            console_error(console, named_case_label(&named, &loaded->error), &loaded->error);
            code = EXIT_BAD;
        }
    }
    case_stream_close(&stream);
    return code;
}
