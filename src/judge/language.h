/* What source.c needs to know of a language. */
#pragma once

#include "serpentine/judge/source.h"

enum { MAX_SOURCE_MIB = 1, MAX_SOURCE_BYTES = MAX_SOURCE_MIB * 1024 * 1024 };

/* The commands are words parted by spaces, in which these stand for:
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
    const char *extensions; /* parted by spaces, like the tools */
    const char *tools;      /* the first that is installed, and works, is used */
    const char *package;    /* on Debian and Ubuntu */
    const char *site;       /* for other systems */
    const char *harness;    /* its folder in harnesses/, with the slash */

    const char *probe; /* fails for a stand-in, and may print the real tool's path; may be NULL */
    const char *compile;
    const char *run;
    /* Options, parted by '|', that are tried until the file compiles; the second where the judge
     * calls a method. Both may be NULL. */
    const char *dialects[2];
    double overhead;   /* see Program */
    const char *prose; /* a pattern for its comments and strings */

    const char *definition;    /* a pattern for code that defines {method} as the judge wants it */
    const char *signature;     /* that definition, for a language that else needs a main */
    const char *imports;       /* go at the copy's start before it is compiled; may be NULL */
    const char *ending;        /* the same for its end */
    const char *call;          /* goes at its end after that; may be NULL */
    const char *module_syntax; /* a pattern for code that must be in an .mjs file; may be NULL */
    bool is_script;            /* it runs from its first line, and needs no main */
    bool names_file_by_class;
    bool splices_lines; /* a backslash at the end of a comment takes the next line into it */

    const char *step_prints[2]; /* of {1}, and of {1} and {2} */
};

/* "Python, C, … or Rust" */
Phrase language_names(void);

/* The text with its comments and strings blanked out, byte for byte. The caller frees it. */
char *language_code(const Language *language, const char *text);

/* What a Java file must be called and how it is started. The caller frees both names. */
typedef struct {
    char *public_class; /* or the class that a main outside any is in; NULL for none */
    char *start_class;  /* in full, as "boj.Outer$Main"; NULL if there is no main */
    size_t imports_at;  /* the offset at which an import may stand */
} JavaOutline;

/* `code` is from language_code. If `is_called`, the class to start is the judge's Solution. */
JavaOutline java_outline(const char *code, bool is_called);
