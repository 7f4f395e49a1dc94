// What the schema and the reference both need to know of the compiler's rows.
#pragma once

#include "script/compile/grammar.h"

typedef ARRAY(const Shape *) Shapes;
typedef ARRAY(const Builtin *) Builtins;

// Each once, from game.yaml's down. Free the array.
Shapes all_shapes(void);

// The compiler's row of `choice` leaves the window's fields to another, which this gives.
const Builtin *command_as_written(const Builtin *row);

// The rows of commands, in the order of the reference. Free the array.
Builtins all_commands(void);

bool key_has_range(const Key *key);

// Whether it is an author's to write, beside the command or after its name.
bool parameter_is_field(const Parameter *parameter);

// Whether the command may be written as a word alone, such as `erase`.
bool command_can_be_bare(const Builtin *command);
