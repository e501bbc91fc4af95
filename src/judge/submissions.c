/* Works out from its text which of a student's files may be the program, and which help it. What
 * the text leaves open is settled in grade.c, by running them. */
#include "serpentine/judge/submissions.h"

#include "run/language.h"
#include "serpentine/load/files.h"
#include "serpentine/platform/files.h"
#include "students.h"

#include <string.h>

enum { MOST_CANDIDATES = 8 };

/* ---- What a file's text shows ---- */

static const char *text_of(SentFile *file)
{
    if (file->text == NULL &&
        (file->kind < SENT_HEADER || file_info(file->path).size > MAX_SOURCE_BYTES ||
         !g_file_get_contents(file->path, &file->text, NULL, NULL))) {
        file->text = g_strdup("");
    }
    return file->text;
}

/* In camelCase or snake_case. */
static bool has_method(SentFile *file, const Puzzle *puzzle)
{
    if (puzzle == NULL || puzzle->judging.method == NULL) {
        return false;
    }
    g_autoptr(GString) pattern = g_string_new("(?i)");
    for (const char *letter = puzzle->judging.method; *letter != '\0'; letter++) {
        g_string_append_printf(pattern, "_?%c", *letter);
    }
    return text_holds(text_of(file), pattern->str);
}

/* NULL unless it is a source file or a header. */
static const Language *language_of_sent(const SentFile *file)
{
    return file->kind == SENT_HEADER ? language_of_header(file->name) : language_of(file->name);
}

/* Whether a judge could start it, or call it. */
static bool has_start(SentFile *file, const Puzzle *puzzle)
{
    const Language *language = language_of(file->name);
    if (has_method(file, puzzle) ||
        (language->is_script && language_reads_input(language, text_of(file)))) {
        return true;
    }
    g_autofree char *code = language_code(language, text_of(file));
    return text_holds(code, language->start);
}

/* What other files call it: its stem, or its folder's name if it stands for that. */
static char *module_name(const Language *language, const char *name)
{
    g_autofree char *folder = g_path_get_dirname(name);
    g_autofree char *base = g_path_get_basename(name);
    char *stem = g_path_get_basename(
        g_strcmp0(base, language->folder_file) == 0 && strchr(name, '/') != NULL ? folder : name);
    stem[path_stem_length(stem)] = '\0';
    return stem;
}

/* By its stem alone, since "util.h" stands for util.c too. */
static bool refers_to(SentFile *user, const char *file_name)
{
    const Language *language = language_of_sent(user);
    if (language == NULL || (language->import == NULL && language->use == NULL)) {
        return false;
    }
    g_autofree char *name = module_name(language, file_name);
    /* The first test spares most pairs of files a pattern of their own. */
    if (strstr(text_of(user), name) == NULL ||
        (language->use != NULL && strchr(name, '-') != NULL)) {
        return false;
    }
    g_autofree char *stem = g_regex_escape_string(name, -1);
    g_autofree char *code = language->use == NULL ? NULL : language_code(language, text_of(user));
    g_autoptr(GString) pattern = g_string_new(code == NULL ? language->import : language->use);
    g_string_replace(pattern, "{name}", stem, 0);
    return text_holds(code == NULL ? text_of(user) : code, pattern->str);
}

/* What looks like the site's addition, as in "part-2.h", is the student's own if a file uses it. */
static void restore_names(const GPtrArray *files)
{
    for (guint i = 0; i < files->len; i++) {
        SentFile *file = files->pdata[i];
        for (guint user = 0; file->site_name != NULL && user < files->len; user++) {
            if (refers_to(files->pdata[user], file->site_name)) {
                g_free(file->name);
                file->name = g_steal_pointer(&file->site_name);
            }
        }
    }
}

/* ---- Programs of several files ---- */

static void helper_clear(void *data)
{
    g_free(((Helper *)data)->name);
    g_free(((Helper *)data)->path);
}

