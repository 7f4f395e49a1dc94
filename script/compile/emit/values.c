// Expressions. An object is borrowed wherever nothing can change before it is used, so reading a
// list or a text costs no counting and never makes a later change copy it.
#include "script/compile/emit/emitter.h"

#include "script/commands/runtime.h"
#include "script/content/types.h"

#include <assert.h>

static bool compute(Emitter *emitter, const Expr *expr, int32_t reg);

static bool changes_after(const Expr *expr, int32_t index) {
    for (int32_t i = index + 1; expr->changes && i < expr->operand_count; i++) {
        if (expr->operands[i]->changes) {
            return true;
        }
    }
    return false;
}

static int32_t emit_operand(Emitter *emitter, const Expr *expr, int32_t index) {
    return emit_value(emitter, expr->operands[index], changes_after(expr, index));
}

static void note_value(Emitter *emitter, const Expr *expr, int32_t reg) {
    if (!emitter->notes_values || !expr->label) {
        return;
    }
    int32_t first = register_new(emitter);
    emit(emitter, expr->span, OP_GET_CONSTANT, first,
         compiler_text_literal(emitter->compiler, expr->label, expr->span), 0);
    emit(emitter, expr->span, OP_MOVE, register_new(emitter), reg, 0);
    emit_load(emitter, expr->span, register_new(emitter), (Value){.type = expr->type});
    emit_runtime(emitter, expr->span, &runtime_note_value, first, first);
    emitter->top = first;
}

// Leaves the value in `reg`, and returns whether that owns an object. The temporaries that went
// into it are released, unless it is borrowed and so may be a part of one.
static bool emit_into(Emitter *emitter, const Expr *expr, int32_t reg, bool must_own) {
    Mark mark = scope_mark(emitter);
    bool is_object = type_is_object(expr->type);
    bool owns = compute(emitter, expr, reg) && is_object;
    note_value(emitter, expr, reg);
    if (is_object && !owns && !must_own) {
        return false;
    }
    if (is_object && !owns) {
        emit(emitter, expr->span, OP_COPY_OBJECT, reg, reg, 0);
    }
    scope_close(emitter, expr->span, mark);
    return is_object;
}

static void emit_argument(Emitter *emitter, const Expr *expr, int32_t reg, bool must_last) {
    if (emit_into(emitter, expr, reg, must_last)) {
        scope_add_temporary(emitter, expr->type, reg);
    }
}

int32_t emit_value(Emitter *emitter, const Expr *expr, bool must_last) {
    if (expr->kind == EXPR_LOCAL && !must_last) {
        note_value(emitter, expr, expr->declared->local->reg);
        return expr->declared->local->reg;
    }
    int32_t reg = register_new(emitter);
    emit_argument(emitter, expr, reg, must_last);
    return reg;
}

void emit_owned(Emitter *emitter, const Expr *expr, int32_t reg) {
    emit_into(emitter, expr, reg, true);
}

static void emit_comparison(Emitter *emitter, const Expr *expr, bool when, int32_t label) {
    static const Opcode opcodes[][2] = {
        [COMPARE_EQUAL] = {OP_IF_EQ, OP_IF_EQ_REAL},
        [COMPARE_UNEQUAL] = {OP_IF_NE, OP_IF_NE_REAL},
        [COMPARE_LESS] = {OP_IF_LT, OP_IF_LT_REAL},
        [COMPARE_AT_MOST] = {OP_IF_LE, OP_IF_LE_REAL},
        [COMPARE_GREATER] = {OP_IF_LT, OP_IF_LT_REAL},
        [COMPARE_AT_LEAST] = {OP_IF_LE, OP_IF_LE_REAL},
    };
    int32_t left = emit_operand(emitter, expr, 0);
    int32_t right = emit_operand(emitter, expr, 1);
    bool swaps = expr->comparison >= COMPARE_GREATER;
    Instruction branch = {
        .op = (uint16_t)opcodes[expr->comparison][expr->operands[0]->type.kind == TYPE_REAL],
        .a = (uint16_t)(swaps ? right : left),
        .b = swaps ? left : right,
    };
    branch = when ? branch : branch_inverted(branch);
    emit_probe(emitter, expr->span, TRACE_OPERATION);
    emit(emitter, expr->span, branch.op, branch.a, branch.b, label);
}

