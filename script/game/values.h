// Values together with their types: making, comparing and showing them.
#pragma once

#include "script/game/game.h"

// These work on one Value for each variable. Filling takes no notice of what was there.
void variables_fill(Game *game, const Variables *variables, Value *values);
void variables_release(Game *game, const Variables *variables, Value *values);
void variables_begin_visit(Game *game, const Variables *variables, Value *values);

void value_retain(Type type, Value value);
void value_release(Game *game, Type type, Value value);

// Retains `value`, and releases what `place` held.
void value_assign(Game *game, Type type, Value *place, Value value);

// A row is equal only to itself, and all else by what it holds. What it looks through
// is added to the heap's `copied_bytes`.
bool values_equal(Game *game, Type type, Value a, Value b);

// Prints containers, and leaves the single values in them to `print_single`.
typedef struct Printer Printer;
struct Printer {
    const Game *game;
    void (*print_single)(const Printer *printer, Type type, Value value);
    size_t end_bytes; // It gives up soon after `out` is this long.
    Buffer *out;
};

void value_print(const Printer *printer, Type type, Value value);
void value_print_plainly(const Printer *printer, Type type, Value value);

// Adds a value as `${...}` shows it. It gives up soon after `out` has passed `most_bytes`.
void value_format(const Game *game, Type type, Value value, size_t most_bytes, Buffer *out);

// For natives. Each returns false, with the VM's fault set, past a limit.
bool give_bytes(Game *game, const char *bytes, size_t length, Value *result);
bool give_text(Game *game, const char *text, Value *result);
bool give_actors(Game *game, const ActorIds *actors, Value *result);

// Ends a native that has just made the object in `result`, which is NULL if the heap refused. It
// charges the script for what was copied; if that is past its limit, the object is released.
bool pay_for_result(Game *game, const Value *result);
