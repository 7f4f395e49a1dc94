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
static Mentions *current_mentions(Compiler *compiler) {
    if (!compiler->options.keeps_index || compiler->target.is_dry) {
        return NULL;
    }
    return compiler->target.module ? &compiler->target.module->mentions : &compiler->mentions;
}

// The symbol that was recorded last within the span; or NULL.
static Mention *last_within(Compiler *compiler, Span span) {
    enum { MOST_STEPS = 1000 }; // So that time stays in step with the size of an expression.
    Mentions *mentions = current_mentions(compiler);
    for (int32_t i = mentions ? mentions->count - 1 : -1;
         i >= 0 && i >= mentions->count - MOST_STEPS; i--) {
        Mention *last = &mentions->items[i];
        if (last->kind < NAME_EXPRESSION && last->span.file == span.file && last->span.length > 0) {
            if (last->span.offset < span.offset) {
                break;
            }
            if (last->span.offset < span.offset + span.length) {
                return last;
            }
        }
    }
    return NULL;
}

static bool is_whole_word(const SourceFile *file, uint32_t start, uint32_t end) {
    const char *before = file->text + start - (start > 0);
    const char *after = file->text + end;
    while (before > file->text && utf8_is_continuation(*before)) {
        before--;
    }
    return (start == 0 || !unicode_is_name_part(utf8_next(&before))) &&
           !unicode_is_name_part(utf8_next(&after));
}

static Span find_last_word(Span span, const char *word) {
    uint32_t length = (uint32_t)strlen(word);
    for (uint32_t end = span.offset + span.length; end >= span.offset + length && end > 0; end--) {
        if (memcmp(span.file->text + end - length, word, length) == 0 &&
            is_whole_word(span.file, end - length, end)) {
            return (Span){span.file, end - length, length};
        }
    }
    return (Span){span.file, span.offset, 0};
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
    Mentions *mentions = current_mentions(compiler);
    if (!mentions || !span.file) {
        return NULL;
    }
    Arena *arena = compiler->target.module ? &compiler->target.module->arena : &compiler->arena;
    Mention made = {span, "", .kind = (uint8_t)kind, .role = (uint8_t)role};
    if (kind != NAME_EXPRESSION && kind != NAME_PATTERN) {
        made.name = owner ? arena_format(arena, "%s.%s", owner, name) : arena_text(arena, name);
        bool is_name = role == MENTION_DEFINITION || role == MENTION_WRITE;
        made.span = game_file_find(compiler, span.file->path)
                        ? find_last_word(span, mention_word(&made))
                        : find_tiled_word(span, mention_word(&made), is_name);
    }
    ARRAY_PUSH(mentions, made);
    return &ARRAY_LAST(mentions);
}

