/* The scenario is stored part by part, not in its puzzle's form, because an edit may leave it
 * invalid, and then the reader would refuse it. */
#include "cases/backup.h"

#include "serpentine/load/save.h"
#include "serpentine/platform/files.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <jansson.h>
#include <string.h>

enum { BACKUP_VERSION = 1, PRIVATE_FOLDER_MODE = 0700 };

static bool lock_file(BackupFile *file)
{
    g_autofree char *path = g_strconcat(file->path, ".lock", NULL);
    file->lock = file_lock_try(path);
    return file->lock != NULL;
}

BackupFile *backup_file_new(const char *folder, Diagnostic *error)
{
    g_autofree char *id = g_uuid_string_random();
    g_autofree char *name = g_strconcat(id, ".json", NULL);
    BackupFile *file = g_new0(BackupFile, 1);
    file->path = g_build_filename(folder, name, NULL);
    if (g_mkdir_with_parents(folder, PRIVATE_FOLDER_MODE) != 0 || !lock_file(file)) {
        diagnostic_set(error, NOWHERE, "%s", g_strerror(errno));
        g_clear_pointer(&file, backup_file_release);
    }
    return file;
}

void backup_file_release(BackupFile *file)
{
    g_clear_pointer(&file->lock, file_lock_release);
    g_free(file->path);
    g_free(file);
}

void backup_file_remove(BackupFile *file)
{
    g_remove(file->path);
    backup_file_release(file);
}

void backup_free(Backup *backup)
{
    g_free(backup->case_path);
    g_free(backup->name);
    g_free(backup->base);
    scenario_free(&backup->scenario);
    g_clear_pointer(&backup->file, backup_file_release);
    g_free(backup);
}

char *backup_checksum(const Scenario *scenario)
{
    g_autoptr(GString) text = g_string_new(NULL);
    scenario_format_file(scenario, text);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, (gssize)text->len);
}

/* Long lists are strings of numbers: as JSON arrays they would take ten times the memory. */
static void add_number(GString *list, int32_t number)
{
    char text[sizeof " -2147483648"];
    g_snprintf(text, sizeof text, " %d", number);
    g_string_append(list, text + (list->len == 0));
}

static json_t *scenario_to_json(const Scenario *scenario)
{
    const Puzzle *puzzle = scenario->puzzle;
    json_t *rules = json_object();
    for (size_t i = 0; i < puzzle->rule_count; i++) {
        const Phrase value = rule_value_name(&puzzle->rules[i], scenario->rules[i]);
        json_object_set_new(rules, puzzle->rules[i].key, json_string(value.text));
    }
    g_autoptr(GString) tiles = g_string_new(NULL);
    for (size_t cell = 0; scenario->tiles != NULL && cell < board_span(&scenario->board); cell++) {
        g_string_append_c(tiles, puzzle->tiles[scenario->tiles[cell]].symbol);
    }
    g_autoptr(GString) links = g_string_new(NULL);
    for (size_t i = 0; i < scenario->link_count; i++) {
        add_number(links, scenario->links[i].from);
        add_number(links, scenario->links[i].to);
    }
    g_autoptr(GString) times = g_string_new(NULL);
    for (size_t i = 0; scenario->times != NULL && i < scenario->move_count; i++) {
        add_number(times, scenario->times[i]);
    }
    return json_pack("{ss ss? so si si si ss ss ss% ss}", "puzzle", puzzle->id, "title",
                     scenario->title, "rules", rules, "rows", scenario->board.rows, "columns",
                     scenario->board.cols, "start", scenario->start, "tiles", tiles->str, "links",
                     links->str, "moves", scenario->move_count == 0 ? "" : scenario->moves,
                     scenario->move_count, "times", times->str);
}

