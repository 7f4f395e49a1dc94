// Script values. Texts and lists are counted references, copied on write, so they act as plain
// values. Rows are counted too, but shared: a change is seen by all who hold the row.
#pragma once

#include "engine/math/geometry.h"
#include "script/vm/type.h"

#include <stdbool.h>
#include <stdint.h>

typedef union Value Value;
typedef struct Instruction Instruction;
typedef struct Object Object;
typedef struct Text Text;
typedef struct List List;
typedef struct Row Row;

// All zeroes is 0, 0.0, false and every kind of `none`. A text or list is never NULL.
union Value {
    int64_t integer; // Also a bool (0 or 1), an ActorId, and a common (its function plus one).
    double real;
    Object *object;
    Text *text;
    List *list;
    Row *row;

    // What passes between instructions and natives, but is never in a variable.
    Value *address;
    const Instruction *call;
    Point pair;
    Type type;
};

typedef enum { OBJECT_TEXT, OBJECT_LIST, OBJECT_LIST_OF_OBJECTS, OBJECT_ROW } ObjectKind;

struct Object {
    uint32_t references;
    uint8_t kind;     // An ObjectKind.
    bool is_constant; // A literal's value, which outlives every heap that holds it.
};

struct Text {
    Object object;
    uint32_t length; // In bytes, as is `capacity`.
    uint32_t capacity;
    char bytes[]; // UTF-8, NUL-terminated.
};

struct List {
    Object object;
    int32_t count;
    int32_t capacity;
    Value items[];
};

// What the heap must know of a table in order to copy and free its rows.
typedef struct {
    int32_t table;
    int32_t field_count;
    const bool *field_is_object;
} RowLayout;

struct Row {
    Object object;
    const RowLayout *layout;
    int32_t index; // In its table; of a copy, that of the original.
    bool is_copy;
    Row *previous; // The heap links every row, since rows can refer to each other in a ring.
    Row *next;
    Value fields[];
};

// Takes NULL too, which is the row `none`.
static inline void object_retain(Object *object) {
    if (object) {
        object->references++;
    }
}
