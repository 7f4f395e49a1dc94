#include "script/game/save/always.h"

#include "script/game/save/file.h"
#include "script/game/save/parts.h"

#include <string.h>

#define STORED_NAME "always.save"
#define SET_ASIDE_NAME "always.damaged"

bool always_pack(Game *game, Buffer *bytes, Buffer *why) {
    Snapshot snapshot;
    snapshot_begin_writing(&snapshot, game);
    globals_write(&snapshot, true);
    copies_write(&snapshot);
    return snapshot_end(&snapshot, bytes, why);
}

bool always_unpack(Game *game, const Buffer *bytes, Buffer *why) {
    Snapshot snapshot;
    snapshot_begin_reading(&snapshot, game, bytes, RESTORE_ALL);
    copies_make(&snapshot);
    copies_fill(&snapshot);
    globals_read(&snapshot, true);
    return snapshot_end(&snapshot, NULL, why);
}

static void read_file(Game *game) {
    Buffer body = {0};
    SaveFile file = save_file_open(game, STORED_NAME);
    bool is_read = file.status == SAVE_WHOLE && save_file_unpack(&file, &body) &&
                   always_unpack(game, &body, &file.why);
    if (!is_read && file.status != SAVE_MISSING) {
        diag_warning(&game->output.problems, "failed-save", (Span){0},
                     "cannot read the variables that last `always`: %s", buffer_text(&file.why));
        diag_note(&game->output.problems,
                  "they start from their declared values; once one changes, "
                  "`" STORED_NAME "` is kept as `" SET_ASIDE_NAME "`");
        buffer_add(&game->always.spoiled, buffer_text(&file.bytes), file.bytes.length);
    }
    save_file_close(&file);
    buffer_free(&body);
}

void always_load(Game *game) {
    Always *always = &game->always;
    const Variables *globals = &game->content->globals;
    for (int32_t i = 0; i < globals->count; i++) {
        always->any |= globals->items[i].lasts == LASTS_ALWAYS;
    }
    if (always->any && game->options.storage) {
        Buffer why = {0};
        read_file(game);
        always_pack(game, &always->stored, &why);
        buffer_free(&why);
    }
}

static bool set_spoiled_aside(Game *game, Buffer *why) {
    const Storage *storage = game->options.storage;
    Buffer *spoiled = &game->always.spoiled;
    if (spoiled->length > 0 && !storage->write(storage->context, SET_ASIDE_NAME, spoiled, why)) {
        return false;
    }
    buffer_free(spoiled);
    return true;
}

static bool write_if_changed(Game *game, const Buffer *body, Buffer *why) {
    Buffer *stored = &game->always.stored;
    if (body->length == stored->length && memcmp(body->bytes, stored->bytes, body->length) == 0) {
        return true;
    }
    if (!set_spoiled_aside(game, why) ||
        !save_file_write(game, STORED_NAME, (SaveLabel){"", ""}, body, why)) {
        return false;
    }
    buffer_truncate(stored, 0);
    buffer_add(stored, body->bytes, body->length);
    return true;
}

void always_store(Game *game) {
    Always *always = &game->always;
    if (!always->any || !game->options.storage) {
        return;
    }
    Buffer body = {0};
    Buffer why = {0};
    bool succeeded = always_pack(game, &body, &why) && write_if_changed(game, &body, &why);
    if (!succeeded && !always->has_warned) {
        diag_warning(&game->output.problems, "failed-save", (Span){0},
                     "cannot keep the variables that last `always`: %s", buffer_text(&why));
    }
    always->has_warned = !succeeded;
    always->frames_since_look = 0;
    buffer_free(&body);
    buffer_free(&why);
}

void always_end_frame(Game *game) {
    Always *always = &game->always;
    if (always->any && game->options.storage &&
        (++always->frames_since_look >= game->content->settings.frames_per_second ||
         game->has_ended)) {
        always_store(game);
    }
}

void always_free(Always *always) {
    buffer_free(&always->stored);
    buffer_free(&always->spoiled);
}
