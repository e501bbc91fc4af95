/* Rule options: the choices that a puzzle's statement leaves open, and its adjustable numbers. */
#pragma once

#include "serpentine/core/words.h"

enum { MAX_RULES = 6 };

typedef struct {
    const char *key;
    const char *meaning;
    const char *const *choices; /* the names of the values 0 to `max`, or NULL for a number */
    int32_t min;
    int32_t max;
    int32_t standard; /* the default */
    bool is_open;     /* correct solutions disagree on it */
} RuleOption;

/* The choices of an option that is off or on. */
extern const char *const rule_no_yes[2];

bool rule_parse(const RuleOption *option, const char *text, size_t length, int32_t *value);

/* A value as a setting spells it. */
Phrase rule_value_name(const RuleOption *option, int32_t value);

/* "no or yes", "9 to 2500" */
Phrase rule_allowed_values(const RuleOption *option);
