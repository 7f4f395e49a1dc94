#include "engine/world/contact_table.h"
#include "engine/world/transfer_parts.h"
#include "engine/world/travel.h"

static const Field world_fields[] = {
    COUNT_FIELD("clock", World, clock, INT64_MAX / 2),
    COUNT_FIELD("held_down", World, held_rank[DIRECTION_DOWN], DIRECTION_COUNT),
    COUNT_FIELD("held_left", World, held_rank[DIRECTION_LEFT], DIRECTION_COUNT),
    COUNT_FIELD("held_right", World, held_rank[DIRECTION_RIGHT], DIRECTION_COUNT),
    COUNT_FIELD("held_up", World, held_rank[DIRECTION_UP], DIRECTION_COUNT),
    BOOL_FIELD("is_steered_x", World, is_steered[AXIS_X]),
    BOOL_FIELD("is_steered_y", World, is_steered[AXIS_Y]),
    BOOL_FIELD("player_has_arrived", World, player_has_arrived),
};

static const Field camera_fields[] = {
    POINT_FIELDS("position", Camera, position_px, CAMERA_MAX_PX),
    BOOL_FIELD("is_held", Camera, is_held),
    POINT_FIELDS("aim", Camera, aim_px, CAMERA_MAX_PX),
    POINT_FIELDS("focus", Camera, focus_px, CAMERA_MAX_PX),
    POINT_FIELDS("lead", Camera, lead_px, CAMERA_MAX_PX),
    POINT_FIELDS("glide_from", Camera, glide_from_px, CAMERA_MAX_PX),
    COUNT_FIELD("glide_frames", Camera, glide_frames, CAMERA_MAX_FRAMES),
    COUNT_FIELD("glide_frames_left", Camera, glide_frames_left, CAMERA_MAX_FRAMES),
    BOOL_FIELD("is_changing_rooms", Camera, is_changing_rooms),
    COUNT_FIELD("zoom", Camera, zoom, ZOOM_MAX),
    COUNT_FIELD("room", Camera, room, INT32_MAX),
    COUNT_FIELD("shake", Camera, shake_px, CAMERA_MAX_SHAKE_PX),
    COUNT_FIELD("shake_frames", Camera, shake_frames, CAMERA_MAX_FRAMES),
    COUNT_FIELD("shake_frames_left", Camera, shake_frames_left, CAMERA_MAX_FRAMES),
};

// A current contact, or one that has ended and has not been reported yet.
typedef struct {
    RankedHit ranked;
    bool is_new;
    bool is_put_off;
    bool goes_deeper;
    bool is_seen;
} SavedContact;

static const Field contact_fields[] = {
    {FIELD("side", SavedContact, ranked.hit.side), FIELD_WORD, .words = direction_names},
    BOOL_FIELD("actor_moved", SavedContact, ranked.hit.actor_moved),
    BOOL_FIELD("other_moved", SavedContact, ranked.hit.other_moved),
    BOOL_FIELD("on_arrival", SavedContact, ranked.hit.on_arrival),
    BOOL_FIELD("is_new", SavedContact, is_new),
    BOOL_FIELD("is_put_off", SavedContact, is_put_off),
    BOOL_FIELD("goes_deeper", SavedContact, goes_deeper),
    BOOL_FIELD("is_seen", SavedContact, is_seen),
};

static const Field touch_fields[] = {
    BOOL_FIELD("by_player", WaitingTouch, touch.by_player),
    BOOL_FIELD("needs_control", WaitingTouch, needs_control),
};

// A changed cell. Its layer and its tile go by name.
typedef struct {
    Point cell;
    uint32_t flips;
} SavedChange;

static const Field change_fields[] = {
    COUNT_FIELD("x", SavedChange, cell.x, MAP_MAX_CELLS),
    COUNT_FIELD("y", SavedChange, cell.y, MAP_MAX_CELLS),
    COUNT_FIELD("flips", SavedChange, flips, FLIP_X | FLIP_Y | FLIP_DIAGONAL),
};

static void transfer_camera(Archive *archive, World *world) {
    Camera *camera = &world->camera;
    if (!archive_enter(archive, "camera")) {
        return;
    }
    TRANSFER(archive, camera_fields, camera, &(Camera){0});
    transfer_actor_id(archive, world, "subject", &camera->subject);
    camera->zoom = camera->zoom > 0 ? (int32_t)int_max(camera->zoom, ZOOM_MIN) : 0;
    if (camera->glide_frames_left > camera->glide_frames ||
        camera->shake_frames_left > camera->shake_frames) {
        archive_mark_damaged(archive, "the camera has more frames left than it had in all");
        *camera = (Camera){0};
    }
    archive_leave(archive);
}

