// The types that a game defines, besides its tables: records and dictionaries.
#pragma once

#include "script/compile/compiler.h"

enum { TYPE_MAX_DEPTH = UINT8_MAX };

extern const Shape record_shape;

void name_records(Compiler *compiler);

// Reads its fields, unless that has been done. Returns TYPE_ERROR for one that holds itself.
Type record_type(Compiler *compiler, int32_t index);

// Each reports a type that is nested too deep, or that cannot be a key, and gives TYPE_ERROR.
Type list_type(Compiler *compiler, Type item, Span span);
Type dict_type(Compiler *compiler, Type key, Type item, Span span);

// The literal for a mapping.
int32_t record_literal(Compiler *compiler, const Node *node, Type type);
int32_t dict_literal(Compiler *compiler, const Node *node, Type type);

// The field of that name; or NOT_FOUND, with a report.
int32_t record_find_field(Compiler *compiler, Type type, const char *name, Span span);

// The table that an enum is short for.
const Node *table_of_enum(Compiler *compiler, const Node *node);
