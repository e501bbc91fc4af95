#include "tape.h"

#include "diagnose/positions.h"

#include <string.h>

enum { MOST_SHOWN_VALUES = 3 };

static void variable_free(void *pointer)
{
    Variable *variable = pointer;
    g_free(variable->name);
    g_array_unref(variable->assignments);
    g_array_unref(variable->rises);
    g_free(variable);
}

static void line_run_clear(void *run)
{
    g_free(((LineRun *)run)->values);
}

Assignment tape_assignment(const Tape *tape, const char *name, size_t time)
{
    const Variable *variable = g_hash_table_lookup(tape->by_name, name);
    size_t low = 0;
    for (size_t high = variable == NULL ? 0 : variable->assignments->len; low < high;) {
        const size_t middle = (low + high) / 2;
        if (g_array_index(variable->assignments, Assignment, middle).time <= time) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low == 0 ? (Assignment){0} : g_array_index(variable->assignments, Assignment, low - 1);
}

const GArray *tape_rises(const Tape *tape, const char *name)
{
    static const GArray none = {0};
    const Variable *variable = g_hash_table_lookup(tape->by_name, name);
    return variable == NULL ? &none : variable->rises;
}

char *variable_spelling(const char *name)
{
    const size_t function = strcspn(name, ":[");
    const size_t kept = g_str_has_prefix(name, "len(") ? strlen("len(") : 0;
    g_autofree char *spelling =
        name[function] == ':' ? g_strdup_printf("%.*s%s", (int)kept, name, name + function + 1)
                              : g_strdup(name);
    return utf8_visible_copy(spelling);
}

static void assign(Tape *tape, const char *name, json_int_t number)
{
    const Assignment assignment = {tape->runs->len, (int32_t)CLAMP(number, -FAR_OFF, FAR_OFF)};
    const bool rises = assignment.value == tape_value(tape, name, SIZE_MAX) + 1;
    Variable *variable = g_hash_table_lookup(tape->by_name, name);
    if (variable == NULL) {
        variable = g_new(Variable, 1);
        *variable = (Variable){g_strdup(name), g_array_new(FALSE, FALSE, sizeof(Assignment)),
                               g_array_new(FALSE, FALSE, sizeof(size_t))};
        g_ptr_array_add(tape->variables, variable);
        g_hash_table_insert(tape->by_name, variable->name, variable);
    }
    g_array_append_val(variable->assignments, assignment);
    g_array_append_vals(variable->rises, &assignment.time, rises);
}

/* A text is only for showing. */
static void read_part(Tape *tape, const char *name, const json_t *value, GString *shown)
{
    if (json_is_integer(value)) {
        assign(tape, name, json_integer_value(value));
        g_string_append_printf(shown, "%lld", (long long)json_integer_value(value));
    } else if (json_is_string(value)) {
        utf8_add_visible(shown, json_string_value(value), json_string_length(value));
    }
}

static void read_value(Tape *tape, const char *name, json_t *value, GString *shown)
{
    const size_t parts = json_array_size(value) + json_object_size(value);
    void *member = json_object_iter(value);
    read_part(tape, name, value, shown);
    for (size_t i = 0; i < parts; i++, member = json_object_iter_next(value, member)) {
        g_autofree char *part = member == NULL
                                    ? g_strdup_printf("%s[%zu]", name, i)
                                    : g_strconcat(name, json_object_iter_key(member), NULL);
        g_string_append(shown, i == 0 ? "(" : ", ");
        read_part(tape, part,
                  member == NULL ? json_array_get(value, i) : json_object_iter_value(member),
                  shown);
    }
    g_string_append(shown, parts > 0 ? ")" : "");
}

/* A whole table that is filled at once is not worth showing. Nor is all that becomes of a queue,
 * beside the first thing that the line has set. */
static void read_run(Tape *tape, size_t line, json_t *set)
{
    enum { MOST_OF_A_LINE = 6 };
    GString *shown = g_string_new(NULL);
    size_t kept = 0;
    size_t count = 0;
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(set, name, value)
    {
        g_autofree char *spelling = variable_spelling(name);
        g_autofree char *length = g_strdup_printf("len(%.*s)", (int)strcspn(name, "["), name);
        const bool is_of_queue =
            g_str_has_prefix(name, "len(") || json_object_get(set, length) != NULL;
        g_string_append_printf(shown, "%s%s = ", count == 0 ? "" : ", ", spelling);
        read_value(tape, name, value, shown);
        kept = ++count <= (is_of_queue ? 1 : MOST_SHOWN_VALUES) ? shown->len : kept;
        g_string_truncate(shown, kept);
    }
    g_string_truncate(shown, count > MOST_OF_A_LINE ? 0 : kept);
    g_autofree char *counter = g_strdup_printf("%zu", line);
    assign(tape, counter, tape_value(tape, counter, SIZE_MAX) + 1);
    const LineRun run = {line, g_string_free(shown, FALSE)};
    g_array_append_val(tape->runs, run);
}

Tape tape_read(const char *text, size_t line_count)
{
    Tape tape = {g_array_new(FALSE, FALSE, sizeof(LineRun)),
                 g_ptr_array_new_with_free_func(variable_free),
                 g_hash_table_new(g_str_hash, g_str_equal), .is_cut = false};
    g_array_set_clear_func(tape.runs, line_run_clear);
    while (*text != '\0' && !tape.is_cut) {
        const size_t length = strcspn(text, "\n");
        json_t *json = json_loadb(text, length, 0, NULL);
        const json_int_t line = json_integer_value(json_object_get(json, "line"));
        if (line >= 1 && (size_t)line <= line_count) {
            read_run(&tape, (size_t)line, json_object_get(json, "set"));
        }
        tape.is_cut = json == NULL || tape.runs->len >= MAX_RECORDED_LINES;
        json_decref(json);
        text += length + (text[length] == '\n');
    }
    return tape;
}

void tape_free(Tape *tape)
{
    g_clear_pointer(&tape->runs, g_array_unref);
    g_clear_pointer(&tape->variables, g_ptr_array_unref);
    g_clear_pointer(&tape->by_name, g_hash_table_unref);
}
