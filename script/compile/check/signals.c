// `emit`, which becomes a loop that starts the script of each listener.
#include "script/compile/check/checker.h"

#include "script/commands/runtime.h"
#include "script/compile/symbols.h"

static int32_t find_signal(Checker *checker, const Syntax *name) {
    const char *text = arena_slice(&checker->compiler->syntax, name->scalar->text + name->start,
                                   name->end - name->start);
    Node node = {NODE_SCALAR, .count = (int32_t)(name->end - name->start),
                 .span = syntax_span(name), .text = text};
    return section_find(checker->compiler, SECTION_SIGNALS, &node);
}

// `arguments[0]` is free, for the listener's script. That is 0 if an earlier one has erased it.
static void add_starts(Checker *checker, int32_t signal, Expr **arguments, int32_t count) {
    Span span = checker->command_span;
    Expr *number = expr_int(checker, signal, span);
    Node name = {NODE_SCALAR, .count = 1, .span = span, .text = "_"};
    Statement *loop = add_list_loop(
        checker,
        expr_runtime(checker, &runtime_listeners, type_list_of(TYPE(TYPE_ACTOR)), span, &number),
        &name);
    loop->declared->kind = LOCAL_LOOP;

    Block turn = block_open(checker, &loop->body);
    Expr *question[] = {expr_local(checker, loop->declared, span), expr_int(checker, signal, span)};
    Declared *script = hold_value(
        checker, expr_runtime(checker, &runtime_listening_script, TYPE(TYPE_INT), span, question));
    Statement *test = statement_add(checker, STATEMENT_IF, expr_local(checker, script, span));
    Block then = block_open(checker, &test->body);
    arguments[0] = expr_local(checker, script, span);
    Expr *call = expr_new(checker, EXPR_CALL_COMMON, TYPE(TYPE_VOID), span, arguments, count + 1);
    call->changes = true;
    statement_add(checker, STATEMENT_START, call)->last = expr_local(checker, loop->declared, span);
    block_close(checker, then);
    block_close(checker, turn);
}

void check_emit(Checker *checker, const Command *command) {
    Compiler *compiler = checker->compiler;
    const Node *node = command->fields[0];
    const Syntax *syntax =
        expect_scalar(&compiler->reader, node, "emit")
            ? note_parsed(checker, parse_expression(node, &compiler->syntax, checker->diag), node,
                          0)
            : NULL;
    bool is_call = syntax && syntax->kind == SYNTAX_CALL;
    int32_t index = syntax ? find_signal(checker, is_call ? syntax->left : syntax) : NOT_FOUND;
    if (index == NOT_FOUND) {
        return;
    }
    const Signal *signal = &compiler->content->signals.items[index];
    int32_t count = signal->parameters.count;
    Syntax bare = {SYNTAX_CALL, .start = syntax->start, .end = syntax->end,
                   .scalar = syntax->scalar};
    const Expr *given = check_arguments_for(checker, is_call ? syntax : &bare, signal->is.name,
                                            &signal->parameters);
    check_may_change(checker, "emit", command->span);
    if (is_error(given)) {
        return;
    }

    Block block = block_open(checker, &statement_add(checker, STATEMENT_BLOCK, NULL)->body);
    Expr **arguments = ARENA_NEW(&compiler->syntax, Expr *, (size_t)count + 1);
    for (int32_t i = 0; i < count; i++) {
        Expr *value = given->operands[i];
        arguments[1 + value->position] =
            expr_local(checker, hold_value(checker, value), value->span);
    }
    add_starts(checker, index, arguments, count);
    block_close(checker, block);
}
