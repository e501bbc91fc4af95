#include "serpentine/load/reader.h"

#include "expected.h"
#include "gap.h"
#include "labels.h"
#include "remarks.h"
#include "scenario_scan.h"
#include "serpentine/core/memory.h"
#include "unwrap.h"

#include <stdlib.h>
#include <string.h>

/* A text with this many bad cases is not worth reading on. */
enum { MAX_REFUSALS = 100 };

struct Reader {
    Text text;
    Surroundings surroundings;
    Gap gap; /* before the next case */
    bool was_wrapped;
    bool was_commented_out;

    bool is_absent;
    Diagnostic absence;

    Buffer answers;
    size_t answers_at;
    bool has_answers;
    bool has_bad_answers; /* there is an answer file, but it is not text */

    size_t cases_read;
    size_t refusals;
    const Puzzle *with_rules; /* the puzzle of the case before, if its settings changed a rule */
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

/* Comments are searched only when there is no data outside them. */
static void look_inside_comments(Reader *reader)
{
    const Page *page = &reader->surroundings.page;
    unwrap_comments(page);
    const Gap gap = gap_cross(&reader->surroundings, 0, GAP_AT_START);
    Diagnostic why_not;
    if (recognise_opening(&reader->surroundings, gap.next, &why_not) ||
        line_is_data(line_skip_blanks(page, gap.next.next))) {
        reader->gap = gap;
        reader->was_commented_out = true;
    }
}

static void find_first_case(Reader *reader)
{
    reader->was_wrapped = unwrap(&reader->surroundings.page);
    reader->gap = gap_cross(&reader->surroundings, 0, GAP_AT_START);
    if (reader->gap.next.kind == LINE_END) {
        look_inside_comments(reader);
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
    const char *recoded = NULL;
    Diagnostic not_text;
    buffer_free(&reader->answers);
    reader->answers = *bytes;
    *bytes = (Buffer){0};
    buffer_reserve(&reader->answers, 0);
    reader->has_answers = decode_bytes(&reader->answers, &recoded, &not_text) &&
                          reader->answers.length <= MAX_FILE_BYTES;
    reader->has_bad_answers = !reader->has_answers;
    if (reader->has_answers) {
        fold_text(&reader->answers);
    } else {
        buffer_free(&reader->answers);
    }
}

bool reader_has_answers(const Reader *reader)
{
    return reader->has_answers;
}

void reader_close(Reader *reader)
{
    text_free(&reader->text);
    buffer_free(&reader->answers);
    free(reader);
}

static Diagnostic *refuse(Case *loaded)
{
    loaded->status = CASE_REFUSED;
    return &loaded->error;
}

/* Reads the scenario after `before`, and the gap after it. Returns where it ends, or NOWHERE. */
static size_t read_scenario(Reader *reader, const Gap *before, Case *loaded)
{
    const Surroundings *surroundings = &reader->surroundings;
    const Preamble preamble = {&reader->text,
                               &surroundings->page,
                               surroundings->options->registry,
                               {before->preamble, before->next.begin}};
    size_t end = NOWHERE;
    if (before->lone_rows.kind == LINE_END) {
        end = scenario_scan(surroundings, &preamble, before->next, loaded);
    } else {
        *loaded = (Case){0};
        remarks_refuse_lone_rows(surroundings, before, refuse(loaded));
    }
    if (end == NOWHERE) {
        reader->gap = gap_cross(surroundings, before->next.next, GAP_AFTER_REFUSAL);
    } else {
        const Line rest = line_at(&surroundings->page, end);
        const size_t at = rest.begin == rest.end ? rest.next : end;
        reader->gap = gap_cross(surroundings, at, GAP_AFTER_SCENARIO);
    }
    return end;
}

static void attach_expected(Reader *reader, Case *loaded)
{
    const Gap *after = &reader->gap;
    if (span_length(after->answer) > 0) {
        expected_set_pasted(loaded, &reader->surroundings.page, after->answer);
    } else if (reader->has_bad_answers) {
        notes_add(&loaded->notes, NOWHERE, "the answer file is not text, or is too large");
    }
    /* Without this case's answer there is no telling where the next one's begins. */
    reader->has_answers = reader->has_answers && loaded->status == CASE_SOLVED;
    if (reader->has_answers) {
        Page answers = reader->surroundings.page;
        answers.text = reader->answers.data;
        if (loaded->number == 1 && !loaded->is_only) {
            labels_set_apart(&answers);
        }
        expected_take_lines(loaded, &answers, &reader->answers_at, after->next.kind == LINE_END);
    }
}

/* A text of prose with one line of numbers in it was never meant for us. */
static bool is_stray_line(const Reader *reader, const Gap *before)
{
    const Page *page = &reader->surroundings.page;
    return (before->has_other || reader->gap.has_other) && !before->is_labelled &&
           before->setting == NOWHERE && before->lone_rows.kind == LINE_END &&
           span_length(reader->gap.answer) == 0 && !reader->has_answers &&
           line_has_only(page, before->next, DIGITS " ,;-") &&
           !line_is_data(line_skip_blanks(page, before->next.next));
}

static bool has_other_rules(const Scenario *scenario)
{
    for (size_t i = 0; i < scenario->puzzle->rule_count; i++) {
        if (scenario->rules[i] != scenario->puzzle->rules[i].standard) {
            return true;
        }
    }
    return false;
}

static void note_gap_before(Reader *reader, const Gap *before, Case *loaded)
{
    Notes *notes = &loaded->notes;
    if (loaded->number == 1) {
        remarks_note_passed_over(before, notes);
        if (reader->was_commented_out) {
            notes_add(notes, before->next.begin, "the scenario was read from inside comments");
        }
    }
    const bool has_settings = before->setting != NOWHERE;
    if (!has_settings && reader->with_rules == loaded->scenario.puzzle) {
        notes_add(notes, before->next.begin,
                  "the settings of the case before do not hold for this one unless repeated");
    }
    reader->with_rules =
        has_settings && has_other_rules(&loaded->scenario) ? loaded->scenario.puzzle : NULL;
}

static void read_case(Reader *reader, Case *loaded)
{
    const Gap before = reader->gap;
    const size_t end = read_scenario(reader, &before, loaded);
    const Gap *after = &reader->gap;

    loaded->number = reader->cases_read;
    loaded->is_only = loaded->number == 1 && after->next.kind == LINE_END;
    if (case_is_playable(loaded)) {
        note_gap_before(reader, &before, loaded);
        remarks_note_gap(&reader->surroundings.page, after, end, &loaded->notes);
        if (after->leftover != NOWHERE) {
            remarks_refuse_leftover(&reader->surroundings, &reader->text, after, end,
                                    refuse(loaded));
        }
    } else if (end == NOWHERE && loaded->is_only && is_stray_line(reader, &before)) {
        loaded->status = CASE_ABSENT;
    }
    if (loaded->status == CASE_SOLVED && reader->surroundings.options->strict &&
        !strict_check(&reader->text, loaded, before.next.begin, &loaded->error)) {
        refuse(loaded);
    }
    attach_expected(reader, loaded);
    loaded->is_bare = loaded->is_bare && case_is_playable(loaded) && loaded->is_only &&
                      !before.has_other && !after->has_other && after->setting == NOWHERE &&
                      !reader->was_wrapped && !reader->was_commented_out;
}

/* The last case of a text that has had too many bad ones. */
static void give_up(Reader *reader, Case *loaded)
{
    *loaded = (Case){.number = reader->cases_read};
    diagnose(refuse(loaded), reader->gap.next.begin,
             "stopped reading here; the limit is %d refused cases a file", MAX_REFUSALS);
    diagnostic_hint(&loaded->error, "correct those above, and the rest will be read");
    reader->gap.next.kind = LINE_END;
}

bool reader_next(Reader *reader, Case *loaded)
{
    if (reader->cases_read > 0 && reader->gap.next.kind == LINE_END) {
        return false;
    }
    reader->cases_read++;
    if (reader->is_absent) {
        *loaded =
            (Case){.status = CASE_ABSENT, .number = 1, .is_only = true, .error = reader->absence};
        return true;
    }
    if (reader->refusals == MAX_REFUSALS) {
        give_up(reader, loaded);
    } else {
        read_case(reader, loaded);
    }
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
    return true;
}

Case reader_take_first(Reader *reader)
{
    Case loaded;
    reader_next(reader, &loaded);
    reader_close(reader);
    return loaded;
}
