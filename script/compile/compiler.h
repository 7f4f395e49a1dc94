// What the parts of the compiler share. `read/` turns definitions into content, `check/` turns
// scripts into typed trees, and `emit/` turns those into bytecode.
#pragma once

#include "script/assets/tileset.h"
#include "script/compile/compile.h"
#include "script/compile/lint/references.h"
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
    SECTION_TABLES,
    SECTION_TEMPLATES,
    SECTION_MAPS,
    SECTION_TILESETS,
    SECTION_SPRITES,
    SECTION_PALETTES,
    SECTION_FONTS,
    SECTION_SKINS,
    SECTION_SOUNDS,
    SECTION_TESTS,
    SECTION_COUNT,
} SectionId;

// In definition order.
typedef struct {
    NameTable names;
    ARRAY(Written) items;
} Section;

typedef enum { SYMBOL_GLOBAL, SYMBOL_CONSTANT, SYMBOL_COMMON, SYMBOL_TABLE } SymbolKind;

// A name that expressions can use.
typedef struct {
    SymbolKind kind;
    int32_t index; // Among the content's globals, commons or tables, or in SECTION_CONSTANTS.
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

// The source of one function, and what checking learns of it.
typedef struct {
    ScriptKind kind;
    int32_t function;
    Unit *unit;
    const Node *node;
    const Variables *event_self; // Or NULL.
    int32_t common;              // Or NOT_FOUND.

    // Of a rule.
    Type row;              // If it is a table's.
    const Node *item_name; // Its `for`, or NULL.
    const Node *items;     // Its `in`.

    // Of a query: see QueryScope.
    const Site *host_site;
    Type wanted;

    Statement *body;
    Declared *parameters; // The last of them.
    Conditions reads;
    ARRAY(CallUse) calls;
    bool changes;
    bool uses_common_self;
} Script;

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

// A use of a name that leaves no trace in the trees.
typedef struct {
    const char *owner; // A table, or "self"; or NULL.
    const char *name;
    Reference reference;
} Mention;

typedef struct Draft Draft;
typedef struct TableParts TableParts;
typedef struct Catalogs Catalogs;

struct Compiler {
    Content *content;
    bool is_sound; // The game had no errors.
    const Decoders *decoders;
    Diagnostics *diag;
    Arena arena;  // For what the content does not need: nodes, trees and all that is below.
    Arena syntax; // For parsed expressions, which last only while their script is checked.
    Reader reader;
    Unit *unit; // Whose definitions are being read.
    NameTable unit_names;
    ARRAY(Unit *) units;
    const Entry *settings; // The keys of game.yaml.
    ARRAY(const Node *) uses;
    Section sections[SECTION_COUNT];
    ARRAY(Written) extensions;
    Written window_sounds;   // The game's, or else the first library's.
    TableParts *table_parts; // By table.
    Repeats repeats;
    Catalogs *catalogs;

    NameTable symbol_names;
    ARRAY(Symbol) symbols;
    NameTable renamed_words;    // The last part of each name that has a `was`.
    ARRAY(NameTable) old_words; // What each of those was before.
    Constant *constants;
    bool *is_watched;      // By global.
    int32_t reading_depth; // Of constants or templates that name others.
    ARRAY(CommonUse) common_uses;
    NameTable text_literal_names;
    ARRAY(int32_t) text_literals;
    int64_t state_bytes; // That a new game will take.

    Draft *templates;
    int64_t inherited_bytes; // What has been copied from templates.
    NameTable given_tags;    // Those that some event has.
    ARRAY(Written) hit_tags;
    ARRAY(Blueprint *) blueprints;
    ARRAY(WrittenPages) written_pages;

    bool keeps_mentions;
    ARRAY(Mention) mentions;

    ARRAY(Script *) scripts; // By function.
    NameTable builtin_names;
    ARRAY(const Builtin *) builtins; // The first row of each name and kind.
    Buffer scratch;
};

#define NEW(compiler, Type) ARENA_NEW(&(compiler)->arena, Type, 1)
#define KEEP(compiler, Type, count) ARENA_NEW(&(compiler)->content->arena, Type, (size_t)(count))

// Appends to an array of the content, or of the compiler.
#define CONTENT_PUSH(compiler, array, ...) \
    ARRAY_PUSH_IN(&(compiler)->content->arena, array, __VA_ARGS__)
#define COMPILER_PUSH(compiler, array, ...) ARRAY_PUSH_IN(&(compiler)->arena, array, __VA_ARGS__)

// Adds a function of the current unit, to be checked and emitted later. `name` must last.
Script *compiler_add_script(Compiler *compiler, ScriptKind kind, const char *name, Span span,
                            const Node *node);

// Each returns the number of the literal or native. Equal texts, and natives, are made only once.
int32_t compiler_add_literal(Compiler *compiler, Literal literal, Span span);
int32_t compiler_text_literal(Compiler *compiler, const char *text, Span span);
int32_t compiler_native(Compiler *compiler, Native native);

// Counts toward the limit on a game's state. Past that it reports at `span`, and returns false.
bool compiler_count_state(Compiler *compiler, int64_t bytes, Span span);

// Keeps it, if that was asked for. The names must last.
void compiler_mention(Compiler *compiler, const char *owner, const char *name, Span span,
                      ReferenceKind kind);

// The type as a message says it. It lasts as long as the compiler.
const char *type_text(Compiler *compiler, Type type);

// "path:line", likewise.
const char *place_text(Compiler *compiler, Span span);
