// Loops, and the jumps in and out of them.
#include "script/compile/check/checker.h"

#include "script/compile/index/record.h"
#include "script/compile/symbols.h"

enum { FOR_NAME, FOR_DO, FOR_FROM, FOR_TO, FOR_STEP, FOR_IN };

static Statement *check_body(Checker *checker, const Node *node, const char *what) {
    checker->loop_depth++;
    Statement *body = check_block(checker, node, what);
    checker->loop_depth--;
    return body;
}

void check_loop(Checker *checker, const Command *command) {
    Statement *loop = statement_add(checker, STATEMENT_WHILE, NULL);
    if (command->fields[0]->kind == NODE_SCALAR && !node_is_empty(command->fields[0])) {
        diag_error(checker->diag, "wrong-form", command->fields[0]->span,
                   "`loop` needs a list of commands");
        diag_note(checker->diag, "use `repeat` for a number of turns, or `while` for a condition");
        return;
    }
    loop->body = check_body(checker, command->fields[0], "loop");
}

void check_while(Checker *checker, const Command *command) {
    Expr *condition = check_node_as(checker, command->fields[0], TYPE(TYPE_BOOL), "while");
    bool is_endless = condition->kind == EXPR_SCALAR && condition->value.integer;
    Statement *loop = statement_add(checker, STATEMENT_WHILE, is_endless ? NULL : condition);
    loop->body = check_body(checker, command->fields[1], "do");
}

static Declared *add_loop_part(Checker *checker, const char *name, Type type) {
    return declared_add(checker, LOCAL_LOOP, name, type, checker->command_span);
}

void check_repeat(Checker *checker, const Command *command) {
    Statement *loop =
        statement_add(checker, STATEMENT_REPEAT,
                      check_node_as(checker, command->fields[0], TYPE(TYPE_INT), "repeat"));
    loop->declared = add_loop_part(checker, "turns", TYPE(TYPE_INT));
    loop->body = check_body(checker, command->fields[1], "do");
    checker->scope = loop->declared->outer;
}

static Declared *declare_loop_variable(Checker *checker, const Node *name, Type type) {
    const Declared *block_start = checker->block_start;
    checker->block_start = checker->scope;
    bool is_name = expect_scalar(&checker->compiler->reader, name, "for");
    Declared *declared = declare_local(checker, is_name ? name->text : "_", type, name->span);
    declared->block = "for";
    checker->block_start = block_start;
    return declared;
}

Expr *check_walked_list(Checker *checker, const Node *node) {
    Expr *list = settle(checker, check_node(checker, node, "in"));
    if (type_is(list->type, TYPE_DICT)) {
        return expr_keys(checker, list);
    }
    if (!type_is_list(list->type) && !is_error(list)) {
        diag_error(checker->diag, "wrong-type", list->span,
                   "`in` needs a list, a dictionary or a table, but this is %s",
                   type_text(checker->compiler, list->type));
        diag_note(checker->diag, "to count, use `from` and `to`");
        return expr_error(checker, list->span);
    }
    return list;
}

// The emitter expects the list, the index, the last index and the item, in that order.
Statement *add_list_loop(Checker *checker, Expr *list, const Node *variable) {
    Statement *loop = statement_add(checker, STATEMENT_FOR_IN, list);
    if (variable->kind == NODE_SCALAR) {
        mention_flow(checker->compiler, list, variable->text);
    }
    add_loop_part(checker, "list", list->type);
    add_loop_part(checker, "index", TYPE(TYPE_INT));
    add_loop_part(checker, "last", TYPE(TYPE_INT));
    loop->declared = declare_loop_variable(checker, variable,
                                           is_error(list) ? list->type : type_item_of(list->type));
    loop->declared->is_translated = list->is_translated;
    return loop;
}

// The emitter expects the last value, the step and the counter, in that order. A step of 1 is kept
// too, so that a save still has one if an update adds `step`.
static Statement *add_counting_loop(Checker *checker, const Command *command) {
    Expr *ends[2];
    for (int i = 0; i < 2; i++) {
        ends[i] = check_field(checker, &command->row->parameters[FOR_FROM + i],
                              command->fields[FOR_FROM + i], command->span);
    }
    Statement *loop = statement_add(checker, STATEMENT_FOR, ends[0]);
    loop->last = ends[1];
    loop->step = check_field(checker, &command->row->parameters[FOR_STEP],
                             command->fields[FOR_STEP], command->span);
    add_loop_part(checker, "last", TYPE(TYPE_INT));
    add_loop_part(checker, "step", TYPE(TYPE_INT));
    loop->declared = declare_loop_variable(checker, command->fields[FOR_NAME], TYPE(TYPE_INT));
    return loop;
}

