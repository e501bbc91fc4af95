/* The whole state of the window. Only the files of this folder know it: each feature, in a folder
 * of its own, is given just the features that it builds on. */
#pragma once

#include "edit/editor.h"
#include "export/exporting.h"
#include "judge/judge.h"
#include "odds/odds_view.h"
#include "serpentine/app/app.h"

struct App {
    Measure measure;
    Preferences preferences;
    Point size;              /* in pixels */
    double display_scale;    /* as in Input */
    double since_file_check; /* in seconds */

    View view;
    Cases cases;
    Player player;
    OddsView odds;
    Editor editor;
    Judge judge;
    Exporting exporting;

    Screen screen; /* as of the last update */
};

/* dispatch.c */
CommandSet app_available_commands(const App *app);

/* Does nothing if the command is not available. */
void app_run(App *app, Action action);

void app_press_key(App *app, Key key);

/* pointer.c */
void pointer_move(App *app, Point pixel);
void pointer_press(App *app, bool is_primary_button);
void pointer_release(App *app, bool is_primary_button);
void pointer_turn_wheel(App *app, double notches);

void list_scroll_by(App *app, ListId list, double rows);

/* Where the pointer is or, on a ghost's board, the same place on the right game's. */
Point app_pointed_place(const App *app);

/* The cell under the pointer, or NO_CELL. */
Cell app_pointed_cell(const App *app);

/* layout.c: how the window is divided. */
/* In points. A folded panel has no width. */
typedef struct {
    Rect all;
    Rect bar;
    Rect left; /* the cases, or the code */
    Rect hint; /* a line above the stage, if there is one to say */
    Boards boards;
    Rect side;
    Rect transport;

    /* While presenting there is only this below the board, and the code beside it. */
    Rect caption;
    double caption_font;
} Layout;

/* Pixels to a point. The window never has fewer points than its smallest size. */
double layout_scale(const App *app);

Layout layout_of(const App *app);
void layout_aim_camera(App *app);

/* Lays the app out as a Screen. */
void layout_build(const App *app, Screen *screen);

/* bar.c. A taller bar gives the rules a line of their own. It returns the room beside its buttons.
 */
enum { BAR_HEIGHT = 52, TALL_BAR_HEIGHT = 68 };

Rect bar_build(Ui *ui, const App *app, Rect rect);

/* tooltip.c */
void tooltip_build(Ui *ui, const App *app);

/* Seconds until a tooltip is due, or INFINITY. */
double tooltip_wait(const App *app);
