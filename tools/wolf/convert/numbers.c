// Arithmetic. Ours has 64 bits and no zero divisors, so what could differ goes through the library.
#include "tools/wolf/convert/parts.h"

enum { ADD, SUBTRACT, MULTIPLY, DIVIDE, REMAINDER, BIT_AND, RANDOM };
enum { AT_LEAST = 6, AT_MOST, ANGLE = 9, SINE, COSINE, ROOT };
enum { CLAMPS_BIT, REAL_BIT, LITERAL_BIT, INDIRECT_TARGET_BIT = 4, INDIRECT_BIT, RANGE_BIT = 16 };

static const char signs[] = "+-*/%";

typedef struct {
    const char *text;
    bool is_term;    // It needs no brackets.
    bool is_literal; // And `number` is its value.
    bool is_risky;   // It may be outside 32 bits.
    int64_t number;
} Sum;

typedef struct {
    const char *guard; // The function that brings a result back into range.
    bool always_guards;
    bool is_real;
} Rules;

const char *comparison(Translator *t, const char *left, int32_t kind, const char *right) {
    static const char *const relations[] = {">", ">=", "==", "<=", "<", "!="};
    if (kind < (int32_t)COUNT_OF(relations)) {
        return FORMAT(t, "%s %s %s", left, relations[kind], right);
    }
    if (kind > (int32_t)COUNT_OF(relations)) {
        fall_short(t, "this kind of comparison is unknown");
    }
    return FORMAT(t, "bit_and(%s, %s) == %s", left, right, right);
}

static Sum term(const char *text) {
    char *end = NULL;
    int64_t number = strtoll(text, &end, 10);
    return (Sum){text, .is_term = true, .is_literal = *end == '\0', .number = number};
}

static bool is_exactly(Sum sum, int64_t number) {
    return sum.is_literal && sum.number == number;
}

static bool is_small(Sum sum) {
    return sum.is_literal && sum.number > -ADDRESS_FIRST && sum.number < ADDRESS_FIRST;
}

static const char *bracketed(Translator *t, Sum sum) {
    return sum.is_term ? sum.text : FORMAT(t, "(%s)", sum.text);
}

static Sum guarded(Translator *t, Rules rules, Sum sum) {
    return sum.is_risky && !rules.is_real ? term(FORMAT(t, "%s(%s)", rules.guard, sum.text)) : sum;
}

static bool is_risky(const Translator *t, Sum left, int32_t sign, Sum right) {
    if (sign == MULTIPLY && left.is_literal && right.is_literal) {
        return !is_small((Sum){.is_literal = true, .number = left.number * right.number / 1000});
    }
    if (sign == DIVIDE || sign == REMAINDER) {
        return t->has_huge_numbers;
    }
    return sign == MULTIPLY || left.is_risky || right.is_risky || t->has_huge_numbers ||
           (!is_small(left) && !is_small(right));
}

static Sum operate(Translator *t, Rules rules, Sum left, int32_t sign, Sum right) {
    if (is_exactly(right, sign <= SUBTRACT ? 0 : 1) && sign != REMAINDER) {
        return left;
    }
    if (is_exactly(left, 0) && sign == ADD) {
        return right;
    }
    if (rules.is_real && sign == DIVIDE) {
        return term(FORMAT(t, "wolf.real_div(%s, %s)", left.text, right.text));
    }
    if (rules.is_real && sign == REMAINDER) {
        return term(FORMAT(t, "wolf.mod(wolf.whole(%s), wolf.whole(%s))", left.text, right.text));
    }
    Sum result = {.is_risky = is_risky(t, left, sign, right)};
    if (sign >= DIVIDE && (!right.is_literal || right.number == 0)) {
        result.is_term = true;
        result.text =
            FORMAT(t, "wolf.%s(%s, %s)", sign == DIVIDE ? "div" : "mod", left.text, right.text);
    } else {
        bool widens = rules.is_real && sign == MULTIPLY && !right.is_term;
        result.text = FORMAT(t, "%s%s %c %s", widens ? "1.0 * " : "", left.text, signs[sign],
                             sign == ADD ? right.text : bracketed(t, right));
    }
    return result;
}

static const char *finished(Translator *t, Rules rules, Sum sum) {
    const char *text = rules.is_real ? FORMAT(t, "wolf.whole(%s)", sum.text) : sum.text;
    bool needs_guard = rules.always_guards || (sum.is_risky && !rules.is_real);
    return needs_guard && !is_small(sum) ? FORMAT(t, "%s(%s)", rules.guard, text) : text;
}

static void assign_sum(Translator *t, Rules rules, Place place, int32_t assignment, Sum value) {
    static const char *const functions[] = {
        [ASSIGN_ABS] = "abs", [SINE] = "wolf.sine", [COSINE] = "wolf.cosine", [ROOT] = "wolf.root"};
    Sum old = term(place_as_number(t, place));
    Sum result = value;
    if (assignment >= ASSIGN_ADD && assignment < AT_LEAST) {
        int32_t sign = assignment - ASSIGN_ADD;
        value = sign >= MULTIPLY ? guarded(t, rules, value) : value;
        result = operate(t, rules, old, sign, value);
        bool is_short = !result.is_term && !result.is_risky && !rules.always_guards &&
                        !rules.is_real && result.text != value.text;
        if (is_short && place.target && !place.is_text) {
            emit_item(t, "set", "%s %c= %s", place.target, signs[sign], value.text);
            return;
        }
    } else if (assignment == AT_LEAST || assignment == AT_MOST) {
        result = term(FORMAT(t, "%s(%s, %s)", assignment == AT_LEAST ? "max" : "min", old.text,
                             guarded(t, rules, value).text));
    } else if (assignment <= ROOT && functions[assignment]) {
        result = term(FORMAT(t, "%s(%s)", functions[assignment], guarded(t, rules, value).text));
    } else if (assignment != ASSIGN_SET && assignment != ANGLE) {
        fall_short(t, "this kind of assignment is unknown");
        return;
    }
    assign_number(t, place, finished(t, rules, result));
}

