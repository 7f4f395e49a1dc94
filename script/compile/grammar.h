// All that an author may write, as the rows by which the compiler reads it. The JSON Schema and the
// reference are made from these.
#pragma once

#include "script/commands/builtin.h"
#include "script/source/shape.h"

// Every other shape can be reached through the keys of these.
extern const Shape game_file_shape;
extern const Shape declaration_shape;

// An item of a `choice` has these keys, and those parameters of choice_option_row that have a doc.
extern const Shape option_shape;

// The compiler's own commands come first. NULL past the last.
const Family *family_at(int32_t index);
