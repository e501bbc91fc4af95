/* Divides the window, and has each feature fill its part. */
#include "state.h"

enum { TRANSPORT_HEIGHT = 68, NARROW_WIDTH = 1000, ONE_LINE_BAR_WIDTH = 1200 };
enum { BOARD_TOOLS_WIDTH = 40, HINT_HEIGHT = 44, TABS_HEIGHT = 40, CODE_FONT = 12 };

/* In a window that is larger than this many points, everything grows. */
static const Point natural_size = {1440, 900};

double layout_scale(const App *app)
{
    const double display = fmax(1, app->display_scale);
    const double roomy = fmin(app->size.x / natural_size.x, app->size.y / natural_size.y) / display;
    const double automatic = display * fmax(1, floor(roomy * 4) / 4);
    const double largest = fmin(app->size.x / MIN_WIDTH, app->size.y / MIN_HEIGHT);
    return fmax(0.1, fmin(automatic * app->preferences.text_size / 100, largest));
}

/* A newcomer is told what to do, for as long as they have brought nothing of their own. */
static bool needs_hint(const App *app)
{
    return app->cases.entry->origin->is_example && app->view.panel == PANEL_PLAY &&
           !judge_has_subject(&app->judge) && !task_is_running(&app->view, TASK_JUDGE) &&
           !app->view.shows_odds;
}

static Boards boards_of(const App *app, Rect stage)
{
    const View *view = &app->view;
    const Trace *trace = cases_trace(&app->cases);
    const bool holds_still = view->panel == PANEL_EDIT || view->hides_future;
    Boards boards = {
        .stage = stage,
        .strip = view->is_presenting ? 0 : BOARD_TOOLS_WIDTH - 4,
        .scale = layout_scale(app),
        .bounds = holds_still ? places_widest_bounds(trace->scenario) : places_bounds(trace),
        .has_words = view->panel == PANEL_JUDGE && !view->is_presenting,
        .is_zoomed = !app->player.camera.is_fitted,
        .ghost_name = judge_subject(&app->judge),
    };
    boards_arrange(&boards, trace);
    return boards;
}

Layout layout_of(const App *app)
{
    const double scale = layout_scale(app);
    Layout layout = {.all = {0, 0, app->size.x / scale, app->size.y / scale}};
    Rect rest = layout.all;
    if (app->view.is_presenting) {
        /* The sentence grows with the text size even where the rest has no room to. */
        layout.caption_font =
            fmin(rest.h / 27, rest.w / 44) * fmin(app->preferences.text_size, 175) / 100;
        layout.caption = rect_cut_bottom(&rest, caption_height(layout.caption_font));
        layout.left =
            rect_cut_left(&rest, app->view.shows_code ? round(rest.w * CODE_PERCENT / 100) : 0);
        layout.boards = boards_of(app, rest);
        return layout;
    }
    layout.bar = rect_cut_top(&rest, rest.w < ONE_LINE_BAR_WIDTH ? TALL_BAR_HEIGHT : BAR_HEIGHT);
    layout.transport = rect_cut_bottom(&rest, TRANSPORT_HEIGHT);

    const bool shows_left = app->view.left_fold == FOLD_SHOWN ||
                            (app->view.left_fold == FOLD_IF_NARROW && rest.w >= NARROW_WIDTH);
    const double left_width = round(app->view.shows_code ? clamp(layout.all.w * 0.31, 280, 520)
                                                         : clamp(layout.all.w * 0.185, 200, 260));
    const double side_width = round(clamp(layout.all.w * 0.275, 280, 400));
    layout.left = rect_cut_left(&rest, shows_left ? left_width : 0);
    layout.side = rect_cut_right(&rest, app->view.side_fold == FOLD_HIDDEN ? 0 : side_width);
    layout.hint = rect_cut_top(&rest, needs_hint(app) ? HINT_HEIGHT : 0);
    layout.boards = boards_of(app, rest);
    return layout;
}

void layout_aim_camera(App *app)
{
    const Layout layout = layout_of(app);
    boards_aim(&layout.boards, cases_scenario(&app->cases), &app->player.camera);
}

/* The tab that is open is no button. A presentation has only the code. */
static void left_build(Ui *ui, const App *app, const Layout *layout)
{
    enum { TAB_WIDTH = 72 };
    const View *view = ui->view;
    Rect rect = layout->left;
    ui_box(ui, rect_cut_right(&rect, 1), INK_LINE, 0);
    ui_box(ui, rect, INK_PANEL, 0);
    Rect tabs = rect_inset(rect_cut_top(&rect, view->is_presenting ? 0 : TABS_HEIGHT), 10, 0);
    rect_cut_top(&tabs, 10);
    for (int i = 0; i < 2 && !view->is_presenting; i++) {
        const Rect tab = rect_cut_left(&tabs, TAB_WIDTH);
        const bool is_open = view->shows_code == i;
        if (is_open || ui_hotspot(ui, tab, command_action(COMMAND_CODE))) {
            ui_box(ui, rect_inset(tab, 1, 1), is_open ? INK_CARD : INK_CARD_FAINT, RADIUS);
        }
        ui_text(ui, tab, font_button, is_open ? INK_TEXT : INK_MUTED, ALIGN_CENTRE,
                i == 0 ? "Cases" : "Code");
    }
    const Verdicts verdicts = {judge_find_verdict, &app->judge};
    if (view->shows_code) {
        code_pane_build(ui, &app->judge, rect, fmax(CODE_FONT, layout->caption_font * 0.55));
    } else {
        case_list_build(ui, &app->cases, app->judge.results == NULL ? NULL : &verdicts, rect);
    }
}

