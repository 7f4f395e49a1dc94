// One row for each kind of value. Whatever compares, prints, saves or shows values walks through
// these, so it needs to know no container by name.
#pragma once

#include "script/game/game.h"
#include "script/game/save/values.h"

// One of the values that a list, a record or a dictionary holds.
typedef struct {
    Type type;
    Value *place;          // Not to be changed while the container is shared.
    const Variable *field; // In a record; else NULL.
    const Value *key;      // In a dictionary; else NULL.
    Type key_type;
} Part;

typedef struct {
    const char *name; // As saves have it.
    ValueTransfer *write;
    ValueTransfer *read;

    // Of a single value.
    bool (*equal)(Value a, Value b);
    void (*format)(const Game *game, Type type, Value value, Buffer *out);

    // Of a container. part_count() must come first, since it may move the parts.
    int32_t (*part_count)(Value value);
    Part (*part)(const Content *content, Type type, Value value, int32_t index);
    const char *brackets; // The opening and the closing one.
} TypeDescriptor;

const TypeDescriptor *type_descriptor(Type type);

static inline int32_t value_part_count(Type type, Value value) {
    return type_is_container(type) ? type_descriptor(type)->part_count(value) : 0;
}

static inline Part value_part(const Content *content, Type type, Value value, int32_t index) {
    return type_descriptor(type)->part(content, type, value, index);
}
