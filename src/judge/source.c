/* From a source file to a program: a copy of it and its language's harness are put in a temporary
 * folder, and compiled there. What the tools say about the copy is then said of the user's file. */
#include "language.h"
#include "program_errors.h"

#include "serpentine/core/embedded.h"
#include "serpentine/platform/files.h"
#include "serpentine/platform/process.h"

#include <string.h>

enum { MAX_TOOL_SECONDS = 60, GLANCES_A_SECOND = 40 };

typedef struct {
    Program *program;
    const Language *language;
    const Progress *progress;
    Diagnostic *error;

    const GArray *helpers;    /* may be NULL */
    GPtrArray *helper_copies; /* of those to be compiled */

    GString *text;
    char *wanted;       /* the definition that the judge calls, if there is neither it nor a main */
    const char *method; /* NULL for a whole program */
    bool is_module;
    char *tool;
    JavaOutline java;
} Build;

static Phrase quoted_file(const Program *program)
{
    return quoted(program->command, strlen(program->command));
}

/* Only what the pattern itself holds is filled, so a path with braces stays as it is. */
static char *fill(const Build *build, const char *pattern)
{
    g_autofree char *bin = build->tool == NULL ? NULL : g_path_get_dirname(build->tool);
    const char *const values[][2] = {
        {"{tool}", build->tool},
        {"{bin}", bin},
        {"{source}", build->program->copy},
        {"{folder}", build->program->folder},
        {"{class}", build->java.start_class},
        {"{method}", build->method},
    };
    GString *filled = g_string_new(pattern);
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++) {
        if (strstr(pattern, values[i][0]) != NULL) {
            g_string_replace(filled, values[i][0], values[i][1], 1);
        }
    }
    return g_string_free(filled, FALSE);
}

static char **fill_command(const Build *build, const char *command)
{
    g_auto(GStrv) words = g_strsplit(command, " ", -1);
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    for (char **word = words; *word != NULL; word++) {
        const bool is_for_call = **word == '?';
        if (strcmp(*word, "{helpers}") == 0) {
            for (guint i = 0; i < build->helper_copies->len; i++) {
                g_strv_builder_add(arguments, build->helper_copies->pdata[i]);
            }
        } else if (!is_for_call || build->method != NULL) {
            g_autofree char *filled = fill(build, *word + is_for_call);
            g_strv_builder_add(arguments, filled);
        }
    }
    return g_strv_builder_end(arguments);
}

/* A comment in some other encoding must not stop a compiler, so its bytes become U+FFFD. */
static bool read_source(Build *build)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    const Program *program = build->program;
    if (file_info(program->command).size > MAX_SOURCE_BYTES) {
        return diagnose(build->error, NOWHERE, "%s is over the %d MiB that a source file may have",
                        quoted_file(program).text, MAX_SOURCE_MIB);
    }
    g_autofree char *bytes = NULL;
    gsize length = 0;
    g_autoptr(GError) cause = NULL;
    if (!g_file_get_contents(program->command, &bytes, &length, &cause)) {
        g_autofree char *reason = utf8_visible_copy(cause->message);
        return diagnose(build->error, NOWHERE, "%s", reason);
    }
    if (strlen(bytes) < length) {
        diagnose(build->error, NOWHERE, "%s is not UTF-8 text", quoted_file(program).text);
        return diagnostic_hint(build->error, "if it is UTF-16, save it again as UTF-8");
    }
    const size_t mark = g_str_has_prefix(bytes, byte_order_mark) ? strlen(byte_order_mark) : 0;
    g_autofree char *valid = g_utf8_make_valid(bytes + mark, -1);
    g_string_assign(build->text, valid);
    return true;
}

