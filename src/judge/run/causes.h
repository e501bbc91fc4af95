/* Well-known reasons why a file fails before its logic matters, each told in one sentence. */
#pragma once

#include "serpentine/judge/program.h"

/* A language's row lists those that its files may have, as a set. */
enum {
    CAUSE_NO_BREAK_SPACE = 1 << 0,
    CAUSE_NOT_UTF8 = 1 << 1,
    CAUSE_PYTHON_2 = 1 << 2,
    CAUSE_VISUAL_STUDIO = 1 << 3,
};

/* The causes that a file may have, by those of its language and by its language_code. */
uint32_t causes_suspected(unsigned of_language, const char *code, const Judging *judging);

/* The sentence of the first of those that fits a failure to compile or to run, or NULL. */
const char *cause_among(uint32_t suspects, const Attempt *attempt);
