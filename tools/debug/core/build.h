// One version of a game's files, compiled for debugging. Rewind keeps the earlier ones alive, so an
// build counts who holds it.
#pragma once

#include "script/commands/builtin.h"
#include "script/compile/compile.h"
#include "tools/debug/debugger.h"

// A file that holds scripts.
typedef struct {
    const SourceFile *file;
    bool *has_command; // By line number.
} Listing;

// The globals of the game itself, or of one library.
typedef struct {
    const char *library; // "" for the game's.
    ARRAY(int32_t) globals;
} GlobalGroup;

typedef enum { QUERY_EXPRESSION, QUERY_COMMAND } QueryKind;

typedef struct {
    Query query;
    const char *problem; // NULL if it is sound.
} CompiledQuery;

// An edited declaration whose value play had changed.
typedef struct {
    const char *key;       // Of the variable, or of the event that has the setting.
    const char *setting;   // Its name, or "" for a variable.
    int64_t answered_tick; // From which on it is no longer offered.
} Offer;

typedef struct {
    Compiler *compiler;
    const Content *content; // NULL if the game has errors.
    Diagnostics problems;
    int32_t own_function_count; // Those that follow were typed into the debugger.
    int32_t holders;

    Arena arena;
    ARRAY(Listing) listings; // In order of path.
    ARRAY(GlobalGroup) groups;
    ARRAY(const Builtin *) properties;
    NameTable query_keys;
    ARRAY(CompiledQuery) queries;

    // What came of carrying the game into this build.
    Diagnostics losses;
    NameTable offer_keys;
    ARRAY(Offer) offers;
} Build;

// Never NULL, and has one holder. It takes over `problems`, which are those of opening the files.
// With NULL for `files` there is nothing more to it.
Build *build_new(Files *files, const Decoders *decoders, Diagnostics *problems);

Build *build_hold(Build *build);

// Takes NULL too.
void build_release(Build *build);

// Empties its losses and offers: after a rewind, the game can be carried into it a second time.
void build_forget_reload(Build *build);

// Compiles a text that was typed, once however often it is asked. Not during a run.
CompiledQuery build_query(Build *build, QueryKind kind, const char *origin, const char *text,
                          QueryScope scope);

bool build_has_command(const Build *build, const char *name);

// NULL if no script is in that file.
const Listing *build_listing(const Build *build, const char *path);

// Nowhere for NO_SITE, and for what was typed.
SourceLine build_line(const Build *build, int32_t site, Arena *arena);

// Whether the instruction is the one that tells of a command about to run.
bool opens_command(const Instruction *instruction);

SourceLine source_line_of(Span span, Arena *arena);

// The line with that number, without its "\n".
Span source_file_line(const SourceFile *file, int32_t number);

// Adds the first error and its cure, as one sentence.
void problems_summarise(const Diagnostics *problems, int32_t first, Buffer *out);
