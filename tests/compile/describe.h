// All that scripts give a compile, as text, so that two compiles can be compared.
#pragma once

#include "script/compile/compile.h"

// The number of a literal, site, native, match or phrase is replaced by what it stands for.
void describe_compile(const Compiler *compiler, const Diagnostics *diag, Buffer *out);
