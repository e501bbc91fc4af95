/* Editing the open scenario. It is written once, over the shared Scenario: what there is to edit
 * comes from the puzzle's table. */
#pragma once

#include "play/play.h"
#include "serpentine/core/random.h"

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
    View *view;
    Cases *cases;
    Player *player;
    Random random;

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

/* The move that the move buttons act on, or NOWHERE if there are none. */
size_t editor_chosen_move(const Editor *editor);

/* The numbers and choices that can be stepped or typed: the board's size, then the rules. A square
 * board has only the columns, which stand for its side. */
enum { SETTING_ROWS, SETTING_COLUMNS, SETTING_FIRST_RULE };

typedef struct {
    RuleOption option;
    int32_t value;
} Setting;

size_t editor_first_setting(const Puzzle *puzzle);
size_t editor_setting_end(const Puzzle *puzzle);
Setting editor_setting(const Scenario *scenario, size_t index);

/* editor.c */
void editor_run(Editor *editor, Action action);
bool editor_allows(const Editor *editor, Command command);

/* Forgets what was chosen in the case that was open before. */
void editor_reset(Editor *editor);

bool edit_is_on(const Editor *editor);

/* Every edit changes a draft, and then applies it, which solves the scenario again. */
Scenario edit_draft(const Editor *editor);
void edit_apply(Editor *editor, Scenario *draft);

/* board.c. `cell` is the one under the pointer; a stroke cannot begin on NO_CELL. */
bool edit_begin_stroke(Editor *editor, Cell cell);
void edit_continue_stroke(Editor *editor, Cell cell);
void edit_delete_chosen(Editor *editor);

/* moves.c */
void edit_choose_move(Editor *editor, int64_t move);
void edit_set_move(Editor *editor, int64_t symbol);
void edit_add_move(Editor *editor);
void edit_remove_move(Editor *editor);
void edit_shift_move(Editor *editor, int64_t ticks);
bool edit_has_moves(const Editor *editor);
void edit_throw(Editor *editor, int64_t pips);
void edit_roll(Editor *editor);
void edit_steer(Editor *editor, int64_t heading);
bool edit_can_throw(const Editor *editor);
bool edit_can_steer(const Editor *editor);

/* settings.c */
void edit_raise_setting(Editor *editor, int64_t setting);
void edit_lower_setting(Editor *editor, int64_t setting);
void edit_ask_for_setting(Editor *editor, int64_t setting);
void edit_ask_for_title(Editor *editor);

/* panel.c. `heat` is NULL unless the odds are shown. */
void edit_panel_build(Ui *ui, const Editor *editor, Rect rect, const Heat *heat);
void fault_build(Ui *ui, const Editor *editor, Rect board);
void new_board_build(Ui *ui, const Editor *editor);
