/* Editing with the pointer on the board: painting tiles, moving the start, and drawing links. */
#include "edit/editor.h"

#include <stdlib.h>

size_t editor_tools(const Puzzle *puzzle, Tool tools[MAX_TOOLS])
{
    enum { OTHER_TOOLS = 4 };
    size_t count = 0;
    for (size_t tile = 1; tile < puzzle->tile_count && count + OTHER_TOOLS < MAX_TOOLS; tile++) {
        tools[count++] = (Tool){TOOL_PAINT, (Tile)tile};
    }
    if (puzzle->has_links) {
        tools[count++] = (Tool){TOOL_LINK, 0};
        tools[count++] = (Tool){TOOL_CHAIN, 0};
    }
    if (puzzle->has_free_start) {
        tools[count++] = (Tool){TOOL_START, 0};
    }
    tools[count++] = (Tool){TOOL_ERASE, 0};
    return count;
}

static size_t find_link_to(const Scenario *scenario, Cell cell)
{
    for (size_t i = scenario->link_count; i-- > 0;) {
        if (scenario->links[i].to == cell) {
            return i;
        }
    }
    return NOWHERE;
}

/* The link with an end on `cell`. Its start is preferred. */
static size_t find_link_at(const Scenario *scenario, Cell cell)
{
    const size_t from_here = scenario_find_link(scenario, cell);
    return from_here != NOWHERE ? from_here : find_link_to(scenario, cell);
}

static void touch_cell(Scenario *draft, Tool tool, Cell cell)
{
    if (draft->tiles != NULL) {
        draft->tiles[cell] = tool.tile;
    }
    const size_t link = tool.kind == TOOL_ERASE ? find_link_at(draft, cell) : NOWHERE;
    if (link != NOWHERE) {
        scenario_remove_links(draft, link, 1);
    }
}

/* A quick drag skips cells, so the line between two of its points is filled in. */
static void paint_line(Scenario *draft, const Stroke *stroke, Cell cell)
{
    const Spot from = board_spot(&draft->board, stroke->last);
    const Spot to = board_spot(&draft->board, cell);
    const int32_t length = (int32_t)fmax(abs(to.row - from.row), abs(to.col - from.col));
    for (int32_t i = 1; i < length; i++) {
        const Spot spot =
            spot_at_place(point_mix(place_of_spot(from), place_of_spot(to), (double)i / length));
        if (board_has(&draft->board, spot)) {
            touch_cell(draft, stroke->tool, board_cell(&draft->board, spot));
        }
    }
    touch_cell(draft, stroke->tool, cell);
}

static void draw_new_link(Scenario *draft, Stroke *stroke, Cell cell)
{
    if (stroke->link != NOWHERE) {
        scenario_remove_links(draft, stroke->link, 1);
    }
    stroke->link = cell == stroke->origin ? NOWHERE : draft->link_count;
    if (stroke->link != NOWHERE) {
        scenario_add_link(draft, (Link){stroke->origin, cell});
    }
}

static void move_link_end(Scenario *draft, const Stroke *stroke, Cell cell)
{
    Link *link = &draft->links[stroke->link];
    if (cell != (stroke->moves_from ? link->to : link->from)) {
        *(stroke->moves_from ? &link->from : &link->to) = cell;
    }
}

static void stroke_to(Editor *editor, Cell cell)
{
    Stroke *stroke = &editor->stroke;
    Scenario draft = edit_draft(editor);
    if (stroke->tool.kind == TOOL_START) {
        draft.start = cell;
    } else if (stroke->tool.kind == TOOL_PAINT || stroke->tool.kind == TOOL_ERASE) {
        paint_line(&draft, stroke, cell);
    } else if (stroke->is_new) {
        draw_new_link(&draft, stroke, cell);
    } else {
        move_link_end(&draft, stroke, cell);
    }
    stroke->last = cell;
    editor->chosen_link = stroke->link;
    edit_apply(editor, &draft);
}

/* The start can be dragged with any tool, and painting a tile over itself rubs it out. */
static Tool tool_for(const Editor *editor, Cell cell)
{
    const Scenario *scenario = cases_scenario(editor->cases);
    Tool tools[MAX_TOOLS];
    editor_tools(scenario->puzzle, tools);
    const Tool tool = tools[editor->tool];
    if (scenario->puzzle->has_free_start && cell == scenario->start && tool.kind != TOOL_ERASE) {
        return (Tool){TOOL_START, 0};
    }
    return tool.kind == TOOL_PAINT && scenario->tiles[cell] == tool.tile ? (Tool){TOOL_PAINT, 0}
                                                                         : tool;
}

bool edit_begin_stroke(Editor *editor, Cell cell)
{
    const Scenario *scenario = cases_scenario(editor->cases);
    if (cell == NO_CELL) {
        return false;
    }
    const Tool tool = tool_for(editor, cell);
    const size_t link = tool.kind == TOOL_LINK ? find_link_at(scenario, cell) : NOWHERE;
    editor->stroke = (Stroke){
        .is_active = true,
        .tool = tool,
        .origin = cell,
        .last = cell,
        .link = link,
        .moves_from = link != NOWHERE && scenario->links[link].from == cell,
        .is_new = link == NOWHERE,
    };
    stroke_to(editor, cell);
    return true;
}

void edit_continue_stroke(Editor *editor, Cell cell)
{
    if (cell != NO_CELL && cell != editor->stroke.last) {
        stroke_to(editor, cell);
    }
}

void edit_delete_chosen(Editor *editor)
{
    if (editor->chosen_link == NOWHERE) {
        if (edit_has_moves(editor)) {
            edit_remove_move(editor);
        }
        return;
    }
    Scenario draft = edit_draft(editor);
    scenario_remove_links(&draft, editor->chosen_link, 1);
    editor->chosen_link = NOWHERE;
    edit_apply(editor, &draft);
}
