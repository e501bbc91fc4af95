/* The ways to read an option's value. */
#pragma once

#include "options.h"

/* These store it in the option's `field`: a string that is not empty, a size_t and a double. */
OptionTaker take_text;
OptionTaker take_count;
OptionTaker take_decimal;

OptionTaker take_seed;
OptionTaker take_puzzle;
OptionTaker take_rule;
OptionTaker take_comparison;
OptionTaker take_theme;
OptionTaker take_size;