void assign_with(Translator *t, Place place, int32_t assignment, const char *value, bool clamps) {
    Rules rules = {clamps ? "wolf.six_digits" : "wolf.limit", clamps};
    assign_sum(t, rules, place, assignment == ANGLE ? ROOT + 1 : assignment, term(value));
}

static Sum operand(Translator *t, const WolfCommand *command, int32_t side) {
    int32_t flags = argument(command, 3);
    int32_t value = argument(command, 1 + side);
    const char *text =
        wolf_bit(flags, LITERAL_BIT + side) ? FORMAT(t, "%d", value) : number_of(t, value);
    return term(wolf_bit(flags, INDIRECT_BIT + side) ? place_through(t, text, false).value : text);
}

static Sum right_side(Translator *t, Rules rules, const WolfCommand *command) {
    int32_t sign = wolf_bits(argument(command, 3), 12, 4);
    Sum left = operand(t, command, 0);
    Sum right = operand(t, command, 1);
    if (wolf_bits(argument(command, 3), 8, 4) == ANGLE) {
        return term(FORMAT(t, "wolf.angle(%s, %s)", left.text, right.text));
    }
    if (sign == BIT_AND) {
        return term(FORMAT(t, "bit_and(%s, %s)", left.text, right.text));
    }
    if (sign == RANDOM) {
        bool is_in_order = left.is_literal && right.is_literal && left.number <= right.number;
        return term(FORMAT(t, "%s(%s, %s)", is_in_order ? "random" : "wolf.between", left.text,
                           right.text));
    }
    if (sign > RANDOM) {
        fall_short(t, "this operator is unknown");
        return left;
    }
    return operate(t, rules, left, sign, right);
}

static bool is_quick_operand(int32_t value) {
    return value < ADDRESS_FIRST ||
           (value >= ADDRESS_CSELF && value < ADDRESS_STRING &&
            !self_is_text(value - ADDRESS_CSELF)) ||
           value / BANK_SIZE == ADDRESS_OWN_SELF / BANK_SIZE;
}

// A common's plainest sums wrap round at 32 bits, and all others stop at two thousand million.
static Rules rules_of(const Translator *t, const WolfCommand *command) {
    int32_t flags = argument(command, 3);
    if (wolf_bit(flags, CLAMPS_BIT)) {
        return (Rules){"wolf.six_digits", true, wolf_bit(flags, REAL_BIT)};
    }
    bool wraps = t->common && wolf_bits(flags, 0, 8) == 0 && !wolf_bit(flags, RANGE_BIT);
    for (int32_t i = 0; i <= 2; i++) {
        wraps &= is_quick_operand(argument(command, i));
    }
    return (Rules){wraps ? "wolf.wrap" : "wolf.limit", t->has_huge_numbers && !wraps,
                   wolf_bit(flags, REAL_BIT)};
}

static Place target_place(Translator *t, const WolfCommand *command) {
    enum { CELL_ARGUMENT_COUNT = 7 };
    Place place = {0};
    if (command->arguments.count >= CELL_ARGUMENT_COUNT) {
        CellPart parts[3];
        for (int32_t i = 0; i < 3; i++) {
            int32_t value = argument(command, 4 + i);
            parts[i] = (CellPart){NULL, value >= ADDRESS_FIRST ? number_of(t, value) : NULL, value};
        }
        place = cell_place(t, DB_CHANGEABLE, parts, false);
    } else {
        place = place_at(t, argument(command, 0));
    }
    return wolf_bit(argument(command, 3), INDIRECT_TARGET_BIT)
               ? place_through(t, place_as_number(t, place), false)
               : place;
}

static void assign_range(Translator *t, const WolfCommand *command, Rules rules, Sum value) {
    enum { MOST_SPELT_OUT = 24 };
    int32_t flags = argument(command, 3);
    int32_t first = argument(command, 0);
    int32_t more = argument(command, 4);
    bool is_indirect = wolf_bit(flags, INDIRECT_TARGET_BIT);
    if (!is_indirect && more < MOST_SPELT_OUT && first < INT32_MAX - MOST_SPELT_OUT) {
        for (int32_t i = 0; i <= more; i++) {
            assign_sum(t, rules, place_at(t, first + i), wolf_bits(flags, 8, 4), value);
        }
        return;
    }
    const char *from = is_indirect ? number_of(t, first) : FORMAT(t, "%d", first);
    emit_item(t, "for", "address");
    emit_field(t, "from", "%s", from);
    emit_field(t, "to", "%s + %s", from, number_of(t, more));
    YamlMark body = yaml_open(t->out, "  do");
    assign_sum(t, rules, place_through(t, "address", false), wolf_bits(flags, 8, 4), value);
    yaml_close(t->out, body, "[]");
}

void translate_set_number(Translator *t, const WolfCommand *command) {
    Rules rules = rules_of(t, command);
    Sum value = right_side(t, rules, command);
    int32_t flags = argument(command, 3);
    if (wolf_bit(flags, RANGE_BIT) && argument(command, 4) > 0) {
        assign_range(t, command, rules, value);
    } else {
        assign_sum(t, rules, target_place(t, command), wolf_bits(flags, 8, 4), value);
    }
}
