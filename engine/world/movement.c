#include "engine/world/movement.h"

#include "engine/world/map.h"

#include <assert.h>
#include <string.h>

static_assert(MOVEMENT_FIELD_COUNT <= 64, "`given` has a bit for each field");

const char *const movement_kind_names[] = {"free", "grid", "platformer", "none", NULL};
const char *const drop_names[] = {"down", "down_jump", "never", NULL};
const char *const behavior_names[] = {"still", "wander", "pace", "patrol", "chase", "flee", NULL};

#define WORD(name, words, first, doc) \
    {#name, MOVEMENT_WORD, 0, words, doc, offsetof(Movement, name)},
#define SPEED(name, first, doc) \
    {#name, MOVEMENT_SPEED, SPEED_MAX, NULL, doc, offsetof(Movement, name)},
#define COUNT(name, first, high, doc) \
    {#name, MOVEMENT_COUNT, high, NULL, doc, offsetof(Movement, name)},
#define FLAG(name, first, doc) {#name, MOVEMENT_FLAG, 1, NULL, doc, offsetof(Movement, name)},
const MovementField movement_fields[MOVEMENT_FIELD_COUNT] = {
#include "engine/world/movement_fields.def"
};
#undef WORD
#undef SPEED
#undef COUNT
#undef FLAG

#define DERIVED 0
#define WORD(name, words, first, doc) .name = 0,
#define SPEED(name, first, doc) .name = (int32_t)((first)*SUBPIXELS),
#define COUNT(name, first, high, doc) .name = (first),
#define FLAG(name, first, doc) .name = (first),
static const Movement plain_defaults = {
#include "engine/world/movement_fields.def"
};

int32_t movement_get(const Movement *movement, MovementFieldId field) {
    int32_t value = 0;
    memcpy(&value, (const char *)movement + movement_fields[field].offset, sizeof value);
    return value;
}

static int32_t highest_value(const MovementField *field) {
    if (field->type != MOVEMENT_WORD) {
        return field->high;
    }
    int32_t last = 0;
    while (field->words[last + 1] != NULL) {
        last++;
    }
    return last;
}

bool movement_set(Movement *movement, MovementFieldId field, int64_t value) {
    if (value < 0 || value > highest_value(&movement_fields[field])) {
        return false;
    }
    int32_t narrow = (int32_t)value;
    memcpy((char *)movement + movement_fields[field].offset, &narrow, sizeof narrow);
    return true;
}

static bool is_given(const Movement *movement, MovementFieldId field) {
    return (movement->given >> field & 1) != 0;
}

static void derive(Movement *movement, MovementFieldId field, int32_t value) {
    if (!is_given(movement, field)) {
        movement_set(movement, field, value);
    }
}

void movement_derive(Movement *movement, int32_t tile_px) {
    enum { WANDER_REST_FRAMES = 60 };
    static const int32_t speeds[] = {
        [MOVEMENT_FREE] = SUBPIXELS,
        [MOVEMENT_GRID] = 2 * SUBPIXELS,
        [MOVEMENT_PLATFORMER] = 3 * SUBPIXELS / 2,
        [MOVEMENT_NONE] = SUBPIXELS,
    };
    derive(movement, MOVEMENT_FIELD_speed, speeds[movement->kind]);
    derive(movement, MOVEMENT_FIELD_nudge, tile_px / 4);
    derive(movement, MOVEMENT_FIELD_spacing, tile_px * 3 / 4);
    derive(movement, MOVEMENT_FIELD_held_gravity, movement->gravity / 2);
    derive(movement, MOVEMENT_FIELD_air_accel, movement->accel);
    derive(movement, MOVEMENT_FIELD_rest,
           movement->behavior == BEHAVIOR_WANDER ? WANDER_REST_FRAMES : 0);
}

Movement movement_default(MovementKind kind, int32_t tile_px) {
    Movement movement = plain_defaults;
    movement.kind = (int32_t)kind;
    movement_derive(&movement, tile_px);
    return movement;
}

Movement movement_merge(Movement base, const Movement *over, int32_t tile_px) {
    for (MovementFieldId field = 0; field < MOVEMENT_FIELD_COUNT; field++) {
        if (is_given(over, field)) {
            movement_set(&base, field, movement_get(over, field));
        }
    }
    base.given |= over->given;
    if (over->patrol.count > 0) {
        base.patrol = over->patrol;
    }
    movement_derive(&base, tile_px);
    return base;
}
