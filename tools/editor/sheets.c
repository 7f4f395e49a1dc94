// Adding sheets to the open map's tileset, and marking their tiles.
#include "script/assets/sheets.h"
#include "engine/art/image_header.h"
#include "engine/system/disk.h"
#include "tools/editor/change.h"

#include <string.h>

// The keys that a sheet of that size most likely needs, as lines of YAML.
static const char *guess_layout(Editor *editor, Point size, int32_t tile_px) {
    static const int32_t usual_px[] = {16, 32, 40, 48};
    for (size_t i = 0; i < COUNT_OF(usual_px); i++) {
        int32_t side = usual_px[i];
        if (size.y == 5 * side && size.x % side == 0 && size.x != 8 * side && size.x <= 4 * side) {
            return "autotile: wolf\n";
        }
        if (size.x == 2 * side && size.y == 3 * side && side >= 32) {
            return "autotile: rpg_maker\n";
        }
        if (size.y == 4 * side && size.x == 3 * side) {
            return "autotile: rpg_maker_xp\n";
        }
    }
    for (size_t i = 0; i < COUNT_OF(usual_px); i++) { // WOLF's sheets have eight columns.
        int32_t side = usual_px[i];
        if (size.x == 8 * side && size.y % side == 0 && size.y > 2 * size.x && side != tile_px) {
            return change_format(editor, "cell: [%d, %d]\n", side, side);
        }
    }
    return "";
}

// The file's path in the game.
static const char *bring_in(Editor *editor, const char *real_path, Bytes bytes) {
    const char *folder = change_format(editor, "%s/", buffer_text(&editor->folder));
    if (strncmp(real_path, folder, strlen(folder)) == 0) {
        return real_path + strlen(folder);
    }
    const char *name = strrchr(real_path, '/') + 1;
    for (int32_t copy = 1;; copy++) {
        const char *path = copy == 1 ? change_format(editor, "art/%s", name)
                                     : change_format(editor, "art/%d-%s", copy, name);
        Buffer there = {0};
        DiskError error =
            disk_read(change_format(editor, "%s%s", folder, path), FILE_MAX_BYTES, &there);
        bool is_same = error == DISK_OK && there.length == bytes.length &&
                       memcmp(there.bytes, bytes.bytes, bytes.length) == 0;
        buffer_free(&there);
        if (error != DISK_OK) {
            editor->has_failed |= !workspace_add_file(editor->workspace, path, bytes, &editor->why);
        }
        if (error != DISK_OK || is_same) {
            return path;
        }
    }
}

// `a` to `z`, and then `aa` and on.
static const char *free_sheet_name(Editor *editor) {
    for (int32_t i = 0;; i++) {
        const char *name =
            i < 26 ? change_format(editor, "%c", 'a' + i)
                   : change_format(editor, "%c%c", 'a' + (i / 26 - 1) % 26, 'a' + i % 26);
        if (!change_get(editor, editor_sheet_place(editor, name))) {
            return name;
        }
    }
}

static void add_sheet(Editor *editor, const char *real_path, Bytes bytes) {
    ImageHeader header = image_header_read(bytes);
    if (!image_header_is_usable(header)) {
        change_refuse(editor, "`%s` is not a PNG, JPEG, GIF or BMP image", real_path);
        return;
    }
    const char *path = bring_in(editor, real_path, bytes);
    const Tileset *tileset = editor_map(editor)->tiles.tileset;
    for (int32_t i = 0; i < tileset->sheet_count; i++) {
        if (strcmp(tileset->sheets[i].path, path) == 0) {
            change_refuse(editor, "this image is the sheet `%s` already", tileset->sheets[i].name);
        }
    }
    int32_t tile_px = editor_content(editor)->settings.tile_px;
    const char *layout = guess_layout(editor, header.size_px, tile_px);
    if (!*layout && int_min(header.size_px.x, header.size_px.y) < tile_px) {
        layout = change_format(editor, "cell: %s\n", yaml_of_pair(editor, header.size_px));
    }
    change_set(editor, editor_sheet_place(editor, free_sheet_name(editor)),
               change_format(editor, "image: %s\n%s", yaml_of_text(editor, path), layout));
}

bool editor_add_sheet(Editor *editor, const char *disk_path) {
    Buffer real_path = {0};
    Buffer file = {0};
    DiskError error = disk_real_path(disk_path, &real_path);
    error = error == DISK_OK ? disk_read(disk_path, FILE_MAX_BYTES, &file) : error;
    if (error != DISK_OK) {
        change_refuse(editor, "cannot read `%s`: %s", disk_path, disk_error_text(error));
    } else if (require_written_map(editor)) {
        add_sheet(editor, real_path.bytes, (Bytes){buffer_text(&file), file.length});
    }
    bool is_added = change_finish(editor, tr("Add a sheet"));
    buffer_free(&real_path);
    buffer_free(&file);
    return is_added;
}

