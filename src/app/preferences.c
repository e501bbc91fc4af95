#include "serpentine/app/preferences.h"

#include "serpentine/load/files.h"
#include "serpentine/load/save.h"

#include <string.h>

enum { THEME, TEXT_SIZE, WIDTH, HEIGHT, KEY_COUNT };
enum { LARGEST_SIDE = 16384, PRIVATE_FOLDER = 0700 };

static const char *const themes[] = {[THEME_DARK] = "dark", [THEME_LIGHT] = "light"};

static const RuleOption keys[KEY_COUNT] = {
    [THEME] = {.key = "theme", .choices = themes, .max = THEME_LIGHT},
    [TEXT_SIZE] = {.key = "text-size", .min = SMALLEST_TEXT, .max = LARGEST_TEXT, .standard = 100},
    [WIDTH] = {.key = "width", .min = 1, .max = LARGEST_SIDE, .standard = 1280},
    [HEIGHT] = {.key = "height", .min = 1, .max = LARGEST_SIDE, .standard = 800},
};

typedef struct {
    int32_t of[KEY_COUNT];
    LastProgram program;
} SettingValues;

static SettingValues values_of(Preferences preferences)
{
    return (SettingValues){
        {(int32_t)preferences.theme, preferences.text_size, preferences.width, preferences.height},
        preferences.program};
}

Preferences preferences_standard(void)
{
    return (Preferences){(ThemeId)keys[THEME].standard, keys[TEXT_SIZE].standard,
                         keys[WIDTH].standard, .height = keys[HEIGHT].standard};
}

char *preferences_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "serpentine", "settings", NULL);
}

/* "key: value", which GKeyFile cannot read. An unknown key may be a later version's. */
static bool parse_line(const char *line, SettingValues *values)
{
    if (line[0] == '\0' || line[0] == '#') {
        return true;
    }
    const char *colon = strchr(line, ':');
    if (colon == NULL) {
        return false;
    }
    const char *value = colon + 1 + strspn(colon + 1, " ");
    for (size_t i = 0; i < KEY_COUNT; i++) {
        if (same_word(line, (size_t)(colon - line), keys[i].key)) {
            return rule_parse(&keys[i], value, strlen(value), &values->of[i]);
        }
    }
    if (same_word(line, (size_t)(colon - line), "program")) {
        g_strlcpy(values->program.uri, value, sizeof values->program.uri);
    } else if (same_word(line, (size_t)(colon - line), "program-solves")) {
        g_strlcpy(values->program.puzzle, value, sizeof values->program.puzzle);
    }
    return true;
}

static bool parse(const GString *bytes, SettingValues *values)
{
    g_auto(GStrv) lines = g_strsplit_set(bytes->str, "\r\n", -1);
    bool ok = strlen(bytes->str) == bytes->len;
    for (char **line = lines; ok && *line != NULL; line++) {
        ok = parse_line(*line, values);
    }
    return ok;
}

bool preferences_load(const char *path, Preferences *preferences, Diagnostic *note)
{
    *preferences = preferences_standard();
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        return true;
    }
    SettingValues values = values_of(*preferences);
    g_autoptr(GString) bytes = g_string_new(NULL);
    if (!file_read(path, bytes, note) || !parse(bytes, &values)) {
        return diagnostic_set(note, NOWHERE, "the settings file is damaged, so it was ignored");
    }
    *preferences = (Preferences){(ThemeId)values.of[THEME], values.of[TEXT_SIZE], values.of[WIDTH],
                                 values.of[HEIGHT], values.program};
    return true;
}

bool preferences_save_changes(const char *path, Preferences before, Preferences after,
                              Diagnostic *error)
{
    const bool is_resized = after.width != before.width || after.height != before.height;
    const bool has_changed[KEY_COUNT] = {
        after.theme != before.theme, after.text_size != before.text_size, is_resized, is_resized};
    const bool has_new_program = strcmp(after.program.uri, before.program.uri) != 0 ||
                                 strcmp(after.program.puzzle, before.program.puzzle) != 0;
    if (!has_changed[THEME] && !has_changed[TEXT_SIZE] && !is_resized && !has_new_program) {
        return true;
    }
    Preferences stored;
    preferences_load(path, &stored, error);
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < KEY_COUNT; i++) {
        const SettingValues values = values_of(has_changed[i] ? after : stored);
        g_string_append_printf(text, "%s: %s\n", keys[i].key,
                               rule_value_name(&keys[i], values.of[i]).text);
    }
    const LastProgram *program = has_new_program ? &after.program : &stored.program;
    if (program->uri[0] != '\0') {
        g_string_append_printf(text, "program: %s\nprogram-solves: %s\n", program->uri,
                               program->puzzle);
    }
    /* A folder that cannot be made shows when the file is written. */
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, PRIVATE_FOLDER);
    return file_write_whole(path, text->str, text->len, error);
}