void check_for(Checker *checker, const Command *command) {
    const Node *const *fields = command->fields;
    bool counts = fields[FOR_FROM] || fields[FOR_TO] || fields[FOR_STEP];
    if (fields[FOR_IN] ? counts : !fields[FOR_FROM] || !fields[FOR_TO]) {
        diag_error(checker->diag, "missing-key", command->span,
                   "`for` needs either `from` and `to`, or `in`, beside it");
        diag_note(checker->diag, "write `for: i`, and lined up under it `from: 1` and `to: 10`, or "
                                 "`in: bag`");
    }
    Declared *scope = checker->scope;
    Statement *loop =
        fields[FOR_IN]
            ? add_list_loop(checker, check_walked_list(checker, fields[FOR_IN]), fields[FOR_NAME])
            : add_counting_loop(checker, command);
    loop->body = check_body(checker, fields[FOR_DO], "do");
    checker->scope = scope;
}

void check_loop_exit(Checker *checker, const Command *command) {
    if (checker->loop_depth == 0) {
        diag_error(checker->diag, "outside-loop", command->span, "this `%s` is not inside a loop",
                   command->row->name);
        diag_note(checker->diag, "to end the script, use `return`");
    }
    statement_add(checker,
                  command->row->variant == CONTROL_BREAK ? STATEMENT_BREAK : STATEMENT_CONTINUE,
                  NULL);
}

void check_label(Checker *checker, const Command *command) {
    Compiler *compiler = checker->compiler;
    const Node *name = command->fields[0];
    if (!expect_scalar(&compiler->reader, name, "label")) {
        return;
    }
    Statement *label = statement_add(checker, STATEMENT_LABEL, NULL);
    label->declared = checker->scope;
    int32_t number = name_table_add(&checker->label_names, &compiler->trees, name->text);
    if (number < checker->labels.count) {
        report_defined_twice(compiler, name->text, label->span,
                             checker->labels.items[number]->span);
    } else {
        ARRAY_PUSH_IN(&compiler->trees, &checker->labels, label);
    }
}

void check_goto(Checker *checker, const Command *command) {
    if (expect_scalar(&checker->compiler->reader, command->fields[0], "goto")) {
        Statement *jump = statement_add(checker, STATEMENT_GOTO, NULL);
        jump->declared = checker->scope;
        ARRAY_PUSH_IN(&checker->compiler->trees, &checker->gotos, (Goto){command->fields[0], jump});
    }
}

Declared *shared_scope(Declared *a, Declared *b) {
    while (a && b && a != b) {
        if (a->depth > b->depth) {
            a = a->outer;
        } else {
            b = b->outer;
        }
    }
    return a == b ? a : NULL;
}

// Of all that comes into scope on the way, only the counter of a `repeat` can be made up.
static void check_way_in(Checker *checker, const Goto *jump, const Statement *label) {
    const Declared *shared = shared_scope(jump->statement->declared, label->declared);
    const Declared *skipped = NULL;
    for (const Declared *declared = label->declared; declared != shared;
         declared = declared->outer) {
        if (declared->block) {
            diag_error(checker->diag, "bad-goto", jump->name->span,
                       "a `goto` cannot enter the `%s` at %s", declared->block,
                       place_text(checker->compiler, declared->span));
            diag_note(checker->diag, "put the label before it");
            return;
        }
        skipped = declared->kind == LOCAL_NAMED ? declared : skipped;
    }
    if (skipped) {
        diag_error(checker->diag, "bad-goto", jump->name->span,
                   "this `goto` skips the `let` of `%s`, at %s", skipped->name,
                   place_text(checker->compiler, skipped->span));
        diag_note(checker->diag, "move the `let` above the `goto`");
    }
}

void resolve_gotos(Checker *checker) {
    for (int32_t i = 0; i < checker->gotos.count; i++) {
        const Goto *jump = &checker->gotos.items[i];
        int32_t number = name_table_find(&checker->label_names, jump->name->text);
        if (number != NOT_FOUND) {
            jump->statement->label = checker->labels.items[number];
            check_way_in(checker, jump, jump->statement->label);
            continue;
        }
        Suggestion suggestion = {.wrong = jump->name->text};
        diag_error(checker->diag, "unknown-label", jump->name->span,
                   "this script has no label `%s`", jump->name->text);
        for (int32_t j = 0;
             diag_can_search(checker->diag, checker->labels.count) && j < checker->labels.count;
             j++) {
            suggest_offer(&suggestion, checker->label_names.names.items[j]);
        }
        diag_suggest(checker->diag, &suggestion);
    }
}
