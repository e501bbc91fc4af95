#include "support/testing.h"

#include <string.h>

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (text == NULL || strstr(text, part) == NULL) {
        print_error("\"%s\" is missing from:\n%s\n", part, text == NULL ? "NULL" : text);
        _fail(file, line);
    }
}

void check_lacks(const char *text, const char *part, const char *file, int line)
{
    if (text == NULL || strstr(text, part) != NULL) {
        print_error("\"%s\" should not be in:\n%s\n", part, text == NULL ? "NULL" : text);
        _fail(file, line);
    }
}
