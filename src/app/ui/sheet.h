/* The card that floats above the window to show or ask something. */
#pragma once

#include "serpentine/app/command.h"
#include "serpentine/core/diagnostic.h"

typedef struct View View;

typedef enum {
    SHEET_NONE,
    SHEET_HELP,
    SHEET_ERROR,
    SHEET_NOTES,
    SHEET_ANSWER,
    SHEET_PUZZLE,
    SHEET_PROMPT,
    SHEET_CHOICE,
    SHEET_NEW,
    SHEET_OFFER,
    SHEET_CLASS,
    SHEET_PROGRAM_ERRORS,
    SHEET_EXPORT
} SheetKind;

/* A line of text being typed. */
typedef struct {
    GString *text; /* NULL until it is set */
    size_t caret;
    size_t selected;                /* how many bytes before the caret typing would replace */
    char composition[MESSAGE_SIZE]; /* shown at the caret, until the input method types it */
} Field;

void field_set(Field *field, const char *text);
void field_free(Field *field);

/* Selects just the name in a path, without its folder and extension. */
void field_select_stem(Field *field);
void field_insert(Field *field, const char *text);
void field_compose(Field *field, const char *text);

/* Returns whether the key means something in a field. */
bool field_press(Field *field, Key key);

/* A question that is answered by typing. */
typedef struct {
    const char *title;
    const char *button;
    /* Acts on the answer, or says what is wrong with it. */
    bool (*accept)(void *asker, const char *text, Diagnostic *error);
} Question;

/* A button of a sheet. Each sheet can also be cancelled. */
typedef struct {
    const char *label;
    Command command;
} Choice;

enum { MAX_CHOICES = 2 };

typedef struct {
    SheetKind kind;
    char title[MESSAGE_SIZE];
    char detail[MESSAGE_SIZE];
    Diagnostic error;
    const Question *question;
    void *asker; /* the feature that `accept` is given */
    Field field;
    const char *ending;          /* if it asks for a new file: what the name should end in */
    bool is_in_dialog;           /* the system's dialog is asking in its place */
    char *listing;               /* a long text that it shows, or NULL */
    Choice choices[MAX_CHOICES]; /* the first is the main one */
    size_t choice_count;
} Sheet;

/* Whether it waits for an answer, which will be taken to be about the open case. */
static inline bool sheet_is_asking(const Sheet *sheet)
{
    return sheet->kind == SHEET_PROMPT || sheet->kind == SHEET_CHOICE;
}

void sheet_open(View *view, SheetKind kind);
void sheet_show_error(View *view, const char *title, const Diagnostic *error);
void sheet_ask(View *view, const Question *question, void *asker, const char *detail,
               const char *proposal);

/* Asks for the name of a new file, in the system's dialog if there is one. */
void sheet_ask_for_file(View *view, const Question *question, void *asker, const char *detail,
                        const char *proposal, const char *ending);

/* Answers that with the dialog's choice; NULL cancels. A refused path is left to be corrected. */
void sheet_take_path(View *view, const char *path);

void sheet_offer(View *view, const char *title, const char *detail, const Choice *choices,
                 size_t count);
void sheet_close(View *view);

/* Closes it because the user has cancelled. */
void sheet_dismiss(View *view);

/* Closes it by its main button, and returns the command that this stands for. A question's answer
 * is acted on here, and keeps the sheet open if it is refused. */
Command sheet_confirm(View *view);
