/* Editing the open scenario. It is written once, over the shared Scenario: what there is to edit
 * comes from the puzzle's table. */
#pragma once

#include "serpentine/app/command.h"
#include "serpentine/core/puzzle.h"

typedef enum {
    TOOL_PAINT, /* the editor's tile */
    TOOL_START,
    TOOL_LINK,  /* draws a link, or moves the end that is grabbed */
    TOOL_CHAIN, /* always draws a new link, even from the end of another */
    TOOL_ERASE,
} ToolKind;

typedef struct {
    ToolKind kind;
    Tile tile;
} Tool;

enum { MAX_TOOLS = 8 };

/* Returns how many tools a puzzle has. */
size_t editor_tools(const Puzzle *puzzle, Tool tools[MAX_TOOLS]);

/* A drag on the board, from press to release. */
typedef struct {
    bool is_active;
    bool has_changed; /* so its one entry in the history has been made */
    Tool tool;
    Cell origin;
    Cell last;
    size_t link;     /* the one being drawn or moved, or NOWHERE */
    bool moves_from; /* rather than its `to` */
    bool is_new;
} Stroke;

typedef struct {
    size_t tool; /* an index into editor_tools */
    Stroke stroke;
    size_t chosen_link;    /* or NOWHERE */
    size_t chosen_move;    /* or NOWHERE for the one at the playhead */
    size_t step_of_choice; /* the choice lapses when the playhead leaves this step */
    size_t asked_setting;

    /* An edit may cut the game short. The playhead goes back to where it was once it can. */
    size_t wanted_step;
    size_t settled_step;
} Editor;

/* An empty board of a handy size. */
void editor_blank(Scenario *scenario, const Puzzle *puzzle);

/* The move that the move buttons act on, or NOWHERE if there are none. */
size_t editor_chosen_move(const App *app);

/* The numbers and choices that can be stepped or typed: the board's size, then the rules. */
enum { SETTING_ROWS, SETTING_COLUMNS, SETTING_FIRST_RULE };

typedef struct {
    RuleOption option;
    int32_t value;
} Setting;

size_t editor_first_setting(const Puzzle *puzzle);
size_t editor_setting_end(const Puzzle *puzzle);
Setting editor_setting(const Scenario *scenario, size_t index);
