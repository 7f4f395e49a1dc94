// Variables, items, fields and properties: reading them, and writing to them.
#include "script/compile/emit/emitter.h"

#include <assert.h>

int32_t member_of(const Expr *item) {
    bool is_member = item->kind == EXPR_ITEM && type_is(item->operands[0]->type, TYPE_RECORD);
    return is_member ? (int32_t)item->operands[1]->value.integer : NOT_FOUND;
}

void emit_item_load(Emitter *emitter, const Expr *item, int32_t reg, int32_t container,
                    int32_t key) {
    if (member_of(item) != NOT_FOUND) {
        emit(emitter, item->span, OP_GET_MEMBER, reg, container, member_of(item));
    } else if (item->start) {
        int32_t value = emit_value(emitter, item->start, false);
        emit(emitter, item->span, OP_GET_ENTRY_OR, value, container, key);
        emit(emitter, item->span, OP_MOVE, reg, value, 0);
    } else {
        emit(emitter, item->span,
             type_is_list(item->operands[0]->type) ? OP_GET_ITEM : OP_GET_ENTRY, reg, container,
             key);
    }
}

// Likewise, from the container's address in `reg` to the item's.
static void emit_item_address(Emitter *emitter, const Expr *item, int32_t reg, int32_t key) {
    if (member_of(item) != NOT_FOUND) {
        emit(emitter, item->span, OP_AT_MEMBER, reg, reg, member_of(item));
    } else if (item->start) {
        int32_t value = emit_value(emitter, item->start, false);
        emit(emitter, item->span, OP_AT_NEW_ENTRY, value, reg, key);
        emit(emitter, item->span, OP_MOVE, reg, value, 0);
    } else {
        emit(emitter, item->span, type_is_list(item->operands[0]->type) ? OP_AT_ITEM : OP_AT_ENTRY,
             reg, reg, key);
    }
}

// The index, key, row or actor by which a place is found; or NULL.
static const Expr *operand_of(const Expr *place) {
    if (place->kind == EXPR_ITEM) {
        return member_of(place) == NOT_FOUND ? place->operands[1] : NULL;
    }
    bool has_actor = place->kind == EXPR_ACTOR_SELF ||
                     (place->kind == EXPR_NATIVE && place->builtin->kind == BUILTIN_PROPERTY);
    return has_actor || place->kind == EXPR_FIELD ? place->operands[0] : NULL;
}

const Place *place_prepare(Emitter *emitter, const Expr *expr, bool must_last) {
    Place *place = TREE_NEW(emitter->compiler, Place);
    const Expr *operand = operand_of(expr);
    place->expr = expr;
    if (expr->kind == EXPR_ITEM) {
        place->list =
            place_prepare(emitter, expr->operands[0], must_last || expr->operands[1]->changes);
    }
    if (operand) {
        place->operand = emit_value(emitter, operand, must_last);
    }
    return place;
}

// Calls a native with the place's own operands. A `value` of 0 or more goes in after the actor.
static void call_native(Emitter *emitter, const Place *place, int32_t native, int32_t result,
                        int32_t value) {
    const Expr *expr = place->expr;
    bool has_actor = expr->kind == EXPR_ACTOR_SELF || expr->builtin->kind == BUILTIN_PROPERTY;
    int32_t first = emitter->top;
    if (has_actor) {
        emit(emitter, expr->span, OP_MOVE, register_new(emitter), place->operand, 0);
    }
    if (value >= 0) {
        emit(emitter, expr->span, OP_MOVE, register_new(emitter), value, 0);
    }
    for (int32_t i = has_actor; i < expr->operand_count; i++) {
        emit_load(emitter, expr->span, register_new(emitter), expr->operands[i]->value);
    }
    emit(emitter, expr->span, OP_NATIVE, result, first == emitter->top ? result : first, native);
    emitter->top = first;
}

