// How an actor moves: the fields of `movement`, and the one table that describes them.
#pragma once

#include "engine/world/route.h"

#include <stddef.h>

enum { MOVEMENT_MAX_COUNT = 1000000 };

// The game's own button of this name makes the player dash.
#define DASH_BUTTON_NAME "dash"

// With MOVEMENT_NONE neither buttons, `vx` nor a behavior move an actor. A script's route does.
typedef enum { MOVEMENT_FREE, MOVEMENT_GRID, MOVEMENT_PLATFORMER, MOVEMENT_NONE } MovementKind;

typedef enum { DROP_DOWN, DROP_DOWN_JUMP, DROP_NEVER } Drop;

typedef enum {
    BEHAVIOR_STILL,
    BEHAVIOR_WANDER,
    BEHAVIOR_PACE,
    BEHAVIOR_PATROL,
    BEHAVIOR_CHASE,
    BEHAVIOR_FLEE,
} Behavior;

// Each ends with NULL.
extern const char *const movement_kind_names[];
extern const char *const drop_names[];
extern const char *const behavior_names[];

#define WORD(name, ...) MOVEMENT_FIELD_##name,
#define SPEED WORD
#define COUNT WORD
#define FLAG WORD
typedef enum {
#include "engine/world/movement_fields.def"
    MOVEMENT_FIELD_COUNT,
} MovementFieldId;
#undef WORD

#define WORD(name, ...) int32_t name;
typedef struct {
#include "engine/world/movement_fields.def"
    uint64_t given; // `1 << MovementFieldId` for each that the author wrote.
    RouteSteps patrol;
} Movement;
#undef WORD
#undef SPEED
#undef COUNT
#undef FLAG

// The types of movement fields. To a script they are a text, a real, an int and a bool.
typedef enum { MOVEMENT_WORD, MOVEMENT_SPEED, MOVEMENT_COUNT, MOVEMENT_FLAG } MovementFieldType;

typedef struct {
    const char *name;
    MovementFieldType type;
    int32_t high; // Every field is from 0 to this; a speed's is in subpixels, and a word's unused.
    const char *const *words;
    const char *doc;
    size_t offset;
} MovementField;

extern const MovementField movement_fields[MOVEMENT_FIELD_COUNT];

// A value is a word's position, a speed in subpixels, a count, or 0 or 1.
int32_t movement_get(const Movement *movement, MovementFieldId field);

// Returns false, and changes nothing, if the value is out of range. No other field changes.
bool movement_set(Movement *movement, MovementFieldId field, int64_t value);

// The movement that an actor has if its author gives no fields.
Movement movement_default(MovementKind kind, int32_t tile_px);

// Works out again each default that depends on other fields, unless it was `given`.
void movement_derive(Movement *movement, int32_t tile_px);

// Returns `base` with each field that was `given` in `over` replaced.
Movement movement_merge(Movement base, const Movement *over, int32_t tile_px);
