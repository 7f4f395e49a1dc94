// Turns one checked script into plain, unoptimised instructions. Registers are handed out like a
// stack, and `locals` always says which of them own an object.
#pragma once

#include "script/compile/emit/code.h"
#include "script/vm/vm.h"

typedef struct Loop Loop;
typedef struct Place Place;

// A `goto`, whose way out of its scopes is written once its label's scope is known.
typedef struct {
    const Statement *statement;
    const Local *locals;
    int32_t top;
    int32_t label;
} Departure;

// A part of a `set` that has been worked out already, and the register that owns its value.
typedef struct {
    const Expr *expr;
    int32_t reg;
} Evaluated;

typedef struct {
    Compiler *compiler;
    const Script *script;
    Code code;
    int32_t top; // The first free register.
    const Local *locals;
    int32_t command;
    int32_t common_self; // The register with the address of the common's self variables.
    const Loop *loop;
    ARRAY(Departure) departures;
    ARRAY(const Statement *) plain_lets; // That change nothing, and have met no wait yet.

    const Place *current; // For EXPR_CURRENT.
    int32_t joined;       // For EXPR_JOINED.
    int32_t each;         // For EXPR_EACH.
    ARRAY(Evaluated) evaluated;
    bool notes_values; // For a failed `assert` to show.
} Emitter;

// What is in scope, to go back to.
typedef struct {
    const Local *locals;
    int32_t top;
} Mark;

// emitter.c

void emit(Emitter *emitter, Span span, Opcode opcode, int32_t a, int32_t b, int32_t c);
void emit_probe(Emitter *emitter, Span span, TracePoint point); // If the program `has_probes`.
void emit_load(Emitter *emitter, Span span, int32_t reg, Value value);
void emit_runtime(Emitter *emitter, Span span, const Native *native, int32_t result, int32_t first);
int32_t label_new(Emitter *emitter);
void label_place(Emitter *emitter, int32_t label);
int32_t register_new(Emitter *emitter);

// Each says that from now on the register holds a local, or owns a temporary if it is an object.
void scope_add(Emitter *emitter, Declared *declared, int32_t reg);
void scope_add_temporary(Emitter *emitter, Type type, int32_t reg);

// Likewise for a LOCAL_HELD, which saves know by its number within the command.
void scope_add_held(Emitter *emitter, int32_t number, Type type, int32_t reg);

// Gives each of the `plain_lets` that is still in scope its `first_value`.
void emit_first_values(Emitter *emitter);

Mark scope_mark(const Emitter *emitter);

// Releases what has come into scope since `locals`, for a jump out: the scope itself stays.
void emit_scope_exit(Emitter *emitter, Span span, const Local *locals);

// Releases it, and goes back to the mark.
void scope_close(Emitter *emitter, Span span, Mark mark);

// values.c

// Returns a register that holds the value until the caller's scope is closed. It may be a local's
// own. If `must_last`, no change to any variable can take an object from under it.
int32_t emit_value(Emitter *emitter, const Expr *expr, bool must_last);

// Puts the value in a register that holds nothing, and which the caller must take as its owner.
void emit_owned(Emitter *emitter, const Expr *expr, int32_t reg);

// Jumps to `label` if the condition is `when`.
void emit_branch(Emitter *emitter, const Expr *condition, bool when, int32_t label);

// Fills a new window with a call's common and arguments, and returns it. The callee owns them.
int32_t emit_window(Emitter *emitter, const Expr *call, bool needs_common);

bool call_can_wait(const Emitter *emitter, const Expr *call);

// places.c

// Something that can be assigned to, with its indexes and actors worked out.
struct Place {
    const Expr *expr;
    const Place *list; // Of an item: its container.
    int32_t operand;   // The index, key, row or actor.
};

// Of an EXPR_ITEM in a record: which field it is; else NOT_FOUND.
int32_t member_of(const Expr *item);

// Reads an item from the container in that register, which may be `reg` itself.
void emit_item_load(Emitter *emitter, const Expr *item, int32_t reg, int32_t container,
                    int32_t key);

// `must_last` is as for emit_value().
const Place *place_prepare(Emitter *emitter, const Expr *expr, bool must_last);
void place_load(Emitter *emitter, const Place *place, int32_t reg);
void place_address(Emitter *emitter, const Place *place, int32_t reg);
void emit_set(Emitter *emitter, const Statement *statement);

// statements.c

void emit_statements(Emitter *emitter, Statement *first);
void emit_departures(Emitter *emitter);
