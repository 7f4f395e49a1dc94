#include "script/compile/read/read.h"

#include "engine/text/tr.h"
#include "script/assets/font.h"
#include "script/assets/image_style.h"
#include "script/assets/light.h"
#include "script/assets/movement.h"
#include "script/assets/particles.h"
#include "script/assets/skin.h"
#include "script/assets/sound.h"
#include "script/assets/sound_uses.h"
#include "script/assets/sprite.h"
#include "script/compile/read/page_scripts.h"
#include "script/compile/read/parsed_files.h"
#include "script/compile/read/records.h"
#include "script/compile/symbols.h"
#include "script/library/library.h"

#include <string.h>

enum {
    FILE_ENUMS = SECTION_COUNT,
    FILE_EXTEND,
    FILE_LIBRARY,
    FILE_KEY_COUNT,
    SCREEN_MAX_PX = 4096
};

static const Key keys[GAME_FILE_KEY_COUNT] = {
    [SECTION_VARIABLES] = {"variables", KEY_DECLARATIONS, NULL,
                           "Globals, each with its first value."},
    [SECTION_CONSTANTS] = {"constants", KEY_DECLARATIONS, NULL,
                           "Values with names, which never change."},
    [SECTION_COMMONS] = {"commons", KEY_NAMED, NULL,
                         "Common events: scripts that any other can call.", .shape = &common_shape},
    [SECTION_RECORDS] = {"records", KEY_NAMED, NULL,
                         "Kinds of value that have fields, such as a room.",
                         .shape = &record_shape},
    [SECTION_TABLES] = {"tables", KEY_NAMED, NULL, "Rows of data, such as items or enemies.",
                        .shape = &table_shape},
    [SECTION_SIGNALS] = {"signals", KEY_NAMED, NULL,
                         "News that `emit` sends to each event with an `on_signal` for it.",
                         .shape = &signal_shape},
    [SECTION_TEMPLATES] = {"templates", KEY_NAMED, NULL,
                           "Events to be placed or spawned many times.", .shape = &template_shape},
    [SECTION_MAPS] = {"maps", KEY_NAMED, NULL, "Maps, with their events.", .shape = &map_shape},
    [SECTION_TILESETS] = {"tilesets", KEY_NAMED, NULL,
                          "What the characters of a map's rows stand for.",
                          .shape = &tileset_shape},
    [SECTION_SPRITES] = {"sprites", KEY_NAMED, NULL, "The pictures of actors.",
                         .shape = &sprite_shape, .or_scalar = true},
    [SECTION_PALETTES] = {"palettes", KEY_NAMED, NULL,
                          "The colours of pictures that are drawn in YAML."},
    [SECTION_FONTS] = {"fonts", KEY_NAMED, NULL, "Fonts of the game's own.", .shape = &font_shape},
    [SECTION_SKINS] = {"skins", KEY_NAMED, NULL, "How windows look.", .shape = &skin_shape},
    [SECTION_LIGHTS] = {"lights", KEY_NAMED, NULL,
                        "What actors and tiles can shine with, where it is dark.",
                        .shape = &light_shape},
    [SECTION_PARTICLES] = {"particles", KEY_NAMED, NULL, "Sparks, dust, rain and the like.",
                           .shape = &particles_shape},
    [SECTION_SOUNDS] = {"sounds", KEY_NAMED, NULL, "Effects and music.", .shape = &sound_shape,
                        .or_scalar = true},
    [SECTION_CAST] = {"cast", KEY_NAMED, NULL,
                      "Those who speak, so that `- ann: Hello.` is a line of dialogue.",
                      .shape = &cast_shape},
    [SECTION_TESTS] = {"tests", KEY_NAMED, NULL, "Scripts that play the game, for `wolfling test`.",
                       .shape = &test_shape},
    [FILE_ENUMS] = {"enums", KEY_NAMED, NULL,
                    "Lists of names, such as moods. Each is short for a table with no fields."},
    [FILE_EXTEND] = {"extend", KEY_NAMED, NULL,
                     "Fields and rows for a library's tables, values for its constants and "
                     "variables, and replacements for its sounds, sprites and skins."},
    [FILE_LIBRARY] = {"library", KEY_TEXT, NULL,
                      "Puts all that this file defines under that name."},

    [SETTING_FORMAT] = {"format", KEY_INT, "1",
                        "The version of the language that the game is written in.", .low = 1,
                        .high = INT32_MAX},
    [SETTING_ID] = {"id", KEY_TEXT, NULL,
                    "The name that saves are kept under. The default is made from the title."},
    [SETTING_TITLE] = {"title", KEY_TEXT, "Untitled", "The game's name, as its window shows it."},
    [SETTING_SCREEN] = {"screen", KEY_PAIR, "[320, 240]",
                        "The picture's width and height, in pixels.", .low = 1,
                        .high = SCREEN_MAX_PX},
    [SETTING_TILE] =
        {"tile", KEY_INT, "16",
         "The side of a square cell, in pixels. Only a map drawn in Tiled can have oblong ones.",
         .low = 1, .high = CELL_MAX_PX},
    [SETTING_FPS] = {"fps", KEY_INT, "60", "Frames a second.", .low = 1, .high = 1000},
    [SETTING_BACKGROUND] = {"background", KEY_COLOR, "black", "What shows where nothing is drawn."},
    [SETTING_IMAGES] = {"images", KEY_NAMED, NULL,
                        "How image files are shown, by file or by folder.",
                        .shape = &image_style_shape},
    [SETTING_START] = {"start", KEY_MAPPING, NULL, "Where a new game begins.",
                       .shape = &start_shape},
    [SETTING_PLAYER] = {"player", KEY_MAPPING, NULL, "The player's keys, as an event's.",
                        .shape = &player_shape},
    [SETTING_CAMERA] = {"camera", KEY_MAPPING, NULL,
                        "The camera of maps that have none of their own.", .or_scalar = true,
                        .shape = &camera_shape},
    [SETTING_WORLDS] =
        {"worlds", KEY_NAMES, NULL,
         "Tiled's `.world` files. Maps that touch in one are joined at their edges."},
    [SETTING_BUTTONS] = {"buttons", KEY_NAMED, NULL,
                         "The game's own buttons, and the keys of any button."},
    [SETTING_WINDOW_SOUNDS] = {"window_sounds", KEY_MAPPING, NULL,
                               "The sounds of messages and choices.",
                               .shape = &window_sounds_shape},
    [SETTING_WINDOWS_PAUSE] =
        {"windows_pause", KEY_BOOL, "false",
         "Whether actors and other scripts stand still while a window is open."},
    [SETTING_SOUNDFONT] =
        {"soundfont", KEY_PATH, NULL,
         "An SF2 or SF3 file that plays MIDI files, in place of the built-in instruments."},
    [SETTING_LANGUAGE] = {"language", KEY_TEXT, "en",
                          "The code of the language that the game's texts are written in."},
    [SETTING_USE] = {"use", KEY_NAMES, NULL, "Libraries that ship with the engine."},
    [SETTING_ALLOW] = {"allow", KEY_NAMES, NULL, "Warnings to turn off in the whole game."},
};

