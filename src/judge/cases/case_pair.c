#include "serpentine/judge/case_pair.h"

#include "serpentine/core/puzzle.h"
#include "serpentine/load/files.h"
#include "serpentine/load/save.h"

#include <glib/gstdio.h>
#include <string.h>

enum { FILE_MODE = 0666 };

typedef enum { PLACE_FREE, PLACE_SAME, PLACE_TAKEN } PlaceState;

void case_pair_init(CasePair *pair, const Scenario *scenario, bool with_settings)
{
    *pair = (CasePair){g_string_new(NULL), g_string_new(NULL)};
    if (with_settings) {
        scenario_format_file(scenario, pair->input);
    } else {
        scenario->puzzle->format(scenario, pair->input);
    }
    Solution solution = solution_of(scenario);
    if (solution.answer != NULL) {
        g_string_append_printf(pair->answer, "%s\n", solution.answer);
    }
    solution_free(&solution);
}

void case_pair_free(CasePair *pair)
{
    g_string_free(pair->input, TRUE);
    g_string_free(pair->answer, TRUE);
}

/* Only a regular file is read, since a pipe of that name would never end. An empty one has nothing
 * to lose. */
static PlaceState place_state(const char *stem, const char *extension, const GString *content)
{
    g_autofree char *path = g_strconcat(stem, extension, NULL);
    const bool is_link = g_file_test(path, G_FILE_TEST_IS_SYMLINK);
    GStatBuf status;
    if (g_stat(path, &status) != 0) {
        return is_link ? PLACE_TAKEN : PLACE_FREE;
    }
    const bool is_regular = g_file_test(path, G_FILE_TEST_IS_REGULAR);
    if (is_regular && !is_link && status.st_size == 0) {
        return PLACE_FREE;
    }
    g_autofree char *text = NULL;
    const bool is_same = is_regular && (size_t)status.st_size == content->len &&
                         g_file_get_contents(path, &text, NULL, NULL) &&
                         strcmp(text, content->str) == 0;
    return is_same ? PLACE_SAME : PLACE_TAKEN;
}

const char *case_pair_obstacle(const CasePair *pair, const char *stem)
{
    if (place_state(stem, ".in", pair->input) == PLACE_TAKEN) {
        return ".in";
    }
    return place_state(stem, ".out", pair->answer) == PLACE_TAKEN ? ".out" : NULL;
}

static bool write_new(const char *stem, const char *extension, const GString *content,
                      Diagnostic *error)
{
    const PlaceState state = place_state(stem, extension, content);
    g_autofree char *path = g_strconcat(stem, extension, NULL);
    g_autoptr(GError) cause = NULL;
    if (state == PLACE_SAME ||
        (state == PLACE_FREE && g_file_set_contents_full(path, content->str, (gssize)content->len,
                                                         G_FILE_SET_CONTENTS_CONSISTENT |
                                                             G_FILE_SET_CONTENTS_ONLY_EXISTING,
                                                         FILE_MODE, &cause))) {
        return true;
    }
    /* GLib's message names its temporary file, and ends in the system's reason. */
    const char *reason = cause == NULL ? NULL : strrchr(cause->message, ':');
    return diagnostic_set(error, NOWHERE, "cannot write %s in this folder%s",
                          path_quoted_name(path).text, reason == NULL ? "" : reason);
}

/* The answer comes first, so that no case is ever without it. */
bool case_pair_write(const CasePair *pair, const char *stem, Diagnostic *error)
{
    return write_new(stem, ".out", pair->answer, error) &&
           write_new(stem, ".in", pair->input, error);
}

char *failure_save(const Scenario *scenario, const char *folder, Diagnostic *error)
{
    if (!folder_make(folder, error)) {
        return NULL;
    }
    CasePair pair;
    case_pair_init(&pair, scenario, true);
    g_autofree char *prefix = g_build_filename(folder, scenario->puzzle->id, NULL);
    g_autoptr(GString) stem = g_string_new(NULL);
    size_t number = 1;
    do {
        g_string_printf(stem, "%s-%zu", prefix, number++);
    } while (case_pair_obstacle(&pair, stem->str) != NULL);

    const bool is_saved = case_pair_write(&pair, stem->str, error);
    case_pair_free(&pair);
    return is_saved ? g_strconcat(stem->str, ".in", NULL) : NULL;
}
