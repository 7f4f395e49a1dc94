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
    TYPE_RECORD,
    TYPE_DICT,

    // These three exist only in the compiler.
    TYPE_NONE,    // The word `none`, until it meets an actor, a row or a common.
    TYPE_UNKNOWN, // The items of `[]`, and `{}` itself, likewise.
    TYPE_ERROR,   // Already reported; fits anything, so that one mistake gives one message.
} TypeKind;

// It has no padding, since the compiler handles one as the bits of a Value.
typedef struct {
    uint16_t kind;       // A TypeKind: of the innermost items, if this is a list.
    uint16_t list_depth; // 0 for a single value, 1 for a list, 2 for a list of lists.

    // Its place among the content's tables, records or dictionary types; the common whose
    // parameters and result are the model; or, if it is not 0, the kind of thing that a text names.
    int32_t of;
} Type;

#define TYPE(kind) ((Type){(kind), 0, 0})

static inline bool type_is(Type type, TypeKind kind) {
    return type.kind == kind && type.list_depth == 0;
}

// Bit for bit; types_equal() is what the language means by the same type.
static inline bool type_is_same(Type a, Type b) {
    return a.kind == b.kind && a.list_depth == b.list_depth && a.of == b.of;
}

static inline bool type_is_list(Type type) {
    return type.list_depth > 0;
}

static inline bool type_is_number(Type type) {
    return type_is(type, TYPE_INT) || type_is(type, TYPE_REAL);
}

// Whether its values hold others, and are copied on write.
static inline bool type_is_container(Type type) {
    return type_is_list(type) || type.kind == TYPE_RECORD || type.kind == TYPE_DICT;
}

// Whether its values are counted references.
static inline bool type_is_object(Type type) {
    return type_is_container(type) || type.kind == TYPE_TEXT || type.kind == TYPE_ROW;
}

static inline Type type_list_of(Type item) {
    item.list_depth++;
    return item;
}

static inline Type type_item_of(Type list) {
    list.list_depth--;
    return list;
}
