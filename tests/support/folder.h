/* Temporary folders and whole files. Any failure fails the test. */
#pragma once

typedef struct {
    char text[1024];
} Path;

/* Makes an empty temporary folder. */
Path folder_new(void);

/* Removes a folder and all that it holds. */
void folder_remove(const Path *folder);

Path folder_path(const Path *folder, const char *name);

/* Writes a file, making the folders in `name` on the way, and returns its path. */
Path folder_write(const Path *folder, const char *name, const char *text);

/* The caller frees the text. */
char *file_text(const char *path);

void assert_file_holds(Path path, const char *expected);
