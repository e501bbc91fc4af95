/* The bar along the bottom: the playback buttons and the timeline. */
#include "play/play.h"

enum { PLAY_SIZE = 40, KNOB_SIZE = 16, MARK_SIZE = 12, TRACK_HEIGHT = 6 };

static void add_button(Ui *ui, Rect *row, Command command, Icon icon)
{
    ui_button_left(ui, row, icon_button(command, icon, BUTTON_BARE));
}

static void play_button_build(Ui *ui, const Player *player, Rect *row)
{
    const Point centre = rect_centre(rect_cut_left(row, PLAY_SIZE + 10));
    const Rect button = rect_around(centre, PLAY_SIZE, PLAY_SIZE);
    const bool can_play = ui->available.has[COMMAND_PLAY];
    const bool is_over =
        can_play && player->playback.head.done == trace_length(cases_trace(player->cases));
    const Icon idle = is_over ? ICON_REPLAY : ICON_PLAY;

    const double swell = ui_hotspot(ui, button, command_action(COMMAND_PLAY)) && can_play ? 1 : 0;
    ui_box(ui, rect_inset(button, -swell, -swell), can_play ? INK_ACCENT : INK_CARD, PLAY_SIZE);
    ui_icon(ui, centre, 22, player->playback.is_playing ? ICON_PAUSE : idle,
            can_play ? INK_ON_ACCENT : INK_FAINT);
}

static void speed_build(Ui *ui, const Player *player, Rect *row)
{
    const int speed = player->playback.speed;
    Phrase label;
    if (speed < 0) {
        format_into(label.text, sizeof label.text, "%s×", speed == -1 ? "½" : "¼");
    } else {
        format_into(label.text, sizeof label.text, "%u×", 1U << (unsigned)speed);
    }
    ui_stepper(ui, rect_around(rect_centre(rect_cut_right(row, 96)), 96, BUTTON_HEIGHT),
               command_action(COMMAND_SLOWER), command_action(COMMAND_NORMAL_SPEED),
               command_action(COMMAND_FASTER), label.text, false);
}

/* As wide as its widest text, so that the timeline keeps its length. */
static void counter_build(Ui *ui, const Player *player, Rect *row)
{
    const Trace *trace = cases_trace(player->cases);
    Phrase widest = step_counter(trace, trace_length(trace), false);
    for (char *letter = widest.text; *letter != '\0'; letter++) {
        *letter = (char)(is_digit(*letter) ? '4' : *letter);
    }
    const double width = ui_text_width(ui, font_button, widest.text) + 16;
    const Phrase label =
        step_counter(trace, playhead_step(player->playback.head), ui->view->hides_future);
    ui_button(ui, rect_around(rect_centre(rect_cut_right(row, width + 12)), width, BUTTON_HEIGHT),
              (Button){command_action(COMMAND_GO_TO_STEP), label.text, ICON_NONE, BUTTON_BARE});
}

static double x_of_step(Rect track, const Trace *trace, double step)
{
    return track.x + track.w * step / fmax(1, (double)trace_length(trace));
}

static void mark_build(Ui *ui, const Player *player, Rect track, TimelineMark mark)
{
    static const struct {
        Icon icon;
        Ink ink;
    } looks[] = {
        [MARK_DOT] = {ICON_MARK_DOT, INK_MUTED},  [MARK_UP] = {ICON_MARK_UP, INK_WARNING},
        [MARK_DOWN] = {ICON_MARK_DOWN, INK_GOOD}, [MARK_GOAL] = {ICON_MARK_GOAL, INK_TEXT},
        [MARK_STOP] = {ICON_MARK_STOP, INK_BAD},
    };
    const Point centre = {x_of_step(track, cases_trace(player->cases), (double)mark.step),
                          track.y - 14};
    const bool is_hovered = ui_hotspot(ui, rect_around(centre, MARK_SIZE, MARK_SIZE + 2),
                                       (Action){COMMAND_SEEK, (int64_t)mark.step});
    ui_icon(ui, centre, MARK_SIZE, looks[mark.mark].icon,
            is_hovered ? INK_ACCENT : looks[mark.mark].ink);
}

