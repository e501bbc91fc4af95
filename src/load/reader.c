#include "serpentine/load/reader.h"

#include "expected.h"
#include "gap.h"
#include "scenario_scan.h"
#include "serpentine/core/memory.h"

#include <stdlib.h>
#include <string.h>

/* A text with this many bad cases is not worth reading on. */
enum { MAX_REFUSALS = 100 };

struct Reader {
    Text text;
    Surroundings surroundings;
    Gap gap; /* before the next case */
    bool was_commented_out;

    bool is_absent;
    Diagnostic absence;

    Text answers;
    bool has_answers;
    size_t answers_at;

    size_t cases_read;
    size_t refusals;
};

bool case_is_playable(const Case *loaded)
{
    return loaded->status == CASE_SOLVED || loaded->status == CASE_LOOPS;
}

void case_free(Case *loaded)
{
    scenario_free(&loaded->scenario);
    solution_free(&loaded->solution);
    notes_free(&loaded->notes);
    free(loaded->expected);
    loaded->expected = NULL;
}

static void find_first_case(Reader *reader)
{
    char *plain = reader->text.plain.data;
    margins_blank(plain);
    reader->gap = gap_cross(&reader->surroundings, 0, GAP_AT_START);
    if (reader->gap.next.kind == LINE_END && strchr(plain, '#') != NULL) {
        margins_blank_hashes(plain);
        const Gap uncommented = gap_cross(&reader->surroundings, 0, GAP_AT_START);
        Diagnostic why_not;
        reader->was_commented_out =
            recognise_opening(&reader->surroundings, uncommented.next, &why_not);
        reader->gap = reader->was_commented_out ? uncommented : reader->gap;
    }
    if (reader->gap.next.kind == LINE_END) {
        const bool is_empty =
            reader->text.shown.data[strspn(reader->text.shown.data, " \t\n")] == '\0';
        diagnose(&reader->absence, NOWHERE, "%s",
                 is_empty ? "this is empty: there is no scenario in it"
                          : "there is no scenario or sample input in this text");
        recognise_hint_forms(reader->surroundings.options->registry, &reader->absence);
        reader->is_absent = true;
    }
}

Reader *reader_open(Buffer *bytes, const LoadOptions *options)
{
    Reader *reader = memory_new(1, sizeof *reader);
    reader->surroundings.options = options;
    if (bytes->length > MAX_FILE_BYTES) {
        buffer_free(bytes);
        reader->is_absent = !refuse_file_size(&reader->absence);
    } else if (!text_init(&reader->text, bytes, &reader->absence)) {
        reader->is_absent = true;
    } else {
        page_init(&reader->surroundings.page, reader->text.plain.data, options->registry);
        find_first_case(reader);
    }
    return reader;
}

Reader *reader_open_string(const char *text, const LoadOptions *options)
{
    Buffer bytes = {0};
    buffer_add(&bytes, text);
    return reader_open(&bytes, options);
}

Reader *reader_open_failed(const Diagnostic *reason)
{
    Reader *reader = memory_new(1, sizeof *reader);
    reader->is_absent = true;
    reader->absence = *reason;
    return reader;
}

void reader_set_answers(Reader *reader, Buffer *bytes)
{
    Diagnostic not_text;
    reader->has_answers = text_init(&reader->answers, bytes, &not_text);
    buffer_free(&reader->answers.shown);
}

bool reader_has_answers(const Reader *reader)
{
    return reader->has_answers;
}

void reader_close(Reader *reader)
{
    text_free(&reader->text);
    text_free(&reader->answers);
    buffer_free(&reader->gap.answer);
    free(reader);
}

static Diagnostic *refuse(Case *loaded)
{
    loaded->status = CASE_REFUSED;
    return &loaded->error;
}

static void refuse_leftover(Reader *reader, Case *loaded)
{
    const Gap *gap = &reader->gap;
    const char *text = reader->surroundings.page.text;
    const Span word = word_on_line(text, gap->leftover);
    diagnose(refuse(loaded), word.begin, "the scenario is complete, but %s is left over",
             quoted(text + word.begin, span_length(word)).text);
    if (gap->as_scenario.message[0] != '\0') {
        diagnostic_hint(&loaded->error, "it is not a new case either (line %zu: %s)",
                        text_line_number(&reader->text, gap->as_scenario.offset),
                        gap->as_scenario.message);
    } else {
        diagnostic_hint(&loaded->error, "check the counts above; put a blank line before another "
                                        "case, and 'Output:' before an expected answer");
    }
}