const Shape game_file_shape = SHAPE("game.yaml", keys);

const char *const section_nouns[SECTION_COUNT] = {
    TR_LATER("a variable"),
    TR_LATER("a constant"),
    TR_LATER("a common"),
    TR_LATER("a record"),
    TR_LATER("a table"),
    TR_LATER("a signal"),
    TR_LATER("a template"),
    TR_LATER("a map"),
    TR_LATER("a tileset"),
    TR_LATER("a sprite"),
    TR_LATER("a palette"),
    TR_LATER("a font"),
    TR_LATER("a skin"),
    TR_LATER("a light"),
    TR_LATER("a kind of particles"),
    TR_LATER("a sound"),
    TR_LATER("a member of the cast"),
    TR_LATER("a test"),
};

static Unit *unit_named(Compiler *compiler, const char *name) {
    Unit *unit = unit_find(compiler, name);
    if (!unit) {
        unit = NEW(compiler, Unit);
        unit->name = arena_text(&compiler->content->arena, name);
        name_table_add(&compiler->unit_names, &compiler->arena, unit->name);
        COMPILER_PUSH(compiler, &compiler->units, unit);
    }
    return unit;
}

static void add_definitions(Compiler *compiler, SectionId id, Entry entry, bool are_enums) {
    Section *section = &compiler->sections[id];
    PairList pairs = entry_pairs(&compiler->reader, entry);
    for (int32_t i = 0; i < pairs.count; i++) {
        const Node *key = pairs.items[i].key;

        // A sprite may well be called `player`: only names in expressions need keep clear of words.
        if (id <= SECTION_TABLES || !is_reserved_word(key->text)) {
            check_name(compiler, key->text, key->span, section_nouns[id]);
        }
        Written written = {compiler->unit, full_name(compiler, compiler->unit, key->text), key,
                           are_enums ? table_of_enum(compiler, pairs.items[i].value)
                                     : pairs.items[i].value};
        int32_t number = name_table_add(&section->names, &compiler->arena, written.name);
        if (number < section->items.count) {
            report_defined_twice(compiler, written.name, key->span,
                                 section->items.items[number].key->span);
        } else {
            COMPILER_PUSH(compiler, &section->items, written);
        }
    }
}

