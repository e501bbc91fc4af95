/* One frame as plain data: what to draw where, and what a click there does. The app lays it out
 * and the renderer only reads it. Lengths are in points, of which a pixel is `1 / scale`. */
#pragma once

#include "serpentine/app/camera.h"
#include "serpentine/app/command.h"
#include "serpentine/app/heat.h"
#include "serpentine/app/moment.h"
#include "serpentine/core/explanation.h"

/* Paper is the light theme on a white ground, for exports. */
typedef enum { THEME_DARK, THEME_LIGHT, THEME_PAPER, THEME_COUNT } ThemeId;

/* A colour by its purpose; the theme says what it looks like. */
typedef enum {
    INK_NONE,
    INK_BACKDROP,
    INK_PANEL,
    INK_LINE,
    INK_CARD,
    INK_CARD_HOVER,
    INK_CARD_FAINT,
    INK_SELECTED,
    INK_SELECTION, /* of text */
    INK_TEXT,
    INK_MUTED,
    INK_FAINT,
    INK_ACCENT,
    INK_ON_ACCENT,
    INK_GOOD,
    INK_BAD,
    INK_BAD_CARD,
    INK_BAD_MARK,
    INK_WARNING,
    INK_GHOST,
    INK_GHOST_CARD,
    INK_WHITE,
    INK_TOOLTIP,
    INK_ON_TOOLTIP,
    INK_SHADE,
    INK_PAWN, /* the first of MAX_PAWNS */

} Ink;

typedef enum { FACE_TEXT, FACE_BOLD, FACE_MONO, FACE_COUNT } Face;

typedef struct {
    Face face;
    double size;
} Font;

typedef enum {
    ICON_NONE,
    ICON_PLAY,
    ICON_PAUSE,
    ICON_REPLAY,
    ICON_FIRST,
    ICON_LAST,
    ICON_BACK,
    ICON_FORWARD,
    ICON_PREVIOUS_MARK,
    ICON_NEXT_MARK,
    ICON_PLUS,
    ICON_MINUS,
    ICON_FIT,
    ICON_FOLLOW,
    ICON_ARROW,
    ICON_LEFT_PANEL,
    ICON_RIGHT_PANEL,
    ICON_THEME,
    ICON_UP,
    ICON_DOWN,
    ICON_UNDO,
    ICON_REDO,
    ICON_BIN,
    ICON_EYE,
    ICON_CHECK,
    ICON_CROSS,
    ICON_ALERT,
    ICON_ONWARD,
    ICON_MARK_DOT,
    ICON_MARK_UP,
    ICON_MARK_DOWN,
    ICON_MARK_GOAL,
    ICON_MARK_STOP,
    ICON_COUNT,
} Icon;

typedef enum {
    ITEM_BOX,
    ITEM_TEXT,
    ITEM_ICON,
    ITEM_DIE,
    ITEM_PAWN,
    ITEM_HEAT,
    ITEM_BOARD
} ItemKind;

typedef struct {
    ItemKind kind;
    Rect rect;
    Ink ink;
    Font font;
    size_t text;   /* an offset into the screen's `texts` */
    int32_t value; /* the icon, the pawn, 1 for a ghost's board, or the die's face; 0 is a pawn */
    double amount; /* a box's corner radius, the die's tilt, or a share of heat */
} Item;

typedef struct {
    Rect rect;
    Action action;
} Hotspot;

typedef enum {
    LIST_CASES,
    LIST_CODE,
    LIST_MOVES,
    LIST_STEPS,
    LIST_CHECKS,
    LIST_DIALOG,
    LIST_COUNT
} ListId;

/* A scrolling list as it was laid out. */
typedef struct {
    Rect rect;
    size_t first; /* the top row in view */
    size_t shown;
    size_t rows;
} ListView;

typedef struct {
    Cell faulty;        /* what makes the scenario invalid, or NO_CELL */
    size_t chosen_link; /* or NOWHERE */
} SceneEditing;

/* What ITEM_BOARD shows. */
typedef struct {
    const Trace *trace;
    uint64_t revision; /* changes whenever the board itself looks different */
    Moment moment;
    Camera camera;
    double twin_offset; /* from the right game's board to the ghost's; 0 if they share one */
    Cell hovered;
    JumpStyle jumps;
    const Heat *heat; /* these two may be NULL */
    const Explanation *explanation;
    bool is_editing;
    SceneEditing editing;
} Scene;

/* The width of a text in pixels. Only the renderer has the fonts, so it lends this. */
typedef struct {
    double (*width)(void *context, Face face, double pixel_size, const char *text);
    void *context;
} Measure;

typedef struct {
    Rect bounds;
    double scale;
    ThemeId theme;
    Scene scene;

    Item *items; /* from back to front */
    size_t item_count;
    size_t item_capacity;
    size_t first_floating; /* the items from here on may cover earlier ones */
    GString *texts;

    Hotspot *hotspots;
    size_t hotspot_count;
    size_t hotspot_capacity;
    ListView lists[LIST_COUNT];
    Rect timeline; /* from the first step to the last */
    Rect caret;    /* of the open field; without one it has no height */
} Screen;

/* Empties the screen for the next frame, but keeps its memory. */
void screen_reset(Screen *screen);
void screen_free(Screen *screen);

const char *screen_item_text(const Screen *screen, const Item *item);

/* The frontmost hotspot at a point, or NULL. */
const Hotspot *screen_hotspot_at(const Screen *screen, Point point);
