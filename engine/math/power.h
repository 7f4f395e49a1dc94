// Powers from the operations that IEEE 754 defines exactly, as in trigonometry.h.
#pragma once

// Whole exponents are worked out by multiplying. The result is not finite if it is too large, or
// if there is none: for 0 to a negative power, and for a negative base with a fraction.
double power(double base, double exponent);
