#include "survey.h"

#include "serpentine/core/memory.h"

#include <stdlib.h>
#include <unistd.h>

void survey_open(Survey *survey, const Invocation *invocation, Console *console)
{
    *survey = (Survey){
        .invocation = invocation,
        .console = console,
        .path_ends = memory_new(invocation->path_count, sizeof *survey->path_ends),
    };
    for (size_t i = 0; i < invocation->path_count; i++) {
        case_files_add(&survey->files, invocation->paths[i]);
        survey->path_ends[i] = survey->files.count;
    }
    survey->passed_over = survey->files.passed_over;
}

static void stop_reading(Survey *survey)
{
    if (survey->is_reading) {
        case_stream_close(&survey->stream);
        survey->is_reading = false;
    }
}

void survey_close(Survey *survey)
{
    stop_reading(survey);
    case_files_free(&survey->files);
    free(survey->path_ends);
}

/* A text that cannot be read, or that has an answer file, may well be a case gone bad. */
static bool is_unrelated(const Survey *survey, const Case *loaded)
{
    const CaseFile *file = &survey->files.items[survey->opened - 1];
    return file->is_optional && loaded->status == CASE_ABSENT &&
           !reader_has_answers(survey->stream.reader) && access(file->path, R_OK) == 0;
}

static bool next_in_file(Survey *survey, Case *loaded)
{
    while (survey->is_reading && case_stream_next(&survey->stream, loaded)) {
        if (!is_unrelated(survey, loaded)) {
            return true;
        }
        survey->passed_over++;
        case_free(loaded);
    }
    stop_reading(survey);
    return false;
}

static bool next_in_path(Survey *survey, Case *loaded)
{
    while (!next_in_file(survey, loaded)) {
        if (survey->opened == survey->path_ends[survey->path]) {
            return false;
        }
        case_stream_open(&survey->stream, survey->files.items[survey->opened++].path,
                         reader_open_with_answers, survey->invocation, survey->console);
        survey->is_reading = true;
    }
    return true;
}

bool survey_next(Survey *survey, NamedCase *named)
{
    while (survey->path < survey->invocation->path_count) {
        if (next_in_path(survey, &named->loaded)) {
            survey->path_has_case = true;
            named->is_empty_path = false;
            named->name = buffer_take(&survey->stream.name);
            named->file = survey->stream.file;
            named->file_number = survey->opened;
            return true;
        }
        const char *path = survey->invocation->paths[survey->path++];
        if (!survey->path_has_case) {
            *named = (NamedCase){.is_empty_path = true,
                                 .loaded.status = CASE_ABSENT,
                                 .file = path,
                                 .file_number = survey->opened};
            return true;
        }
        survey->path_has_case = false;
    }
    return false;
}

void named_case_free(NamedCase *named)
{
    case_free(&named->loaded);
    free(named->name);
}