static bool may_help(SentFile *other, const SentFile *program, const Puzzle *puzzle)
{
    const Language *language = language_of(program->name);
    return other->kind == SENT_HEADER || (language_of(other->name) == language &&
                                          (!language->has_one_start || !has_start(other, puzzle)));
}

/* Its helpers are the files in and below its folder that it refers to, if only through one another.
 */
static SentProgram candidate_of(SentFile *program, const GPtrArray *files, const Puzzle *puzzle)
{
    const char *slash = strrchr(program->name, '/');
    const size_t length = slash == NULL ? 0 : (size_t)(slash + 1 - program->name);
    GArray *helpers = g_array_new(FALSE, FALSE, sizeof(Helper));
    g_array_set_clear_func(helpers, helper_clear);
    bool gets_input = has_method(program, puzzle);
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    g_ptr_array_add(parts, program);
    for (guint part = 0; part < parts->len; part++) {
        gets_input = gets_input ||
                     language_reads_input(language_of(program->name), text_of(parts->pdata[part]));
        for (guint i = 0; i < files->len; i++) {
            SentFile *other = files->pdata[i];
            if (other->kind >= SENT_HEADER && strncmp(other->name, program->name, length) == 0 &&
                !g_ptr_array_find(parts, other, NULL) &&
                refers_to(parts->pdata[part], other->name) && may_help(other, program, puzzle)) {
                const Helper helper = {g_strdup(other->name + length), g_strdup(other->path)};
                g_array_append_val(helpers, helper);
                g_ptr_array_add(parts, other);
                other->is_helper = true;
            }
        }
    }
    const bool is_test =
        text_holds(program->name, "(?i:(?:\\b|_)(?:tests?|demo)(?:\\b|_))|Test|Demo");
    return (SentProgram){g_strdup(program->name), g_strdup(program->path), helpers,
                         gets_input && !is_test};
}

static void candidate_clear(void *data)
{
    SentProgram *candidate = data;
    g_free(candidate->name);
    g_free(candidate->path);
    g_array_unref(candidate->helpers);
}

/* A solution is mostly longer than what is written to try it out. */
static int likeliest_first(const void *a, const void *b)
{
    const SentProgram *first = a;
    const SentProgram *second = b;
    const int64_t longer = file_info(second->path).size - file_info(first->path).size;
    if (first->is_likely != second->is_likely) {
        return first->is_likely ? -1 : 1;
    }
    return longer != 0 ? (int)CLAMP(longer, -1, 1) : natural_compare(first->name, second->name);
}

/* A script needs no start, unless it is there to help another. */
static bool could_be_program(SentFile *file, const Puzzle *puzzle)
{
    return has_start(file, puzzle) ||
           (language_of(file->name)->is_script && !file->is_helper && *text_of(file) != '\0');
}

/* If no source file could be the program, any will do to show what is wrong. */
static GArray *find_candidates(const GPtrArray *files, const Puzzle *puzzle)
{
    GArray *candidates = g_array_new(FALSE, FALSE, sizeof(SentProgram));
    g_array_set_clear_func(candidates, candidate_clear);
    g_autoptr(GPtrArray) sources = g_ptr_array_new();
    for (guint i = 0; i < files->len; i++) {
        SentFile *file = files->pdata[i];
        if (file->kind == SENT_SOURCE) {
            const SentProgram candidate = candidate_of(file, files, puzzle);
            g_array_append_val(candidates, candidate);
            g_ptr_array_add(sources, file);
        }
    }
    bool has_program = false;
    for (guint i = 0; i < sources->len; i++) {
        has_program = has_program || could_be_program(sources->pdata[i], puzzle);
    }
    for (guint i = sources->len; has_program && i-- > 0;) {
        if (!could_be_program(sources->pdata[i], puzzle)) {
            g_array_remove_index_fast(candidates, i);
        }
    }
    g_array_sort(candidates, likeliest_first);
    return g_array_set_size(candidates, MIN(candidates->len, MOST_CANDIDATES));
}

/* ---- Submissions ---- */

