// A build is one version of a game's files, compiled for debugging. It is reference-counted, since
// rewind keeps the earlier ones alive.
#pragma once

#include "script/commands/builtin.h"
#include "script/compile/compile.h"
#include "tools/debug/debugger.h"

// A file that holds scripts.
typedef struct {
    const SourceFile *file;
    bool *has_command; // By line number.
    bool is_library;
    bool is_marked; // That is filled in when build_listing() first gives it.
} Listing;

// The globals of the game itself, or of one library.
typedef struct {
    const char *library; // "" for the game's.
    ARRAY(int32_t) globals;
} GlobalGroup;

typedef enum { QUERY_EXPRESSION, QUERY_COMMAND } QueryKind;

typedef struct {
    Query query;
    const char *problem; // NULL if it compiled.
} CompiledQuery;

// An edited declaration whose value play had changed.
typedef struct {
    const char *key;       // Of the variable, or of the event that has the setting.
    const char *setting;   // Its name, or "" for a variable.
    int64_t answered_tick; // The offer is closed from this tick on.
} Offer;

typedef struct {
    Compiler *compiler;
    const Content *content; // NULL if the game has errors.
    Diagnostics problems;
    int32_t own_function_count; // Later functions were typed into the debugger.
    int32_t holders;

    Arena arena;
    ARRAY(Listing) listings; // The game's and then the libraries', each in order of path.
    ARRAY(GlobalGroup) groups;
    ARRAY(const Builtin *) properties;
    MatchTable entry_keys; // Those of dictionaries that have been shown, as they are written.
    NameTable query_keys;
    ARRAY(CompiledQuery) queries;

    // What the reload into this build lost, and what it offers.
    Diagnostics losses;
    NameTable offer_keys;
    ARRAY(Offer) offers;
} Build;

// Compiles the files. The result is never NULL, and has one reference. It takes over `problems`,
// the errors from opening the files. If `files` is NULL, the build holds only those.
// It is for debugging and has lints, whatever `options` says.
Build *build_new(Files *files, CompileOptions options, Diagnostics *problems);

Build *build_hold(Build *build);

// Takes NULL too.
void build_release(Build *build);

// Empties the build's losses and offers: after a rewind, the game can be reloaded into it again.
void build_forget_reload(Build *build);

// Compiles a typed expression or command, and caches the result. Do not call it while a script is
// running.
CompiledQuery build_query(Build *build, QueryKind kind, const char *origin, const char *text,
                          QueryScope scope);

bool build_has_command(const Build *build, const char *name);

// The listing of the file at `path`, or NULL if that holds no script.
const Listing *build_listing(const Build *build, const char *path);

// The source line of a site. Its path is "" for NO_SITE and for typed code.
SourceLine build_line(const Build *build, int32_t site, Arena *arena);

// Whether the instruction is the TRACE that comes before a command.
bool opens_command(const Instruction *instruction);

SourceLine source_line_of(Span span, Arena *arena);

// The line with that number, without its "\n".
Span source_file_line(const SourceFile *file, int32_t number);

// Adds the first error and its cure, as one sentence.
void problems_summarise(const Diagnostics *problems, int32_t first, Buffer *out);
