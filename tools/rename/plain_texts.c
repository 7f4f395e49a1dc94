// Plain texts that the game takes for names as it runs, as with `self: {cry: growl}` and
// `sound: ${self.cry}`. They are followed from holder to holder by the holders' last words.
#include "tools/rename/parts.h"

#include "script/compile/read/parsed_files.h"

#include <string.h>

static bool can_be_looked_up(NameKind kind) {
    return kind == NAME_ROW || kind == NAME_EVENT || kind == NAME_TEMPLATE || kind == NAME_MAP ||
           (kind >= NAME_SPRITE && kind <= NAME_SOUND && kind != NAME_PALETTE);
}

// A bit for each kind of name as which what it holds may be looked up.
static uint32_t kinds_sought(const Mentions *all, Arena *arena, const char *holder) {
    NameTable holders = {0};
    uint32_t kinds = 0;
    name_table_add(&holders, arena, holder);
    for (int32_t known = 0; kinds == 0 && known < holders.names.count;) { // The nearest decide.
        known = holders.names.count;
        for (int32_t i = 0; i < all->count; i++) {
            const Mention *use = &all->items[i];
            int32_t from =
                use->kind >= NAME_LOOKUP ? name_table_find(&holders, use->name) : NOT_FOUND;
            if (from != NOT_FOUND && from < known && use->kind == NAME_LOOKUP) {
                kinds |= UINT32_C(1) << use->sought;
            } else if (from != NOT_FOUND && from < known) {
                name_table_add(&holders, arena, use->holder);
            }
        }
    }
    return kinds;
}

// The innermost mapping that holds the offset; or `outer`.
static const Node *mapping_around(const Node *node, uint32_t offset, const Node *outer) {
    for (int32_t i = 0; node->kind == NODE_MAPPING && i < node->count; i++) {
        Span value = node->pairs[i].value->span;
        if (value.offset <= offset && offset < value.offset + value.length) {
            return mapping_around(node->pairs[i].value, offset, node);
        }
    }
    return outer;
}

// A text beside the name of a map, as in a door's `{map: cave, at: stairs}`, means that map's event
// if there is one. Any other may mean an event of any map.
static Mention use_of_text(Compiler *compiler, Arena *arena, Mention text, NameKind kind) {
    const GameFile *file = game_file_find(compiler, text.span.file->path);
    const Node *around = file && kind == NAME_EVENT
                             ? mapping_around(file->parsed->outline, text.span.offset, NULL)
                             : NULL;
    for (int32_t i = 0; around && i < around->count; i++) {
        const Mention *map =
            index_at(compiler, text.span.file, around->pairs[i].value->span.offset + 1);
        if (map && map->kind == NAME_MAP) {
            Mention use = {text.span, arena_format(arena, "%s.%s", map->name, text.name),
                           .kind = NAME_EVENT, .role = MENTION_USE};
            if (index_definition(compiler, &use)) {
                return use;
            }
        }
    }
    return (Mention){text.span, text.name, .kind = kind, .role = MENTION_USE, .is_loose = true};
}

Span gather_texts(Compiler *compiler, Arena *arena, const Mention *symbol, Mentions *found) {
    const Mentions *all = index_all(compiler);
    Mentions alike = {0};
    for (int32_t i = 0; can_be_looked_up(symbol->kind) && i < all->count; i++) {
        const Mention *other = &all->items[i];
        if (other->span.length > 0 && !file_is_built_in(other->span.file) &&
            strcmp(mention_word(other), mention_word(symbol)) == 0) {
            ARRAY_PUSH_IN(arena, &alike, *other);
        }
    }
    sort_by_place(&alike);
    for (int32_t first = 0, end = 0; first < alike.count; first = end) {
        Mention text = alike.items[first];
        bool has_cell = text.span.file->text[text.span.offset + text.span.length] == '_';
        uint32_t own_bit = UINT32_C(1) << (has_cell ? NAME_EVENT : symbol->kind);
        uint32_t kinds = 0;
        bool is_explained = has_cell && symbol->kind != NAME_TEMPLATE; // As in `berry_7_3`.
        for (; end < alike.count && span_compare(text.span, alike.items[end].span) == 0; end++) {
            const Mention *same = &alike.items[end];
            is_explained |= same->kind != NAME_TEXT || (same->holder && !*same->holder);
            kinds |= !is_explained && same->holder ? kinds_sought(all, arena, same->holder) : 0;
        }
        if (!is_explained && kinds == own_bit) {
            Mention use = use_of_text(compiler, arena, text, symbol->kind);
            if (mentions_meet(&use, symbol)) {
                ARRAY_PUSH(found, use);
            }
        } else if (!is_explained && (kinds == 0 || (kinds & own_bit))) {
            return text.span;
        }
    }
    return (Span){0};
}

Span find_pattern(Compiler *compiler, const Mention *symbol) {
    const Mentions *all = index_all(compiler);
    for (int32_t i = 0; i < all->count; i++) {
        const Mention *pattern = &all->items[i];
        if (pattern->kind == NAME_PATTERN && pattern->sought == symbol->kind &&
            !file_is_built_in(pattern->span.file) &&
            strncmp(mention_word(symbol), pattern->name, strlen(pattern->name)) == 0) {
            return pattern->span;
        }
    }
    return (Span){0};
}