/* `file` is the one most like a program, or NULL. */
static Diagnostic *word_problem(const SentFile *file)
{
    Diagnostic *problem = g_new(Diagnostic, 1);
    if (file == NULL || file->kind == SENT_PAPERWORK) {
        diagnostic_set(problem, NOWHERE, "there is no source file to grade");
        return problem;
    }
    const Phrase name = path_quoted_name(file->site_name != NULL ? file->site_name : file->name);
    if (file->kind == SENT_ARCHIVE) {
        diagnostic_set(problem, NOWHERE,
                       "%s is an archive: unpack it into a folder of the same name", name.text);
    } else {
        diagnostic_set(problem, NOWHERE, "%s is no program in %s", name.text,
                       language_names().text);
    }
    return problem;
}

static Submission submission_of(const Student *student, const Puzzle *puzzle)
{
    restore_names(student->files);
    Submission submission = {.name = g_strdup(student->name),
                             .candidates = find_candidates(student->files, puzzle),
                             .is_download = student->id != NULL};
    const SentFile *best = NULL;
    for (guint i = 0; i < student->files->len; i++) {
        const SentFile *file = student->files->pdata[i];
        best = best == NULL || file->kind > best->kind ? file : best;
        submission.has_archive = submission.has_archive || file->kind == SENT_ARCHIVE;
    }
    submission.problem = submission.candidates->len > 0 ? NULL : word_problem(best);
    return submission;
}

static void submission_clear(void *data)
{
    Submission *submission = data;
    g_free(submission->name);
    g_free(submission->problem);
    g_array_unref(submission->candidates);
}

bool submissions_check_path(const char *path, Diagnostic *error)
{
    const Phrase name = quoted(path, strlen(path));
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        return diagnostic_set(error, NOWHERE, "there is no file or folder %s", name.text);
    }
    return !is_archive_of_class(path) ||
           diagnostic_set(error, NOWHERE, "%s is an archive: unpack it, and grade its folder",
                          name.text);
}

bool submission_has_many_programs(const Submission *submission)
{
    enum { MOST_OF_ONE = 2 };
    const GArray *candidates = submission->candidates;
    return candidates->len > MOST_OF_ONE &&
           g_array_index(candidates, SentProgram, MOST_OF_ONE).is_likely;
}

/* The index of the only submission with a program, if that has many; or NOWHERE. */
static size_t find_hidden_class(const GArray *submissions)
{
    size_t found = NOWHERE;
    for (guint i = 0; i < submissions->len; i++) {
        const Submission *submission = &g_array_index(submissions, Submission, i);
        if (submission->problem == NULL &&
            (found != NOWHERE || !submission_has_many_programs(submission))) {
            return NOWHERE;
        }
        found = submission->problem == NULL ? i : found;
    }
    return found;
}

static int by_name(const void *a, const void *b)
{
    return natural_compare(((const Submission *)a)->name, ((const Submission *)b)->name);
}

/* A class is not one student with many programs. That is a folder around the class, or a name such
 * as "hw_3_20231001_ada.py" that only looks like a download. */
GArray *submissions_find(const char *const *paths, const char *tests, const Puzzle *puzzle,
                         const Progress *progress)
{
    GArray *submissions = g_array_new(FALSE, FALSE, sizeof(Submission));
    g_array_set_clear_func(submissions, submission_clear);
    GPtrArray *students = students_find(paths, tests, progress);
    while (students->len > 0 && !progress_is_cancelled(progress)) {
        const guint first = submissions->len;
        for (guint i = 0; i < students->len && !progress_is_cancelled(progress); i++) {
            const Submission submission = submission_of(students->pdata[i], puzzle);
            g_array_append_val(submissions, submission);
        }
        const size_t hidden = find_hidden_class(submissions);
        if (hidden == NOWHERE) {
            break;
        }
        GPtrArray *within = students_within(students->pdata[hidden - first], tests, progress);
        g_array_remove_index(submissions, (guint)hidden);
        g_ptr_array_unref(students);
        students = within;
    }
    g_ptr_array_unref(students);
    g_array_sort(submissions, by_name);
    return submissions;
}
