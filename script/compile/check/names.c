// What a name means: variables, members and items.
#include "script/compile/check/checker.h"

#include "engine/text/tr.h"
#include "script/commands/runtime.h"
#include "script/compile/index/record.h"
#include "script/compile/read/declarations.h"
#include "script/compile/symbols.h"
#include "script/content/types.h"

#include <string.h>

static bool is_word(const Syntax *syntax, const char *word) {
    return syntax->kind == SYNTAX_NAME && strcmp(syntax->text, word) == 0;
}

static const char *path_of(Checker *checker, const Syntax *syntax, int parts_left) {
    if (syntax->kind == SYNTAX_NAME) {
        return declared_find(checker, syntax->text) ? NULL : syntax->text;
    }
    if (syntax->kind != SYNTAX_MEMBER || parts_left == 1) {
        return NULL;
    }
    const char *start = path_of(checker, syntax->left, parts_left - 1);
    if (!start) {
        return NULL;
    }
    size_t length = strlen(start);
    size_t member_bytes = strlen(syntax->right->text) + 1;
    char *path = arena_new(&checker->compiler->syntax, length + 1 + member_bytes, 1);
    memcpy(path, start, length + 1);
    path[length] = '.';
    memcpy(path + length + 1, syntax->right->text, member_bytes);
    return path;
}

const char *dotted_name(Checker *checker, const Syntax *syntax) {
    enum { MOST_PARTS = 3 }; // The longest is `library.common.static`.
    return path_of(checker, syntax, MOST_PARTS);
}

static const Symbol *own_static(Checker *checker, const char *name) {
    Compiler *compiler = checker->compiler;
    if (checker->script->common == NOT_FOUND) {
        return NULL;
    }
    Buffer *path = &compiler->scratch;
    buffer_truncate(path, 0);
    buffer_add_text(path, compiler->content->commons.items[checker->script->common].is.name);
    buffer_add_byte(path, '.');
    buffer_add_text(path, name);
    int32_t number = name_table_find(&compiler->symbol_names, path->bytes);
    return number == NOT_FOUND ? NULL : &compiler->symbols.items[number];
}

const Symbol *symbol_at(Checker *checker, const Syntax *path) {
    const char *name = dotted_name(checker, path);
    const Symbol *symbol = name && path->kind == SYNTAX_NAME ? own_static(checker, name) : NULL;
    return symbol || !name ? symbol : symbol_find(checker->compiler, checker->script->unit, name);
}

static Expr *expr_indexed(Checker *checker, ExprKind kind, Type type, int32_t index, Span span) {
    Expr *expr = expr_new(checker, kind, type, span, NULL, 0);
    expr->index = index;
    return expr;
}

static Expr *with_translated(Expr *expr, bool is_translated) {
    expr->is_translated = is_translated;
    return expr;
}

static int64_t watch_global(Compiler *compiler, const Request *request) {
    int32_t global = (int32_t)request->numbers[0];
    if (!compiler->is_watched[global]) {
        compiler->is_watched[global] = true;
        CONTENT_PUSH(compiler, &compiler->content->watched_globals, global);
    }
    return 0;
}

static void note_global_read(Checker *checker, int32_t global) {
    Compiler *compiler = checker->compiler;
    Content *content = compiler->content;
    Conditions *reads = &checker->script->reads;
    if (checker->script->kind != SCRIPT_CONDITION) {
        return;
    }
    if (type_is_object(content->globals.items[global].type)) {
        reads->reads_more = true; // It can change while the variable holds the same reference.
        return;
    }
    reads->read_bits |= global_bit(global);
    module_request(compiler, (Request){REQUEST_CHANGE, watch_global, {global}});
}

