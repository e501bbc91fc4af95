/* All that is known of a language, which is its row in the table of language.c. */
#pragma once

#include "serpentine/judge/source.h"

enum { MAX_SOURCE_MIB = 1, MAX_SOURCE_BYTES = MAX_SOURCE_MIB * 1024 * 1024 };

/* The warnings of C and C++ that are nearly always bugs, as a pattern for their options' names. */
#define BUG_WARNINGS                                                                  \
    "return-type|uninitialized|format|empty-body|array-bounds|div(?:ision)?-by-zero|" \
    "return-(?:local-addr|stack-address)|aggressive-loop-optimizations"

/* What a file must be called and how it is started. The caller frees both names. */
typedef struct {
    char *stem;        /* NULL for any */
    char *start_class; /* in full, as "boj.Outer$Main" */
    const char *lack;  /* why it cannot be started though it compiles, or NULL */
    size_t imports_at; /* the offset at which an import may stand */
} Outline;

/* A row needs the first group of fields, `compile`, `run`, `prose`, `marks` and, for a language
 * without a main, `is_script`. Patterns are PCRE.
 *
 * The commands are words parted by spaces, in which these stand for:
 *   {tool}    the compiler or interpreter      {bin}     the folder that holds it
 *   {folder}  the one that holds the harness   {source}  the copy of the user's file, from there
 *   {method}  what the judge calls             {snake}   the same in snake_case
 *   {class}   the Java class to start          {macro}   what the judge defines
 *   {dialect} one of its dialects              {linking} the best way to link that works
 *   {helpers} the copies of its other files in this language, a word each
 * A word is left out if what it names does not exist, or if it opens with '?' and the judge calls
 * no method. Compiling happens within {folder}, since MinGW fails on a path that is not ASCII. */
struct Language {
    const char *name;
    const char *extensions;     /* parted by spaces, like the tools */
    const char *tools;          /* the first that is installed, and works, is used */
    const char *package;        /* on Debian and Ubuntu */
    const char *site;           /* for other systems */
    const char *step_prints[2]; /* the line that prints {1}, and the one for {1} and {2} */

    /* Compiling and running */
    const char *compile; /* for a script, a check of its syntax */
    const char *run;
    const char *probe; /* fails for a stand-in, and may print the real tool's path */
    /* Options, parted by '|', that are tried until the file compiles; the second where the judge
     * calls a method. */
    const char *dialects[2];
    double overhead;           /* see Program */
    Interruption interruption; /* on which a run says where it is, and exits */
    const char *harness;       /* its folder in harnesses/, with the slash */
    const char *noise;         /* a pattern for what its compiler says about itself */
    const char *no_start; /* one for what its interpreter says when it finds nothing to start */

    /* Recording, with the files of harnesses/recorders/ in {folder}/recorders */
    const char *record_compile;
    const char *record_run;
    const char *record_tool; /* that it needs beside the compiler */

    /* Reading its text */
    const char *prose;            /* a pattern for its comments and strings */
    const char *marks;            /* one for what tells it from prose and from other languages */
    const char *start;            /* one for code that starts a program, such as a main */
    const char *input;            /* one for more ways to standard input than stdin, input, open */
    const char *module_syntax;    /* one for code that makes the file a module... */
    const char *module_extension; /* ...which must then end in this */
    Outline (*outline)(const char *code, bool is_called); /* if it is named after what it holds */

    /* Programs of several files */
    const char *headers;     /* extensions of files that are only ever included */
    const char *import;      /* a pattern for text that uses the file whose stem is {name}... */
    const char *use;         /* ...or one for code that does */
    const char *folder_file; /* the file that stands for its folder */

    /* Where the judge calls a method. Without a definition, every file is a whole program. */
    const char *definition; /* a pattern for code that defines {method} as the judge wants it */
    const char *signature;  /* that definition, for a language that else needs a main */
    const char *imports;    /* go at the copy's start before it is compiled */
    const char *ending;     /* the same for its end */
    const char *call;       /* goes at its end after that */

    /* Traits */
    unsigned causes;    /* see causes.h */
    bool is_script;     /* it runs from its first line, and needs no main */
    bool has_one_start; /* so a file with a start of its own is no helper */
    bool splices_lines; /* a backslash at the end of a comment takes the next line into it */
};

/* NULL past the end of the table. */
const Language *language_at(size_t index);

/* That of a header, such as "util.h", or NULL. */
const Language *language_of_header(const char *path);

/* "Python, C, … or Rust" */
Phrase language_names(void);

/* The text with its comments and strings blanked out, but for line ends. The caller frees it. */
char *language_code(const Language *language, const char *text);

/* Whether a text holds one of a row's patterns. One that is NULL is never there. */
bool text_holds(const char *text, const char *pattern);

/* In one pass, which g_string_replace is not. The caller frees it. */
char *replace_all(const char *text, const char *pattern, const char *replacement);

bool language_reads_input(const Language *language, const char *text);

/* Whether some interpreter says in this line that it has found nothing to start. */
bool language_misses_start(const char *line);

/* java.c. If `is_called`, the class to start is the judge's Solution. */
Outline java_outline(const char *code, bool is_called);
