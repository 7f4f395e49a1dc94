#include "script/compile/check/lexer.h"

#include "engine/containers/memory.h"
#include "engine/text/tr.h"
#include "engine/text/utf8.h"

#include <string.h>

typedef struct {
    const char *spelling;
    LexKind kind;
    const char *cure;
    const char *meant;
} Sign;

// Longer signs come before those that they start with.
static const Sign signs[] = {
    {".", LEX_DOT},
    {"(", LEX_OPEN_PARENTHESIS},
    {")", LEX_CLOSE_PARENTHESIS},
    {",", LEX_COMMA},
    {"[", LEX_OPEN_BRACKET},
    {"]", LEX_CLOSE_BRACKET},
    {"{", LEX_OPEN_BRACE},
    {"}", LEX_CLOSE_BRACE},
    {":", LEX_COLON},
    {"==", LEX_EQUAL},
    {"=>", LEX_STRAY, TR_LATER("write `>=`"), ">="},
    {"=<", LEX_STRAY, TR_LATER("write `<=`"), "<="},
    {"=", LEX_ASSIGN},
    {"!=", LEX_UNEQUAL},
    {"<=", LEX_AT_MOST},
    {"<>", LEX_STRAY, TR_LATER("write `!=`"), "!="},
    {"<", LEX_LESS},
    {">=", LEX_AT_LEAST},
    {">", LEX_GREATER},
    {"+=", LEX_PLUS_ASSIGN},
    {"++", LEX_STRAY, TR_LATER("write `+= 1`"), " += 1"},
    {"+", LEX_PLUS},
    {"-=", LEX_MINUS_ASSIGN},
    {"-", LEX_MINUS},
    {"*=", LEX_TIMES_ASSIGN},
    {"**", LEX_STRAY, TR_LATER("there is no power sign: write `pow(a, b)`")},
    {"*", LEX_TIMES},
    {"/=", LEX_DIVIDE_ASSIGN},
    {"//", LEX_STRAY,
     TR_LATER("write `/`, which drops the remainder of two ints; a comment starts with `#`")},
    {"/", LEX_DIVIDE},
    {"%=", LEX_REMAINDER_ASSIGN},
    {"%", LEX_REMAINDER},
    {"&&", LEX_STRAY, TR_LATER("write `and`"), "and"},
    {"&", LEX_STRAY, TR_LATER("write `and`, or `bit_and(a, b)` for bits"), "and"},
    {"||", LEX_STRAY, TR_LATER("write `or`"), "or"},
    {"|", LEX_STRAY, TR_LATER("write `or`, or `bit_or(a, b)` for bits"), "or"},
    {"!", LEX_STRAY, TR_LATER("write `not`"), "not"},
    {"^", LEX_STRAY, TR_LATER("write `pow(a, b)` for a power, or `bit_xor(a, b)` for bits")},
    {"${", LEX_STRAY, TR_LATER("this is an expression already, so leave out the `${` and `}`")},
    {"?", LEX_STRAY, TR_LATER("write `a if condition else b`")},
    {";", LEX_STRAY,
     TR_LATER("give each command an item of its own, or `set` a list of assignments")},
    {"×", LEX_TIMES},
    {"÷", LEX_DIVIDE},
    {"−", LEX_MINUS},
    {"≠", LEX_UNEQUAL},
    {"≦", LEX_AT_MOST},
    {"≤", LEX_AT_MOST},
    {"≧", LEX_AT_LEAST},
    {"≥", LEX_AT_LEAST},
    {"、", LEX_COMMA},
    {"。", LEX_STRAY, TR_LATER("write a half-width `.`"), "."},
    {"ー", LEX_STRAY,
     TR_LATER("it is the mark of a long vowel; to subtract, write a half-width `-`"), "-"},
    {"#", LEX_STRAY, TR_LATER("a comment starts with a half-width space and a half-width `#`")},
    {"・", LEX_STRAY, TR_LATER("write a half-width `/`"), "/"},
    {"「", LEX_STRAY, TR_LATER("write `\"` round a text, or `[` for an index")},
    {"」", LEX_STRAY, TR_LATER("write `\"` round a text, or `]` for an index")},
    {"“", LEX_STRAY, TR_LATER("write a straight `\"` round a text"), "\""},
    {"”", LEX_STRAY, TR_LATER("write a straight `\"` round a text"), "\""},
    {"‘", LEX_STRAY, TR_LATER("write a straight `'` round a text"), "'"},
    {"’", LEX_STRAY, TR_LATER("write a straight `'` round a text"), "'"},
};

