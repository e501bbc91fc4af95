/* What a command line asks for. Both executables read theirs through this. */
#pragma once

#include "serpentine/judge/compare.h"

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
    SUBCOMMAND_COUNT,
} SubcommandId;

typedef enum { THEME_CHOICE_NONE, THEME_CHOICE_LIGHT, THEME_CHOICE_DARK } ThemeChoice;

/* Its strings are borrowed from the arguments. */
typedef struct {
    char *const *arguments; /* as they came, ending in NULL */
    SubcommandId subcommand;
    const char **paths;
    size_t path_count;
    LoadOptions load;
    const char **rules; /* the array that `load` borrows */

    bool help;
    bool version;
    bool headless;
    bool json;
    bool trace;
    size_t step;        /* NOWHERE without --step, which is past any end */
    size_t case_number; /* from 1; 0 without --case */
    Comparison comparison;
    const char *junit_path; /* NULL without --junit */
    ThemeChoice theme;
    int32_t width; /* both 0 without --size */
    int32_t height;
} Invocation;

/* Call invocation_free whether or not this succeeds. */
bool invocation_parse(Invocation *invocation, int argc, char *const *argv, const Registry *registry,
                      Diagnostic *error);
void invocation_free(Invocation *invocation);
