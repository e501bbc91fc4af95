/* What the pointer is resting on, in words. */
#include "state.h"

static const double rest_seconds = 0.35;

enum { TIP_WIDTH = 280, TIP_GAP = 8 };

static void describe_jump(const Trace *trace, Cell cell, GString *out)
{
    const Scenario *scenario = trace->scenario;
    const Route route = routes_from(&trace->routes, cell);
    const TileLook look = scenario_tile_look(scenario, cell);
    if (route.hops > 1) {
        g_string_append(out, route.loops ? "An endless loop: " : "A chain: ");
        routes_describe(&trace->routes, scenario, cell, out);
        g_string_append(out, "\n");
    } else if (route.next > scenario->board.last) {
        g_string_append(out, "A ladder off the board\n");
    } else if (route.next != NO_CELL) {
        g_string_append_printf(out, "%s to %s\n", route.climbs ? "A ladder up" : "A snake down",
                               scenario_cell_name(scenario, route.next).text);
    } else if (look == TILE_LOOKS_SNAKE || look == TILE_LOOKS_LADDER) {
        g_string_append_printf(out, "A %s that does nothing here\n",
                               scenario->puzzle->tiles[scenario->tiles[cell]].name);
    }
}

static void name_cell(const Scenario *scenario, Cell cell, GString *out)
{
    const bool is_goal = scenario->board.winding && cell == scenario->board.last;
    g_string_append_printf(out, "Cell %s%s%s", scenario_cell_name(scenario, cell).text,
                           cell == scenario->start ? ", the start" : "",
                           is_goal ? ", the goal" : "");
    if (scenario->puzzle->cell_alias != NULL) {
        g_string_append_printf(out, " · %s", scenario->puzzle->cell_alias(scenario, cell).text);
    }
}

static void describe_cell(const App *app, Cell cell, GString *title, GString *body)
{
    const Trace *trace = cases_trace(&app->cases);
    const Scenario *scenario = trace->scenario;
    describe_jump(trace, cell, body);
    if (app->odds.heat != NULL) {
        const Cell passing =
            jump_near(trace, camera_to_board(&app->player.camera, app_pointed_place(app)));
        odds_describe_cell(app->odds.heat, cell, body);
        if (passing != NO_CELL && passing != cell) {
            odds_describe_jump(app->odds.heat, scenario, passing, body);
        }
    }
    const size_t visit = trace_first_visit(trace, cell);
    if (visit != NOWHERE && visit > 0 && play_reveals(&app->player, visit)) {
        g_autofree char *when = g_ascii_strdown(step_counter(trace, visit, true).text, -1);
        g_string_append_printf(
            body, trace->searched > 0 ? "On the best way, in %s\n" : "First reached in %s\n", when);
    }
    /* A name alone is worth a tooltip only where the board is too small to show it. */
    if (body->len > 0 || scenario->puzzle->cell_alias != NULL ||
        !cells_fit_numbers(&scenario->board, app->player.camera.now.zoom)) {
        name_cell(scenario, cell, title);
    }
}

static void describe_action(const App *app, Action action, GString *title, GString *body)
{
    const char *label = command_info(action.command)->label;
    const Trace *trace = cases_trace(&app->cases);
    const size_t shown = playhead_step(app->player.playback.head); /* the panel tells of it */
    if (label != NULL) {
        const Phrase keys = command_keys(action.command);
        g_string_append_printf(title, keys.text[0] == '\0' ? "%s%s" : "%s  (%s)", label, keys.text);
    } else if (action.command == COMMAND_ASK_SETTING) {
        const RuleOption option = editor_setting(trace->scenario, (size_t)action.value).option;
        g_string_append(title, sentence_of(option.meaning).text);
        g_string_append(body, rule_allowed_values(&option).text);
    } else if (action.command == COMMAND_SEEK && (size_t)action.value > trace->count) {
        g_string_append(title, "The game is over before this");
    } else if (action.command == COMMAND_SEEK && (size_t)action.value != shown) {
        const Story story = trace_story(trace, (size_t)action.value - 1);
        g_string_append(title, step_counter(trace, (size_t)action.value, true).text);
        story_add_sentence(&story, body);
    }
}

double tooltip_wait(const App *app)
{
    const Pointer *pointer = &app->view.pointer;
    const bool is_waiting =
        pointer->hovered.command != COMMAND_NONE && pointer->rested < rest_seconds;
    return is_waiting ? rest_seconds - pointer->rested : INFINITY;
}

/* Below `anchor`, or above it near the bottom of the window. */
static void bubble_build(Ui *ui, Rect anchor, const char *title, const char *body)
{
    const Rect all = rect_inset(ui->screen->bounds, TIP_GAP, TIP_GAP);
    double width = ui_text_width(ui, font_button, title) + 1;
    const double lines = ui_paragraph_height(ui, TIP_WIDTH, font_small, body);
    while (ui_paragraph_height(ui, width, font_small, body) > lines) {
        width += 16;
    }
    Rect bubble = {0, anchor.y + anchor.h + TIP_GAP, width + 20,
                   lines + ui_line_height(font_button) + 12};
    bubble.x = clamp(rect_centre(anchor).x - bubble.w / 2, all.x, all.x + all.w - bubble.w);
    if (bubble.y + bubble.h > all.y + all.h - 60) {
        bubble.y = anchor.y - TIP_GAP - bubble.h;
    }
    ui_box(ui, bubble, INK_TOOLTIP, RADIUS);
    Rect inside = rect_inset(bubble, 10, 6);
    ui_paragraph(ui, &inside, font_button, INK_ON_TOOLTIP, ALIGN_LEFT, title);
    ui_paragraph(ui, &inside, font_small, INK_ON_TOOLTIP, ALIGN_LEFT, body);
}

void tooltip_build(Ui *ui, const App *app)
{
    const Hotspot *hotspot = screen_hotspot_at(ui->screen, ui->view->pointer.at);
    if (hotspot == NULL || !ui->view->pointer.is_inside || ui->view->pointer.is_down ||
        ui->view->pointer.rested < rest_seconds) {
        return;
    }
    g_autoptr(GString) title = g_string_new(NULL);
    g_autoptr(GString) body = g_string_new(NULL);
    Rect anchor = hotspot->rect;
    if (ui->screen->scene.hovered != NO_CELL && ui->screen->scene.is_editing) {
        return; /* it would cover the next cell to be painted */
    }
    if (ui->screen->scene.hovered != NO_CELL) {
        describe_cell(app, ui->screen->scene.hovered, title, body);
        anchor = rect_around(ui->view->pointer.at, 1, 32);
    } else {
        describe_action(app, hotspot->action, title, body);
    }
    if (title->len > 0) {
        bubble_build(ui, anchor, title->str, body->str);
    }
}
