// A map's `file`: the events that the objects of a Tiled map become.
#include "script/compile/read/tiled.h"

#include "script/compile/index/record.h"
#include "script/compile/read/declarations.h"
#include "script/compile/read/read.h"
#include "script/compile/symbols.h"
#include "script/content/types.h"

#include <string.h>

static const TiledObject *object_at(const MapFile *file, int32_t index) {
    return &file->tiled.objects.items[index];
}

static bool is_wall(const MapFile *file, const TiledObject *object) {
    return file->tiled.layers[object->layer].blocks == BLOCKS_ALWAYS &&
           object->bounds_px.width > 0 && object->bounds_px.height > 0;
}

// Of several with one name the oldest keeps it, so that copying an object leaves saves right.
static void claim_name(MapFile *file, int32_t index) {
    Compiler *compiler = file->compiler;
    int32_t name = name_table_add(&file->names, &compiler->arena, object_at(file, index)->name);
    if (name == file->owners.count) {
        COMPILER_PUSH(compiler, &file->owners, index);
        COMPILER_PUSH(compiler, &file->namesakes, NOT_FOUND);
        return;
    }
    int32_t rival = file->owners.items[name];
    bool is_older = object_at(file, index)->id < object_at(file, rival)->id;
    file->owners.items[name] = is_older ? index : rival;
    file->namesakes.items[name] = is_older ? rival : index;
}

static const char *choose_event_name(MapFile *file, int32_t index) {
    Compiler *compiler = file->compiler;
    Arena *arena = &compiler->content->arena;
    const TiledObject *object = object_at(file, index);
    if (*object->name && file->owners.items[name_table_find(&file->names, object->name)] == index) {
        return arena_text(arena, object->name);
    }
    bool has_template = template_of_class(compiler, object->class_name) != NULL;
    if (!has_template && !is_wall(file, object)) {
        return NULL;
    }
    const char *kind = has_template ? object->class_name : "wall";
    const char *name =
        arena_format(arena, "%s_%d", *object->name ? object->name : kind, object->id);
    name = tiled_unique_name(arena, &file->names, name, 2);
    name_table_add(&file->names, &compiler->arena, name);
    return name;
}

// The YAML cannot name an event "old well", so that object answers to an event `old_well`.
static void respell_names(MapFile *file, PairList events) {
    Arena *arena = &file->compiler->arena;
    NameTable written = {0};
    for (int32_t i = 0; i < events.count; i++) {
        name_table_add(&written, arena, events.items[i].key->text);
    }
    for (int32_t i = 0; i < file->tiled.objects.count; i++) {
        TiledObject *object = &file->tiled.objects.items[i];
        if (!strpbrk(object->name, " -")) {
            continue;
        }
        char *name = arena_slice(arena, object->name, strlen(object->name));
        for (char *gap = strpbrk(name, " -"); gap; gap = strpbrk(gap, " -")) {
            *gap = '_';
        }
        if (name_table_find(&written, name) != NOT_FOUND) {
            object->name = name;
        }
    }
}

void name_objects(MapFile *file, PairList events) {
    Compiler *compiler = file->compiler;
    int32_t count = file->tiled.objects.count;
    respell_names(file, events);
    for (int32_t i = 0; i < count; i++) {
        const char *id = arena_format(&compiler->arena, "%d", object_at(file, i)->id);
        if (name_table_add(&file->ids, &compiler->arena, id) == file->objects_by_id.count) {
            COMPILER_PUSH(compiler, &file->objects_by_id, i);
        }
        if (*object_at(file, i)->name) {
            claim_name(file, i);
        }
    }
    for (int32_t i = 0; i < events.count; i++) {
        name_table_add(&file->names, &compiler->arena, events.items[i].key->text);
    }
    file->is_taken = ARENA_NEW(&compiler->arena, bool, (size_t)count);
    file->event_names = ARENA_NEW(&compiler->arena, const char *, (size_t)count);
    for (int32_t i = 0; i < count; i++) {
        file->event_names[i] = choose_event_name(file, i);
    }
}

const TiledObject *find_object(MapFile *file, const Node *name) {
    Compiler *compiler = file->compiler;
    int32_t number = name_table_find(&file->names, name->text);
    if (number == NOT_FOUND || number >= file->owners.count) {
        return NULL;
    }
    const TiledObject *object = object_at(file, file->owners.items[number]);
    mention(compiler, NAME_EVENT, file->game_map->is.name, name->text, object->span, MENTION_WRITE);
    if (file->namesakes.items[number] != NOT_FOUND) {
        const TiledObject *other = object_at(file, file->namesakes.items[number]);
        diag_warning(compiler->diag, "tiled-object", other->span,
                     "the event `%s` goes to the older object of that name, at %s", name->text,
                     place_text(compiler, object->span));
        diag_note(compiler->diag, "rename the object with ID %d in Tiled", other->id);
    }
    return object;
}

