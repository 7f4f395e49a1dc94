#include "script/game/save/always.h"

#include "engine/containers/memory.h"
#include "script/content/types.h"
#include "script/game/save/file.h"
#include "script/game/save/parts.h"

#include <string.h>

#define STORED_NAME "always.save"
#define SET_ASIDE_NAME "always.damaged"

// `is_chosen` is by global; with NULL, all that last always are.
static void write_chosen(Snapshot *snapshot, const bool *is_chosen) {
    const Game *game = snapshot->game;
    for (int32_t i = 0; i < game->always.variables.count; i++) {
        int32_t global = game->always.variables.items[i].global;
        if (!is_chosen || is_chosen[global]) {
            variable_write(snapshot, &game->content->globals.items[global],
                           game->vm.globals[global]);
        }
    }
}

static int compare_with_variable(const void *global, const void *variable) {
    return *(const int32_t *)global - ((const AlwaysVariable *)variable)->global;
}

static AlwaysVariable *variable_of(const Game *game, int32_t global) {
    const Always *always = &game->always;
    return bsearch(&global, always->variables.items, (size_t)always->variables.count,
                   sizeof(AlwaysVariable), compare_with_variable);
}

bool always_has_stored(const Game *game, int32_t global) {
    return variable_of(game, global)->is_stored;
}

// Reads all but those that `is_kept` lists by global. With NULL for that, `body` is not the file's.
static bool read_body(Game *game, const Buffer *body, const bool *is_kept, Buffer *why) {
    const Variables *globals = &game->content->globals;
    Snapshot snapshot;
    snapshot_begin_reading(&snapshot, game, body, RESTORE_ALL);
    copies_make(&snapshot);
    copies_fill(&snapshot);
    if (archive_enter(snapshot.archive, "variables")) {
        const char *name;
        for (int32_t i = 0; (name = archive_name_at(snapshot.archive, i)); i++) {
            int32_t global = find_variable(&snapshot, globals, name);
            AlwaysVariable *variable = variable_of(game, global);
            if (variable && !(is_kept && is_kept[global]) &&
                variable_read(&snapshot, name, &globals->items[global],
                              &game->vm.globals[global]) &&
                is_kept) {
                variable->is_stored = true;
                variable->is_renamed = strcmp(name, globals->items[global].is.name) != 0;
            }
        }
        archive_leave(snapshot.archive);
    }
    return snapshot_end(&snapshot, NULL, why);
}

bool always_pack(Game *game, Buffer *bytes, Buffer *why) {
    Snapshot snapshot;
    snapshot_begin_writing(&snapshot, game);
    renames_write(&snapshot);
    archive_enter(snapshot.archive, "variables");
    write_chosen(&snapshot, NULL);
    archive_leave(snapshot.archive);
    copies_write(&snapshot);
    return snapshot_end(&snapshot, bytes, why);
}

bool always_unpack(Game *game, const Buffer *bytes, Buffer *why) {
    return read_body(game, bytes, NULL, why);
}

static uint64_t hash_of(const Buffer *bytes) {
    return hash_bytes(HASH_START, buffer_text(bytes), bytes->length);
}

// A value that is too large to write has the hash of nothing.
static uint64_t hash_global(Game *game, int32_t global) {
    Buffer bytes = {0};
    Snapshot snapshot;
    snapshot_begin_writing(&snapshot, game);
    variable_write(&snapshot, &game->content->globals.items[global], game->vm.globals[global]);
    copies_write(&snapshot);
    Buffer why = {0};
    snapshot_end(&snapshot, &bytes, &why);
    uint64_t hash = hash_of(&bytes);
    buffer_free(&bytes);
    buffer_free(&why);
    return hash;
}

static bool holds_rows(const Game *game, const AlwaysVariable *variable) {
    return type_holds(game->content, game->content->globals.items[variable->global].type, TYPE_ROW);
}

// Which tables a record or a dictionary draws on is not kept, so for those any table counts.
static bool may_hold_nameless_row(const Content *content, Type type) {
    for (int32_t i = 0; i < content->tables.count; i++) {
        if ((type.kind != TYPE_ROW || type.of == i) &&
            has_nameless_row(&content->tables.items[i])) {
            return true;
        }
    }
    return false;
}

// Returns, by global, which have changed since they were last read or written. Free it.
static bool *find_changed(Game *game, bool *any) {
    bool *has_changed = memory_new((size_t)game->content->globals.count, sizeof(bool));
    for (int32_t i = 0; i < game->always.variables.count; i++) {
        const AlwaysVariable *variable = &game->always.variables.items[i];
        has_changed[variable->global] = hash_global(game, variable->global) != variable->hash;
        *any |= has_changed[variable->global];
    }
    return has_changed;
}

// Notes the present value of each variable for which `flags` is `wanted`. Returns whether one is
// new.
static bool note_values(Game *game, const bool *flags, bool wanted) {
    bool is_any_new = false;
    for (int32_t i = 0; i < game->always.variables.count; i++) {
        AlwaysVariable *variable = &game->always.variables.items[i];
        if (!flags || flags[variable->global] == wanted) {
            uint64_t hash = hash_global(game, variable->global);
            is_any_new |= hash != variable->hash;
            variable->hash = hash;
        }
    }
    return is_any_new;
}