/* Where marks would touch, the more telling one stands for both. */
static void marks_build(Ui *ui, const Player *player, Rect track)
{
    const Document *document = cases_document(player->cases);
    const double apart = (MARK_SIZE - 2) / track.w * (double)trace_length(&document->trace);
    TimelineMark waiting = {0};
    for (size_t slot = 0; slot < TIMELINE_SLOTS; slot++) {
        const TimelineMark mark = document->marks[slot];
        if (mark.mark == MARK_NONE || !play_reveals(player, mark.step)) {
            continue;
        }
        if (waiting.mark != MARK_NONE && (double)(mark.step - waiting.step) >= apart) {
            mark_build(ui, player, track, waiting);
            waiting = mark;
        } else if (mark.mark > waiting.mark) {
            waiting = mark;
        }
    }
    if (waiting.mark != MARK_NONE) {
        mark_build(ui, player, track, waiting);
    }
}

static void wrong_step_build(Ui *ui, const Trace *trace, Rect track, size_t step)
{
    static const char words[] = "first wrong step";
    const double x = x_of_step(track, trace, (double)step);
    const double width = ui_text_width(ui, font_heading, words);
    const Rect label = {fmax(track.x, fmin(x - width / 2, track.x + track.w + KNOB_SIZE - width)),
                        track.y + KNOB_SIZE - 3, width, 14};
    ui_box(ui, rect_around((Point){x, rect_centre(track).y}, 3, KNOB_SIZE), INK_BAD, 1);
    const bool is_hovered = ui_hotspot(ui, label, (Action){COMMAND_SEEK, (int64_t)step});
    ui_text(ui, label, font_heading, is_hovered ? INK_ACCENT : INK_BAD, ALIGN_LEFT, words);
}

static void timeline_build(Ui *ui, const Player *player, size_t first_wrong_step, Rect rect)
{
    const Trace *trace = cases_trace(player->cases);
    const Playhead head = player->playback.head;
    const Rect track = {rect.x + KNOB_SIZE, rect_centre(rect).y + 2, rect.w - 2 * KNOB_SIZE,
                        TRACK_HEIGHT};
    ui->screen->timeline = track;
    ui_hotspot(ui, rect_inset(rect, 0, 8), command_action(COMMAND_SCRUB));
    marks_build(ui, player, track);

    const double part = head.seconds > 0 ? head.seconds / step_seconds(trace, head.done) : 0;
    const double x = x_of_step(track, trace, (double)head.done + part);
    ui_box(ui, track, INK_CARD_HOVER, TRACK_HEIGHT);
    ui_box(ui, (Rect){track.x, track.y, x - track.x, track.h}, INK_ACCENT, TRACK_HEIGHT);
    if (first_wrong_step > 0 && play_reveals(player, first_wrong_step)) {
        wrong_step_build(ui, trace, track, first_wrong_step);
    }
    ui_box(ui, rect_around((Point){x, rect_centre(track).y}, KNOB_SIZE, KNOB_SIZE), INK_TEXT,
           KNOB_SIZE);
}

void transport_build(Ui *ui, const Player *player, size_t first_wrong_step, Rect rect)
{
    ui_box(ui, rect_cut_top(&rect, 1), INK_LINE, 0);
    ui_box(ui, rect, INK_PANEL, 0);
    Rect row = rect_inset(rect, 12, 0);

    add_button(ui, &row, COMMAND_FIRST_STEP, ICON_FIRST);
    add_button(ui, &row, COMMAND_PREVIOUS_MARK, ICON_PREVIOUS_MARK);
    add_button(ui, &row, COMMAND_STEP_BACK, ICON_BACK);
    play_button_build(ui, player, &row);
    add_button(ui, &row, COMMAND_STEP_FORWARD, ICON_FORWARD);
    add_button(ui, &row, COMMAND_NEXT_MARK, ICON_NEXT_MARK);
    add_button(ui, &row, COMMAND_LAST_STEP, ICON_LAST);
    speed_build(ui, player, &row);
    counter_build(ui, player, &row);
    timeline_build(ui, player, first_wrong_step, row);
}
