// Every variable as a tree of rows: seeing, editing and pinning them, and the console.
//
// A row is known by its *key*, a text that names the same thing after a rewind or a reload. Keys
// are to be compared and handed back, not read. An event's key is that of its row.
#pragma once

#include "tools/debug/debugger.h"

enum {
    VALUE_SHOWN_BYTES = 200,
    PIN_SAMPLE_COUNT = 600,
    TREE_MAX_ROWS = 50 * 1000 * 1000,
    LOCALS_MAX_ROWS = 2000,
};

typedef struct {
    const char *key;
    const char *name;  // In the tree, its own; in a filtered or pinned row, in full.
    const char *title; // The author's `title`, or "".
    const char *value; // On one line, cut short; texts in quotes. Of a group, how much it holds.
    const char *type;  // Such as "an int"; "" for a group.
    int32_t depth;     // From 0.
    int32_t frames_since_change; // NOT_FOUND if it has not changed since it came into view.
    bool has_value;              // It can be pinned, followed and given a breakpoint.
    bool is_event;
    bool is_wrong; // `value` says why there is none.
    bool can_edit;
    bool can_unfold;
    bool is_unfolded;
    bool is_pinned;
    bool has_breakpoint;
} VariableRow;

typedef ARRAY(VariableRow) VariableRows;

// ---- The tree: globals, libraries, tables, and each event with its scripts' locals ----

int32_t debugger_variable_count(Debugger *debugger);

// Up to `count` rows from the row `first` on. It costs only what it returns.
VariableRows debugger_variables(Debugger *debugger, int32_t first, int32_t count, Arena *arena);

void debugger_unfold(Debugger *debugger, const char *key, bool is_unfolded);

// Clears the filter, unfolds what hides the row, and returns its position; or NOT_FOUND.
int32_t debugger_reveal(Debugger *debugger, const char *key);

// Leaves only the variables and events that have `text` in their name or title, in any letter case
// or width; a text with a dot is looked for in their full names. With "", all are shown.
void debugger_set_filter(Debugger *debugger, const char *text);

// The key of an event of the game as it is now, or "" if there is no such event.
const char *debugger_event_key(Debugger *debugger, ActorId event, Arena *arena);

// The name of what the key stands for, in full.
const char *debugger_key_name(const char *key, Arena *arena);

// The event that a key names or lies within, or NO_ACTOR.
ActorId debugger_event_of(Debugger *debugger, const char *key);

// ---- Editing ----

// The whole value, as debugger_edit() would take it: what an edit box starts with.
const char *debugger_edit_text(Debugger *debugger, const char *key, Arena *arena);

// Gives a variable the value of an expression. A text must be in quotes.
bool debugger_edit(Debugger *debugger, const char *key, const char *expression, Buffer *why);

// Runs a command in YAML (`set: gold += 5`) or an assignment (`gold = 5`), or works out an
// expression. `self` and `this` mean the event with the key `event`; with "", that of the script
// that the game has stopped in. For that script's event, all names are as in the script. Adds the
// value, or what is wrong, to `answer`; both also go to the log. A command that fails changes
// nothing.
bool debugger_console(Debugger *debugger, const char *text, const char *event, Buffer *answer);

typedef struct {
    size_t start;              // Of the part of the text that each name would replace.
    ARRAY(const char *) names; // In order, each once.
} Completions;

// The names that the end of `text` could grow into at the console. `event` is as above.
Completions debugger_complete(Debugger *debugger, const char *text, const char *event,
                              Arena *arena);

// ---- Pins ----

// Takes the key of any row that has a value. Pinning it twice does nothing.
void debugger_pin(Debugger *debugger, const char *key);

// Pins an expression that changes nothing. `event` is the key of its `self`, or "".
bool debugger_pin_expression(Debugger *debugger, const char *expression, const char *event,
                             Buffer *why);

void debugger_unpin(Debugger *debugger, const char *key);

// In the order in which they were pinned. They do not unfold.
VariableRows debugger_pins(Debugger *debugger, Arena *arena);

typedef struct {
    const double *values; // One for each frame, oldest first; the last is of the frame shown.
    int32_t count;        // At most PIN_SAMPLE_COUNT; 0 unless the pin is a number or a bool.
    double low;
    double high;
} Samples;

Samples debugger_samples(Debugger *debugger, const char *key, Arena *arena);
