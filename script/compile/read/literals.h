// The values in declarations. See also read_literal() in declarations.h.
#pragma once

#include "script/compile/compiler.h"

// Each returns a literal's number.

// Reads a value whose type is to be told from how it is written.
int32_t infer_literal(Compiler *compiler, const Node *node);

// 0, "", `none`, `[]` and so on.
int32_t zero_literal(Compiler *compiler, Type type);

// Stands for a value that was wrong, and has been reported.
int32_t error_literal(Compiler *compiler);
