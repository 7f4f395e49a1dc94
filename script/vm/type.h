// The type of a script value. Types are checked when a game is compiled; values carry none.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    TYPE_VOID, // What a common without `returns` gives.
    TYPE_INT,
    TYPE_REAL,
    TYPE_BOOL,
    TYPE_TEXT,
    TYPE_ACTOR,
    TYPE_ROW,
    TYPE_COMMON,

    // These three exist only in the compiler.
    TYPE_NONE,    // The word `none`, until it meets an actor, a row or a common.
    TYPE_UNKNOWN, // The items of `[]`, likewise.
    TYPE_ERROR,   // Already reported; fits anything, so that one mistake gives one message.
} TypeKind;

// It has no padding, since the compiler handles one as the bits of a Value.
typedef struct {
    uint16_t kind;       // A TypeKind: of the innermost items, if this is a list.
    uint16_t list_depth; // 0 for a single value, 1 for a list, 2 for a list of lists.

    // A row's table; the common whose parameters and result are the model; or, if it is not 0, the
    // kind of thing that a text names.
    int32_t of;
} Type;

#define TYPE(kind) ((Type){(kind), 0, 0})

static inline bool type_is(Type type, TypeKind kind) {
    return type.kind == kind && type.list_depth == 0;
}

static inline bool type_is_list(Type type) {
    return type.list_depth > 0;
}

static inline bool type_is_number(Type type) {
    return type_is(type, TYPE_INT) || type_is(type, TYPE_REAL);
}

// Whether its values are counted references.
static inline bool type_is_object(Type type) {
    return type_is_list(type) || type.kind == TYPE_TEXT || type.kind == TYPE_ROW;
}

static inline bool type_holds_rows(Type type) {
    return type.kind == TYPE_ROW;
}

static inline Type type_list_of(Type item) {
    item.list_depth++;
    return item;
}

static inline Type type_item_of(Type list) {
    list.list_depth--;
    return list;
}