void emit_branch(Emitter *emitter, const Expr *condition, bool when, int32_t label) {
    int32_t top = emitter->top;
    if (condition->kind == EXPR_NOT) {
        emit_branch(emitter, condition->operands[0], !when, label);
    } else if (condition->kind == EXPR_AND || condition->kind == EXPR_OR) {
        bool decides = condition->kind == EXPR_OR; // What the left side must be to settle it.
        int32_t settled = decides == when ? label : label_new(emitter);
        emit_branch(emitter, condition->operands[0], decides, settled);
        emit_branch(emitter, condition->operands[1], when, label);
        if (settled != label) {
            label_place(emitter, settled);
        }
    } else if (condition->kind == EXPR_COMPARE) {
        emit_comparison(emitter, condition, when, label);
    } else {
        emit(emitter, condition->span, when ? OP_IF_NE_N : OP_IF_EQ_N,
             emit_value(emitter, condition, false), 0, label);
    }
    emitter->top = top;
}

static void compute_bool(Emitter *emitter, const Expr *expr, int32_t reg) {
    int32_t end = label_new(emitter);
    emit(emitter, expr->span, OP_LOAD, reg, 1, 0);
    emit_branch(emitter, expr, true, end);
    emit(emitter, expr->span, OP_LOAD, reg, 0, 0);
    label_place(emitter, end);
}

// Evaluates operands into their positions from `first` on. An address is taken last of all, since
// any other operand might move what it points at.
static void emit_borrowed_operands(Emitter *emitter, const Expr *expr, int32_t first) {
    const Expr *address = NULL;
    const Place *place = NULL;
    for (int32_t i = 0; i < expr->operand_count; i++) {
        const Expr *operand = expr->operands[i];
        if (operand->kind == EXPR_ADDRESS) {
            address = operand;
            place = place_prepare(emitter, operand->operands[0], changes_after(expr, i));
        } else if (operand->kind != EXPR_JOINED) {
            emit_argument(emitter, operand, first + operand->position, changes_after(expr, i));
        }
    }
    if (address) {
        place_address(emitter, place, first + address->position);
    } else if (expr->operand_count > 0 && expr->operands[0]->kind == EXPR_JOINED) {
        emit(emitter, expr->span, OP_AT_LOCAL, first, emitter->joined, 0);
    }
}

static int32_t registers_new(Emitter *emitter, int32_t count) {
    int32_t first = emitter->top;
    for (int32_t i = 0; i < count; i++) {
        register_new(emitter);
    }
    return first;
}

static void compute_native(Emitter *emitter, const Expr *expr, int32_t reg) {
    if (expr->operand_count == 1 && is_this(expr->operands[0]) && !emitter->notes_values) {
        emit_probe(emitter, expr->span, TRACE_OPERATION);
        emit(emitter, expr->span, OP_NATIVE_OF_THIS, reg, 0, expr->index);
        return;
    }
    int32_t first = expr->operand_count > 0 ? registers_new(emitter, expr->operand_count) : reg;
    emit_borrowed_operands(emitter, expr, first);
    emit_probe(emitter, expr->span, TRACE_OPERATION);
    emit(emitter, expr->span, OP_NATIVE, reg, first, expr->index);
}

static void compute_operation(Emitter *emitter, const Expr *expr, int32_t reg) {
    int32_t operands[3] = {0};
    if (expr->opcode == OP_PUSH) {
        operands[0] = registers_new(emitter, 2);
        operands[1] = operands[0] + 1;
        emit_borrowed_operands(emitter, expr, operands[0]);
    } else {
        for (int32_t i = 0; i < expr->operand_count; i++) {
            operands[expr->operands[i]->position] = emit_operand(emitter, expr, i);
        }
    }
    if (expr->opcode == OP_GET_ENTRY_OR) {
        emit(emitter, expr->span, OP_MOVE, reg, operands[2], 0);
    }
    emit(emitter, expr->span, expr->opcode, expr->opcode == OP_PUSH ? 0 : reg, operands[0],
         operands[1]);
}

