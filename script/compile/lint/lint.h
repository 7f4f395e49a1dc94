// Warnings that need the whole game: of scripts that compile, but can hardly be what was meant. A
// false alarm is worse than a miss, so whatever cannot be seen through counts in the game's favour.
// Nothing is said of the libraries that ship with the engine.
#pragma once

#include "script/compile/compiler.h"
#include "script/compile/lint/walk.h"

// lint.c

// For a game whose definitions have no errors. Freeing takes NULL too.
Lint *lint_new(Compiler *compiler);
void lint_free(Lint *lint);

// Warns of one checked script that has no errors, once the commons' effects have been spread.
void lint_script(Lint *lint, const Script *script, Diagnostics *diag);

// For a game that has compiled without errors: reports those warnings, and studies the whole.
void lint_game(Lint *lint);

// What some commands may do.
enum {
    MAY_WAIT = 1 << 0,
    MAY_PAUSE = 1 << 1,        // It has a command whose purpose is to wait,
    MAY_PAUSE_MIDWAY = 1 << 2, // with another command after it.
    MAY_TAKE_FOREGROUND = 1 << 3,
    MAY_END_GAME = 1 << 4, // By `quit`, `restart` or `load`.
    MAY_TELEPORT = 1 << 5,
    MAY_ERASE_THIS = 1 << 6,
    MAY_ERASE_ANY = 1 << 7,
    MAY_READ_BUTTONS = 1 << 8,
    MAY_OFFER_CHOICE = 1 << 9,
    MAY_CHANGE_WORLD = 1 << 10, // Anything that is not a variable.
    MAY_CALL_UNKNOWN = 1 << 11, // A common that is held in a value.
    MAY_LEAVE = 1 << 12,        // By `break`, `return`, `goto` or `assert`.
    MAY_CONTINUE = 1 << 13,     // Neither of these two passes from a common to its caller.
};

typedef struct {
    uint32_t flags;
    uint64_t write_bits; // variable_bit() of each variable that may be set.
} SideEffects;

// Of any variable but the self variables of the script's own event.
typedef struct {
    int32_t variable;
    bool truth; // Whether it makes it other than 0. If that cannot be told, there is one of each.
} Write;

// What one script does by itself.
struct Summary {
    SideEffects effects;
    ARRAY(int32_t) callees; // With those that it starts.
    ARRAY(int32_t) started;
    bool starts_unknown; // A common that is held in a value.
    ARRAY(Write) writes;

    // Of its own event's self variables: variable_bit() of those that it may make 0, and not 0.
    uint64_t self_bits[2];
};

// What follows for a script from the rest of the game.
typedef struct {
    SideEffects all;   // With those of every common that it calls or starts.
    bool runs_unasked; // It can run while the player has no control.
} Reach;

// What the index has of a name, as bits.
enum { USED_IN_SCRIPT = 1 << 0, SET_IN_SCRIPT = 1 << 1, SET_OUTSIDE_SCRIPTS = 1 << 2 };
typedef uint8_t Usage;

struct Lint {
    Compiler *compiler;
    const Content *content;
    Diagnostics *diag;
    Arena arena;
    const Script *script; // Which is being looked at.

    const Script **trees; // By function: those that lint_tree() has made.
    ARRAY(int32_t) tree_functions;

    Reach *reaches;         // By function.
    uint32_t unasked_flags; // Of all scripts but tests that run unasked.

    NameTable used_names[NAME_KIND_COUNT]; // See usage_of().
    ARRAY(Usage) usages[NAME_KIND_COUNT];

    // Variables are numbered: the globals, each name of events' self variables, and commons' own.
    bool (*becomes_unasked)[2];  // A script that `runs_unasked` may make it 0, and not 0.
    int32_t *common_self_starts; // By common.
};

// effects.c

const Summary *summarize_script(Lint *lint, const Script *script, Arena *arena);

// Makes the `reaches` of the first `count` functions, which must include all commons.
void spread_effects(Lint *lint, int32_t count);

// Fills in all that is known of the whole game.
void summarize_game(Lint *lint);

static inline const Summary *summary_of(const Lint *lint, int32_t function) {
    return lint->compiler->scripts.items[function]->facts->summary;
}

// The number of the variable that `expr` is, in the current script; or NOT_FOUND. Locals have none.
int32_t variable_number(const Lint *lint, const Expr *expr);

// One of 64 bits, which other variables share; 0 if `expr` is neither a variable nor a local.
uint64_t variable_bit(const Lint *lint, const Expr *expr);
uint64_t local_bit(const Declared *local);

// These include what the commons that are called may do.
SideEffects effects_of_statement(Lint *lint, const Statement *statement);
SideEffects effects_of_list(Lint *lint, const Statement *first);

// Whether it is a command whose purpose is to wait, or the heart of one.
bool is_pause(const Statement *statement);

// Each of these warns of the current script.
void lint_flow(Lint *lint);      // flow.c
void lint_copies(Lint *lint);    // copies.c
void lint_fractions(Lint *lint); // fractions.c
void lint_texts(Lint *lint);     // texts.c
void lint_locals(Lint *lint);    // variables.c

// Each of these warns of the whole game.
void lint_variables(Lint *lint);   // variables.c
void lint_pages(Lint *lint);       // pages.c
void lint_autos(Lint *lint);       // autos.c
void lint_cut_short(Lint *lint);   // cut_short.c
void lint_shown_texts(Lint *lint); // shown_texts.c

// texts.c

// Where these bytes first stand within `span`; with no file, if they do not.
Span find_in_source(Span span, const char *bytes, uint32_t length);

// lint.c

// Of a variable or a template, by its full name. A loose use is under its last word alone.
Usage usage_of(const Lint *lint, NameKind kind, const char *name);

// A script with its tree, which is made again when it is first asked for.
const Script *lint_tree(Lint *lint, int32_t function);

// Drops those trees if they have grown large. None may be in use.
void lint_trim_trees(Lint *lint);

// The expression of a page's `when`, or NULL. Makes that `when` the current script.
const Expr *enter_condition(Lint *lint, const Page *page);

static inline bool is_parameter(const Script *script, const Declared *local) {
    return script->parameters && local->depth <= script->parameters->depth;
}

// How many later pages a page is compared with, so that time stays in step with the game's size.
enum { MOST_LATER_PAGES = 32 };
