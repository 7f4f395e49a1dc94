// Events that tiles place. Each is called after its cell, as `chest_3_4` is, so its name changes
// when the map grows at its top or left. A save lists them with the map's size and the tiles round
// each, from which the shift is worked out.
#include "script/game/save/parts.h"

#include <inttypes.h>
#include <string.h>

enum {
    REACH_CELLS = 2,
    SURROUNDING_COUNT = (2 * REACH_CELLS + 1) * (2 * REACH_CELLS + 1),
    MOST_VOTERS = 64,
    MOST_PROPOSERS = 4,
    MOST_SHIFTS = 256,
};

// A letter for each cell near an event, which stands for the tiles there.
typedef struct {
    char letters[SURROUNDING_COUNT + 1];
} Surroundings;

static Surroundings surroundings_of(const Map *map, Point cell) {
    Surroundings surroundings = {0};
    Terrain terrain = {.map = map};
    for (int i = 0; i < SURROUNDING_COUNT; i++) {
        int32_t x = cell.x + i % (2 * REACH_CELLS + 1) - REACH_CELLS;
        int32_t y = cell.y + i / (2 * REACH_CELLS + 1) - REACH_CELLS;
        uint64_t hash = HASH_START;
        for (int32_t layer = 0; layer < map->layer_count; layer++) {
            const Tile *tile = terrain_tile(&terrain, layer, x, y);
            hash = tile ? hash_bytes(hash, tile->name, strlen(tile->name)) : hash;
        }
        surroundings.letters[i] = (char)('!' + hash % ('~' - '!'));
    }
    return surroundings;
}

void tile_events_write(Snapshot *snapshot, const GameMap *game_map) {
    Archive *archive = snapshot->archive;
    bool has_entered = false;
    for (int32_t i = 0; i < game_map->events.count; i++) {
        const Placement *placement = &game_map->events.items[i];
        if (!placement->is_tile) {
            continue;
        }
        if (!has_entered) {
            has_entered = archive_enter(archive, game_map->is.name);
            write_int(snapshot, "width", game_map->tiles.size.x);
            write_int(snapshot, "height", game_map->tiles.size.y);
            archive_enter_list(archive, "events", &(int32_t){0}, INT32_MAX);
        }
        Point cell = map_feet_cell(&game_map->tiles, placement->position);
        archive_enter(archive, NULL);
        write_text(snapshot, "template", placement->blueprint->is.name);
        write_int(snapshot, "x", cell.x);
        write_int(snapshot, "y", cell.y);
        write_text(snapshot, "near", surroundings_of(&game_map->tiles, cell).letters);
        archive_leave(archive);
    }
    if (has_entered) {
        archive_leave(archive);
        archive_leave(archive);
    }
}

typedef struct {
    const char *old_template;
    const char *template; // As it is called today.
    Point cell;
    const char *surroundings;
} OldEvent;

// The work of matching one map's events.
typedef struct {
    Snapshot *snapshot;
    const GameMap *game_map;
    Point growth; // In cells; below 0 if it has shrunk.
    ARRAY(OldEvent) events;
    int32_t *matches; // By old event: a placement, or NOT_FOUND.
    Buffer name;
} Matching;

static Point shift_to(const Matching *matching, const OldEvent *event, int32_t placement) {
    const GameMap *game_map = matching->game_map;
    Point cell = map_feet_cell(&game_map->tiles, game_map->events.items[placement].position);
    return (Point){cell.x - event->cell.x, cell.y - event->cell.y};
}

// Whether the map's growth can have moved the event to that placement.
static bool can_become(const Matching *matching, const OldEvent *event, int32_t number) {
    const Placement *placement = &matching->game_map->events.items[number];
    Point shift = shift_to(matching, event, number);
    Point growth = matching->growth;
    return placement->is_tile && strcmp(placement->blueprint->is.name, event->template) == 0 &&
           shift.x >= int_min(0, growth.x) && shift.x <= int_max(0, growth.x) &&
           shift.y >= int_min(0, growth.y) && shift.y <= int_max(0, growth.y);
}

static const char *name_at(Matching *matching, const char *template, Point cell, Point shift) {
    buffer_truncate(&matching->name, 0);
    buffer_format(&matching->name, "%s_%" PRId32 "_%" PRId32, template, cell.x + shift.x,
                  cell.y + shift.y);
    return matching->name.bytes;
}

static int32_t find_shifted(Matching *matching, const OldEvent *event, Point shift) {
    return name_table_find(&matching->game_map->event_names,
                           name_at(matching, event->template, event->cell, shift));
}

typedef struct {
    Point shift;
    int32_t events; // How many it puts on an event of their template,
    int32_t cells;  // and how many of the cells round those are as they were.
} Vote;

static Vote vote_on(Matching *matching, Point shift) {
    Vote vote = {shift};
    for (int32_t i = 0; i < matching->events.count; i += matching->events.count / MOST_VOTERS + 1) {
        const OldEvent *event = &matching->events.items[i];
        if (find_shifted(matching, event, shift) == NOT_FOUND) {
            continue;
        }
        Point cell = {event->cell.x + shift.x, event->cell.y + shift.y};
        Surroundings now = surroundings_of(&matching->game_map->tiles, cell);
        vote.events++;
        for (int j = 0; j < SURROUNDING_COUNT && event->surroundings[j]; j++) {
            vote.cells += event->surroundings[j] == now.letters[j];
        }
    }
    return vote;
}

