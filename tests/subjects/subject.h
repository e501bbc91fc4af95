/* What the planted-bug programs share. They are solutions written from the statements alone, and
 * their one argument names a mistake to make, or another fair reading of an open rule. */
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static inline bool is(const char *variant, const char *name)
{
    return strcmp(variant, name) == 0;
}

static inline char read_letter(void)
{
    char letter = '\0';
    return (char)(scanf(" %c", &letter) == 1 ? letter : '\0');
}

/* Returns -1 at the end of the input. */
static inline int read_number(void)
{
    char word[16];
    return scanf("%15s", word) == 1 ? (int)strtol(word, NULL, 10) : -1;
}