// A property of the type "object" holds an ID, which for a text stands for that event's name.
static const Node *text_node(MapFile *file, const TiledProperty *property, Span span) {
    Compiler *compiler = file->compiler;
    const char *text = property->text;
    if (strcmp(property->type, "object") == 0) {
        int32_t id = name_table_find(&file->ids, text);
        const char *name =
            id == NOT_FOUND ? NULL : file->event_names[file->objects_by_id.items[id]];
        if (!name && *text && strcmp(text, "0") != 0) {
            diag_error(compiler->diag, "unknown-object", span,
                       "no object with a name has the ID %s", text);
        }
        text = name ? name : "";
    }
    Node *node = NEW(compiler, Node);
    *node = *scalar_node(compiler, text, span);
    node->style = STYLE_QUOTED; // So that it is never taken for the name of a constant.
    return node;
}

static void check_paths(Compiler *compiler, const TiledProperty *property) {
    if (property->leaves_game) {
        diag_warning(compiler->diag, "tiled-object", property->span,
                     "the file `%s` is outside the game's folder, so the game cannot open it",
                     property->text);
        diag_note(compiler->diag, "move it into the game's folder, and choose it again in Tiled");
    }
    for (int32_t i = 0; i < property->item_count; i++) {
        check_paths(compiler, &property->items[i]);
    }
}

static void set_from_property(MapFile *file, const TiledObject *object, Variable *variable,
                              const TiledProperty *property) {
    Compiler *compiler = file->compiler;
    check_paths(compiler, property);
    int32_t errors_before = compiler->diag->error_count;
    bool is_text = property->text && type_is(variable->type, TYPE_TEXT);
    if (is_text || !property->text || *property->text) {
        const Node *value =
            is_text ? text_node(file, property, object->span)
                    : property_node(compiler, property, type_is_list(variable->type), object->span);
        variable->first = read_literal(compiler, value, variable->type);
        keep_declared_texts(compiler, variable, variable->first, value);
    }
    if (compiler->diag->error_count > errors_before) {
        diag_note(compiler->diag, "this is the property `%s` of the object with ID %d, set at %s",
                  property->name, object->id, place_text(compiler, property->span));
    }
}

// Warns of a property that would set the variable but for its case.
static void check_variable_case(MapFile *file, const TiledObject *object, const char *name) {
    for (size_t i = 0; i < COUNT_OF(object->properties); i++) {
        TiledProperties properties = object->properties[i];
        if (tiled_property(properties, name) ||
            !tiled_spend(file->reader, properties.count, object->span)) {
            return;
        }
        check_property_case(file->compiler, "tiled-object", properties, name);
    }
}

// `self` with the first values that the object's properties give.
static Variables with_properties(MapFile *file, const TiledObject *object, Variables self) {
    int64_t bytes = self.count * (int64_t)sizeof(Variable);
    for (size_t i = 0; i < COUNT_OF(object->properties); i++) {
        bytes += object->properties[i].size_bytes;
    }
    Variables own = self;
    for (int32_t i = 0; i < self.count; i++) {
        check_variable_case(file, object, self.items[i].is.name);
        const TiledProperty *property = tiled_object_property(object, self.items[i].is.name);
        if (property && own.items == self.items) {
            if (!tiled_spend(file->reader, bytes, object->span)) {
                break;
            }
            own.items = arena_copy(&file->compiler->content->arena, self.items, (size_t)self.count,
                                   sizeof(Variable));
            own.capacity = own.count;
        }
        if (property) {
            mention(file->compiler, NAME_SELF, own.items[i].owner, own.items[i].is.name,
                    property->span, MENTION_WRITE);
            set_from_property(file, object, &own.items[i], property);
        }
    }
    return own;
}

static bool has_own_look(const Blueprint *blueprint) {
    for (int32_t i = 0; i < blueprint->page_count; i++) {
        const Look *look = &blueprint->pages[i].actor.look;
        if (look->sprite != NO_SPRITE || look->color != COLOR_CLEAR) {
            return true;
        }
    }
    return false;
}

static Sprite make_tile_sprite(Art *art, const Tile *tile, unsigned flips) {
    int32_t count = tile->picture_count;
    Cel *items = ARENA_NEW(&art->arena, Cel, (size_t)count);
    CelList cels = {items, count, count > 1 ? tile->ends_ticks : NULL};
    Point size = {0};
    for (int32_t i = 0; i < count; i++) {
        items[i] = tile->cels[(ptrdiff_t)i * autotile_cel_count(tile->autotile)];
        items[i].flips ^= (uint8_t)(flips & (FLIP_X | FLIP_Y));
        size = (Point){(int32_t)int_max(size.x, items[i].area_px.width),
                       (int32_t)int_max(size.y, items[i].area_px.height)};
    }
    Animation *idle = ARENA_NEW(&art->arena, Animation, 1);
    *idle = (Animation){POSE_IDLE, 1, true, {cels, cels, cels, cels}};
    return (Sprite){idle, 1, cels, .size_px = size, .offset_px = tile->offset_px};
}