static void add_file(Compiler *compiler, const Node *root, Entry *entries, bool is_game_file) {
    compiler->unit = compiler->units.items[0];
    Shape shape = game_file_shape;
    shape.name =
        is_game_file ? shape.name : TR_LATER_IN("term of the reference", "a file of the game");
    shape_read(&compiler->reader, root, &shape, entries);
    for (int i = SETTING_FORMAT; !is_game_file && i < GAME_FILE_KEY_COUNT; i++) {
        bool suits_library = i == SETTING_USE || i == SETTING_WINDOW_SOUNDS || i == SETTING_BUTTONS;
        if (entries[i].name && !(suits_library && entries[FILE_LIBRARY].name)) {
            diag_error(compiler->diag, "misplaced-setting", entries[i].name->span,
                       "the setting `%s` belongs in game.yaml", keys[i].name);
        }
    }
    const char *library = entry_text(&compiler->reader, entries[FILE_LIBRARY]);
    if (library && is_game_file) {
        diag_error(compiler->diag, "misplaced-setting", entries[FILE_LIBRARY].name->span,
                   "game.yaml cannot be a library");
        diag_note(compiler->diag, "put the library in a file of its own");
    } else if (library && check_name(compiler, library, entries[FILE_LIBRARY].value->span,
                                     TR_LATER("a library"))) {
        compiler->unit = unit_named(compiler, library);
    }

    if (entries[SETTING_WINDOW_SOUNDS].value && !compiler->window_sounds.node) {
        compiler->window_sounds =
            (Written){compiler->unit, .node = entries[SETTING_WINDOW_SOUNDS].value};
    }
    if (entries[SETTING_BUTTONS].value && library && !is_game_file) {
        COMPILER_PUSH(compiler, &compiler->library_buttons,
                      (Written){compiler->unit, .node = entries[SETTING_BUTTONS].value});
    }
    for (int id = 0; id < SECTION_COUNT; id++) {
        add_definitions(compiler, (SectionId)id, entries[id], false);
    }
    add_definitions(compiler, SECTION_TABLES, entries[FILE_ENUMS], true);
    PairList extensions = entry_pairs(&compiler->reader, entries[FILE_EXTEND]);
    for (int32_t i = 0; i < extensions.count; i++) {
        Pair pair = extensions.items[i];
        COMPILER_PUSH(compiler, &compiler->extensions,
                      (Written){compiler->unit, pair.key->text, pair.key, pair.value});
    }
    NodeList uses = entry_names(&compiler->reader, &entries[SETTING_USE]);
    for (int32_t i = 0; i < uses.count; i++) {
        COMPILER_PUSH(compiler, &compiler->uses, uses.items[i]);
    }
}

static void read_file(Compiler *compiler, const ParsedFile *parsed) {
    if (parsed->outline) {
        Entry *entries = ARENA_NEW(&compiler->arena, Entry, GAME_FILE_KEY_COUNT);
        add_file(compiler, parsed->outline, entries, false);
    } else {
        note_broken_file(compiler, parsed->source);
    }
}