bool backup_write(const Backup *backup, const char *path, Diagnostic *error)
{
    /* A URI is text, whatever bytes the path has. */
    g_autofree char *uri =
        backup->case_path == NULL ? NULL : g_filename_to_uri(backup->case_path, NULL, NULL);
    json_auto_t *header =
        json_pack("{si ss? sI ss ss}", "version", BACKUP_VERSION, "file", uri, "case",
                  (json_int_t)backup->number, "name", backup->name, "base", backup->base);
    json_auto_t *body = scenario_to_json(&backup->scenario);
    json_t *earlier = json_array();
    for (size_t i = 0; i < backup->scenario.earlier_count; i++) {
        json_array_append_new(earlier, scenario_to_json(&backup->scenario.earlier[i]));
    }
    json_object_set_new(body, "earlier", earlier);
    g_autofree char *first = json_dumps(header, 0);
    g_autofree char *second = json_dumps(body, 0);
    if (first == NULL || second == NULL) {
        return diagnostic_set(error, NOWHERE, "the title is not plain text");
    }
    g_autofree char *text = g_strconcat(first, "\n", second, "\n", NULL);
    return file_write_whole(path, text, strlen(text), error);
}

/* Takes the next number off a list. */
static bool take_number(const char **list, int32_t *number)
{
    char *end = NULL;
    const gint64 value = g_ascii_strtoll(*list, &end, 10);
    const bool ok = end != *list && value >= 0 && value <= INT32_MAX;
    *list = end;
    *number = (int32_t)value;
    return ok;
}

/* A rule that the file does not name is a later version's, and keeps its default. */
static bool read_rules(Scenario *scenario, const json_t *rules)
{
    for (size_t i = 0; i < scenario->puzzle->rule_count; i++) {
        const RuleOption *option = &scenario->puzzle->rules[i];
        const char *text = json_string_value(json_object_get(rules, option->key));
        int32_t value = option->standard;
        if (text != NULL && !rule_parse(option, text, strlen(text), &value)) {
            return false;
        }
        scenario_set_rule(scenario, i, value);
    }
    return true;
}

static bool read_size(Scenario *scenario, int rows, int columns)
{
    if (scenario->puzzle->sizing == SIZING_FIXED) {
        return true;
    }
    if (rows < 1 || rows > MAX_SIDE || columns < 1 || columns > MAX_SIDE) {
        return false;
    }
    scenario_set_size(scenario, rows, columns);
    return true;
}

static bool read_tiles(Scenario *scenario, const char *tiles)
{
    if (scenario->tiles == NULL) {
        return *tiles == '\0';
    }
    bool ok = strlen(tiles) == board_span(&scenario->board);
    for (size_t cell = 0; ok && tiles[cell] != '\0'; cell++) {
        const size_t tile = puzzle_find_tile(scenario->puzzle, tiles[cell]);
        ok = tile != NOWHERE;
        scenario->tiles[cell] = (Tile)tile;
    }
    return ok;
}

static bool read_start(Scenario *scenario, Cell start)
{
    if (!scenario->puzzle->has_free_start) {
        return true;
    }
    scenario->start = start;
    return start >= scenario->board.first && start <= scenario->board.last;
}

static bool read_links(Scenario *scenario, const char *links)
{
    while (*links != '\0') {
        Link link;
        if (!scenario->puzzle->has_links || scenario->link_count == MAX_LINKS ||
            !take_number(&links, &link.from) || !take_number(&links, &link.to)) {
            return false;
        }
        scenario_add_link(scenario, link);
    }
    return true;
}

static bool read_moves(Scenario *scenario, const char *moves, const char *times)
{
    const MoveKind *kind = &scenario->puzzle->moves;
    if (strlen(moves) > MAX_MOVES || moves[strspn(moves, kind->symbols)] != '\0') {
        return false;
    }
    for (int32_t time = 0; *moves != '\0'; moves++) {
        const int32_t earlier = time;
        if (kind->timed && (!take_number(&times, &time) || time < earlier)) {
            return false;
        }
        scenario_add_move(scenario, *moves, time);
    }
    return *times == '\0';
}

