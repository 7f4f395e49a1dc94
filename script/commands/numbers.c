// Functions of numbers. A row for ints comes before its twin for reals, so ints stay ints.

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
    vm_fail(&game->vm, "`%s` was given a `lo` that is above its `hi`", function);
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
        return vm_fail(&game->vm, "`sqrt` was given a number below 0");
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
};

const Family number_family = FAMILY("Numbers", rows);
