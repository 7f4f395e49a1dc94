// Bytecode as text, beside the source that it came from.
#pragma once

#include "script/content/content.h"

void disassemble(const Content *content, const Function *function, Buffer *out);
