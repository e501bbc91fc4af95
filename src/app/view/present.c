/* Presenting: nothing but the board and the sentence, in type that the back row can read. */
#include "view.h"

#include "caption.h"

/* The buttons show while the pointer moves, and go when it has been still this long. */
static const double controls_seconds = 2;

static bool shows_controls(const App *app)
{
    return app->is_presenting && app->pointer.is_inside && app->pointer.still < controls_seconds;
}

double present_patience(const App *app)
{
    return shows_controls(app) ? controls_seconds - app->pointer.still : INFINITY;
}

void present_build(Ui *ui, const Layout *layout)
{
    const App *app = ui->app;
    const Caption caption = {
        .trace = app_trace(app),
        .playhead = app->playback.head,
        .font_size = layout->caption_font,
        .answer = app->hides_future ? NULL : app_document(app)->loaded.solution.answer,
        .hides_length = app->hides_future,
    };
    caption_build(ui, layout->caption, &caption);
    if (!shows_controls(app)) {
        return;
    }
    Rect row = rect_inset(layout->board, 12, 12);
    row.h = BUTTON_HEIGHT;
    ui_button_right(ui, &row, icon_button(COMMAND_ESCAPE, ICON_CROSS, BUTTON_PLAIN));
    ui_button_right(ui, &row, icon_button(COMMAND_FULL_SCREEN, ICON_FIT, BUTTON_PLAIN));
    ui_button_right(
        ui, &row,
        icon_button(COMMAND_HIDE_FUTURE, ICON_EYE, app->hides_future ? BUTTON_ON : BUTTON_PLAIN));
    ui_button_right(ui, &row, icon_button(COMMAND_LARGER_TEXT, ICON_PLUS, BUTTON_PLAIN));
    ui_button_right(ui, &row, icon_button(COMMAND_SMALLER_TEXT, ICON_MINUS, BUTTON_PLAIN));
}
