#include "script/assets/movement.h"

#include "engine/world/map.h"

// Gives NULL for DERIVED, and for anything else its text.
#define FALLBACK(first) (sizeof #first == sizeof "DERIVED" ? NULL : #first)

#define WORD(name, names, first, doc) {#name, KEY_WORD, FALLBACK(first), doc, .words = (names)},
#define SPEED(name, first, doc) {#name, KEY_REAL, FALLBACK(first), doc, .high = SPEED_MAX_PX},
#define COUNT(name, first, most, doc) {#name, KEY_INT, FALLBACK(first), doc, .high = (most)},
#define FLAG(name, first, doc) {#name, KEY_BOOL, #first, doc},
enum { MOVEMENT_ROUTE = MOVEMENT_FIELD_COUNT, MOVEMENT_KEY_COUNT };
static const Key movement_keys[MOVEMENT_KEY_COUNT] = {
#include "engine/world/movement_fields.def"
    {"route", KEY_NAMES, NULL, "Steps that it patrols, again and again."},
};

const Shape movement_shape = SHAPE("`movement`", movement_keys);

enum {
    RULE_MODE,
    RULE_CLAMP,
    RULE_FRAMES,
    RULE_DEAD_ZONE,
    RULE_LOOK_AHEAD,
    RULE_ZOOM,
    RULE_KEY_COUNT
};
static const Key camera_keys[RULE_KEY_COUNT] = {
    [RULE_MODE] = {"mode", KEY_WORD, "follow", "How it moves.", .words = camera_mode_names},
    [RULE_CLAMP] = {"clamp", KEY_BOOL, "true", "Whether a following view stays inside the map."},
    [RULE_FRAMES] = {"frames", KEY_INT, "30", "How long it takes to slide to the next room.",
                     .high = CAMERA_MAX_FRAMES},
    [RULE_DEAD_ZONE] = {"dead_zone", KEY_PAIR, "[0, 0]",
                        "The size of an area in which the player moves without the camera.",
                        .high = CELL_MAX_PX},
    [RULE_LOOK_AHEAD] = {"look_ahead", KEY_PAIR, "[0, 0]",
                         "How many more pixels are shown on the side that the player faces.",
                         .high = CELL_MAX_PX},
    [RULE_ZOOM] = {"zoom", KEY_REAL, "1", "How many times as large the map is drawn.",
                   .low = (double)ZOOM_MIN / ZOOM_ONE, .high = (double)ZOOM_MAX / ZOOM_ONE},
};

const Shape camera_shape = SHAPE("`camera`", camera_keys);

// Reads a mapping, or a single word that stands for its first key.
static void read_entries(const Reader *reader, const Node *node, const Shape *shape,
                         Entry *entries) {
    bool is_word = !node_is_empty(node) && node->kind == NODE_SCALAR;
    shape_read(reader, is_word ? NULL : node, shape, entries);
    if (is_word) {
        entries[0].name = node;
        entries[0].value = node;
    }
}

static int64_t read_field(const Reader *reader, Entry entry) {
    switch (entry.key->type) {
    case KEY_WORD:
        return entry_word(reader, entry);
    case KEY_INT:
        return entry_int(reader, entry);
    case KEY_BOOL:
        return entry_bool(reader, entry);
    default:
        break;
    }
    double pixels = entry_real(reader, entry);
    int32_t speed = speed_from_real(pixels);
    if (pixels > 0 && speed == 0) {
        diag_error(reader->diag, "out-of-range", entry.value->span,
                   "`%s` is so small that it would be 0", entry.key->name);
        diag_note(reader->diag, "speeds are kept in steps of 1/256 pixel: the least is 0.004");
    }
    return speed;
}

Movement assets_read_movement(const Reader *reader, const Node *node, Movement base,
                              int32_t tile_px) {
    Entry entries[MOVEMENT_KEY_COUNT];
    read_entries(reader, node, &movement_shape, entries);
    Movement given = {0};
    for (MovementFieldId field = 0; field < MOVEMENT_FIELD_COUNT; field++) {
        if (entries[field].value != NULL) {
            movement_set(&given, field, read_field(reader, entries[field]));
            given.given |= UINT64_C(1) << field;
        }
    }
    const Entry *behavior = &entries[MOVEMENT_FIELD_behavior];
    const Entry *route = &entries[MOVEMENT_ROUTE];
    given.patrol = assets_read_route(reader, route->value);
    if (route->value != NULL && behavior->value == NULL) {
        given.behavior = BEHAVIOR_PATROL;
        given.given |= UINT64_C(1) << MOVEMENT_FIELD_behavior;
    }
    return movement_merge(base, &given, tile_px);
}

CameraRule assets_read_camera(const Reader *reader, const Node *node, CameraRule base) {
    Entry entries[RULE_KEY_COUNT];
    read_entries(reader, node, &camera_shape, entries);
    if (entries[RULE_MODE].value != NULL) {
        base.mode = (CameraMode)entry_word(reader, entries[RULE_MODE]);
    }
    if (entries[RULE_CLAMP].value != NULL) {
        base.clamp = entry_bool(reader, entries[RULE_CLAMP]);
    }
    if (entries[RULE_FRAMES].value != NULL) {
        base.slide_frames = (int32_t)entry_int(reader, entries[RULE_FRAMES]);
    }
    if (entries[RULE_DEAD_ZONE].value != NULL) {
        base.dead_zone_px = entry_pair(reader, entries[RULE_DEAD_ZONE]);
    }
    if (entries[RULE_LOOK_AHEAD].value != NULL) {
        base.look_ahead_px = entry_pair(reader, entries[RULE_LOOK_AHEAD]);
    }
    if (entries[RULE_ZOOM].value != NULL) {
        base.zoom = (int32_t)(entry_real(reader, entries[RULE_ZOOM]) * ZOOM_ONE + 0.5);
    }
    return base;
}
