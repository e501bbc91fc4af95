/* The commands that bring in cases and choose among them. */
#include "actions.h"

#include "cases.h"
#include "paths.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

void case_choose_files(App *app)
{
    app->requests.choose_files = true;
}

static bool accept_path(App *app, const char *text, Diagnostic *error)
{
    char *path = path_typed(text);
    const bool exists =
        path_exists(path) || diagnose(error, NOWHERE, "cannot open that: %s", strerror(errno));
    if (exists) {
        cases_add_paths(app, (const char *const[]){path}, 1);
    }
    free(path);
    return exists;
}

void case_ask_for_path(App *app)
{
    static const Question question = {"Open", "Open", accept_path};
    sheet_ask(app, &question,
              "Type the path of a scenario or a folder of them. You can also drop either on the "
              "window, or paste a scenario with Ctrl+V.",
              "");
}

void case_paste(App *app)
{
    app->requests.paste = true;
}

void case_move(App *app, int64_t by)
{
    cases_move(app, (int)by);
}

void case_select_row(App *app, int64_t row)
{
    Entry *entry = library_row(&app->library, (size_t)row).entry;
    if (entry != NULL) {
        cases_select(app, entry);
    }
}
