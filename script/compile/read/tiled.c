// A map's `file`: what the layers and tiles of a Tiled map mean to a game.
#include "script/compile/read/tiled.h"

#include "script/assets/autotile.h"
#include "script/assets/tile.h"
#include "script/compile/index/record.h"
#include "script/compile/read/read.h"
#include "script/compile/symbols.h"

#include <string.h>

const Node *scalar_node(Compiler *compiler, const char *text, Span span) {
    Node *node = NEW(compiler, Node);
    *node = (Node){NODE_SCALAR, .count = (int32_t)strlen(text), .span = span, .text = text};
    return node;
}

static const char *trimmed(Compiler *compiler, const char *text, size_t length) {
    size_t start = 0;
    while (start < length && strchr(" \t\n", text[start])) {
        start++;
    }
    while (length > start && strchr(" \t\n", text[length - 1])) {
        length--;
    }
    return arena_slice(&compiler->arena, text + start, length - start);
}

// Takes `a, b` and `[a, b]` alike.
static const Node *split_node(Compiler *compiler, const char *text, Span span) {
    ARRAY(const Node *) items = {0};
    text = trimmed(compiler, text, strlen(text));
    size_t length = strlen(text);
    if (text[0] == '[' && text[length - 1] == ']') {
        text = trimmed(compiler, text + 1, length - 2);
    }
    while (*text != '\0') {
        length = strcspn(text, ",");
        const Node *item = scalar_node(compiler, trimmed(compiler, text, length), span);
        COMPILER_PUSH(compiler, &items, item);
        text += length + (text[length] == ',');
    }
    Node *list = NEW(compiler, Node);
    *list = (Node){NODE_LIST, .count = items.count, .span = span, .items = items.items};
    return list;
}

const Node *property_node(Compiler *compiler, const TiledProperty *property, bool is_list,
                          Span span) {
    if (property->text) {
        return is_list ? split_node(compiler, property->text, span)
                       : scalar_node(compiler, property->text, span);
    }
    const Node **items = ARENA_NEW(&compiler->arena, const Node *, (size_t)property->item_count);
    for (int32_t i = 0; i < property->item_count; i++) {
        items[i] = property_node(compiler, &property->items[i], false, span);
    }
    Node *list = NEW(compiler, Node);
    *list = (Node){NODE_LIST, .count = property->item_count, .span = span, .items = items};
    return list;
}

// Tiled has no way to leave a property out but to leave it empty.
static bool is_given(const TiledProperty *property) {
    return property && (property->text ? *property->text != '\0' : property->item_count > 0);
}

static bool is_ticked(TiledProperties properties, const char *name) {
    const TiledProperty *property = tiled_property(properties, name);
    return property && property->text && strcmp(property->text, "true") == 0;
}

const Blueprint *template_of_class(Compiler *compiler, const char *name) {
    const NameTable *names = &compiler->sections[SECTION_TEMPLATES].names;
    int32_t index = *name ? find_in_unit(compiler, compiler->unit, names, name) : NOT_FOUND;
    return index == NOT_FOUND ? NULL : compiler->content->templates.items[index];
}

// The keys of a YAML tile that say what it does.
static const struct {
    const char *name;
    bool is_list;
} tile_words[] = {
    {"pass", false},   {"closed", true}, {"counter", false}, {"ladder", false}, {"slope", true},
    {"ceiling", true}, {"box", true},    {"tags", true},     {"light", false},
};

// The other properties of a tile that mean something.
static const char *const own_tile_words[] = {"solid", "template", "name", "autotile"};

static Tile read_tile_keys(Compiler *compiler, Diagnostics *diag, const Pair *pairs, int32_t count,
                           Point cell_px) {
    Reader reader = compiler->reader;
    reader.diag = diag;
    MapContext context = {&compiler->content->art, &compiler->content->tags,
                          (int32_t)int_max(cell_px.x, cell_px.y)};
    Node mapping = {NODE_MAPPING, .count = count, .pairs = pairs};
    const Node *unused = NULL;
    return assets_read_tile(&(TileReader){&reader, &context}, &mapping, &unused, &unused);
}

// A tileset made for another engine may mean something else by one of our words, and must still
// open. So what would be an error in YAML is a warning here, and that property is left out. Frees
// `trial`, and returns whether it had no error.
static bool forgive(Compiler *compiler, Diagnostics *trial) {
    bool is_sound = trial->error_count == 0;
    if (!is_sound) {
        const Diagnostic *fault = &trial->list.items[0];
        diag_warning(compiler->diag, "tile-property", fault->span, "this property is ignored: %s",
                     fault->message);
        for (int32_t i = 0; i < fault->notes.count; i++) {
            diag_note(compiler->diag, "%s", fault->notes.items[i]);
        }
    }
    diag_free(trial);
    return is_sound;
}