// A sheet that is written as its path alone becomes a mapping.
static Place sheet_with_keys(Editor *editor, const char *sheet) {
    Place place = editor_sheet_place(editor, sheet);
    const char *path = change_get_text(editor, place);
    if (*path) {
        change_set(editor, place, change_format(editor, "{image: %s}", yaml_of_text(editor, path)));
    }
    return place;
}

bool editor_set_sheet_key(Editor *editor, const char *sheet, const char *key, const char *yaml) {
    return editor_set(editor, place_in(sheet_with_keys(editor, sheet), key), yaml);
}

// Puts the `chosen` tiles of a sheet in one list of numbers, or takes them out.
static void change_numbers(Editor *editor, Place list, const bool *chosen, int32_t count,
                           bool is_in) {
    bool *has = ARENA_NEW(&editor->arena, bool, (size_t)count + 1);
    const char *rest = change_get_text(editor, list);
    for (int32_t first, last; read_number_range(&rest, &first, &last);) {
        for (int32_t i = first; i <= last && i < count; i++) {
            has[i] = true;
        }
    }
    bool differs = false;
    for (int32_t i = 0; i < count; i++) {
        differs |= chosen[i] && has[i] != is_in;
        has[i] = chosen[i] ? is_in : has[i];
    }
    Buffer text = {0};
    for (int32_t i = 0; i < count; i++) {
        if (has[i] && (i == 0 || !has[i - 1])) {
            buffer_format(&text, "%s%d", text.length > 0 ? " " : "", i);
        } else if (has[i] && !has[i + 1]) {
            buffer_format(&text, "-%d", i);
        }
    }
    if (differs && text.length > 0) {
        change_set(editor, list, text.bytes);
    } else if (differs) {
        change_remove(editor, list);
    }
    buffer_free(&text);
}

static void mark_in_sheet(Editor *editor, const TileRun *run, const bool *chosen, Mark mark) {
    Place lists = place_in(sheet_with_keys(editor, run->name), mark.is_tag ? "tags" : "pass");
    if (mark.is_tag) {
        change_numbers(editor, place_in(lists, mark.word), chosen, run->tile_count, mark.is_on);
    }
    for (int32_t pass = PASS_OPEN + 1; !mark.is_tag && pass_names[pass]; pass++) {
        change_numbers(editor, place_in(lists, pass_names[pass]), chosen, run->tile_count,
                       strcmp(pass_names[pass], mark.word) == 0);
    }
    const Node *left = change_get(editor, lists);
    if (left && left->count == 0) {
        change_remove(editor, lists);
    }
}

static void mark_character(Editor *editor, int32_t tile, Mark mark) {
    const Tileset *tileset = editor_map(editor)->tiles.tileset;
    Place place =
        place_in(place_in(tileset_place(editor), "tiles"), tileset->characters.names.items[tile]);
    place = place_in(place, mark.is_tag ? "tags" : "pass");
    Buffer words = {0};
    TagList tags = tileset->tiles[tile].tags;
    for (int32_t i = 0; mark.is_tag && i < tags.count; i++) {
        const char *tag = editor_content(editor)->tags.names.items[tags.items[i]];
        if (strcmp(tag, mark.word) != 0) {
            buffer_format(&words, ", %s", yaml_of_text(editor, tag));
        }
    }
    if (mark.is_tag ? mark.is_on : strcmp(mark.word, pass_names[PASS_OPEN]) != 0) {
        buffer_format(&words, ", %s", yaml_of_text(editor, mark.word));
    }
    if (words.length == 0) {
        change_remove(editor, place);
    } else {
        change_set(editor, place,
                   change_format(editor, mark.is_tag ? "[%s]" : "%s", words.bytes + 2));
    }
    buffer_free(&words);
}

bool editor_mark_tiles(Editor *editor, const int32_t *tiles, int32_t count, Mark mark) {
    if (!require_written_map(editor)) {
        return change_finish(editor, "");
    }
    const Tileset *tileset = editor_map(editor)->tiles.tileset;
    bool *chosen = ARENA_NEW(&editor->arena, bool, (size_t)tileset->count);
    for (int32_t i = 0; i < count; i++) {
        chosen[tiles[i]] = true;
        if (tiles[i] < tileset->characters.names.count) {
            mark_character(editor, tiles[i], mark);
        }
    }
    for (int32_t i = 0; i < tileset->sheet_count; i++) {
        const TileRun *run = &tileset->sheets[i];
        if (memchr(chosen + run->first_tile, true, (size_t)run->tile_count)) {
            mark_in_sheet(editor, run, chosen + run->first_tile, mark);
        }
    }
    return change_finish(editor, tr("Mark tiles"));
}