/* A file that does not define the judge's method is a whole program, which reads its input. */
static void study_source(Build *build, const Puzzle *puzzle)
{
    const Language *language = build->language;
    if (language->definition == NULL) {
        return;
    }
    g_autofree char *code = language_code(language, build->text->str);
    build->method = puzzle == NULL ? NULL : puzzle->judging.method;
    g_autofree char *definition = build->method == NULL ? NULL : fill(build, language->definition);
    if (definition != NULL && !g_regex_match_simple(definition, code, G_REGEX_DOTALL, 0)) {
        if (language->signature != NULL && !g_regex_match_simple("\\bmain\\b", code, 0, 0)) {
            build->wanted = fill(build, language->signature);
        }
        build->method = NULL;
    }
    build->is_module = language->module_syntax != NULL &&
                       g_regex_match_simple(language->module_syntax, code, 0, 0);
    if (language->names_file_by_class) {
        build->java = java_outline(code, build->method != NULL);
    }
    if (build->method != NULL && language->imports != NULL) {
        /* With no line of their own, so that the user's lines keep their numbers. */
        g_string_insert(build->text, (gssize)build->java.imports_at, language->imports);
    }
}

static bool refuse_folder(const Build *build, const GError *cause)
{
    g_autofree char *reason = utf8_visible_copy(cause->message);
    return diagnose(build->error, NOWHERE, "cannot compile in a temporary folder: %s", reason);
}

static bool write_file(const Build *build, const char *path, const char *text)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    g_autoptr(GError) cause = NULL;
    return g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, &cause) ||
           refuse_folder(build, cause);
}

static bool write_harness(const Build *build)
{
    const char *harness = build->language->harness;
    bool ok = true;
    for (size_t i = 0; ok && harness != NULL && i < embedded_harnesses.count; i++) {
        const EmbeddedFile *file = &embedded_harnesses.files[i];
        if (g_str_has_prefix(file->name, harness)) {
            g_autofree char *path =
                g_build_filename(build->program->folder, file->name + strlen(harness), NULL);
            ok = write_file(build, path, (const char *)file->bytes);
        }
    }
    return ok;
}

/* One that cannot be read is left for the compiler to miss. */
static bool write_helpers(const Build *build)
{
    bool ok = true;
    for (guint i = 0; ok && build->helpers != NULL && i < build->helpers->len; i++) {
        const Helper *helper = &g_array_index(build->helpers, Helper, i);
        g_autofree char *copy =
            g_build_filename(build->program->folder, "source", helper->name, NULL);
        g_autofree char *text = NULL;
        if (!g_file_test(copy, G_FILE_TEST_EXISTS) &&
            g_file_get_contents(helper->path, &text, NULL, NULL)) {
            ok = write_file(build, copy, text);
            /* One that the program names in full is included, and must not be compiled twice. */
            if (language_of(copy) == build->language &&
                strstr(build->text->str, helper->name) == NULL) {
                g_ptr_array_add(build->helper_copies, g_steal_pointer(&copy));
            }
        }
    }
    return ok;
}

/* The copy has a plain name, whatever the user's file is called. */
static bool make_folder(const Build *build)
{
    Program *program = build->program;
    g_autoptr(GError) cause = NULL;
    g_autofree char *folder = g_dir_make_tmp("serpentine-XXXXXX", &cause);
    if (folder == NULL) {
        return refuse_folder(build, cause);
    }
    program->folder = file_real_path(folder); /* as Node would name it */
    const char *stem = build->java.public_class == NULL ? "main" : build->java.public_class;
    g_autofree char *extension =
        g_ascii_strdown(build->is_module ? ".mjs" : strrchr(program->command, '.'), -1);
    program->copy = g_strconcat(program->folder, G_DIR_SEPARATOR_S "source" G_DIR_SEPARATOR_S, stem,
                                extension, NULL);
    return write_file(build, program->copy, build->text->str) && write_helpers(build) &&
           write_harness(build);
}

typedef struct {
    bool has_succeeded;
    char *output;
    char *errors;
} ToolRun;

static void tool_run_free(ToolRun *run)
{
    g_free(run->output);
    g_free(run->errors);
}

