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
                "same name that ends in .out or .ans.\n",
            .examples = "  serpentine verify cases/\n"
                        "  serpentine verify cases/ extra.in --junit report.xml\n",
            .execute = verify_execute,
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
