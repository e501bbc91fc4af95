/* The reader's second stage, for a text in no exact form. It takes away the marks of whatever the
 * scenarios came in, finds where each begins, and has its puzzle read it. */
#pragma once

#include "exact/forms.h"
#include "gap.h"

typedef struct {
    const Settings *settings;
    Page page;
    Rereading rereading;
    Gap gap;          /* before the next case */
    Form form;        /* of the last case, if that was exact; it may have more boards */
    size_t answer_at; /* how far a pasted answer to several boards has been shared out */
    size_t printed_at;
    bool was_wrapped;
    bool was_commented_out;
    const Puzzle *with_rules; /* the puzzle of the case before, if its settings changed a rule */
} Paste;

/* Fails if the text of `settings` holds no scenario. `settings` is filled anew for each case. */
bool paste_open(Paste *paste, const Settings *settings, const LoadOptions *options,
                Progress *progress, Diagnostic *error);

/* Fails once there have been too many stray lines. No more may be read then. */
bool paste_is_within_limit(const Paste *paste, Diagnostic *error);

/* Where the next case begins, or NOWHERE. */
size_t paste_next_offset(const Paste *paste);

/* Reads and solves case `number`. */
void paste_read(Paste *paste, size_t number, bool has_answer_file, Case *loaded);

/* Gives the case that was just read the answer below it, if there is one. */
void paste_take_answer(Paste *paste, Case *loaded);
