/* A failure in words, as plain data. The text, the JSON, the JUnit file, the table of grades and
 * the window all draw this, so that they say the same things. */
#pragma once

#include "serpentine/core/explanation.h"
#include "serpentine/judge/recording.h"

enum { MAX_CAVEATS = 3 };

/* Its texts are NULL where there is nothing to say. They are safe to print, and have no final
 * newline. A zeroed report says nothing. */
typedef struct {
    const Failure *failure; /* borrowed, for the case and for what the program printed */

    /* Why it fails */
    const CodeLine *line;        /* where it crashed or spun, or NULL */
    Mistake mistakes[MAX_NAMED]; /* with their texts as this program has them */
    size_t mistake_count;
    char *grounds;       /* "It acts so on all 30 cases that tell them apart." */
    char *rivals;        /* the other explanations that give the same answers */
    const char *cause;   /* a well-known one */
    char *check;         /* the first that it fails, and how */
    const char *finding; /* that it is too slow, or that nothing explains it */
    char *summary;       /* any one of these in a few words, for a table */

    /* What it does on this case */
    char *account;           /* what a wrong answer claims, or how the run ended; may be lines */
    Explanation explanation; /* of a wrong answer, with its marks on the board */
    Ghost *ghost;            /* NULL unless it is known to part from the right game */
    WrongStep first_wrong;
    size_t own_wrong_step; /* by its step prints or its recording, and no model; 0 for none */
    char *print_advice;    /* without a first wrong step: how to find it... */
    char *step_print;      /* ...and the line to paste */

    /* Why the case may prove less than it seems to */
    char *caveats[MAX_CAVEATS + 1]; /* ends in NULL */
    Exclusions exclusions;
    char *doubt; /* a note about the case's own expected answer */
} Report;

/* The failure must outlive the report. It may be a pass, or just a case and a diagnosis. `trace` is
 * that of its case, or NULL to have one made, and `source` is the program's file, or NULL. */
Report report_of(const Failure *failure, const Trace *trace, const char *source);

/* Lets a recording of the same case speak in place of the models. Step prints still come first. */
void report_add_recording(Report *report, const Recording *recording);
void report_free(Report *report);

/* "Your program moves the tail before the head." for the first, with `who` as its subject, and "It
 * also …" for the others. The caller frees it. */
char *report_mistake_sentence(const Report *report, size_t index, const char *who);