void mention_loosely(Compiler *compiler, NameKind kind, const char *word, Span span,
                     MentionRole role) {
    Mention *made = mention(compiler, kind, NULL, word, span, role);
    if (made) {
        made->is_loose = true;
    }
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

void mention_event(Compiler *compiler, const char *name, Span span) {
    mention_loosely(compiler, NAME_EVENT, name, span, MENTION_USE);
    Mention *template = length_before_cell(name) > 0
                            ? mention(compiler, NAME_TEMPLATE, NULL, name, span, MENTION_USE)
                            : NULL;
    cut_off_cell(compiler, template);
}

void mention_symbol(Compiler *compiler, const Symbol *symbol, Span span, MentionRole role) {
    const char *name = compiler->symbol_names.names.items[symbol - compiler->symbols.items];
    const Mention *made = mention(compiler, (NameKind)symbol->kind, NULL, name, span, role);
    bool is_static = symbol->kind == SYMBOL_GLOBAL &&
                     symbol->index >= compiler->sections[SECTION_VARIABLES].items.count;
    if (made && is_static && made->span.offset > span.offset) { // `flame.uses` names `flame` too.
        Span before = {span.file, span.offset, made->span.offset - span.offset};
        const char *common =
            arena_slice(&compiler->trees, name, (size_t)(strrchr(name, '.') - name));
        mention(compiler, NAME_COMMON, NULL, common, before, MENTION_USE);
    }
}

void mention_local(Compiler *compiler, const Declared *local, Span span, MentionRole role) {
    if (local->owner) {
        mention(compiler, NAME_PARAMETER, local->owner, local->name, span, role);
    } else if (current_mentions(compiler) && local->span.file) {
        const char *place =
            arena_format(&compiler->trees, "%s:%u", local->span.file->path, local->span.offset);
        Mention *made = mention(compiler, NAME_LOCAL, place, local->name, span, role);
        if (made) {
            made->type = local->type;
        }
    }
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

static void set_holder(Compiler *compiler, Mention *made, const char *holder) {
    if (made && holder) {
        const char *dot = strrchr(holder, '.');
        made->holder = arena_text(compiler->target.kept, dot ? dot + 1 : holder);
    }
}

void mention_text(Compiler *compiler, const char *text, Span span, const char *holder) {
    if (current_mentions(compiler) && is_spelt_as_name(text)) {
        set_holder(compiler, mention(compiler, NAME_TEXT, NULL, text, span, MENTION_USE), holder);
        Mention *start = length_before_cell(text) > 0
                             ? mention(compiler, NAME_TEXT, NULL, text, span, MENTION_USE)
                             : NULL;
        set_holder(compiler, start, holder);
        cut_off_cell(compiler, start);
    }
}

// Records the last name within the span once more, as that kind.
static Mention *mention_again(Compiler *compiler, NameKind kind, Span span) {
    const Mention *last = last_within(compiler, span);
    return last ? mention(compiler, kind, NULL, mention_word(last), last->span, MENTION_USE) : NULL;
}

void mention_lookup(Compiler *compiler, NameKind sought, const Expr *text) {
    Mention *made = text->kind == EXPR_JOIN && text->operand_count > 1
                        ? mention(compiler, NAME_PATTERN, NULL, "", text->span, MENTION_USE)
                        : mention_again(compiler, NAME_LOOKUP, text->span);
    if (made) {
        made->sought = sought;
    }
}

void mention_flow(Compiler *compiler, const Expr *expr, const char *holder) {
    bool is_read = expr->kind >= EXPR_LOCAL && expr->kind <= EXPR_FIELD;
    if (is_read && expr->type.kind == TYPE_TEXT) {
        set_holder(compiler, mention_again(compiler, NAME_FLOW, expr->span), holder);
    }
}

void mention_for_reader(const Reader *reader, const NameTable *names, int32_t number, Span span) {
    mention_numbered(reader->context, names, number, span);
}

void mention_markup(Compiler *compiler, Span span) {
    if (!current_mentions(compiler) || !span.file ||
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

// A text's closing quote may follow it.
Mention *mention_ending(Compiler *compiler, Span span) {
    Mention *last = last_within(compiler, span);
    return last && last->span.offset + last->span.length + 1 >= span.offset + span.length ? last
                                                                                          : NULL;
}

static void define(Compiler *compiler, NameKind kind, const char *owner, const Definition *is,
                   Type type) {
    Mention *made = mention(compiler, kind, owner, is->name, is->span, MENTION_DEFINITION);
    if (made) {
        made->title = is->title;
        made->type = type;
    }
}

static void define_all(Compiler *compiler, NameKind kind, const char *owner,
                       const Variables *variables) {
    for (int32_t i = 0; i < variables->count; i++) {
        define(compiler, kind, owner, &variables->items[i].is, variables->items[i].type);
    }
}

static void define_sections(Compiler *compiler) {
    const Content *content = compiler->content;
    for (SectionId id = SECTION_CONSTANTS; id < SECTION_COUNT; id++) {
        for (int32_t i = 0; i < compiler->sections[id].items.count; i++) {
            const Written *written = &compiler->sections[id].items.items[i];
            const Node *title = node_get(written->node, id == SECTION_CAST ? "name" : "title");
            Definition is = {written->name,
                             title && title->kind == NODE_SCALAR ? title->text : NULL,
                             .span = written->key->span};
            Type type = id == SECTION_COMMONS ? content->commons.items[i].result
                        : id == SECTION_CONSTANTS
                            ? content->literals.items[compiler->constants[i].literal].type
                            : TYPE(TYPE_VOID);
            define(compiler, (NameKind)id, NULL, &is, type);
        }
    }
}

static void define_events(Compiler *compiler) {
    const Content *content = compiler->content;
    for (int32_t i = 0; i < compiler->blueprints.count; i++) {
        const Blueprint *blueprint = compiler->blueprints.items[i];
        int32_t inherited = blueprint->template ? blueprint->template->self.count : 0;
        for (int32_t j = inherited; j < blueprint->self.count; j++) {
            const Variable *variable = &blueprint->self.items[j];
            define(compiler, NAME_SELF, variable->owner, &variable->is, variable->type);
        }
    }
    for (int32_t i = 0; i < content->maps.count; i++) {
        const GameMap *map = &content->maps.items[i];
        for (int32_t j = 0; j < map->events.count; j++) {
            const Placement *event = &map->events.items[j];
            Definition is = {event->name, event->blueprint->is.title, .span = event->span};
            if (!event->is_tile) {
                define(compiler, NAME_EVENT, map->is.name, &is, TYPE(TYPE_VOID));
            }
        }
    }
}

void mention_definitions(Compiler *compiler) {
    const Content *content = compiler->content;
    if (!compiler->options.keeps_index) {
        return;
    }
    define_all(compiler, NAME_VARIABLE, NULL, &content->globals);
    define_sections(compiler);
    for (int32_t i = 0; i < content->commons.count; i++) {
        const Common *common = &content->commons.items[i];
        define_all(compiler, NAME_PARAMETER, common->is.name, &common->parameters);
        for (int32_t j = 0; j < common->self.count; j++) {
            const Variable *variable = &common->self.items[j];
            define(compiler, NAME_COMMON_SELF, variable->owner, &variable->is, variable->type);
        }
    }
    for (int32_t i = 0; i < content->signals.count; i++) {
        const Signal *signal = &content->signals.items[i];
        define_all(compiler, NAME_PARAMETER, signal->is.name, &signal->parameters);
    }
    for (int32_t i = 0; i < content->records.count; i++) {
        const RecordType *record = &content->records.items[i];
        define_all(compiler, NAME_FIELD, record->is.name, &record->fields);
    }
    for (int32_t i = 0; i < content->tables.count; i++) {
        const Table *table = &content->tables.items[i];
        define_all(compiler, NAME_FIELD, table->is.name, &table->fields);
        for (int32_t j = 0; j < table->rows.count; j++) {
            const Definition *is = &table->rows.items[j].is;
            if (is_spelt_as_name(is->name)) {
                define(compiler, NAME_ROW, table->is.name, is, TYPE(TYPE_VOID));
            }
        }
    }
    define_events(compiler);
}
