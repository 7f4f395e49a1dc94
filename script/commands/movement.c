// The fields of an actor's `movement`, as properties.
#include "script/commands/handler.h"
#include "script/game/values.h"

static HANDLER(get_field) {
    const Actor *actor = event_use(game, arguments[0].integer);
    if (!actor) {
        return false;
    }
    MovementFieldId id = (MovementFieldId)arguments[1].integer;
    const MovementField *field = &movement_fields[id];
    int32_t value = movement_get(actor->movement, id);
    if (field->type == MOVEMENT_WORD) {
        return give_text(game, field->words[value], result);
    }
    if (field->type == MOVEMENT_SPEED) {
        result->real = speed_to_real(value);
    } else {
        result->integer = value;
    }
    return true;
}

static HANDLER(set_field) {
    Actor *actor = event_use(game, arguments[0].integer);
    if (!actor) {
        return false;
    }
    MovementFieldId id = (MovementFieldId)arguments[2].integer;
    bool is_speed = movement_fields[id].type == MOVEMENT_SPEED;
    int64_t value = is_speed ? speed_from_real(arguments[1].real) : arguments[1].integer;
    if (id == MOVEMENT_FIELD_dash_speed && value > 0 && arguments[0].integer == PLAYER_ID &&
        name_table_find(&game->content->buttons, DASH_BUTTON_NAME) == NOT_FOUND) {
        vm_fail(&game->vm, "missing-button",
                "the player has a `dash_speed`, but the game has no button `dash`");
        return vm_cure(&game->vm,
                       "give it keys in game.yaml, as in `buttons: {dash: [left_shift, pad_y]}`");
    }
    actor_set_movement_field(&game->world, actor, id, value);
    return true;
}

#define FIELD_ROW(name, doc, ...)      \
    {#name,                            \
     BUILTIN_PROPERTY,                 \
     doc,                              \
     .run = get_field,                 \
     .set = set_field,                 \
     .flags = WANTS_VARIANT,           \
     .variant = MOVEMENT_FIELD_##name, \
     __VA_ARGS__},

#define WORD(name, choices, fallback, doc) \
    FIELD_ROW(name, doc, .result = IS_NAME, .result_domain = &(const Domain){#name, choices})
#define SPEED(name, fallback, doc) FIELD_ROW(name, doc, .result = IS_REAL, FROM_TO(0, SPEED_MAX_PX))
#define COUNT(name, fallback, highest, doc) \
    FIELD_ROW(name, doc, .result = IS_INT, FROM_TO(0, highest))
#define FLAG(name, fallback, doc) FIELD_ROW(name, doc, .result = IS_BOOL)

static const Builtin rows[] = {
#include "engine/world/movement_fields.def"
};

const Family movement_family = FAMILY("An actor's movement", rows);
