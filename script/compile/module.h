// A module is the compiled scripts of one file. It never changes once it is made, so a later
// compile of the same game can share it. That needs all that its scripts saw to be the same:
//
// - The file itself.
// - The names and types that any script can see: interface_hash().
// - Whatever else its scripts asked for. Each such *request* is recorded with its answer, and is
//   made again in the later compile.
//
// So checking and emitting a script must read nothing but those, and change the content only by a
// request or by adding to its numbered tables.
#pragma once

#include "script/compile/compiler.h"

typedef enum {
    REQUEST_DEFINITION, // A question that the definitions answer.
    REQUEST_CALLEE,     // One about what a common does, known once the commons are surveyed.
    REQUEST_CHANGE,     // It changes the content, or reports. Making it twice must do no harm.
} RequestKind;

typedef struct Request Request;

// Its diagnostics go straight to the game's, and are not kept with the module.
typedef int64_t RequestHandler(Compiler *compiler, const Request *request);

struct Request {
    RequestKind kind;
    RequestHandler *handler;

    // For the handler. The texts and the node are copied.
    int64_t numbers[2];
    const char *texts[2];
    const Node *scalar;
    const void *subject; // It must outlive the module.
    Span span;
};

// Returns the handler's answer. A dry run makes no change, and gets a hash of its first text.
int64_t module_request(Compiler *compiler, Request request);

// The same, for a question whose answer the caller has no use for.
void module_depend(Compiler *compiler, Request request);

// Says that the current script holds a span of, or names a line of, a file that may not be its own.
void module_depend_on_file(Compiler *compiler, const SourceFile *source);

// The tables of the content in which a module has a range. Its code holds those numbers, so it has
// the same range in every compile that shares it.
typedef enum { TABLE_LITERALS, TABLE_SITES, TABLE_MATCHES, TABLE_PHRASES, TABLE_COUNT } TableId;

typedef struct {
    int32_t ends[TABLE_COUNT];
} TableEnds;

typedef struct {
    Request request;
    int64_t answer;
    int32_t script; // Its place in the module.
} RecordedRequest;

typedef struct {
    uint64_t identity; // A hash of what it was compiled as.
    int32_t sites_end;
} ModuleScript;

struct Module {
    int32_t holders;
    Arena arena; // Its code, and all that its ranges and its scripts' facts point to.
    bool is_shareable;
    bool has_code;
    ARRAY(ModuleScript) scripts;
    ARRAY(RecordedRequest) requests; // On the heap.
    Mentions mentions;               // Likewise.
    TableEnds before;
    TableEnds after;
    int64_t state_bytes;
    int32_t most_registers;
    Diagnostics problems;
    Diagnostics lint_warnings; // They are shown only if the whole game is sound.
};

// Gives the file a new module, for its scripts to be compiled into.
void module_begin(Compiler *compiler, GameFile *file);

// For each of them, once it is compiled.
void module_add_script(Compiler *compiler, Module *module, const Script *script);
void module_end(Compiler *compiler, Module *module);

// Sets `earlier` in each file whose module is still good as far as the definitions can tell, and
// keeps its ranges free.
void modules_find_earlier(Compiler *compiler);

// Makes such a module the file's own. Returns false if it turns out to be out of date after all.
bool module_share(Compiler *compiler, GameFile *file);

// Takes NULL too.
void module_release(Module *module);

// interface.c

// A hash of all that a script can see without a request.
uint64_t interface_hash(Compiler *compiler);

// A hash of which script it is, and of the variables that are its `self`.
uint64_t script_identity(const Compiler *compiler, const Script *script);

// A hash of all that a script's code takes from a declared value. `literal` may be NOT_FOUND.
uint64_t literal_hash(Compiler *compiler, int32_t literal);