// Saves keep a sprite by name, so this one is named for what it shows.
static int32_t tile_sprite(MapFile *file, Cell cell, Span span) {
    Art *art = &file->compiler->content->art;
    const Tile *tile = &file->game_map->tiles.tileset->tiles[cell_tile(cell)];
    if (tile->picture_count == 0 || tile->cels[0].image == NO_IMAGE) {
        return NO_SPRITE;
    }
    Buffer name = {0};
    buffer_format(&name, "/%s/%s/%u", art->image_names.names.items[tile->cels[0].image], tile->name,
                  cell_flips(cell));
    int32_t sprite = name_table_find(&art->sprite_names, name.bytes);
    int64_t bytes =
        (int64_t)name.length + (sprite == NOT_FOUND) * tile->picture_count * (int64_t)sizeof(Cel);
    if (tiled_spend(file->reader, bytes, span) && sprite == NOT_FOUND) {
        sprite = art_put_sprite(art, name.bytes, make_tile_sprite(art, tile, cell_flips(cell)));
    }
    buffer_free(&name);
    return sprite;
}

// The pages, showing the object's tile if they have no sprite of their own.
static const Page *with_picture(MapFile *file, const TiledObject *object, const Blueprint *base) {
    const Decoration *shown = object->decoration;
    if (!shown || shown->cell == 0 ||
        !tiled_spend(file->reader, base->page_count * (int64_t)sizeof(Page), object->span) ||
        has_own_look(base)) {
        return base->pages;
    }
    Content *content = file->compiler->content;
    int32_t sprite = tile_sprite(file, shown->cell, object->span);
    if (sprite == NO_SPRITE) {
        return base->pages;
    }
    int64_t height_px = int_max(content->art.sprites.items[sprite].size_px.y, 1);
    int64_t scale = int_min((int64_t)shown->size_px.y * LOOK_SCALE_ONE / height_px, LOOK_SCALE_MAX);
    Page *pages = arena_copy(&content->arena, base->pages, (size_t)base->page_count, sizeof(Page));
    for (int32_t i = 0; i < base->page_count; i++) {
        pages[i].actor.movement = &pages[i].movement;
        pages[i].actor.traits = &pages[i].traits;
        pages[i].actor.look.sprite = (int16_t)sprite;
        pages[i].actor.look.scale = object->is_resized ? (int32_t)scale : LOOK_SCALE_ONE;
    }
    return pages;
}

// The event takes over the drawing of a tile object, so that it can move and be erased.
static const Blueprint *adapt(MapFile *file, const TiledObject *object, const Blueprint *base) {
    Compiler *compiler = file->compiler;
    Blueprint adapted = *base;
    adapted.self = with_properties(file, object, base->self);
    adapted.pages = with_picture(file, object, base);
    if (object->decoration) {
        object->decoration->cell = 0;
    }
    if (adapted.self.items == base->self.items && adapted.pages == base->pages) {
        return base;
    }
    Blueprint *kept = arena_copy(&compiler->content->arena, &adapted, 1, sizeof adapted);
    COMPILER_PUSH(compiler, &compiler->blueprints, kept);
    return kept;
}

static bool is_on_grid(const MapFile *file) {
    const Movement *movement = file->game_map->player_movement;
    movement = movement ? movement : &file->compiler->content->player->pages[0].movement;
    return movement->kind == MOVEMENT_GRID;
}

static Point feet_of(const TiledObject *object) {
    Rect bounds = object->bounds_px;
    return point_within(to_subpixels(bounds.x + bounds.width / 2),
                        to_subpixels(bounds.y + bounds.height), POSITION_MAX);
}

// A walker on the grid who stood between cells would never fit through a door.
static Point feet_in_cell(const MapFile *file, const TiledObject *object) {
    const Map *map = &file->game_map->tiles;
    Point feet = feet_of(object);
    Point cell = map_feet_cell(map, feet);
    Point snapped = map_feet_position(map, cell.x, cell.y);
    if (snapped.x == feet.x && snapped.y == feet.y) {
        return feet;
    }
    Rect bounds = object->bounds_px;
    int64_t y = bounds.y + bounds.height - int_min(bounds.height, map->cell_px.y) / 2;
    return map_feet_position(map, cell.x, floor_divide(y, map->cell_px.y));
}