void place_load(Emitter *emitter, const Place *place, int32_t reg) {
    const Expr *expr = place->expr;
    switch (expr->kind) {
    case EXPR_LOCAL:
        emit(emitter, expr->span, OP_MOVE, reg, expr->declared->local->reg, 0);
        break;
    case EXPR_GLOBAL:
        emit(emitter, expr->span, OP_GET_GLOBAL, reg, expr->index, 0);
        break;
    case EXPR_SELF:
        emit(emitter, expr->span, OP_GET_SELF, reg, expr->index, 0);
        break;
    case EXPR_COMMON_SELF:
        emit(emitter, expr->span, OP_GET_SLOT, reg, emitter->common_self, expr->index);
        break;
    case EXPR_ACTOR_SELF:
        call_native(emitter, place, expr->index, reg, NOT_FOUND);
        emit(emitter, expr->span, OP_GET_SLOT, reg, reg, 0);
        break;
    case EXPR_FIELD:
        emit(emitter, expr->span, OP_GET_FIELD, reg, place->operand, expr->index);
        break;
    case EXPR_ITEM:
        if (place->list->expr->kind == EXPR_GLOBAL && type_is_list(place->list->expr->type)) {
            emit(emitter, expr->span, OP_GET_GLOBAL_ITEM, reg, place->list->expr->index,
                 place->operand);
        } else {
            place_load(emitter, place->list, reg);
            emit_item_load(emitter, expr, reg, reg, place->operand);
        }
        break;
    default:
        call_native(emitter, place, expr->index, reg, NOT_FOUND);
        break;
    }
}

void place_address(Emitter *emitter, const Place *place, int32_t reg) {
    assert(place && place->expr);
    const Expr *expr = place->expr;
    switch (expr->kind) {
    case EXPR_LOCAL:
        emit(emitter, expr->span, OP_AT_LOCAL, reg, expr->declared->local->reg, 0);
        break;
    case EXPR_GLOBAL:
        emit(emitter, expr->span, OP_AT_GLOBAL, reg, expr->index, 0);
        break;
    case EXPR_SELF:
        emit(emitter, expr->span, OP_AT_SELF, reg, expr->index, 0);
        break;
    case EXPR_COMMON_SELF:
        emit(emitter, expr->span, OP_AT_SLOT, reg, emitter->common_self, expr->index);
        break;
    case EXPR_ACTOR_SELF:
        call_native(emitter, place, expr->index, reg, NOT_FOUND);
        break;
    case EXPR_FIELD:
        emit(emitter, expr->span, OP_AT_FIELD, reg, place->operand, expr->index);
        break;
    default:
        place_address(emitter, place->list, reg);
        emit_item_address(emitter, expr, reg, place->operand);
        break;
    }
}

static void store_scalar(Emitter *emitter, const Place *place, int32_t value) {
    const Expr *expr = place->expr;
    const Expr *list = place->list ? place->list->expr : NULL;
    if (expr->kind == EXPR_LOCAL) {
        emit(emitter, expr->span, OP_MOVE, expr->declared->local->reg, value, 0);
    } else if (expr->kind == EXPR_GLOBAL) {
        emit(emitter, expr->span, OP_SET_GLOBAL, value, expr->index, 0);
    } else if (expr->kind == EXPR_SELF) {
        emit(emitter, expr->span, OP_SET_SELF, value, expr->index, 0);
    } else if (expr->kind == EXPR_COMMON_SELF) {
        emit(emitter, expr->span, OP_SET_SLOT, value, emitter->common_self, expr->index);
    } else if (list && list->kind == EXPR_LOCAL && member_of(expr) != NOT_FOUND) {
        emit(emitter, expr->span, OP_SET_LOCAL_MEMBER, value, list->declared->local->reg,
             member_of(expr));
    } else if (list && !type_is_list(list->type)) {
        int32_t address = register_new(emitter);
        bool is_member = member_of(expr) != NOT_FOUND;
        place_address(emitter, place->list, address);
        emit(emitter, expr->span, is_member ? OP_SET_MEMBER : OP_SET_ENTRY, value, address,
             is_member ? member_of(expr) : place->operand);
    } else if (list && list->kind == EXPR_LOCAL) {
        emit(emitter, expr->span, OP_SET_ITEM, value, list->declared->local->reg, place->operand);
    } else if (list && list->kind == EXPR_GLOBAL) {
        emit(emitter, expr->span, OP_SET_GLOBAL_ITEM, value, list->index, place->operand);
    } else {
        int32_t address = register_new(emitter);
        place_address(emitter, place, address);
        emit(emitter, expr->span, OP_SET_SLOT, value, address, 0);
    }
}

