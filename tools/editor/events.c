// Placing and changing the open map's events, its doors, and the game's start.
#include "script/compile/read/name_types.h"
#include "script/content/names.h"
#include "tools/editor/change.h"

#include <string.h>

// `stem`, or else `stem_2` and so on.
static const char *free_event_name(Editor *editor, const char *stem) {
    const char *dot = strrchr(stem, '.');
    stem = dot ? dot + 1 : stem;
    size_t length = strlen(stem);
    while (length > 1 && strchr("_0123456789", stem[length - 1])) {
        length--;
    }
    for (int32_t number = 1;; number++) {
        const char *name =
            change_format(editor, number == 1 ? "%.*s" : "%.*s_%d", (int)length, stem, number);
        if (!editor_event(editor, name) && !change_get(editor, editor_event_place(editor, name))) {
            return name;
        }
    }
}

// Its place, unless a tile or Tiled has put it on the map.
static Place own_event(Editor *editor, const char *name) {
    const Placement *event = editor_event(editor, name);
    Place place = editor_event_place(editor, name);
    if (event && event->is_tile) {
        change_refuse(editor, "a tile has placed this event, so paint or erase that tile");
    } else if (!change_get(editor, place_in(place, "at"))) {
        change_refuse(editor, "this event is an object in Tiled, so change it there");
    }
    return place;
}

static void require_cell(Editor *editor, Point cell) {
    const GameMap *map = editor_map(editor);
    if (!map || !map_holds(&map->tiles, cell.x, cell.y)) {
        change_refuse(editor, "that is outside the map");
    }
}

bool editor_place_event(Editor *editor, const char *template, Point cell, Buffer *name) {
    require_cell(editor, cell);
    buffer_add_text(name, free_event_name(editor, template ? template : "thing"));
    const char *at = yaml_of_pair(editor, cell);
    change_set(editor, editor_event_place(editor, name->bytes),
               template
                   ? change_format(editor, "{template: %s, at: %s}", template, at)
                   : change_format(editor,
                                   "at: %s\nsprite: white\nsolid: true\non_action:\n  - say: %s\n",
                                   at, yaml_of_text(editor, tr("Hello."))));
    return change_finish(editor, tr("Place an event"));
}

bool editor_duplicate_event(Editor *editor, const char *event, Buffer *name) {
    const Map *map = &editor_map(editor)->tiles;
    Point cell = map_feet_cell(map, editor_event(editor, event)->position);
    cell.x += map_holds(map, cell.x + 1, cell.y) ? 1 : -(cell.x > 0);
    buffer_add_text(name, free_event_name(editor, event));
    change_duplicate(editor, own_event(editor, event), name->bytes);
    Place copy = editor_event_place(editor, name->bytes);
    change_set(editor, place_in(copy, "at"), yaml_of_pair(editor, cell));
    change_remove(editor, place_in(copy, "was"));
    return change_finish(editor, tr("Duplicate an event"));
}

bool editor_move_event(Editor *editor, const char *event, Point cell) {
    require_cell(editor, cell);
    change_set(editor, place_in(own_event(editor, event), "at"), yaml_of_pair(editor, cell));
    return change_finish(editor, tr("Move an event"));
}

bool editor_resize_event(Editor *editor, const char *event, Point box_px) {
    change_set(editor, place_in(own_event(editor, event), "box"), yaml_of_pair(editor, box_px));
    return change_finish(editor, tr("Resize an event"));
}

bool editor_delete_event(Editor *editor, const char *event) {
    change_remove(editor, own_event(editor, event));
    Place events = place_in(editor_map_place(editor), "events");
    const Node *left = change_get(editor, events);
    if (left && left->count == 0) {
        change_remove(editor, events);
    }
    return change_finish(editor, tr("Delete an event"));
}

bool editor_set_start(Editor *editor, Point cell) {
    require_cell(editor, cell);
    Place start = {"game.yaml", YAML_PATH("start")};
    change_set_text(editor, place_in(start, "map"), editor_map(editor)->is.name);
    change_set(editor, place_in(start, "at"), yaml_of_pair(editor, cell));
    return change_finish(editor, tr("Set the start"));
}

// ---- Doors ----

