// Scripts after checking: every name is resolved, every type is known, and every conversion is
// spelt out. The emitter has nothing left to decide but registers.
#pragma once

#include "script/commands/builtin.h"

// A local variable. The chain of `outer` links is all that is in scope.
typedef struct Declared Declared;
struct Declared {
    Declared *outer;
    const char *name;
    const char *owner; // Of a parameter: its common or signal.
    Type type;
    LocalKind kind;
    Span span;
    int32_t depth;      // The length of the chain.
    bool is_used;       // Some expression names it.
    const char *block;  // If it opens a block that a `goto` may not enter: that block's command.
    bool is_translated; // As a Variable's.
    Local *local;       // Set by the emitter.
};

// What two scopes have in common.
Declared *shared_scope(Declared *a, Declared *b);

typedef enum {
    EXPR_SCALAR,      // `value`.
    EXPR_TEXT,        // `text`, which may be that of the literal `index`.
    EXPR_CONSTANT,    // The literal `index`.
    EXPR_LOCAL,       // `declared`.
    EXPR_GLOBAL,      // The global `index`.
    EXPR_SELF,        // The event's self variable `index`.
    EXPR_COMMON_SELF, // The common's self variable `index`.
    EXPR_ACTOR_SELF,  // At the address that the native `index` finds from the operands.
    EXPR_ITEM,        // Of a list, a dictionary or a record, at an index or a key.
    EXPR_FIELD,       // The field `index` of a row.
    EXPR_OPERATION,   // `opcode`, on up to two operands.
    EXPR_COMPARE,     // `comparison` of two reals, or of two other scalars.
    EXPR_AND,
    EXPR_OR,
    EXPR_NOT,
    EXPR_EITHER, // The second operand if the first holds; else the third.
    EXPR_LIST,
    EXPR_DICT,        // As EXPR_NATIVE. It is written out, so its type may still change.
    EXPR_SORTED,      // A list; by what the second operand gives, if there is one.
    EXPR_EACH,        // In that operand: the item.
    EXPR_JOIN,        // A new text. Each operand is a native that adds to the EXPR_JOINED.
    EXPR_JOINED,      // The address of the text that is being joined.
    EXPR_CALL,        // The function `index`.
    EXPR_CALL_COMMON, // The common that is the first operand.
    EXPR_NATIVE,      // The native `index`.
    EXPR_ADDRESS,     // Of its operand, which is a place.
    EXPR_CURRENT,     // The target of the assignment that this is part of.
} ExprKind;

typedef enum {
    COMPARE_EQUAL,
    COMPARE_UNEQUAL,
    COMPARE_LESS,
    COMPARE_AT_MOST,
    COMPARE_GREATER,
    COMPARE_AT_LEAST,
} Comparison;

typedef struct Expr Expr;
struct Expr {
    ExprKind kind;
    Type type;
    Span span;
    bool changes;       // Evaluating it may change a variable.
    bool is_unfilled;   // A text whose `${` was written between the quotes of an expression.
    bool is_table;      // A constant that lists the rows of a table.
    bool is_translated; // It is read from what has `translate: true`.
    int32_t position;   // As an argument: which parameter it is for. Operands are in written order.
    int32_t mention;    // Of a name: see mention_of_expr().
    const char *label;  // In an `assert`: how to show its value.
    Expr **operands;
    int32_t operand_count;
    int32_t index;
    union {
        Value value;
        const char *text;
        Declared *declared;
        const Expr *start; // Of a dictionary's item: what a missing key is added with; or NULL.
        Opcode opcode;
        Comparison comparison;
        const Builtin *builtin; // Of a native; NULL for the compiler's own.
    };
};

static inline bool is_this(const Expr *expr) {
    return expr->kind == EXPR_OPERATION && expr->opcode == OP_GET_THIS;
}

typedef enum {
    STATEMENT_EVALUATE, // `value`, for its effect.
    STATEMENT_SET,      // `target` = `value`. With `+=` and the like, `last` is its EXPR_CURRENT.
    STATEMENT_LET,      // `declared` = `value`.
    STATEMENT_BLOCK,    // `body`, with a scope of its own.
    STATEMENT_IF,       // `value`, `body` and `otherwise`.
    STATEMENT_MATCH,    // `value`, `cases` and `otherwise`.
    STATEMENT_WHILE,    // `value`, or NULL for ever.
    STATEMENT_REPEAT,   // `value` times; `declared` counts.
    STATEMENT_FOR,      // `declared` from `value` to `last`, by `step` if there is one.
    STATEMENT_FOR_IN,   // `declared` in `value`.
    STATEMENT_LABEL,    // `declared` is what is in scope there.
    STATEMENT_GOTO,     // To `label`; `declared` is what is in scope here.
    STATEMENT_BREAK,
    STATEMENT_CONTINUE,
    STATEMENT_RETURN,     // With `value`, if there is one.
    STATEMENT_START,      // `value` is the call, and `last` its `on`, if it has one.
    STATEMENT_WAIT,       // `value` frames.
    STATEMENT_WAIT_UNTIL, // `value`.
    STATEMENT_YIELD,      // For what the last native asked.
    STATEMENT_FOREGROUND, // `value` if it pauses, then `body`. `declared` is its mark.
    STATEMENT_ASSERT,     // `value`; `last` reports the failure.
} StatementKind;

typedef struct Statement Statement;

typedef struct {
    int64_t key;
    Statement *body;
    Span span;  // Its key, or an option's text.
    Span needs; // An option's `enabled` or `when`, if it has one.
    bool is_option;
} Case;

// One command gives one statement or several.
struct Statement {
    Statement *next;
    Span span;
    StatementKind kind;
    int32_t command;
    int32_t case_count;
    int32_t label_number; // Set by the emitter.
    bool opens_command;
    bool command_waits;      // On the one that opens it: the command itself can wait.
    bool can_work_out_again; // Of a `let` that the author wrote: its value changes nothing.
    Expr *target;
    Expr *value;
    Expr *last;
    Expr *step;
    Expr *whole_call; // The call within `value` that may wait.
    Declared *declared;
    Statement *body;
    Statement *otherwise;
    union {
        Case *cases;
        Statement *label;
    };
};
