#include "serpentine/app/picture.h"

#include "odds/odds_view.h"

/* A larger picture is this one magnified, so that it looks the same on a slide. */
static const Point natural_size = {800, 600};

/* A small picture stops shrinking here, or its rulers could not be read. */
static const double least_scale = 0.7;

static double caption_font_size(Rect bounds)
{
    return fmin(20, fmin(bounds.w / 26, bounds.h / 20));
}

/* An empty screen, with a scene whose camera is yet to be aimed. */
static void picture_begin(Screen *screen, const Picture *picture, double scale)
{
    screen_reset(screen);
    screen->bounds = (Rect){0, 0, picture->size.x / scale, picture->size.y / scale};
    screen->scale = scale;
    screen->theme = picture->theme;
    screen->scene = (Scene){
        .trace = picture->trace,
        .moment = moment_at(picture->trace, picture->playhead),
        .camera = {.is_fitted = true},
        .hovered = NO_CELL,
        .jumps = picture->jumps,
        .heat = picture->heat,
    };
}

void picture_build(Screen *screen, const Picture *picture)
{
    const Point size = picture->size;
    const double scale = fmax(least_scale, fmin(size.x / natural_size.x, size.y / natural_size.y));
    picture_begin(screen, picture, scale);

    Rect board = screen->bounds;
    const Rect side = rect_cut_right(&board, picture->heat == NULL ? 0 : fmin(290, board.w / 2));
    const Caption caption = {
        picture->trace, picture->playhead, caption_font_size(board), picture->answer, false, NULL};
    const Rect below =
        rect_cut_bottom(&board, picture->caption ? caption_height(caption.font_size) : 0);
    const Rect code = rect_cut_left(&board, picture->code ? board.w * CODE_PERCENT / 100 : 0);

    Boards boards = {board, 0, scale, places_bounds(picture->trace),
                     .ghost_name = "With the mistake"};
    boards_arrange(&boards, picture->trace);
    boards_aim(&boards, picture->trace->scenario, &screen->scene.camera);

    Ui ui = {.screen = screen, .measure = picture->measure};
    boards_build(&ui, &boards, NULL);
    if (picture->heat != NULL) {
        Rect inside = rect_inset(side, PADDING, PADDING);
        ui_box(&ui, side, INK_PANEL, 0);
        odds_figures_build(&ui, &inside, picture->heat, picture->trace);
    }
    if (picture->code) {
        ui_box(&ui, code, INK_PANEL, 0);
        ui_pseudocode(&ui, rect_inset(code, 0, PADDING), picture->trace,
                      playhead_step(picture->playhead), caption.font_size);
    }
    if (picture->caption) {
        caption_build(&ui, below, &caption);
    }
    screen->first_floating = screen->item_count;
}

/* ---- A worksheet. It is laid out from the scenario alone, never from how the game goes, so that
 * nothing on it gives the answer away. ---- */

enum { MARGIN = 40, GAP = 12, LABEL_HEIGHT = 26, LABEL_GAP = 4, LEAST_CELL = 9 };
enum { ANSWER_HEIGHT = 90 };

/* More would fit on no page, so they are not even measured. */
enum { MOST_LABELS = 2000 };

/* A page of any other size or shape has as many square points as this one. */
static const Point natural_page = {800, 1131};

static const Font title_font = {FACE_BOLD, 24};

static void heading_build(Ui *ui, Rect *rect, const Scenario *scenario)
{
    const Puzzle *puzzle = scenario->puzzle;
    g_autofree char *title =
        utf8_visible_copy(scenario->title != NULL ? scenario->title : puzzle->about.name);
    ui_paragraph(ui, rect, title_font, INK_TEXT, ALIGN_LEFT, title);
    rect_cut_top(rect, GAP / 2.0);

    g_autoptr(GString) rules = g_string_new(NULL);
    if (puzzle->tell_rules != NULL) {
        puzzle->tell_rules(scenario, rules);
    } else {
        g_string_append(rules, puzzle->about.rules);
    }
    ui_paragraph(ui, rect, font_body, INK_TEXT, ALIGN_LEFT, rules->str);
}