static void side_build(Ui *ui, const App *app, Rect rect)
{
    ui_box(ui, rect_cut_left(&rect, 1), INK_LINE, 0);
    ui_box(ui, rect, INK_PANEL, 0);
    Rect inside = rect_inset(rect, PADDING, PADDING - 2);
    if (ui->view->panel == PANEL_EDIT) {
        edit_panel_build(ui, &app->editor, inside, app->odds.heat);
    } else if (ui->view->panel == PANEL_JUDGE) {
        judge_panel_build(ui, &app->judge, inside);
    } else if (ui->view->shows_odds) {
        odds_panel_build(ui, &app->odds, inside);
    } else {
        reminder_build(ui, &app->judge, &inside);
        play_panel_build(ui, &app->player, inside);
    }
}

static void whole_answer_build(Ui *ui, const App *app, Rect room)
{
    const Attempt *attempt = judge_attempt(&app->judge, app->cases.entry);
    const char *output = ui->view->panel == PANEL_JUDGE && attempt != NULL ? attempt->output : NULL;
    const Point size = answer_dialog_size(ui, &app->player, output, room);
    answer_dialog_build(ui, &app->player, output, dialog_frame_build(ui, "Answer", size));
}

static void dialog_build(Ui *ui, const App *app)
{
    const Dialog *dialog = &ui->view->dialog;
    Rect room = rect_inset(ui->screen->bounds, DIALOG_PADDING + 16, DIALOG_PADDING + 12);
    rect_cut_top(&room, DIALOG_TITLE_HEIGHT);
    switch (dialog->kind) {
    case DIALOG_HELP:
        help_build(ui, dialog_frame_build(ui, "Keys", help_size(room)));
        break;
    case DIALOG_ANSWER:
        whole_answer_build(ui, app, room);
        break;
    case DIALOG_ERROR:
        error_build(ui, dialog);
        break;
    case DIALOG_NOTES:
        notes_dialog_build(ui, &app->cases, room);
        break;
    case DIALOG_PUZZLE:
        puzzle_dialog_build(ui, &app->cases, room);
        break;
    case DIALOG_PROMPT:
        prompt_build(ui, dialog);
        break;
    case DIALOG_CHOICE:
        choice_build(ui, dialog);
        break;
    case DIALOG_NEW:
        new_board_build(ui, &app->editor);
        break;
    case DIALOG_CLASS:
        class_dialog_build(ui, &app->judge, room);
        break;
    case DIALOG_OFFER:
        offer_dialog_build(ui, &app->judge);
        break;
    case DIALOG_PROGRAM_ERRORS:
        errors_dialog_build(ui, &app->judge, room);
        break;
    case DIALOG_EXPORT:
        export_build(ui, &app->exporting);
        break;
    case DIALOG_NONE:
        break;
    }
}

static void board_tools_build(Ui *ui, const App *app, Rect board)
{
    const Button buttons[] = {
        {command_action(COMMAND_FOLLOW), NULL, ICON_FOLLOW,
         app->player.follows ? BUTTON_ON : BUTTON_BARE},
        {command_action(COMMAND_FIT), NULL, ICON_FIT, BUTTON_BARE},
        {command_action(COMMAND_ZOOM_OUT), NULL, ICON_MINUS, BUTTON_BARE},
        {command_action(COMMAND_ZOOM_IN), NULL, ICON_PLUS, BUTTON_BARE},
        {command_action(COMMAND_ARROWS), NULL, ICON_ARROW,
         jumps_are_plain(cases_scenario(&app->cases), app->player.jumps) ? BUTTON_ON : BUTTON_BARE},
    };
    const size_t count = G_N_ELEMENTS(buttons) - (ui->available.has[COMMAND_ARROWS] ? 0 : 1);
    Rect column = rect_cut_right(&board, BOARD_TOOLS_WIDTH);
    column.w = BUTTON_HEIGHT + 2;
    rect_cut_bottom(&column, 8);
    const double height = (double)count * (BUTTON_HEIGHT + 2);
    Rect tools = rect_cut_bottom(&column, height);
    ui_card(ui, tools, INK_PANEL, INK_LINE, RADIUS + 1);
    for (size_t i = 0; i < count; i++) {
        ui_button(ui, rect_inset(rect_cut_bottom(&tools, BUTTON_HEIGHT + 2), 2, 2), buttons[i]);
    }
}

