// Characters that no font has, in texts that reach the screen by way of a variable, a field, an
// argument or a result. Those written in a `say` and its kin were reported as they were checked.
//
// Whatever can hold a text is a *holder*, and each assignment is a *flow* from one holder to
// another. The order of commands is ignored.
#include "script/compile/lint/lint.h"

#include "engine/diagnostics/allow_comment.h"
#include "script/assets/lettering.h"
#include "script/commands/runtime.h"
#include "script/compile/read/read.h"
#include "script/content/types.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef enum {
    HOLDER_SCREEN,
    HOLDER_GAME_TITLE,
    HOLDER_MAP_TITLE,
    HOLDER_SAVE_SUMMARY,
    HOLDER_DECLARATION, // By the file and offset of its name: a field, parameter or constant.
    HOLDER_VARIABLE,    // By variable_number().
    HOLDER_LOCAL,       // By function and offset.
    HOLDER_RESULT,      // By function.
    HOLDER_LITERAL,     // The value of a constant, where a script uses it.
} HolderKind;

typedef struct {
    ARRAY(int32_t) sources; // The holders that flow into it.
    bool is_shown;
} Holder;

// A text that has a missing character.
typedef struct {
    int32_t holder;
    const char *text;
    Span span;
} Suspect;

typedef struct {
    Lint *lint;
    Arena arena;
    NameTable keys;
    ARRAY(Holder) holders;
    ARRAY(Suspect) suspects;
    Span checked; // Of the markup that is being followed.
} Flows;

static int32_t holder_of(Flows *flows, HolderKind kind, int64_t owner, int64_t number) {
    char key[64];
    snprintf(key, sizeof key, "%d %" PRId64 " %" PRId64, (int)kind, owner, number);
    int32_t holder = name_table_find(&flows->keys, key);
    if (holder == NOT_FOUND) {
        holder = name_table_add(&flows->keys, &flows->arena, arena_text(&flows->arena, key));
        ARRAY_PUSH_IN(&flows->arena, &flows->holders, (Holder){0});
    }
    assert(flows->holders.items);
    return holder;
}

static int32_t only_holder(Flows *flows, HolderKind kind) {
    return holder_of(flows, kind, 0, 0);
}

static int32_t declared_holder(Flows *flows, Span name) {
    return holder_of(flows, HOLDER_DECLARATION, (intptr_t)name.file, name.offset);
}

static int32_t local_holder(Flows *flows, const Declared *local) {
    const Script *script = flows->lint->script;
    if (script->common != NOT_FOUND && is_parameter(script, local)) {
        const Variables *parameters =
            &flows->lint->content->commons.items[script->common].parameters;
        int32_t index = variables_find(parameters, local->name);
        if (index != NOT_FOUND) {
            return declared_holder(flows, parameters->items[index].is.span);
        }
    }
    return holder_of(flows, HOLDER_LOCAL, script->function, local->span.offset);
}

static int32_t record_field_holder(Flows *flows, Type record, int64_t field) {
    return declared_holder(
        flows, flows->lint->content->records.items[record.of].fields.items[field].is.span);
}

// A list or a dictionary is one holder with its items. A field is one for all rows or records.
static int32_t place_holder(Flows *flows, const Expr *place) {
    if (place->kind == EXPR_ITEM && type_is(place->operands[0]->type, TYPE_RECORD)) {
        return record_field_holder(flows, place->operands[0]->type,
                                   place->operands[1]->value.integer);
    }
    if (place->kind == EXPR_ITEM || place->kind == EXPR_ADDRESS) {
        return place_holder(flows, place->operands[0]);
    }
    if (place->kind == EXPR_LOCAL) {
        return local_holder(flows, place->declared);
    }
    if (place->kind == EXPR_FIELD) {
        const Table *table = &flows->lint->content->tables.items[place->operands[0]->type.of];
        return declared_holder(flows, table->fields.items[place->index].is.span);
    }
    int32_t number = variable_number(flows->lint, place);
    return number == NOT_FOUND ? NOT_FOUND : holder_of(flows, HOLDER_VARIABLE, 0, number);
}

// Those in a record or a row are held by its fields.
static bool may_hold_text(Type type) {
    return type.kind == TYPE_TEXT || type.kind == TYPE_DICT;
}

