// The steps that turn a game's files into definitions, in the order in which compile.c takes them.
#pragma once

#include "script/compile/compiler.h"
#include "script/compile/grammar.h"

// sources.c: parses every file, and sorts what they define into sections. Returns false if there is
// no game.yaml to go by.
bool read_sources(Compiler *compiler);

// broken_files.c

// Puts in doubt what a file that cannot be parsed may define. `source` is NULL if it is unreadable.
void note_broken_file(Compiler *compiler, const SourceFile *source);

// For diag_unknown(). An event that a tile or a Tiled object gives is not named in any YAML.
const char *words_that_define_event(Compiler *compiler, const char *name);

// Of a broken game.yaml, the settings by which other files are read; NULL if those are broken too.
const Node *salvage_settings(Compiler *compiler, const SourceFile *source);

// settings.c
typedef enum {
    SETTING_FORMAT = SECTION_COUNT + 3, // After the sections, `enums`, `extend` and `library`.
    SETTING_ID,
    SETTING_TITLE,
    SETTING_SCREEN,
    SETTING_TILE,
    SETTING_FPS,
    SETTING_BACKGROUND,
    SETTING_IMAGES,
    SETTING_START,
    SETTING_PLAYER,
    SETTING_CAMERA,
    SETTING_WORLDS,
    SETTING_BUTTONS,
    SETTING_WINDOW_SOUNDS,
    SETTING_WINDOWS_PAUSE,
    SETTING_SOUNDFONT,
    SETTING_LANGUAGE,
    SETTING_USE,
    SETTING_ALLOW,
    GAME_FILE_KEY_COUNT,
} SettingId;

void read_settings(Compiler *compiler);
void read_assets(Compiler *compiler);

// Reads a KEY_MAPPING of `start_shape`, once the maps have been read.
extern const Shape start_shape;
Start read_start(Compiler *compiler, const Node *node);

// allow.c: the setting `allow`, and the names in a file's `# allow:` comments.
void read_allowed_warnings(Compiler *compiler);
void check_allow_comments(const SourceFile *file, Diagnostics *diag);

// values.c: globals, constants and commons. Names come first, so that any may use any other.
extern const Shape common_shape;
void name_values(Compiler *compiler);
void read_values(Compiler *compiler);
void read_commons(Compiler *compiler);

// cast.c
extern const Shape cast_shape;
void read_cast(Compiler *compiler);

// extensions.c

// Puts the game's own after those of libraries, so that it has the last word.
void order_extensions(Compiler *compiler);
void replace_assets(Compiler *compiler);
void read_extensions(Compiler *compiler);

// The extension that gives a constant its value, or NULL.
const Written *last_extension_of(Compiler *compiler, const Symbol *symbol);

// rules.c
extern const Shape rule_shape;

// Adds to the rules that end with `earlier`, and returns the last. They are a table's, whose rows
// have the type `row`; or, with `self`, a template's.
const Rule *read_rules(Compiler *compiler, Entry entry, const Rule *earlier, Type row,
                       const Variables *self);

// tables.c
extern const Shape table_shape;
void name_rows(Compiler *compiler);
void read_table(Compiler *compiler, int32_t index);
FieldLayout *lay_out_fields(Compiler *compiler, const Variables *fields);
Suggestion suggest_field(const Compiler *compiler, const Variables *fields, const char *name);

// events.c
extern const Shape template_shape;
extern const Shape event_shape;
extern const Shape player_shape;
void read_templates(Compiler *compiler);
void read_player(Compiler *compiler);

// Reports, at `blame`, a movement of the player's that has a dash and no button for it.
void require_dash_button(Compiler *compiler, const Movement *movement, const Node *blame);

const Blueprint *template_blueprint(Compiler *compiler, const Node *name);

// Reads an event of a map. `at` gets that key, which is the caller's to read.
const Blueprint *read_event(Compiler *compiler, const char *map, Pair pair, Entry *at);

// A blueprint with one page and no keys, for a common with a trigger or for tests.
Blueprint *stand_in_blueprint(Compiler *compiler, Definition is, Page **page);

// Sums up what each blueprint's `when`s read, once they have been checked.
void gather_conditions(Compiler *compiler);

// selves.c

// Reads a `self` key. The variables of the template, if there is one, come first.
Variables read_self_variables(Compiler *compiler, const Blueprint *template, Entry entry,
                              const char *path);

// Gives an `owner` to those that have none yet, after the common, template or event at `path`.
void name_owner(Compiler *compiler, Variables *self, const char *path);

// Says that the current unit has events with these self variables, or that some event has these
// tags.
void note_self_names(Compiler *compiler, const Variables *self);
void note_tags_as_given(Compiler *compiler, TagList tags);

// Reports each tag in a `hits` that no event has.
void check_hit_tags(Compiler *compiler);

// maps.c
extern const Shape map_shape;
void read_maps(Compiler *compiler);

// Reports a cell that is outside its map, and warns of one where the player would be in a wall.
bool check_arrival(Compiler *compiler, int32_t map, Point cell, Span span);

// Finds an event of a map by name, or reports that there is none.
const Placement *require_placement(Compiler *compiler, int32_t map, const char *name, Span span);

// tests.c
extern const Shape test_shape;
void read_tests(Compiler *compiler);
