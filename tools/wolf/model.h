// WOLF RPG Editor's data as plain structs: what every reader fills, and all that the translation
// sees. Text is UTF-8 with "\n" line ends, and is never NULL. All memory is the project's arena.
#pragma once

#include "engine/containers/array.h"
#include "engine/files/files.h"
#include "engine/math/geometry.h"

#include <stdbool.h>
#include <stdint.h>

typedef ARRAY(int32_t) WolfInts;
typedef ARRAY(const char *) WolfTexts;

// The numbers by which WOLF knows its commands.
typedef enum {
    WOLF_UNREAD = -1, // A line of a listing that was not understood.
    WOLF_BLANK = 0,
    WOLF_BOOKMARK = 99,
    WOLF_MESSAGE = 101,
    WOLF_CHOICE = 102,
    WOLF_COMMENT = 103,
    WOLF_DEBUG_TEXT = 106,
    WOLF_IF_NUMBER = 111,
    WOLF_IF_TEXT = 112,
    WOLF_SET_NUMBER = 121,
    WOLF_SET_TEXT = 122,
    WOLF_KEY_INPUT = 123,
    WOLF_QUERY = 124,
    WOLF_BAN_INPUT = 126,
    WOLF_TRANSFER = 130,
    WOLF_SOUND = 140,
    WOLF_PICTURE = 150,
    WOLF_TINT = 151,
    WOLF_SET_TRANSITION = 160,
    WOLF_LOOP = 170,
    WOLF_BREAK = 171,
    WOLF_END_EVENT = 172,
    WOLF_ERASE_EVENT = 173,
    WOLF_TO_TITLE = 174,
    WOLF_QUIT = 175,
    WOLF_CONTINUE = 176,
    WOLF_REPEAT = 179,
    WOLF_WAIT = 180,
    WOLF_ROUTE = 201,
    WOLF_WAIT_FOR_ROUTES = 202,
    WOLF_CALL_BY_ID = 210,
    WOLF_RESERVE = 211,
    WOLF_LABEL = 212,
    WOLF_GOTO = 213,
    WOLF_SAVE_OR_LOAD = 220,
    WOLF_READ_SAVE = 221,
    WOLF_WRITE_SAVE = 222,
    WOLF_OVERWRITE_CHIPS = 242,
    WOLF_DATABASE = 250,
    WOLF_CSV = 251,
    WOLF_DOWNLOAD = 260,
    WOLF_PARTY = 270,
    WOLF_SHAKE = 280,
    WOLF_SCROLL = 281,
    WOLF_EFFECT = 290,
    WOLF_CALL_BY_NAME = 300,
    WOLF_ARM = 401,
    WOLF_KEY_ARM = 402,
    WOLF_ELSE_ARM = 420,
    WOLF_CANCEL_ARM = 421,
    WOLF_LOOP_END = 498,
    WOLF_BRANCH_END = 499,
} WolfCommandId;

// A number from ADDRESS_FIRST up names a variable. Each of these is the first of its range.
enum {
    ADDRESS_FIRST = 1000000,
    ADDRESS_EVENT_SELF = 1000000, // Ten for each event of the map.
    ADDRESS_OWN_SELF = 1100000,
    ADDRESS_CSELF = 1600000,
    ADDRESS_VARIABLE = 2000000, // BANK_SIZE for each bank.
    ADDRESS_STRING = 3000000,
    ADDRESS_RANDOM = 8000000,
    ADDRESS_SYSTEM = 9000000,
    ADDRESS_EVENT_PLACE = 9100000, // Ten for each event.
    ADDRESS_PARTY_PLACE = 9180000,
    ADDRESS_OWN_PLACE = 9190000,
    ADDRESS_SYSTEM_STRING = 9900000,
    ADDRESS_COMMON_SELF = 15000000, // CSELF_COUNT for each common.
    ADDRESS_USER_CELL = 1000000000, // A million for each table, and a hundred for each row.
    ADDRESS_CHANGEABLE_CELL = 1100000000,
    ADDRESS_SYSTEM_CELL = 1300000000,

    BANK_SIZE = 100000,
    CSELF_COUNT = 100,
    INPUT_COUNT = 5, // CSelf 0 to 4 take numbers, and 5 to 9 are strings.
    COMMON_MAX_COUNT = 10000,
    TABLE_MAX_ROWS = 10000,

    TARGET_COMMON = 500000,   // A call's target: this plus the common's number,
    TARGET_RELATIVE = 600100, // or this plus its distance from the caller.
};

// In place of an event's number.
enum { CHARACTER_THIS = -1, CHARACTER_HERO = -2 };

typedef struct {
    int32_t code;
    WolfInts arguments;
} WolfStep;

enum { ROUTE_REPEATS = 1, ROUTE_SKIPS = 2, ROUTE_WAITS = 4 };

typedef struct {
    int32_t speed;
    int32_t frequency;
    int32_t mode;    // Of a page: still, by its steps, at random, or toward the hero.
    int32_t options; // Of a page.
    int32_t flags;
    ARRAY(WolfStep) steps;
} WolfRoute;

typedef struct {
    int32_t id;
    int32_t depth;
    WolfInts arguments;
    WolfTexts texts;
    WolfRoute *route; // Or NULL.
    const char *line; // As a listing had it; or NULL.
    bool is_cut;      // The listing shows only a part of it.
    bool is_garbled;  // It opens a block, but no more of its line was understood.
} WolfCommand;

typedef ARRAY(WolfCommand) WolfScript;

typedef struct {
    int32_t address;
    int32_t comparison;
    int32_t value;
} WolfTest;

