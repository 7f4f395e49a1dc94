#include "engine/math/power.h"

#include <math.h>
#include <stdint.h>

#define LN_2 0.693147180559945309417

static double whole_power(double base, uint64_t exponent) {
    double result = 1;
    for (; exponent > 0; exponent /= 2) {
        result *= exponent % 2 ? base : 1;
        base *= base;
    }
    return result;
}

// By the series of atanh, on the part of `x` that is left near 1 when its exponent is taken out.
static double log_2(double x) {
    int exponent;
    double mantissa = frexp(x, &exponent);
    if (mantissa < 0.7) {
        mantissa *= 2;
        exponent--;
    }
    double ratio = (mantissa - 1) / (mantissa + 1);
    double sum = 0;
    for (int n = 25; n > 0; n -= 2) {
        sum = sum * (ratio * ratio) + 1.0 / n;
    }
    return exponent + 2 * ratio * sum / LN_2;
}

static double exp_2(double x) {
    double whole = round(x);
    double rest = (x - whole) * LN_2;
    double sum = 1;
    for (int n = 16; n > 0; n--) {
        sum = 1 + sum * rest / n;
    }
    return ldexp(sum, (int)whole);
}

double power(double base, double exponent) {
    double whole = fmin(floor(fabs(exponent)), 0x1p62);
    double fraction = fabs(exponent) - floor(fabs(exponent));
    if (base < 0 && fraction > 0) {
        return NAN;
    }
    double result = whole_power(base, (uint64_t)whole);
    if (fraction > 0) {
        result *= fraction == 0.5 || base == 0 ? sqrt(base) : exp_2(fraction * log_2(base));
    }
    return exponent < 0 ? 1 / result : result;
}
