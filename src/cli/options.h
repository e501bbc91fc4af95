/* The one table of options, which both the parser and the help read. */
#pragma once

#include "serpentine/cli/invocation.h"

typedef struct Option Option;

typedef bool OptionTaker(const Option *option, const char *value, Invocation *invocation,
                         Diagnostic *error);

struct Option {
    const char *name;           /* "--step" */
    const char *short_name;     /* "-h", or NULL */
    const char *value;          /* "N"; NULL for a flag, and where `choices` name the values */
    const char *const *choices; /* ends in NULL */
    const char *meaning;
    unsigned subcommands; /* bit n stands for the subcommand whose id is n */
    unsigned needed_by;   /* those that cannot do without it */
    bool may_repeat;      /* each of its values counts; a flag always may */

    OptionTaker *take; /* NULL for a flag, which sets the bool in `field` */
    size_t field;      /* an offset into the invocation */
    const char *due;   /* what a text or a decimal is: "a file's name" */
    double min;
    double max; /* 0 for a count without a limit */
};

enum { MAX_OPTIONS = 64 };

extern const Option option_table[];
extern const size_t option_count;

OptionTaker take_puzzle;
OptionTaker take_rule;

bool option_serves(const Option *option, SubcommandId subcommand);

/* "N" or "light|dark"; empty for a flag. */
Phrase option_value_name(const Option *option);

/* Adds "did you mean …?" to an error if the suggestion is close. Returns false. */
bool hint_suggestion(Diagnostic *error, const Suggestion *suggestion);