// The actor with that id, or NULL unless it is on the map.
static Actor *present(const World *world, ActorId id) {
    Actor *actor = world_actor(world, id);
    return actor != NULL && actor->on_map ? actor : NULL;
}

static void transfer_contact(Archive *archive, const World *world, SavedContact *saved,
                             bool has_ended) {
    if (!archive_enter(archive, NULL)) {
        return;
    }
    transfer_actor_id(archive, world, "actor", &saved->ranked.hit.actor);
    transfer_actor_id(archive, world, "other", &saved->ranked.hit.other);
    TRANSFER(archive, contact_fields, saved, &(SavedContact){0});
    if (has_ended) {
        archive_int(archive, "other_order", &saved->ranked.other_order, INT64_MIN, INT64_MAX);
    }
    archive_leave(archive);
}

static void write_contact_list(Archive *archive, const World *world, const char *name,
                               RankedHits *list, bool has_ended) {
    const Contacts *contacts = world->contacts;
    ranked_hits_sort(list);
    if (list->count > 0 && archive_enter_list(archive, name, &list->count, 2 * CONTACT_MAX_COUNT)) {
        for (int32_t i = 0; i < list->count; i++) {
            SavedContact saved = {list->items[i]};
            if (!has_ended) {
                int32_t number =
                    contact_find(contacts, saved.ranked.hit.actor, saved.ranked.hit.other);
                const Contact *contact = &contacts->pool.items[number];
                saved.is_new = contact->is_new;
                saved.is_put_off = contact->is_put_off;
                saved.goes_deeper = contact->goes_deeper;
                saved.is_seen = contact->seen_round == contacts->round;
            }
            transfer_contact(archive, world, &saved, has_ended);
        }
        archive_leave(archive);
    }
    ARRAY_FREE(list);
}

static void write_contacts(Archive *archive, const World *world) {
    const Contacts *contacts = world->contacts;
    RankedHits list = {0};
    for (int32_t number = 1; number < contacts->pool.count; number++) {
        Hit hit = contacts->pool.items[number].hit;
        if (hit.actor != NO_ACTOR) {
            ARRAY_PUSH(&list, (RankedHit){hit, world_actor(world, hit.actor)->order,
                                          world_actor(world, hit.other)->order});
        }
    }
    write_contact_list(archive, world, "contacts", &list, false);
    for (int32_t i = 0; i < contacts->ended.count; i++) {
        if (present(world, contacts->ended.items[i].hit.actor) != NULL) {
            ARRAY_PUSH(&list, contacts->ended.items[i]);
        }
    }
    write_contact_list(archive, world, "ended_contacts", &list, true);
}

static void restore_contact(World *world, Actor *actor, const SavedContact *saved) {
    Contacts *contacts = world->contacts;
    Hit hit = saved->ranked.hit;
    if (present(world, hit.other) == NULL || hit.actor == hit.other ||
        contact_find(contacts, hit.actor, hit.other) != 0) {
        return;
    }
    int32_t number = contact_add(world, hit);
    if (number != 0) {
        Contact *contact = &contacts->pool.items[number];
        contact->is_new = saved->is_new;
        contact->is_put_off = saved->is_put_off;
        contact->goes_deeper = saved->goes_deeper;
        contact->seen_round = saved->is_seen ? contacts->round : -1;
        ARRAY_PUSH(&contacts->begun, number);
        contacts_stir(world, actor);
    }
}

static void read_contact_list(Archive *archive, World *world, const char *name, bool has_ended) {
    int32_t count = 0;
    if (!archive_enter_list(archive, name, &count, (1 + has_ended) * CONTACT_MAX_COUNT)) {
        return;
    }
    for (int32_t i = 0; i < count; i++) {
        SavedContact saved = {0};
        transfer_contact(archive, world, &saved, has_ended);
        Actor *actor = present(world, saved.ranked.hit.actor);
        if (actor != NULL && has_ended) {
            saved.ranked.actor_order = actor->order;
            ARRAY_PUSH(&world->contacts->ended, saved.ranked);
        } else if (actor != NULL) {
            restore_contact(world, actor, &saved);
        }
    }
    archive_leave(archive);
}

