// Declared values: variables, constants and parameters, and the types that they are declared with.
#pragma once

#include "script/compile/compiler.h"

// Of one mapping of parameters, fields or self variables, which are searched one by one.
enum { VARIABLES_MAX_COUNT = 1000 };

typedef struct {
    const char *what; // As in "cannot name a variable".
    bool may_last_a_visit;
    bool may_last_always;
    bool may_be_required;  // With a type and no value it has no first value: a parameter.
    const char *was_scope; // What stands before a bare `was`; or NULL.
} VariableRules;

// Reads `pair` in the current unit. After a mistake the variable is of TYPE_ERROR.
Variable read_variable(Compiler *compiler, const char *name, Pair pair, VariableRules rules);

// Reads each pair of a KEY_DECLARATIONS entry under its own name.
Variables read_variables(Compiler *compiler, Entry entry, VariableRules rules);

// Reads a new first value for a variable that has its type already, in the short or the long form.
void read_new_value(Compiler *compiler, Variable *variable, const Node *node, VariableRules rules);

// Reads a value of a known type, and returns its literal, which is of TYPE_ERROR after a mistake.
int32_t read_literal(Compiler *compiler, const Node *node, Type type);

// Reads `int`, a table's name, `{list: int}` and so on.
Type read_type(Compiler *compiler, const Node *node);

// The literal of one of SECTION_CONSTANTS.
int32_t constant_literal(Compiler *compiler, int32_t constant);

// For Reader's `find_constant`.
const Node *find_constant_node(const Reader *reader, const char *name, Span span);

// Checks the declared values that name commons. Call it once the commons have been read.
void check_common_uses(Compiler *compiler);

// The row of that name, or NOT_FOUND with a report.
int32_t table_find_row(Compiler *compiler, int32_t table, const char *name, Span span);

// Definitions that name one another are read by recursion. These keep that within bounds: the first
// reports a circle or too long a chain, and then returns false.
bool reading_begin(Compiler *compiler, Progress *progress, const Written *written);
void reading_end(Compiler *compiler, Progress *progress);

// The rules of a global or a static variable.
VariableRules global_rules(const char *was_scope);

// Adds the texts of a value that was read from `node` to the compiler's `declared_texts`.
void keep_declared_texts(Compiler *compiler, const Variable *owner, int32_t literal,
                         const Node *node);
