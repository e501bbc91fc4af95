#include "serpentine/app/preferences.h"

#include "serpentine/core/memory.h"
#include "serpentine/load/files.h"
#include "serpentine/load/save.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { THEME, TEXT_SIZE, WIDTH, HEIGHT, KEY_COUNT };
enum { LARGEST_SIDE = 16384 };

static const char *const themes[] = {[THEME_DARK] = "dark", [THEME_LIGHT] = "light"};

static const RuleOption keys[KEY_COUNT] = {
    [THEME] = {.key = "theme", .choices = themes, .max = THEME_LIGHT},
    [TEXT_SIZE] = {.key = "text-size", .min = SMALLEST_TEXT, .max = LARGEST_TEXT, .standard = 100},
    [WIDTH] = {.key = "width", .min = 1, .max = LARGEST_SIDE, .standard = 1280},
    [HEIGHT] = {.key = "height", .min = 1, .max = LARGEST_SIDE, .standard = 800},
};

Preferences preferences_standard(void)
{
    return (Preferences){(ThemeId)keys[THEME].standard, keys[TEXT_SIZE].standard,
                         keys[WIDTH].standard, keys[HEIGHT].standard};
}

char *preferences_path(void)
{
    const char *config = getenv("XDG_CONFIG_HOME");
    const char *home = getenv("HOME");
    Buffer path = {0};
    if (config != NULL && config[0] == '/') {
        buffer_printf(&path, "%s/serpentine/settings", config);
    } else if (home != NULL && home[0] == '/') {
        buffer_printf(&path, "%s/.config/serpentine/settings", home);
    }
    return path.data;
}

/* A key that is not known may be a later version's, so it is no damage. */
static bool parse_line(const char *line, size_t length, int32_t values[KEY_COUNT])
{
    const size_t key_length = strcspn(line, ":\n");
    if (length == 0 || line[0] == '#' || key_length >= length) {
        return length == 0 || line[0] == '#';
    }
    const size_t value = key_length + 1 + strspn(line + key_length + 1, " ");
    for (size_t i = 0; i < KEY_COUNT; i++) {
        if (same_word(line, key_length, keys[i].key)) {
            return rule_parse(&keys[i], line + value, length - value, &values[i]);
        }
    }
    return true;
}

static bool parse(const Buffer *bytes, int32_t values[KEY_COUNT])
{
    const char *line = buffer_text(bytes);
    bool ok = strlen(line) == bytes->length;
    for (; ok && *line != '\0'; line += strspn(line, "\r\n")) {
        const size_t length = strcspn(line, "\r\n");
        ok = parse_line(line, length, values);
        line += length;
    }
    return ok;
}

bool preferences_load(const char *path, Preferences *preferences, Diagnostic *note)
{
    *preferences = preferences_standard();
    if (path == NULL || access(path, F_OK) != 0) {
        return true;
    }
    int32_t values[KEY_COUNT];
    for (size_t i = 0; i < KEY_COUNT; i++) {
        values[i] = keys[i].standard;
    }
    Buffer bytes = {0};
    const bool ok = file_read(path, &bytes, note) && parse(&bytes, values);
    buffer_free(&bytes);
    if (!ok) {
        return diagnose(note, NOWHERE, "the settings file is damaged, so it was ignored");
    }
    *preferences =
        (Preferences){(ThemeId)values[THEME], values[TEXT_SIZE], values[WIDTH], values[HEIGHT]};
    return true;
}

/* A folder that cannot be made shows when the file is written. */
static void make_folders(const char *path)
{
    char *folder = memory_copy_string(path);
    for (char *slash = strchr(folder + 1, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(folder, S_IRWXU);
        *slash = '/';
    }
    free(folder);
}

bool preferences_save(const char *path, const Preferences *preferences, Diagnostic *error)
{
    const int32_t values[KEY_COUNT] = {(int32_t)preferences->theme, preferences->text_size,
                                       preferences->width, preferences->height};
    Buffer text = {0};
    for (size_t i = 0; i < KEY_COUNT; i++) {
        buffer_printf(&text, "%s: %s\n", keys[i].key, rule_value_name(&keys[i], values[i]).text);
    }
    make_folders(path);
    const bool ok = file_write_whole(path, text.data, text.length, error);
    buffer_free(&text);
    return ok;
}
