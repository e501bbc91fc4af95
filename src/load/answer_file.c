#include "answer_file.h"

#include "pasted/answers.h"
#include "pasted/labels.h"
#include "serpentine/load/files.h"
#include "serpentine/platform/files.h"
#include "text.h"

#include <glib/gstdio.h>
#include <string.h>

enum { SPELLINGS = 3 };

/* A setter's answer comes before an output, which is often a learner's own, and stale. */
static const char *const answer_extensions[SPELLINGS] = {".ans", ".ANS", ".Ans"};
static const char *const output_extensions[SPELLINGS] = {".out", ".OUT", ".Out"};

/* A word in the name of an input or of its folder, and what stands for it in that of its output. */
static const char *const twins[][2] = {
    {"input", "output"}, {"Input", "Output"}, {"INPUT", "OUTPUT"},
    {"in", "out"},       {"In", "Out"},       {"IN", "OUT"},
};
enum { LONG_TWINS = 3 }; /* the first row */

/* Whether a name is this word, perhaps with an 's', a number or an extension after it. */
static bool is_named(const char *name, const char *word)
{
    const size_t length = strlen(word);
    return strncmp(name, word, length) == 0 &&
           !g_ascii_isalpha(name[length + (g_ascii_tolower(name[length]) == 's' ? 1 : 0)]);
}

/* `name` with the word at `at` changed for its twin. */
static char *swap_word(const char *name, const char *at, size_t twin, size_t from)
{
    return g_strdup_printf("%.*s%s%s", (int)(at - name), name, twins[twin][1 - from],
                           at + strlen(twins[twin][from]));
}

/* `name` with the word in column `from` of the twins changed for the other, or NULL. */
static char *twin_name(const char *name, size_t from)
{
    for (size_t i = 0; i < G_N_ELEMENTS(twins); i++) {
        if (is_named(name, twins[i][from])) {
            return swap_word(name, name, i, from);
        }
    }
    /* Further on in a name, the short words are too common: "snake-in-corner.txt". */
    for (size_t i = 0; i < LONG_TWINS; i++) {
        const char *at = g_strrstr(name, twins[i][from]);
        if (at != NULL && at > name && strchr("-_ ", at[-1]) != NULL &&
            is_named(at, twins[i][from])) {
            return swap_word(name, at, i, from);
        }
    }
    return NULL;
}

/* A path in three parts, which joined give it back as it was written. */
typedef struct {
    char *above;
    char *folder; /* the last one, with its separator; may be empty */
    const char *name;
} PathParts;

static void path_parts_clear(PathParts *parts)
{
    g_free(parts->above);
    g_free(parts->folder);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PathParts, path_parts_clear)

static const char *start_of_name(const char *path, const char *end)
{
    while (end > path && !G_IS_DIR_SEPARATOR(end[-1])) {
        end--;
    }
    return end;
}

static PathParts split_path(const char *path)
{
    const char *name = start_of_name(path, path + strlen(path));
    const char *folder = name == path ? name : start_of_name(path, name - 1);
    return (PathParts){g_strndup(path, (size_t)(folder - path)),
                       g_strndup(folder, (size_t)(name - folder)), name};
}

/* Takes over `path`, and gives it back if anything has that name, even a broken link. */
static char *if_present(char *path)
{
    GStatBuf status;
    if (g_lstat(path, &status) != 0) {
        g_clear_pointer(&path, g_free);
    }
    return path;
}

static bool is_present(char *path)
{
    g_autofree char *found = if_present(path);
    return found != NULL;
}

bool path_is_answer(const char *path)
{
    if (path_has_extension(path, ".a")) {
        return is_present(g_strndup(path, path_stem_length(path)));
    }
    if (!path_has_extension(path, ".txt")) {
        return path_has_extension(path, ".out") || path_has_extension(path, ".ans");
    }
    g_auto(PathParts) parts = split_path(path);
    g_autofree char *input = twin_name(parts.name, 1);
    g_autofree char *inputs = twin_name(parts.folder, 1);
    /* A name that has the word further on, as "long-output.txt" does, could be a case's. */
    const bool opens_with_word = input != NULL && *input != *parts.name;
    return opens_with_word ||
           (input != NULL && is_present(g_strconcat(parts.above, parts.folder, input, NULL))) ||
           (inputs != NULL && is_present(g_strconcat(parts.above, inputs, NULL))) ||
           (is_named(parts.name, "ans") &&
            is_present(
                g_strconcat(parts.above, parts.folder, "in", parts.name + strlen("ans"), NULL)));
}