/* Returns where the scenario ends, or NOWHERE. */
static size_t read_scenario(Reader *reader, const Gap *before, Case *loaded)
{
    if (before->lone_rows != NOWHERE) {
        *loaded = (Case){0};
        diagnose(refuse(loaded), before->lone_rows, "these rows have no line of sizes above them");
        recognise_hint_forms(reader->surroundings.options->registry, &loaded->error);
        return NOWHERE;
    }
    const Preamble preamble = {&reader->text,
                               &reader->surroundings.page,
                               reader->surroundings.options->registry,
                               {before->preamble, before->next.begin}};
    return scenario_scan(&reader->surroundings, &preamble, before->next, loaded);
}

static void cross_to_next_case(Reader *reader, Line first, size_t end)
{
    const Page *page = &reader->surroundings.page;
    if (end == NOWHERE) {
        reader->gap = gap_cross(&reader->surroundings, first.next, GAP_AFTER_REFUSAL);
        return;
    }
    const Line rest = line_at(page, end);
    const size_t at = rest.kind == LINE_BLANK ? rest.next : end;
    reader->gap = gap_cross(&reader->surroundings, at, GAP_AFTER_SCENARIO);
}

static void note_surroundings(const Reader *reader, Line first, size_t end, Case *loaded)
{
    const Page *page = &reader->surroundings.page;
    const Line below = line_at(page, line_at(page, end).next);
    if (reader->was_commented_out) {
        notes_add(&loaded->notes, first.begin, "the scenario was read from inside '#' comments");
    }
    if (below.kind == LINE_PROSE && line_starts_with_number(page, below)) {
        notes_add(&loaded->notes, below.begin, "this line was taken for prose, not for input");
    }
    if (reader->gap.next.kind == LINE_END && reader->gap.setting != NOWHERE &&
        !reader->gap.has_other) {
        notes_add(&loaded->notes, reader->gap.setting,
                  "ignored this setting, because settings stand above their scenario");
    }
}

static void attach_expected(Reader *reader, Case *loaded)
{
    Gap *gap = &reader->gap;
    if (gap->answer.length > 0) {
        expected_set_pasted(loaded, &gap->answer, gap->answer_offset);
    }
    /* Without this case's answer there is no telling where the next one's begins. */
    reader->has_answers = reader->has_answers && loaded->status == CASE_SOLVED;
    if (reader->has_answers) {
        expected_take_lines(loaded, reader->answers.plain.data, &reader->answers_at,
                            gap->next.kind == LINE_END);
    }
}

static void read_case(Reader *reader, Case *loaded)
{
    const Gap before = reader->gap;
    const size_t end = read_scenario(reader, &before, loaded);
    cross_to_next_case(reader, before.next, end);
    const Gap *after = &reader->gap;

    loaded->number = reader->cases_read;
    loaded->is_only = loaded->number == 1 && after->next.kind == LINE_END;
    if (case_is_playable(loaded)) {
        note_surroundings(reader, before.next, end, loaded);
        if (after->leftover != NOWHERE) {
            refuse_leftover(reader, loaded);
        }
    }
    if (loaded->status == CASE_SOLVED && reader->surroundings.options->strict &&
        !strict_check(&reader->text, loaded, before.next.begin, &loaded->error)) {
        refuse(loaded);
    }
    attach_expected(reader, loaded);
    loaded->is_bare =
        loaded->is_only && !before.has_other && !after->has_other && !reader->was_commented_out;
}

bool reader_next(Reader *reader, Case *loaded)
{
    const bool is_over =
        reader->is_absent || reader->gap.next.kind == LINE_END || reader->refusals == MAX_REFUSALS;
    if (is_over && reader->cases_read > 0) {
        return false;
    }
    reader->cases_read++;
    if (reader->is_absent) {
        *loaded =
            (Case){.status = CASE_ABSENT, .number = 1, .is_only = true, .error = reader->absence};
        return true;
    }
    read_case(reader, loaded);

    if (loaded->status == CASE_REFUSED) {
        reader->refusals++;
        case_free(loaded);
    }
    for (size_t i = 0; i < loaded->notes.count; i++) {
        text_locate(&reader->text, &loaded->notes.items[i]);
    }
    if (loaded->status != CASE_SOLVED) {
        text_locate(&reader->text, &loaded->error);
    }
    return true;
}