bool always_refresh(Game *game) {
    if (game->always.variables.count == 0 || !game->options.storage) {
        return false;
    }
    SaveFile file = save_file_open(game, STORED_NAME);
    bool is_any_new = false;
    if (file.status != SAVE_MISSING && hash_of(&file.bytes) != game->always.file_hash) {
        Buffer body = {0};
        bool *has_changed = find_changed(game, &(bool){false});
        game->always.file_hash = hash_of(&file.bytes);
        if (file.status != SAVE_WHOLE || !save_file_unpack(&file, &body) ||
            !read_body(game, &body, has_changed, &file.why)) {
            diag_warning(&game->output.problems, "failed-save", (Span){0},
                         "cannot read the variables that last `always`: %s",
                         buffer_text(&file.why));
            diag_note(&game->output.problems,
                      "they start from their declared values; once one changes, "
                      "`%s` is kept as `%s`",
                      STORED_NAME, SET_ASIDE_NAME);
        }
        is_any_new = note_values(game, has_changed, false);
        free(has_changed);
        buffer_free(&body);
    }
    save_file_close(&file);
    return is_any_new;
}

void always_load(Game *game) {
    const Variables *globals = &game->content->globals;
    for (int32_t i = 0; i < globals->count; i++) {
        if (globals->items[i].lasts == LASTS_ALWAYS) {
            ARRAY_PUSH(&game->always.variables, (AlwaysVariable){i});
        }
    }
    if (game->options.storage) {
        note_values(game, NULL, true);
        always_refresh(game);
    }
}

// Besides those that have changed: what is stored under an old name, and what holds rows, since
// rows can be shared between variables and are stored by their places in this version's tables.
static void choose_replaced(const Game *game, bool *is_replaced, bool is_file_lost) {
    bool has_changed_rows = false;
    for (int32_t i = 0; i < game->always.variables.count; i++) {
        const AlwaysVariable *variable = &game->always.variables.items[i];
        has_changed_rows |= is_replaced[variable->global] && holds_rows(game, variable);
    }
    for (int32_t i = 0; i < game->always.variables.count; i++) {
        const AlwaysVariable *variable = &game->always.variables.items[i];
        Type type = game->content->globals.items[variable->global].type;
        bool is_tied = holds_rows(game, variable) &&
                       (has_changed_rows || may_hold_nameless_row(game->content, type));
        is_replaced[variable->global] |=
            variable->is_stored && (variable->is_renamed || is_tied || is_file_lost);
    }
}

// An empty `old_body` has nothing to carry.
static bool merge(Game *game, const Buffer *old_body, const bool *is_replaced, Buffer *body,
                  Buffer *why) {
    Snapshot reader;
    Snapshot writer;
    snapshot_begin_reading(&reader, game, old_body, RESTORE_ALL);
    snapshot_begin_writing(&writer, game);
    for (int32_t i = 0; i < reader.listed_renames.names.count; i++) {
        name_table_add(&writer.listed_renames, &writer.arena, reader.listed_renames.names.items[i]);
    }
    renames_write(&writer);
    row_orders_write(&writer);
    archive_enter(writer.archive, "variables");
    variables_carry(&reader, &writer, is_replaced);
    write_chosen(&writer, is_replaced);
    archive_leave(writer.archive);
    copies_carry(&reader, &writer);
    bool succeeded = snapshot_end(&writer, body, why);
    Buffer unused = {0};
    snapshot_end(&reader, NULL, &unused);
    buffer_free(&unused);
    return succeeded;
}

static bool write_changes(Game *game, bool *is_replaced, Buffer *why) {
    const Storage *storage = game->options.storage;
    Buffer old_body = {0};
    Buffer body = {0};
    SaveFile file = save_file_open(game, STORED_NAME);
    bool is_whole = file.status == SAVE_WHOLE && save_file_unpack(&file, &old_body);
    choose_replaced(game, is_replaced, !is_whole);
    if (file.is_unread) { // It may be whole, and only in use for a moment.
        buffer_add_text(why, buffer_text(&file.why));
    }
    bool succeeded = !file.is_unread &&
                     (is_whole || file.bytes.length == 0 ||
                      storage->write(storage->context, SET_ASIDE_NAME, &file.bytes, why)) &&
                     merge(game, is_whole ? &old_body : &(Buffer){0}, is_replaced, &body, why) &&
                     save_file_write(game, STORED_NAME, (SaveLabel){"", ""}, &body, why);
    save_file_close(&file);
    buffer_free(&old_body);
    buffer_free(&body);
    return succeeded;
}

void always_store(Game *game) {
    Always *always = &game->always;
    if (always->variables.count == 0 || !game->options.storage) {
        return;
    }
    bool any = false;
    bool *is_replaced = find_changed(game, &any);
    Buffer why = {0};
    bool succeeded = true;
    if (any) {
        storage_hold(game->options.storage, true);
        succeeded = write_changes(game, is_replaced, &why);
        storage_hold(game->options.storage, false);
    }
    for (int32_t i = 0; any && succeeded && i < always->variables.count; i++) {
        AlwaysVariable *variable = &always->variables.items[i];
        if (is_replaced[variable->global]) {
            *variable =
                (AlwaysVariable){variable->global, hash_global(game, variable->global), true};
        }
    }
    if (!succeeded && !always->has_warned) {
        diag_warning(&game->output.problems, "failed-save", (Span){0},
                     "cannot keep the variables that last `always`: %s", buffer_text(&why));
    }
    always->has_warned = !succeeded;
    always->frames_since_look = 0;
    free(is_replaced);
    buffer_free(&why);
}

void always_end_frame(Game *game) {
    Always *always = &game->always;
    if (always->variables.count > 0 &&
        (++always->frames_since_look >= game->content->settings.frames_per_second ||
         game->has_ended)) {
        always_store(game);
    }
}

void always_free(Always *always) {
    ARRAY_FREE(&always->variables);
}
