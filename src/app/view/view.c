#include "view.h"

#include "serpentine/core/memory.h"

bool view_reveals(const App *app, size_t step)
{
    return !app->hides_future || step <= playhead_step(app->playback.head);
}

double view_patience(const App *app)
{
    return fmin(tooltip_wait(app), present_patience(app));
}

static void board_tools_build(Ui *ui, Rect board)
{
    const Button buttons[] = {
        {command_action(COMMAND_FOLLOW), NULL, ICON_FOLLOW,
         ui->app->follows ? BUTTON_ON : BUTTON_BARE},
        {command_action(COMMAND_FIT), NULL, ICON_FIT, BUTTON_BARE},
        {command_action(COMMAND_ZOOM_OUT), NULL, ICON_MINUS, BUTTON_BARE},
        {command_action(COMMAND_ZOOM_IN), NULL, ICON_PLUS, BUTTON_BARE},
    };
    Rect column = rect_cut_right(&board, BOARD_TOOLS_WIDTH);
    column.w = BUTTON_HEIGHT + 2;
    rect_cut_bottom(&column, 8);
    const double height = 4 * (BUTTON_HEIGHT + 2);
    Rect tools = rect_cut_bottom(&column, height);
    ui_card(ui, tools, INK_PANEL, INK_LINE, RADIUS + 1);
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        ui_button(ui, rect_inset(rect_cut_bottom(&tools, BUTTON_HEIGHT + 2), 2, 2), buttons[i]);
    }
}

static void board_build(Ui *ui, Rect rect)
{
    ui_add(ui, (Item){.kind = ITEM_BOARD, .rect = rect});
    ui_hotspot(ui, rect, command_action(COMMAND_TOUCH_BOARD));
}

/* It lies on the timeline, since any part of the board may be what the user is looking at. */
static void toast_build(Ui *ui, const Layout *layout)
{
    const char *text = ui->app->toast.text;
    const Rect room = rect_inset(layout->all, 28, 22);
    const double width = fmin(ui_text_width(ui, font_small, text) + 1, room.w);
    const double height = ui_paragraph_height(ui, width, font_small, text);
    const double left = rect_centre(ui->screen->timeline).x - width / 2;
    Rect words = {clamp(left, room.x, room.x + room.w - width), room.y + room.h - height, width,
                  height};
    if (ui->app->is_presenting) {
        words = (Rect){room.x, room.y, width, height};
    }
    ui_box(ui, rect_inset(words, -14, -10), INK_TOOLTIP, RADIUS + 2);
    ui_paragraph(ui, &words, font_small, INK_ON_TOOLTIP, ALIGN_CENTRE, text);
}

static void panels_build(Ui *ui, const Layout *layout)
{
    if (ui->app->is_presenting) {
        present_build(ui, layout);
        return;
    }
    board_tools_build(ui, layout->board);
    bar_build(ui, layout->bar);
    transport_build(ui, layout->transport);
    if (layout->cases.w > 0) {
        case_list_build(ui, layout->cases);
    }
    if (layout->side.w > 0) {
        side_build(ui, layout->side);
    }
}

void view_build(const App *app, Screen *screen)
{
    const Layout layout = layout_of(app);
    const Explanation *explanation = &app->judging.explanation;
    const Cell hovered = app_pointed_cell(app);
    screen_reset(screen);
    screen->bounds = layout.all;
    screen->scale = layout_scale(app);
    screen->theme = app->preferences.theme;
    screen->scene = (Scene){
        .trace = app_trace(app),
        .revision = app->revision,
        .moment = moment_at(app_trace(app), app->playback.head),
        .camera = app->camera,
        .hovered = hovered,
        .heat = app->heat,
        .explanation = app->playback.head.done >= explanation->steps && !app->hides_future
                           ? explanation
                           : NULL,
        .is_editing = app->panel == PANEL_EDIT && !app->is_presenting,
        .editing = {app_document(app)->faulty, app->editor.chosen_link},
    };
    Ui ui = {screen, app->measure, app};
    board_build(&ui, layout.board);
    panels_build(&ui, &layout);

    screen->first_floating = screen->item_count;
    if (!case_is_playable(&app_document(app)->loaded)) {
        fault_build(&ui, layout.board);
    }
    tasks_build(&ui, layout.board);
    if (app->toast.seconds_left > 0) {
        toast_build(&ui, &layout);
    }
    if (app->sheet.kind != SHEET_NONE) {
        sheet_build(&ui);
    } else {
        tooltip_build(&ui);
    }
}
