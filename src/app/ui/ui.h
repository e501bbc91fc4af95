/* The pieces that the panels are made of. They add to a Screen and change nothing else. */
#pragma once

#include "ui/view.h"

typedef struct {
    Screen *screen;
    Measure measure;

    /* A picture has nothing to click, and leaves these empty. */
    const View *view;
    CommandSet available;
} Ui;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

enum { PADDING = 18, RADIUS = 7, BUTTON_HEIGHT = 30, HEADING_HEIGHT = 24, SECTION_GAP = 14 };

extern const Font font_title, font_body, font_strong, font_small, font_button, font_heading,
    font_code, font_hint;

void ui_add(Ui *ui, Item item);
void ui_box(Ui *ui, Rect rect, Ink ink, double radius);

/* A box with a line round it. */
void ui_card(Ui *ui, Rect rect, Ink ink, Ink line, double radius);
void ui_icon(Ui *ui, Point centre, double size, Icon icon, Ink ink);

/* Makes `rect` clickable, and returns whether the pointer is on it. */
bool ui_hotspot(Ui *ui, Rect rect, Action action);

/* text.c. All text must be valid, visible UTF-8. */
double ui_text_width(const Ui *ui, Font font, const char *text);
double ui_line_height(Font font);

/* One line, centred from top to bottom and cut short with an ellipsis. Returns its width. */
double ui_text(Ui *ui, Rect rect, Font font, Ink ink, Align align, const char *text);

/* Wraps text into as many lines as fit, and cuts them off the top of `rect`. */
void ui_paragraph(Ui *ui, Rect *rect, Font font, Ink ink, Align align, const char *text);
double ui_paragraph_height(const Ui *ui, double width, Font font, const char *text);

/* A message as a sentence, with a capital and a full stop. */
typedef struct {
    char text[MESSAGE_SIZE + 2];
} Sentence;

Sentence sentence_of(const char *message);
Phrase capitalised(const char *words);

/* Cuts a section's heading off the top of `rect`. Returns the room left on its line. */
Rect ui_heading(Ui *ui, Rect *rect, const char *text);

/* controls.c */
typedef enum { BUTTON_PLAIN, BUTTON_BARE, BUTTON_ON, BUTTON_PRIMARY } ButtonStyle;

typedef struct {
    Action action;
    const char *label; /* or an icon */
    Icon icon;
    ButtonStyle style;
} Button;

Button word_button(Command command, const char *label);
Button icon_button(Command command, Icon icon, ButtonStyle style);

void ui_button(Ui *ui, Rect rect, Button button);

/* Each cuts the button, and a gap, off one end of a row. */
void ui_button_left(Ui *ui, Rect *row, Button button);
void ui_button_right(Ui *ui, Rect *row, Button button);

/* Cuts off an equal share of a row that has `buttons_left` to hold, this one included. */
void ui_button_share(Ui *ui, Rect *row, size_t buttons_left, Button button);

/* A value between buttons for less and more, or for the previous and next choice. */
void ui_stepper(Ui *ui, Rect rect, Action less, Action middle, Action more, const char *value,
                bool is_choice);

/* One of several choices. Returns the room for its words. */
Rect ui_choice(Ui *ui, Rect row, Action action, bool is_chosen);

/* Lays out a list of `rows` with its scrollbar. Unless the user has scrolled it, it moves just
 * enough to keep row `current`, which may be NOWHERE, in view. */
ListView ui_list(Ui *ui, ListId list, Rect rect, double row_height, size_t rows, size_t current);

/* The same for one that says itself which row is to be at the top. */
ListView ui_list_from(Ui *ui, ListId list, Rect rect, double row_height, size_t rows, double first);

/* A verdict's icon and words, at the right end of `row`, off which they are cut. */
void ui_badge(Ui *ui, Rect *row, Icon icon, Ink ink, const char *text);

/* listing.c: program output in a fixed-width font. One long line wraps; several are cut. */
typedef struct {
    const char *text;
    const char *other; /* where the text differs from this is picked out; may be NULL */
    Font font;
} Listing;

double listing_row_height(Font font);
size_t listing_rows(const Ui *ui, const Listing *listing, double width);

/* The largest font up to `largest` at which the text fits a size, or else `smallest`. */
Font listing_fit(const Ui *ui, const char *text, double width, double height, double smallest,
                 double largest);
void ui_listing(Ui *ui, Rect rect, const Listing *listing, size_t first_row);

/* code.c. The arrays that go by a line's number begin with a place for line 0. */
typedef struct {
    const char *const *lines;   /* ends in NULL */
    const char *const *values;  /* as recording_lines gives them; NULL if nothing can be lit */
    const char *const *earlier; /* the same, to show beside lines that are not lit; may be NULL */
    const size_t *widest; /* the most columns that each line's values ever take; may be NULL */
    size_t crash;         /* the line that is marked, or 0 */
    Ink ink;              /* of what is lit... */
    Ink ground;           /* ...and behind it */
} Code;

void ui_code(Ui *ui, Rect rect, const Code *code, double font_size);

/* The puzzle's solver at a step, in as large a font as fits up to `largest`. */
void ui_pseudocode(Ui *ui, Rect rect, const Trace *trace, size_t step, double largest);

/* task.c. Cuts a card for each long task off the right of `row`, and beyond it if need be. */
void tasks_build(Ui *ui, Rect *row);

/* dialog.c */
enum {
    DIALOG_PADDING = 24,
    DIALOG_TITLE_HEIGHT = 42,
    DIALOG_FOOT_HEIGHT = 48,
    MESSAGE_WIDTH = 620
};

/* Draws the card round contents of `size`, and returns where they go. */
Rect dialog_frame_build(Ui *ui, const char *title, Point size);

void error_build(Ui *ui, const Dialog *dialog);
void prompt_build(Ui *ui, const Dialog *dialog);
void choice_build(Ui *ui, const Dialog *dialog);

/* "Line 3, column 7" */
Phrase place_name(const Diagnostic *diagnostic);

/* help.c */
Point help_size(Rect room);
void help_build(Ui *ui, Rect rect);