static ToolRun finish_tool(ChildSet *set, Child *child, const Progress *progress)
{
    const gint64 deadline = g_get_monotonic_time() + (gint64)MAX_TOOL_SECONDS * G_USEC_PER_SEC;
    while (!child_has_exited(child) && !progress_is_cancelled(progress) &&
           g_get_monotonic_time() < deadline) {
        child_set_wait(set, 1.0 / GLANCES_A_SECOND);
    }
    const bool has_exited = child_has_exited(child);
    ChildResult result = child_end(set, child);
    if (!has_exited) {
        g_string_append_printf(result.errors, "Compiling was stopped after %d s.\n",
                               MAX_TOOL_SECONDS);
    }
    const ToolRun run = {.has_succeeded =
                             has_exited && result.exit_status == 0 && result.signal == 0,
                         .output = g_strdup(result.output->str),
                         .errors = g_strdup(result.errors->str)};
    child_result_free(&result);
    return run;
}

/* The tool's own temporary files go into our folder, so that stopping it leaves none behind. The
 * texts are NULL, with the reason in the build's error, if it does not start. */
static ToolRun run_tool(const Build *build, const char *command)
{
    g_auto(GStrv) arguments = fill_command(build, command);
    g_auto(GStrv) environment =
        g_environ_setenv(g_get_environ(), "TMPDIR", build->program->folder, TRUE);
    g_autoptr(GString) nothing = g_string_new(NULL);
    const ChildSetup setup = {.arguments = arguments,
                              .environment = environment,
                              .input = nothing,
                              .error_bytes = MAX_OUTPUT_BYTES};
    ChildSet *set = child_set_new();
    int failure = 0;
    Child *child = child_start(set, &setup, &failure);
    ToolRun run = {0};
    if (child == NULL) {
        diagnose(build->error, NOWHERE, "cannot start %s: %s",
                 quoted(arguments[0], strlen(arguments[0])).text, g_strerror(failure));
    } else {
        run = finish_tool(set, child, build->progress);
    }
    child_set_free(set);
    return run;
}

/* A name on PATH may be a stand-in, such as the one that opens Microsoft's Store. */
static bool tool_works(Build *build)
{
    if (build->language->probe == NULL) {
        return true;
    }
    ToolRun run = run_tool(build, build->language->probe);
    const bool works = run.has_succeeded && *run.output != '\0';
    if (works && g_path_is_absolute(run.output)) {
        g_free(build->tool);
        build->tool = g_steal_pointer(&run.output);
    }
    tool_run_free(&run);
    return works;
}

/* Every folder is tried, since a stand-in may come before the real one. */
static bool find_on_path(Build *build, const char *name)
{
    const char *path = g_getenv("PATH");
    g_auto(GStrv) folders = g_strsplit(path == NULL ? "" : path, G_SEARCHPATH_SEPARATOR_S, -1);
    for (char **folder = folders; *folder != NULL; folder++) {
        g_autofree char *place = g_build_filename(**folder == '\0' ? "." : *folder, name, NULL);
        g_free(build->tool);
        build->tool = g_find_program_in_path(place);
        if (build->tool != NULL && tool_works(build)) {
            return true;
        }
    }
    return false;
}

static bool find_tool(Build *build)
{
    const Language *language = build->language;
    g_auto(GStrv) names = g_strsplit(language->tools, " ", -1);
    for (char **name = names; *name != NULL; name++) {
        if (find_on_path(build, *name)) {
            return true;
        }
    }
    diagnose(build->error, NOWHERE, "%s is %s, which needs %s, and no working one is on PATH",
             quoted_file(build->program).text, language->name, names[0]);
    return diagnostic_hint(build->error,
                           "on Debian or Ubuntu, run 'sudo apt install %s'; elsewhere, see %s",
                           language->package, language->site);
}

