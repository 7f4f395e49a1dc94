#include "script/commands/runtime.h"

#include "engine/stage/markup.h"
#include "engine/text/tr.h"
#include "script/commands/handler.h"
#include "script/commands/ranges.h"
#include "script/content/types.h"
#include "script/game/descriptors.h"
#include "script/game/pages.h"
#include "script/game/values.h"

#include <inttypes.h>
#include <string.h>

static bool append(Game *game, Value *place, const char *bytes, size_t length) {
    Vm *vm = &game->vm;
    return text_append(&vm->heap, place, bytes, length) ? vm_spend_copies(vm) : vm_fail_heap(vm);
}

static const Buffer *formatted(Game *game, Type type, Value value) {
    buffer_truncate(&game->scratch.text, 0);
    value_format(game, type, value, TEXT_MAX_BYTES, &game->scratch.text);
    game->vm.work_left -= value_part_count(type, value);
    return &game->scratch.text;
}

static HANDLER(append_value) {
    if (type_is(arguments[2].type, TYPE_TEXT)) {
        return append(game, arguments[0].address, arguments[1].text->bytes,
                      arguments[1].text->length);
    }
    const Buffer *text = formatted(game, arguments[2].type, arguments[1]);
    return append(game, arguments[0].address, buffer_text(text), text->length);
}

static HANDLER(append_escaped) {
    Buffer escaped = {0};
    markup_escape(buffer_text(formatted(game, arguments[2].type, arguments[1])), &escaped);
    bool succeeded = append(game, arguments[0].address, buffer_text(&escaped), escaped.length);
    buffer_free(&escaped);
    return succeeded;
}

static HANDLER(compare) {
    if (type_is(arguments[2].type, TYPE_TEXT)) {
        // UTF-8 sorts by code point when it is sorted by byte.
        result->integer = strcmp(arguments[0].text->bytes, arguments[1].text->bytes);
        game->vm.heap.copied_bytes +=
            (size_t)int_min(arguments[0].text->length, arguments[1].text->length);
    } else {
        result->integer = !values_equal(game, arguments[2].type, arguments[0], arguments[1]);
    }
    return vm_spend_copies(&game->vm);
}

static HANDLER(make_pair) {
    for (int i = 0; i < 2; i++) {
        if (arguments[i].integer < INT32_MIN || arguments[i].integer > INT32_MAX) {
            return vm_fail(&game->vm, "out-of-range",
                           "%" PRId64 " is too large for a position or a size",
                           arguments[i].integer);
        }
    }
    result->pair = (Point){(int32_t)arguments[0].integer, (int32_t)arguments[1].integer};
    return true;
}

static HANDLER(int_in_range) {
    *result = arguments[0];
    return require_int(game, arguments[1].text->bytes, result->integer, arguments[2].integer,
                       arguments[3].integer);
}

static HANDLER(real_in_range) {
    *result = arguments[0];
    return require_real(game, arguments[1].text->bytes, result->real, (double)arguments[2].integer,
                        (double)arguments[3].integer);
}

// Hashing a long name is work too.
static bool spend_on(Game *game, const Text *name) {
    game->vm.heap.copied_bytes += name->length;
    return vm_spend_copies(&game->vm);
}

static bool find_in(Game *game, const Domain *domain, const Text *name, const Text *library,
                    int64_t *number) {
    if (!spend_on(game, name)) {
        return false;
    }
    if (domain_find(domain, game->content, library->bytes, name->bytes, number)) {
        return true;
    }
    const char *near = domain_suggest(domain, game->content, library->bytes, name->bytes);
    vm_fail(&game->vm, "unknown-name", "no %s is named `%.200s`", tr(domain->noun), name->bytes);
    if (near) {
        return vm_cure(&game->vm, "did you mean `%s`?", near);
    }
    domain_list(domain, game->content, &game->vm.cure);
    return false;
}

static HANDLER(find_name) {
    const Domain *domain = game->content->domains.items[arguments[2].integer];
    return find_in(game, domain, arguments[0].text, arguments[1].text, &result->integer);
}

static HANDLER(find_look) {
    const Text *name = arguments[0].text;
    int64_t sprite = NOT_FOUND;
    Color color;
    if (!domain_find(&sprite_domain, game->content, arguments[1].text->bytes, name->bytes,
                     &sprite)) {
        return color_parse(name->bytes, &color)
                   ? give_text(game, name->bytes, result)
                   : find_in(game, &sprite_domain, name, arguments[1].text, &sprite);
    }
    return give_text(game,
                     sprite == NOT_FOUND ? "" : game->content->art.sprite_names.names.items[sprite],
                     result);
}

static HANDLER(find_row) {
    const Table *table = &game->content->tables.items[arguments[1].integer];
    result->integer = name_table_find(&table->row_names, arguments[0].text->bytes);
    if (result->integer == NOT_FOUND) {
        return vm_fail(&game->vm, "unknown-name", "the table `%s` has no row `%.200s`",
                       table->is.name, arguments[0].text->bytes);
    }
    return spend_on(game, arguments[0].text);
}

static HANDLER(match_int) {
    result->integer =
        match_find_int(&game->content->matches.items[arguments[1].integer], arguments[0].integer);
    return true;
}

static HANDLER(match_text) {
    result->integer = match_find_text(&game->content->matches.items[arguments[1].integer],
                                      arguments[0].text->bytes);
    return spend_on(game, arguments[0].text);
}

static HANDLER(match_row) {
    result->integer = arguments[0].row ? arguments[0].row->index : NOT_FOUND;
    return true;
}

