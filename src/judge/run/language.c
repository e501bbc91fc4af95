/* The one table of languages, and the little that is read from a source text. */
#include "language.h"

#include "causes.h"

#include <string.h>

#define SLASH_COMMENTS "//[^\n]*+|/\\*.*?\\*/"
#define DOUBLE_QUOTED "\"(?:[^\"\\\\\n]++|\\\\.)*+\""
#define STRINGS DOUBLE_QUOTED "|'(?:[^'\\\\\n]++|\\\\.)*+'"
#define LONG_STRINGS "\"\"\".*?\"\"\"|'''.*?'''"

/* A Solution that cannot get at its input is called too, so that a misspelt method is reported. */
#define METHOD_OF_SOLUTION                                    \
    "\\b(?:class|struct)\\s+Solution\\b.*\\b{method}\\s*\\(|" \
    "\\A(?!.*\\b(?:main|input|stdin|open)\\b).*\\bclass\\s+Solution\\b"

#define MAIN "\\bmain\\s*\\("
#define NAME_LATER ".*\\b{name}\\b"
#define INCLUDE "^\\s*#\\s*include\\b" NAME_LATER

#define NATIVE_OPTIONS                                                                   \
    "{dialect} {linking} -O2 -g1 -DONLINE_JUDGE -D{macro} -DSERPENTINE_METHOD={method} " \
    "-Wreturn-type -Wuninitialized -Wformat -Wempty-body -Warray-bounds "

/* C++ has these too, so it takes one of its own to come before C. */
#define C_MARKS                                                                \
    "^#\\s*(?:include|define)\\b|\\b(?:scanf|malloc|sizeof)\\b|\\bint\\s*\\*|" \
    "(?<!\\.)\\bprintf\\(|^(?:static )?(?:int|void) \\w+\\s*\\("

/* Windows needs the ending, and no system minds it. */
#define NATIVE_PROGRAM "program.exe"

#define NATIVE_RECORDING(call)                                                                    \
    .record_compile = "{tool} {dialect} {linking} -O0 -g -w -DONLINE_JUDGE -D{macro} "            \
                      "-DSERPENTINE_METHOD={method} -include recorders/rejoin.h ?-include ?" call \
                      " {source} {helpers} -lm -o recorded.exe",                                  \
    .record_run = "gdb -nx -batch-silent -return-child-result "                                   \
                  "-x {folder}/recorders/record_native.py {folder}/recorded.exe",                 \
    .record_tool = "gdb"

