// The settings in game.yaml, and the sections that hold art and sound.
#include "script/compile/read/read.h"

#include "engine/stage/stage.h"
#include "script/assets/buttons.h"
#include "script/assets/font.h"
#include "script/assets/image.h"
#include "script/assets/image_style.h"
#include "script/assets/light.h"
#include "script/assets/particles.h"
#include "script/assets/skin.h"
#include "script/assets/sound.h"
#include "script/assets/sound_font.h"
#include "script/assets/sound_uses.h"
#include "script/assets/sprite.h"
#include "script/compile/read/declarations.h"
#include "script/compile/symbols.h"

#include <inttypes.h>
#include <string.h>

enum { ID_MAX_BYTES = 64, ID_MAX_TITLE_BYTES = 32 };

static const char id_characters[] = "abcdefghijklmnopqrstuvwxyz0123456789_-";

// Saves are found by this, so it can never change. The hash keeps titles in any script apart.
static const char *id_from_title(Compiler *compiler, const char *title) {
    char words[ID_MAX_TITLE_BYTES + 2] = "";
    size_t length = 0;
    for (const char *at = title; *at && length < ID_MAX_TITLE_BYTES; at++) {
        char lower = (char)(*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
        if (lower != '-' && strchr(id_characters, lower)) {
            words[length++] = lower;
        } else if (length > 0 && words[length - 1] != '-') {
            words[length++] = '-';
        }
    }
    if (length > 0 && words[length - 1] != '-') {
        words[length] = '-';
    }
    return arena_format(&compiler->content->arena, "%s%016" PRIx64, words,
                        hash_bytes(HASH_START, title, strlen(title)));
}

static const char *read_id(Compiler *compiler, const char *title) {
    Entry entry = compiler->settings[SETTING_ID];
    const char *id = entry_text(&compiler->reader, entry);
    if (!id) {
        return id_from_title(compiler, title);
    }
    size_t length = strlen(id);
    if (length == 0 || length > ID_MAX_BYTES || strspn(id, id_characters) != length) {
        diag_error(compiler->diag, "bad-id", entry.value->span, "`%s` cannot be a game's `id`", id);
        diag_note(compiler->diag,
                  "it names a folder: use up to %d of `a` to `z`, digits, `_` and `-`",
                  ID_MAX_BYTES);
    }
    return arena_text(&compiler->content->arena, id);
}

// The game's come last, so that it can give a library's button other keys.
static void read_buttons(Compiler *compiler) {
    const Reader *reader = &compiler->reader;
    Content *content = compiler->content;
    assets_begin_buttons(reader, &content->buttons, &content->bindings);
    for (int32_t i = 0; i < compiler->library_buttons.count; i++) {
        const Written *written = &compiler->library_buttons.items[i];
        assets_read_buttons(reader, written->unit->name, written->node, &content->buttons,
                            &content->bindings);
    }
    assets_read_buttons(reader, "", compiler->settings[SETTING_BUTTONS].value, &content->buttons,
                        &content->bindings);
}

void read_settings(Compiler *compiler) {
    const Reader *reader = &compiler->reader;
    const Entry *entries = compiler->settings;
    Content *content = compiler->content;
    Settings *settings = &content->settings;
    compiler->unit = compiler->units.items[0];
    settings->title = arena_text(&content->arena, entry_prose(reader, entries[SETTING_TITLE]));
    settings->id = read_id(compiler, settings->title);
    settings->is_untitled = !entries[SETTING_ID].value && !entries[SETTING_TITLE].value;
    settings->screen_px = entry_pair(reader, entries[SETTING_SCREEN]);
    settings->tile_px = (int32_t)entry_int(reader, entries[SETTING_TILE]);
    settings->frames_per_second = (int32_t)entry_int(reader, entries[SETTING_FPS]);
    settings->background = entry_color(reader, entries[SETTING_BACKGROUND]);
    settings->reading = usual_reading;
    settings->reading.pauses_world = entry_bool(reader, entries[SETTING_WINDOWS_PAUSE]);
    read_buttons(compiler);
}

static void note_rename(Compiler *compiler, const Written *written, const NameTable *names) {
    const Node *was = node_get(written->node, "was");
    if (was) {
        RenamedAsset renamed = {
            definition_read(compiler, written->name, written->key->span, NULL, was,
                            written->unit->name),
            names,
            name_table_find(names, written->name),
        };
        CONTENT_PUSH(compiler, &compiler->content->renamed_assets, renamed);
    }
}

static void define_asset(Compiler *compiler, SectionId section, const Written *written) {
    const Reader *reader = &compiler->reader;
    Content *content = compiler->content;
    compiler->unit = written->unit;
    switch (section) {
    case SECTION_PALETTES:
        assets_define_palette(reader, &content->art, written->name, written->node);
        break;
    case SECTION_SPRITES:
        assets_define_sprite(reader, &content->art, written->name, written->node);
        note_rename(compiler, written, &content->art.sprite_names);
        break;
    case SECTION_FONTS:
        assets_define_font(reader, &content->art, written->name, written->node);
        note_rename(compiler, written, &content->art.font_names);
        break;
    case SECTION_SKINS:
        assets_define_skin(reader, &content->art, written->name, written->node);
        note_rename(compiler, written, &content->art.skin_names);
        break;
    case SECTION_LIGHTS:
        assets_define_light(reader, &content->art, written->name, written->node);
        note_rename(compiler, written, &content->art.light_names);
        break;
    case SECTION_PARTICLES:
        assets_define_particles(reader, &content->art, written->name, written->node);
        note_rename(compiler, written, &content->art.particle_names);
        break;
    default:
        assets_define_sound(reader, &content->sounds, written->name, written->node);
        note_rename(compiler, written, &content->sounds.names);
        break;
    }
}

void read_assets(Compiler *compiler) {
    // Each may name those before it.
    static const SectionId order[] = {SECTION_PALETTES, SECTION_SOUNDS, SECTION_SPRITES,
                                      SECTION_FONTS,    SECTION_SKINS,  SECTION_LIGHTS,
                                      SECTION_PARTICLES};
    Content *content = compiler->content;
    art_init(&content->art, content->settings.screen_px, compiler->options.decoders);
    content->art.frames_per_second = content->settings.frames_per_second;
    assets_read_image_styles(&compiler->reader, &content->art, compiler->settings[SETTING_IMAGES]);
    sound_bank_init(&content->sounds, compiler->options.decoders);
    assets_read_game_sound_font(&compiler->reader, &content->sounds,
                                compiler->settings[SETTING_SOUNDFONT].value);
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        const Section *section = &compiler->sections[order[i]];
        for (int32_t j = 0; j < section->items.count; j++) {
            define_asset(compiler, order[i], &section->items.items[j]);
        }
    }
    const Written *windows = &compiler->window_sounds;
    assets_read_window_sounds(&compiler->reader, &content->sounds,
                              windows->unit ? windows->unit->name : "", windows->node);
}