static void add_flow(Flows *flows, int32_t from, int32_t into) {
    assert(flows->holders.items);
    ARRAY_PUSH_IN(&flows->arena, &flows->holders.items[into].sources, from);
}

// A built-in library may keep an odd character as a mark, such as `wolf.same_text`.
static bool is_mark_of_library(const Compiler *compiler, const char *text) {
    const Section *constants = &compiler->sections[SECTION_CONSTANTS];
    for (int32_t i = 0; i < constants->items.count; i++) {
        const Written *written = &constants->items.items[i];
        if (written->unit->is_shipped && written->node->kind == NODE_SCALAR &&
            strcmp(written->node->text, text) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_suspect(const Lint *lint, const char *text) {
    return text && find_missing_letter(&lint->content->art, text, &(MarkupFault){0}) &&
           !is_mark_of_library(lint->compiler, text);
}

static void add_text(Flows *flows, const char *text, Span span, int32_t into) {
    if (is_suspect(flows->lint, text)) {
        ARRAY_PUSH_IN(&flows->arena, &flows->suspects,
                      (Suspect){into, arena_text(&flows->arena, text), span});
    }
}

static void follow(Flows *flows, const Expr *value, int32_t into);

static void follow_builtin(Flows *flows, const Expr *call, int32_t into) {
    static const char *const passing_on[] = {
        "join",     "lower",    "markup", "pad",   "pad_end", "pick", "pop",   "remove", "replace",
        "reversed", "shuffled", "slice",  "split", "text",    "trim", "upper", NULL};
    if (is_builtin(call, "game.title")) {
        add_flow(flows, only_holder(flows, HOLDER_GAME_TITLE), into);
    } else if (is_builtin(call, "map.title") || is_builtin(call, "save_place")) {
        add_flow(flows, only_holder(flows, HOLDER_MAP_TITLE), into);
    } else if (is_builtin(call, "save_summary")) {
        add_flow(flows, only_holder(flows, HOLDER_SAVE_SUMMARY), into);
    } else if (word_find(passing_on, call->builtin->name) != NOT_FOUND) {
        const Expr *cut_out =
            builtin_argument(call, is_builtin(call, "split") ? "separator" : "old");
        for (int32_t i = 0; i < call->operand_count; i++) {
            if (call->operands[i] != cut_out &&
                call->operands[i] != builtin_argument(call, "key")) {
                follow(flows, call->operands[i], into);
            }
        }
    }
}

static bool is_declared_value(const Flows *flows, const Expr *value) {
    const Content *content = flows->lint->content;
    return value->kind == EXPR_CONSTANT ||
           (value->kind == EXPR_TEXT && value->index < content->literals.count &&
            content->literals.items[value->index].text == value->text);
}

// Has all that the value is made of flow into a holder, which may be NOT_FOUND.
static void follow(Flows *flows, const Expr *value, int32_t into) {
    if (!value || into == NOT_FOUND ||
        (!may_hold_text(value->type) && value->kind != EXPR_ADDRESS)) {
        return;
    }
    int32_t place = place_holder(flows, value);
    if (place != NOT_FOUND) {
        add_flow(flows, place, into);
    } else if (is_declared_value(flows, value)) {
        add_flow(flows, holder_of(flows, HOLDER_LITERAL, 0, value->index), into);
    } else if (value->kind == EXPR_TEXT) {
        bool is_checked = value->span.file == flows->checked.file &&
                          value->span.offset == flows->checked.offset &&
                          value->span.length == flows->checked.length;
        if (!is_checked && !flows->lint->script->unit->is_shipped) {
            add_text(flows, value->text, value->span, into);
        }
    } else if (value->kind == EXPR_ITEM || value->kind == EXPR_SORTED) {
        follow(flows, value->operands[0], into);
    } else if (value->kind == EXPR_DICT) {
        follow(flows, value->operands[1], into);
    } else if (value->kind == EXPR_CALL) {
        add_flow(flows, holder_of(flows, HOLDER_RESULT, value->index, 0), into);
    } else if (value->kind == EXPR_NATIVE && value->builtin) {
        follow_builtin(flows, value, into);
    } else if (value->kind != EXPR_CALL_COMMON) {
        bool has_key = value->kind == EXPR_OPERATION && value->opcode == OP_GET_ENTRY_OR;
        for (int32_t i = 0; i < value->operand_count; i++) {
            const Expr *part = value->operands[i];
            if (!has_key || part->position != 1) {
                follow(flows, value->kind == EXPR_JOIN ? part->operands[1] : part, into);
            }
        }
    }
}

static void follow_markup(Flows *flows, const Expr *markup) {
    flows->checked = markup->span;
    follow(flows, markup, only_holder(flows, HOLDER_SCREEN));
    flows->checked = (Span){0};
}

static void follow_command(Flows *flows, const Expr *call) {
    const Builtin *row = call->builtin;
    for (int32_t i = 0; i < call->operand_count; i++) {
        int32_t position = call->operands[i]->position;
        if (position < row->parameter_count && row->parameters[position].form == IS_MARKUP) {
            follow_markup(flows, call->operands[i]);
        }
    }
    if (is_builtin(call, "ask_name")) {
        follow(flows, builtin_argument(call, "ask_name"), only_holder(flows, HOLDER_SCREEN));
    } else if (is_builtin(call, "save")) {
        follow(flows, builtin_argument(call, "summary"), only_holder(flows, HOLDER_SAVE_SUMMARY));
    }
}

static bool makes_record(const Lint *lint, const Expr *expr) {
    return expr->kind == EXPR_NATIVE && type_is(expr->type, TYPE_RECORD) &&
           lint->content->program.natives.items[expr->index].handler == runtime_new_record.handler;
}

static void visit_expr(Walker *walker, const Expr *expr, Access access) {
    (void)access;
    Flows *flows = walker->context;
    if (expr->kind == EXPR_CALL && expr->index < flows->lint->content->commons.count) {
        const Variables *parameters = &flows->lint->content->commons.items[expr->index].parameters;
        for (int32_t i = 0; i < expr->operand_count; i++) {
            const Expr *argument = expr->operands[i];
            follow(flows, argument,
                   declared_holder(flows, parameters->items[argument->position].is.span));
        }
    } else if (makes_record(flows->lint, expr)) {
        for (int32_t i = 1; i < expr->operand_count; i++) {
            const Expr *argument = expr->operands[i];
            follow(flows, argument, record_field_holder(flows, expr->type, argument->position - 1));
        }
    } else if (!is_builtin(expr, "remove") && expr->operand_count > 1 &&
               expr->operands[0]->kind == EXPR_ADDRESS) {
        // It adds to a list or a text, as `push` does.
        for (int32_t i = 1; i < expr->operand_count; i++) {
            follow(flows, expr->operands[i], place_holder(flows, expr->operands[0]));
        }
    } else if (expr->kind == EXPR_NATIVE && expr->builtin &&
               expr->builtin->kind != BUILTIN_FUNCTION) {
        follow_command(flows, expr);
    }
}

static void visit_statement(Walker *walker, const Statement *statement) {
    Flows *flows = walker->context;
    const Script *script = flows->lint->script;
    if (statement->kind == STATEMENT_SET) {
        follow(flows, statement->value, place_holder(flows, statement->target));
    } else if (statement->kind == STATEMENT_LET || statement->kind == STATEMENT_FOR_IN) {
        follow(flows, statement->value, local_holder(flows, statement->declared));
    } else if (statement->kind == STATEMENT_RETURN && script->kind == SCRIPT_LIVE_TEXT) {
        follow_markup(flows, statement->value);
    } else if (statement->kind == STATEMENT_RETURN) {
        follow(flows, statement->value, holder_of(flows, HOLDER_RESULT, script->function, 0));
    }
}

static void add_variable(Flows *flows, const Variable *variable, int32_t number) {
    if (may_hold_text(variable->type)) {
        add_flow(flows, declared_holder(flows, variable->is.span),
                 holder_of(flows, HOLDER_VARIABLE, 0, number));
    }
}

static void add_declarations(Flows *flows) {
    const Compiler *compiler = flows->lint->compiler;
    const Content *content = compiler->content;
    for (int32_t i = 0; i < content->globals.count; i++) {
        add_variable(flows, &content->globals.items[i], i);
    }
    for (int32_t i = 0; i < compiler->blueprints.count; i++) {
        const Variables *self = &compiler->blueprints.items[i]->self;
        for (int32_t j = 0; j < self->count; j++) {
            add_variable(flows, &self->items[j], content->globals.count + self->items[j].name_id);
        }
    }
    for (int32_t i = 0; i < content->commons.count; i++) {
        const Variables *self = &content->commons.items[i].self;
        for (int32_t j = 0; j < self->count; j++) {
            add_variable(flows, &self->items[j], flows->lint->common_self_starts[i] + j);
        }
    }
    const Section *constants = &compiler->sections[SECTION_CONSTANTS];
    for (int32_t i = 0; i < constants->items.count; i++) {
        add_flow(flows, declared_holder(flows, constants->items.items[i].key->span),
                 holder_of(flows, HOLDER_LITERAL, 0, compiler->constants[i].literal));
    }
}

static void add_title(Flows *flows, const Node *title, HolderKind kind) {
    if (title && title->kind == NODE_SCALAR) {
        add_text(flows, title->text, title->span, only_holder(flows, kind));
    }
}

static void add_declared_texts(Flows *flows) {
    const Compiler *compiler = flows->lint->compiler;
    for (int32_t i = 0; i < compiler->declared_texts.count; i++) {
        DeclaredText declared = compiler->declared_texts.items[i];
        if (is_suspect(flows->lint, declared.text)) {
            add_text(flows, declared.text, declared.span, declared_holder(flows, declared.owner));
        }
    }
    add_title(flows, compiler->settings[SETTING_TITLE].value, HOLDER_GAME_TITLE);
    const Section *maps = &compiler->sections[SECTION_MAPS];
    for (int32_t i = 0; i < maps->items.count; i++) {
        const Node *title = node_get(maps->items.items[i].node, "title");
        add_title(flows, title ? title : maps->items.items[i].key, HOLDER_MAP_TITLE);
    }
}

static bool has_suspect_literal(const Lint *lint) {
    for (int32_t i = 0; i < lint->content->literals.count; i++) {
        if (is_suspect(lint, lint->content->literals.items[i].text)) {
            return true;
        }
    }
    return false;
}

static void mark_shown(Flows *flows) {
    ARRAY(int32_t) pending = {0};
    ARRAY_PUSH(&pending, only_holder(flows, HOLDER_SCREEN));
    while (pending.count > 0) {
        Holder *holder = &flows->holders.items[pending.items[--pending.count]];
        for (int32_t i = 0; !holder->is_shown && i < holder->sources.count; i++) {
            ARRAY_PUSH(&pending, holder->sources.items[i]);
        }
        holder->is_shown = true;
    }
    ARRAY_FREE(&pending);
}

static void report_shown(Flows *flows) {
    const Art *art = &flows->lint->content->art;
    for (int32_t i = 0; i < flows->suspects.count; i++) {
        Suspect suspect = flows->suspects.items[i];
        MarkupFault fault;
        if (flows->holders.items[suspect.holder].is_shown &&
            find_missing_letter(art, suspect.text, &fault) &&
            !warning_is_allowed_at("missing-character", suspect.span)) {
            Span span = find_in_source(suspect.span, suspect.text + fault.offset, fault.length);
            warn_of_missing_letters(flows->lint->diag, span.file ? span : suspect.span, art, NULL,
                                    suspect.text);
        }
    }
}

void lint_shown_texts(Lint *lint) {
    Flows flows = {lint};
    add_declared_texts(&flows);

    // Following the flows takes every script's tree, and most games have no need of it.
    if (flows.suspects.count > 0 || has_suspect_literal(lint)) {
        add_declarations(&flows);
        Walker walker = {.statement = visit_statement, .expr = visit_expr, .context = &flows};
        for (int32_t i = 0; i < lint->compiler->scripts.count; i++) {
            lint_trim_trees(lint);
            lint->script = lint_tree(lint, i);
            walk_list(&walker, lint->script->body);
        }
        mark_shown(&flows);
        report_shown(&flows);
    }
    arena_free(&flows.arena);
}
