// Content: all that a game folder compiles to. Playing never changes it, so any number of games can
// share one.
#pragma once

#include "engine/audio/music.h"
#include "engine/input/bindings.h"
#include "engine/stage/dialog.h"
#include "engine/world/actor.h"
#include "engine/world/map.h"
#include "script/content/match.h"
#include "script/content/translations.h"
#include "script/vm/program.h"

enum { NO_FUNCTION = -1, NO_PAGE = -1, GAME_FORMAT = 1 };

// The player is the first actor that a game makes, so scripts can hold its id as a constant.
#define PLAYER_ID ((ActorId)1 << 32)

// The full names that something had in earlier versions of the game.
typedef struct {
    const char *const *names;
    int32_t count;
} OldNames;

// What every definition has.
typedef struct {
    const char *name;  // In full: `rpg.gold`, or `flame.uses` for a static variable.
    const char *title; // Or NULL.
    OldNames was;
    Span span;
} Definition;

// A sound or a piece of art that has a `was`.
typedef struct {
    Definition is;
    const NameTable *names; // Of its kind.
    int32_t number;
} RenamedAsset;

// A value as it was declared. A game makes each into a Value when it starts: Vm's `constants`.
typedef struct {
    Type type;
    Value scalar;     // Unless it is an object. Of a row: its index, or NOT_FOUND for `none`.
    const char *text; // Of a text.

    // Earlier literals: a record's fields; a dictionary's keys and items in turn; or a list's
    // items, of which the last is repeated up to `size`.
    const int32_t *items;
    int32_t item_count;
    int32_t size;
} Literal;

typedef enum { LASTS_GAME, LASTS_VISIT, LASTS_ALWAYS } Lasts;

// A global, a self variable, a parameter, or a field of a table or a record.
typedef struct {
    Definition is;
    const char *owner; // Of a self variable: as in `berry.self`, after what declares it.
    Type type;
    int32_t first; // A literal; NOT_FOUND for a parameter that is required.
    int32_t size;  // The `size` of a list, or 0.
    Lasts lasts;
    bool may_shrink;    // Of a global: some script replaces it, or changes its length.
    bool is_writable;   // Of a field.
    bool is_translated; // Its texts are, where they are inserted in a text on screen.
    int32_t name_id;    // Of an event's self variable: its number in `self_names`.
} Variable;

typedef ARRAY(Variable) Variables;

// Something that a table asks of its rows, or a template of its events.
typedef struct Rule {
    const struct Rule *earlier; // Or NULL.
    int32_t function;           // Gives a bool. A table's takes the row.
    const char *message;
} Rule;

// A row's fingerprint is a hash of its cells as they were written. These bits depend only on the
// first cell that is in words, which most often is what the row is called; or else are 0.
#define ROW_LABEL_BITS (UINT64_C(0xffffffff) << 32)

typedef struct {
    Definition is;        // A row without a name is called by its index: "0".
    const int32_t *cells; // A literal for each field.
    uint64_t fingerprint; // By which saves know a row without a name.
    Span last_written;    // Its definition, or the last `extend` that names it.
} TableRow;

typedef struct {
    Definition is;
    Variables fields;
    ARRAY(TableRow) rows;
    NameTable row_names;
    const FieldLayout *layout;
    const Rule *rules; // The last, or NULL.
    int32_t all_rows;  // The literal that lists them.
} Table;

// What the values of a type hold, at any depth short of a row's fields.
typedef struct {
    unsigned kinds; // A bit for each TypeKind, with its own.
    int32_t depth;  // How many containers are nested.
} Holdings;

typedef struct {
    Definition is;
    Variables fields;
    const FieldLayout *layout;
    int32_t first; // The literal in which each field has its declared value.
    Holdings holdings;
} RecordType;

typedef struct {
    Type key;
    Type item;
    Holdings holdings;
} DictType;

// Common `n` is the program's function `n`.
typedef struct {
    Definition is;
    Variables parameters;
    Type result;
    Variables self;
    bool runs_while_paused; // When its trigger runs it.
} Common;

// Why a script runs. A page can have scripts for the first PAGE_TRIGGER_COUNT: one for each up to
// TRIGGER_AUTO, and several for each of the rest.
typedef enum {
    TRIGGER_ACTION,
    TRIGGER_PLAYER_TOUCH,
    TRIGGER_EVENT_TOUCH,
    TRIGGER_AUTO,
    TRIGGER_PARALLEL,
    TRIGGER_PAGE_START,
    TRIGGER_HIT,
    TRIGGER_LEAVE,
    TRIGGER_SIGNAL,
    PAGE_TRIGGER_COUNT,
    TRIGGER_STARTED = PAGE_TRIGGER_COUNT, // By the command `start`.
    TRIGGER_OUTSIDE,                      // A test, or what a tool asks to run.
} Trigger;

// "on_action" and so on; ends with NULL.
extern const char *const trigger_names[];

typedef struct {
    Definition is;
    Variables parameters;
} Signal;

enum { PAGE_MAX_SCRIPTS = 64 };

typedef struct {
    Trigger trigger;
    const char *name; // "" for a plain list. Of TRIGGER_SIGNAL, the signal's.
    int32_t function;
    int32_t signal; // Or NOT_FOUND.
} PageScript;

