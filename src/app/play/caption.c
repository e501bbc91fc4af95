/* The caption below the board, and presenting, which shows nothing else. */
#include "play/play.h"

#include "serpentine/judge/ghost.h"

#include <string.h>

enum { LONGEST_ANSWER = 48 };

static const double least_font_size = 2;
static const double shrinking = 0.92;

/* In multiples of the font size. */
static const struct {
    double margin, gap, die, words, header, widest, result_font, header_font;
} measures = {
    .margin = 0.5,
    .gap = 0.8,
    .die = 3.2,
    .words = 3,
    .header = 1.2,
    .widest = 36,
    .result_font = 0.84,
    .header_font = 0.68,
};

double caption_height(double font_size)
{
    return ceil(font_size * (measures.words + measures.header + 2 * measures.margin));
}

static Font action_font(double size)
{
    return (Font){FACE_BOLD, size};
}

static Font result_font(double size)
{
    return (Font){FACE_TEXT, size * measures.result_font};
}

static double story_height(const Ui *ui, const Story *story, double width, double size)
{
    return ui_paragraph_height(ui, width, action_font(size), story->action) +
           ui_paragraph_height(ui, width, result_font(size), story->result);
}

void stories_build(Ui *ui, Rect rect, const Story *story, double size, Align align)
{
    const Scene *scene = &ui->screen->scene;
    Story stories[2] = {*story};
    const size_t count = scene->trace->ghost == NULL ? 1 : 2;
    if (count == 2) {
        stories[1] = ghost_story(scene->trace, playhead_step(scene->moment.playhead));
        align = ALIGN_CENTRE;
    }
    const double width = rect.w / (double)count;
    const double margin = align == ALIGN_CENTRE ? size * measures.margin : 0;
    for (size_t i = 0; i < count; i++) {
        while (size > least_font_size &&
               story_height(ui, &stories[i], width - 2 * margin, size) > rect.h) {
            size *= shrinking;
        }
    }
    for (size_t i = 0; i < count; i++) {
        Rect words = rect_inset(rect_cut_left(&rect, width), margin, 0);
        ui_paragraph(ui, &words, action_font(size), INK_TEXT, align, stories[i].action);
        ui_paragraph(ui, &words, result_font(size), INK_TEXT, align, stories[i].result);
    }
}

static Phrase position_of(const Caption *caption)
{
    const size_t step = playhead_step(caption->playhead);
    return step == 0 ? (Phrase){"Start"}
                     : step_counter(caption->trace, step, caption->hides_length);
}

static bool shows_answer(const Caption *caption)
{
    const char *answer = caption->answer;
    return answer != NULL && caption->playhead.done >= caption->trace->count &&
           strnlen(answer, LONGEST_ANSWER + 1) <= LONGEST_ANSWER && strchr(answer, '\n') == NULL;
}

static void header_build(Ui *ui, Rect line, const Caption *caption)
{
    const Font font = {FACE_TEXT, caption->font_size * measures.header_font};
    const double used = ui_text(ui, line, font, INK_MUTED, ALIGN_LEFT,
                                caption->question != NULL ? "Predict" : position_of(caption).text);
    rect_cut_left(&line, used + caption->font_size * measures.gap);
    if (!shows_answer(caption)) {
        queue_line_build(ui, line, font);
        return;
    }
    rect_cut_left(&line, ui_text(ui, line, font, INK_MUTED, ALIGN_LEFT, "Answer") + font.size / 2);
    Font code = {FACE_MONO, caption->font_size * measures.result_font};
    while (code.size > least_font_size && ui_text_width(ui, code, caption->answer) > line.w) {
        code.size *= shrinking;
    }
    ui_text(ui, line, code, INK_TEXT, ALIGN_LEFT, caption->answer);
}

void caption_build(Ui *ui, Rect rect, const Caption *caption)
{
    const double size = caption->font_size;
    ui_box(ui, rect, INK_PANEL, 0);
    ui_box(ui, (Rect){rect.x, rect.y, rect.w, 1}, INK_LINE, 0);

    const bool has_ghost = caption->trace->ghost != NULL;
    const double width =
        fmin(rect.w - 2 * size * measures.gap, has_ghost ? INFINITY : size * measures.widest);
    Rect rest = rect_around(rect_centre(rect), width, size * (measures.words + measures.header));
    if (caption->trace->scenario->puzzle->figure == FIGURE_PAWNS && !has_ghost) {
        const Moment *moment = &ui->screen->scene.moment;
        const double die = size * measures.die;
        ui_add(ui, (Item){.kind = ITEM_DIE,
                          .rect = rect_around(rect_centre(rect_cut_left(&rest, die)), die, die),
                          .value = moment->die,
                          .amount = moment->die_tilt});
        rect_cut_left(&rest, size * measures.gap);
    }
    header_build(ui, rect_cut_top(&rest, size * measures.header), caption);
    const Story story = caption->question != NULL ? *caption->question
                                                  : story_at(caption->trace, caption->playhead);
    stories_build(ui, rest, &story, size, ALIGN_LEFT);
}

/* The buttons show while the pointer moves, and go when it has been still this long. */
static const double controls_seconds = 2;

static bool shows_controls(const Player *player)
{
    return player->view->is_presenting && player->view->pointer.is_inside &&
           player->view->pointer.still < controls_seconds;
}

double present_patience(const Player *player)
{
    return shows_controls(player) ? controls_seconds - player->view->pointer.still : INFINITY;
}

void present_build(Ui *ui, const Player *player, Rect board, Rect below, double font_size)
{
    const Story story = play_story(player);
    const Caption caption = {
        .trace = cases_trace(player->cases),
        .playhead = player->playback.head,
        .font_size = font_size,
        .answer =
            ui->view->hides_future ? NULL : cases_document(player->cases)->loaded.solution.answer,
        .hides_length = ui->view->hides_future,
        .question = predict_is_asking(player) ? &story : NULL,
    };
    caption_build(ui, below, &caption);
    if (!shows_controls(player)) {
        return;
    }
    Rect row = rect_inset(board, 12, 12);
    row.h = BUTTON_HEIGHT;
    ui_button_right(ui, &row, icon_button(COMMAND_ESCAPE, ICON_CROSS, BUTTON_PLAIN));
    ui_button_right(ui, &row, icon_button(COMMAND_FULL_SCREEN, ICON_FIT, BUTTON_PLAIN));
    ui_button_right(ui, &row,
                    icon_button(COMMAND_HIDE_FUTURE, ICON_EYE,
                                ui->view->hides_future ? BUTTON_ON : BUTTON_PLAIN));
    ui_button_right(ui, &row,
                    (Button){command_action(COMMAND_CODE), "Code", ICON_NONE,
                             ui->view->shows_code ? BUTTON_ON : BUTTON_PLAIN});
    ui_button_right(ui, &row, icon_button(COMMAND_LARGER_TEXT, ICON_PLUS, BUTTON_PLAIN));
    ui_button_right(ui, &row, icon_button(COMMAND_SMALLER_TEXT, ICON_MINUS, BUTTON_PLAIN));
}
