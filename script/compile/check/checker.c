#include "script/compile/check/checker.h"

#include "engine/text/tr.h"
#include "script/source/outline.h"

#include <string.h>

Expr *expr_new(Checker *checker, ExprKind kind, Type type, Span span, Expr *const *operands,
               int32_t operand_count) {
    Expr *expr = TREE_NEW(checker->compiler, Expr);
    *expr = (Expr){.kind = kind, .type = type, .span = span, .operand_count = operand_count};
    if (operand_count > 0) {
        expr->operands =
            arena_copy(&checker->compiler->trees, operands, (size_t)operand_count, sizeof(Expr *));
    }
    for (int32_t i = 0; i < operand_count; i++) {
        operands[i]->position = i;
        expr->changes |= operands[i]->changes;
    }
    return expr;
}

Expr *expr_error(Checker *checker, Span span) {
    return expr_new(checker, EXPR_SCALAR, TYPE(TYPE_ERROR), span, NULL, 0);
}

Expr *expr_scalar(Checker *checker, Type type, Value value, Span span) {
    Expr *expr = expr_new(checker, EXPR_SCALAR, type, span, NULL, 0);
    expr->value = value;
    return expr;
}

Expr *expr_int(Checker *checker, int64_t value, Span span) {
    return expr_scalar(checker, TYPE(TYPE_INT), (Value){.integer = value}, span);
}

Expr *expr_type(Checker *checker, Type type, Span span) {
    return expr_scalar(checker, TYPE(TYPE_INT), (Value){.type = type}, span);
}

Expr *expr_text(Checker *checker, const char *text, Span span) {
    Expr *expr = expr_new(checker, EXPR_TEXT, TYPE(TYPE_TEXT), span, NULL, 0);
    expr->text = text;
    return expr;
}

Expr *expr_literal(Checker *checker, int32_t literal, Span span) {
    const Literal *value = &checker->compiler->content->literals.items[literal];
    if (type_is(value->type, TYPE_TEXT)) {
        Expr *text = expr_text(checker, value->text, span);
        text->type = value->type;
        text->index = literal;
        return text;
    }
    if (!type_is_object(value->type)) {
        return expr_scalar(checker, value->type, value->scalar, span);
    }
    Expr *expr = expr_new(checker, EXPR_CONSTANT, value->type, span, NULL, 0);
    expr->index = literal;
    return expr;
}

Expr *expr_local(Checker *checker, Declared *declared, Span span) {
    Expr *expr = expr_new(checker, EXPR_LOCAL, declared->type, span, NULL, 0);
    expr->declared = declared;
    expr->is_translated = declared->is_translated;
    declared->is_used = true;
    return expr;
}

Expr *expr_operation(Checker *checker, Opcode opcode, Type type, Span span, Expr *left,
                     Expr *right) {
    Expr *expr = expr_new(checker, EXPR_OPERATION, type, span, (Expr *[]){left, right},
                          (left != NULL) + (right != NULL));
    expr->opcode = opcode;
    return expr;
}

Expr *expr_runtime(Checker *checker, const Native *native, Type type, Span span,
                   Expr *const *operands) {
    Expr *expr = expr_new(checker, EXPR_NATIVE, type, span, operands, native->argument_count);
    expr->index = compiler_native(checker->compiler, *native);
    return expr;
}

Statement *statement_add(Checker *checker, StatementKind kind, Expr *value) {
    Statement *statement = TREE_NEW(checker->compiler, Statement);
    *statement = (Statement){
        .kind = kind,
        .span = checker->command_span,
        .command = checker->command,
        .opens_command = checker->tail == checker->opener,
        .value = value,
        .whole_call = checker->whole_call,
    };
    checker->whole_call = NULL;
    *checker->tail = statement;
    checker->tail = &statement->next;
    return statement;
}

Statement *statement_add_wait(Checker *checker, StatementKind kind, Expr *value) {
    Statement *statement = statement_add(checker, kind, value);
    (*checker->opener)->command_waits = true;
    checker->script->waits = true;
    return statement;
}

Declared *declared_add(Checker *checker, LocalKind kind, const char *name, Type type, Span span) {
    Declared *declared = TREE_NEW(checker->compiler, Declared);
    *declared = (Declared){
        .outer = checker->scope,
        .name = name,
        .type = type,
        .kind = kind,
        .span = span,
        .depth = checker->scope ? checker->scope->depth + 1 : 1,
    };
    checker->scope = declared;
    return declared;
}

Declared *declared_find(const Checker *checker, const char *name) {
    for (Declared *declared = checker->scope; declared; declared = declared->outer) {
        if (declared->kind == LOCAL_NAMED && strcmp(declared->name, name) == 0) {
            return declared;
        }
    }
    return NULL;
}

void check_may_change(Checker *checker, const char *what, Span span) {
    ScriptKind kind = checker->script->kind;
    checker->script->changes = true;
    if (kind == SCRIPT_RULE) {
        diag_error(checker->diag, "may-not-change", span,
                   "a rule may not call `%s`, which could change the game", what);
    } else if (kind == SCRIPT_CONDITION || script_kind_is_live(kind)) {
        diag_error(checker->diag, "may-not-change", span,
                   kind == SCRIPT_CONDITION
                       ? TR_LATER("a `when` may not call `%s`, which could change the game")
                       : TR_LATER("a `live` field may not call `%s`, which could change the game"),
                   what);
        diag_note(checker->diag, "let a script put the result in a variable, and use that here");
    }
}