static bool scenario_from_json(Scenario *scenario, const Puzzle *puzzle, json_t *body)
{
    int rows = 0;
    int columns = 0;
    int start = 0;
    const char *tiles = NULL;
    const char *links = NULL;
    const char *moves = NULL;
    const char *times = NULL;
    scenario_init(scenario, puzzle);
    scenario_set_title(scenario, json_string_value(json_object_get(body, "title")));
    return json_unpack(body, "{si si si ss ss ss ss}", "rows", &rows, "columns", &columns, "start",
                       &start, "tiles", &tiles, "links", &links, "moves", &moves, "times",
                       &times) == 0 &&
           read_rules(scenario, json_object_get(body, "rules")) &&
           read_size(scenario, rows, columns) && read_tiles(scenario, tiles) &&
           read_start(scenario, start) && read_links(scenario, links) &&
           read_moves(scenario, moves, times);
}

static bool read_earlier(Scenario *scenario, const json_t *boards)
{
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(boards); i++) {
        Scenario board;
        ok = scenario_from_json(&board, scenario->puzzle, json_array_get(boards, i));
        scenario_add_earlier(scenario, &board);
        scenario_free(&board);
    }
    return ok;
}

/* Reads the first or the second line. NULL with no `*exists` if the file cannot be opened. */
static json_t *read_line(const char *path, int line, bool *exists)
{
    FILE *stream = file_open_to_read(path);
    *exists = stream != NULL;
    if (stream == NULL) {
        return NULL;
    }
    json_t *value = NULL;
    for (int i = 0; i < line; i++) {
        json_decref(value);
        value = json_loadf(stream, JSON_DISABLE_EOF_CHECK, NULL);
    }
    (void)fclose(stream);
    return value;
}

/* It is kept, since the user may still make something of it, but is not tried again. */
static void set_aside(const char *path, size_t *damaged)
{
    g_autofree char *new_path = g_strconcat(path, ".damaged", NULL);
    g_rename(path, new_path);
    ++*damaged;
}

static Backup *read_header(const char *path, size_t *damaged)
{
    bool exists = false;
    json_auto_t *header = read_line(path, 1, &exists);
    const json_int_t version = json_integer_value(json_object_get(header, "version"));
    if (!exists || version > BACKUP_VERSION) {
        return NULL; /* a later release will know what to do with it */
    }
    json_int_t number = 0;
    const char *name = NULL;
    const char *base = NULL;
    if (version < 1 ||
        json_unpack(header, "{sI ss ss}", "case", &number, "name", &name, "base", &base) != 0) {
        set_aside(path, damaged);
        return NULL;
    }
    const char *uri = json_string_value(json_object_get(header, "file"));
    Backup *backup = g_new(Backup, 1);
    *backup = (Backup){
        .case_path = uri == NULL ? NULL : g_filename_from_uri(uri, NULL, NULL),
        .number = (size_t)number,
        .name = g_strdup(name),
        .base = g_strdup(base),
        .file = g_new0(BackupFile, 1),
    };
    backup->file->path = g_strdup(path);
    return backup;
}

GPtrArray *backups_list(const char *folder, size_t *damaged)
{
    GPtrArray *backups = g_ptr_array_new_with_free_func((GDestroyNotify)backup_free);
    g_autoptr(GDir) dir = folder == NULL ? NULL : g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        Backup *backup = g_str_has_suffix(name, ".json") ? read_header(path, damaged) : NULL;
        if (backup != NULL) {
            g_ptr_array_add(backups, backup);
        }
    }
    return backups;
}

bool backup_claim(Backup *backup, const Registry *registry, size_t *damaged)
{
    if (!lock_file(backup->file)) {
        return false;
    }
    bool exists = false;
    json_auto_t *body = read_line(backup->file->path, 2, &exists);
    const char *id = json_string_value(json_object_get(body, "puzzle"));
    const Puzzle *puzzle = id == NULL ? NULL : registry_find(registry, id, strlen(id));
    if (!exists || (id != NULL && puzzle == NULL)) {
        return false;
    }
    if (puzzle == NULL || !scenario_from_json(&backup->scenario, puzzle, body) ||
        !read_earlier(&backup->scenario, json_object_get(body, "earlier"))) {
        set_aside(backup->file->path, damaged);
        return false;
    }
    return true;
}
