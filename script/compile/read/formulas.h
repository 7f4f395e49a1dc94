// Arithmetic on numbers and constants, worked out as the game is read: `box: [size * 2, size]`.
#pragma once

#include "script/compile/compiler.h"

// The literal of the int or real that a scalar comes to. NOT_FOUND, with no report, if it is no
// such formula, or overflows, or divides by zero. An error literal if it names a faulty constant.
int32_t formula_literal(Compiler *compiler, const Node *scalar, bool is_for_real);

// For Reader's `work_out`.
const char *formula_text(const Reader *reader, const Node *scalar, bool is_for_real);

// For a division of ints whose result is used as a real. Those above give it if `is_for_real`.
void warn_of_lost_fraction(Diagnostics *diag, Span span);
