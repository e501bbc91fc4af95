/* Gives a text to the exact forms and, if it is in none, to the cleaner of pasted text. Then gives
 * each case its expected answer. */
#include "serpentine/load/reader.h"

#include "answer_file.h"
#include "pasted/paste.h"
#include "serpentine/load/files.h"
#include "test_list.h"

#include <string.h>

/* A text with this many bad cases is not worth reading on. */
enum { MAX_REFUSALS = 100 };

typedef enum {
    STAGE_NEW,
    STAGE_ABSENT,
    STAGE_EXACT,
    STAGE_PASTED,
    STAGE_TEST_LIST,
    STAGE_OVER
} ReaderStage;

struct Reader {
    const LoadOptions *options;
    Progress *progress;
    Text text;
    Settings settings;

    ReaderStage stage;
    Diagnostic absence;
    Form form;
    Paste *paste;
    json_t *tests;

    AnswerFile answers;

    size_t cases_read;
    size_t refusals;
    size_t weight; /* of the cases so far */
    size_t strays; /* in the tests so far, of a list of them */
};

bool case_is_playable(const Case *loaded)
{
    return loaded->status == CASE_SOLVED || loaded->status == CASE_LOOPS;
}

Diagnostic *case_refuse(Case *loaded)
{
    loaded->status = CASE_REFUSED;
    return &loaded->error;
}

void case_free(Case *loaded)
{
    scenario_free(&loaded->scenario);
    solution_free(&loaded->solution);
    notes_free(&loaded->notes);
    g_clear_pointer(&loaded->expected, g_free);
    g_clear_pointer(&loaded->printed, g_free);
    g_clear_pointer(&loaded->answer_path, g_free);
}

Reader *reader_open(GString *bytes, const LoadOptions *options)
{
    Reader *reader = g_new0(Reader, 1);
    reader->options = options;
    reader->settings =
        (Settings){&reader->text, options->registry, g_array_new(FALSE, FALSE, sizeof(guint))};
    reader->stage = text_init(&reader->text, bytes, &reader->absence) ? STAGE_NEW : STAGE_ABSENT;
    return reader;
}

Reader *reader_open_string(const char *text, const LoadOptions *options)
{
    g_autoptr(GString) bytes = g_string_new(text);
    return reader_open(bytes, options);
}

Reader *reader_open_failed(const Diagnostic *reason)
{
    Reader *reader = g_new0(Reader, 1);
    reader->stage = STAGE_ABSENT;
    reader->absence = *reason;
    return reader;
}

Reader *reader_open_with_answers(const char *path, const LoadOptions *options)
{
    Reader *reader = reader_open_file(path, options);
    if (strcmp(path, "-") != 0) {
        answer_file_find(&reader->answers, path);
    }
    return reader;
}

void reader_set_answers(Reader *reader, const GString *bytes)
{
    answer_file_set(&reader->answers, bytes);
}

bool reader_has_answers(const Reader *reader)
{
    return reader->answers.text != NULL;
}

void reader_set_progress(Reader *reader, Progress *progress)
{
    reader->progress = progress;
}

void reader_close(Reader *reader)
{
    text_free(&reader->text);
    g_clear_pointer(&reader->settings.lines, g_array_unref);
    g_free(reader->paste);
    json_decref(reader->tests);
    answer_file_free(&reader->answers);
    g_free(reader);
}

static ReaderStage choose_text_stage(Reader *reader)
{
    reader->form = form_find_whole(reader->options, &reader->settings);
    if (reader->form.puzzle != NULL) {
        return STAGE_EXACT;
    }
    reader->paste = g_new(Paste, 1);
    return paste_open(reader->paste, &reader->settings, reader->options, reader->progress,
                      &reader->absence)
               ? STAGE_PASTED
               : STAGE_ABSENT;
}

/* Where the next case begins, or NOWHERE. */
static size_t next_offset(const Reader *reader)
{
    if (reader->paste != NULL) {
        return paste_next_offset(reader->paste);
    }
    return reader->form.boards_read < reader->form.boards ? reader->form.at : NOWHERE;
}

static void read_case(Reader *reader, Case *loaded)
{
    const size_t begin = next_offset(reader);
    if (reader->stage == STAGE_EXACT) {
        form_read_board(&reader->form, reader->options, &reader->settings, loaded);
    } else {
        paste_read(reader->paste, reader->cases_read, reader_has_answers(reader), loaded);
    }
    if (next_offset(reader) == NOWHERE || loaded->is_past_limit) {
        reader->stage = STAGE_OVER;
    }
    loaded->number = reader->cases_read;
    loaded->is_only = loaded->number == 1 && reader->stage == STAGE_OVER;
    if (loaded->status == CASE_SOLVED && reader->options->strict &&
        !strict_check(&reader->text, loaded, begin, &loaded->error)) {
        case_refuse(loaded);
    }
    if (reader->paste != NULL) {
        paste_take_answer(reader->paste, loaded);
    }
    answer_file_take(&reader->answers, loaded, reader->stage == STAGE_OVER, reader->options,
                     reader->progress);
    loaded->is_bare = loaded->is_bare && case_is_playable(loaded) && loaded->is_only;
}