// As in the libraries: a template whose `map` and `at` name the event that it leads to.
static const Variable *door_variable(const Blueprint *blueprint, const char *name) {
    const Variable *found = NULL;
    int32_t matches = 0;
    for (int32_t i = 0; i < blueprint->self.count; i++) {
        const Variable *variable = &blueprint->self.items[i];
        bool is_map =
            type_is_name(variable->type) && name_type_domain(variable->type) == &map_domain;
        matches += strcmp(variable->is.name, is_map ? "map" : "at") == 0 &&
                   type_is(variable->type, TYPE_TEXT);
        found = strcmp(variable->is.name, name) == 0 ? variable : found;
    }
    return matches == 2 ? found : NULL;
}

static Place event_place_on(const Editor *editor, const char *map, const char *event) {
    return place_in(place_in(definition_place(editor, SECTION_MAPS, map), "events"), event);
}

bool editor_rename_event(Editor *editor, const char *event, const char *name) {
    if (require_new_name(editor, name, &editor_map(editor)->event_names)) {
        change_rename_symbol(editor, NAME_EVENT,
                             change_format(editor, "%s.%s", editor_map(editor)->is.name, event),
                             name);
    }
    return change_finish(editor, tr("Rename an event"));
}

static const char *arrival_event(Editor *editor, const char *from, const Placement *door,
                                 Point cell) {
    const GameMap *map = editor_map(editor);
    for (int32_t i = 0; i < map->events.count; i++) {
        if (point_equals(map_feet_cell(&map->tiles, map->events.items[i].position), cell)) {
            return map->events.items[i].name;
        }
    }
    const char *template = door->blueprint->template ? door->blueprint->template->is.name : NULL;
    const char *name = free_event_name(editor, door->name);
    const char *at = yaml_of_pair(editor, cell);
    change_set(editor, editor_event_place(editor, name),
               template ? change_format(editor, "{template: %s, at: %s, self: {map: %s, at: %s}}",
                                        template, at, yaml_of_text(editor, from),
                                        yaml_of_text(editor, door->name))
                        : change_format(editor, "{at: %s}", at));
    return name;
}

// The first `teleport` of its scripts for the player, or else a new one.
static void lead_by_teleport(Editor *editor, Place event, Point cell) {
    static const char *const triggers[] = {"on_player_touch", "on_action", "on_event_touch"};
    const char *here = editor_map(editor)->is.name;
    for (size_t i = 0; i < COUNT_OF(triggers); i++) {
        const Node *script = change_get(editor, place_in(event, triggers[i]));
        for (int32_t j = 0; script && script->kind == NODE_LIST && j < script->count; j++) {
            if (node_get(script->items[j], "teleport")) {
                Place command = place_at(editor, place_in(event, triggers[i]), j);
                change_set_text(editor, place_in(command, "teleport"), here);
                change_set(editor, place_in(command, "at"), yaml_of_pair(editor, cell));
                return;
            }
        }
    }
    if (change_get(editor, place_in(event, "pages"))) {
        change_refuse(editor,
                      "this event has pages, so write its `teleport` in the page that is meant");
    }
    const Node *script = change_get(editor, place_in(event, triggers[0]));
    change_insert(editor,
                  place_at(editor, place_in(event, triggers[0]), script ? script->count : 0),
                  change_format(editor, "{teleport: %s, at: %s}", yaml_of_text(editor, here),
                                yaml_of_pair(editor, cell)));
}

bool editor_lead_here(Editor *editor, const char *from, const char *event, Point cell) {
    const GameMap *map = find_game_map(editor, from);
    int32_t index = map ? name_table_find(&map->event_names, event) : NOT_FOUND;
    Place place = event_place_on(editor, from, event);
    require_cell(editor, cell);
    if (index == NOT_FOUND || !change_get(editor, place)) {
        change_refuse(editor, "this is not in a file of the game's own, so it cannot be changed");
    } else if (door_variable(map->events.items[index].blueprint, "map")) {
        const char *arrival = arrival_event(editor, from, &map->events.items[index], cell);
        change_set_text(editor, place_in(place_in(place, "self"), "map"),
                        editor_map(editor)->is.name);
        change_set_text(editor, place_in(place_in(place, "self"), "at"), arrival);
    } else {
        lead_by_teleport(editor, place, cell);
    }
    return change_finish(editor, tr("Join a door"));
}