// Sets `*is_guess` if another shift fits as many events, unless staying put fits them best.
static Point best_shift(Matching *matching, bool *is_guess) {
    Vote best = vote_on(matching, (Point){0});
    int32_t shifts_left = MOST_SHIFTS;
    for (int32_t i = 0; i < int_min(matching->events.count, MOST_PROPOSERS); i++) {
        const OldEvent *event = &matching->events.items[i];
        for (int32_t j = 0; j < matching->game_map->events.count && shifts_left > 0; j++) {
            Point shift = shift_to(matching, event, j);
            if (!can_become(matching, event, j) ||
                (shift.x == best.shift.x && shift.y == best.shift.y)) {
                continue;
            }
            shifts_left--;
            Vote vote = vote_on(matching, shift);
            bool stays = best.shift.x == 0 && best.shift.y == 0 && best.cells > vote.cells;
            *is_guess = vote.events == best.events ? *is_guess || !stays
                                                   : *is_guess && vote.events < best.events;
            if (vote.events > best.events ||
                (vote.events == best.events && vote.cells > best.cells)) {
                best = vote;
            }
        }
    }
    return best.shift;
}

// For a map that has grown in its middle, and has the same events in the same order.
static bool match_in_order(Matching *matching) {
    const GameMap *game_map = matching->game_map;
    int32_t count = 0;
    for (int32_t i = 0; i < game_map->events.count; i++) {
        if (game_map->events.items[i].is_tile) {
            if (count == matching->events.count ||
                !can_become(matching, &matching->events.items[count], i)) {
                return false;
            }
            matching->matches[count++] = i;
        }
    }
    return count == matching->events.count;
}

static void match_events(Matching *matching, MapShift *result) {
    Snapshot *snapshot = matching->snapshot;
    int32_t count = matching->events.count;
    matching->matches = ARENA_NEW(&snapshot->arena, int32_t, (size_t)count);
    if (!match_in_order(matching)) {
        bool is_guess = false;
        Point shift = best_shift(matching, &is_guess);
        for (int32_t i = 0; i < count; i++) {
            matching->matches[i] = find_shifted(matching, &matching->events.items[i], shift);
            is_guess |= matching->matches[i] == NOT_FOUND && shift.x + shift.y != 0;
        }
        if (is_guess) {
            warn_of_unclear_shift(snapshot, matching->game_map);
        }
    }
    for (int32_t i = 0; i < count; i++) {
        const OldEvent *event = &matching->events.items[i];
        const char *name = name_at(matching, event->old_template, event->cell, (Point){0});
        if (match_add_text(&result->old_names, &snapshot->arena, name) ==
            result->placements.count) {
            ARRAY_PUSH_IN(&snapshot->arena, &result->placements, matching->matches[i]);
            ARRAY_PUSH_IN(&snapshot->arena, &result->old_cells, event->cell);
        }
    }
}

static void read_events(Matching *matching) {
    Snapshot *snapshot = matching->snapshot;
    int32_t count;
    if (!archive_enter_list(snapshot->archive, "events", &count, ACTOR_MAX_COUNT)) {
        return;
    }
    while (archive_enter(snapshot->archive, NULL)) {
        OldEvent event = {.old_template = read_text(snapshot, "template"),
                          .cell = {(int32_t)read_int(snapshot, "x", 0, MAP_MAX_CELLS, 0),
                                   (int32_t)read_int(snapshot, "y", 0, MAP_MAX_CELLS, 0)},
                          .surroundings = read_text(snapshot, "near")};
        int32_t template = find_template(snapshot, event.old_template);
        if (template != NOT_FOUND) {
            event.template = snapshot->content->template_names.names.items[template];
            ARRAY_PUSH_IN(&snapshot->arena, &matching->events, event);
        }
        archive_leave(snapshot->archive);
    }
    archive_leave(snapshot->archive);
}

void tile_events_read(Snapshot *snapshot) {
    Archive *archive = snapshot->archive;
    const Content *content = snapshot->content;
    snapshot->map_shifts = ARENA_NEW(&snapshot->arena, MapShift *, (size_t)content->maps.count);
    if (!archive_enter(archive, "tile_events")) {
        return;
    }
    for (int32_t i = 0; archive_name_at(archive, i); i++) {
        int32_t map = find_map(snapshot, archive_name_at(archive, i));
        if (map == NOT_FOUND || snapshot->map_shifts[map] ||
            !archive_enter(archive, archive_name_at(archive, i))) {
            continue;
        }
        Matching matching = {snapshot, &content->maps.items[map]};
        Point size = matching.game_map->tiles.size;
        matching.growth.x = size.x - (int32_t)read_int(snapshot, "width", 0, MAP_MAX_CELLS, size.x);
        matching.growth.y =
            size.y - (int32_t)read_int(snapshot, "height", 0, MAP_MAX_CELLS, size.y);
        if (matching.growth.x != 0 || matching.growth.y != 0) {
            snapshot->map_shifts[map] = ARENA_NEW(&snapshot->arena, MapShift, 1);
            read_events(&matching);
            match_events(&matching, snapshot->map_shifts[map]);
        }
        buffer_free(&matching.name);
        archive_leave(archive);
    }
    archive_leave(archive);
}

Point tile_events_shift_near(const Snapshot *snapshot, int32_t map, Point cell) {
    const MapShift *moves = snapshot->map_shifts[map];
    const GameMap *game_map = &snapshot->content->maps.items[map];
    Point shift = {0};
    int64_t nearest = INT64_MAX;
    for (int32_t i = 0; moves && i < moves->placements.count; i++) {
        Point old = moves->old_cells.items[i];
        int64_t distance = llabs((int64_t)old.x - cell.x) + llabs((int64_t)old.y - cell.y);
        if (moves->placements.items[i] != NOT_FOUND && distance < nearest) {
            Point now = map_feet_cell(&game_map->tiles,
                                      game_map->events.items[moves->placements.items[i]].position);
            shift = (Point){now.x - old.x, now.y - old.y};
            nearest = distance;
        }
    }
    return shift;
}