static bool try_tile_keys(Compiler *compiler, const Pair *pairs, int32_t count, Point cell_px) {
    Diagnostics trial = {0};
    read_tile_keys(compiler, &trial, pairs, count, cell_px);
    return forgive(compiler, &trial);
}

// Whether the tile is the first cell of an image that is one block high, or is all of an image.
static bool starts_strip(const BlockReader *in, const Tile *tile) {
    Cel cel = tile->cels[0];
    if (tile->picture_count > 1 || cel.image == NO_IMAGE || cel.area_px.x + cel.area_px.y > 0) {
        return false;
    }
    Point size = in->art->images.items[cel.image].size_px;
    return size.y == cel.area_px.height * autotile_block_size(in->kind).y ||
           point_equals(size, (Point){cel.area_px.width, cel.area_px.height});
}

// The tile is the top left cell of a block. Tiled's animation of it, if it has one, names others.
static void apply_autotile(Compiler *compiler, Tile *tile, const TiledProperty *property) {
    Diagnostics trial = {0};
    Reader reader = compiler->reader;
    reader.diag = &trial;
    Key key = {"autotile", KEY_WORD, .words = autotile_names + BLOCK_WOLF};
    const Node *word = property_node(compiler, property, false, property->span);
    BlockKind kind = (BlockKind)(BLOCK_WOLF + entry_word(&reader, (Entry){&key, word, word}));
    BlockReader in = {&reader, &compiler->content->art, kind, 0, property->span};
    bool is_strip = starts_strip(&in, tile);
    CelList corners = is_strip ? autotile_find_blocks(&in, tile->cels[0].image)
                               : (CelList){tile->cels, tile->picture_count};
    CelList cels = autotile_cut_blocks(&in, corners);
    if (!forgive(compiler, &trial)) {
        return;
    }
    tile->autotile = AUTOTILE_QUARTERS;
    tile->cels = cels.items;
    tile->picture_count = corners.count;
    if (is_strip) {
        tile->ends_ticks = autotile_even_times(reader.arena, corners.count);
    }
}

static bool apply_tile_properties(void *context, Tile *tile, TiledProperties properties,
                                  Point cell_px) {
    Compiler *compiler = context;
    for (size_t i = 0; i < COUNT_OF(own_tile_words); i++) {
        check_property_case(compiler, "tile-property", properties, own_tile_words[i]);
    }
    const TiledProperty *autotile = tiled_property(properties, "autotile");
    if (is_given(autotile) && tile->picture_count > 0) {
        apply_autotile(compiler, tile, autotile);
    }
    if (is_ticked(properties, "solid") && tile->box_count == 0) {
        tile->pass = PASS_SOLID;
    }
    Pair pairs[COUNT_OF(tile_words)];
    int32_t count = 0;
    for (size_t i = 0; i < COUNT_OF(tile_words); i++) {
        check_property_case(compiler, "tile-property", properties, tile_words[i].name);
        const TiledProperty *property = tiled_property(properties, tile_words[i].name);
        if (is_given(property)) {
            pairs[count] =
                (Pair){scalar_node(compiler, property->name, property->span),
                       property_node(compiler, property, tile_words[i].is_list, property->span)};
            count += try_tile_keys(compiler, pairs, count + 1, cell_px);
        }
    }
    Tile said = read_tile_keys(compiler, compiler->diag, pairs, count, cell_px);
    bool gives_pass = count > 0 && node_is_word(pairs[0].key, "pass");
    bool gives_shape = said.is_slope || said.box_count > 0;
    bool takes_shape = said.pass == PASS_SOLID || said.pass == PASS_ONE_WAY;
    bool keeps_shapes = !gives_shape && (!gives_pass || takes_shape);
    if (!keeps_shapes) {
        tile->boxes_px = said.boxes_px;
        tile->box_count = said.box_count;
        tile->boxes_draw_slope = false;
        tile->is_slope = said.is_slope;
        tile->slope =
            (Slope){(int32_t)int_min(said.slope.left_px, cell_px.y),
                    (int32_t)int_min(said.slope.right_px, cell_px.y), said.slope.is_ceiling};
    }
    tile->pass = gives_pass || gives_shape || said.is_counter ? said.pass : tile->pass;
    tile->closed_sides = said.closed_sides;
    tile->is_counter = said.is_counter;
    tile->is_ladder = said.is_ladder;
    tile->tags = said.tags;
    tile->shines = said.shines;
    tile->light = said.light;
    return keeps_shapes;
}

TiledReader *open_tiled_reader(Compiler *compiler) {
    Content *content = compiler->content;
    return tiled_reader_new((TiledHost){
        .files = compiler->reader.files,
        .art = &content->art,
        .arena = &content->arena,
        .diag = compiler->diag,
        .frames_per_second = content->settings.frames_per_second,
        .apply_properties = apply_tile_properties,
        .context = compiler,
    });
}

