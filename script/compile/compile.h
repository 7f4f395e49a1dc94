// A game's files -> content.
#pragma once

#include "engine/files/files.h"
#include "script/content/content.h"

// Owns a game's content, and remembers its names so that more can be compiled against it.
typedef struct Compiler Compiler;

typedef struct {
    const Decoders *decoders; // See art_init().
    bool for_debugging;       // See Program's `has_traces`.
    bool for_exploring;       // See `has_probes`. It needs `for_debugging`, and no `earlier`.
    bool lints;               // Also gives the warnings that take a study of the whole game.
    bool keeps_index;         // See index/index.h.
    bool keeps_texts;         // Lists every text for translators: Catalogs' `originals`.
    bool forgives_rules;      // A broken rule is reported, but the game plays: see rules_hold().

    // For completion: the file that has CURSOR_WORD in it; or NULL. Only the script that holds that
    // word is checked, and the result cannot be played.
    const char *cursor_path;

    // A compile of the same game, with or without errors; or NULL. Files that have not changed are
    // not parsed again, and if both are for debugging, their scripts are not compiled again either.
    // The result is as it would be without it, and the two can be freed in any order.
    const Compiler *earlier;
} CompileOptions;

// Reports every mistake that it finds. Never NULL: the diagnostics point into its source files, so
// show them before freeing it. `files` is not needed afterwards.
Compiler *compile_game(Files *files, CompileOptions options, Diagnostics *diag);

// NULL if the game had errors.
const Content *compiled_content(const Compiler *compiler);

// Takes NULL too. Every game that plays its content must have been freed.
void compiler_free(Compiler *compiler);

// Something that a tool asks of a running game: see game_run_function().
typedef struct {
    int32_t function;
    Type type;       // TYPE_VOID for commands.
    bool only_reads; // It neither calls a common nor changes anything: game_peek() can run it.
} Query;

// What the names in a query mean.
typedef struct {
    // With one, `self` is that of an event that has it, which must be the owner that the query is
    // run for.
    const Blueprint *blueprint;

    // With one, all is as in that script: its library, its statics and its `self`. The named locals
    // of the site become the query's parameters, oldest first, and cannot be assigned to.
    const Site *site;

    // What an expression is converted to, unless this is TYPE_VOID. The origin is said to need it.
    Type wanted;
} QueryScope;

// Each adds a function to the content, not while one of its games is in the middle of a run.
// `origin` is what messages call the text, such as "--print". `scope` may be NULL.

// An expression that cannot wait.
bool compile_expression_query(Compiler *compiler, const char *origin, const char *text,
                              const QueryScope *scope, Diagnostics *diag, Query *query);

// One command in YAML, such as `set: gold = 5`, or a list of them.
bool compile_command_query(Compiler *compiler, const char *origin, const char *text,
                           const QueryScope *scope, Diagnostics *diag, Query *query);

// Roughly how much memory it holds, its content's included, that `other` does not share.
size_t compiler_bytes(const Compiler *compiler, const Compiler *other);

// What a compile could not take from the earlier one.
typedef struct {
    int32_t files_parsed;
    int32_t files_compiled;
} CompileWork;

CompileWork compiler_work(const Compiler *compiler);