static void hint_build(Ui *ui, Rect rect)
{
    static const char words[] = "Paste or drop your code, or a puzzle's input";
    ui_box(ui, rect, INK_BACKDROP, 0);
    const Rect line = rect_cut_bottom(&rect, BUTTON_HEIGHT + 2);
    const double width = fmin(line.w, ui_text_width(ui, font_button, words) + 2 * PADDING);
    ui_button(ui, rect_around(rect_centre(line), width, line.h),
              (Button){command_action(COMMAND_PASTE), words, ICON_NONE, BUTTON_ON});
}

/* It keeps to the right of `room`, away from the title, and outgrows it only if it must. */
static void toast_build(Ui *ui, Rect room)
{
    enum { MARGIN = 12, NARROWEST = 300 };
    const char *text = ui->view->toast.text;
    const double width =
        fmin(ui_text_width(ui, font_small, text) + 1, fmax(room.w - 2 * MARGIN, NARROWEST));
    const double height = ui_paragraph_height(ui, width, font_small, text);
    Rect card = {0, 0, width + 2 * MARGIN, fmax(fmin(room.h, BUTTON_HEIGHT), height + 4)};
    card.x = fmax(MARGIN, room.x + room.w - card.w);
    card.y = fmax(room.y, rect_centre(room).y - card.h / 2);
    Rect words = rect_around(rect_centre(card), width, height);
    ui_box(ui, card, INK_TOOLTIP, RADIUS);
    ui_paragraph(ui, &words, font_small, INK_ON_TOOLTIP, ALIGN_LEFT, text);
}

/* Progress and the passing message. A tall bar has room for the message on its second line. */
static void news_build(Ui *ui, Rect room, Rect bar)
{
    tasks_build(ui, &room);
    if (bar.h > BAR_HEIGHT) {
        room = rect_inset(rect_cut_bottom(&bar, 27), 12, 2);
    }
    if (ui->view->toast.seconds_left > 0) {
        toast_build(ui, room);
    }
}

/* Returns where passing news may go without covering the board or the timeline. */
static Rect panels_build(Ui *ui, const App *app, const Layout *layout)
{
    if (layout->left.w > 0) {
        left_build(ui, app, layout);
    }
    if (ui->view->is_presenting) {
        present_build(ui, &app->player, layout->boards.stage, layout->caption,
                      layout->caption_font);
        return (Rect){8, layout->caption.y + 4, layout->caption.w - 16, BUTTON_HEIGHT};
    }
    if (layout->hint.h > 0) {
        hint_build(ui, layout->hint);
    }
    board_tools_build(ui, app, layout->boards.stage);
    const Rect beside_buttons = bar_build(ui, app, layout->bar);
    const bool has_ghost = cases_trace(&app->cases)->ghost != NULL;
    transport_build(ui, &app->player, has_ghost ? app->judge.report.first_wrong.step : 0,
                    layout->transport);
    if (layout->side.w > 0) {
        side_build(ui, app, layout->side);
    }
    return beside_buttons;
}

void layout_build(const App *app, Screen *screen)
{
    const Layout layout = layout_of(app);
    const Explanation *explanation = &app->judge.report.explanation;
    const Cell hovered = app_pointed_cell(app);

    /* A ghost says all that the answer's marks would. */
    const bool shows_marks = app->player.playback.head.done >= explanation->steps &&
                             !app->view.hides_future && cases_trace(&app->cases)->ghost == NULL;
    screen_reset(screen);
    screen->bounds = layout.all;
    screen->scale = layout_scale(app);
    screen->theme = app->preferences.theme;
    screen->scene = (Scene){
        .trace = cases_trace(&app->cases),
        .revision = app->cases.revision,
        .moment = play_moment(&app->player),
        .camera = app->player.camera,
        .hovered = hovered,
        .jumps = app->player.jumps,
        .heat = app->odds.heat,
        .explanation = shows_marks ? explanation : NULL,
        .is_editing = app->view.panel == PANEL_EDIT && !app->view.is_presenting,
        .editing = {cases_document(&app->cases)->faulty, app->editor.chosen_link},
    };
    Ui ui = {screen, app->measure, &app->view, app_available_commands(app)};
    const Story story = play_story(&app->player);
    boards_build(&ui, &layout.boards, &story);
    guesses_build(&ui, &app->player, layout.boards.viewport);
    const Rect news = panels_build(&ui, app, &layout);

    screen->first_floating = screen->item_count;
    if (!case_is_playable(&cases_document(&app->cases)->loaded)) {
        fault_build(&ui, &app->editor, layout.boards.viewport);
    }
    news_build(&ui, news, layout.bar);
    if (app->view.dialog.kind != DIALOG_NONE) {
        dialog_build(&ui, app);
    } else if (!app->view.is_presenting && !predict_is_asking(&app->player)) {
        tooltip_build(&ui, app);
    }
}
