#include "ui.h"

#include "serpentine/core/memory.h"

const Font font_title = {FACE_BOLD, 16};
const Font font_body = {FACE_TEXT, 14};
const Font font_strong = {FACE_BOLD, 14};
const Font font_small = {FACE_TEXT, 13};
const Font font_button = {FACE_BOLD, 13};
const Font font_heading = {FACE_BOLD, 11};
const Font font_hint = {FACE_TEXT, 12};
const Font font_code = {FACE_MONO, 13};

void ui_add(Ui *ui, Item item)
{
    Screen *screen = ui->screen;
    screen->items =
        memory_reserve(screen->items, &screen->item_capacity, screen->item_count + 1, sizeof item);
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
    if (ui->app == NULL) {
        return false;
    }
    Screen *screen = ui->screen;
    screen->hotspots = memory_reserve(screen->hotspots, &screen->hotspot_capacity,
                                      screen->hotspot_count + 1, sizeof(Hotspot));
    screen->hotspots[screen->hotspot_count++] = (Hotspot){rect, action};
    const Pointer *pointer = &ui->app->pointer;
    return action_equal(pointer->hovered, action) && rect_contains(rect, pointer->at);
}
