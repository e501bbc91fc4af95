/* serpentine run: a scenario's answer, its state or its steps. */
#include "case_stream.h"
#include "subcommands.h"

#include "serpentine/load/files.h"

/* `sentence` is NULL except in a trace. */
static void add_state_json(const Case *loaded, const State *state, const char *sentence,
                           Buffer *out)
{
    const Puzzle *puzzle = loaded->scenario.puzzle;
    Json json = {.out = out};
    json_begin_object(&json, NULL);
    json_string(&json, "puzzle", puzzle->id);
    json_integer(&json, "step", (int64_t)state->steps);
    json_integer(&json, "steps", (int64_t)loaded->solution.state.steps);
    json_string(&json, "outcome", puzzle_outcome_name(puzzle, state->outcome));
    json_string(&json, "answer",
                state->outcome == OUTCOME_RUNNING ? NULL : loaded->solution.answer);
    json_begin_object(&json, "state");
    puzzle->write_state(&loaded->scenario, state, &json);
    json_end_object(&json);
    json_begin_array(&json, "notes");
    for (size_t i = 0; i < loaded->notes.count; i++) {
        json_string(&json, NULL, loaded->notes.items[i].message);
    }
    json_end_array(&json);
    if (sentence != NULL) {
        json_string(&json, "text", sentence);
    }
    json_end_object(&json);
    buffer_add_char(out, '\n');
}

static void add_sentence(const Game *game, const Step *step, Buffer *out)
{
    const StepView view = {
        .scenario = game->scenario, .routes = &game->routes, .step = step, .after = game->state};
    Story story = {0};
    game->scenario->puzzle->describe(&view, &story);
    story_add_sentence(&story, out);
}

/* Steps are printed as they are played, so a trace of any length takes no memory. */
static void print_trace(const Case *loaded, const Invocation *invocation, Console *console)
{
    Game game;
    game_init(&game, &loaded->scenario);
    Buffer sentence = {0};
    Step step;
    while (console->failure == 0 && game.state.steps < invocation->step &&
           game_step(&game, &step)) {
        buffer_set_length(&sentence, 0);
        add_sentence(&game, &step, &sentence);
        if (invocation->json) {
            add_state_json(loaded, &game.state, buffer_text(&sentence), &console->out);
        } else {
            buffer_printf(&console->out, "%s\n", buffer_text(&sentence));
        }
        console_send(console);
    }
    buffer_free(&sentence);
    game_free(&game);
}

/* Before the end there is no answer yet, so the last step's sentence stands in for it. */
static void add_midway(const Case *loaded, const Invocation *invocation, Buffer *out)
{
    Game game;
    game_init(&game, &loaded->scenario);
    Step step = {0};
    for (size_t taken = 0; taken < invocation->step; taken++) {
        game_step(&game, &step);
    }
    if (invocation->json) {
        add_state_json(loaded, &game.state, NULL, out);
    } else if (invocation->step == 0) {
        buffer_add(out, "Nothing has moved yet.\n");
    } else {
        add_sentence(&game, &step, out);
        buffer_add_char(out, '\n');
    }
    game_free(&game);
}

static void print_case(const Case *loaded, const Invocation *invocation, Console *console)
{
    const Solution *solution = &loaded->solution;
    if (invocation->trace) {
        print_trace(loaded, invocation, console);
    } else if (invocation->step < solution->state.steps) {
        add_midway(loaded, invocation, &console->out);
    } else if (invocation->json) {
        add_state_json(loaded, &solution->state, NULL, &console->out);
    } else if (solution->answer != NULL) {
        buffer_add(&console->out, solution->answer);
        buffer_add_char(&console->out, '\n');
    }
    console_send(console);
}

ExitCode run_execute(const Invocation *invocation, Console *console)
{
    const char *path = invocation->path_count == 0 ? "-" : invocation->paths[0];
    CaseStream stream;
    case_stream_open(&stream, path, reader_open_file, invocation, console);
    ExitCode code = EXIT_DONE;
    Case loaded;
    while (console->failure == 0 && case_stream_next(&stream, &loaded)) {
        if (case_is_playable(&loaded)) {
            print_case(&loaded, invocation, console);
        }
        case_stream_print_notes(&stream, &loaded, console);
        if (loaded.status != CASE_SOLVED) {
            console_error(console, case_stream_label(&stream, &loaded.error), &loaded.error);
            code = EXIT_BAD;
        }
        case_free(&loaded);
    }
    case_stream_close(&stream);
    return code;
}
