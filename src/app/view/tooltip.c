/* What the pointer is resting on, in words. */
#include "view.h"

#include "odds_panel.h"

static const double rest_seconds = 0.35;

enum { TIP_WIDTH = 280, TIP_GAP = 8 };

static void describe_jump(const Trace *trace, Cell cell, Buffer *out)
{
    const Scenario *scenario = trace->scenario;
    const Route route = routes_from(&trace->routes, cell);
    if (route.hops > 1) {
        buffer_add(out, route.loops ? "An endless loop: " : "A chain: ");
        routes_describe(&trace->routes, scenario, cell, out);
        buffer_add(out, "\n");
    } else if (route.next > scenario->board.last) {
        buffer_add(out, "A ladder off the board\n");
    } else if (route.next != NO_CELL) {
        buffer_printf(out, "%s to %s\n", route.climbs ? "A ladder up" : "A snake down",
                      scenario_cell_name(scenario, route.next).text);
    } else if (scenario->tiles != NULL && scenario->tiles[cell] != 0) {
        const TileKind *tile = &scenario->puzzle->tiles[scenario->tiles[cell]];
        buffer_printf(out, "A %s%s\n", tile->name,
                      tile->look == TILE_LOOKS_WALL ? "" : " that does nothing here");
    }
}

static void describe_cell(const App *app, Cell cell, Buffer *title, Buffer *body)
{
    const Trace *trace = app_trace(app);
    const Scenario *scenario = trace->scenario;
    const bool is_goal = scenario->board.winding && cell == scenario->board.last;
    buffer_printf(title, "Cell %s%s%s", scenario_cell_name(scenario, cell).text,
                  cell == scenario->start ? ", the start" : "", is_goal ? ", the goal" : "");
    describe_jump(trace, cell, body);
    if (app->heat != NULL) {
        const Cell passing = jump_near(trace, camera_to_board(&app->camera, app->pointer.at));
        odds_describe_cell(app->heat, cell, body);
        if (passing != NO_CELL && passing != cell) {
            odds_describe_jump(app->heat, scenario, passing, body);
        }
    }
    const size_t visit = trace_first_visit(trace, cell);
    if (visit != NOWHERE && visit > 0 && view_reveals(app, visit)) {
        buffer_printf(body, "First reached in step %s\n", grouped((int64_t)visit).text);
    }
}

static void describe_action(const App *app, Action action, Buffer *title, Buffer *body)
{
    const char *label = command_info(action.command)->label;
    const Trace *trace = app_trace(app);
    if (label != NULL) {
        const Phrase keys = command_keys(action.command);
        buffer_printf(title, keys.text[0] == '\0' ? "%s%s" : "%s  (%s)", label, keys.text);
    } else if (action.command == COMMAND_ASK_SETTING) {
        const RuleOption option = editor_setting(trace->scenario, (size_t)action.value).option;
        buffer_add(title, sentence_of(option.meaning).text);
        buffer_add(body, rule_allowed_values(&option).text);
    } else if (action.command == COMMAND_SEEK && (size_t)action.value > trace->count) {
        buffer_add(title, "The game is over before this");
    } else if (action.command == COMMAND_SEEK) {
        const Story story = trace_story(trace, (size_t)action.value - 1);
        buffer_printf(title, "Step %s", grouped(action.value).text);
        story_add_sentence(&story, body);
    }
}

double tooltip_wait(const App *app)
{
    const Pointer *pointer = &app->pointer;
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

void tooltip_build(Ui *ui)
{
    const App *app = ui->app;
    const Hotspot *hotspot = screen_hotspot_at(ui->screen, app->pointer.at);
    if (hotspot == NULL || !app->pointer.is_inside || app->pointer.is_down ||
        app->pointer.rested < rest_seconds) {
        return;
    }
    Buffer title = {0};
    Buffer body = {0};
    Rect anchor = hotspot->rect;
    if (ui->screen->scene.hovered != NO_CELL && ui->screen->scene.is_editing) {
        return; /* it would cover the next cell to be painted */
    }
    if (ui->screen->scene.hovered != NO_CELL) {
        describe_cell(app, ui->screen->scene.hovered, &title, &body);
        anchor = rect_around(app->pointer.at, 1, 32);
    } else {
        describe_action(app, hotspot->action, &title, &body);
    }
    if (title.length > 0) {
        bubble_build(ui, anchor, title.data, buffer_text(&body));
    }
    buffer_free(&title);
    buffer_free(&body);
}
