// What everything in the project will be called in the game, and what the game will need. It is
// made before any script is translated, and the translation adds what it meets.
#pragma once

#include "engine/art/art.h"
#include "tools/wolf/model.h"
#include "tools/wolf/names.h"

typedef struct {
    WolfCommon *source;
    const char *name;
    const char *path;
    bool is_blank;    // It has neither a name nor commands, and is left out.
    bool is_listing;  // Nothing is known of it but its commands.
    bool is_stand_in; // The source calls it, but does not have it.
    Names names;
    const char *statics[CSELF_COUNT]; // NULL until it is used.
    const char *parameters[2 * INPUT_COUNT];
} CommonPlan;

typedef struct {
    const WolfMap *source;
    const char *name;
    const char *path;
    const char **event_names; // In the order of the source.
    Lookup events;            // The same names, by number.
} MapPlan;

typedef struct {
    WolfTable *source;
    WolfDb db;
    int32_t key; // By which the dispatchers know it.
    const char *name;
    const char *constant; // That holds its key.
    const char *reader;   // The common that gives a row, whatever the number.
    const char *writer;   // The common that gives a row to change; NULL if the table cannot be.
    const char *changed;  // The variable that holds such rows.
    const char **field_names;
    const char **row_ids;
    Lookup fields; // WolfFields by their own names.
} TablePlan;

typedef struct {
    int32_t address;
    const char *name;
    const char *title;
} Global;

// An image or a sound that the project has, or only mentions.
typedef struct {
    const char *key;
    const char *name;
    const char *path; // In the game; NULL if it is missing or cannot be used.
    Bytes bytes;
    Point size_px;
    bool is_folded;     // See chips.c.
    bool is_unplayable; // It is there, but is damaged or cannot be copied.
    const char *walker; // An image's sprite as a walking character; or NULL.
} Medium;

// Generated commons that something calls, and habits of the project that change what is written.
typedef struct {
    bool addresses;
    bool calls;
    bool reserving;
    bool databases;
    bool late_escapes;
    bool saving;
    bool saved_cells;
    bool any_key;
    bool places_messages;
    bool sets_choice_sounds;
    bool places_choices;
    bool sets_choice_cursor;
} Needs;

typedef struct {
    WolfProject *project;
    Arena *arena;
    const Decoders *decoders;
    Names names;  // Of variables, commons and tables.
    Names locals; // Of all statics and parameters, which a later global must keep clear of.
    Names art_names;
    ARRAY(CommonPlan *) commons;
    Lookup commons_by_id;
    Lookup commons_by_name;
    ARRAY(MapPlan) maps;
    Lookup maps_by_id;
    ARRAY(TablePlan *) tables;
    Lookup tables_by_key;
    Lookup tables_by_name[DB_COUNT];
    Lookup globals; // By address.
    Lookup images;  // By key.
    Lookup sounds;
    Lookup sprites;         // The YAML of those that events need, by name.
    Lookup sprite_names;    // By that YAML.
    Lookup key_codes;       // Buttons, by WOLF's code for their key.
    Lookup saved_addresses; // That are read from saves.
    Lookup placed_chips;    // That scripts put on maps; the keys are WOLF's numbers for them.
    Needs needs;
} Plan;

void plan_make(Plan *plan, WolfProject *project, const Decoders *decoders);

// Calls `visit` for every command, with its common if it is in one.
void plan_visit_commands(Plan *plan,
                         void (*visit)(Plan *, const WolfCommon *, const WolfCommand *, void *),
                         void *context);

// The variable at an address of a bank or of the strings. Its first use declares it.
const Global *plan_global(Plan *plan, int32_t address);

// Whether a text has an escape that stands for a variable.
bool has_substitution(const char *text);

// commons.c
void plan_commons(Plan *plan);
const char *plan_static(Plan *plan, CommonPlan *common, int32_t self);

// The number of the common that a call by number means; or NOT_FOUND for a map event or a variable.
int32_t called_id(const WolfCommon *caller, int32_t target);

// tables.c
enum { DB_KEY_STEP = 1000 };
static inline int32_t table_key(WolfDb db, int32_t id) {
    return ((int32_t)db + 1) * DB_KEY_STEP + id;
}
void plan_tables(Plan *plan);
const TablePlan *plan_table(const Plan *plan, WolfDb db, int32_t id);

// A row's name, wherever its table takes that from.
const char *plan_row_name(const Plan *plan, const TablePlan *table, int32_t row);

// The table whose own rows give this one's their names.
const TablePlan *plan_naming_table(const Plan *plan, const TablePlan *table);

// inference.c: gives a database that the source lacks the tables that its commands use.
void infer_tables(Plan *plan);

// media.c
void plan_media(Plan *plan);

// Each warns once of a file that is missing.
Medium *plan_image(Plan *plan, const char *path);
Medium *plan_sound(Plan *plan, const char *path);

// chips.c
void fold_tall_tileset(const Plan *plan, Medium *image);

// The cell of a tileset's image that has one of WOLF's chips; or NOT_FOUND.
int32_t chip_cell(const Plan *plan, const Medium *image, int32_t chip);
