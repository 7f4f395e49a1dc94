// `set` and `let`.
#include "script/compile/check/checker.h"

#include "engine/text/tr.h"
#include "engine/text/utf8.h"
#include "script/compile/index/record.h"
#include "script/compile/read/declarations.h"
#include "script/compile/symbols.h"

#include <string.h>

// Scopes are searched one local at a time, and each takes a register.
enum { MOST_LOCALS = 2000 };

// The name of a `let` that could not be read is declared all the same, so its uses draw no errors.
static void declare_unread(Checker *checker, const Node *scalar) {
    Lexeme name = lex(scalar->text, 0);
    if (name.kind == LEX_NAME) {
        const char *text = arena_slice(&checker->compiler->syntax, scalar->text + name.start,
                                       name.end - name.start);
        declare_local(checker, text, TYPE(TYPE_ERROR), scalar->span);
    }
}

// YAML splits `[t = "a, b"]` at its comma. Returns the last piece of the item at `first`: the one
// that closes its brackets and quotes. The other pieces would each draw a false error.
static int32_t last_piece_of(const Node *list, int32_t first) {
    int32_t depth = 0;
    uint32_t quote = 0;
    for (int32_t i = first; i < list->count; i++) {
        const Node *piece = list->items[i];
        if (piece->kind != NODE_SCALAR || !piece->in_flow) {
            break;
        }
        for (const char *at = piece->style == STYLE_PLAIN ? piece->text : ""; *at;) {
            uint32_t character = unicode_narrow(utf8_next(&at));
            if (quote) {
                quote = character == quote ? 0 : quote;
            } else if (character == '"' || character == '\'') {
                quote = character;
            } else {
                depth += (character == '(') - (character == ')');
            }
        }
        if (depth <= 0 && !quote) {
            return i;
        }
    }
    return list->count - 1;
}

void check_assignments(Checker *checker, const Command *command, AssignmentCheck *check,
                       const Expr *call) {
    const Node *node = command->fields[0];
    int32_t count = node->kind == NODE_LIST ? node->count : 1;
    for (int32_t i = 0; i < count; i++) {
        const Node *item = node->kind == NODE_LIST ? node->items[i] : node;
        if (item->kind == NODE_MAPPING && item->count > 0 && !item->in_flow &&
            !strchr(item->pairs[0].key->text, '=')) {
            diag_error(checker->diag, "wrong-form", item->span,
                       "`%s` needs an assignment, but this is a mapping", command->row->name);
            diag_note(checker->diag, "write `%s = ...`, with `=` in place of the colon",
                      item->pairs[0].key->text);
        } else if (expect_scalar(&checker->compiler->reader, item, command->row->name)) {
            const Syntax *assignment = note_parsed(
                checker, parse_assignment(item, &checker->compiler->syntax, checker->diag), item,
                0);
            if (assignment) {
                check(checker, assignment, call);
                continue;
            }
            if (command->row->variant == CONTROL_LET) {
                declare_unread(checker, item);
            }
            i = node->kind == NODE_LIST && item->in_flow ? last_piece_of(node, i) : i;
        }
    }
}

// `text += piece` can grow the text where it is, if working out the piece cannot change it.
static bool appends_in_place(const Syntax *assignment, const Expr *target, const Expr *value) {
    return assignment->sign == LEX_PLUS_ASSIGN && type_is(target->type, TYPE_TEXT) &&
           type_is(value->type, TYPE_TEXT) && target->kind != EXPR_NATIVE && !value->changes;
}