/* Without our imports in the lines that it quotes, and without Node's own frames. */
static char *word_compile_error(const Build *build, const char *errors)
{
    g_autoptr(GRegex) frames =
        g_regex_new("^    at .*\n(\nNode.js .*\n)?", G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autofree char *own = g_regex_replace_literal(frames, errors, -1, 0, "", 0, NULL);
    GString *text = g_string_new(own);
    if (build->method != NULL && build->language->imports != NULL) {
        g_string_replace(text, build->language->imports, "", 0);
    }
    program_name_own_file(build->program, text);
    return g_string_free(text, FALSE);
}

static BatchEnd compile(const Build *build)
{
    const Language *language = build->language;
    Program *program = build->program;
    ToolRun run = run_tool(build, language->compile);
    const bool has_started = run.errors != NULL;
    if (has_started && !run.has_succeeded && build->wanted != NULL) {
        program->compile_error = g_strdup_printf(
            "%s: error: the judge calls '%s', which is not defined; nor is 'main'\n",
            program->command, build->wanted);
    } else if (has_started && !run.has_succeeded) {
        program->compile_error = word_compile_error(build, run.errors);
    } else if (language->names_file_by_class && build->java.start_class == NULL) {
        program->compile_error =
            g_strdup_printf("%s: error: no class has a 'public static void main(String[] args)'\n",
                            program->command);
    }
    tool_run_free(&run);
    if (!has_started || program->compile_error != NULL) {
        return has_started ? BATCH_DONE : BATCH_CANNOT_START;
    }
    program->arguments = fill_command(build, language->run);
    if (g_str_has_prefix(program->arguments[0], program->folder)) {
        child_prepare_stack(program->arguments[0]);
    }
    program->answers_in_file = build->method != NULL;
    if (build->method == NULL || language->call == NULL) {
        return BATCH_DONE;
    }
    g_autofree char *call = fill(build, language->call);
    g_string_append(build->text, call);
    return write_file(build, program->copy, build->text->str) ? BATCH_DONE : BATCH_FAILED;
}

static BatchEnd build_source(Build *build, const Puzzle *puzzle)
{
    if (!read_source(build)) {
        return BATCH_CANNOT_START;
    }
    study_source(build, puzzle);
    if (!make_folder(build)) {
        return BATCH_FAILED;
    }
    return find_tool(build) ? compile(build) : BATCH_CANNOT_START;
}

static bool take_executable(Program *program, Diagnostic *error)
{
    if (!g_file_test(program->command, G_FILE_TEST_IS_EXECUTABLE)) {
        diagnose(error, NOWHERE, "%s is neither an executable nor a source file in %s",
                 quoted_file(program).text, language_names().text);
        return diagnostic_hint(error, "give the command that runs it with --cmd");
    }
    g_autofree char *here = g_get_current_dir();
    program->arguments = g_new0(char *, 2);
    program->arguments[0] = g_path_is_absolute(program->command)
                                ? g_strdup(program->command)
                                : g_build_filename(here, program->command, NULL);
    return true;
}

BatchEnd program_init_submission(Program *program, const Submission *submission,
                                 const Puzzle *puzzle, const Progress *progress, Diagnostic *error)
{
    const char *path = submission->path;
    *program =
        (Program){.command = g_strdup(path), .is_file = true, .timeout = DEFAULT_TIMEOUT_SECONDS};
    const FileKind kind = file_info(path).kind;
    if (kind != FILE_REGULAR) {
        diagnose(error, NOWHERE, "cannot start %s: %s", quoted_file(program).text,
                 kind == FILE_MISSING ? "there is no such file" : "it is not a plain file");
        if (kind == FILE_MISSING && strchr(path, ' ') != NULL) {
            diagnostic_hint(error, "--program takes a file's name alone, and --cmd a command");
        }
        return BATCH_CANNOT_START;
    }
    const Language *language = language_of(path);
    if (language == NULL) {
        return take_executable(program, error) ? BATCH_DONE : BATCH_CANNOT_START;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GPtrArray) helper_copies = g_ptr_array_new_with_free_func(g_free);
    Build build = {.program = program,
                   .language = language,
                   .progress = progress,
                   .error = error,
                   .helpers = submission->helpers,
                   .helper_copies = helper_copies,
                   .text = text};
    const BatchEnd end = build_source(&build, puzzle);
    g_free(build.wanted);
    g_free(build.tool);
    g_free(build.java.public_class);
    g_free(build.java.start_class);
    return progress_is_cancelled(progress) ? BATCH_CANCELLED : end;
}

BatchEnd program_init_file(Program *program, const char *path, const Puzzle *puzzle,
                           const Progress *progress, Diagnostic *error)
{
    g_autofree char *copy = g_strdup(path);
    return program_init_submission(program, &(Submission){.path = copy}, puzzle, progress, error);
}
