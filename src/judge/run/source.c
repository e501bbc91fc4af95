/* From a source file to a program: a copy of it and its language's harness are put in a temporary
 * folder, and compiled there. What the tools say about the copy is then said of the user's file. */
#include "causes.h"
#include "input_file.h"
#include "line.h"
#include "program_errors.h"
#include "sanitizer.h"
#include "scratch.h"
#include "tool.h"

#include "serpentine/core/embedded.h"
#include "serpentine/platform/files.h"
#include "serpentine/platform/process.h"

#include <string.h>

typedef struct {
    Program *program;
    const Language *language;
    Judging judging; /* its method is NULL for a whole program */
    Runner *runner;

    const Source *source;
    GPtrArray *helper_copies; /* of those to be compiled */

    GString *text;
    GPtrArray *named_files; /* of InputFile */
    char *wanted; /* the definition that the judge calls, if there is neither it nor a main */
    bool is_module;
    char *tool;
    const char *dialect;
    const char *linking;
    Outline outline;
} Build;

static Phrase quoted_file(const Program *program)
{
    return quoted(program->command, strlen(program->command));
}

/* Where the tool really is, unless that is a launcher which stands for many. */
static char *tool_folder(const char *tool)
{
    g_autofree char *real = file_real_path(tool);
    g_autofree char *name = g_path_get_basename(tool);
    return g_path_get_dirname(real != NULL && g_str_has_suffix(real, name) ? real : tool);
}

/* Only what the pattern itself holds is filled, so a path with braces stays as it is. NULL if it
 * names what does not exist. */
static char *fill(const Build *build, const char *pattern)
{
    const char *method = build->judging.method;
    g_autofree char *parted = method == NULL ? NULL : replace_all(method, "[A-Z]", "_\\l\\0");
    g_autofree char *bin = build->tool == NULL ? NULL : tool_folder(build->tool);
    const char *const values[][2] = {
        {"{method}", method},
        {"{snake}", parted},
        {"{macro}", build->judging.macro},
        {"{class}", build->outline.start_class},
        {"{source}", build->program->copy},
        {"{tool}", build->tool},
        {"{bin}", bin},
        {"{folder}", build->program->scratch->path},
    };
    g_autoptr(GString) filled = g_string_new(pattern);
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++) {
        if (strstr(pattern, values[i][0]) == NULL) {
            continue;
        }
        if (values[i][1] == NULL) {
            return NULL;
        }
        g_string_replace(filled, values[i][0], values[i][1], 0);
    }
    return g_strdup(filled->str);
}

static char **fill_command(const Build *build, const char *command)
{
    if (command == NULL) {
        return NULL;
    }
    g_autoptr(GString) whole = g_string_new(command);
    g_string_replace(whole, "{dialect}", build->dialect, 1);
    g_string_replace(whole, "{linking}", build->linking, 1);
    g_auto(GStrv) words = g_strsplit(whole->str, " ", -1);
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    for (char **word = words; *word != NULL; word++) {
        const bool is_for_call = **word == '?';
        g_autofree char *filled = fill(build, *word + is_for_call);
        if (strcmp(*word, "{helpers}") == 0) {
            for (guint i = 0; i < build->helper_copies->len; i++) {
                g_strv_builder_add(arguments, build->helper_copies->pdata[i]);
            }
        } else if (filled != NULL && *filled != '\0' &&
                   (!is_for_call || build->judging.method != NULL)) {
            g_strv_builder_add(arguments, filled);
        }
    }
    return g_strv_builder_end(arguments);
}

/* ---- The copy ---- */

/* The bytes are the compiler's business, but for what a site would never get of them: a byte order
 * mark, and a backslash that ends a comment but is only half of a Shift-JIS character. */
