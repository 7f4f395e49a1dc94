// What the parts of the compiler share. `read/` turns definitions into content, `check/` turns
// scripts into typed trees, and `emit/` turns those into bytecode.
#pragma once

#include "script/assets/tileset.h"
#include "script/compile/compile.h"
#include "script/compile/index/index.h"
#include "script/compile/tree.h"
#include "script/source/shape.h"
#include "script/source/yaml.h"
#include "script/vm/vm.h"

// What is known of a name that scripts reach as `ACTOR.self.NAME`.
typedef struct {
    const Variable *variable;
    const Variable *rival; // One of the same name and another type, if there is one.
    bool is_translated;    // In any of the events that have it.
} SelfName;

// The game itself, or one library: a space of names.
typedef struct {
    const char *name; // "" for the game.
    bool is_shipped;  // It is built into the engine.
    NameTable self_names;
    ARRAY(SelfName) selves;
} Unit;

// One definition as it was written.
typedef struct {
    Unit *unit;
    const char *name; // In full, and in the content's arena.
    const Node *key;
    const Node *node;
} Written;

typedef enum {
    SECTION_VARIABLES,
    SECTION_CONSTANTS,
    SECTION_COMMONS,
    SECTION_RECORDS,
    SECTION_TABLES,
    SECTION_SIGNALS,
    SECTION_TEMPLATES,
    SECTION_MAPS,
    SECTION_TILESETS,
    SECTION_SPRITES,
    SECTION_PALETTES,
    SECTION_FONTS,
    SECTION_SKINS,
    SECTION_LIGHTS,
    SECTION_PARTICLES,
    SECTION_SOUNDS,
    SECTION_CAST,
    SECTION_TESTS,
    SECTION_COUNT,
} SectionId;

// As in "cannot name a variable". Show one through tr().
extern const char *const section_nouns[SECTION_COUNT];

// In definition order.
typedef struct {
    NameTable names;
    ARRAY(Written) items;
} Section;

// In the order of SectionId.
typedef enum {
    SYMBOL_GLOBAL,
    SYMBOL_CONSTANT,
    SYMBOL_COMMON,
    SYMBOL_RECORD,
    SYMBOL_TABLE,
} SymbolKind;

// A name that expressions can use.
typedef struct {
    SymbolKind kind;
    int32_t index; // Among the content's globals, commons, records or tables; or a constant's.
    Span span;
} Symbol;

// For definitions that are read when they are first needed, and so can be found to need themselves.
typedef enum { PROGRESS_UNREAD, PROGRESS_READING, PROGRESS_DONE } Progress;

typedef struct {
    Progress progress;
    int32_t literal;
    bool is_translated;
} Constant;

typedef enum {
    SCRIPT_COMMANDS,
    SCRIPT_CONDITION,
    SCRIPT_RULE,
    SCRIPT_LIVE_TEXT,
    SCRIPT_LIVE_REAL,
    SCRIPT_EXPRESSION,
} ScriptKind;

static inline bool script_kind_is_live(ScriptKind kind) {
    return kind == SCRIPT_LIVE_TEXT || kind == SCRIPT_LIVE_REAL;
}

typedef struct {
    int32_t callee; // A common, or NOT_FOUND for one that is held in a value.
    Span span;
    bool may_wait; // It stands where a common that can wait is allowed.
} CallUse;

typedef struct Summary Summary;
typedef struct ComputedNames ComputedNames;

// What is known of a script once its tree is gone.
typedef struct {
    Conditions reads;
    bool waits; // By a command of its own.
    bool changes;
    const int32_t *callees; // As in CallUse.
    int32_t callee_count;
    const Summary *summary;     // For lints; or NULL.
    const ComputedNames *names; // NULL if it works out none.
} Facts;

typedef struct GameFile GameFile;

// The source of one function.
typedef struct {
    ScriptKind kind;
    int32_t function;
    GameFile *file;
    Unit *unit;
    const Node *node;
    const Node *made_from;       // If the compiler made `node` up: the file's node that decides it.
    const Variables *event_self; // Or NULL.
    bool lacks_template;         // That event's is in a broken file, so it may have more variables.
    int32_t common;              // Or NOT_FOUND.
    const Signal *heard;         // The signal that it hears; or NULL.

    // Of a rule.
    Type row;              // If it is a table's.
    const Node *item_name; // Its `for`, or NULL.
    const Node *items;     // Its `in`.

    // Of a query: see QueryScope.
    const Site *host_site;
    Type wanted;

    const Facts *facts;
    bool is_compiled;

    // Only the copy that check_script() returns has these.
    Statement *body;
    Declared *parameters; // The last of them.
    Conditions reads;
    ARRAY(CallUse) calls;
    bool waits;
    bool changes;
    bool uses_common_self;
} Script;

typedef struct ParsedFile ParsedFile;
typedef struct Module Module;

// One YAML or PO file in one compile.
struct GameFile {
    ParsedFile *parsed;
    ARRAY(Script *) scripts;
    Module *module;          // NULL if it has no scripts.
    const GameFile *earlier; // While scripts are compiled: that whose module it may share; or NULL.
};

// Where what the compiler makes and reports goes just now.
typedef struct {
    Diagnostics *diag;
    Arena *kept;    // For what must last as long as the content.
    Module *module; // NULL unless a script is being compiled.
    bool is_dry;    // A script is being checked only for its tree.
} Target;

