#include "serpentine/app/document.h"

#include "serpentine/core/memory.h"

#include <stdlib.h>
#include <string.h>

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

Document *document_new(Case *loaded)
{
    Document *document = memory_new(1, sizeof *document);
    document->loaded = *loaded;
    *loaded = (Case){0};
    document->faulty = NO_CELL;
    trace_init(&document->trace, &document->loaded.scenario);
    gather_marks(document);
    return document;
}

void document_free(Document *document)
{
    if (document != NULL) {
        trace_free(&document->trace);
        case_free(&document->loaded);
        history_free(&document->history);
        scenario_free(&document->saved);
        scenario_free(&document->original);
        free(document->original_expected);
        free(document);
    }
}

const char *document_right_answer(const Document *document)
{
    return document->loaded.expected != NULL ? document->loaded.expected
                                             : document->loaded.solution.answer;
}

bool document_was_edited(const Document *document)
{
    return document->original.puzzle != NULL;
}

void document_keep_original(Document *document)
{
    if (!document_was_edited(document)) {
        scenario_copy(&document->saved, &document->loaded.scenario);
        scenario_copy(&document->original, &document->loaded.scenario);
        document->original_expected = memory_copy_string(document->loaded.expected);
    }
}

bool document_is_unsaved(const Document *document)
{
    return document_was_edited(document) &&
           !scenario_equal(&document->saved, &document->loaded.scenario);
}

void document_mark_saved(Document *document)
{
    document_keep_original(document);
    scenario_free(&document->saved);
    scenario_copy(&document->saved, &document->loaded.scenario);
}

void document_mark_unsaved(Document *document)
{
    document_keep_original(document);
    scenario_free(&document->saved);
}

/* The expected answer goes with any change but one of the title, and returns with an undo. */
static void review_expected(Document *document)
{
    Case *loaded = &document->loaded;
    Scenario retitled = document->original;
    retitled.title = loaded->scenario.title;
    free(loaded->expected);
    loaded->expected = scenario_equal(&retitled, &loaded->scenario)
                           ? memory_copy_string(document->original_expected)
                           : NULL;
}

void document_solve(Document *document)
{
    Case *loaded = &document->loaded;
    trace_free(&document->trace);
    solution_free(&loaded->solution);
    notes_free(&loaded->notes);

    Fault fault;
    if (scenario_validate(&loaded->scenario, &fault)) {
        const bool ends =
            solution_init(&loaded->solution, &loaded->scenario, &loaded->notes, &loaded->error);
        loaded->status = ends ? CASE_SOLVED : CASE_LOOPS;
        document->faulty = NO_CELL;
    } else {
        loaded->status = CASE_REFUSED;
        loaded->error = fault.diagnostic;
        document->faulty = fault.cell <= loaded->scenario.board.last ? fault.cell : NO_CELL;
    }
    trace_init(&document->trace, &loaded->scenario);
    gather_marks(document);
    review_expected(document);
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