static void compute_item(Emitter *emitter, const Expr *expr, int32_t reg) {
    const Expr *list = expr->operands[0];
    if (list->kind == EXPR_GLOBAL && type_is_list(list->type) && !expr->operands[1]->changes) {
        emit(emitter, expr->span, OP_GET_GLOBAL_ITEM, reg, list->index,
             emit_operand(emitter, expr, 1));
        return;
    }
    int32_t items = emit_operand(emitter, expr, 0);
    emit_item_load(emitter, expr, reg, items,
                   member_of(expr) == NOT_FOUND ? emit_operand(emitter, expr, 1) : 0);
}

static void compute_either(Emitter *emitter, const Expr *expr, int32_t reg) {
    int32_t otherwise = label_new(emitter);
    int32_t end = label_new(emitter);
    emit_branch(emitter, expr->operands[0], false, otherwise);
    emit_owned(emitter, expr->operands[1], reg);
    emit(emitter, expr->span, OP_JUMP, 0, 0, end);
    label_place(emitter, otherwise);
    emit_owned(emitter, expr->operands[2], reg);
    label_place(emitter, end);
}

static void emit_push(Emitter *emitter, Span span, int32_t list, const Expr *item) {
    Mark mark = scope_mark(emitter);
    int32_t value = emit_value(emitter, item, false);
    int32_t address = register_new(emitter);
    emit(emitter, span, OP_AT_LOCAL, address, list, 0);
    emit(emitter, span, OP_PUSH, 0, address, value);
    scope_close(emitter, span, mark);
}

// Fills the register `keys` with a temporary list of what `key` gives for each item.
static void emit_sort_keys(Emitter *emitter, const Expr *key, int32_t list, int32_t keys) {
    Span span = key->span;
    int32_t index = register_new(emitter);
    int32_t last = register_new(emitter);
    int32_t start = label_new(emitter);
    int32_t end = label_new(emitter);
    emit(emitter, span, OP_NEW_LIST, keys, type_is_object(key->type), 0);
    scope_add_temporary(emitter, type_list_of(key->type), keys);
    emit(emitter, span, OP_LOAD, index, 0, 0);
    emit(emitter, span, OP_LENGTH, last, list, 0);
    emit(emitter, span, OP_ADD_N, last, last, -1);
    emit(emitter, span, OP_IF_LT_N, last, 0, end);
    label_place(emitter, start);
    emitter->each = register_new(emitter);
    emit(emitter, span, OP_GET_ITEM, emitter->each, list, index);
    emit_push(emitter, span, keys, key);
    emit(emitter, span, OP_FOR_NEXT, index, last, start);
    label_place(emitter, end);
}

static void compute_sorted(Emitter *emitter, const Expr *expr, int32_t reg) {
    const Expr *key = expr->operand_count > 1 ? expr->operands[1] : NULL;
    int32_t first = registers_new(emitter, runtime_sort.argument_count);
    emit_argument(emitter, expr->operands[0], first, key != NULL);
    if (key) {
        emit_sort_keys(emitter, key, first, first + 1);
    } else {
        emit(emitter, expr->span, OP_MOVE, first + 1, first, 0);
    }
    emit_load(emitter, expr->span, first + 2, (Value){.type = key ? key->type : expr->type});
    emit_runtime(emitter, expr->span, &runtime_sort, reg, first);
}

// While a new list or text is being filled it is a temporary; then it is the caller's.
static void compute_list(Emitter *emitter, const Expr *expr, int32_t reg) {
    const Local *locals = emitter->locals;
    emit(emitter, expr->span, OP_NEW_LIST, reg, type_is_object(type_item_of(expr->type)),
         expr->operand_count);
    scope_add_temporary(emitter, expr->type, reg);
    for (int32_t i = 0; i < expr->operand_count; i++) {
        emit_push(emitter, expr->span, reg, expr->operands[i]);
    }
    emitter->locals = locals;
}

static void compute_join(Emitter *emitter, const Expr *expr, int32_t reg) {
    const Local *locals = emitter->locals;
    int32_t outer_joined = emitter->joined;
    emit(emitter, expr->span, OP_GET_CONSTANT, reg,
         compiler_text_literal(emitter->compiler, "", expr->span), 0);
    emit(emitter, expr->span, OP_COPY_OBJECT, reg, reg, 0);
    scope_add_temporary(emitter, expr->type, reg);
    emitter->joined = reg;
    for (int32_t i = 0; i < expr->operand_count; i++) {
        emit_value(emitter, expr->operands[i], false);
        emitter->top--;
    }
    emitter->joined = outer_joined;
    emitter->locals = locals;
}

