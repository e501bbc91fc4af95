#include "saved.h"

#include "serpentine/core/memory.h"
#include "serpentine/load/files.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static int newest_first(const void *a, const void *b)
{
    return natural_compare(*(char *const *)b, *(char *const *)a);
}

static bool is_failure_name(const char *name, const Puzzle *puzzle)
{
    const size_t length = strlen(puzzle->id);
    return strncmp(name, puzzle->id, length) == 0 && name[length] == '-' &&
           strcmp(path_extension(name), ".in") == 0;
}

void saved_failures_init(SavedFailures *saved, const char *folder, const Puzzle *puzzle)
{
    *saved = (SavedFailures){0};
    DIR *listing = folder == NULL ? NULL : opendir(folder);
    if (listing == NULL) {
        return;
    }
    size_t capacity = 0;
    for (const struct dirent *entry; (entry = readdir(listing)) != NULL;) {
        if (is_failure_name(entry->d_name, puzzle)) {
            Buffer path = {0};
            path_add_folder(&path, folder);
            buffer_add(&path, entry->d_name);
            saved->paths =
                memory_reserve(saved->paths, &capacity, saved->count + 1, sizeof *saved->paths);
            saved->paths[saved->count++] = buffer_take(&path);
        }
    }
    closedir(listing);
    if (saved->count > 1) {
        qsort(saved->paths, saved->count, sizeof *saved->paths, newest_first);
    }
}

void saved_failures_free(SavedFailures *saved)
{
    for (size_t i = 0; i < saved->count; i++) {
        free(saved->paths[i]);
    }
    free(saved->paths);
    *saved = (SavedFailures){0};
}

static bool read_if_fair(const char *path, const Hunt *hunt, Scenario *scenario)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        return false;
    }
    const Scenario *model = hunt->options->scenario;
    LoadOptions options = *hunt->options->load;
    options.puzzle = model->puzzle;
    Case loaded = reader_take_first(reader_open_file(path, &options));
    const bool is_fair = loaded.status == CASE_SOLVED &&
                         memcmp(loaded.scenario.rules, model->rules, sizeof model->rules) == 0 &&
                         doubts_about(&loaded.scenario, hunt->pins) == 0;
    if (is_fair) {
        scenario_copy(scenario, &loaded.scenario);
    }
    case_free(&loaded);
    return is_fair;
}

bool saved_failures_next(SavedFailures *saved, const Hunt *hunt, Trial *trial)
{
    while (saved->next < saved->count) {
        const char *path = saved->paths[saved->next++];
        if (read_if_fair(path, hunt, &trial->scenario)) {
            const char *name = path_name(path);
            format_into(trial->origin.text, sizeof trial->origin.text, "the saved failure %s",
                        quoted(name, strlen(name)).text);
            return true;
        }
    }
    return false;
}
