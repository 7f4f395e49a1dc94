// Functions of numbers. A row for ints comes before its twin for reals, so ints stay ints.

#include "engine/math/power.h"
#include "engine/math/trigonometry.h"
#include "script/commands/handler.h"

#include <inttypes.h>
#include <math.h>

static HANDLER(abs_real) {
    result->real = fabs(arguments[0].real);
    return true;
}

static HANDLER(min_real) {
    *result = arguments[1].real < arguments[0].real ? arguments[1] : arguments[0];
    return true;
}

static HANDLER(max_real) {
    *result = arguments[1].real > arguments[0].real ? arguments[1] : arguments[0];
    return true;
}

static bool fail_backwards(Game *game, const char *function) {
    vm_fail(&game->vm, "backwards-range", "`%s` was given a `lo` that is above its `hi`", function);
    return vm_cure(&game->vm, "the lower end comes first");
}

static HANDLER(clamp_int) {
    result->integer = int_clamp(arguments[0].integer, arguments[1].integer, arguments[2].integer);
    return arguments[1].integer <= arguments[2].integer || fail_backwards(game, "clamp");
}

static HANDLER(clamp_real) {
    *result = arguments[0].real < arguments[1].real ? arguments[1] : arguments[0];
    *result = result->real > arguments[2].real ? arguments[2] : *result;
    return arguments[1].real <= arguments[2].real || fail_backwards(game, "clamp");
}

static HANDLER(sign_of_real) {
    result->integer = (arguments[0].real > 0) - (arguments[0].real < 0);
    return true;
}

static bool give_whole(Game *game, double whole, Value *result) {
    if (whole < -0x1p63 || whole >= 0x1p63) {
        return vm_fail_overflow(&game->vm);
    }
    result->integer = (int64_t)whole;
    return true;
}

static HANDLER(floor_real) {
    return give_whole(game, floor(arguments[0].real), result);
}

static HANDLER(ceil_real) {
    return give_whole(game, ceil(arguments[0].real), result);
}

static HANDLER(round_real) {
    return give_whole(game, round(arguments[0].real), result);
}

static HANDLER(square_root) {
    if (arguments[0].real < 0) {
        return vm_fail(&game->vm, "no-such-number", "`sqrt` was given a number below 0");
    }
    result->real = sqrt(arguments[0].real);
    return true;
}

static HANDLER(sine) {
    result->real = sine_of_degrees(arguments[0].real);
    return true;
}

static HANDLER(cosine) {
    result->real = cosine_of_degrees(arguments[0].real);
    return true;
}

static HANDLER(angle) {
    result->real = degrees_toward(arguments[1].real, arguments[0].real);
    return true;
}

static HANDLER(random_int) {
    if (arguments[0].integer > arguments[1].integer) {
        return fail_backwards(game, "random");
    }
    result->integer = random_between(&game->random, arguments[0].integer, arguments[1].integer);
    return true;
}

static HANDLER(random_from) {
    if (arguments[1].integer > arguments[2].integer) {
        return fail_backwards(game, "random_from");
    }
    Random stream = {(uint64_t)arguments[0].address->integer};
    result->integer = random_between(&stream, arguments[1].integer, arguments[2].integer);
    arguments[0].address->integer = (int64_t)stream.state;
    return true;
}

static bool give_real(Game *game, double real, Value *result) {
    result->real = real;
    return isfinite(real) || vm_fail_infinity(&game->vm);
}

static HANDLER(lerp) {
    double from = arguments[0].real;
    double to = arguments[1].real;
    double part = arguments[2].real;
    return give_real(game, part == 1 ? to : from + (to - from) * part, result);
}

static HANDLER(random_real) {
    if (arguments[0].real > arguments[1].real) {
        return fail_backwards(game, "random");
    }
    Value part = {.real = (double)(random_next(&game->random) >> 11) * 0x1p-53};
    return lerp(game, (Value[]){arguments[0], arguments[1], part}, result);
}

static HANDLER(power_int) {
    int64_t base = arguments[0].integer;
    int64_t exponent = arguments[1].integer;
    if (exponent < 0) {
        vm_fail(&game->vm, "no-such-number", "`pow` of two ints was given an `exponent` below 0");
        return vm_cure(&game->vm, "for a fraction, make one of them a real, as in `pow(2.0, -1)`");
    }
    for (result->integer = 1; exponent > 0; exponent /= 2) {
        if ((exponent % 2 && __builtin_mul_overflow(result->integer, base, &result->integer)) ||
            (exponent > 1 && __builtin_mul_overflow(base, base, &base))) {
            return vm_fail_overflow(&game->vm);
        }
    }
    return true;
}

static HANDLER(power_real) {
    double real = power(arguments[0].real, arguments[1].real);
    if (isnan(real)) {
        vm_fail(&game->vm, "no-such-number",
                "`pow` was given a `base` below 0 and an `exponent` with a fraction");
        return vm_cure(&game->vm, "use `abs` on the base, or `round` on the exponent");
    }
    return give_real(game, real, result);
}

