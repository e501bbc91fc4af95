/* Buttons, lists and badges. */
#include "ui.h"

enum { BUTTON_GAP = 6, ICON_SIZE = 18, SCROLLBAR_WIDTH = 10, SHORTEST_THUMB = 24 };

Button word_button(Command command, const char *label)
{
    return (Button){command_action(command), label, ICON_NONE, BUTTON_PLAIN};
}

Button icon_button(Command command, Icon icon, ButtonStyle style)
{
    return (Button){command_action(command), NULL, icon, style};
}

static double ui_button_width(const Ui *ui, Button button)
{
    if (button.label == NULL) {
        return BUTTON_HEIGHT + 2;
    }
    return fmax(BUTTON_HEIGHT + 2, ceil(ui_text_width(ui, font_button, button.label)) + 22);
}

void ui_button(Ui *ui, Rect rect, Button button)
{
    static const struct {
        Ink fill, hovered, text;
    } styles[] = {
        [BUTTON_PLAIN] = {INK_CARD, INK_CARD_HOVER, INK_TEXT},
        [BUTTON_BARE] = {INK_NONE, INK_CARD_HOVER, INK_TEXT},
        [BUTTON_ON] = {INK_SELECTED, INK_SELECTED, INK_ACCENT},
        [BUTTON_PRIMARY] = {INK_ACCENT, INK_ACCENT, INK_ON_ACCENT},
    };
    const bool is_available = command_is_available(ui->app, button.action.command);
    const bool is_hovered = ui_hotspot(ui, rect, button.action) && is_available;
    const ButtonStyle style =
        is_available || button.style == BUTTON_BARE ? button.style : BUTTON_PLAIN;
    const Ink ink = is_available ? styles[style].text : INK_FAINT;

    ui_box(ui, rect, is_hovered ? styles[style].hovered : styles[style].fill, RADIUS);
    if (button.label != NULL) {
        ui_text(ui, rect_inset(rect, 2, 0), font_button, ink, ALIGN_CENTRE, button.label);
    } else {
        ui_icon(ui, rect_centre(rect), ICON_SIZE, button.icon, ink);
    }
}

static Rect button_within(Rect slot)
{
    return rect_around(rect_centre(slot), slot.w, fmin(slot.h, BUTTON_HEIGHT));
}

void ui_button_left(Ui *ui, Rect *row, Button button)
{
    ui_button(ui, button_within(rect_cut_left(row, ui_button_width(ui, button))), button);
    rect_cut_left(row, button.style == BUTTON_BARE ? 0 : BUTTON_GAP);
}

void ui_button_right(Ui *ui, Rect *row, Button button)
{
    ui_button(ui, button_within(rect_cut_right(row, ui_button_width(ui, button))), button);
    rect_cut_right(row, button.style == BUTTON_BARE ? 0 : BUTTON_GAP);
}

void ui_button_share(Ui *ui, Rect *row, size_t buttons_left, Button button)
{
    enum { GAP = 4 };
    ui_button(ui, button_within(rect_cut_left(row, (row->w + GAP) / (double)buttons_left - GAP)),
              button);
    rect_cut_left(row, GAP);
}

void ui_stepper(Ui *ui, Rect rect, Action less, Action middle, Action more, const char *value,
                bool is_choice)
{
    enum { END_WIDTH = 28 };
    ui_box(ui, rect, INK_CARD, RADIUS);
    ui_button(ui, rect_cut_left(&rect, END_WIDTH),
              (Button){less, NULL, is_choice ? ICON_BACK : ICON_MINUS, BUTTON_BARE});
    ui_button(ui, rect_cut_right(&rect, END_WIDTH),
              (Button){more, NULL, is_choice ? ICON_FORWARD : ICON_PLUS, BUTTON_BARE});
    ui_button(ui, rect, (Button){middle, value, ICON_NONE, BUTTON_BARE});
}

static void add_scrollbar(Ui *ui, ListId list, const ListView *view)
{
    const Rect track = {view->rect.x + view->rect.w, view->rect.y, SCROLLBAR_WIDTH, view->rect.h};
    const double height =
        fmin(track.h, fmax(SHORTEST_THUMB, track.h * (double)view->shown / (double)view->rows));
    const double share = (double)view->first / (double)(view->rows - view->shown);
    const bool is_hovered = ui_hotspot(ui, track, (Action){COMMAND_DRAG_SCROLLBAR, list});
    ui_box(ui, (Rect){track.x + 4, track.y + (track.h - height) * share, 4, height},
           is_hovered ? INK_MUTED : INK_CARD_HOVER, 2);
}

ListView ui_list(Ui *ui, ListId list, Rect rect, double row_height, size_t rows, size_t current)
{
    const Scroll scroll = ui->app->scrolls[list];
    const double shown = fmin(floor(rect.h / row_height + 0.01), (double)rows);
    double first = (double)scroll.first;
    if (!scroll.is_pinned && current != NOWHERE) {
        const double context = fmin(2, floor((shown - 1) / 2));
        first = clamp(first, (double)current + context + 1 - shown, (double)current - context);
    }
    const ListView view = {rect, (size_t)clamp(first, 0, (double)rows - shown), (size_t)shown,
                           rows};
    ui->screen->lists[list] = view;
    if (view.shown < rows && view.shown > 0) {
        add_scrollbar(ui, list, &view);
    }
    return view;
}

void ui_badge(Ui *ui, Rect *row, Icon icon, Ink ink, const char *text)
{
    static const Font font = {FACE_BOLD, 12};
    rect_cut_right(row, ui_text(ui, *row, font, ink, ALIGN_RIGHT, text));
    if (icon != ICON_NONE) {
        rect_cut_right(row, *text == '\0' ? 0 : 3);
        ui_icon(ui, rect_centre(rect_cut_right(row, 13)), 13, icon, ink);
    }
    rect_cut_right(row, 6);
}
