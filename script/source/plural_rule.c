// A formula is short, so it is worked out straight from its text, in 64 bits on every platform.
#include "script/source/plural_rule.h"

#include "engine/containers/memory.h"

#include <string.h>

enum { MOST_NESTING = 64, MOST_FORMULA_BYTES = 1000, LAST_TRIED = 1000 };

typedef enum {
    OR,
    AND,
    EQUAL,
    UNEQUAL,
    AT_MOST,
    AT_LEAST,
    LESS,
    GREATER,
    PLUS,
    MINUS,
    TIMES,
    DIVIDE,
    REMAINDER,
} Sign;

// Longer signs come before those that they start with.
static const struct {
    const char *spelling;
    int precedence;
} signs[] = {
    [OR] = {"||", 1},       [AND] = {"&&", 2},      [EQUAL] = {"==", 3}, [UNEQUAL] = {"!=", 3},
    [AT_MOST] = {"<=", 4},  [AT_LEAST] = {">=", 4}, [LESS] = {"<", 4},   [GREATER] = {">", 4},
    [PLUS] = {"+", 5},      [MINUS] = {"-", 5},     [TIMES] = {"*", 6},  [DIVIDE] = {"/", 6},
    [REMAINDER] = {"%", 6},
};

typedef struct {
    const char *at;
    uint64_t n;
    int32_t nesting;
    bool has_failed;
} Formula;

// Each of the `work_out` functions is told whether its part counts: one that `&&`, `||` or `?`
// passes over may divide by zero.
static uint64_t work_out(Formula *formula, bool counts);

static bool take(Formula *formula, const char *word) {
    formula->at += strspn(formula->at, " \t");
    bool is_next = !formula->has_failed && *formula->at == *word &&
                   strncmp(formula->at, word, strlen(word)) == 0;
    formula->at += is_next ? strlen(word) : 0;
    return is_next;
}

static void expect(Formula *formula, const char *word) {
    formula->has_failed = !take(formula, word);
}

static uint64_t take_number(Formula *formula) {
    const char *first = formula->at + strspn(formula->at, " \t");
    uint64_t number = 0;
    for (formula->at = first; *formula->at >= '0' && *formula->at <= '9'; formula->at++) {
        number = number * 10 + (uint64_t)(*formula->at - '0');
    }
    formula->has_failed |= formula->at == first;
    return number;
}

static uint64_t work_out_operand(Formula *formula, bool counts) {
    int32_t negations = 0;
    while (take(formula, "!")) {
        negations++;
    }
    uint64_t value = formula->n;
    if (take(formula, "(")) {
        value = work_out(formula, counts);
        expect(formula, ")");
    } else if (!take(formula, "n")) {
        value = take_number(formula);
    }
    return negations == 0 ? value : (value != 0) == (negations % 2 == 0);
}

static uint64_t apply(Sign sign, uint64_t left, uint64_t right) {
    switch (sign) {
    case OR:
        return left || right;
    case AND:
        return left && right;
    case EQUAL:
        return left == right;
    case UNEQUAL:
        return left != right;
    case AT_MOST:
        return left <= right;
    case AT_LEAST:
        return left >= right;
    case LESS:
        return left < right;
    case GREATER:
        return left > right;
    case PLUS:
        return left + right;
    case MINUS:
        return left - right;
    case TIMES:
        return left * right;
    case DIVIDE:
        return right ? left / right : 0;
    default:
        return right ? left % right : 0;
    }
}

static bool take_sign(Formula *formula, int loosest, Sign *sign) {
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        if (signs[i].precedence >= loosest && take(formula, signs[i].spelling)) {
            *sign = (Sign)i;
            return true;
        }
    }
    return false;
}

static uint64_t work_out_signs(Formula *formula, int loosest, bool counts) {
    uint64_t left = work_out_operand(formula, counts);
    for (Sign sign; take_sign(formula, loosest, &sign);) {
        bool is_settled = (sign == OR && left) || (sign == AND && !left);
        uint64_t right = work_out_signs(formula, signs[sign].precedence + 1, counts && !is_settled);
        formula->has_failed |= counts && (sign == DIVIDE || sign == REMAINDER) && right == 0;
        left = apply(sign, left, right);
    }
    return left;
}

static uint64_t work_out(Formula *formula, bool counts) {
    formula->has_failed |= ++formula->nesting > MOST_NESTING;
    uint64_t value = work_out_signs(formula, 1, counts);
    if (take(formula, "?")) {
        uint64_t if_true = work_out(formula, counts && value);
        expect(formula, ":");
        uint64_t if_false = work_out(formula, counts && !value);
        value = value ? if_true : if_false;
    }
    formula->nesting--;
    return value;
}

// Returns -1 if the rule fails.
static int32_t form_of(PluralRule rule, uint64_t n) {
    Formula formula = {rule.formula, n};
    uint64_t form = work_out(&formula, true);
    bool is_whole = !formula.has_failed && strchr(";\n", *formula.at);
    return is_whole && form < (uint64_t)rule.form_count ? (int32_t)form : -1;
}

PluralRule plural_rule_read(const char *line) {
    Formula start = {line};
    expect(&start, "nplurals");
    expect(&start, "=");
    uint64_t form_count = take_number(&start);
    expect(&start, ";");
    expect(&start, "plural");
    expect(&start, "=");
    if (start.has_failed || form_count > PLURAL_MOST_FORMS ||
        strcspn(start.at, ";\n") > MOST_FORMULA_BYTES) {
        return (PluralRule){0};
    }
    PluralRule rule = {(int32_t)form_count, start.at};
    for (uint64_t n = 0; n <= LAST_TRIED; n++) {
        if (form_of(rule, n) < 0) {
            return (PluralRule){0};
        }
    }
    return rule;
}

int32_t plural_rule_choose(PluralRule rule, int64_t count) {
    uint64_t n = count < 0 ? 0 - (uint64_t)count : (uint64_t)count;
    int32_t form = rule.form_count > 1 ? form_of(rule, n) : 0;
    return form < 0 ? 0 : form;
}

bool plural_form_is_exact(PluralRule rule, int32_t form) {
    int32_t takers = 0;
    for (int64_t n = 0; n <= LAST_TRIED && takers < 2; n++) {
        takers += plural_rule_choose(rule, n) == form;
    }
    return takers < 2;
}