#define ONE(form) TAKES({"x", form})
#define TWO(form) TAKES({"a", form}, {"b", form})
#define THREE(form) TAKES({"v", form}, {"lo", form}, {"hi", form})
#define FUNCTION(name, doc, parameters, gives) \
    name, BUILTIN_FUNCTION, doc, parameters, .result = (gives), .flags = STEADY

static const Builtin rows[] = {
    {FUNCTION("abs", "The number without its sign.", ONE(IS_INT), IS_INT), .opcode = OP_ABS},
    {FUNCTION("abs", NULL, ONE(IS_REAL), IS_REAL), .run = abs_real},
    {FUNCTION("min", "The smaller of two.", TWO(IS_INT), IS_INT), .opcode = OP_MIN},
    {FUNCTION("min", NULL, TWO(IS_REAL), IS_REAL), .run = min_real},
    {FUNCTION("max", "The larger of two.", TWO(IS_INT), IS_INT), .opcode = OP_MAX},
    {FUNCTION("max", NULL, TWO(IS_REAL), IS_REAL), .run = max_real},
    {FUNCTION("clamp", "`v`, kept from `lo` to `hi`.", THREE(IS_INT), IS_INT), .run = clamp_int},
    {FUNCTION("clamp", NULL, THREE(IS_REAL), IS_REAL), .run = clamp_real},
    {FUNCTION("sign", "-1, 0 or 1.", ONE(IS_REAL), IS_INT), .run = sign_of_real},
    {FUNCTION("floor", "Rounds down.", ONE(IS_INT), IS_INT), .opcode = OP_MOVE},
    {FUNCTION("floor", NULL, ONE(IS_REAL), IS_INT), .run = floor_real},
    {FUNCTION("ceil", "Rounds up.", ONE(IS_INT), IS_INT), .opcode = OP_MOVE},
    {FUNCTION("ceil", NULL, ONE(IS_REAL), IS_INT), .run = ceil_real},
    {FUNCTION("round", "Rounds to the nearest int; halves away from zero.", ONE(IS_INT), IS_INT),
     .opcode = OP_MOVE},
    {FUNCTION("round", NULL, ONE(IS_REAL), IS_INT), .run = round_real},
    {FUNCTION("sqrt", "The square root.", ONE(IS_REAL), IS_REAL), .run = square_root},
    {FUNCTION("pow", "`base` to the power of `exponent`. Two ints give an int.",
              TAKES({"base", IS_INT}, {"exponent", IS_INT}), IS_INT),
     .run = power_int},
    {FUNCTION("pow", NULL, TAKES({"base", IS_REAL}, {"exponent", IS_REAL}), IS_REAL),
     .run = power_real},
    {FUNCTION("lerp", "The number that is the part `t` of the way from `a` to `b`.",
              TAKES({"a", IS_REAL}, {"b", IS_REAL}, {"t", IS_REAL}), IS_REAL),
     .run = lerp},
    {FUNCTION("sin", "The sine of an angle in degrees.", ONE(IS_REAL), IS_REAL), .run = sine},
    {FUNCTION("cos", "The cosine of an angle in degrees.", ONE(IS_REAL), IS_REAL), .run = cosine},
    {FUNCTION("atan2", "The angle toward `x`, `y`, from -180 to 180 degrees.",
              TAKES({"y", IS_REAL}, {"x", IS_REAL}), IS_REAL),
     .run = angle},
    {FUNCTION("bit_and", "The bits that both have.", TWO(IS_INT), IS_INT), .opcode = OP_BIT_AND},
    {FUNCTION("bit_or", "The bits that either has.", TWO(IS_INT), IS_INT), .opcode = OP_BIT_OR},
    {FUNCTION("bit_xor", "The bits that just one has.", TWO(IS_INT), IS_INT), .opcode = OP_BIT_XOR},
    {"random", BUILTIN_FUNCTION, "An int from `lo` to `hi`, both included.",
     TAKES({"lo", IS_INT}, {"hi", IS_INT}), .result = IS_INT, .run = random_int, .flags = CHANGES},
    {"random", BUILTIN_FUNCTION, "With a real for either end, a real from `lo` up to `hi`.",
     TAKES({"lo", IS_REAL}, {"hi", IS_REAL}), .result = IS_REAL, .run = random_real,
     .flags = CHANGES},
    {"random_from", BUILTIN_FUNCTION,
     "An int from `lo` to `hi` that depends only on the variable `seed`, which it then changes.",
     TAKES({"seed", IS_INT_PLACE}, {"lo", IS_INT}, {"hi", IS_INT}), .result = IS_INT,
     .run = random_from, .flags = CHANGES},
};

const Family number_family = FAMILY("Numbers", rows);