static HANDLER(row_id) {
    const Row *row = arguments[0].row;
    if (!row) {
        return vm_fail_no_row(&game->vm);
    }
    return give_text(game, row_name(row), result);
}

static HANDLER(row_index) {
    if (!arguments[0].row) {
        return vm_fail_no_row(&game->vm);
    }
    result->integer = arguments[0].row->index;
    return true;
}

static HANDLER(require_common) {
    *result = arguments[0];
    if (result->integer == 0) {
        vm_fail(&game->vm, "none-common", "this common is `none`, so it cannot be called");
        return vm_cure(&game->vm, "test it with `!= none` first");
    }
    return true;
}

static HANDLER(common_self) {
    const Fiber *fiber = game_fiber(game);
    Event *event = game_event(game, fiber ? fiber->owner : game->scratch.evaluated);
    result->address = event_common_self(game, event, (int32_t)arguments[0].integer);
    return result->address != NULL;
}

static HANDLER(actor_self) {
    const Content *content = game->content;
    ActorId id = arguments[0].integer;
    if (!event_use(game, id)) {
        return false;
    }
    Event *event = game_event(game, id);
    const Variables *self = &event->blueprint->self;
    const char *name = content->self_names.names.items[arguments[1].integer];
    int32_t index = 0;
    while (index < self->count && self->items[index].name_id != arguments[1].integer) {
        index++;
    }
    if (index == self->count) {
        vm_fail(&game->vm, "unknown-self-variable", "`%s` has no self variable `%s`",
                event_name(event), name);
        return vm_cure(&game->vm, "declare it under its `self`, or pick actors out by a tag first");
    }
    if (!types_equal(content, self->items[index].type, arguments[2].type)) {
        Buffer actual = {0};
        Buffer wanted = {0};
        type_format(content, self->items[index].type, &actual);
        type_format(content, arguments[2].type, &wanted);
        vm_fail(&game->vm, "self-type-differs", "the self variable `%s` of `%s` is %s, not %s",
                name, event_name(event), actual.bytes, wanted.bytes);
        buffer_free(&actual);
        buffer_free(&wanted);
        return false;
    }
    pages_stir(game, id, event);
    result->address = &event->self[index];
    return true;
}

static HANDLER(enter_foreground) {
    script_enter_foreground(game);
    return true;
}

static HANDLER(pause_others) {
    script_pause_others(game);
    return true;
}

static HANDLER(leave_foreground) {
    script_leave_foreground(game);
    return true;
}

static HANDLER(become_speaker) {
    script_become_speaker(game);
    return true;
}

enum { NOTE_MAX_BYTES = 200, NOTES_MAX_BYTES = 2000 };

static HANDLER(forget_values) {
    buffer_truncate(&game->scratch.assert_notes, 0);
    return true;
}

static HANDLER(note_value) {
    Buffer *notes = &game->scratch.assert_notes;
    Buffer note = {0};
    const char *quote = type_is(arguments[2].type, TYPE_TEXT) ? "\"" : "";
    Buffer value = {0};
    buffer_add_text(&value, quote);
    value_format(game, arguments[2].type, arguments[1], NOTE_MAX_BYTES, &value);
    buffer_add_text(&value, quote);
    buffer_format(&note, tr("`%s` is %s"), arguments[0].text->bytes, value.bytes);
    buffer_free(&value);
    if (notes->length < NOTES_MAX_BYTES && !strstr(buffer_text(notes), note.bytes)) {
        buffer_format(notes, "%s%.*s", notes->length > 0 ? ", " : "", NOTES_MAX_BYTES, note.bytes);
    }
    buffer_free(&note);
    return true;
}

static HANDLER(fail_assert) {
    vm_fail(&game->vm, "assert-failed", "the assert `%s` failed", arguments[0].text->bytes);
    return vm_cure(&game->vm, "%s", buffer_text(&game->scratch.assert_notes));
}

const Native runtime_append = {append_value, "append", 3};
const Native runtime_append_escaped = {append_escaped, "append_escaped", 3};
const Native runtime_compare = {compare, "compare", 3};
const Native runtime_pair = {make_pair, "pair", 2};
const Native runtime_require_int = {int_in_range, "require_int", 4};
const Native runtime_require_real = {real_in_range, "require_real", 4};
const Native runtime_find_name = {find_name, "find_name", 3};
const Native runtime_find_look = {find_look, "find_look", 2};
const Native runtime_find_row = {find_row, "find_row", 2};
const Native runtime_match_int = {match_int, "match_int", 2};
const Native runtime_match_text = {match_text, "match_text", 2};
const Native runtime_match_row = {match_row, "match_row", 1};
const Native runtime_row_id = {row_id, "row_id", 1};
const Native runtime_row_index = {row_index, "row_index", 1};
const Native runtime_require_common = {require_common, "require_common", 1};
const Native runtime_common_self = {common_self, "common_self", 1};
const Native runtime_actor_self = {actor_self, "actor_self", 3};
const Native runtime_enter_foreground = {enter_foreground, "enter_foreground", 0};
const Native runtime_pause_others = {pause_others, "pause_others", 0};
const Native runtime_leave_foreground = {leave_foreground, "leave_foreground", 0};
const Native runtime_become_speaker = {become_speaker, "become_speaker", 0};
const Native runtime_forget_values = {forget_values, "forget_values", 0};
const Native runtime_note_value = {note_value, "note_value", 3};
const Native runtime_fail_assert = {fail_assert, "fail_assert", 1};
