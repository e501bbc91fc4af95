/* What a command line asks for. Both executables read theirs through this. */
#pragma once

#include "serpentine/judge/program.h"

typedef enum {
    EXIT_DONE,   /* and everything checked was right */
    EXIT_WRONG,  /* an answer was wrong */
    EXIT_BAD,    /* bad usage or input, or nothing to check */
    EXIT_SYSTEM, /* a write, the display or memory failed us */
} ExitCode;

typedef enum {
    SUBCOMMAND_WINDOW, /* the one without a name */
    SUBCOMMAND_RUN,
    SUBCOMMAND_VERIFY,
    SUBCOMMAND_STRESS,
    SUBCOMMAND_GRADE,
    SUBCOMMAND_GEN,
    SUBCOMMAND_ANALYZE,
    SUBCOMMAND_EXPORT,
    SUBCOMMAND_PUZZLES,
    SUBCOMMAND_COUNT,
} SubcommandId;

typedef enum { THEME_CHOICE_NONE, THEME_CHOICE_LIGHT, THEME_CHOICE_DARK } ThemeChoice;

/* A seed given on the command line is at most INT64_MAX. */
#define NO_SEED UINT64_MAX

/* Its strings are NULL without their option. */
typedef struct {
    char *const *arguments; /* as they came, ending in NULL */
    SubcommandId subcommand;
    const char **paths; /* ends in NULL */
    size_t path_count;
    LoadOptions load;      /* a PUZZLE operand is its `puzzle` */
    const char **rules;    /* the array that `load` borrows */
    const char **mistakes; /* the ids of --mistake, ending in NULL */

    bool help;
    bool version;
    bool headless;
    bool json;
    bool trace;
    size_t step;        /* NOWHERE without --step, which is past any end */
    size_t case_number; /* from 1; 0 without --case */
    ThemeChoice theme;
    int32_t width; /* both 0 without --size */
    int32_t height;

    /* Judging a program */
    const char *command;
    const char *program_path; /* never together with `command` */
    Limits limits;
    const char *junit_path;
    const char *csv_path;
    const char *tests_path;

    /* Making cases */
    uint64_t seed;     /* NO_SEED without --seed */
    size_t case_count; /* --cases or --count; 0 without either */
    const char *out_folder;
    const char *shrink_path;
    double budget; /* in seconds */
    bool open;

    /* Exporting */
    const char *output_path;
    size_t frame; /* these three are NOWHERE without their option */
    size_t from;
    size_t to;
    double speed;
    bool no_caption;
    bool code;
    bool odds;
    bool worksheet;
} Invocation;

/* Call invocation_free whether or not this succeeds. */
bool invocation_parse(Invocation *invocation, int argc, char *const *argv, const Registry *registry,
                      Diagnostic *error);
void invocation_free(Invocation *invocation);

static inline bool invocation_has_program(const Invocation *invocation)
{
    return invocation->command != NULL || invocation->program_path != NULL;
}

/* Gives the runner the program of --cmd or --program, as program_compile does. */
bool invocation_program(const Invocation *invocation, const Puzzle *puzzle, Program *program,
                        Runner *runner);
