#include "serpentine/app/picture.h"

#include "caption.h"
#include "layout.h"
#include "odds_panel.h"

/* A larger picture is this one magnified, so that it looks the same on a slide. */
static const Point natural_size = {800, 600};

/* A small picture stops shrinking here, or its rulers could not be read. */
static const double least_scale = 0.7;

static double caption_font_size(Rect bounds)
{
    return fmin(20, fmin(bounds.w / 26, bounds.h / 20));
}

void picture_build(Screen *screen, const Picture *picture)
{
    const Point size = picture->size;
    const double scale = fmax(least_scale, fmin(size.x / natural_size.x, size.y / natural_size.y));
    const Rect bounds = {0, 0, size.x / scale, size.y / scale};

    Rect board = bounds;
    const Rect side = rect_cut_right(&board, picture->heat == NULL ? 0 : fmin(290, bounds.w / 2));
    const Caption caption = {picture->trace, picture->playhead, caption_font_size(board),
                             picture->answer, false};
    const Rect below =
        rect_cut_bottom(&board, picture->caption ? caption_height(caption.font_size) : 0);

    screen_reset(screen);
    screen->bounds = bounds;
    screen->scale = scale;
    screen->theme = picture->theme;
    screen->scene = (Scene){
        .trace = picture->trace,
        .moment = moment_at(picture->trace, picture->playhead),
        .camera = {.is_fitted = true},
        .hovered = NO_CELL,
        .heat = picture->heat,
    };
    layout_frame_board(&screen->scene.camera, picture->trace, board, 10, scale);

    Ui ui = {.screen = screen, .measure = picture->measure};
    ui_add(&ui, (Item){.kind = ITEM_BOARD, .rect = board});
    if (picture->heat != NULL) {
        Rect inside = rect_inset(side, PADDING, PADDING);
        ui_box(&ui, side, INK_PANEL, 0);
        odds_figures_build(&ui, &inside, picture->heat, picture->trace);
    }
    if (picture->caption) {
        caption_build(&ui, below, &caption);
    }
    screen->first_floating = screen->item_count;
}
