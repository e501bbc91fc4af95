/* Quitting, which asks first if anything would be lost. */
#include "edit.h"

#include "cases.h"
#include "serpentine/core/memory.h"

void quit_carefully(App *app)
{
    static const Choice choices[] = {{"Save", COMMAND_SAVE_AND_QUIT},
                                     {"Quit without saving", COMMAND_QUIT_AT_ONCE}};
    size_t count = 0;
    Entry *unsaved = library_find_unsaved(&app->library, &count);
    if (unsaved == NULL && task_is_running(app, TASK_EXPORT)) {
        sheet_offer(app, "Quit now?", "An export is still running, and will not be written.",
                    &(Choice){"Quit", COMMAND_QUIT_AT_ONCE}, 1);
        return;
    }
    if (unsaved == NULL) {
        quit_at_once(app);
        return;
    }
    if (!document_is_unsaved(app_document(app))) {
        cases_select(app, unsaved);
    }
    char detail[MESSAGE_SIZE];
    if (count == 1) {
        format_into(detail, sizeof detail, "%.200s is not saved.", app->entry->name);
    } else {
        format_into(detail, sizeof detail, "%.200s and %s are not saved.", app->entry->name,
                    counted((int64_t)count - 1, "other case").text);
    }
    sheet_offer(app, "Save before quitting?", detail, choices, COUNT_OF(choices));
}

void quit_after_saving(App *app)
{
    app->is_quitting = true;
    save_case(app);
}

void quit_at_once(App *app)
{
    app->requests.quit = true;
}