static Placement placement_of(const MapFile *file, const TiledObject *object,
                              const Blueprint *blueprint) {
    Rect bounds = object->bounds_px;
    bool has_size = bounds.width > 0 || bounds.height > 0;
    Placement placement = {
        .name = file->event_names[object - file->tiled.objects.items],
        .blueprint = blueprint,
        .position = !has_size && is_on_grid(file) ? feet_in_cell(file, object) : feet_of(object),
    };
    if (has_size) {
        placement.box_px = (Point){(int32_t)int_clamp(bounds.width, 1, BOX_MAX_PX),
                                   (int32_t)int_clamp(bounds.height, 1, BOX_MAX_PX)};
    }
    return placement;
}

// An event as it was written, or NULL, with one key more.
static const Node *with_key(Compiler *compiler, const Node *event, const char *key,
                            const char *value, Span span) {
    int32_t count = !event || node_is_empty(event) ? 0 : event->count;
    Pair *pairs = ARENA_NEW(&compiler->arena, Pair, (size_t)count + 1);
    for (int32_t i = 0; i < count; i++) {
        pairs[i] = event->pairs[i];
    }
    pairs[count] = (Pair){scalar_node(compiler, key, span),
                          scalar_node(compiler, arena_text(&compiler->arena, value), span)};
    Node *mapping = NEW(compiler, Node);
    *mapping = (Node){NODE_MAPPING, .count = count + 1, .span = span, .pairs = pairs};
    return mapping;
}

Placement read_object_event(MapFile *file, const TiledObject *object, Pair pair, Entry *at) {
    Compiler *compiler = file->compiler;
    bool takes_keys = node_is_empty(pair.value) || pair.value->kind == NODE_MAPPING;
    if (takes_keys && !node_get(pair.value, "template") &&
        template_of_class(compiler, object->class_name)) {
        pair.value = with_key(compiler, pair.value, "template", object->class_name, object->span);
    }
    const Blueprint *written = read_event(compiler, file->game_map->is.name, pair, at);
    Placement placement = placement_of(file, object, adapt(file, object, written));
    placement.was = written->is.was;
    file->is_taken[object - file->tiled.objects.items] = true;
    return placement;
}

// The blueprint of an event that has one key, which is made when it is first needed.
static const Blueprint *plain_blueprint(MapFile *file, const Blueprint **made, const char *name,
                                        const char *key, const char *value) {
    Compiler *compiler = file->compiler;
    Span span = file->game_map->is.span;
    if (!*made) {
        Entry at;
        Pair pair = {scalar_node(compiler, name, span), with_key(compiler, NULL, key, value, span)};
        *made = read_event(compiler, file->game_map->is.name, pair, &at);
    }
    return *made;
}

static Placement template_placement(MapFile *file, const TiledObject *object,
                                    const Blueprint *template) {
    Compiler *compiler = file->compiler;
    note_self_names(compiler, &template->self);
    Placement placement = placement_of(file, object, adapt(file, object, template));
    if (object->shape == TILED_TILE && !object->is_resized) {
        placement.box_px = (Point){0};
    }
    if (!*object->name) {
        placement.was = old_names_with_ending(compiler, template->is.was, "_%d", object->id);
    }
    return placement;
}

void place_object_events(MapFile *file) {
    Compiler *compiler = file->compiler;
    const Blueprint *wall = NULL;
    const Blueprint *spot = NULL;
    for (int32_t i = 0; i < file->tiled.objects.count; i++) {
        const TiledObject *object = object_at(file, i);
        const char *name = file->event_names[i];
        if (!name || file->is_taken[i]) {
            continue;
        }
        const Blueprint *template = template_of_class(compiler, object->class_name);
        Placement placement;
        if (template) {
            mention(compiler, NAME_TEMPLATE, NULL, template->is.name, object->span, MENTION_USE);
            placement = template_placement(file, object, template);
            file->is_taken[i] = true;
        } else if (is_wall(file, object) && object->shape != TILED_POLYGON) {
            placement =
                placement_of(file, object, plain_blueprint(file, &wall, "wall", "solid", "true"));
        } else {
            // An event that is never there: it touches nothing, but can be arrived at.
            placement =
                placement_of(file, object, plain_blueprint(file, &spot, "spot", "when", "false"));
            placement.position = is_on_grid(file) ? feet_in_cell(file, object) : placement.position;
        }
        placement.name = tiled_unique_name(&compiler->content->arena, &file->game_map->event_names,
                                           name, object->id);
        int64_t work = placement.blueprint->self.count * (int64_t)sizeof(Value);
        if (!tiled_spend(file->reader, work, object->span) ||
            !place_event(compiler, file->game_map, placement, object->span)) {
            return;
        }
    }
    tiled_add_barriers(file->reader, &file->tiled, file->is_taken);
}
