#include "tidiness.h"

#include "serpentine/core/words.h"
#include "support/testing.h"

#include <string.h>

static const double rounding = 0.01;

static void complain(const App *app, const char *text, Rect rect, const char *fault)
{
    fail_msg("%s at %g×%g: \"%s\" (%g, %g, %g×%g) %s", app_title(app), app->size.x, app->size.y,
             text, rect.x, rect.y, rect.w, rect.h, fault);
}

static void check_inside(const App *app, const char *text, Rect rect)
{
    const double scale = app->screen.scale;
    const Rect window = {0, 0, app->size.x / scale, app->size.y / scale};
    const Rect room = rect_inset(window, -rounding, -rounding);
    if (!(rect.w >= 0 && rect.h >= 0) || !rect_contains(room, (Point){rect.x, rect.y}) ||
        !rect_contains(room, (Point){rect.x + rect.w, rect.y + rect.h})) {
        complain(app, text, rect, "is not inside the window");
    }
}

static void check_drawable(const App *app, const char *text, Rect rect)
{
    for (const char *rest = text; *rest != '\0'; rest = g_utf8_next_char(rest)) {
        const gunichar code = g_utf8_get_char_validated(rest, -1);
        if (!g_unichar_validate(code) || code < ' ') {
            complain(app, text, rect, "has a stray byte or a control character");
            return;
        }
    }
}

static void check_uncovered(const App *app, size_t index)
{
    const Screen *screen = &app->screen;
    const Item *item = &screen->items[index];
    const Rect letters = rect_inset(item->rect, rounding, rounding);
    for (size_t i = index + 1; i < screen->first_floating; i++) {
        if (screen->items[i].kind == ITEM_TEXT && rect_overlaps(letters, screen->items[i].rect)) {
            char fault[MESSAGE_SIZE];
            format_into(fault, sizeof fault, "overlaps \"%s\"",
                        screen_item_text(screen, &screen->items[i]));
            complain(app, screen_item_text(screen, item), item->rect, fault);
        }
    }
}

void assert_tidy(const App *app)
{
    const Screen *screen = &app->screen;
    assert_true(screen->item_count > 0);
    for (size_t i = 0; i < screen->item_count; i++) {
        const Item *item = &screen->items[i];
        check_inside(app, screen_item_text(screen, item), item->rect);
        if (item->kind == ITEM_TEXT) {
            check_drawable(app, screen_item_text(screen, item), item->rect);
            check_uncovered(app, i);
        }
    }
    for (size_t i = 0; i < screen->hotspot_count; i++) {
        check_inside(app, "a hotspot", screen->hotspots[i].rect);
    }
}