// A declared value that names a common, to be checked once all parameters are known.
typedef struct {
    Type type;
    int32_t common;
    Span span;
} CommonUse;

// The `pages` of a template or an event that has its own.
typedef struct {
    const Unit *unit;
    const Blueprint *blueprint;
    NodeList nodes;
} WrittenPages;

// A text in the declared value of a variable, a constant, a parameter or a table's cell.
typedef struct {
    const char *text;
    Span span;
    Span owner; // The name of that variable or field, where it is declared.
} DeclaredText;

typedef struct Draft Draft;
typedef struct TableParts TableParts;
typedef struct Catalogs Catalogs;
typedef struct Lint Lint;
typedef struct Code Code;

struct Compiler {
    Content *content;
    bool is_sound; // The game had no errors.
    bool definitions_are_sound;
    CompileOptions options;
    CompileWork work;
    Diagnostics *game_diag;
    Doubts *doubts; // NULL if every file could be parsed.
    Target target;
    Diagnostics *diag; // The target's.
    Arena arena;       // For what the content does not need, which is all that is below.
    Arena trees;       // For what one script or map needs until it is done, such as a typed tree.
    Arena syntax;      // For parsed expressions, which last only while their script is checked.
    Reader reader;

    NameTable file_paths;
    ARRAY(GameFile *) files;
    GameFile
        loose; // Has the scripts of no such file: live texts, queries and those made for Tiled.
    uint64_t interface;
    ARRAY(uint64_t) literal_hashes;

    Unit *unit;           // Whose definitions are being read.
    const Script *script; // That is being checked or emitted; or NULL.
    NameTable unit_names;
    ARRAY(Unit *) units;
    const Entry *settings; // The keys of game.yaml.
    ARRAY(const Node *) uses;
    Section sections[SECTION_COUNT];
    ARRAY(Written) extensions;
    ARRAY(Written) library_buttons;
    Written window_sounds;   // The game's, or else the first library's.
    TableParts *table_parts; // By table.
    Repeats repeats;
    Catalogs *catalogs;

    NameTable symbol_names;
    ARRAY(Symbol) symbols;
    NameTable renamed_words;    // The last part of each name that has a `was`.
    ARRAY(NameTable) old_words; // What each of those was before.
    Constant *constants;
    Progress *record_progress;
    bool *is_watched;      // By global.
    int32_t reading_depth; // Of constants or templates that name others.
    ARRAY(CommonUse) common_uses;
    Arena text_index; // Holds these two, which have only the texts of one module.
    NameTable text_literal_names;
    ARRAY(int32_t) text_literals;
    int64_t state_bytes; // That a new game will take.

    Draft *templates;
    int64_t inherited_bytes; // What has been copied from templates.
    NameTable given_tags;    // Those that some event has.
    ARRAY(Written) hit_tags;
    ARRAY(Blueprint *) blueprints;
    ARRAY(WrittenPages) written_pages;

    Mentions mentions;                  // On the heap: those outside the scripts.
    Mentions all_mentions;              // Likewise, once index_all() has been asked.
    ARRAY(DeclaredText) declared_texts; // Kept only for lints and the index.

    ARRAY(Script *) scripts; // By function.
    Code *inlinable;         // By common, while a game that is not for debugging is compiled.
    Lint *lint;              // While a game is compiled with lints; else NULL.
    NameTable builtin_names;
    ARRAY(const Builtin *) builtins; // The first row of each name and kind.
    Buffer scratch;
};

#define NEW(compiler, Type) ARENA_NEW(&(compiler)->arena, Type, 1)
#define TREE_NEW(compiler, Type) ARENA_NEW(&(compiler)->trees, Type, 1)
#define KEEP(compiler, Type, count) ARENA_NEW((compiler)->target.kept, Type, (size_t)(count))

// Appends to an array of the content, or of the compiler.
#define CONTENT_PUSH(compiler, array, ...) \
    ARRAY_PUSH_IN(&(compiler)->content->arena, array, __VA_ARGS__)
#define COMPILER_PUSH(compiler, array, ...) ARRAY_PUSH_IN(&(compiler)->arena, array, __VA_ARGS__)

// Returns the target that it replaces.
Target compiler_set_target(Compiler *compiler, Target target);

// The content itself, and the game's diagnostics.
Target compiler_game_target(const Compiler *compiler);

// Adds a function of the current unit, to be checked and emitted later. `name` must last.
Script *compiler_add_script(Compiler *compiler, ScriptKind kind, const char *name, Span span,
                            const Node *node);

// Each returns the number of the literal or native. Equal natives are made only once, and so are
// equal texts until compiler_forget_texts().
int32_t compiler_add_literal(Compiler *compiler, Literal literal, Span span);
int32_t compiler_text_literal(Compiler *compiler, const char *text, Span span);
int32_t compiler_native(Compiler *compiler, Native native);
void compiler_forget_texts(Compiler *compiler);

// Counts toward the limit on a game's state. Past that it reports at `span`, and returns false.
bool compiler_count_state(Compiler *compiler, int64_t bytes, Span span);
bool compiler_has_room(const Compiler *compiler, int64_t state_bytes);

// The type as a message says it. It lasts until the trees are dropped.
const char *type_text(Compiler *compiler, Type type);

// "path:line", likewise.
const char *place_text(Compiler *compiler, Span span);
