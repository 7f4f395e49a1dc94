// The text of an expression -> its syntax. Names mean nothing yet.
#pragma once

#include "script/compile/check/lexer.h"
#include "script/source/node.h"
#include "script/vm/value.h"

typedef enum {
    SYNTAX_INT,
    SYNTAX_REAL,
    SYNTAX_TEXT,
    SYNTAX_NAME,
    SYNTAX_UNARY,  // `sign` `left`.
    SYNTAX_BINARY, // `left` `sign` `right`; an assignment too.
    SYNTAX_MEMBER, // `left`.`right`, which is a name.
    SYNTAX_INDEX,  // `left`[`right`].
    SYNTAX_CALL,   // `left`(`right` and its `next`s).
    SYNTAX_LIST,   // [`right` and its `next`s].
    SYNTAX_DICT,   // {`right` and its `next`s}, which are keys and items in turn.
    SYNTAX_IN,     // `left` in `right`; with LEX_NOT for its `sign`, `not in`.
    SYNTAX_EITHER, // `right` if `left` else the `next` of `right`.
} SyntaxKind;

typedef struct Syntax Syntax;
struct Syntax {
    SyntaxKind kind;
    LexKind sign;
    uint32_t start; // Bytes into the scalar.
    uint32_t end;
    int32_t height;
    int32_t item_count;
    const Node *scalar;
    Value number;
    const char *text; // Of a text or a name.
    Syntax *left;
    Syntax *right;
    Syntax *next;
    const Syntax *argument_name; // Of `name = value` in a call.
};

Span syntax_span(const Syntax *syntax);

// Each reports the first mistake and returns NULL.
Syntax *parse_expression(const Node *scalar, Arena *arena, Diagnostics *diag);
Syntax *parse_assignment(const Node *scalar, Arena *arena, Diagnostics *diag);

// Reads the count of `${count|one|many}`, from the byte `start` up to the `|` at `end`.
Syntax *parse_form_count(const Node *scalar, uint32_t start, uint32_t end, Arena *arena,
                         Diagnostics *diag);

// Reads the expression after a `${`, which ends at `*offset`, and moves `*offset` past its `}`.
Syntax *parse_insertion(const Node *scalar, uint32_t *offset, Arena *arena, Diagnostics *diag);

// Reads as much as makes sense of half-typed text, and closes what is open. What is missing is a
// name with no letters. The value of an assignment is the `next` of its target. May return NULL.
Syntax *parse_partly(const Node *scalar, uint32_t offset, Arena *arena);