static void check_one_set(Checker *checker, const Syntax *assignment, const Expr *call) {
    (void)call;
    Span span = syntax_span(assignment);
    Expr *target = check_value(checker, assignment->left);
    Expr *value = check_whole(checker, assignment->right);
    if (!check_is_place(checker, target)) {
        checker->whole_call = NULL;
        return;
    }
    checker->script->changes = true;
    LexKind sign = assignment->sign;
    if (sign == LEX_ASSIGN || sign == LEX_PLUS_ASSIGN || sign == LEX_MINUS_ASSIGN) {
        allow_new_key(checker, target, sign != LEX_ASSIGN);
    }
    if (appends_in_place(assignment, target, value)) {
        Expr *address = expr_new(checker, EXPR_ADDRESS, TYPE(TYPE_INT), span, &target, 1);
        Expr *append = expr_append(checker, address, value, false);
        append->changes = true;
        statement_add(checker, STATEMENT_EVALUATE, append);
        return;
    }
    Expr *current = NULL;
    if (assignment->sign != LEX_ASSIGN) {
        current = expr_new(checker, EXPR_CURRENT, target->type, target->span, NULL, 0);
        value = check_arithmetic(checker, assignment->sign - (LEX_PLUS_ASSIGN - LEX_PLUS), current,
                                 value, span);
    }
    const Syntax *left = assignment->left;
    const char *name = arena_slice(&checker->compiler->syntax, left->scalar->text + left->start,
                                   left->end - left->start);
    value = convert(checker, value, target->type, name);
    if (target->is_translated) {
        add_given_texts(checker, value);
    }

    const Builtin *row = target->kind == EXPR_NATIVE ? target->builtin : NULL;
    if (row && (row->result == IS_NAME || row->result == IS_LOOK)) {
        value = convert_name(checker, value, row->result, row->result_domain);
    } else if (row && !(row->flags & CHECKS_RANGE)) {
        value = check_range(checker, value, row->name, row->range);
    }
    Statement *statement = statement_add(checker, STATEMENT_SET, value);
    statement->target = target;
    statement->last = current;
}

void check_set(Checker *checker, const Command *command) {
    check_assignments(checker, command, check_one_set, NULL);
}

Declared *hold_value(Checker *checker, Expr *value) {
    Declared *local = declared_add(checker, LOCAL_LOOP, "held", value->type, value->span);
    statement_add(checker, STATEMENT_LET, value)->declared = local;
    return local;
}

Declared *declare_local(Checker *checker, const char *name, Type type, Span span) {
    check_name(checker->compiler, name, span, TR_LATER("a local"));
    const Declared *known = declared_find(checker, name);
    if (known && (!checker->block_start || known->depth > checker->block_start->depth)) {
        diag_error(checker->diag, "defined-twice", span, "`%s` is defined twice: at %s and at %s",
                   name, place_text(checker->compiler, known->span),
                   place_text(checker->compiler, span));
        diag_note(checker->diag, "use `set` to change it");
    }
    if (checker->scope && checker->scope->depth >= MOST_LOCALS) {
        diag_error(
            checker->diag, "too-many-locals",
            checker->compiler->content->program.functions.items[checker->script->function].span,
            "this script passes the limit of %d locals in scope at once", MOST_LOCALS);
        checker->scope = checker->scope->outer;
    }
    Declared *local =
        declared_add(checker, LOCAL_NAMED, arena_text(&checker->compiler->trees, name), type, span);
    mention_local(checker->compiler, local, span, MENTION_DEFINITION);
    return local;
}

static void add_let(Checker *checker, const char *name, Span span, Expr *value) {
    mention_flow(checker->compiler, value, name);
    Statement *let = statement_add(checker, STATEMENT_LET, value);
    let->declared = declare_local(checker, name, value->type, span);
    let->can_work_out_again = !value->changes;
    checker->scope->is_translated = value->is_translated;
}

static void check_one_let(Checker *checker, const Syntax *assignment, const Expr *call) {
    (void)call;
    const Syntax *name = assignment->left;
    if (name->kind != SYNTAX_NAME || assignment->sign != LEX_ASSIGN) {
        diag_error(checker->diag, "bad-let", syntax_span(assignment),
                   "`let` needs a new name, `=` and its first value");
        diag_note(checker->diag, "use `set` to change what exists already");
        return;
    }
    add_let(checker, name->text, syntax_span(name),
            settle(checker, check_whole(checker, assignment->right)));
}

void check_let(Checker *checker, const Command *command) {
    const Node *node = command->fields[0];
    if (node->kind != NODE_MAPPING) {
        check_assignments(checker, command, check_one_let, NULL);
        return;
    }
    for (int32_t i = 0; i < node->count; i++) {
        Pair pair = node->pairs[i];
        Variable variable = read_variable(checker->compiler, pair.key->text, pair,
                                          (VariableRules){TR_LATER("a local")});
        add_let(checker, pair.key->text, pair.key->span,
                expr_literal(checker, variable.first, pair.value->span));
        checker->scope->is_translated = variable.is_translated;
    }
}