/* The search for one input's answers. It stops at the first name that is there. */
typedef struct {
    const char *input;
    char *found;
    char *output; /* the one that `found` outranks, or NULL */
} AnswerSearch;

static char *find_extension(const AnswerSearch *search, const char *path,
                            const char *const *extensions)
{
    g_autofree char *stem = g_strndup(path, path_stem_length(path));
    char *found = NULL;
    for (size_t i = 0; i < SPELLINGS && found == NULL; i++) {
        found = if_present(g_strconcat(stem, extensions[i], NULL));
        if (found != NULL && strcmp(found, search->input) == 0) {
            g_clear_pointer(&found, g_free);
        }
    }
    return found;
}

/* Takes over both paths, either of which may be NULL. */
static bool choose(AnswerSearch *search, char *answer, char *output)
{
    search->found = answer != NULL ? answer : output;
    search->output = answer != NULL ? output : NULL;
    return search->found != NULL;
}

static bool try_extensions(AnswerSearch *search, const char *path)
{
    return choose(search, find_extension(search, path, answer_extensions),
                  find_extension(search, path, output_extensions));
}

/* Polygon: 01 goes with 01.a. */
static bool try_suffix(AnswerSearch *search)
{
    return *path_extension(search->input) == '\0' &&
           choose(search, if_present(g_strconcat(search->input, ".a", NULL)), NULL);
}

/* CASE1.IN goes with case1.out, as it does where file names ignore letter case. */
static bool try_letter_case(AnswerSearch *search, const PathParts *parts,
                            char *(*change)(const char *, gssize))
{
    g_autofree char *name = change(parts->name, -1);
    g_autofree char *path = g_strconcat(parts->above, parts->folder, name, NULL);
    return strncmp(path, search->input, path_stem_length(path)) != 0 &&
           try_extensions(search, path);
}

/* cf-tool: in1.txt goes with ans1.txt. */
static bool try_ans_twin(AnswerSearch *search, const PathParts *parts)
{
    if (!is_named(parts->name, "in")) {
        return false;
    }
    const char *rest = parts->name + strlen("in");
    char *answer = if_present(g_strconcat(parts->above, parts->folder, "ans", rest, NULL));
    return answer != NULL &&
           choose(search, answer,
                  if_present(g_strconcat(parts->above, parts->folder, "out", rest, NULL)));
}

static bool try_name(AnswerSearch *search, const char *above, const char *folder, const char *name)
{
    g_autofree char *path = g_strconcat(above, folder, name, NULL);
    return (file_info(path).kind != FILE_FOLDER &&
            choose(search, NULL, if_present(g_strdup(path)))) ||
           try_extensions(search, path);
}

/* input/input00.txt goes with output/output00.txt, or with output00.txt beside it. */
static bool try_twins(AnswerSearch *search, const PathParts *parts)
{
    g_autofree char *folder = twin_name(parts->folder, 0);
    g_autofree char *name = twin_name(parts->name, 0);
    if (folder != NULL && ((name != NULL && try_name(search, parts->above, folder, name)) ||
                           try_name(search, parts->above, folder, parts->name))) {
        return true;
    }
    /* From inside the folder of inputs, the path does not have its name. */
    g_autofree char *outputs = g_strconcat(parts->folder, "../output/", NULL);
    return name != NULL && (try_name(search, parts->above, parts->folder, name) ||
                            try_name(search, parts->above, outputs, name));
}