bool call_can_wait(const Emitter *emitter, const Expr *call) {
    return call && (call->kind == EXPR_CALL_COMMON ||
                    emitter->compiler->content->program.functions.items[call->index].can_wait);
}

int32_t emit_window(Emitter *emitter, const Expr *call, bool needs_common) {
    const Local *locals = emitter->locals;
    int32_t skipped = call->kind == EXPR_CALL ? 1 : 0;
    int32_t window = registers_new(emitter, skipped + call->operand_count);
    for (int32_t i = 0; i < call->operand_count; i++) {
        const Expr *argument = call->operands[i];
        emit_argument(emitter, argument, window + skipped + argument->position, true);
    }
    if (needs_common && call->kind == EXPR_CALL) {
        emit(emitter, call->span, OP_LOAD, window, call->index + 1, 0);
    }
    emitter->locals = locals;
    return window;
}

static void compute_call(Emitter *emitter, const Expr *call, int32_t reg) {
    int32_t window = emit_window(emitter, call, false);
    if (call->kind == EXPR_CALL) {
        emit(emitter, call->span, OP_CALL, reg, window, call->index);
    } else {
        emit(emitter, call->span, OP_CALL_COMMON, reg, window, call->operand_count - 1);
        int32_t site = ARRAY_LAST(&emitter->code.list).site;
        emitter->compiler->content->program.sites.items[site].callee_model = call->index;
    }
}

// A constant's text is not copied into each module that uses it.
static int32_t literal_of_text(Compiler *compiler, const Expr *text) {
    const Content *content = compiler->content;
    bool is_declared = text->index < content->literals.count &&
                       content->literals.items[text->index].text == text->text;
    return is_declared ? text->index : compiler_text_literal(compiler, text->text, text->span);
}

// Returns whether an object that it leaves in `reg` is new, and so owned.
static bool compute(Emitter *emitter, const Expr *expr, int32_t reg) {
    Span span = expr->span;
    for (int32_t i = 0; i < emitter->evaluated.count; i++) {
        if (emitter->evaluated.items[i].expr == expr) {
            emit(emitter, span, OP_MOVE, reg, emitter->evaluated.items[i].reg, 0);
            return false;
        }
    }
    switch (expr->kind) {
    case EXPR_SCALAR:
        emit_load(emitter, span, reg, expr->value);
        return false;
    case EXPR_TEXT:
        emit(emitter, span, OP_GET_CONSTANT, reg, literal_of_text(emitter->compiler, expr), 0);
        return false;
    case EXPR_CONSTANT:
        emit(emitter, span,
             type_holds(emitter->compiler->content, expr->type, TYPE_ROW) ? OP_GET_ROW_CONSTANT
                                                                          : OP_GET_CONSTANT,
             reg, expr->index, 0);
        return false;
    case EXPR_ITEM:
        compute_item(emitter, expr, reg);
        return false;
    case EXPR_CURRENT:
        place_load(emitter, emitter->current, reg);
        return emitter->current->expr->kind == EXPR_NATIVE;
    case EXPR_OPERATION:
        compute_operation(emitter, expr, reg);
        return false;
    case EXPR_COMPARE:
    case EXPR_AND:
    case EXPR_OR:
    case EXPR_NOT:
        compute_bool(emitter, expr, reg);
        return false;
    case EXPR_LIST:
        compute_list(emitter, expr, reg);
        return true;
    case EXPR_JOIN:
        compute_join(emitter, expr, reg);
        return true;
    case EXPR_CALL:
    case EXPR_CALL_COMMON:
        compute_call(emitter, expr, reg);
        return true;
    case EXPR_EITHER:
        compute_either(emitter, expr, reg);
        return true;
    case EXPR_SORTED:
        compute_sorted(emitter, expr, reg);
        return true;
    case EXPR_EACH:
        emit(emitter, span, OP_MOVE, reg, emitter->each, 0);
        return false;
    case EXPR_DICT:
    case EXPR_NATIVE:
        compute_native(emitter, expr, reg);
        return true;
    default:
        assert(expr->kind != EXPR_ADDRESS && expr->kind != EXPR_JOINED);
        place_load(emitter, place_prepare(emitter, expr, false), reg);
        return false;
    }
}
