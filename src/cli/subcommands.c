#include "subcommands.h"

const Subcommand subcommand_table[SUBCOMMAND_COUNT] = {
    [SUBCOMMAND_WINDOW] =
        {
            .operands = "[PATH...]",
            .max_paths = SIZE_MAX,
            .summary = "open the window",
            .description =
                "Serpentine solves board puzzles and plays them step by step. The window opens on\n"
                "the files and folders given, or on its own examples.\n",
            .examples = "  serpentine game.in --step 12\n"
                        "  serpentine run game.in\n"
                        "  serpentine verify cases/\n",
            .execute = hand_over_to_gui,
        },
    [SUBCOMMAND_RUN] =
        {
            .name = "run",
            .operands = "[FILE]",
            .max_paths = 1,
            .summary = "print a scenario's answer",
            .description =
                "Prints the judge's answer to each case in FILE. Without a FILE, or with '-', it\n"
                "reads standard input. Notes and errors go to standard error.\n",
            .examples = "  serpentine run game.in\n"
                        "  serpentine run game.in --trace --rule chain=no\n"
                        "  serpentine run --json --step 3 < game.in\n",
            .execute = run_execute,
        },
    [SUBCOMMAND_VERIFY] =
        {
            .name = "verify",
            .operands = "PATH...",
            .min_paths = 1,
            .max_paths = SIZE_MAX,
            .summary = "check cases against their expected answers",
            .description =
                "Solves every case in the files and folders, at any depth, and holds each answer\n"
                "against the expected one: a pasted 'Output:' section, or else the file of the\n"
                "same name that ends in .out or .ans.\n"
                "\n"
                "With --cmd, it judges that program instead, against the case's own answer or "
                "else\n"
                "the solver's. CMD runs with your rights: there is no sandbox.\n",
            .examples = "  serpentine verify cases/\n"
                        "  serpentine verify cases/ extra.in --junit report.xml\n"
                        "  serpentine verify cases/ --cmd 'python3 main.py' --timeout 5\n",
            .execute = verify_execute,
        },
    [SUBCOMMAND_STRESS] =
        {
            .name = "stress",
            .operands = "PUZZLE --cmd CMD",
            .min_paths = 1,
            .max_paths = 1,
            .takes_puzzle = true,
            .summary = "find a small case that a program fails",
            .description =
                "Runs CMD on edge cases, then on random ones of growing size. The first case that\n"
                "it fails is shrunk, saved and printed. CMD runs with your rights: no sandbox.\n",
            .examples = "  serpentine stress zigzag --cmd 'python3 main.py'\n"
                        "  serpentine stress race --cmd ./a.out --seed 7 --open\n",
            .execute = stress_execute,
        },
    [SUBCOMMAND_GEN] =
        {
            .name = "gen",
            .operands = "PUZZLE --out DIR",
            .min_paths = 1,
            .max_paths = 1,
            .takes_puzzle = true,
            .summary = "write a test set",
            .description = "Writes pairs of .in and .out files that cover the puzzle's situations "
                           "and limits.\n"
                           "The same seed gives the same bytes on any machine.\n",
            .examples = "  serpentine gen snake --out tests/ --count 50 --seed 1\n",
            .execute = gen_execute,
        },
    [SUBCOMMAND_ANALYZE] =
        {
            .name = "analyze",
            .operands = "FILE",
            .min_paths = 1,
            .max_paths = 1,
            .summary = "work out a board's odds",
            .description =
                "Works out how a game on the board in FILE goes with a fair die: how long it\n"
                "lasts, the shortest way to finish and who wins.\n",
            .examples = "  serpentine analyze game.in\n"
                        "  serpentine analyze game.in --json --rule overshoot=bounce\n",
            .execute = analyze_execute,
        },
    [SUBCOMMAND_EXPORT] =
        {
            .name = "export",
            .operands = "FILE -o OUT",
            .min_paths = 1,
            .max_paths = 1,
            .summary = "draw a scenario as a PNG, a GIF or slides",
            .description =
                "Draws one moment of the scenario in FILE as a PNG, or its game as an animated\n"
                "GIF or as a folder with a PNG for each step. It needs no display.\n",
            .examples = "  serpentine export game.in -o board.png --step 12\n"
                        "  serpentine export game.in -o game.gif --size 800x600 --speed 2\n"
                        "  serpentine export game.in -o slides/ --size 1920x1080\n",
            .execute = hand_over_to_gui,
        },
};

Phrase subcommand_call(SubcommandId id)
{
    const char *name = subcommand_table[id].name;
    Phrase call;
    format_into(call.text, sizeof call.text, "serpentine%s%s", name == NULL ? "" : " ",
                name == NULL ? "" : name);
    return call;
}