static void store_object(Emitter *emitter, const Place *place, const Expr *value) {
    const Local *locals = emitter->locals;
    int32_t reg = register_new(emitter);
    int32_t address = register_new(emitter);
    emit_owned(emitter, value, reg);
    scope_add_temporary(emitter, value->type, reg);
    place_address(emitter, place, address);
    emitter->locals = locals;
    emit(emitter, value->span, OP_STORE_OBJECT, reg, address, 0);
}

static void store_property(Emitter *emitter, const Place *place, const Expr *value) {
    const Builtin *row = place->expr->builtin;
    Native setter = {row->set, row->name, place->expr->operand_count + 1};
    int32_t reg = emit_value(emitter, value, false);
    call_native(emitter, place, compiler_native(emitter->compiler, setter), register_new(emitter),
                reg);
}

static void emit_assignment(Emitter *emitter, const Expr *target, const Expr *value) {
    const Place *place = place_prepare(emitter, target, value->changes);
    emitter->current = place;
    if (target->kind == EXPR_NATIVE) {
        store_property(emitter, place, value);
    } else if (type_is_object(target->type)) {
        store_object(emitter, place, value);
    } else {
        store_scalar(emitter, place, emit_value(emitter, value, false));
    }
}

// Works out one part of a `set`, its target's operand or its old value, into the register `reg`.
static void emit_part(Emitter *emitter, const Statement *set, const Expr *part, int32_t reg) {
    Mark mark = scope_mark(emitter);
    if (part->kind == EXPR_CURRENT) {
        emitter->current = place_prepare(emitter, set->target, false);
    }
    int32_t value = register_new(emitter);
    emit_owned(emitter, part, value);
    emit(emitter, part->span, type_is_object(part->type) ? OP_MOVE_OBJECT : OP_MOVE, reg, value, 0);
    scope_close(emitter, part->span, mark);
}

// Keeps a part where a save can find it. No call can change a constant or its caller's local.
static void hold(Emitter *emitter, const Statement *set, const Expr *part) {
    if (!part || part->kind <= EXPR_LOCAL) {
        return;
    }
    int32_t reg = register_new(emitter);
    int32_t has_value = register_new(emitter);
    emit_part(emitter, set, part, reg);
    emit(emitter, part->span, OP_LOAD, has_value, true, 0);
    scope_add_held(emitter, emitter->evaluated.count, part->type, reg);
    ARRAY_PUSH(&emitter->evaluated, (Evaluated){part, reg});
}

static void hold_operands(Emitter *emitter, const Statement *set, const Expr *place) {
    if (place->kind == EXPR_ITEM) {
        hold_operands(emitter, set, place->operands[0]);
    }
    hold(emitter, set, operand_of(place));
}

// A part that a loaded save had no value for is worked out now, from the parts before it.
static void emit_missing_parts(Emitter *emitter, const Statement *set) {
    int32_t count = emitter->evaluated.count;
    for (int32_t i = 0; i < count; i++) {
        Evaluated part = emitter->evaluated.items[i];
        int32_t has_value = label_new(emitter);
        emit(emitter, part.expr->span, OP_IF_NE_N, part.reg + 1, 0, has_value);
        emitter->evaluated.count = i;
        emit_part(emitter, set, part.expr, part.reg);
        label_place(emitter, has_value);
    }
    emitter->evaluated.count = count;
}

// A call that can wait changes nothing in the order: the target, its old value, and then the call.
void emit_set(Emitter *emitter, const Statement *statement) {
    Mark mark = scope_mark(emitter);
    if (call_can_wait(emitter, statement->whole_call)) {
        hold_operands(emitter, statement, statement->target);
        hold(emitter, statement, statement->last);
        int32_t result = emit_value(emitter, statement->whole_call, false);
        emit_missing_parts(emitter, statement);
        ARRAY_PUSH(&emitter->evaluated, (Evaluated){statement->whole_call, result});
    }
    emit_assignment(emitter, statement->target, statement->value);
    emitter->evaluated.count = 0;
    scope_close(emitter, statement->span, mark);
}
