// Variables, items, fields and properties: reading them, and writing to them.
#include "script/compile/emit/emitter.h"

#include <assert.h>

const Place *place_prepare(Emitter *emitter, const Expr *expr, bool must_last) {
    Place *place = NEW(emitter->compiler, Place);
    place->expr = expr;
    bool has_actor = expr->kind == EXPR_NATIVE && expr->builtin->kind == BUILTIN_PROPERTY;
    if (expr->kind == EXPR_ITEM) {
        place->list =
            place_prepare(emitter, expr->operands[0], must_last || expr->operands[1]->changes);
        place->operand = emit_value(emitter, expr->operands[1], false);
    } else if (expr->kind == EXPR_FIELD || expr->kind == EXPR_ACTOR_SELF || has_actor) {
        place->operand = emit_value(emitter, expr->operands[0], must_last);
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
        if (place->list->expr->kind == EXPR_GLOBAL) {
            emit(emitter, expr->span, OP_GET_GLOBAL_ITEM, reg, place->list->expr->index,
                 place->operand);
        } else {
            place_load(emitter, place->list, reg);
            emit(emitter, expr->span, OP_GET_ITEM, reg, reg, place->operand);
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
        emit(emitter, expr->span, OP_AT_ITEM, reg, reg, place->operand);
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

void emit_assignment(Emitter *emitter, const Expr *target, const Expr *value) {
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
