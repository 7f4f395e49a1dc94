#include "engine/text/real_format.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>

static void add_zeroes(int count, Buffer *out) {
    for (int i = 0; i < count; i++) {
        buffer_add_byte(out, '0');
    }
}

void real_format(double real, Buffer *out) {
    char printed[32];
    for (int decimals = 0; decimals < DBL_DECIMAL_DIG; decimals++) {
        (void)snprintf(printed, sizeof printed, "%.*e", decimals, real == 0 ? 0.0 : real);
        if (strtod(printed, NULL) == real) {
            break;
        }
    }
    char digits[sizeof printed];
    int count = 0;
    const char *next = printed;
    for (; *next != 'e'; next++) {
        if (*next >= '0' && *next <= '9') {
            digits[count++] = *next;
        }
    }
    int whole_digits = (int)strtol(next + 1, NULL, 10) + 1;

    buffer_add_text(out, real < 0 ? "-" : "");
    if (whole_digits <= 0) {
        buffer_add_text(out, "0.");
        add_zeroes(-whole_digits, out);
        buffer_add(out, digits, (size_t)count);
    } else if (whole_digits >= count) {
        buffer_add(out, digits, (size_t)count);
        add_zeroes(whole_digits - count, out);
        buffer_add_text(out, ".0");
    } else {
        buffer_format(out, "%.*s.%.*s", whole_digits, digits, count - whole_digits,
                      digits + whole_digits);
    }
}