static char *as_submitted(const Language *language, const char *bytes)
{
    static const char mark[] = "\xEF\xBB\xBF";
    bytes += g_str_has_prefix(bytes, mark) ? strlen(mark) : 0;
    return language->splices_lines && !g_utf8_validate(bytes, -1, NULL)
               ? replace_all(bytes, "(?<=[\\x81-\\xFC])\\\\(?=[ \\t\\r]*$)", "_")
               : g_strdup(bytes);
}

static bool take_source(Build *build, const char *bytes)
{
    g_autofree char *text = as_submitted(build->language, bytes);
    g_string_assign(build->text, text);
    build->program->lines = g_regex_split_simple("\r\n?|\n", text, G_REGEX_RAW, 0);
    return true;
}

static bool read_source(Build *build)
{
    const Program *program = build->program;
    if (build->source->text != NULL) {
        return take_source(build, build->source->text);
    }
    if (file_info(program->command).size > MAX_SOURCE_BYTES) {
        return diagnostic_set(&build->runner->error, NOWHERE,
                              "%s is over the %d MiB that a source file may have",
                              quoted_file(program).text, MAX_SOURCE_MIB);
    }
    g_autofree char *bytes = NULL;
    gsize length = 0;
    g_autoptr(GError) cause = NULL;
    if (!g_file_get_contents(program->command, &bytes, &length, &cause)) {
        g_autofree char *reason = utf8_visible_copy(cause->message);
        return diagnostic_set(&build->runner->error, NOWHERE, "%s", reason);
    }
    if (strlen(bytes) < length) {
        diagnostic_set(&build->runner->error, NOWHERE, "%s is not UTF-8 text",
                       quoted_file(program).text);
        return diagnostic_hint(&build->runner->error, "if it is UTF-16, save it again as UTF-8");
    }
    return take_source(build, bytes);
}

static void append_filled(const Build *build, const char *pattern)
{
    g_autofree char *filled = fill(build, pattern);
    g_string_append(build->text, filled);
}

/* A file that does not define the judge's method is a whole program, which reads its input. */
static void study_source(Build *build)
{
    const Language *language = build->language;
    g_autofree char *code = language_code(language, build->text->str);
    g_autofree char *definition =
        language->definition == NULL ? NULL : fill(build, language->definition);
    if (definition == NULL ||
        !g_regex_match_simple(definition, code, G_REGEX_DOTALL | G_REGEX_RAW, 0)) {
        if (language->signature != NULL && !text_holds(code, language->start)) {
            build->wanted = fill(build, language->signature);
        }
        build->judging.method = NULL;
    }
    const bool is_called = build->program->is_called = build->judging.method != NULL;
    build->program->suspects = causes_suspected(language->causes, code, &build->judging);
    build->named_files = input_files_confine(language, build->text);
    build->is_module = text_holds(code, language->module_syntax);
    if (language->outline != NULL) {
        build->outline = language->outline(code, is_called);
    }
    if (is_called && language->imports != NULL) {
        /* With no line of their own, so that the user's lines keep their numbers. */
        g_string_insert(build->text, (gssize)build->outline.imports_at, language->imports);
    }
    if (is_called && language->ending != NULL) {
        append_filled(build, language->ending);
    }
}

/* `name` is within the program's folder. */
static bool write_file(const Build *build, const char *name, const char *text)
{
    g_autofree char *path = g_build_filename(build->program->scratch->path, name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    g_autoptr(GError) cause = NULL;
    if (g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, &cause)) {
        return true;
    }
    g_autofree char *reason = utf8_visible_copy(cause->message);
    return diagnostic_set(&build->runner->error, NOWHERE,
                          "cannot compile in a temporary folder: %s", reason);
}

static bool write_harness(const Build *build)
{
    const char *harness = build->language->harness;
    bool ok = true;
    for (size_t i = 0; ok && harness != NULL && i < embedded_harnesses.count; i++) {
        const EmbeddedFile *file = &embedded_harnesses.files[i];
        if (g_str_has_prefix(file->name, harness)) {
            ok = write_file(build, file->name + strlen(harness), (const char *)file->bytes);
        } else if (build->source->will_be_recorded && g_str_has_prefix(file->name, "recorders/")) {
            ok = write_file(build, file->name, (const char *)file->bytes);
        }
    }
    return ok;
}