typedef void LayerChange(Layer *layer);

static void make_solid(Layer *layer) {
    layer->blocks = BLOCKS_ALWAYS;
}

static void put_above(Layer *layer) {
    layer->above = true;
}

static void change_group(MapFile *file, const TiledGroup *group, LayerChange *change) {
    for (int32_t i = 0; i < group->layer_count; i++) {
        change(&file->tiled.layers[group->first_layer + i]);
    }
}

static void report_no_layer(const MapFile *file, const Node *name) {
    Diagnostics *diag = file->compiler->diag;
    Suggestion suggestion = {.wrong = name->text};
    diag_error(diag, "unknown-layer", name->span, "the map's file has no layer or group named `%s`",
               name->text);
    int32_t count = diag_can_search(diag, file->tiled.groups.count) ? file->tiled.groups.count : 0;
    for (int32_t i = 0; i < count; i++) {
        suggest_offer(&suggestion, file->tiled.groups.items[i].name);
    }
    diag_suggest(diag, &suggestion);
}

// Changes the layers and groups that the key names, and those with a true property of its name.
static void change_layers(MapFile *file, Entry entry, LayerChange *change) {
    Compiler *compiler = file->compiler;
    NodeList names = entry_names(&compiler->reader, &entry);
    NameTable named = {0};
    NameTable known = {0};
    for (int32_t i = 0; i < names.count; i++) {
        name_table_add(&named, &compiler->arena, names.items[i]->text);
    }
    for (int32_t i = 0; i < file->tiled.groups.count; i++) {
        const TiledGroup *group = &file->tiled.groups.items[i];
        if (name_table_find(&named, group->name) != NOT_FOUND ||
            is_ticked(group->properties, entry.key->name)) {
            name_table_add(&known, &compiler->arena, group->name);
            change_group(file, group, change);
        } else {
            check_property_case(compiler, "tile-property", group->properties, entry.key->name);
        }
    }
    for (int32_t i = 0; i < names.count; i++) {
        if (name_table_find(&known, names.items[i]->text) == NOT_FOUND) {
            report_no_layer(file, names.items[i]);
        }
    }
}

MapFile read_map_file(Compiler *compiler, TiledReader *reader, GameMap *game_map, Entry path,
                      Entry solid, Entry above) {
    MapFile file = {compiler, reader, game_map};
    const char *text = entry_text(&compiler->reader, path);
    file.is_read = text && tiled_read_map(reader, text, path.value->span, &file.tiled);
    if (file.is_read) {
        change_layers(&file, solid, make_solid);
        change_layers(&file, above, put_above);
    } else {
        file.tiled = (TiledMap){map_nowhere};
    }
    game_map->tiles = file.tiled.map;
    return file;
}

static void warn_of_no_template(Compiler *compiler, const TiledProperty *property) {
    const NameTable *names = &compiler->sections[SECTION_TEMPLATES].names;
    Suggestion suggestion = {.wrong = property->text};
    diag_warning(compiler->diag, "tile-property", property->span,
                 "this property is ignored: no template is named `%s`", property->text);
    suggest_in_unit(compiler, compiler->unit, names, &suggestion);
    diag_suggest(compiler->diag, &suggestion);
}

typedef struct {
    bool is_known;
    const Blueprint *template;
} TileTemplate;

static const Blueprint *tile_template(MapFile *file, int32_t tile, TileTemplate *found) {
    const TiledProperty *property = file->tiled.tile_templates[tile];
    if (!found->is_known && property->text && *property->text) {
        found->template = template_of_class(file->compiler, property->text);
        if (found->template) {
            mention(file->compiler, NAME_TEMPLATE, NULL, found->template->is.name, property->span,
                    MENTION_USE);
            note_self_names(file->compiler, &found->template->self);
        } else {
            warn_of_no_template(file->compiler, property);
        }
    }
    found->is_known = true;
    return found->template;
}

void place_file_tile_events(MapFile *file) {
    const Map *map = &file->game_map->tiles;
    TileTemplate *templates = memory_new((size_t)map->tileset->count, sizeof *templates);
    bool has_room = true;
    for (int32_t layer = 0; layer < map->layer_count; layer++) {
        const Cell *cells = map->layers[layer].cells;
        for (int32_t i = 0; cells && has_room && i < map->size.x * map->size.y; i++) {
            int32_t tile = cell_tile(cells[i]);
            const TiledProperty *name = tile == NO_TILE ? NULL : file->tiled.tile_templates[tile];
            const Blueprint *template = name ? tile_template(file, tile, &templates[tile]) : NULL;
            Point cell = {i % map->size.x, i / map->size.x};
            has_room = !template ||
                       place_tile_event(file->compiler, file->game_map, template, cell, name->span);
        }
    }
    free(templates);
}
