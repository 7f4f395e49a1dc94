#include "script/compile/index/record.h"

#include "engine/stage/markup.h"
#include "engine/text/utf8.h"
#include "script/compile/module.h"
#include "script/compile/read/parsed_files.h"
#include "script/compile/symbols.h"

#include <assert.h>
#include <string.h>

static_assert((int)NAME_ROW == (int)SECTION_COUNT, "each section is a kind of name");

enum { TILED_REACH_BYTES = 4096 };

// A script's go with its module, which a later compile may share. NULL if none are kept.
static Mentions *mentions_for(Compiler *compiler, NameKind kind) {
    if (!(compiler->options.keeps_index || (compiler->options.lints && is_linted(kind))) ||
        compiler->target.is_dry) {
        return NULL;
    }
    return compiler->target.module ? &compiler->target.module->mentions : &compiler->mentions;
}

// A span in a Tiled file is the start of an element. The word is the value of one of its keys.
static Span find_tiled_word(Span span, const char *word, bool is_its_name) {
    const char *text = span.file->text;
    size_t length = strlen(word);
    for (const char *at = strstr(text + span.offset, word);
         at && at < text + span.offset + TILED_REACH_BYTES; at = strstr(at + 1, word)) {
        const char *key_end = at;
        while (key_end > text && strchr("\"=: ", key_end[-1])) {
            key_end--;
        }
        bool is_name = key_end - text >= 4 && memcmp(key_end - 4, "name", 4) == 0;
        if (key_end < at && strchr("\".", at[-1]) && at[length] == '"' && is_name == is_its_name) {
            return (Span){span.file, (uint32_t)(at - text), (uint32_t)length};
        }
    }
    return (Span){span.file, span.offset, 0};
}

Mention *mention(Compiler *compiler, NameKind kind, const char *owner, const char *name, Span span,
                 MentionRole role) {
    Mentions *mentions = mentions_for(compiler, kind);
    if (!mentions || !span.file) {
        return NULL;
    }
    Arena *arena = compiler->target.module ? &compiler->target.module->arena : &compiler->arena;
    Mention made = {span,
                    owner ? arena_format(arena, "%s.%s", owner, name) : arena_text(arena, name),
                    .kind = (uint8_t)kind, .role = (uint8_t)role};
    if (kind != NAME_EXPRESSION && kind != NAME_PATTERN) {
        bool is_name = role == MENTION_DEFINITION || role == MENTION_WRITE;
        made.span = game_file_find(compiler, span.file->path)
                        ? span_find_word(span, mention_word(&made))
                        : find_tiled_word(span, mention_word(&made), is_name);
    }
    ARRAY_PUSH(mentions, made);
    return &ARRAY_LAST(mentions);
}

Mention *mention_loosely(Compiler *compiler, NameKind kind, const char *word, Span span,
                         MentionRole role) {
    Mention *made = mention(compiler, kind, NULL, word, span, role);
    if (made) {
        made->is_loose = true;
    }
    return made;
}

Expr *expr_mentioned(Compiler *compiler, Expr *expr, const Mention *made) {
    expr->mention = made ? (int32_t)(made - mentions_for(compiler, made->kind)->items) + 1 : 0;
    return expr;
}

Mention *mention_of_expr(Compiler *compiler, const Expr *expr) {
    return expr->mention ? &mentions_for(compiler, NAME_VARIABLE)->items[expr->mention - 1] : NULL;
}

Expr *mention_builtin(Compiler *compiler, Expr *expr, const char *word) {
    Mention *made = expr->type.kind == TYPE_VOID
                        ? NULL
                        : mention(compiler, NAME_BUILTIN, NULL, word, expr->span, MENTION_READ);
    if (made) {
        made->type = expr->type;
    }
    return expr;
}

// Of `berry_7_3`, the length of `berry`. It is 0 for a name that does not end with a cell.
static uint32_t length_before_cell(const char *name) {
    size_t length = strlen(name);
    for (int i = 0; i < 2; i++) {
        size_t end = length;
        while (length > 0 && name[length - 1] >= '0' && name[length - 1] <= '9') {
            length--;
        }
        if (length == end || length < 2 || name[--length] != '_') {
            return 0;
        }
    }
    return (uint32_t)length;
}

// Cuts such a mention down to its template.
static void cut_off_cell(Compiler *compiler, Mention *mention) {
    uint32_t length =
        mention && mention->span.length > 0 ? length_before_cell(mention_word(mention)) : 0;
    if (length > 0) {
        mention->name = arena_slice(compiler->target.kept, mention_word(mention), length);
        mention->span.length = length;
    }
}

Mention *mention_event(Compiler *compiler, const char *name, Span span) {
    Mention *template = length_before_cell(name) > 0
                            ? mention(compiler, NAME_TEMPLATE, NULL, name, span, MENTION_USE)
                            : NULL;
    cut_off_cell(compiler, template);
    return mention_loosely(compiler, NAME_EVENT, name, span, MENTION_USE);
}