/* Makes the last case of a text that has passed a limit. Returns whether it has. */
static bool stop_at_limit(Reader *reader, Case *loaded)
{
    Diagnostic error;
    if (reader->refusals == MAX_REFUSALS) {
        refuse_full_file(&error, next_offset(reader), counted(MAX_REFUSALS, "refused case"));
        diagnostic_hint(&error, "correct those above, and the rest will be read");
    } else if (reader->weight >= MAX_FILE_CASES) {
        refuse_full_file(&error, next_offset(reader), counted(MAX_FILE_CASES, "case"));
        if (reader->weight > reader->cases_read) {
            diagnostic_hint(&error, "split the file here; a long game counts as several cases");
        }
    } else if (reader->strays > MAX_STRAY_LINES) {
        refuse_full_file(&error, NOWHERE, counted(MAX_STRAY_LINES, "stray line"));
    } else if (reader->paste == NULL || paste_is_within_limit(reader->paste, &error)) {
        return false;
    }
    text_locate(&reader->text, &error);
    *loaded = (Case){.status = CASE_REFUSED,
                     .number = ++reader->cases_read,
                     .error = error,
                     .is_past_limit = true};
    reader->stage = STAGE_OVER;
    return true;
}

static void next_in_text(Reader *reader, Case *loaded)
{
    reader->stage = reader->stage == STAGE_NEW ? choose_text_stage(reader) : reader->stage;
    reader->cases_read++;
    if (reader->stage == STAGE_ABSENT) {
        *loaded =
            (Case){.status = CASE_ABSENT, .number = 1, .is_only = true, .error = reader->absence};
        reader->stage = STAGE_OVER;
    } else {
        read_case(reader, loaded);
    }
    reader->weight += MAX(loaded->weight, 1);
    if (!case_is_playable(loaded)) {
        reader->refusals++;
        case_free(loaded);
    }
    for (size_t i = 0; i < loaded->notes.count; i++) {
        text_locate(&reader->text, &loaded->notes.items[i]);
    }
    if (loaded->status != CASE_SOLVED) {
        text_locate(&reader->text, &loaded->error);
    }
}

/* Makes the text's last case the case, with the others as its earlier boards. */
static void join_calls(Reader *reader, Case *loaded)
{
    const Puzzle *puzzle = loaded->scenario.puzzle;
    while (loaded->status == CASE_SOLVED && puzzle->judging.method != NULL &&
           reader->stage != STAGE_OVER) {
        Case before = *loaded;
        if (!stop_at_limit(reader, loaded)) {
            next_in_text(reader, loaded);
        }
        if (loaded->status == CASE_SOLVED && loaded->scenario.puzzle == puzzle) {
            scenario_follow(&loaded->scenario, &before.scenario);
            loaded->number = 1;
            loaded->is_only = true;
        }
        case_free(&before);
    }
    if (loaded->status == CASE_SOLVED && loaded->scenario.earlier_count > 0) {
        solution_free(&loaded->solution);
        loaded->solution = solution_of(&loaded->scenario);
    }
}

/* A line of a test's input is no line of the file, so it goes into the words. */
static void place_in_test(Diagnostic *diagnostic)
{
    const Diagnostic inner = *diagnostic;
    if (inner.line > 0) {
        diagnostic_set(diagnostic, NOWHERE, "line %zu of this test's input: %s", inner.line,
                       inner.message);
        diagnostic_hint(diagnostic, "%s", inner.hint);
    }
}

/* Each test is a text of its own, with an answer file of its own. */
static void next_in_test_list(Reader *reader, Case *loaded)
{
    const json_t *test = json_array_get(reader->tests, reader->cases_read++);
    const json_t *output = json_object_get(test, "output");
    Reader *inner =
        reader_open_string(json_string_value(json_object_get(test, "input")), reader->options);
    inner->progress = reader->progress;
    if (json_string_length(output) > 0) {
        g_autoptr(GString) answer = g_string_new(json_string_value(output));
        reader_set_answers(inner, answer);
    }
    next_in_text(inner, loaded);
    if (inner->stage != STAGE_OVER || loaded->status == CASE_ABSENT) {
        case_free(loaded);
        diagnostic_set(case_refuse(loaded), NOWHERE,
                       "this test's input does not hold exactly one scenario");
    }
    reader->weight += inner->weight;
    reader->strays += inner->paste == NULL ? 0 : inner->paste->rereading.strays;
    reader_close(inner);

    for (size_t i = 0; i < loaded->notes.count; i++) {
        place_in_test(&loaded->notes.items[i]);
    }
    place_in_test(&loaded->error);
    loaded->number = reader->cases_read;
    loaded->is_only = json_array_size(reader->tests) == 1;
    loaded->is_bare = loaded->is_past_limit = false;
    if (reader->cases_read == json_array_size(reader->tests)) {
        reader->stage = STAGE_OVER;
    }
}

bool reader_next(Reader *reader, Case *loaded)
{
    if (reader->stage == STAGE_OVER) {
        return false;
    }
    if (reader->stage == STAGE_NEW && !reader->options->strict) {
        reader->tests = test_list_parse(reader->text.shown);
        if (reader->tests != NULL) {
            reader->stage = STAGE_TEST_LIST;
        } else if (!test_list_fits(reader->text.shown, &reader->absence)) {
            reader->stage = STAGE_ABSENT;
        }
    }
    if (stop_at_limit(reader, loaded)) {
        return true;
    }
    if (reader->stage == STAGE_TEST_LIST) {
        next_in_test_list(reader, loaded);
    } else {
        next_in_text(reader, loaded);
        if (loaded->status == CASE_SOLVED && reader->options->joins_calls) {
            join_calls(reader, loaded);
        }
    }
    if (progress_is_cancelled(reader->progress)) {
        case_free(loaded);
        *loaded = (Case){.status = CASE_ABSENT,
                         .number = reader->cases_read,
                         .is_only = reader->cases_read == 1};
        diagnostic_set(&loaded->error, NOWHERE, "reading was cancelled");
        reader->stage = STAGE_OVER;
    }
    return true;
}

Case reader_take_first(Reader *reader)
{
    Case loaded;
    reader_next(reader, &loaded);
    reader_close(reader);
    return loaded;
}