// Returns whether its settings are known.
static bool read_game_file(Compiler *compiler, const ParsedFile *parsed) {
    const Node *root = parsed->outline;
    if (!root) {
        note_broken_file(compiler, parsed->source);
        root = parsed->source ? salvage_settings(compiler, parsed->source) : NULL;
    }
    if (!root) {
        return false;
    }

    // A newer game would draw a flood of errors that hide the one that matters.
    const Node *format = node_get(root, "format");
    if (entry_int(&compiler->reader, (Entry){&keys[SETTING_FORMAT], format, format}) >
        GAME_FORMAT) {
        return diag_error(compiler->diag, "newer-format", format->span,
                          "this game needs a newer Wolfling: this one reads format %d",
                          GAME_FORMAT);
    }
    Entry *entries = ARENA_NEW(&compiler->arena, Entry, GAME_FILE_KEY_COUNT);
    compiler->settings = entries;
    add_file(compiler, root, entries, true);
    read_allowed_warnings(compiler);
    return true;
}

static bool ends_with(const char *text, const char *ending) {
    return strlen(text) >= strlen(ending) &&
           strcmp(text + strlen(text) - strlen(ending), ending) == 0;
}

// A library of the game's own stands in place of the one that ships under that name.
static void read_shipped_library(Compiler *compiler, const Node *name) {
    if (unit_find(compiler, name->text)) {
        return;
    }
    Suggestion suggestion = {.wrong = name->text};
    for (const ShippedFile *shipped = shipped_files; shipped->library; shipped++) {
        suggest_offer(&suggestion, shipped->library);
        if (strcmp(shipped->library, name->text) == 0 && ends_with(shipped->path, ".yaml")) {
            read_file(compiler, parse_shipped_file(compiler, shipped));
            compiler->unit->is_shipped = true;
        }
    }
    if (!unit_find(compiler, name->text)) {
        diag_unknown(compiler->diag, name->text, name->span,
                     "no library that ships with Wolfling is named `%s`", name->text);
        diag_suggest(compiler->diag, &suggestion);
    }
}

// Notepad adds `.txt`, and Windows then hides it.
static bool is_nearly_yaml(const char *path) {
    static const char *const endings[] = {".YAML", ".Yaml", ".YML", ".yaml.txt", ".yml.txt"};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        if (ends_with(path, endings[i])) {
            return true;
        }
    }
    return false;
}

static bool report_no_game_file(Compiler *compiler) {
    const Files *files = compiler->reader.files;
    diag_error(compiler->diag, "no-game-file", (Span){0}, "the game has no file `game.yaml`");
    Suggestion suggestion = {.wrong = "game.yaml"};
    for (int32_t i = 0; i < files_count(files); i++) {
        const char *path = files_path(files, i);
        if (ends_with(path, "/game.yaml")) {
            diag_note(compiler->diag, "there is a game at `%s`: name its folder", path);
            return false;
        }
        suggest_offer(&suggestion, path);
    }
    const char *near = files_exist(files, "game.yaml.txt") ? "game.yaml.txt" : suggestion.best;
    if (near) {
        diag_note(compiler->diag, "rename `%s` to exactly `game.yaml`, in lower case", near);
    }
    return false;
}

bool read_sources(Compiler *compiler) {
    Files *files = compiler->reader.files;
    compiler->unit = unit_named(compiler, "");

    // With no game.yaml this may be any folder at all, whose other files are not ours to judge.
    int32_t game_file = 0;
    while (game_file < files_count(files) &&
           strcmp(files_path(files, game_file), "game.yaml") != 0) {
        game_file++;
    }
    if (game_file == files_count(files)) {
        return report_no_game_file(compiler);
    }
    bool has_settings = read_game_file(compiler, parse_game_file(compiler, game_file));
    for (int32_t i = 0; i < files_count(files); i++) {
        const char *path = files_path(files, i);
        if ((ends_with(path, ".yaml") || ends_with(path, ".yml")) && i != game_file) {
            read_file(compiler, parse_game_file(compiler, i));
        } else if (is_nearly_yaml(path)) {
            diag_warning(compiler->diag, "skipped-file", (Span){0}, "`%s` is left out", path);
            diag_note(compiler->diag, "to have it read, end its name with `.yaml`, in lower case");
        }
    }
    for (int32_t i = 0; i < compiler->uses.count; i++) {
        read_shipped_library(compiler, compiler->uses.items[i]);
    }
    return has_settings;
}
