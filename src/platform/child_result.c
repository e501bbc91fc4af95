#include "child_result.h"

#include "serpentine/platform/process.h"

void keep_ends(GString *text, size_t bytes)
{
    if (text->len > bytes) {
        g_string_erase(text, (gssize)(bytes / 2), (gssize)(text->len - bytes));
    }
}

void bound_growth(GString *text, size_t bytes)
{
    if (text->len / 2 > bytes) {
        keep_ends(text, bytes);
    }
}

void child_result_free(ChildResult *result)
{
    g_string_free(result->output, TRUE);
    g_string_free(result->errors, TRUE);
}
