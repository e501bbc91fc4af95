/* Boxes, icons, buttons, lists and badges. */
#include "ui/ui.h"

enum { BUTTON_GAP = 6, ICON_SIZE = 18, SCROLLBAR_WIDTH = 10, SHORTEST_THUMB = 24 };

const Font font_title = {FACE_BOLD, 16};
const Font font_body = {FACE_TEXT, 14};
const Font font_strong = {FACE_BOLD, 14};
const Font font_small = {FACE_TEXT, 13};
const Font font_button = {FACE_BOLD, 13};
const Font font_heading = {FACE_BOLD, 11};
const Font font_hint = {FACE_TEXT, 12};
const Font font_code = {FACE_MONO, 13};

/* Returns `items`, with room for one more than `count`. A screen keeps it from frame to frame. */
static void *make_room(void *items, size_t count, size_t *capacity, size_t item_size)
{
    if (count < *capacity) {
        return items;
    }
    *capacity = 2 * count + 1;
    return g_realloc_n(items, *capacity, item_size);
}

void ui_add(Ui *ui, Item item)
{
    Screen *screen = ui->screen;
    screen->items =
        make_room(screen->items, screen->item_count, &screen->item_capacity, sizeof item);
    screen->items[screen->item_count++] = item;
}

void ui_box(Ui *ui, Rect rect, Ink ink, double radius)
{
    if (ink != INK_NONE && rect.w > 0 && rect.h > 0) {
        ui_add(ui, (Item){.kind = ITEM_BOX, .rect = rect, .ink = ink, .amount = radius});
    }
}

void ui_card(Ui *ui, Rect rect, Ink ink, Ink line, double radius)
{
    ui_box(ui, rect, line, radius);
    ui_box(ui, rect_inset(rect, 1, 1), ink, radius - 1);
}

void ui_icon(Ui *ui, Point centre, double size, Icon icon, Ink ink)
{
    ui_add(ui, (Item){.kind = ITEM_ICON,
                      .rect = rect_around(centre, size, size),
                      .ink = ink,
                      .value = (int32_t)icon});
}

bool ui_hotspot(Ui *ui, Rect rect, Action action)
{
    if (ui->view == NULL) {
        return false;
    }
    Screen *screen = ui->screen;
    screen->hotspots = make_room(screen->hotspots, screen->hotspot_count, &screen->hotspot_capacity,
                                 sizeof(Hotspot));
    screen->hotspots[screen->hotspot_count++] = (Hotspot){rect, action};
    const Pointer *pointer = &ui->view->pointer;
    return action_equal(pointer->hovered, action) && rect_contains(rect, pointer->at);
}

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
    const bool is_available = ui->available.has[button.action.command];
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

Rect ui_choice(Ui *ui, Rect row, Action action, bool is_chosen)
{
    enum { SIZE = 16, GAP = 12 };
    if (ui_hotspot(ui, row, action) || is_chosen) {
        ui_box(ui, row, is_chosen ? INK_SELECTED : INK_CARD, RADIUS);
    }
    const Rect radio = rect_around(rect_centre(rect_cut_left(&row, SIZE + 2 * GAP)), SIZE, SIZE);
    ui_card(ui, radio, INK_PANEL, is_chosen ? INK_ACCENT : INK_FAINT, SIZE / 2.0);
    ui_box(ui, rect_inset(radio, 4, 4), is_chosen ? INK_ACCENT : INK_NONE, SIZE / 4.0);
    return rect_inset(row, 0, 4);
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

ListView ui_list_from(Ui *ui, ListId list, Rect rect, double row_height, size_t rows, double first)
{
    const double shown = fmin(floor(rect.h / row_height + 0.01), (double)rows);
    const ListView view = {rect, (size_t)clamp(first, 0, (double)rows - shown), (size_t)shown,
                           rows};
    ui->screen->lists[list] = view;
    if (view.shown < rows && view.shown > 0) {
        add_scrollbar(ui, list, &view);
    }
    return view;
}

ListView ui_list(Ui *ui, ListId list, Rect rect, double row_height, size_t rows, size_t current)
{
    const Scroll scroll = ui->view->scrolls[list];
    const double shown = floor(rect.h / row_height + 0.01);
    double first = (double)scroll.first;
    if (!scroll.is_pinned && current != NOWHERE) {
        const double context = fmin(2, floor((shown - 1) / 2));
        first = clamp(first, (double)current + context + 1 - shown, (double)current - context);
    }
    return ui_list_from(ui, list, rect, row_height, rows, first);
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
