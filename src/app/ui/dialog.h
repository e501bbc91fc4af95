/* The card that floats above the window to show or ask something. */
#pragma once

#include "serpentine/app/command.h"
#include "serpentine/core/diagnostic.h"

typedef struct View View;

typedef enum {
    DIALOG_NONE,
    DIALOG_HELP,
    DIALOG_ERROR,
    DIALOG_NOTES,
    DIALOG_ANSWER,
    DIALOG_PUZZLE,
    DIALOG_PROMPT,
    DIALOG_CHOICE,
    DIALOG_NEW,
    DIALOG_OFFER,
    DIALOG_CLASS,
    DIALOG_PROGRAM_ERRORS,
    DIALOG_EXPORT
} DialogKind;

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

/* A button of a dialog. Each dialog can also be cancelled. */
typedef struct {
    const char *label;
    Command command;
} Choice;

enum { MAX_CHOICES = 2 };

typedef struct {
    DialogKind kind;
    char title[MESSAGE_SIZE];
    char detail[MESSAGE_SIZE];
    Diagnostic error;
    const Question *question;
    void *asker; /* the feature that `accept` is given */
    Field field;
    const char *ending;          /* if it asks for a new file: what the name should end in */
    bool is_in_file_dialog;      /* the system's dialog is asking in its place */
    char *listing;               /* a long text that it shows, or NULL */
    Choice choices[MAX_CHOICES]; /* the first is the main one */
    size_t choice_count;
} Dialog;

/* Whether it waits for an answer, which will be taken to be about the open case. */
static inline bool dialog_is_asking(const Dialog *dialog)
{
    return dialog->kind == DIALOG_PROMPT || dialog->kind == DIALOG_CHOICE;
}

void dialog_open(View *view, DialogKind kind);
void dialog_show_error(View *view, const char *title, const Diagnostic *error);
void dialog_ask(View *view, const Question *question, void *asker, const char *detail,
                const char *proposal);

/* Asks for the name of a new file, in the system's dialog if there is one. */
void dialog_ask_for_file(View *view, const Question *question, void *asker, const char *detail,
                         const char *proposal, const char *ending);

/* Answers that with the path chosen there; NULL cancels. A refused one is left to be corrected. */
void dialog_take_path(View *view, const char *path);

void dialog_offer(View *view, const char *title, const char *detail, const Choice *choices,
                  size_t count);
void dialog_close(View *view);

/* Closes it because the user has cancelled. */
void dialog_dismiss(View *view);

/* Closes it by its main button, and returns the command that this stands for. A question's answer
 * is acted on here, and keeps the dialog open if it is refused. */
Command dialog_confirm(View *view);