/* Cuts a grid of labels off the bottom of `rect`. Returns whether there was room for it. */
static bool labels_build(Ui *ui, Rect *rect, const char *heading, const GPtrArray *labels)
{
    if (labels->len == 0) {
        return true;
    }
    double width = 0;
    for (guint i = 0; i < labels->len; i++) {
        width = fmax(width, ui_text_width(ui, font_code, labels->pdata[i]) + 18);
    }
    const guint columns = (guint)fmax(1, (rect->w + LABEL_GAP) / (width + LABEL_GAP));
    const guint rows = (labels->len + columns - 1) / columns;
    const double height = GAP + HEADING_HEIGHT + (double)rows * (LABEL_HEIGHT + LABEL_GAP);
    if (height > rect->h) {
        return false;
    }
    Rect grid = rect_cut_bottom(rect, height);
    rect_cut_top(&grid, GAP);
    ui_heading(ui, &grid, heading);
    Rect row = {0};
    for (guint i = 0; i < labels->len; i++) {
        row = i % columns == 0 ? rect_cut_top(&grid, LABEL_HEIGHT + LABEL_GAP) : row;
        const Rect card = {rect_cut_left(&row, width + LABEL_GAP).x, row.y, width, LABEL_HEIGHT};
        ui_card(ui, card, INK_PANEL, INK_LINE, RADIUS - 2);
        ui_text(ui, card, font_code, INK_TEXT, ALIGN_CENTRE, labels->pdata[i]);
    }
    return true;
}

/* Those that the game does not need are listed too. */
static bool given_moves_build(Ui *ui, Rect *rect, const Scenario *scenario)
{
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < scenario->move_count; i++) {
        const Move move = scenario->moves[i];
        g_ptr_array_add(labels, scenario->times == NULL
                                    ? g_strdup_printf("%c", move)
                                    : g_strdup_printf("%d %c", scenario->times[i], move));
    }
    g_autofree char *heading =
        g_strdup_printf("%ss, %s", scenario->puzzle->moves.noun,
                        scenario->times == NULL ? "in order" : "each with its time");
    return labels_build(ui, rect, heading, labels);
}

/* Where jumps cross, the picture alone leaves their ends in doubt. */
static bool jumps_build(Ui *ui, Rect *rect, const Scenario *scenario)
{
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < scenario->link_count; i++) {
        const Link link = scenario->links[i];
        g_ptr_array_add(labels, g_strdup_printf("%d→%d", link.from, link.to));
    }
    return labels_build(ui, rect, "Ladders and snakes", labels);
}

static void name_build(Ui *ui, Rect *rect)
{
    Rect line = rect_cut_top(rect, LABEL_HEIGHT);
    rect_cut_left(&line, ui_text(ui, line, font_body, INK_MUTED, ALIGN_LEFT, "Name") + GAP);
    ui_box(ui, rect_cut_bottom(&line, 1), INK_FAINT, 0);
    rect_cut_top(rect, 2 * GAP);
}

static void answer_box_build(Ui *ui, Rect *rect)
{
    Rect box = rect_cut_bottom(rect, ANSWER_HEIGHT);
    rect_cut_bottom(rect, GAP);
    ui_heading(ui, &box, "Answer");
    ui_card(ui, box, INK_BACKDROP, INK_FAINT, RADIUS);
}

/* Whatever stands on one side of the board is matched by room on the other. */
static void frame_in_middle(Camera *camera, const Scenario *scenario, Rect viewport, double scale)
{
    const Rect bounds = places_widest_bounds(scenario);
    Rect mirrored = bounds;
    mirrored.x = scenario->board.cols - bounds.x - bounds.w;
    Rect room = rect_inset(viewport, GAP + 4, GAP + 4);
    frame_board(camera, scenario, rect_union(bounds, mirrored), viewport, room, scale);
    rect_cut_right(&room,
                   (scenario->board.cols / 2.0 - camera->fit.centre.x) * camera->fit.zoom * 2);
    frame_board(camera, scenario, rect_union(bounds, mirrored), viewport, room, scale);
}

bool worksheet_build(Screen *screen, const Picture *picture)
{
    const Scenario *scenario = picture->trace->scenario;
    picture_begin(screen, picture,
                  sqrt(picture->size.x * picture->size.y / (natural_page.x * natural_page.y)));
    Ui ui = {.screen = screen, .measure = picture->measure};
    ui_box(&ui, screen->bounds, INK_BACKDROP, 0);

    /* On a wide page the words stand beside the board, and on a tall one above and below it. */
    Rect board = rect_inset(screen->bounds, MARGIN, MARGIN);
    Rect column = rect_cut_left(&board, board.w > board.h ? board.w * 0.38 : 0);
    Rect *words = column.w > 0 ? &column : &board;
    name_build(&ui, words);
    heading_build(&ui, words, scenario);
    answer_box_build(&ui, words);
    if (scenario->move_count + scenario->link_count > MOST_LABELS ||
        !given_moves_build(&ui, words, scenario) || !jumps_build(&ui, words, scenario)) {
        return false;
    }
    Camera *camera = &screen->scene.camera;
    frame_in_middle(camera, scenario, board, screen->scale);
    ui_add(&ui, (Item){.kind = ITEM_BOARD, .rect = board});
    screen->first_floating = screen->item_count;
    return camera->now.zoom >= LEAST_CELL;
}