/* One that cannot be read is left for the compiler to miss. */
static bool write_helpers(const Build *build)
{
    const GArray *helpers = build->source->helpers;
    bool ok = true;
    for (guint i = 0; ok && helpers != NULL && i < helpers->len; i++) {
        const Helper *helper = &g_array_index(helpers, Helper, i);
        g_autofree char *copy = g_build_filename("source", helper->name, NULL);
        g_autofree char *path = g_build_filename(build->program->scratch->path, copy, NULL);
        g_autofree char *bytes = NULL;
        if (!g_file_test(path, G_FILE_TEST_EXISTS) &&
            g_file_get_contents(helper->path, &bytes, NULL, NULL)) {
            g_autofree char *text = as_submitted(build->language, bytes);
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
static bool write_copies(const Build *build)
{
    Program *program = build->program;
    const char *stem = build->outline.stem == NULL ? "main" : build->outline.stem;
    g_autofree char *extension = g_ascii_strdown(
        build->is_module ? build->language->module_extension : strrchr(build->source->name, '.'),
        -1);
    program->copy = g_strconcat("source" G_DIR_SEPARATOR_S, stem, extension, NULL);
    return write_file(build, program->copy, build->text->str) && write_helpers(build) &&
           write_harness(build);
}

/* ---- The tools ---- */

static ToolRun run_tool(const Build *build, const char *command, const char *folder)
{
    g_auto(GStrv) arguments = fill_command(build, command);
    return tool_run(build->runner, arguments, folder);
}

/* A name on PATH may be a stand-in, such as the one that opens Microsoft's Store. */
static bool tool_works(Build *build)
{
    if (build->language->probe == NULL) {
        return true;
    }
    ToolRun run = run_tool(build, build->language->probe, NULL);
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
        g_autofree char *whole = g_canonicalize_filename(*folder, NULL);
        g_autofree char *place = g_build_filename(whole, name, NULL);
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
    diagnostic_set(&build->runner->error, NOWHERE,
                   "%s is %s, which needs %s, and no working one is on PATH",
                   quoted_file(build->program).text, language->name, names[0]);
    return diagnostic_hint(&build->runner->error,
                           "on Debian or Ubuntu, run 'sudo apt install %s'; elsewhere, see %s",
                           language->package, language->site);
}

static bool tool_succeeds(const Build *build, const char *command)
{
    ToolRun run = run_tool(build, command, build->program->scratch->path);
    tool_run_free(&run);
    return run.has_succeeded;
}

/* A sanitizer may be missing, or unable to start. Without it, a static program needs no DLL of its
 * compiler's. */
static void choose_linking(Build *build)
{
    static const char *const linkings[] = {SANITIZED, "-static", ""};
    Program *program = build->program;
    program->environment = g_environ_setenv(
        program->environment, "ASAN_OPTIONS",
        program->is_called ? SANITIZER_OPTIONS : SANITIZER_OPTIONS LENIENT_OPTIONS, TRUE);
    write_file(build, "probe.c", "int main(void) { return 0; }\n");
    for (size_t i = 0; i < G_N_ELEMENTS(linkings); i++) {
        build->linking = linkings[i];
        if (*build->linking == '\0' ||
            (tool_succeeds(build, "{tool} {linking} probe.c -o probe.exe") &&
             tool_succeeds(build, "{folder}/probe.exe"))) {
            break;
        }
    }
    program->overhead = strcmp(build->linking, SANITIZED) == 0 ? SANITIZER_OVERHEAD : 0;
}

/* ---- Compiling ---- */

static void *compile_beside(void *runner)
{
    program_compile_for_recording(runner);
    return NULL;
}

/* For a debugger it takes about as long as for the judge, so an idle processor does that now. */
static ToolRun compile_in_dialect(const Build *build)
{
    const Language *language = build->language;
    Recorder *recorder = &build->program->recorder;
    g_strfreev(recorder->compile);
    g_strfreev(recorder->run);
    *recorder = (Recorder){fill_command(build, language->record_compile),
                           fill_command(build, language->record_run), language->record_tool};
    Runner second = *build->runner;
    GThread *beside =
        build->source->will_be_recorded && recorder->tool != NULL && processor_count() > 1
            ? g_thread_try_new(NULL, compile_beside, &second, NULL)
            : NULL;
    const ToolRun run = run_tool(build, language->compile, build->program->scratch->path);
    if (beside != NULL) {
        g_thread_join(beside);
    }
    return run;
}

/* On the site the user picks the dialect, so any will do. What is wrong is told by the first one
 * that the compiler knows: it names an option that it does not. */
static ToolRun compile_in_any_dialect(Build *build)
{
    const char *listed = build->language->dialects[build->program->is_called];
    g_auto(GStrv) dialects = g_strsplit(listed == NULL ? " " : listed, "|", -1);
    ToolRun told = {0};
    bool is_told = false;
    for (char **dialect = dialects;
         *dialect != NULL && !told.has_succeeded && !progress_is_cancelled(build->runner->progress);
         dialect++) {
        build->dialect = *dialect;
        ToolRun run = compile_in_dialect(build);
        const bool is_hopeless = run.errors == NULL || run.is_stopped;
        if (!is_told || run.has_succeeded) {
            tool_run_free(&told);
            told = run;
            is_told = !is_hopeless && strstr(run.errors, *dialect) == NULL;
        } else {
            tool_run_free(&run);
        }
        if (is_hopeless) {
            break;
        }
    }
    build->dialect = "";
    return told;
}

/* Without our imports in the lines that it quotes, and with the cause first if that is known. */
static void reject(const Build *build, const char *errors)
{
    const Language *language = build->language;
    Program *program = build->program;
    Attempt *compiling = &program->compiling;
    *compiling =
        (Attempt){.verdict = VERDICT_CE,
                  .errors = language->noise == NULL ? g_strdup(errors)
                                                    : replace_all(errors, language->noise, "")};
    compiling->cause = cause_among(program->suspects, compiling);
    GString *text = g_string_new(NULL);
    if (compiling->cause != NULL) {
        g_string_printf(text, "%s: error: %s\n", program->copy, compiling->cause);
    }
    g_string_append(text, compiling->errors);
    if (program->is_called && language->imports != NULL) {
        g_string_replace(text, language->imports, "", 0);
    }
    program_name_own_file(program, text);
    g_free(compiling->errors);
    compiling->errors = g_string_free(text, FALSE);
}

static void check_compiling(const Build *build, const ToolRun *run)
{
    Program *program = build->program;
    if (!run->has_succeeded && build->wanted != NULL) {
        program->compiling =
            (Attempt){.verdict = VERDICT_CE,
                      .errors = g_strdup_printf(
                          "%s: error: the judge calls '%s', which is not defined; nor is 'main'\n",
                          program->command, build->wanted)};
    } else if (!run->has_succeeded) {
        reject(build, run->errors);
    } else if (build->outline.lack != NULL) {
        g_autofree char *lack =
            g_strdup_printf("%s: error: %s\n", program->copy, build->outline.lack);
        reject(build, lack);
    }
}

static RunnerState compile(Build *build)
{
    const Language *language = build->language;
    Program *program = build->program;
    if (strstr(language->compile, "{linking}") != NULL) {
        choose_linking(build);
    }
    ToolRun run = compile_in_any_dialect(build);
    if (run.errors == NULL) {
        return RUNNER_CANNOT_START;
    }
    check_compiling(build, &run);
    program->warnings = lines_warned_of(program, run.errors);
    tool_run_free(&run);
    if (attempt_has_failed(&program->compiling)) {
        return RUNNER_READY;
    }
    program->arguments = fill_command(build, language->run);
    if (g_str_has_prefix(program->arguments[0], program->scratch->path)) {
        child_prepare_stack(program->arguments[0]);
    }
    if (!program->is_called || language->call == NULL) {
        return RUNNER_READY;
    }
    append_filled(build, language->call);
    return write_file(build, program->copy, build->text->str) ? RUNNER_READY : RUNNER_FAILED;
}

static RunnerState build_source(Build *build)
{
    Program *program = build->program;
    program->environment = g_get_environ();
    program->overhead = build->language->overhead;
    program->interruption = build->language->interruption;
    if (!read_source(build)) {
        return RUNNER_CANNOT_START;
    }
    study_source(build);
    if (!write_copies(build)) {
        return RUNNER_FAILED;
    }
    return find_tool(build) ? compile(build) : RUNNER_CANNOT_START;
}

static RunnerState take_executable(Program *program, Diagnostic *error)
{
    if (!g_file_test(program->command, G_FILE_TEST_IS_EXECUTABLE)) {
        diagnostic_set(error, NOWHERE, "%s is neither an executable nor a source file in %s",
                       quoted_file(program).text, language_names().text);
        diagnostic_hint(error, "give the command that runs it with --cmd");
        return RUNNER_CANNOT_START;
    }
    g_autofree char *here = g_get_current_dir();
    program->arguments = g_new0(char *, 2);
    program->arguments[0] = g_path_is_absolute(program->command)
                                ? g_strdup(program->command)
                                : g_build_filename(here, program->command, NULL);
    return RUNNER_READY;
}

static RunnerState make_scratch(Program *program, const Source *source, Diagnostic *error)
{
    const FileKind kind = file_info(program->command).kind;
    if (kind != FILE_REGULAR && source->text == NULL) {
        diagnostic_set(error, NOWHERE, "cannot start %s: %s", quoted_file(program).text,
                       kind == FILE_MISSING ? "there is no such file" : "it is not a plain file");
        if (kind == FILE_MISSING && strchr(program->command, ' ') != NULL) {
            diagnostic_hint(error, "--program takes a file's name alone, and --cmd a command");
        }
        return RUNNER_CANNOT_START;
    }
    program->scratch = scratch_new(error);
    return program->scratch == NULL ? RUNNER_FAILED : RUNNER_READY;
}

bool program_compile(Program *program, const Source *source, const Puzzle *puzzle, Runner *runner)
{
    *program = (Program){.command = g_strdup(source->path), .is_file = true};
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GPtrArray) helper_copies = g_ptr_array_new_with_free_func(g_free);
    Build build = {.program = program,
                   .language = language_of(source->name),
                   .judging = puzzle == NULL ? (Judging){0} : puzzle->judging,
                   .runner = runner,
                   .source = source,
                   .helper_copies = helper_copies,
                   .text = text,
                   .dialect = "",
                   .linking = ""};
    runner->program = program;
    runner->state = make_scratch(program, source, &runner->error);
    if (runner_is_ready(runner)) {
        const RunnerState state = build.language == NULL ? take_executable(program, &runner->error)
                                                         : build_source(&build);
        runner->state = progress_is_cancelled(runner->progress) ? RUNNER_CANCELLED : state;
    }
    if (program->arguments != NULL && build.named_files != NULL && puzzle != NULL) {
        input_file_find(program, build.named_files, puzzle, runner);
    }
    g_clear_pointer(&build.named_files, g_ptr_array_unref);
    g_free(build.wanted);
    g_free(build.tool);
    g_free(build.outline.stem);
    g_free(build.outline.start_class);
    return runner_is_ready(runner) && program->arguments != NULL;
}