static uint32_t take(const char **at) {
    unsigned char byte = (unsigned char)**at;
    if (byte >= 0x80) {
        return unicode_narrow(utf8_next(at));
    }
    *at += byte != 0;
    return byte;
}

static uint32_t peek(const char *at) {
    return take(&at);
}

static bool is_digit(uint32_t character) {
    return character >= '0' && character <= '9';
}

static const char *past_name(const char *at) {
    const char *next = at;
    while (unicode_is_name_part(utf8_next(&next))) {
        at = next;
    }
    return at;
}

// Letters that follow are taken too, so that `2x` is reported whole.
static const char *past_number(const char *at) {
    uint32_t previous = 0;
    for (;;) {
        const char *next = at;
        uint32_t character = take(&next);
        bool is_exponent_sign =
            (previous == 'e' || previous == 'E') && (character == '-' || character == '+');
        if (!unicode_is_name_part(character) &&
            !((character == '.' || is_exponent_sign) && is_digit(peek(next)))) {
            return at;
        }
        previous = character;
        at = next;
    }
}

static LexKind past_text(const char **at) {
    uint32_t quote = utf8_next(at);
    for (uint32_t character = utf8_next(at); character != 0; character = utf8_next(at)) {
        if (character == quote) {
            return LEX_TEXT;
        }
    }
    return LEX_UNCLOSED_TEXT;
}

static LexKind kind_of_word(const char *word, size_t length) {
    if (length == 3 && memcmp(word, "and", 3) == 0) {
        return LEX_AND;
    }
    if (length == 3 && memcmp(word, "not", 3) == 0) {
        return LEX_NOT;
    }
    return length == 2 && memcmp(word, "or", 2) == 0 ? LEX_OR : LEX_NAME;
}

static Sign past_sign(const char **at) {
    uint32_t first = peek(*at);
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        const char *wanted = signs[i].spelling;
        if (first < 0x80 && first != (uint32_t)*wanted) {
            continue;
        }
        const char *next = *at;
        while (*wanted && peek(wanted) == take(&next)) {
            take(&wanted);
        }
        if (!*wanted) {
            *at = next;
            return signs[i];
        }
    }
    take(at);
    return (Sign){.kind = LEX_STRAY};
}

Lexeme lex(const char *text, uint32_t offset) {
    const char *at = text + offset;
    uint32_t first = peek(at);
    while (first == ' ' || first == '\t' || first == '\n') {
        take(&at);
        first = peek(at);
    }

    Lexeme lexeme = {.kind = LEX_END, .start = (uint32_t)(at - text)};
    const char *name_end = past_name(at);
    if (is_digit(first)) {
        lexeme.kind = LEX_NUMBER;
        at = past_number(at);
    } else if (first == '"' || first == '\'') {
        lexeme.kind = past_text(&at);
    } else if (name_end != at && first != U'ー') {
        lexeme.kind = kind_of_word(at, (size_t)(name_end - at));
        at = name_end;
    } else if (first != 0) {
        Sign sign = past_sign(&at);
        lexeme.kind = sign.kind;
        lexeme.cure = sign.cure;
        lexeme.meant = sign.meant;
    }
    lexeme.end = (uint32_t)(at - text);
    return lexeme;
}
