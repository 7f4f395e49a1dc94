// Cuts an expression into tokens. Full-width digits and signs, as a Japanese keyboard types them,
// are read as their ASCII twins.
#pragma once

#include <stdint.h>

#include "engine/text/tr.h"

typedef enum {
    LEX_END,
    LEX_NUMBER,
    LEX_TEXT,
    LEX_UNCLOSED_TEXT,
    LEX_NAME,
    LEX_AND,
    LEX_OR,
    LEX_NOT,

    // In the order of Comparison.
    LEX_EQUAL,
    LEX_UNEQUAL,
    LEX_LESS,
    LEX_AT_MOST,
    LEX_GREATER,
    LEX_AT_LEAST,

    // Each sign is followed, five places on, by its assignment.
    LEX_PLUS,
    LEX_MINUS,
    LEX_TIMES,
    LEX_DIVIDE,
    LEX_REMAINDER,
    LEX_PLUS_ASSIGN,
    LEX_MINUS_ASSIGN,
    LEX_TIMES_ASSIGN,
    LEX_DIVIDE_ASSIGN,
    LEX_REMAINDER_ASSIGN,
    LEX_ASSIGN,

    LEX_OPEN_PARENTHESIS,
    LEX_CLOSE_PARENTHESIS,
    LEX_OPEN_BRACKET,
    LEX_CLOSE_BRACKET,
    LEX_OPEN_BRACE,
    LEX_CLOSE_BRACE,
    LEX_COLON,
    LEX_COMMA,
    LEX_DOT,
    LEX_STRAY, // Has no meaning here.
} LexKind;

typedef struct {
    LexKind kind;
    uint32_t start; // Bytes into the text.
    uint32_t end;
    const char *cure;  // For LEX_STRAY, to be shown through tr(); or NULL.
    const char *meant; // Likewise: the sign to write in its place; or NULL.
} Lexeme;

// Reads the first token at or after the byte `offset`.
Lexeme lex(const char *text, uint32_t offset);