#define JAVA "{bin}/java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData "
#define JAVA_RUN(classes)                                                                        \
    JAVA "-Xss64m -Xms32m -DONLINE_JUDGE=1 -D{macro}=1 -cp " classes " serpentine.Run {source} " \
         "{class} {method}"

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
        .interruption = INTERRUPT_AS_CTRL_C,
        .is_script = true,
        .probe = "{tool} {folder}/locate.py",
        .compile = "{tool} -Xutf8 build.py {source} program {method}",
        .run = "{tool} -Xutf8 {folder}/run.py {folder}/program {method}",
        .record_run = "{tool} -Xutf8 {folder}/recorders/record_python.py {folder}/run.py "
                      "{folder}/program {method}",
        .prose = "#[^\n]*+|" LONG_STRINGS "|" STRINGS,
        .marks =
            "^\\s*(?:def|class|for|while|if|elif|else)\\b.*:\\s*$|\\bsys\\.|"
            "^\\s*(?:from \\S+ )?import [\\w, *]+\\s*$|(?<!\\.)\\b(?:input|range|len|print)\\(",
        .start = "\\b__name__\\s*==|==\\s*__name__\\b",
        .import = "^\\s*(?:import|from)\\b" NAME_LATER,
        .folder_file = "__init__.py",
        .no_start = "No module named",
        .causes = CAUSE_NO_BREAK_SPACE | CAUSE_NOT_UTF8 | CAUSE_PYTHON_2,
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
        .interruption = INTERRUPT_AS_ABORT,
        .compile =
            "{tool} " NATIVE_OPTIONS "?-include ?call.h {source} {helpers} -lm -o " NATIVE_PROGRAM,
        .run = "{folder}/" NATIVE_PROGRAM,
        NATIVE_RECORDING("call.h"),
        .dialects = {"-std=gnu17|-std=gnu11 " LENIENT_C, "-std=gnu17|-std=gnu11 " LENIENT_C},
        .splices_lines = true,
        .prose = SLASH_COMMENTS "|" STRINGS,
        .start = MAIN,
        .marks = C_MARKS,
        .input = "\\b(?:f?scanf|getchar|gets)\\b",
        .headers = ".h",
        .import = INCLUDE,
        .has_one_start = true,
        .causes = CAUSE_NO_BREAK_SPACE | CAUSE_VISUAL_STUDIO,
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
        .interruption = INTERRUPT_AS_ABORT,
        .compile =
            "{tool} " NATIVE_OPTIONS "?-include ?call.hpp {source} {helpers} -o " NATIVE_PROGRAM,
        .run = "{folder}/" NATIVE_PROGRAM,
        NATIVE_RECORDING("call.hpp"),
        .dialects = {"-std=gnu++20|-std=gnu++17|-std=gnu++14|-std=gnu++11|-std=gnu++98",
                     "-std=gnu++23|-std=gnu++20|-std=gnu++17|-std=gnu++14"},
        .splices_lines = true,
        .prose = SLASH_COMMENTS "|" STRINGS,
        .start = MAIN,
        .marks = C_MARKS "|<(?:\\w+|bits/\\S+)>\\s*$|\\b(?:std|cin|cout|nullptr|template)\\b|::|"
                         "\\b(?:vector|queue|deque|pair)\\s*<|\\bpublic:|\\bint\\s*& ?\\w",
        .input = "\\b(?:f?scanf|getchar|gets|cin)\\b",
        .headers = ".hpp",
        .import = INCLUDE,
        .has_one_start = true,
        .causes = CAUSE_NO_BREAK_SPACE | CAUSE_VISUAL_STUDIO,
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
        .interruption = INTERRUPT_AS_CTRL_C,
        /* Both machines are set up for a short life, and the inline form of + starts sooner. */
        .compile = "{tool} -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -XDstringConcat=inline -g "
                   "-encoding UTF-8 -proc:none -cp . -d . {source} {helpers} serpentine/Run.java",
        .run = JAVA_RUN("{folder}"),
        .record_compile = JAVA "recorders/Instrument.java {source} -XDstringConcat=inline -g "
                               "-encoding UTF-8 -proc:none -cp . -d recorded -sourcepath "
                               "recorders" G_SEARCHPATH_SEPARATOR_S ".",
        .record_run = JAVA_RUN("{folder}/recorded" G_SEARCHPATH_SEPARATOR_S "{folder}"),
        .overhead = 1,
        .prose = SLASH_COMMENTS "|" LONG_STRINGS "|" STRINGS,
        .start = MAIN,
        .marks =
            "^import java|\\bSystem\\.|\\b(?:public|private) \\w|\\w\\[\\] ?[\\w[]|\\bnew \\w+[<[]|"
            "\\bboolean\\b|^class \\w+\\s*\\{",
        .input = "\\bSystem\\.in\\b",
        /* A class beside it needs no import. */
        .use = "(?s)\\A(?!.*\\bclass\\s+{name}\\b).*\\b{name}\\b",
        .no_start = "load main class|ClassNotFoundException|Unable to access jarfile",
        .causes = CAUSE_NO_BREAK_SPACE | CAUSE_NOT_UTF8,
        .definition = METHOD_OF_SOLUTION,
        .imports = "import java.util.*; import java.util.function.*; import java.util.stream.*; "
                   "import java.math.*; import javafx.util.*; ",
        .outline = java_outline,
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
        .interruption = INTERRUPT_AS_CTRL_C,
        .is_script = true,
        .compile = "{tool} --check {source}",
        .run = "{tool} --stack-size=65536 --trace-sigint --require {folder}/run.js ?--require "
               "?{folder}/call.js {folder}/{source}",
        .prose = SLASH_COMMENTS "|`[^`\n]*+`|" STRINGS,
        .marks = "\\b(?:const|let|var) (?:\\w+ ?[=;,]|\\[)|\\bfunction\\b|\\bconsole\\.|"
                 "\\brequire\\(|[\\w)\\]] ?[=!]== ?[^=\\s]",
        .import = "(?:^\\s*(?:import|from)\\b|\\brequire\\()" NAME_LATER,
        .noise = "^    at .*\n(\nNode.js .*\n)?",
        .no_start = "Cannot find module",
        .definition = "\\b(?:function|var|let|const)\\s+{method}\\b",
        .module_syntax = "^\\s*(?:import|export)\\b(?!\\s*\\()",
        .module_extension = ".mjs",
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
        .interruption = INTERRUPT_AS_CTRL_C,
        .is_script = true,
        .compile = "{tool} --disable-gems -c {source}",
        /* Loading the gems is most of a run. */
        .run = "{tool} --disable-gems ?{folder}/call.rb {folder}/{source} {snake}",
        .prose = "#[^\n]*+|" STRINGS,
        .marks = "^\\s*(?:end|def \\w+[^:\n]*)$|\\b(?:gets|puts|elsif)\\b|\\.to_[is]\\b|\\bdo \\|",
        .input = "\\b(?:gets|ARGF)\\b",
        .import = "(?:^\\s*require_relative\\b|\\brequire\\()" NAME_LATER,
        .causes = CAUSE_NO_BREAK_SPACE,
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
        .start = MAIN,
        .marks = "\\b(?:fn|impl|let|use) \\w|\\bmut\\b|\\w![([]|::|\\b(?:usize|i32)\\b",
        .import = "^\\s*mod\\b" NAME_LATER,
        .has_one_start = true,
        .causes = CAUSE_NO_BREAK_SPACE | CAUSE_NOT_UTF8,
        .definition = "\\bimpl\\s+Solution\\b.*\\bfn\\s+{snake}\\b",
        .imports = "#![no_main] ",
        /* A Solution or a main of its own takes precedence over what the glob brings. */
        .ending = "\n#[path = \"../call.rs\"] mod serpentine; use serpentine::*;\n"
                  "#[export_name = \"main\"] extern \"C\" fn serpentine_main() -> i32 "
                  "{ serpentine_call(Solution::{snake}) }\n",
        .step_prints = {"eprintln!(\"@ {}\", {1});", "eprintln!(\"@ {} {}\", {1}, {2});"},
    },
};

