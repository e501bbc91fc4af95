#include "serpentine/app/screen.h"

#include <stdlib.h>
#include <string.h>

void screen_reset(Screen *screen)
{
    screen->item_count = 0;
    screen->hotspot_count = 0;
    buffer_set_length(&screen->texts, 0);
    memset(screen->lists, 0, sizeof screen->lists);
}

void screen_free(Screen *screen)
{
    free(screen->items);
    free(screen->hotspots);
    buffer_free(&screen->texts);
    *screen = (Screen){0};
}

const char *screen_item_text(const Screen *screen, const Item *item)
{
    return item->kind == ITEM_TEXT ? screen->texts.data + item->text : "";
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

const Hotspot *screen_hotspot_for(const Screen *screen, Action action)
{
    for (size_t i = 0; i < screen->hotspot_count; i++) {
        if (action_equal(screen->hotspots[i].action, action)) {
            return &screen->hotspots[i];
        }
    }
    return NULL;
}
