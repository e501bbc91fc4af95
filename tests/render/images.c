#include "images.h"

#include "serpentine/core/words.h"

#include <math.h>
#include <stdlib.h>

static const char *output_of(Shell *shell, const char *format, ...) G_GNUC_PRINTF(2, 3);

static const char *output_of(Shell *shell, const char *format, ...)
{
    char line[1024];
    va_list arguments;
    va_start(arguments, format);
    format_list_into(line, sizeof line, format, arguments);
    va_end(arguments);
    return shell_run(shell, 0, line);
}

const char *image_pixel(Shell *shell, const char *file, int x, int y)
{
    return output_of(
        shell, "convert '%s' -alpha off -depth 8 -format '#%%[hex:p{%d,%d}]' info:", file, x, y);
}

double image_likeness(Shell *shell, const char *a, const char *b)
{
    const char *error = output_of(
        shell,
        "convert '%s' '%s' -alpha off -metric RMSE -compare -format '%%[distortion]' info:", a, b);
    char *end = NULL;
    const double share = strtod(error, &end);
    assert_ptr_not_equal(end, error);
    return -20 * log10(fmax(share, 1e-5));
}

long gif_duration(Shell *shell, const char *file)
{
    return strtol(output_of(shell,
                            "identify -format '%%T\\n' '%s' | awk '{ s += $1 } END { print s }'",
                            file),
                  NULL, 10);
}

void assert_folder_holds(Shell *shell, const char *folder, const char *names)
{
    assert_string_equal(output_of(shell, "LC_ALL=C ls -A '%s' | tr '\\n' ' '", folder), names);
}
