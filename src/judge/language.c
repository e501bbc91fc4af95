/* The one table of languages, and the little that is read from a source text. */
#include "language.h"

#include <string.h>

#define SLASH_COMMENTS "//[^\n]*+|/\\*.*?\\*/"
#define DOUBLE_QUOTED "\"(?:[^\"\\\\\n]++|\\\\.)*+\""
#define STRINGS DOUBLE_QUOTED "|'(?:[^'\\\\\n]++|\\\\.)*+'"
#define LONG_STRINGS "\"\"\".*?\"\"\"|'''.*?'''"

/* A Solution that cannot get at its input is called too, so that a misspelt method is reported. */
#define METHOD_OF_SOLUTION                                    \
    "\\b(?:class|struct)\\s+Solution\\b.*\\b{method}\\s*\\(|" \
    "\\A(?!.*\\b(?:main|input|stdin|open)\\b).*\\bclass\\s+Solution\\b"

#define NATIVE_OPTIONS \
    "{dialect} {linking} -O2 -g1 -DONLINE_JUDGE -D{macro} -DSERPENTINE_METHOD={method} "

/* Windows needs the ending, and no system minds it. */
#define NATIVE_PROGRAM "program.exe"

/* What a newer compiler refuses in C, and a judge's only warns of. */
#define LENIENT_C                                                                    \
    "-fpermissive -Wno-error=implicit-function-declaration -Wno-error=implicit-int " \
    "-Wno-error=int-conversion -Wno-error=incompatible-pointer-types"

