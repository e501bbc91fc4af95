/* What checking one case found, and the sum of many. Every form of report is written from these. */
#pragma once

#include "serpentine/judge/program.h"

/* Everything in it is borrowed, and what does not exist is NULL. */
typedef struct {
    const char *name;
    const char *title;
    const Puzzle *puzzle;
    Verdict verdict;
    const char *expected;
    const char *actual;
    const Difference *difference; /* of a wrong answer */
    const Diagnostic *error;      /* of an invalid case */
    const char *error_label;      /* the file or the case that the error is about */
    const Diagnostic *skip_reason;
    const Attempt *attempt; /* if the user's program ran */
    const Notes *notes;
} CaseResult;

typedef struct {
    size_t verdicts[VERDICT_COUNT];
    size_t cases;
    size_t passed_over; /* files that are not cases */
} Tally;

void tally_count(Tally *tally, Verdict verdict);

/* The cases that neither passed nor were skipped. */
size_t tally_failed(const Tally *tally);

/* Adds the lines that tell why a case failed or was skipped, but not an invalid case's error. */
void result_add_details(const CaseResult *result, size_t indent, bool colour, Buffer *out);

void result_add_text(const CaseResult *result, bool colour, Buffer *out);
void tally_add_text(const Tally *tally, bool colour, Buffer *out);

void result_add_json(const CaseResult *result, Json *json);

/* Adds members to an open object. */
void tally_add_json(const Tally *tally, Json *json);
