/* The desktop's own dialog for choosing files. The program runs on while it is open. */
#pragma once

#include <stdbool.h>

typedef struct {
    const char *title;
    const char *save_as;    /* the path to propose for saving; NULL to open any number of files */
    void (*on_close)(void); /* called on another thread */
} FileDialogSetup;

typedef struct FileDialog FileDialog;

/* Returns NULL if the system has no dialog. */
FileDialog *file_dialog_start(FileDialogSetup setup);

bool file_dialog_has_closed(const FileDialog *dialog);

/* Closes and frees the dialog. Returns the chosen paths, for g_strfreev: none if the user
 * cancelled, and NULL if the dialog failed. */
char **file_dialog_end(FileDialog *dialog);
