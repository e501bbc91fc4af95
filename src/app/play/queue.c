/* A search's queue, in the side panel and in a caption. */
#include "play/play.h"

enum { MOST_LISTED = 48, MOST_WORDED = 14 };

enum { CHIP_HEIGHT = 26, CHIP_GAP = 4, ROWS = 2, KEY_HEIGHT = 20, SIGN = 14 };

/* The front of the queue, as it stands at the scene's moment. */
typedef struct {
    Cell cells[MOST_LISTED];
    size_t count; /* of them all, listed or not */
    size_t older; /* how many were there before this step */
} Queue;

static bool is_searching(const Scene *scene)
{
    return scene->trace->searched > 0 &&
           playhead_step(scene->moment.playhead) <= scene->trace->searched;
}

static void queue_add(Queue *queue, Cell cell)
{
    if (queue->count < MOST_LISTED) {
        queue->cells[queue->count] = cell;
    }
    queue->count++;
}

/* A step takes its cell off the front at once, and adds each new one as its throw arrives. */
static Queue queue_of(const Scene *scene)
{
    const Probing *search = &scene->moment.search;
    const size_t taken = search->cell == NO_CELL ? 0 : 1;
    size_t waiting = 0;
    const Cell *cells =
        trace_queue(scene->trace, playhead_step(scene->moment.playhead) - taken, &waiting);
    Queue queue = {0};
    for (size_t i = taken; i < waiting; i++) {
        queue_add(&queue, cells[i]);
    }
    queue.older = queue.count;
    for (size_t i = 0; i < search->arrived; i++) {
        if (search->trials[i].is_new) {
            queue_add(&queue, search->trials[i].rest);
        }
    }
    return queue;
}

/* The cell, and in small type its number of throws. */
static void chip_build(Ui *ui, Rect rect, Cell cell, bool is_new)
{
    const Trace *trace = ui->screen->scene.trace;
    const Rect inside = rect_inset(rect, 6, 0);
    Phrase throws;
    format_into(throws.text, sizeof throws.text, "%d",
                trace_layer(trace, EVENT_LABEL, cell, trace->count));
    ui_card(ui, rect, INK_CARD, is_new ? INK_GOOD : INK_CARD, RADIUS - 1);
    ui_text(ui, inside, font_code, INK_TEXT, ALIGN_LEFT,
            scenario_cell_name(trace->scenario, cell).text);
    ui_text(ui, inside, font_hint, INK_ACCENT, ALIGN_RIGHT, throws.text);
}

static void chips_build(Ui *ui, Rect area, const Queue *queue)
{
    const Scenario *scenario = ui->screen->scene.trace->scenario;
    const Phrase widest = scenario_cell_name(scenario, scenario->board.last);
    const double least = 1.6 * ui_text_width(ui, font_code, widest.text) + 22;
    const size_t columns =
        (size_t)clamp((area.w + CHIP_GAP) / least, 1, (double)MOST_LISTED / ROWS);
    const double width = (area.w + CHIP_GAP) / (double)columns;
    Rect row = {0};
    for (size_t i = 0; i < MIN(queue->count, ROWS * columns); i++) {
        row = i % columns == 0 ? rect_cut_top(&area, CHIP_HEIGHT + CHIP_GAP) : row;
        const Rect chip = {row.x + (double)(i % columns) * width, row.y, width - CHIP_GAP,
                           CHIP_HEIGHT};
        if (i + 1 == ROWS * columns && i + 1 < queue->count) {
            ui_text(ui, chip, font_code, INK_MUTED, ALIGN_CENTRE, "…");
        } else {
            chip_build(ui, chip, queue->cells[i], i >= queue->older);
        }
    }
}

static void key_build(Ui *ui, Rect *rect)
{
    static const struct {
        Icon icon;
        Ink ink;
        const char *meaning;
    } signs[] = {
        {ICON_PLUS, INK_GOOD, "New: it joins the queue"},
        {ICON_CHECK, INK_MUTED, "Already reached"},
        {ICON_ONWARD, INK_WARNING, "Landed on, but rests elsewhere"},
    };
    const size_t count = G_N_ELEMENTS(signs);
    if (rect->h < (double)count * KEY_HEIGHT) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        Rect line = rect_cut_top(rect, KEY_HEIGHT);
        const Point centre = rect_centre(rect_cut_left(&line, SIGN));
        ui_box(ui, rect_around(centre, SIGN, SIGN), signs[i].ink, 3);
        ui_icon(ui, centre, SIGN - 2, signs[i].icon, INK_PANEL);
        ui_text(ui, rect_inset(line, 8, 0), font_small, INK_MUTED, ALIGN_LEFT, signs[i].meaning);
    }
}

void queue_build(Ui *ui, Rect *rect)
{
    const double height = ROWS * (CHIP_HEIGHT + CHIP_GAP);
    if (!is_searching(&ui->screen->scene) || rect->h < HEADING_HEIGHT + height) {
        return;
    }
    const Queue queue = queue_of(&ui->screen->scene);
    Phrase length = {"empty"};
    if (queue.count > 0) {
        format_into(length.text, sizeof length.text, "%s, with throws",
                    counted((int64_t)queue.count, "cell").text);
    }
    ui_text(ui, ui_heading(ui, rect, "Queue"), font_hint, INK_MUTED, ALIGN_RIGHT, length.text);
    chips_build(ui, rect_cut_top(rect, height), &queue);
    rect_cut_top(rect, CHIP_GAP);
    key_build(ui, rect);
    rect_cut_top(rect, SECTION_GAP);
}

/* "Queue: 8, 9 and 5 more" */
static void word_queue(const Scenario *scenario, const Queue *queue, size_t listed, GString *out)
{
    g_string_assign(out, queue->count == 0 ? "Queue: empty" : "Queue:");
    for (size_t i = 0; i < listed; i++) {
        g_string_append_printf(out, "%s %s", i > 0 ? "," : "",
                               scenario_cell_name(scenario, queue->cells[i]).text);
    }
    if (listed < queue->count) {
        g_string_append_printf(out, " and %s more", grouped((int64_t)(queue->count - listed)).text);
    }
}

void queue_line_build(Ui *ui, Rect line, Font font)
{
    const Scene *scene = &ui->screen->scene;
    if (!is_searching(scene)) {
        return;
    }
    const Queue queue = queue_of(scene);
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t listed = MIN(queue.count, MOST_WORDED);; listed--) {
        word_queue(scene->trace->scenario, &queue, listed, text);
        if (ui_text_width(ui, font, text->str) <= line.w) {
            ui_text(ui, line, font, INK_TEXT, ALIGN_LEFT, text->str);
            return;
        }
        if (listed <= 1) {
            return;
        }
    }
}
