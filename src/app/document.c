#include "serpentine/app/document.h"

#include "serpentine/core/memory.h"

#include <stdlib.h>

static Mark mark_of_step(const Trace *trace, size_t step)
{
    const Situations situations = trace->steps[step - 1].situations;
    return situations == 0 ? MARK_NONE : puzzle_mark(trace->scenario->puzzle, situations);
}

static void gather_marks(Document *document)
{
    const Trace *trace = &document->trace;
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
    trace_init(&document->trace, &document->loaded.scenario);
    gather_marks(document);
    return document;
}

void document_free(Document *document)
{
    if (document != NULL) {
        trace_free(&document->trace);
        case_free(&document->loaded);
        free(document);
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