// Those of one trigger are in the order in which they run.
typedef ARRAY(PageScript) PageScripts;

// NULL if there is none.
const PageScript *page_scripts_find(const PageScripts *scripts, Trigger trigger, const char *name);

// The function of the trigger's first script, or NO_FUNCTION.
int32_t page_scripts_first(const PageScripts *scripts, Trigger trigger);

typedef struct {
    int32_t when; // A function, or NO_FUNCTION.
    PageScripts scripts;
    Actor actor; // Its keys. It points at the two members below.
    Movement movement;
    Traits traits;
    bool gives_facing;
} Page;

// What the `when`s of an event read, so that they need not be asked while that stays the same.
typedef struct {
    bool any;           // Whether there is a `when` at all.
    bool reads_self;    // Its own self variables.
    bool reads_more;    // Something that is not watched: they are asked in every frame.
    uint64_t read_bits; // global_bit() of each global.
} Conditions;

static inline uint64_t global_bit(int32_t global) {
    return UINT64_C(1) << (global % 64);
}

// What events are made from: a template, an event as written, or the player. A common with a
// trigger has one too, with a single page, for the event that stands in behind its script.
typedef struct Blueprint {
    Definition is;
    const struct Blueprint *template; // Or NULL.
    Variables self; // Those of its template come first, so the template's scripts work unchanged.
    const Page *pages;
    int32_t page_count; // At least 1.
    Conditions conditions;
    const Rule *rules; // The last, or NULL.
    bool is_template;
    int32_t common; // That it stands in for, or NOT_FOUND.
} Blueprint;

// The script that has that function, and the first page that has it; or NULL.
const PageScript *blueprint_find_script(const Blueprint *blueprint, int32_t function,
                                        int32_t *page);

// What an event counts for toward the limit on state, besides its self variables.
enum { EVENT_BYTES = 168 };

// An event on a map.
typedef struct {
    const char *name;
    OldNames was;
    const Blueprint *blueprint;
    Point position; // In subpixels.
    Point box_px;   // If not 0, it stands in place of the pages' `box`.
    int32_t map;
    Span span;
    bool is_tile; // A tile has placed it, so it is called after its template and its cell.
} Placement;

typedef struct {
    Definition is;
    Map tiles;
    const Movement *player_movement; // Or NULL for the player's own.
    const MusicChange *music;        // Or NULL to leave the music as it is.
    const Ambience *ambience;        // Likewise.
    ARRAY(Placement) events;         // In event order.
    NameTable event_names;
    bool keeps_tiles;
    int32_t events_before; // How many the earlier maps have.
} GameMap;

// Where a game or test begins.
typedef struct {
    int32_t map;    // Or NOT_FOUND, in a game without one.
    Point position; // In subpixels.
    Direction facing;
} Start;

typedef struct {
    Definition is;
    int32_t function;
    Start start;
    int64_t timeout_frames;
    uint64_t seed;
} Test;

typedef struct {
    const char *id;
    const char *title;
    bool is_untitled; // It gives neither, so other games have its id.
    Point screen_px;
    int32_t tile_px;
    int32_t frames_per_second;
    Color background;
    Reading reading;
    Start start;
    NameTable allowed_warnings;
} Settings;

// A property or a value of the language that is a number and can be set, so it can be tweened.
typedef struct {
    NativeHandler *get;
    NativeHandler *set;
    int32_t variant;
    bool is_property;
    bool is_real;
    double low;
    double high;
} Numeric;

// Each array with a table of names has the numbers of that table.
typedef struct {
    Arena
        arena; // Holds all that is here, but for the art and what the compiler keeps for each file.
    Settings settings;
    Art art;
    SoundBank sounds;
    ARRAY(RenamedAsset) renamed_assets;
    Program program;
    Translations translations;

    ARRAY(Literal) literals; // On the heap.
    Variables globals;
    ARRAY(int32_t) watched_globals; // Those that some `when` reads.
    ARRAY(Table) tables;
    ARRAY(RecordType) records;
    ARRAY(DictType) dict_types; // Each only once.
    ARRAY(Common) commons;
    ARRAY(Signal) signals;
    ARRAY(MatchTable) matches;
    ARRAY(Test) tests;
    bool has_rules;

    // Texts on screen that follow variables. The key is a hash of the source, so it can be saved;
    // the function is for game_evaluate(), with no event behind it.
    MatchTable live_keys;
    ARRAY(int32_t) live_functions;
    Aliases live_aliases; // Of those keys.

    NameTable map_names;
    ARRAY(GameMap) maps;
    NameTable template_names;
    ARRAY(const Blueprint *) templates;
    ARRAY(const Blueprint *) stand_ins; // In definition order.
    const Blueprint *player;
    const Blueprint *outsider; // Stands in behind TRIGGER_OUTSIDE.

    ARRAY(const struct Domain *) domains; // In which scripts look names up as they run.
    NameTable numeric_names;
    ARRAY(Numeric) numerics;
    NameTable self_names;
    NameTable tags;
    NameTable buttons;
    Bindings bindings;     // As the game declares them.
    NameTable event_names; // Of all maps.
} Content;

// Takes NULL too.
void content_free(Content *content);