static Expr *value_of_symbol(Checker *checker, const Symbol *symbol, Span span) {
    const Content *content = checker->compiler->content;
    int32_t index = symbol->index;
    switch (symbol->kind) {
    case SYMBOL_GLOBAL:
        note_global_read(checker, index);
        return with_translated(
            expr_indexed(checker, EXPR_GLOBAL, content->globals.items[index].type, index, span),
            content->globals.items[index].is_translated);
    case SYMBOL_CONSTANT:
        return with_translated(
            expr_literal(checker, constant_literal(checker->compiler, index), span),
            checker->compiler->constants[index].is_translated);
    case SYMBOL_COMMON:
        return expr_scalar(checker, (Type){TYPE_COMMON, 0, index}, (Value){.integer = index + 1},
                           span);
    case SYMBOL_RECORD:
        diag_error(checker->diag, "not-a-value", span, "`%s` is a kind of record, and not a value",
                   content->records.items[index].is.name);
        diag_note(checker->diag, "to make one, write `%s(...)`",
                  content->records.items[index].is.name);
        return expr_error(checker, span);
    default: {
        Expr *rows = expr_literal(checker, content->tables.items[index].all_rows, span);
        rows->is_table = true;
        return rows;
    }
    }
}

static Expr *expr_of_symbol(Checker *checker, const Symbol *symbol, Span span) {
    Expr *expr = value_of_symbol(checker, symbol, span);
    return expr_mentioned(checker->compiler, expr,
                          mention_symbol(checker->compiler, symbol, span, MENTION_READ));
}

const Variables *self_variables(const Checker *checker) {
    const Script *script = checker->script;
    return script->common != NOT_FOUND
               ? &checker->compiler->content->commons.items[script->common].self
               : script->event_self;
}

static Expr *check_reserved_word(Checker *checker, const Syntax *name, Span span) {
    if (is_word(name, "true") || is_word(name, "false")) {
        return expr_scalar(checker, TYPE(TYPE_BOOL), (Value){.integer = is_word(name, "true")},
                           span);
    }
    if (is_word(name, "none")) {
        return expr_scalar(checker, TYPE(TYPE_NONE), (Value){0}, span);
    }
    if (is_word(name, "player")) {
        Expr *player = expr_scalar(checker, TYPE(TYPE_ACTOR), (Value){.integer = PLAYER_ID}, span);
        return mention_builtin(checker->compiler, player, name->text);
    }
    if (is_word(name, "this")) {
        Expr *event = expr_operation(checker, OP_GET_THIS, TYPE(TYPE_ACTOR), span, NULL, NULL);
        return mention_builtin(checker->compiler, event, name->text);
    }
    if (is_word(name, "self")) {
        diag_error(checker->diag, "not-a-value", span,
                   "`self` needs the name of a self variable after it, as in `self.hp`");
        diag_note(checker->diag, "the event itself is `this`");
        return expr_error(checker, span);
    }
    return NULL;
}

Expr *check_name_use(Checker *checker, const Syntax *name) {
    Span span = syntax_span(name);
    Declared *declared = declared_find(checker, name->text);
    if (declared) {
        return expr_mentioned(checker->compiler, expr_local(checker, declared, span),
                              mention_local(checker->compiler, declared, span, MENTION_READ));
    }
    Expr *word = check_reserved_word(checker, name, span);
    if (word) {
        return word;
    }
    const Symbol *symbol = symbol_at(checker, name);
    if (symbol) {
        return expr_of_symbol(checker, symbol, span);
    }
    const Builtin *row = builtin_find(checker->compiler, BUILTIN_VALUE, name->text);
    if (row) {
        return expr_builtin(checker, row, NULL, 0, span);
    }
    report_unknown_name(checker, name, false);
    return expr_error(checker, span);
}

static void suggest_variables(const Variables *variables, Suggestion *suggestion) {
    for (int32_t i = 0; variables && i < variables->count; i++) {
        suggest_offer(suggestion, variables->items[i].is.name);
    }
}

