// Script values. Texts, lists, records and dictionaries are counted references, copied on write, so
// they act as plain values. Rows are counted too, but shared: a change is seen by all who hold one.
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
typedef struct Record Record;
typedef struct Dict Dict;
typedef struct Row Row;

// All zeroes is 0, 0.0, false and every kind of `none`. No object but a row is ever NULL.
union Value {
    int64_t integer; // Also a bool (0 or 1), an ActorId, and a common (its function plus one).
    double real;
    Object *object;
    Text *text;
    List *list;
    Record *record;
    Dict *dict;
    Row *row;

    // What passes between instructions and natives, but is never in a variable.
    Value *address;
    const Instruction *call;
    Point pair;
    Type type;
};

typedef enum {
    OBJECT_TEXT,
    OBJECT_LIST,
    OBJECT_LIST_OF_OBJECTS,
    OBJECT_RECORD,
    OBJECT_DICT,
    OBJECT_ROW,
} ObjectKind;

struct Object {
    uint32_t references;
    uint8_t kind;     // An ObjectKind.
    bool is_constant; // A literal's value, which outlives every heap that holds it.
};

struct Text {
    Object object;
    uint32_t length; // In bytes, as is `capacity`.
    uint32_t capacity;
    uint32_t hash; // 0 until it has been a key.
    char bytes[];  // UTF-8, NUL-terminated.
};

struct List {
    Object object;
    int32_t count;
    int32_t capacity;
    Value items[];
};

// What the heap must know of a table or a kind of record, in order to copy and free its values.
typedef struct {
    int32_t table; // Of a row.
    int32_t field_count;
    const bool *field_is_object;
    const char *const *row_names;
} FieldLayout;

struct Record {
    Object object;
    const FieldLayout *layout;
    Value fields[];
};

typedef enum { KEY_IS_INT, KEY_IS_TEXT, KEY_IS_ROW } KeyKind;

typedef struct {
    Value key;
    Value item;
    uint32_t hash;
    int32_t next; // In its bucket's chain; see dict.h.
} DictEntry;

struct Dict {
    Object object;
    int32_t count;
    int32_t used;     // Entries, with those that have been removed, which are zeroed.
    int32_t capacity; // A power of two.
    uint8_t key_kind; // A KeyKind.
    bool holds_objects;
    DictEntry entries[];
};

struct Row {
    Object object;
    const FieldLayout *layout;
    int32_t index; // In its table; of a copy, that of the original.
    bool is_copy;
    Row *previous; // The heap links every row, since rows can refer to each other in a ring.
    Row *next;
    Value fields[];
};

static inline const char *row_name(const Row *row) {
    return row ? row->layout->row_names[row->index] : "none";
}

// Takes NULL too, which is the row `none`.
static inline void object_retain(Object *object) {
    if (object) {
        object->references++;
    }
}
