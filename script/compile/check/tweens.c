// `tween`, whose assignments each start a tween.
#include "script/compile/check/checker.h"

#include "script/commands/tween.h"

// The number of the content's Numeric; or NOT_FOUND, with a report.
static int32_t find_numeric(Checker *checker, const Expr *target) {
    const Builtin *row = target->kind == EXPR_NATIVE ? target->builtin : NULL;
    const NameTable *names = &checker->compiler->content->numeric_names;
    int32_t numeric = row && row->set ? name_table_find(names, row->name) : NOT_FOUND;
    if (numeric == NOT_FOUND && !is_error(target)) {
        diag_error(checker->diag, "cannot-tween", target->span,
                   "only a property that is a number and can be set can be tweened");
        diag_note(checker->diag, "name one such as `this.rotation`, `player.x` or `camera.zoom`; "
                                 "a picture is tweened by `show` with `frames`");
    }
    return numeric;
}

static Expr *copy_of(Checker *checker, const Expr *field) {
    return field->kind == EXPR_SCALAR ? expr_int(checker, field->value.integer, field->span)
                                      : expr_local(checker, field->declared, field->span);
}

static void add_tween(Checker *checker, const Syntax *assignment, const Expr *call) {
    Span span = syntax_span(assignment);
    Expr *target = check_value(checker, assignment->left);
    Expr *number = check_value(checker, assignment->right);
    int32_t numeric = find_numeric(checker, target);
    int32_t sign = (assignment->sign == LEX_PLUS_ASSIGN) - (assignment->sign == LEX_MINUS_ASSIGN);
    if (sign == 0 && assignment->sign != LEX_ASSIGN) {
        diag_error(checker->diag, "cannot-tween", span, "`tween` takes only `=`, `+=` and `-=`");
        diag_note(checker->diag, "write it out, as in `this.scale = this.scale * 2`");
        return;
    }
    if (numeric == NOT_FOUND) {
        return;
    }
    const Builtin *row = target->builtin;
    number = convert(checker, number, target->type, row->name);
    number = check_range(checker, number, row->name, sign == 0 ? row->range : NULL);
    if (is_error(number) || is_error(call)) {
        return;
    }
    Expr *operands[AIM_COUNT] = {
        [AIM_NUMERIC] = expr_int(checker, numeric, span),
        [AIM_ACTOR] =
            row->kind == BUILTIN_PROPERTY ? target->operands[0] : expr_int(checker, NO_ACTOR, span),
        [AIM_SIGN] = expr_int(checker, sign, span),
        [AIM_NUMBER] = convert(checker, number, TYPE(TYPE_REAL), row->name),
        [AIM_FRAMES] = copy_of(checker, call->operands[TWEEN_FRAMES]),
        [AIM_EASE] = copy_of(checker, call->operands[TWEEN_EASE]),
    };
    Expr *start = expr_runtime(checker, &runtime_tween, TYPE(TYPE_VOID), span, operands);
    start->changes = true;
    statement_add(checker, STATEMENT_EVALUATE, start);
}

void add_tweens(Checker *checker, const Command *command, Expr *call) {
    Block block = block_open(checker, &statement_add(checker, STATEMENT_BLOCK, NULL)->body);
    for (int32_t i = TWEEN_FRAMES; i <= TWEEN_EASE && !is_error(call); i++) {
        Expr *field = call->operands[i];
        if (field->kind != EXPR_SCALAR) { // It is worked out once, for all of them.
            call->operands[i] = expr_local(checker, hold_value(checker, field), field->span);
            call->operands[i]->position = i;
        }
    }
    check_assignments(checker, command, add_tween, call);
    statement_add(checker, STATEMENT_EVALUATE, call);
    block_close(checker, block);
}
