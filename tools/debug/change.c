#include "tools/debug/change.h"

#include "script/content/types.h"
#include "script/game/descriptors.h"
#include "script/game/values.h"
#include "tools/debug/core/show.h"
#include "tools/debug/variables.h"

#include <string.h>

// The most bytes to hash in one frame: about a tenth of a second's work.
enum { FRAME_MAX_LOOKED_BYTES = 512 * 1024 * 1024 };

Cause cause_at_frame_end(const Game *game) {
    if (game->slots.was_loaded) {
        return CAUSE_NAMED(TR_LATER("(load)"));
    }
    return game->frame == 0 ? CAUSE_NAMED(TR_LATER("(restart)")) : CAUSE_ENGINE;
}

void cause_format(Cause cause, const Game *game, Buffer *out) {
    if (cause.label) {
        buffer_add_text(out, tr(cause.label));
    } else {
        event_show(game, cause.event, out);
    }
}

static uint64_t mixed(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ hash >> 32;
}

static uint64_t fingerprint(const Content *content, Type type, Value value, int64_t *looked_bytes) {
    if (type_is(type, TYPE_TEXT)) {
        // A text is hashed byte by byte, which is slower.
        *looked_bytes += (int64_t)value.text->length * 4;
        return hash_bytes(HASH_START, value.text->bytes, value.text->length);
    }
    if (!type_is_container(type)) {
        return type.kind == TYPE_ROW ? (uintptr_t)value.row : (uint64_t)value.integer;
    }
    int32_t count = value_part_count(type, value);
    bool is_flat = type_is_list(type) && !type_is_object(type_item_of(type));
    uint64_t hash = mixed(HASH_START, (uint64_t)count);
    for (int32_t i = 0; is_flat && i < count; i++) {
        hash = mixed(hash, (uint64_t)value.list->items[i].integer);
    }
    for (int32_t i = 0; !is_flat && i < count; i++) {
        Part part = value_part(content, type, value, i);
        hash = part.key ? mixed(hash, fingerprint(content, part.key_type, *part.key, looked_bytes))
                        : hash;
        hash = mixed(hash, fingerprint(content, part.type, *part.place, looked_bytes));
    }
    *looked_bytes += count * (int64_t)sizeof(Value);
    return hash;
}

uint64_t value_fingerprint(const Content *content, Type type, Value value) {
    return fingerprint(content, type, value, &(int64_t){0});
}

bool seen_value_update(SeenValue *seen, const Game *game, Type type, Value value,
                       bool is_in_script) {
    if (!is_in_script) {
        seen->frame_bytes = 0;
    } else if (seen->frame_bytes > FRAME_MAX_LOOKED_BYTES) {
        return false;
    }
    uint64_t hash = fingerprint(game->content, type, value, &seen->frame_bytes);
    bool had_value = seen->has_value;
    if (had_value && hash == seen->hash) {
        return false;
    }
    Buffer older = seen->old_text;
    seen->old_text = seen->text;
    seen->text = older;
    seen->hash = hash;
    seen->has_value = true;
    buffer_truncate(&seen->text, 0);
    if (seen->is_plain) {
        value_format(game, type, value, STATE_MAX_BYTES, &seen->text);
    } else {
        value_show(game, type, value, VALUE_SHOWN_BYTES, &seen->text);
    }

    // A load or a reload makes every actor and row anew, which is no change to them.
    bool is_handle = type_holdings(game->content, type).kinds &
                     (1U << TYPE_ACTOR | 1U << TYPE_ROW | 1U << TYPE_COMMON);
    return had_value && (is_in_script || !is_handle ||
                         strcmp(buffer_text(&seen->text), buffer_text(&seen->old_text)) != 0);
}

void seen_value_free(SeenValue *seen) {
    buffer_free(&seen->text);
    buffer_free(&seen->old_text);
}
