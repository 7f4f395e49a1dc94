// Numbers as authors write them.
#include "script/source/shape.h"

#include <math.h>
#include <string.h>

enum { EXPONENT_LIMIT = 1000000000 };

static size_t count_digits(const char *text) {
    return strspn(text, "0123456789");
}

static const char *skip_sign(const char *text) {
    return text + (text[0] == '-' || text[0] == '+');
}

bool parse_int(const char *text, int64_t *value) {
    const char *digits = skip_sign(text);
    size_t count = count_digits(digits);
    if (count == 0 || digits[count] != '\0') {
        return false;
    }

    // Summed below zero, where there is room for one number more.
    int64_t negated = 0;
    for (size_t i = 0; i < count; i++) {
        int digit = digits[i] - '0';
        if (negated < (INT64_MIN + digit) / 10) {
            return false;
        }
        negated = negated * 10 - digit;
    }
    if (text[0] != '-' && negated == INT64_MIN) {
        return false;
    }
    *value = text[0] == '-' ? negated : -negated;
    return true;
}

bool parse_real(const char *text, double *value) {
    const char *whole = skip_sign(text);
    size_t whole_digits = count_digits(whole);
    const char *fraction = whole + whole_digits + (whole[whole_digits] == '.');
    size_t fraction_digits = count_digits(fraction);
    const char *rest = fraction + fraction_digits;

    int64_t exponent = 0;
    bool has_exponent = (*rest == 'e' || *rest == 'E') && parse_int(rest + 1, &exponent);
    if (whole_digits + fraction_digits == 0 || (*rest != '\0' && !has_exponent)) {
        return false;
    }
    exponent = int_clamp(exponent, -EXPONENT_LIMIT, EXPONENT_LIMIT) - (int64_t)fraction_digits;

    // strtod() takes the locale's decimal point, so it is given none: 1.5 goes as 15e-1.
    Buffer pointless = {0};
    buffer_add(&pointless, text, (size_t)(whole - text) + whole_digits);
    buffer_add(&pointless, fraction, fraction_digits);
    buffer_format(&pointless, "e%lld", (long long)exponent);
    double parsed = strtod(buffer_text(&pointless), NULL);
    buffer_free(&pointless);
    if (!isfinite(parsed)) {
        return false;
    }
    *value = parsed;
    return true;
}