/* NULL if it cannot be read. A pipe is not even opened, since that could wait for ever. */
static GString *read_answers(const char *path, Diagnostic *error)
{
    const FileKind kind = file_info(path).kind;
    if (kind == FILE_SPECIAL || kind == FILE_FOLDER) {
        diagnostic_set(error, NOWHERE, "this is not an ordinary file");
        return NULL;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    return file_read(path, text, error) && text_make_plain(text, error) ? g_steal_pointer(&text)
                                                                        : NULL;
}

static bool says_otherwise(const char *path, const GString *answers)
{
    Diagnostic error;
    g_autoptr(GString) text = read_answers(path, &error);
    return text != NULL && !same_but_for_spacing(text->str, answers->str);
}

static AnswerSearch search_beside(const char *input)
{
    g_auto(PathParts) parts = split_path(input);
    AnswerSearch search = {.input = input};
    if (try_suffix(&search) || try_extensions(&search, input) ||
        try_letter_case(&search, &parts, g_ascii_strdown) ||
        try_letter_case(&search, &parts, g_ascii_strup) || try_ans_twin(&search, &parts) ||
        try_twins(&search, &parts)) {
        return search;
    }
    return (AnswerSearch){.input = input};
}

char *answer_file_path(const char *input)
{
    const AnswerSearch search = search_beside(input);
    g_free(search.output);
    return search.found;
}

void answer_file_find(AnswerFile *file, const char *input)
{
    AnswerSearch search = search_beside(input);
    if (search.found != NULL) {
        file->path = search.found;
        file->text = read_answers(file->path, &file->error);
    }
    if (file->text != NULL && search.output != NULL && says_otherwise(search.output, file->text)) {
        file->rival = g_steal_pointer(&search.output);
    }
    g_free(search.output);
}

void answer_file_set(AnswerFile *file, const GString *bytes)
{
    answer_file_free(file);
    g_autoptr(GString) text = g_string_new_len(bytes->str, (gssize)bytes->len);
    file->text = text_make_plain(text, &file->error) ? g_steal_pointer(&text) : NULL;
}

void answer_file_free(AnswerFile *file)
{
    if (file->text != NULL) {
        g_string_free(file->text, TRUE);
    }
    g_free(file->path);
    g_free(file->rival);
    g_free(file->page);
    *file = (AnswerFile){0};
}

/* ---- Sharing it out among the cases ---- */

/* The case's share of the answer file, or NULL. */
static char *take_share(AnswerFile *file, const Case *loaded, bool is_last,
                        const LoadOptions *options, Progress *progress)
{
    GString *text = file->text;
    /* Without this case's answer there is no telling where the next one's begins. */
    if (loaded->status != CASE_SOLVED || file->at == NOWHERE) {
        file->at = NOWHERE;
        return NULL;
    }
    if (loaded->is_only) {
        return g_strndup(text->str, text->len - (g_str_has_suffix(text->str, "\n") ? 1 : 0));
    }
    if (file->page == NULL) {
        file->page = g_new(Page, 1);
        page_init(file->page, text, options, progress);
        labels_set_apart(file->page);
    }
    return take_answer(file->page, &file->at,
                       line_number_at(loaded->solution.answer, strlen(loaded->solution.answer)),
                       is_last);
}

void answer_file_take(AnswerFile *file, Case *loaded, bool is_last, const LoadOptions *options,
                      Progress *progress)
{
    g_autofree char *share =
        file->text == NULL ? NULL : take_share(file, loaded, is_last, options, progress);
    if (loaded->expected != NULL || loaded->status != CASE_SOLVED) {
        return;
    }
    if (file->path != NULL && file->text == NULL) {
        diagnostic_set(case_refuse(loaded), NOWHERE, "the answer file %s cannot be used: %s",
                       path_quoted_name(file->path).text, file->error.message);
        diagnostic_hint(&loaded->error, "correct that file, or rename it if it is not the answer");
    } else if (share != NULL) {
        loaded->expected = g_steal_pointer(&share);
        loaded->answer_path = g_strdup(file->path);
    }
    if (file->rival != NULL && loaded->number == 1) {
        notes_add(&loaded->notes, NOWHERE, "%s differs from %s, which was taken for the answer",
                  path_quoted_name(file->rival).text, path_quoted_name(file->path).text);
    }
}
