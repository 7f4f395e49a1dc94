#define _XOPEN_SOURCE 700

#include "tests/debug/rig.h"

#include "engine/system/disk.h"
#include "script/game/save/snapshot.h"

#include <ftw.h>
#include <inttypes.h>
#include <stdio.h>

static Arena own_arena;
static char *folder;
static const char *game_text;
static int64_t now_ns;
static InputLog input_log;

Debugger *debugger;
Arena *arena = &own_arena;
Store store;

static const char *taken(Buffer *buffer) {
    const char *text = arena_text(arena, buffer_text(buffer));
    buffer_free(buffer);
    return text;
}

static void write_game(const char *yaml) {
    game_text = yaml;
    assert_int_equal(disk_write(arena_format(arena, "%s/game.yaml", folder), yaml, strlen(yaml)),
                     DISK_OK);
}

static void open_debugger(size_t rewind_bytes) {
    Buffer why = {0};
    debugger = debugger_open(
        (DebugOptions){folder, NULL, &store.storage, &input_log, 7, rewind_bytes}, NULL, &why);
    assert_string_equal(taken(&why), "");
}

void rig_open_with_room(const char *yaml, size_t rewind_bytes) {
    folder = mkdtemp(arena_text(arena, "/tmp/wolfling-debug-XXXXXX"));
    assert_non_null(folder);
    write_game(yaml);
    store_init(&store, NULL);
    open_debugger(rewind_bytes);
}

void rig_open(const char *yaml) {
    rig_open_with_room(yaml, 0);
}

void rig_reopen(void) {
    Buffer marks = {0};
    Archive *archive = archive_new_writer((Links){0});
    debugger_transfer_marks(archive, debugger);
    archive_finish(archive, &marks);
    archive_free(archive);
    debugger_close(debugger);
    input_log_free(&input_log);
    open_debugger(0);
    archive = archive_new_reader((Links){0}, marks.bytes, marks.length);
    debugger_transfer_marks(archive, debugger);
    assert_null(archive_damage(archive));
    archive_free(archive);
    buffer_free(&marks);
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int rig_close(void **state) {
    (void)state;
    debugger_close(debugger);
    input_log_free(&input_log);
    store_free(&store);
    int failed = nftw(folder, remove_one, 16, FTW_DEPTH | FTW_PHYS);
    arena_free(arena);
    return failed;
}

void rewrite(const char *old, const char *replacement) {
    const char *at = strstr(game_text, old);
    assert_non_null(at);
    write_game(arena_format(arena, "%.*s%s%s", (int)(at - game_text), game_text, replacement,
                            at + strlen(old)));
}

Reload poll_files(void) {
    Reload news = RELOAD_NOTHING;
    for (int i = 0; i < 25 && news == RELOAD_NOTHING; i++) {
        now_ns += (int64_t)20 * 1000 * 1000;
        news = debugger_poll_files(debugger, now_ns);
    }
    return news;
}

const char *read_game_file(const char *path) {
    Buffer text = {0};
    disk_read(arena_format(arena, "%s/%s", folder, path), SIZE_MAX, &text);
    return taken(&text);
}

static void play_input(Input input, int frames) {
    for (int i = 0; i < frames && !debugger_is_paused(debugger); i++) {
        debugger_step(debugger, input);
    }
}

void play(int frames) {
    play_input((Input){0}, frames);
}

void play_holding(Button button, int frames) {
    play_input((Input){BUTTON_BIT(button)}, frames);
}

Pause go(Go how) {
    debugger_go(debugger, how, NOT_FOUND);
    play(100);
    return debugger_pause_info(debugger, arena);
}

VariableRow row_named(const char *name) {
    const char *part = name + strlen(name);
    while (part > name && part[-1] != '.' && part[-1] != ' ') {
        part--;
    }
    debugger_set_filter(debugger, part);
    VariableRows rows = debugger_variables(debugger, 0, 1000, arena);
    debugger_set_filter(debugger, "");
    for (int32_t i = 0; i < rows.count; i++) {
        if (strcmp(rows.items[i].name, name) == 0) {
            return rows.items[i];
        }
    }
    fail_msg("no row `%s` in:\n%s", name, rows_text(rows));
    return (VariableRow){0};
}

const char *console(const char *text) {
    Buffer answer = {0};
    bool is_done = debugger_console(debugger, text, "", &answer);
    return arena_format(arena, "%s%s", is_done ? "" : "! ", taken(&answer));
}

const char *edit(const char *key, const char *expression) {
    Buffer why = {0};
    bool is_done = debugger_edit(debugger, key, expression, &why);
    assert_int_equal(is_done, why.length == 0);
    return taken(&why);
}

void break_at(int line) {
    Buffer why = {0};
    debugger_toggle_line_breakpoint(debugger, (SourceLine){"game.yaml", line}, &why);
    assert_string_equal(taken(&why), "");
}

uint64_t state_hash(void) {
    Buffer why = {0};
    uint64_t hash = 0;
    assert_true(game_hash(debugger_game(debugger), STATE_ALL, &hash, &why));
    return hash;
}

const char *history_text(const char *key) {
    if (strcmp(key, debugger_followed(debugger)) != 0) {
        debugger_follow(debugger, key);
    }
    while (debugger_search_history(debugger)) {
    }
    Changes changes = debugger_changes(debugger, 0, HISTORY_MAX_CHANGES, arena);
    Buffer text = {0};
    for (int32_t i = changes.count - 1; i >= 0; i--) {
        const Change *change = &changes.items[i];
        buffer_format(&text, "%" PRId64 " %s %s %s %d\n", change->frame, change->old_value,
                      change->new_value, change->who, change->source.line);
    }
    return taken(&text);
}

const char *rows_text(VariableRows rows) {
    Buffer text = {0};
    for (int32_t i = 0; i < rows.count; i++) {
        buffer_format(&text, "%*s%s = %s\n", rows.items[i].depth, "", rows.items[i].name,
                      rows.items[i].value);
    }
    return taken(&text);
}

const char *log_text(void) {
    LogRows rows = debugger_log(debugger, 0, LOG_MAX_LINES, arena);
    Buffer text = {0};
    for (int32_t i = 0; i < rows.count; i++) {
        buffer_format(&text, "%" PRId64 " %s\n", rows.items[i].frame, rows.items[i].text);
    }
    return taken(&text);
}
