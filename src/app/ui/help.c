/* The dialog that lists the keys. Each line is also a button for its command. */
#include "ui/ui.h"

enum { LINE_HEIGHT = 24, COLUMN_WIDTH = 250, COLUMN_GAP = 22, FOOT_HEIGHT = 30 };

static const char *const topics[TOPIC_COUNT] = {
    [TOPIC_PLAY] = "Play", [TOPIC_VIEW] = "View",   [TOPIC_CASES] = "Cases",
    [TOPIC_EDIT] = "Edit", [TOPIC_TOOLS] = "Tools",
};

static size_t count_lines(Topic topic)
{
    size_t lines = 1;
    for (int command = 0; command < COMMAND_COUNT; command++) {
        lines += command_info((Command)command)->topic == topic;
    }
    return lines;
}

static size_t count_columns(double width)
{
    return (size_t)clamp((width + COLUMN_GAP) / (COLUMN_WIDTH - 30 + COLUMN_GAP), 1,
                         TOPIC_COUNT - 1);
}

/* Each topic goes below the shortest column so far. Returns the longest column's lines. */
static size_t place_topics(size_t columns, size_t column_of[TOPIC_COUNT],
                           size_t line_of[TOPIC_COUNT])
{
    size_t lengths[TOPIC_COUNT] = {0};
    size_t longest = 0;
    for (int topic = TOPIC_NONE + 1; topic < TOPIC_COUNT; topic++) {
        size_t shortest = 0;
        for (size_t column = 1; column < columns; column++) {
            shortest = lengths[column] < lengths[shortest] ? column : shortest;
        }
        column_of[topic] = shortest;
        line_of[topic] = lengths[shortest] + (lengths[shortest] > 0);
        lengths[shortest] = line_of[topic] + count_lines((Topic)topic);
        longest = lengths[shortest] > longest ? lengths[shortest] : longest;
    }
    return longest;
}

Point help_size(Rect room)
{
    size_t column_of[TOPIC_COUNT];
    size_t line_of[TOPIC_COUNT];
    const size_t columns = count_columns(room.w);
    const size_t lines = place_topics(columns, column_of, line_of);
    return (Point){fmin(room.w, (double)columns * (COLUMN_WIDTH + COLUMN_GAP) - COLUMN_GAP),
                   fmin(room.h, (double)lines * LINE_HEIGHT + FOOT_HEIGHT)};
}

static void command_build(Ui *ui, Rect line, Command command)
{
    static const Font key_font = {FACE_BOLD, 11};
    if (ui_hotspot(ui, line, command_action(command))) {
        ui_box(ui, rect_inset(line, -6, 0), INK_SELECTED, RADIUS - 1);
    }
    const Phrase keys = command_keys(command);
    if (keys.text[0] != '\0') {
        const Rect cap =
            rect_cut_right(&line, fmax(22, ui_text_width(ui, key_font, keys.text) + 12));
        ui_box(ui, rect_inset(cap, 0, 2), INK_CARD, 5);
        ui_text(ui, cap, key_font, INK_TEXT, ALIGN_CENTRE, keys.text);
    }
    ui_text(ui, line, font_small, INK_TEXT, ALIGN_LEFT, command_info(command)->label);
}

static bool find_line(const ListView *view, Rect column, size_t line, Rect *rect)
{
    *rect = (Rect){column.x, column.y + ((double)line - (double)view->first) * LINE_HEIGHT,
                   column.w, LINE_HEIGHT};
    return line >= view->first && line < view->first + view->shown;
}

static void topic_build(Ui *ui, const ListView *view, Rect column, Topic topic, size_t line)
{
    Rect rect;
    if (find_line(view, column, line++, &rect)) {
        ui_heading(ui, &rect, topics[topic]);
    }
    for (int command = 0; command < COMMAND_COUNT; command++) {
        if (command_info((Command)command)->topic == topic &&
            find_line(view, column, line++, &rect)) {
            command_build(ui, rect, (Command)command);
        }
    }
}

void help_build(Ui *ui, Rect rect)
{
    Rect foot = rect_cut_bottom(&rect, FOOT_HEIGHT);
    ui_text(ui, rect_cut_bottom(&foot, ui_line_height(font_small)), font_small, INK_MUTED,
            ALIGN_LEFT,
            "Drop files, folders or text on the window. The wheel zooms, and dragging pans.");

    size_t column_of[TOPIC_COUNT];
    size_t line_of[TOPIC_COUNT];
    const size_t columns = count_columns(rect.w);
    const size_t lines = place_topics(columns, column_of, line_of);
    const ListView view = ui_list(ui, LIST_DIALOG, rect, LINE_HEIGHT, lines, NOWHERE);
    const double pitch = (rect.w + COLUMN_GAP) / (double)columns;
    for (int topic = TOPIC_NONE + 1; topic < TOPIC_COUNT; topic++) {
        const Rect column = {rect.x + pitch * (double)column_of[topic], rect.y, pitch - COLUMN_GAP,
                             rect.h};
        topic_build(ui, &view, column, (Topic)topic, line_of[topic]);
    }
}