Mention *mention_symbol(Compiler *compiler, const Symbol *symbol, Span span, MentionRole role) {
    const char *name = compiler->symbol_names.names.items[symbol - compiler->symbols.items];
    bool is_static = symbol->kind == SYMBOL_GLOBAL &&
                     symbol->index >= compiler->sections[SECTION_VARIABLES].items.count;
    if (is_static && span.file && mentions_for(compiler, NAME_COMMON)) {
        const char *dot = strrchr(name, '.');
        Span before = {span.file, span.offset, span_find_word(span, dot + 1).offset - span.offset};
        if (before.length > 0) { // `flame.uses` names `flame` too.
            mention(compiler, NAME_COMMON, NULL,
                    arena_slice(&compiler->trees, name, (size_t)(dot - name)), before, MENTION_USE);
        }
    }
    return mention(compiler, (NameKind)symbol->kind, NULL, name, span, role);
}

Mention *mention_local(Compiler *compiler, const Declared *local, Span span, MentionRole role) {
    if (local->owner) {
        return mention(compiler, NAME_PARAMETER, local->owner, local->name, span, role);
    }
    if (!mentions_for(compiler, NAME_LOCAL) || !local->span.file) {
        return NULL;
    }
    const char *place =
        arena_format(&compiler->trees, "%s:%u", local->span.file->path, local->span.offset);
    Mention *made = mention(compiler, NAME_LOCAL, place, local->name, span, role);
    if (made) {
        made->type = local->type;
    }
    return made;
}

NameKind kind_of_names(const Content *content, const NameTable *names) {
    const NameTable *const tables[NAME_ROW] = {
        [NAME_TEMPLATE] = &content->template_names, [NAME_MAP] = &content->map_names,
        [NAME_SPRITE] = &content->art.sprite_names, [NAME_PALETTE] = &content->art.palette_names,
        [NAME_FONT] = &content->art.font_names,     [NAME_SKIN] = &content->art.skin_names,
        [NAME_LIGHT] = &content->art.light_names,   [NAME_PARTICLES] = &content->art.particle_names,
        [NAME_SOUND] = &content->sounds.names,
    };
    for (NameKind kind = 0; kind < NAME_ROW; kind++) {
        if (tables[kind] == names) {
            return kind;
        }
    }
    return NAME_TEXT;
}

void mention_numbered(Compiler *compiler, const NameTable *names, int32_t number, Span span) {
    NameKind kind = kind_of_names(compiler->content, names);
    if (number != NOT_FOUND) {
        Mention *made =
            mention(compiler, kind, NULL, names->names.items[number], span, MENTION_USE);
        if (made && kind == NAME_TEXT) {
            made->holder = "";
        }
    }
}

void mention_set_holder(Compiler *compiler, Mention *made, const char *holder) {
    if (made && holder) {
        const char *dot = strrchr(holder, '.');
        made->holder = arena_text(compiler->target.kept, dot ? dot + 1 : holder);
    }
}

void mention_text(Compiler *compiler, const char *text, Span span, const char *holder) {
    if (mentions_for(compiler, NAME_TEXT) && is_spelt_as_name(text)) {
        mention_set_holder(compiler, mention(compiler, NAME_TEXT, NULL, text, span, MENTION_USE),
                           holder);
        Mention *start = length_before_cell(text) > 0
                             ? mention(compiler, NAME_TEXT, NULL, text, span, MENTION_USE)
                             : NULL;
        mention_set_holder(compiler, start, holder);
        cut_off_cell(compiler, start);
    }
}

void mention_for_reader(const Reader *reader, const NameTable *names, int32_t number, Span span) {
    mention_numbered(reader->context, names, number, span);
}

void mention_markup(Compiler *compiler, Span span) {
    if (!mentions_for(compiler, NAME_SPRITE) || !span.file ||
        !memchr(span.file->text + span.offset, '<', span.length)) {
        return;
    }
    const Art *art = &compiler->content->art;
    const char *text = arena_slice(&compiler->trees, span.file->text + span.offset, span.length);
    for (const char *at = text; *at;) {
        MarkupToken token = markup_next(&at);
        if (token.kind == MARKUP_ICON || markup_names_font(token)) {
            const NameTable *names =
                token.kind == MARKUP_ICON ? &art->sprite_names : &art->font_names;
            const char *name = arena_slice(&compiler->trees, token.value, token.value_bytes);
            Span value = {span.file, span.offset + (uint32_t)(token.value - text),
                          token.value_bytes};
            mention_numbered(compiler, names, find_in_unit(compiler, compiler->unit, names, name),
                             value);
        }
    }
}