const Language *language_at(size_t index)
{
    return index < G_N_ELEMENTS(languages) ? &languages[index] : NULL;
}

static const Language *find_language(const char *path, bool is_header)
{
    const char *dot = strrchr(path, '.');
    g_autofree char *extension = g_ascii_strdown(dot == NULL ? "" : dot, -1);
    for (size_t i = 0; i < G_N_ELEMENTS(languages); i++) {
        const char *listed = is_header ? languages[i].headers : languages[i].extensions;
        g_auto(GStrv) extensions = g_strsplit(listed == NULL ? "" : listed, " ", -1);
        if (g_strv_contains((const char *const *)extensions, extension)) {
            return &languages[i];
        }
    }
    return NULL;
}

const Language *language_of(const char *path)
{
    return find_language(path, false);
}

const Language *language_of_header(const char *path)
{
    return find_language(path, true);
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
        for (int at = begin; at < end; at++) {
            code[at] = code[at] == '\n' ? '\n' : ' ';
        }
    }
    return code;
}

bool text_holds(const char *text, const char *pattern)
{
    return pattern != NULL &&
           g_regex_match_simple(pattern, text, G_REGEX_RAW | G_REGEX_MULTILINE, 0);
}

char *replace_all(const char *text, const char *pattern, const char *replacement)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    return g_regex_replace(regex, text, -1, 0, replacement, 0, NULL);
}

bool language_reads_input(const Language *language, const char *text)
{
    return text_holds(text, "\\b(?:(?i:stdin)|input|open)\\b") || text_holds(text, language->input);
}

bool language_misses_start(const char *line)
{
    bool misses = false;
    for (size_t i = 0; i < G_N_ELEMENTS(languages); i++) {
        misses = misses || text_holds(line, languages[i].no_start);
    }
    return misses;
}

/* Any code reads, calls or defines something. */
bool source_holds_code(const Language *language, const char *text)
{
    g_autofree char *code = language_code(language, text);
    return language_reads_input(language, text) || text_holds(code, "\\w\\(");
}

char *source_line_shown(const char *line)
{
    g_autofree char *valid = g_strchomp(g_utf8_make_valid(line, -1));
    g_auto(GStrv) parts = g_strsplit(valid, "\t", -1);
    g_autofree char *spaced = g_strjoinv("    ", parts);
    return utf8_visible_copy(spaced);
}

static size_t count_clues(const char *text, const Judging *judging)
{
    enum { METHOD_WEIGHT = 5 };
    size_t count = 0;
    if (judging->method != NULL) {
        g_autofree char *method = g_ascii_strdown(judging->method, -1);
        g_autofree char *joined = replace_all(text, "_", ""); /* as Ruby and Rust spell it */
        count += strstr(joined, method) == NULL ? 0 : METHOD_WEIGHT;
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