static void borrow_locals(Checker *checker, const Local *local) {
    if (!local) {
        return;
    }
    borrow_locals(checker, local->outer);
    if (local->kind == LOCAL_NAMED) {
        Script *script = checker->script;
        script->parameters =
            declared_add(checker, LOCAL_NAMED, local->name, local->type, script->node->span);
        checker->compiler->content->program.functions.items[script->function].parameter_count++;
    }
}

static void check_commands(Checker *checker) {
    Compiler *compiler = checker->compiler;
    Script *script = checker->script;
    const Common *common = script->common == NOT_FOUND || script->host_site
                               ? NULL
                               : &compiler->content->commons.items[script->common];
    const Signal *signal = script->heard;
    const Variables *parameters = common   ? &common->parameters
                                  : signal ? &signal->parameters
                                           : NULL;
    for (int32_t i = 0; parameters && i < parameters->count; i++) {
        const Variable *parameter = &parameters->items[i];
        Declared *local = declared_add(checker, LOCAL_NAMED, parameter->is.name, parameter->type,
                                       parameter->is.span);
        local->is_translated = parameter->is_translated;
        local->owner = common ? common->is.name : signal->is.name;
    }
    script->parameters = checker->scope;

    int32_t errors_before = checker->diag->error_count;
    script->body = check_block(checker, script->node, "do");
    resolve_gotos(checker);
    bool gives_value =
        common && common->result.kind != TYPE_VOID && common->result.kind != TYPE_ERROR;
    if (gives_value && checker->diag->error_count == errors_before && can_run_off(script->body)) {
        diag_error(checker->diag, "missing-return", common->is.span,
                   "`%s` can come to its end without returning %s", common->is.name,
                   type_text(compiler, common->result));
        diag_note(checker->diag, "add a `return` as its last command");
    }
}

// With `for`, it returns false at the first item that fails, and what is left to give is true.
static Expr *check_rule(Checker *checker) {
    Script *script = checker->script;
    Span span = script->node->span;
    Type truth = TYPE(TYPE_BOOL);
    if (!script->event_self) {
        script->parameters = declared_add(checker, LOCAL_NAMED, "row", script->row, span);
    }
    if (!script->items) {
        return check_node_as(checker, script->node, truth, "require");
    }
    Statement *loop =
        add_list_loop(checker, check_walked_list(checker, script->items), script->item_name);
    Block body = block_open(checker, &loop->body);
    Statement *test = statement_add(checker, STATEMENT_IF,
                                    check_node_as(checker, script->node, truth, "require"));
    Block failure = block_open(checker, &test->otherwise);
    statement_add(checker, STATEMENT_RETURN,
                  expr_scalar(checker, truth, (Value){.integer = false}, span));
    block_close(checker, failure);
    block_close(checker, body);
    checker->scope = script->parameters;
    return expr_scalar(checker, truth, (Value){.integer = true}, span);
}

static Expr *check_lone_value(Checker *checker) {
    const Script *script = checker->script;
    if (script->kind == SCRIPT_CONDITION) {
        ARRAY_PUSH(&checker->command_hashes, fingerprint_scalar(checker, HASH_START, script->node));
        return check_node_as(checker, script->node, TYPE(TYPE_BOOL), "when");
    }
    if (script->kind == SCRIPT_RULE) {
        return check_rule(checker);
    }
    if (script->kind == SCRIPT_LIVE_TEXT) {
        return check_text(checker, script->node, true);
    }
    if (script->kind == SCRIPT_LIVE_REAL) {
        return check_node_as(checker, script->node, TYPE(TYPE_REAL), "bar");
    }
    if (!type_is(script->wanted, TYPE_VOID)) {
        return check_node_as(checker, script->node, script->wanted, script->node->span.file->path);
    }
    return settle(checker, check_node(checker, script->node, script->node->span.file->path));
}

// Gives the function all that saves know it by.
static void keep_marks(Checker *checker, Function *function) {
    Arena *arena = checker->compiler->target.kept;
    function->command_count = checker->command_hashes.count;
    function->command_hashes = arena_copy(arena, checker->command_hashes.items,
                                          (size_t)function->command_count, sizeof(uint64_t));
    function->command_can_repeat =
        arena_copy(arena, checker->command_can_repeat.items,
                   (size_t)checker->command_can_repeat.count, sizeof(bool));
    function->branch_count = checker->branches.count;
    function->branches =
        arena_copy(arena, checker->branches.items, (size_t)function->branch_count, sizeof(Branch));
    function->aliases = checker->aliases;
}

const Script *check_script(Compiler *compiler, const Script *written) {
    Script *script = arena_copy(&compiler->trees, written, 1, sizeof(Script));
    script->node = node_unpack(written->node, &compiler->trees);
    Checker checker = {
        .compiler = compiler, .diag = compiler->diag, .script = script, .tail = &script->body};
    Program *program = &compiler->content->program;
    compiler->script = script;
    compiler->unit = script->unit;
    if (script->host_site) {
        borrow_locals(&checker, script->host_site->locals);
    }
    if (script->kind == SCRIPT_COMMANDS) {
        check_commands(&checker);
    } else {
        checker.command_span = script->node->span;
        checker.command = NOT_FOUND;
        Type result =
            statement_add(&checker, STATEMENT_RETURN, check_lone_value(&checker))->value->type;
        program->functions.items[script->function].result = result;
    }
    if (!compiler->target.is_dry) {
        keep_marks(&checker, &program->functions.items[script->function]);
    }
    ARRAY_FREE(&checker.command_hashes);
    ARRAY_FREE(&checker.command_can_repeat);
    ARRAY_FREE(&checker.branches);
    arena_reuse(&compiler->syntax);
    return script;
}