static const Language languages[] = {
    {
        .name = "Python",
        .extensions = ".py",
        .tools = "python3 py python",
        .package = "python3",
        .site = "python.org",
        .harness = "python/",
        .is_script = true,
        .probe = "{tool} {folder}/locate.py",
        .compile = "{tool} -Xutf8 build.py {source} program {method}",
        .run = "{tool} -Xutf8 {folder}/run.py {folder}/program {method}",
        .prose = "#[^\n]*+|" LONG_STRINGS "|" STRINGS,
        .definition = METHOD_OF_SOLUTION,
        /* An import statement would make `sys` local to the function that it is pasted into. */
        .step_prints = {"print(\"@\", {1}, file=__import__(\"sys\").stderr)",
                        "print(\"@\", {1}, {2}, file=__import__(\"sys\").stderr)"},
    },
    {
        .name = "C",
        .extensions = ".c",
        .tools = "gcc clang cc",
        .package = "gcc",
        .site = "gcc.gnu.org/install/binaries.html",
        .harness = "c/",
        .compile =
            "{tool} " NATIVE_OPTIONS "?-include ?call.h {source} {helpers} -lm -o " NATIVE_PROGRAM,
        .run = "{folder}/" NATIVE_PROGRAM,
        .dialects = {"-std=gnu17|-std=gnu11 " LENIENT_C, "-std=gnu17|-std=gnu11 " LENIENT_C},
        .splices_lines = true,
        .prose = SLASH_COMMENTS "|" STRINGS,
        .definition = "\\b{method}\\s*\\(\\s*int\\s*\\*[^,()]*,[^,()]*,[^,()]*\\)",
        .signature = "int {method}(int** board, int boardSize, int* boardColSize)",
        .step_prints = {"fprintf(stderr, \"@ %d\\n\", {1});",
                        "fprintf(stderr, \"@ %d %d\\n\", {1}, {2});"},
    },
    {
        .name = "C++",
        .extensions = ".cpp .cc .cxx",
        .tools = "g++ clang++ c++",
        .package = "g++",
        .site = "gcc.gnu.org/install/binaries.html",
        .harness = "cpp/",
        .compile =
            "{tool} " NATIVE_OPTIONS "?-include ?call.hpp {source} {helpers} -o " NATIVE_PROGRAM,
        .run = "{folder}/" NATIVE_PROGRAM,
        .dialects = {"-std=gnu++20|-std=gnu++17|-std=gnu++14|-std=gnu++11|-std=gnu++98",
                     "-std=gnu++23|-std=gnu++20|-std=gnu++17|-std=gnu++14"},
        .splices_lines = true,
        .prose = SLASH_COMMENTS "|" STRINGS,
        .definition = METHOD_OF_SOLUTION,
        .signature = "int Solution::{method}(vector<vector<int>>& board)",
        .step_prints = {"std::cerr << \"@ \" << {1} << \"\\n\";",
                        "std::cerr << \"@ \" << {1} << \" \" << {2} << \"\\n\";"},
    },
    {
        .name = "Java",
        .extensions = ".java",
        .tools = "javac",
        .package = "default-jdk",
        .site = "adoptium.net",
        .harness = "java/",
        /* Both machines are set up for a short life, and the inline form of + starts sooner. */
        .compile = "{tool} -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -XDstringConcat=inline -g "
                   "-encoding UTF-8 -proc:none -cp . -d . {source} {helpers} serpentine/Run.java",
        .run = "{bin}/java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xss64m "
               "-Xms32m -DONLINE_JUDGE=1 -D{macro}=1 -cp {folder} serpentine.Run {source} {class} "
               "{method}",
        .overhead = 1,
        .prose = SLASH_COMMENTS "|" LONG_STRINGS "|" STRINGS,
        .definition = METHOD_OF_SOLUTION,
        .imports = "import java.util.*; import java.util.function.*; import java.util.stream.*; "
                   "import java.math.*; import javafx.util.*; ",
        .names_file_by_class = true,
        .step_prints = {"System.err.println(\"@ \" + {1});",
                        "System.err.println(\"@ \" + {1} + \" \" + {2});"},
    },
    {
        .name = "JavaScript",
        .extensions = ".js .mjs .cjs",
        .tools = "node nodejs",
        .package = "nodejs",
        .site = "nodejs.org",
        .harness = "javascript/",
        .is_script = true,
        .compile = "{tool} --check {source}",
        .run = "{tool} --stack-size=65536 --require {folder}/run.js ?--require ?{folder}/call.js "
               "{folder}/{source}",
        .prose = SLASH_COMMENTS "|`[^`\n]*+`|" STRINGS,
        .definition = "\\b(?:function|var|let|const)\\s+{method}\\b",
        .module_syntax = "(?m)^\\s*(?:import|export)\\b(?!\\s*\\()",
        .call = "\n;serpentineCall({method});\n",
        .step_prints = {"console.error(`@ ${{1}}`);", "console.error(`@ ${{1}} ${{2}}`);"},
    },
    {
        .name = "Ruby",
        .extensions = ".rb",
        .tools = "ruby",
        .package = "ruby",
        .site = "ruby-lang.org",
        .harness = "ruby/",
        .is_script = true,
        .compile = "{tool} --disable-gems -c {source}",
        /* Loading the gems is most of a run. */
        .run = "{tool} --disable-gems ?{folder}/call.rb {folder}/{source} {snake}",
        .prose = "#[^\n]*+|" STRINGS,
        .definition = "\\bdef\\s+{snake}\\b",
        .step_prints = {"warn \"@ #{{1}}\"", "warn \"@ #{{1}} #{{2}}\""},
    },
    {
        .name = "Rust",
        .extensions = ".rs",
        .tools = "rustc",
        .package = "rustc",
        .site = "rustup.rs",
        .harness = "rust/",
        .probe = "{tool} --version",
        .compile = "{tool} -O --edition=2021 {source} -o " NATIVE_PROGRAM,
        .run = "{folder}/" NATIVE_PROGRAM,
        .prose = SLASH_COMMENTS "|'\\\\?.'|" DOUBLE_QUOTED,
        .definition = "\\bimpl\\s+Solution\\b.*\\bfn\\s+{snake}\\b",
        .imports = "#![no_main] ",
        /* A Solution or a main of its own takes precedence over what the glob brings. */
        .ending = "\n#[path = \"../call.rs\"] mod serpentine; use serpentine::*;\n"
                  "#[export_name = \"main\"] extern \"C\" fn serpentine_main() -> i32 "
                  "{ serpentine_call(Solution::{snake}) }\n",
        .step_prints = {"eprintln!(\"@ {}\", {1});", "eprintln!(\"@ {} {}\", {1}, {2});"},
    },
};

const Language *language_of(const char *path)
{
    const char *dot = strrchr(path, '.');
    g_autofree char *extension = g_ascii_strdown(dot == NULL ? "" : dot, -1);
    for (size_t i = 0; i < G_N_ELEMENTS(languages); i++) {
        g_auto(GStrv) extensions = g_strsplit(languages[i].extensions, " ", -1);
        if (g_strv_contains((const char *const *)extensions, extension)) {
            return &languages[i];
        }
    }
    return NULL;
}

Phrase language_names(void)
{
    Phrase names = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(languages); i++) {
        phrase_add_choice(&names, languages[i].name, i, G_N_ELEMENTS(languages));
    }
    return names;
}

char *language_step_print(const Language *language, const char *first, const char *second)
{
    GString *line = g_string_new(language->step_prints[second != NULL]);
    g_string_replace(line, "{1}", first, 1);
    g_string_replace(line, "{2}", second == NULL ? "" : second, 1);
    return g_string_free(line, FALSE);
}

char *language_code(const Language *language, const char *text)
{
    char *code = g_strdup(text);
    g_autoptr(GRegex) prose = g_regex_new(language->prose, G_REGEX_DOTALL | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(prose, text, 0, &match);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        int begin = 0;
        int end = 0;
        g_match_info_fetch_pos(match, 0, &begin, &end);
        memset(code + begin, ' ', (size_t)(end - begin));
    }
    return code;
}