static Expr *check_self(Checker *checker, const Syntax *name, Span span) {
    Script *script = checker->script;
    bool in_common = script->common != NOT_FOUND;
    const Variables *self = self_variables(checker);
    int32_t index = self ? variables_find(self, name->text) : NOT_FOUND;
    if (index != NOT_FOUND) {
        const Variable *variable = &self->items[index];
        script->uses_common_self |= in_common;
        script->reads.reads_self = true;
        Expr *expr = expr_indexed(checker, in_common ? EXPR_COMMON_SELF : EXPR_SELF, variable->type,
                                  index, span);
        return expr_mentioned(checker->compiler, with_translated(expr, variable->is_translated),
                              mention(checker->compiler, in_common ? NAME_COMMON_SELF : NAME_SELF,
                                      variable->owner, name->text, span, MENTION_READ));
    }

    if (script->lacks_template) {
        return expr_error(checker, span);
    }
    Suggestion suggestion = {.wrong = name->text};
    suggest_variables(self, &suggestion);
    diag_error(checker->diag, "unknown-self-variable", syntax_span(name),
               in_common ? TR_LATER("this common has no self variable `%s`")
               : self    ? TR_LATER("this event has no self variable `%s`")
                         : TR_LATER("this script has no self variable `%s`"),
               name->text);
    if (builtin_find(checker->compiler, BUILTIN_PROPERTY, name->text)) {
        diag_note(checker->diag, "did you mean `this.%s`?", name->text);
        diag_fix(checker->diag, span, "this.%s", name->text);
    } else if (in_common &&
               name_table_find(&checker->compiler->content->self_names, name->text) != NOT_FOUND) {
        diag_note(checker->diag, "for that of the event that called, write `this.self.%s`",
                  name->text);
        diag_fix(checker->diag, span, "this.self.%s", name->text);
    } else if (!diag_suggest(checker->diag, &suggestion) && self) {
        diag_note(checker->diag, "declare it, as in `self: {%s: 0}`", name->text);
    }
    return expr_error(checker, span);
}

// The game can also reach what only a library's templates declare, since it can spawn those.
static const SelfName *find_self_name(const Checker *checker, const char *name) {
    const Compiler *compiler = checker->compiler;
    const Unit *unit = checker->script->unit;
    int32_t index = name_table_find(&unit->self_names, name);
    for (int32_t i = 1; index == NOT_FOUND && i < compiler->units.count; i++) {
        unit = compiler->units.items[i];
        index = name_table_find(&unit->self_names, name);
    }
    return index == NOT_FOUND ? NULL : &unit->selves.items[index];
}

static Expr *check_actor_self(Checker *checker, Expr *actor, const Syntax *name, Span span) {
    Compiler *compiler = checker->compiler;
    const SelfName *known = find_self_name(checker, name->text);
    if (!known) {
        Suggestion suggestion = {.wrong = name->text};
        suggest_in_unit(compiler, compiler->units.items[0], &compiler->content->self_names,
                        &suggestion);
        diag_unknown(checker->diag, name->text, syntax_span(name),
                     "no event has a self variable `%s`", name->text);
        diag_suggest(checker->diag, &suggestion);
        return expr_error(checker, span);
    }
    const Variable *variable = known->variable;
    if (known->rival) {
        diag_error(checker->diag, "self-type-differs", syntax_span(name),
                   "`%s` is %s at %s, but %s at %s", name->text,
                   type_text(compiler, variable->type), place_text(compiler, variable->is.span),
                   type_text(compiler, known->rival->type),
                   place_text(compiler, known->rival->is.span));
        diag_note(checker->diag, "to reach it through an actor, give it one type everywhere");
        return expr_error(checker, span);
    }
    Expr *operands[] = {
        convert(checker, actor, TYPE(TYPE_ACTOR), ".self"),
        expr_int(checker, variable->name_id, span),
        expr_type(checker, variable->type, span),
    };
    Expr *expr = expr_runtime(checker, &runtime_actor_self, variable->type, span, operands);
    expr->kind = EXPR_ACTOR_SELF;
    expr->is_translated = known->is_translated;
    checker->script->reads.reads_more = true;
    return expr_mentioned(compiler, expr,
                          mention_loosely(compiler, NAME_SELF, name->text, span, MENTION_READ));
}

