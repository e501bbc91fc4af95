/* This process's own executable: where it is, and how it gives way or gives up. */
#pragma once

/* Its path with every link followed, which the caller frees, or NULL. `called_as` is argv[0]. */
char *executable_path(const char *called_as);

/* Ends this process as the program at `path` ends. Returns an errno if that cannot start. */
int executable_hand_over(const char *path, char *const *arguments);

/* Runs it with our own streams, and waits. Returns 0 or an errno. The exit status of a program
 * that crashed or was killed is negative. */
int executable_run(const char *path, char *const *arguments, int *exit_status);

/* From now on, when GLib finds no memory, the process says so and exits with status 3. */
void executable_report_lack_of_memory(void);