typedef struct {
    JavaOutline outline;
    GString *package; /* with its final dot */
    GString *path;    /* a '$' for each open brace, followed by its class's name if it has one */
    char *coming;     /* the class whose brace is the next to open */
    int rank;         /* of the best main so far */
} JavaReader;

/* Of several mains, one with arguments counts, then that of the public class, then the first. */
static void weigh_main(JavaReader *reader, bool has_arguments)
{
    const char *class = reader->path->str + 1;
    const int rank =
        (has_arguments ? 3 : 1) + (g_strcmp0(class, reader->outline.public_class) == 0);
    if (rank > reader->rank) {
        reader->rank = rank;
        g_free(reader->outline.start_class);
        reader->outline.start_class = g_strdup(class);
    }
}

static void read_java_token(JavaReader *reader, const GMatchInfo *match)
{
    enum { WHOLE, PACKAGE, PUBLIC, CLASS };
    g_auto(GStrv) parts = g_match_info_fetch_all(match);
    const guint last_part = g_strv_length(parts) - 1;
    JavaOutline *outline = &reader->outline;
    GString *path = reader->path;
    if (last_part == PACKAGE) {
        int end = 0;
        g_match_info_fetch_pos(match, WHOLE, NULL, &end);
        outline->imports_at = (size_t)end;
        g_string_printf(reader->package, "%s.", parts[PACKAGE]);
    } else if (last_part == CLASS) {
        g_free(reader->coming);
        reader->coming = g_strdup(parts[CLASS]);
        if (*parts[PUBLIC] != '\0' && path->len == 0 && outline->public_class == NULL) {
            outline->public_class = g_strdup(parts[CLASS]);
        }
    } else if (*parts[WHOLE] == '{') {
        g_string_append_printf(path, "$%s", reader->coming == NULL ? "" : reader->coming);
        g_clear_pointer(&reader->coming, g_free);
    } else if (*parts[WHOLE] == '}' && path->len > 0) {
        g_string_truncate(path, (size_t)(strrchr(path->str, '$') - path->str));
    } else if (*parts[WHOLE] == 'v' && path->len == 0) {
        /* Since Java 25 a main needs no class, and is then in one that is named after the file. */
        g_free(outline->public_class);
        g_free(outline->start_class);
        outline->public_class = g_strdup("Main");
        outline->start_class = g_strdup("Main");
    } else if (path->len > 0) {
        weigh_main(reader, !g_str_has_suffix(parts[WHOLE], ")"));
    }
}

JavaOutline java_outline(const char *code, bool is_called)
{
    static const char pattern[] =
        "[{}]|\\bvoid\\s+main\\s*\\(\\s*\\)?|\\bpackage\\s+([^\\s;]+)\\s*;|"
        "\\b(public\\s+(?:\\w+\\s+)*?)?"
        "(?:class|interface|enum|record)\\s+([\\w\\x80-\\xff]+)";
    g_autoptr(GString) package = g_string_new(NULL);
    g_autoptr(GString) path = g_string_new(NULL);
    JavaReader reader = {.package = package, .path = path};
    g_autoptr(GRegex) tokens = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(tokens, code, 0, &match);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        read_java_token(&reader, match);
    }
    g_free(reader.coming);
    g_autofree char *with_main = reader.outline.start_class;
    const char *start = is_called ? "Solution" : with_main;
    reader.outline.start_class = start == NULL ? NULL : g_strconcat(package->str, start, NULL);
    return reader.outline;
}

static size_t count_clues(const char *text, const Judging *judging)
{
    enum { METHOD_WEIGHT = 5 };
    size_t count = 0;
    if (judging->method != NULL) {
        g_autofree char *method = g_ascii_strdown(judging->method, -1);
        count += strstr(text, method) == NULL ? 0 : METHOD_WEIGHT;
    }
    g_auto(GStrv) clues = g_strsplit(judging->clues == NULL ? "" : judging->clues, " ", -1);
    for (char **clue = clues; *clue != NULL; clue++) {
        count += g_regex_match_simple(*clue, text, G_REGEX_RAW, 0) ? 1 : 0;
    }
    return count;
}

const Puzzle *source_guess_puzzle(const char *text, const Registry *registry)
{
    g_autofree char *plain = g_strdelimit(g_ascii_strdown(text, -1), "\"", '\'');
    const Puzzle *likeliest = NULL;
    size_t most = 0;
    for (size_t i = 0; i < registry->count; i++) {
        const size_t count = count_clues(plain, &registry->puzzles[i]->judging);
        if (count > most) {
            likeliest = registry->puzzles[i];
            most = count;
        }
    }
    return likeliest;
}