static void transfer_touches(Archive *archive, World *world) {
    Contacts *contacts = world->contacts;
    int32_t count = contacts->waiting.count;
    bool is_reading = archive_is_reading(archive);
    if ((count == 0 && !is_reading) ||
        !archive_enter_list(archive, "waiting_touches", &count, ACTOR_MAX_COUNT)) {
        return;
    }
    for (int32_t i = 0; i < count && archive_enter(archive, NULL); i++) {
        WaitingTouch waiting = is_reading ? (WaitingTouch){0} : contacts->waiting.items[i];
        transfer_actor_id(archive, world, "event", &waiting.touch.event);
        TRANSFER(archive, touch_fields, &waiting, NULL);
        archive_leave(archive);
        if (is_reading) {
            const Actor *event = world_actor(world, waiting.touch.event);
            waiting.order = event != NULL ? event->order : 0;
            ARRAY_PUSH(&contacts->waiting, waiting);
        }
    }
    archive_leave(archive);
}

static int compare_changes(const void *first, const void *second) {
    const TileChange *a = first;
    const TileChange *b = second;
    return (a->key > b->key) - (a->key < b->key);
}

static void write_change(Archive *archive, const Terrain *terrain, TileChange change) {
    const Map *map = terrain->map;
    SavedChange saved = {.flips = cell_flips(change.cell)};
    int32_t layer = 0;
    terrain_locate(terrain, change, &layer, &saved.cell);
    const char *layer_name = map->layers[layer].name;
    int32_t tile = cell_tile(change.cell);
    if (archive_enter(archive, NULL)) {
        archive_text(archive, "layer", &layer_name);
        TRANSFER(archive, change_fields, &saved, &(SavedChange){0});
        if (tile != NO_TILE) {
            const char *tile_name = map->tileset->tiles[tile].name;
            archive_text(archive, "tile", &tile_name);
        }
        archive_leave(archive);
    }
}

static void write_changes(Archive *archive, const Terrain *terrain) {
    if (terrain->change_count == 0) {
        return;
    }
    TileChange *changes = memory_new((size_t)terrain->change_count, sizeof(TileChange));
    int32_t count = 0;
    for (int32_t i = 0; i < terrain->change_capacity; i++) {
        if (terrain->changes[i].key != 0) {
            changes[count++] = terrain->changes[i];
        }
    }
    qsort(changes, (size_t)count, sizeof(TileChange), compare_changes);
    if (archive_enter_list(archive, "changed_tiles", &count, TERRAIN_MAX_CHANGES)) {
        for (int32_t i = 0; i < count; i++) {
            write_change(archive, terrain, changes[i]);
        }
        archive_leave(archive);
    }
    free(changes);
}

// A change whose layer, cell or tile is gone from the game is dropped.
static bool read_changes(Archive *archive, Terrain *terrain) {
    const Map *map = terrain->map;
    int32_t count = 0;
    if (!archive_enter_list(archive, "changed_tiles", &count, TERRAIN_MAX_CHANGES)) {
        return true;
    }
    for (int32_t i = 0; i < count && archive_enter(archive, NULL); i++) {
        const char *layer_name = "";
        const char *tile_name = NULL;
        SavedChange saved = {0};
        archive_text(archive, "layer", &layer_name);
        archive_text(archive, "tile", &tile_name);
        TRANSFER(archive, change_fields, &saved, NULL);
        archive_leave(archive);
        int32_t tile =
            tile_name != NULL ? name_table_find(&map->tileset->names, tile_name) : NO_TILE;
        if (tile_name == NULL || tile != NOT_FOUND) {
            terrain_set_cell(terrain, map_find_layer(map, layer_name), saved.cell.x, saved.cell.y,
                             cell_make(tile, saved.flips));
        }
    }
    archive_leave(archive);
    return terrain->change_count == count;
}

bool terrain_transfer(Archive *archive, Terrain *terrain) {
    if (archive_is_reading(archive)) {
        return read_changes(archive, terrain);
    }
    write_changes(archive, terrain);
    return true;
}

// An update of the game may have taken a floor away.
static void check_floors(World *world) {
    for (int32_t slot = 0; slot < world->actors.count; slot++) {
        Actor *actor = &world->actors.items[slot];
        if (actor->on_map && actor->on_ground && !actor->is_awake) {
            travel_feel_ground(world, actor);
        }
    }
}

void world_transfer(Archive *archive, World *world) {
    TRANSFER(archive, world_fields, world, NULL);
    transfer_camera(archive, world);
    transfer_touches(archive, world);
    if (archive_is_reading(archive)) {
        read_changes(archive, &world->terrain);
        read_contact_list(archive, world, "contacts", false);
        read_contact_list(archive, world, "ended_contacts", true);
        check_floors(world);
    } else {
        write_changes(archive, &world->terrain);
        write_contacts(archive, world);
    }
}
