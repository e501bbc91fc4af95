/* Windows hands a program one line, which the program cuts into words again. */
#pragma once

#include <wchar.h>

typedef struct {
    wchar_t *program; /* its whole path, so that Windows does not guess at where the name ends */
    wchar_t *line;
} CommandLine;

/* Returns 0 or an errno: EILSEQ for a batch file whose words cannot be kept from cmd.exe. */
int command_line_init(CommandLine *command, char *const *arguments);
void command_line_free(CommandLine *command);
