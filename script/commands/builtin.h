// Every command, function, value and property of the language is one row, in the file of its
// family. The compiler, the JSON Schema and the reference all read these rows; a new command is a
// row, a handler and a test.
#pragma once

#include "engine/containers/memory.h"
#include "script/content/names.h"

// What an argument is, and so how a command's field is written and which member of Value it fills.
typedef enum {
    IS_NOTHING, // As a command's first parameter: nothing follows its name.

    // An expression.
    IS_INT,
    IS_REAL,
    IS_BOOL,
    IS_ACTOR,

    // In a command's field, the text itself with `${...}`; in a call, an expression.
    IS_TEXT,
    IS_MARKUP, // Its tags are checked, and inserted values are escaped.
    IS_NAME,   // Of something in `domain`; the handler gets its number.
    IS_NAMES,  // One or a list of those; the handler gets a list of ints.
    IS_LOOK,   // A sprite's name in full, a colour, or "": for look_set_sprite().
    IS_EVENT,  // The name of an event on some map, as a text.

    // To be worked out anew in every frame; the handler gets a key of `live_keys`.
    IS_LIVE, // Markup.
    IS_LIVE_REAL,

    IS_PAIR,  // `[x, y]` of int expressions, as `pair`.
    IS_ROUTE, // Steps, as a list of ints: see ROUTE_STEP_INTS.

    // Only functions and properties have these.
    IS_ACTORS,
    IS_TEXTS,
    IS_CELLS,      // A list of `[x, y]`.
    IS_INT_PLACE,  // An int to change in place, as `address`.
    IS_ANY,        // With WANTS_TYPE, the handler is told which.
    IS_LIST,       // Of any type.
    IS_LIST_PLACE, // A list to change in place, as `address`.
    IS_NUMBERS,    // A list of ints or of reals.
    IS_DICT,
    IS_DICT_PLACE,
    IS_KEY,  // Of the type of the first argument's keys.
    IS_KEYS, // As a result: a list of those.
    IS_ITEM, // Of the type of the first argument's items.
    IS_ROW,  // Of any table.
    IS_SAME, // As a result: of the first argument's type.

    // Only the compiler's own commands have these.
    IS_SCRIPT,
    IS_CASES,   // A mapping from values to scripts.
    IS_OPTIONS, // Of a `choice`.
    IS_SPECIAL,
} Form;

// Marks a parameter that may be left out and has no default. See GIVEN().
#define OPTIONAL ""

// The limits of an int or a real, with both ends included. The compiler sees to them, so a handler
// checks only what depends on the game's state or on another argument.
typedef struct {
    int64_t low;
    int64_t high;
} Range;

#define FROM_TO(low, high) .range = (&(const Range){(low), (high)})
#define EITHER_WAY(most) FROM_TO(-(most), most)

typedef struct {
    const char *name;
    Form form;
    const char *fallback; // As it would be written in a field; or OPTIONAL; or NULL if required.
    const char *doc;
    const Domain *domain;
    const Range *range;
} Parameter;

typedef enum {
    BUILTIN_COMMAND,  // `- name: first parameter`, with the others beside it.
    BUILTIN_FUNCTION, // `name(...)`. Rows of one name are tried in turn until the arguments fit.
    BUILTIN_VALUE,    // `name`, which may hold a dot.
    BUILTIN_PROPERTY, // `actor.name`; the actor is the first argument.
} BuiltinKind;

enum {
    CHANGES = 1 << 0,      // It changes the game, so a `when` may not use it. Every command does.
    STEADY = 1 << 1,       // Its result depends on its arguments alone.
    WAITS = 1 << 2,        // The handler may call script_wait_for() or script_wait_frames().
    SPEAKS = 1 << 3,       // It waits for the message window before its fields are evaluated.
    CHECKS_RANGE = 1 << 7, // Its setter sees to its range, so the compiler need not.

    // Each adds an argument after the parameters, in this order.
    WANTS_GIVEN = 1 << 4,   // Bit `n` is set if parameter `n` was written.
    WANTS_TYPE = 1 << 5,    // The `type` of the first argument.
    WANTS_VARIANT = 1 << 6, // The row's `variant`, so that rows can share a handler.
};

// Whether an OPTIONAL parameter was written; if not, its argument is all zeroes.
#define GIVEN(mask, parameter) (((mask).integer >> (parameter)) & 1)

typedef struct {
    const char *name;
    BuiltinKind kind;
    const char *doc;
    const Parameter *parameters; // Of a command, two may share a name: one IS_PAIR, the other not.
    int32_t parameter_count;
    Form result;
    const Domain *result_domain; // What a text names. With IS_NAME, it is set from a number.
    NativeHandler *run;
    NativeHandler *set; // Of what can be assigned to: as `run`, with the new value after any actor.
    const Range *range; // Of that new value.
    Opcode opcode;      // Does the work, if there is no `run`.
    unsigned flags;
    int32_t variant;
} Builtin;

// For a row: `TAKES({"frames", IS_INT, "30", "How long it takes."})`.
#define TAKES(...)                                  \
    .parameters = (const Parameter[]){__VA_ARGS__}, \
    .parameter_count = (int32_t)COUNT_OF(((const Parameter[]){__VA_ARGS__}))

// The same, for an array with a name.
#define TAKES_ALL(array) .parameters = (array), .parameter_count = (int32_t)COUNT_OF(array)

typedef struct {
    const char *title; // A heading in the reference.
    const Builtin *rows;
    int32_t count;
} Family;

#define FAMILY(title, rows) \
    { title, rows, (int32_t)COUNT_OF(rows) }

// Ends with NULL.
extern const Family *const builtin_families[];

// An IS_ROUTE argument holds ROUTE_STEP_INTS ints for each step: its kind, count, x and y.
enum { ROUTE_STEP_INTS = 4 };
