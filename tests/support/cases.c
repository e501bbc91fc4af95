#include "support/cases.h"

#include "serpentine/puzzles/registry.h"
#include "support/testing.h"

const LoadOptions default_load_options = {.registry = &builtin_puzzles};

Case first_case(Reader *reader)
{
    Case loaded;
    assert_true(reader_next(reader, &loaded));
    reader_close(reader);
    return loaded;
}

Case case_from_text(const char *text)
{
    return first_case(reader_open_string(text, &default_load_options));
}

Case playable_case(const char *text)
{
    const Case loaded = case_from_text(text);
    if (!case_is_playable(&loaded)) {
        fail_msg("line %zu: %s, in:\n%s", loaded.error.line, loaded.error.message, text);
    }
    return loaded;
}