static Expr *check_property(Checker *checker, Expr *actor, const Syntax *name, Span span) {
    const Builtin *row = builtin_find(checker->compiler, BUILTIN_PROPERTY, name->text);
    if (row) {
        return expr_builtin(checker, row, &actor, 0, span);
    }
    diag_error(checker->diag, "unknown-property", syntax_span(name),
               "an actor has no property `%s`", name->text);
    if (find_self_name(checker, name->text)) {
        diag_note(checker->diag, "for a self variable, write `.self.%s`", name->text);
        diag_fix_word(checker->diag, name->text, "self.%s", name->text);
    } else {
        Suggestion suggestion = {.wrong = name->text};
        builtin_suggest(BUILTIN_PROPERTY, &suggestion);
        suggest_offer(&suggestion, "self");
        diag_suggest(checker->diag, &suggestion);
    }
    return expr_error(checker, span);
}

static Expr *check_row_field(Checker *checker, Expr *row, const Syntax *name, Span span) {
    const Table *table = &checker->compiler->content->tables.items[row->type.of];
    int32_t index = variables_find(&table->fields, name->text);
    if (index != NOT_FOUND) {
        Expr *field = expr_new(checker, EXPR_FIELD, table->fields.items[index].type, span, &row, 1);
        field->index = index;
        field->is_translated = table->fields.items[index].is_translated;
        checker->script->reads.reads_more |= table->fields.items[index].is_writable;
        return expr_mentioned(
            checker->compiler, field,
            mention(checker->compiler, NAME_FIELD, table->is.name, name->text, span, MENTION_READ));
    }
    if (is_word(name, "id")) {
        return expr_runtime(checker, &runtime_row_id, TYPE(TYPE_TEXT), span, &row);
    }
    if (is_word(name, "index")) {
        return expr_runtime(checker, &runtime_row_index, TYPE(TYPE_INT), span, &row);
    }
    Suggestion suggestion = {.wrong = name->text};
    suggest_variables(&table->fields, &suggestion);
    diag_unknown(checker->diag, name->text, syntax_span(name), "the table `%s` has no field `%s`",
                 table->is.name, name->text);
    diag_suggest(checker->diag, &suggestion);
    return expr_error(checker, span);
}

static Expr *check_row_named(Checker *checker, Expr *rows, const char *name, Span name_span,
                             Span span) {
    int32_t row = table_find_row(checker->compiler, rows->type.of, name, name_span);
    if (row == NOT_FOUND) {
        return expr_error(checker, span);
    }
    return expr_new(checker, EXPR_ITEM, type_item_of(rows->type), span,
                    (Expr *[]){rows, expr_int(checker, row, span)}, 2);
}

// A dotted name such as `camera.x` or `rpg.gold`; or NULL if `member` is a member of a value.
static Expr *check_dotted_name(Checker *checker, const Syntax *member, Span span) {
    const Symbol *symbol = symbol_at(checker, member);
    if (symbol) {
        return expr_of_symbol(checker, symbol, span);
    }
    const char *path = member->left->kind == SYNTAX_NAME ? path_of(checker, member, 2) : NULL;
    if (!path || is_word(member->left, "this") || is_word(member->left, "player")) {
        return NULL;
    }
    const Symbol *head = symbol_at(checker, member->left);
    if ((head && head->kind != SYMBOL_COMMON) ||
        builtin_find(checker->compiler, BUILTIN_VALUE, member->left->text)) {
        return NULL;
    }
    const Builtin *row = builtin_find(checker->compiler, BUILTIN_VALUE, path);
    if (row) {
        return expr_builtin(checker, row, NULL, 0, span);
    }
    Suggestion suggestion = {.wrong = path};
    builtin_suggest(BUILTIN_VALUE, &suggestion);
    bool head_is_known = head || is_cursor(member->right->text) || suggestion.best ||
                         unit_find(checker->compiler, member->left->text);
    report_unknown_name(checker, head_is_known ? member : member->left, false);
    return expr_error(checker, span);
}