typedef enum { COMMON_CALLED, COMMON_AUTO, COMMON_PARALLEL, COMMON_ALWAYS } WolfCommonTrigger;

typedef struct {
    int32_t id; // -1 for a listing.
    const char *name;
    const char *memo;
    WolfCommonTrigger trigger;
    WolfTest condition;
    int32_t number_inputs;
    int32_t text_inputs;
    WolfTexts input_names;
    const char *self_names[CSELF_COUNT]; // These may be NULL.
    int32_t result_self;                 // Or -1.
    WolfScript script;
} WolfCommon;

typedef struct {
    int32_t chip; // Shown in place of an image; or -1.
    const char *image;
    int32_t facing; // As on a numeric keypad.
    int32_t pattern;
    int32_t opacity;
    int32_t trigger;
    ARRAY(WolfTest) conditions;
    WolfRoute route;
    Point reach; // Cells added to each side of it, for its trigger.
    WolfScript script;
} WolfPage;

typedef struct {
    int32_t id;
    const char *name;
    Point cell;
    ARRAY(WolfPage) pages;
} WolfEvent;

typedef struct {
    int32_t id; // -1 if the project does not list it.
    const char *name;
    int32_t tileset;
    Point size;
    int32_t layer_count; // 0 if it has no tiles.
    WolfInts tiles;      // Layer by layer, column by column.
    ARRAY(WolfEvent) events;
} WolfMap;

typedef struct {
    const char *name;
    bool is_text;
    bool is_absent; // A gap between the fields of a table that is known only from its uses.
    int32_t slot;   // Among a row's numbers, or its texts.
    int32_t fallback;
} WolfField;

typedef struct {
    const char *name;
    WolfInts numbers;
    WolfTexts texts;
} WolfRow;

typedef struct {
    int32_t id;
    const char *name;
    const char *memo;
    int32_t row_naming; // 0: typed in; 1: the first text; 2: as the table before; else a table.
    ARRAY(WolfField) fields;
    ARRAY(WolfRow) rows;
} WolfTable;

// As the database command numbers them.
typedef enum { DB_CHANGEABLE, DB_SYSTEM, DB_USER, DB_COUNT } WolfDb;

typedef struct {
    bool is_present;
    ARRAY(WolfTable) tables;
} WolfDatabase;

// The tables of the system database that have a fixed role.
enum {
    SYSTEM_MAPS = 0,
    SYSTEM_MUSIC = 1,
    SYSTEM_AMBIENCE = 2,
    SYSTEM_EFFECTS = 3,
    SYSTEM_STRING_NAMES = 4,
    SYSTEM_PLACES = 7,
    SYSTEM_CHARACTERS = 8,
    SYSTEM_WINDOWS = 10,
    SYSTEM_COLORS = 12,
    SYSTEM_BACKDROPS = 13,
    SYSTEM_VARIABLE_NAMES = 14, // And one more for each spare bank.
};

typedef struct {
    const char *name;
    const char *image;
    WolfTexts autotiles;
    WolfInts tags; // Both of these count the empty tile, the autotiles, then the image's chips.
    WolfInts flags;
} WolfTileset;

enum { SPEED_COUNT = 7 };

typedef struct {
    const char *title;
    const char *hero_image;
    Point screen_px;
    int32_t tile_px;
    int32_t fps;
    int32_t version; // Of the editor, times 100.
    int32_t walk_patterns;
    int32_t line_gap_px;
    bool has_diagonal_images;
    bool walks_diagonals;
    bool half_steps;
    int32_t hero_speeds[SPEED_COUNT]; // In quarter pixels a frame.
    int32_t event_speeds[SPEED_COUNT];
} WolfSettings;

typedef struct {
    int32_t address;
    const char *name;
} WolfVariableName;

typedef struct {
    Arena arena;
    WolfSettings settings;
    bool has_all_commons; // So a call to any other does nothing.
    ARRAY(WolfCommon) commons;
    ARRAY(WolfMap) maps;
    WolfDatabase databases[DB_COUNT];
    ARRAY(WolfTileset) tilesets;
    ARRAY(WolfVariableName) variable_names;
    Files *files;          // Where its images and sounds are; or NULL.
    const char *data_path; // Of its `Data` folder among them: "", or ending in `/`.
    WolfTexts warnings;
} WolfProject;

void wolf_project_init(WolfProject *project, const char *title);
void wolf_project_free(WolfProject *project);

// Translates the format.
void wolf_warn(WolfProject *project, const char *format, ...) PRINTF_LIKE(2, 3);

// What is not there reads as 0, or "".
int32_t wolf_int(WolfInts ints, int32_t index);
const char *wolf_text(WolfTexts texts, int32_t index);

// `count` bits of a word, from bit `first` up.
static inline int32_t wolf_bits(int32_t word, int first, int count) {
    return (int32_t)((uint32_t)word >> first & ((UINT32_C(1) << count) - 1));
}

static inline bool wolf_bit(int32_t word, int bit) {
    return wolf_bits(word, bit, 1) != 0;
}

static inline bool self_is_text(int32_t self) {
    return self >= INPUT_COUNT && self < 2 * INPUT_COUNT;
}

// Whether it is a string variable's: a CSelf, one of the project's, or one of WOLF's own.
bool address_is_string(int32_t address);

// A table of no rows if the project lacks it.
const WolfTable *wolf_system_table(const WolfProject *project, int32_t id);

// An empty row if there is none.
WolfRow wolf_row(const WolfTable *table, int32_t row);

// The command as its listing had it, or else in the editor's clipboard code. On one line.
void wolf_command_format(const WolfCommand *command, Buffer *out);
