/* The card that floats above the window to show or ask something. */
#pragma once

#include "serpentine/app/command.h"
#include "serpentine/core/diagnostic.h"

typedef enum {
    SHEET_NONE,
    SHEET_HELP,
    SHEET_ERROR,
    SHEET_NOTES,
    SHEET_ANSWER,
    SHEET_PROMPT,
    SHEET_CHOICE,
    SHEET_NEW,
    SHEET_EXPORT
} SheetKind;

/* A line of text being typed. */
typedef struct {
    Buffer text;
    size_t caret;
    size_t selected; /* how many bytes before the caret typing would replace */
} Field;

void field_set(Field *field, const char *text);

/* Selects just the name in a path, without its folder and extension. */
void field_select_stem(Field *field);
void field_insert(Field *field, const char *text, size_t length);

/* Returns whether the key means something in a field. */
bool field_press(Field *field, Key key);

/* A question that is answered by typing. */
typedef struct {
    const char *title;
    const char *button;
    /* Acts on the answer, or says what is wrong with it. */
    bool (*accept)(App *app, const char *text, Diagnostic *error);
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
    Field field;
    Choice choices[MAX_CHOICES]; /* the first is the main one */
    size_t choice_count;
} Sheet;

/* Whether it waits for an answer, which will be taken to be about the open case. */
static inline bool sheet_is_asking(const Sheet *sheet)
{
    return sheet->kind == SHEET_PROMPT || sheet->kind == SHEET_CHOICE;
}

void sheet_open(App *app, SheetKind kind);
void sheet_show_error(App *app, const char *title, const Diagnostic *error);
void sheet_ask(App *app, const Question *question, const char *detail, const char *proposal);
void sheet_offer(App *app, const char *title, const char *detail, const Choice *choices,
                 size_t count);
void sheet_close(App *app);

/* Closes it because the user has cancelled. */
void sheet_dismiss(App *app);

/* Does what the sheet's main button does. */
void sheet_confirm(App *app);
void sheet_press(App *app, Key key);
