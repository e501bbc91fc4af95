#include "serpentine/app/screen.h"

#include <string.h>

void screen_reset(Screen *screen)
{
    screen->item_count = 0;
    screen->hotspot_count = 0;
    screen->caret = (Rect){0};
    screen->texts =
        screen->texts == NULL ? g_string_new(NULL) : g_string_truncate(screen->texts, 0);
    memset(screen->lists, 0, sizeof screen->lists);
}

void screen_free(Screen *screen)
{
    g_free(screen->items);
    g_free(screen->hotspots);
    if (screen->texts != NULL) {
        g_string_free(screen->texts, TRUE);
    }
    *screen = (Screen){0};
}

const char *screen_item_text(const Screen *screen, const Item *item)
{
    return item->kind == ITEM_TEXT ? screen->texts->str + item->text : "";
}

const Hotspot *screen_hotspot_at(const Screen *screen, Point point)
{
    for (size_t i = screen->hotspot_count; i-- > 0;) {
        if (rect_contains(screen->hotspots[i].rect, point)) {
            return &screen->hotspots[i];
        }
    }
    return NULL;
}
