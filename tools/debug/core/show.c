#include "tools/debug/core/show.h"

#include "engine/text/tr.h"
#include "engine/text/utf8.h"
#include "script/game/values.h"

#include <inttypes.h>
#include <string.h>

int64_t event_spawn_number(const Game *game, ActorId id) {
    const Actor *actor = world_actor(&game->world, id);
    bool is_spawned = actor && game_event(game, id)->kind == EVENT_SPAWNED;
    return is_spawned ? actor->order - ORDER_OF_SPAWNED + 1 : 0;
}

void event_show(const Game *game, ActorId id, Buffer *out) {
    buffer_add_text(out, id == game->events.outsider ? tr("(console)")
                                                     : event_name(game_event(game, id)));
    if (event_spawn_number(game, id) > 0) {
        buffer_format(out, " #%" PRId64, event_spawn_number(game, id));
    }
}

static void show_text(const Text *text, size_t most_bytes, Buffer *out) {
    size_t length = text->length < most_bytes ? text->length : most_bytes;
    buffer_add_byte(out, '"');
    for (const char *at = text->bytes; at < text->bytes + length;) {
        const char *start = at;
        if (utf8_next(&at) == '\n') {
            buffer_add_text(out, "\\n");
        } else {
            utf8_add_visible(out, start, (size_t)(at - start));
        }
    }
    buffer_add_text(out, length < text->length ? "..." : "\"");
}

static void show_single(const Printer *printer, Type type, Value value) {
    Buffer *out = printer->out;
    if (type.kind == TYPE_TEXT) {
        show_text(value.text,
                  printer->end_bytes > out->length ? printer->end_bytes - out->length : 0, out);
    } else if (type.kind == TYPE_ACTOR && world_actor(&printer->game->world, value.integer)) {
        event_show(printer->game, value.integer, out);
    } else {
        value_print_plainly(printer, type, value);
    }
}

void value_show(const Game *game, Type type, Value value, size_t most_bytes, Buffer *out) {
    value_print(&(Printer){game, show_single, out->length + most_bytes, out}, type, value);
}

// The language has no escapes, so a text with both kinds of quote is joined from pieces.
static void write_text_source(const char *text, Buffer *out) {
    do {
        bool wants_double = strcspn(text, "\"") >= strcspn(text, "'");
        const char *quote = wants_double ? "\"" : "'";
        size_t length = strcspn(text, quote);
        buffer_format(out, "%s%.*s%s%s", quote, (int)length, text, quote,
                      text[length] ? " + " : "");
        text += length;
    } while (*text);
}

static void write_single_source(const Printer *printer, Type type, Value value) {
    const Game *game = printer->game;
    Buffer *out = printer->out;
    bool is_event = type_is(type, TYPE_ACTOR) && value.integer != PLAYER_ID &&
                    world_actor(&game->world, value.integer);
    if (type.kind == TYPE_TEXT) {
        write_text_source(value.text->bytes, out);
    } else if (is_event) {
        buffer_format(out, "event(\"%s\")", event_name(game_event(game, value.integer)));
    } else if (type.kind == TYPE_ROW && value.row) {
        const Table *table = &game->content->tables.items[type.of];
        const char *name = table->rows.items[value.row->index].is.name;
        bool is_nameless = name[0] >= '0' && name[0] <= '9';
        buffer_format(out, is_nameless ? "%s[%s]" : "%s.%s", table->is.name, name);
    } else {
        value_print_plainly(printer, type, value);
    }
}

void problem_format(const char *message, const char *cure, Buffer *out) {
    if (cure[0] == '\0') {
        buffer_add_text(out, message);
    } else {
        buffer_format(out, tr_in("a problem and its cure", "%s; %s"), message, cure);
    }
}

void value_write_source(const Game *game, Type type, Value value, Buffer *out) {
    value_print(&(Printer){game, write_single_source, SIZE_MAX, out}, type, value);
}