// All the events whose pictures have the same live field share its code, so it goes by name.
static Expr *check_live_self(Checker *checker, const Syntax *name, Span span) {
    const Variables *self = checker->script->event_self;
    if (!self) {
        diag_error(checker->diag, "no-event", span,
                   "a `live` field can read `self` only in an event's own picture");
        diag_note(checker->diag,
                  "start the picture's name with `self.`; in a common, write `this.self.%s` too",
                  name->text);
        return expr_error(checker, span);
    }
    if (variables_find(self, name->text) == NOT_FOUND) {
        return check_self(checker, name, span);
    }
    Expr *event = expr_operation(checker, OP_GET_THIS, TYPE(TYPE_ACTOR), span, NULL, NULL);
    return check_actor_self(checker, event, name, span);
}

Expr *check_member(Checker *checker, const Syntax *member) {
    const Syntax *left = member->left;
    const Syntax *name = member->right;
    Span span = syntax_span(member);
    if (is_word(left, "self")) {
        return script_kind_is_live(checker->script->kind) ? check_live_self(checker, name, span)
                                                          : check_self(checker, name, span);
    }
    if (left->kind == SYNTAX_MEMBER && is_word(left->right, "self")) {
        return check_actor_self(checker, check_value(checker, left->left), name, span);
    }
    Expr *owner = check_dotted_name(checker, member, span);
    if (owner) {
        return owner;
    }

    owner = check_value(checker, left);
    owner->label = NULL;
    if (owner->is_table) {
        return check_row_named(checker, owner, name->text, syntax_span(name), span);
    }
    if (type_is(owner->type, TYPE_ROW)) {
        return check_row_field(checker, owner, name, span);
    }
    if (type_is(owner->type, TYPE_RECORD)) {
        return check_record_field(checker, owner, name, span);
    }
    if (type_is(owner->type, TYPE_ACTOR)) {
        return check_property(checker, owner, name, span);
    }
    if (!is_error(owner)) {
        diag_error(checker->diag, "unknown-field", syntax_span(name), "%s has no `.%s`",
                   type_text(checker->compiler, owner->type), name->text);
        if (type_is_list(owner->type) || type_is(owner->type, TYPE_TEXT)) {
            diag_note(checker->diag, "use a function, such as `len(x)` or `push(list, item)`");
        } else if (owner->type.kind == TYPE_DICT) {
            diag_note(checker->diag, "a key stands in brackets, as in `[\"%s\"]`", name->text);
        }
    }
    return expr_error(checker, span);
}

Expr *check_index(Checker *checker, const Syntax *index) {
    Span span = syntax_span(index);
    Expr *list = settle(checker, check_value(checker, index->left));
    Expr *key = check_value(checker, index->right);
    list->label = NULL;
    if (type_is(list->type, TYPE_DICT)) {
        return check_entry(checker, list, key, span);
    }
    if (list->is_table && key->kind == EXPR_TEXT) {
        return check_row_named(checker, list, key->text, key->span, span);
    }
    if (list->is_table && type_is(key->type, TYPE_TEXT)) {
        mention_lookup(checker->compiler, NAME_ROW, key);
        Expr *table = expr_int(checker, list->type.of, span);
        key = expr_runtime(checker, &runtime_find_row, TYPE(TYPE_INT), key->span,
                           (Expr *[]){key, table});
    }
    key = convert(checker, key, TYPE(TYPE_INT), "[]");
    if (!type_is_list(list->type) && !is_error(list)) {
        diag_error(checker->diag, "wrong-type", list->span,
                   "`[]` needs a list, a dictionary or a table, but this is %s",
                   type_text(checker->compiler, list->type));
        if (type_is(list->type, TYPE_TEXT)) {
            diag_note(checker->diag, "take a part of a text with `slice`");
        }
    }
    if (!type_is_list(list->type) || is_error(key)) {
        return expr_error(checker, span);
    }
    return with_translated(
        expr_new(checker, EXPR_ITEM, type_item_of(list->type), span, (Expr *[]){list, key}, 2),
        list->is_translated);
}