enum { START_MAP, START_AT, START_FACING, START_KEY_COUNT };

static const Key start_keys[START_KEY_COUNT] = {
    [START_MAP] = {"map", KEY_TEXT, NULL, "The map's name.", .required = true},
    [START_AT] = {"at", KEY_PAIR, NULL, "The player's cell, or the name of an event there.",
                  .required = true, .or_scalar = true},
    [START_FACING] = {"facing", KEY_WORD, NULL, "The way that the player faces.",
                      .words = direction_names},
};

const Shape start_shape = SHAPE("`start`", start_keys);

static Point read_start_position(Compiler *compiler, int32_t map, Entry at) {
    if (at.value->kind == NODE_SCALAR &&
        !find_constant_node(&compiler->reader, at.value->text, at.value->span)) {
        const Placement *placement =
            require_placement(compiler, map, at.value->text, at.value->span);
        if (!placement) {
            return (Point){0};
        }
        const Map *tiles = &compiler->content->maps.items[map].tiles;
        check_arrival(compiler, map, map_feet_cell(tiles, placement->position), at.value->span);
        return placement->position;
    }
    Point cell = entry_pair(&compiler->reader, at);
    check_arrival(compiler, map, cell, at.value->span);
    return map_feet_position(&compiler->content->maps.items[map].tiles, cell.x, cell.y);
}

Start read_start(Compiler *compiler, const Node *node) {
    Start start = {.map = NOT_FOUND,
                   .facing = (Direction)compiler->content->player->pages[0].actor.facing};
    Entry entries[START_KEY_COUNT];
    if (!node || !shape_read(&compiler->reader, node, &start_shape, entries) ||
        !entries[START_MAP].value) {
        return start;
    }
    start.map = section_find(compiler, SECTION_MAPS, entries[START_MAP].value);
    if (start.map != NOT_FOUND && entries[START_AT].value) {
        start.position = read_start_position(compiler, start.map, entries[START_AT]);
    }
    if (entries[START_FACING].value) {
        start.facing = (Direction)entry_word(&compiler->reader, entries[START_FACING]);
    }
    return start;
}
