#include "cases/document.h"

#include <string.h>

enum { MOST_SNAPSHOTS = 2000, MOST_SNAPSHOT_BYTES = 96 * 1024 * 1024 };

static Mark mark_of_step(const Trace *trace, size_t step)
{
    const Situations situations = trace->steps[step - 1].situations;
    return situations == 0 ? MARK_NONE : puzzle_mark(trace->scenario->puzzle, situations);
}

static void gather_marks(Document *document)
{
    const Trace *trace = &document->trace;
    memset(document->marks, 0, sizeof document->marks);
    for (size_t step = 1; step <= trace->count; step++) {
        TimelineMark *slot = &document->marks[(step - 1) * TIMELINE_SLOTS / trace->count];
        const Mark mark = mark_of_step(trace, step);
        if (mark > slot->mark) {
            *slot = (TimelineMark){step, mark};
        }
    }
}

size_t document_find_mark(const Document *document, size_t step, int direction)
{
    const Trace *trace = &document->trace;
    const size_t end = direction > 0 ? trace->count : 0;
    while (step != end) {
        step = direction > 0 ? step + 1 : step - 1;
        if (step > 0 && mark_of_step(trace, step) != MARK_NONE) {
            break;
        }
    }
    return step;
}

Document *document_new(OriginCase *found)
{
    Document *document = g_new0(Document, 1);
    document->loaded = found->loaded;
    document->file = document->seen = found->file;
    document->answer_seen = found->answer_file;
    *found = (OriginCase){0};
    document->faulty = NO_CELL;
    trace_init(&document->trace, &document->loaded.scenario);
    gather_marks(document);
    return document;
}

static void snapshot_free(void *snapshot)
{
    scenario_free(snapshot);
    g_free(snapshot);
}

void document_free(Document *document)
{
    if (document != NULL) {
        trace_free(&document->trace);
        case_free(&document->loaded);
        g_queue_clear_full(&document->undo, snapshot_free);
        g_queue_clear_full(&document->redo, snapshot_free);
        scenario_free(&document->saved);
        scenario_free(&document->original);
        g_free(document->original_expected);
        g_free(document);
    }
}

const char *document_right_answer(const Document *document)
{
    return document->loaded.expected != NULL ? document->loaded.expected
                                             : document->loaded.solution.answer;
}

bool document_was_edited(const Document *document)
{
    return document != NULL && document->original.puzzle != NULL;
}

static void keep_original(Document *document)
{
    if (!document_was_edited(document)) {
        scenario_copy(&document->saved, &document->loaded.scenario);
        scenario_copy(&document->original, &document->loaded.scenario);
        document->original_expected = g_strdup(document->loaded.expected);
    }
}

bool document_is_unsaved(const Document *document)
{
    return document_was_edited(document) &&
           !scenario_equal(&document->saved, &document->loaded.scenario);
}

void document_mark_saved(Document *document)
{
    keep_original(document);
    scenario_free(&document->saved);
    document->changes++;
    scenario_copy(&document->saved, &document->loaded.scenario);
}

void document_expect_own_answer(Document *document)
{
    Case *loaded = &document->loaded;
    g_free(loaded->expected);
    loaded->expected = g_strdup(loaded->solution.answer);
    if (document_was_edited(document)) {
        scenario_free(&document->original);
        scenario_copy(&document->original, &loaded->scenario);
        g_free(document->original_expected);
        document->original_expected = g_strdup(loaded->expected);
    }
}

void document_mark_unsaved(Document *document)
{
    keep_original(document);
    scenario_free(&document->saved);
    document->changes++;
}

/* The expected answer goes with any change but one of the title, and returns with an undo. */
static char *expected_for(const Document *document, const Scenario *scenario)
{
    Scenario retitled = document->original;
    retitled.title = scenario->title;
    return scenario_equal(&retitled, scenario) ? g_strdup(document->original_expected) : NULL;
}

/* Returns the cell to blame if the scenario is invalid, or else NO_CELL. */
static Cell solve(Case *loaded)
{
    Fault fault;
    if (!scenario_validate(&loaded->scenario, &fault)) {
        loaded->status = CASE_REFUSED;
        loaded->error = fault.diagnostic;
        return fault.cell <= loaded->scenario.board.last ? fault.cell : NO_CELL;
    }
    const bool ends =
        solution_init(&loaded->solution, &loaded->scenario, &loaded->notes, &loaded->error);
    loaded->status = ends ? CASE_SOLVED : CASE_LOOPS;
    return NO_CELL;
}

static void solve_again(Document *document)
{
    Case *loaded = &document->loaded;
    trace_free(&document->trace);
    solution_free(&loaded->solution);
    notes_free(&loaded->notes);
    document->faulty = solve(loaded);
    trace_init(&document->trace, &loaded->scenario);
    gather_marks(document);
    g_free(loaded->expected);
    loaded->expected = expected_for(document, &loaded->scenario);
    document->changes++;
}

Document *document_new_unsaved(OriginCase *found)
{
    Document *document = document_new(found);
    document_mark_unsaved(document);
    solve_again(document);
    return document;
}

Case document_saved_case(const Document *document)
{
    Case saved = {.number = document->loaded.number, .is_only = document->loaded.is_only};
    const bool has_saved = document->saved.puzzle != NULL;
    scenario_copy(&saved.scenario, has_saved ? &document->saved : &document->loaded.scenario);
    solve(&saved);
    saved.expected = expected_for(document, &saved.scenario);
    return saved;
}

static size_t rough_size(const Scenario *scenario)
{
    return board_span(&scenario->board) + scenario->move_count * (scenario->times == NULL ? 1 : 5);
}

/* The oldest go once there are very many, or they are very large. */
static void forget_old_snapshots(GQueue *undo)
{
    size_t kept = 1;
    size_t bytes = 0;
    for (const GList *link = undo->head;
         link != NULL && kept < MOST_SNAPSHOTS && bytes < MOST_SNAPSHOT_BYTES; link = link->next) {
        bytes += rough_size(link->data);
        kept++;
    }
    while (undo->length > kept) {
        snapshot_free(g_queue_pop_tail(undo));
    }
}

void document_edit(Document *document, const Scenario *edited, bool continues)
{
    Scenario *scenario = &document->loaded.scenario;
    keep_original(document);
    if (continues) {
        scenario_free(scenario);
    } else {
        g_queue_clear_full(&document->redo, snapshot_free);
        g_queue_push_head(&document->undo, g_memdup2(scenario, sizeof *scenario));
        forget_old_snapshots(&document->undo);
    }
    *scenario = *edited;
    solve_again(document);
}

void document_travel(Document *document, GQueue *from, GQueue *to)
{
    Scenario *snapshot = g_queue_pop_head(from);
    const Scenario left = document->loaded.scenario;
    document->loaded.scenario = *snapshot;
    *snapshot = left;
    g_queue_push_head(to, snapshot);
    solve_again(document);
}
