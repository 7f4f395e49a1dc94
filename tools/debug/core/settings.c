#include "tools/debug/core/settings.h"

#include "engine/world/motion.h"
#include "script/game/pages.h"
#include "script/game/values.h"

#include <string.h>

// The fields of `movement` follow an event's settings, and the buttons follow the game's.
enum {
    SET_AT,
    SET_BOX,
    SET_SPRITE,
    SET_SOLID,
    SET_GHOST,
    SET_FACING,
    SET_LAYER,
    SET_LIGHT,
    SET_MOVEMENT
};
enum { SET_MUSIC, SET_AMBIENT, SET_START_FACING, SET_START, SET_BUTTONS };

static const char *const event_names[SET_MOVEMENT] = {"at",    "box",    "sprite", "solid",
                                                      "ghost", "facing", "layer",  "light"};
static const char *const game_names[SET_BUTTONS] = {"music", "ambient", "start.facing", "start"};

int32_t setting_count(const Game *game, ActorId event) {
    return event == NO_ACTOR ? SET_BUTTONS + game->content->buttons.names.count
                             : SET_MOVEMENT + MOVEMENT_FIELD_COUNT;
}

void setting_name(const Game *game, ActorId event, int32_t setting, Buffer *out) {
    if (event != NO_ACTOR) {
        buffer_add_text(out, setting < SET_MOVEMENT ? event_names[setting]
                                                    : movement_fields[setting - SET_MOVEMENT].name);
    } else if (setting < SET_BUTTONS) {
        buffer_add_text(out, game_names[setting]);
    } else {
        buffer_format(out, "buttons.%s", game->content->buttons.names.items[setting - SET_BUTTONS]);
    }
}

int32_t setting_find(const Game *game, ActorId event, const char *name) {
    Buffer other = {0};
    int32_t found = NOT_FOUND;
    for (int32_t i = 0; i < setting_count(game, event) && found == NOT_FOUND; i++) {
        buffer_truncate(&other, 0);
        setting_name(game, event, i, &other);
        found = strcmp(buffer_text(&other), name) == 0 ? i : NOT_FOUND;
    }
    buffer_free(&other);
    return found;
}

// ---- An event's ----

// Returns whether the files give that setting a value. An event of another map, or an erased one,
// takes all its keys anew when its map is next entered.
static bool find_declared_actor(const Game *game, ActorId id, int32_t setting, Actor *declared) {
    const Event *event = game_event(game, id);
    const Placement *placement = event->placement;
    if (event->kind == EVENT_STAND_IN || event->is_erased ||
        (placement && placement->map != game->map)) {
        return false;
    }
    int32_t page = event->page == NO_PAGE ? 0 : event->page;
    *declared = page_actor(game, event, page);
    if (placement) {
        declared->position = placement->position;
    }
    return (setting != SET_AT || placement) &&
           (setting != SET_FACING || event->blueprint->pages[page].gives_facing);
}

static void show_position(const Map *map, Point position, Buffer *out) {
    Point cell = map_feet_cell(map, position);
    Point feet = map_feet_position(map, cell.x, cell.y);
    if (feet.x == position.x && feet.y == position.y) {
        buffer_format(out, "[%d, %d]", cell.x, cell.y);
    } else {
        buffer_format(out, "x %.10g, y %.10g", (double)position.x / SUBPIXELS,
                      (double)position.y / SUBPIXELS);
    }
}

// Speeds are kept in subpixels, so this finds the shortest decimal that gives the same one.
static void show_speed(int32_t speed, Buffer *out) {
    int32_t scale = 1;
    int64_t rounded = real_round(speed_to_real(speed));
    while (speed_from_real((double)rounded / scale) != speed && scale < SUBPIXELS) {
        scale *= 10;
        rounded = real_round(speed_to_real(speed) * scale);
    }
    buffer_format(out, "%.10g", (double)rounded / scale);
}

static void show_flag(bool flag, Buffer *out) {
    buffer_add_text(out, flag ? "true" : "false");
}

static void show_movement(const Movement *movement, MovementFieldId id, Buffer *out) {
    int32_t value = movement_get(movement, id);
    switch (movement_fields[id].type) {
    case MOVEMENT_WORD:
        buffer_add_text(out, movement_fields[id].words[value]);
        break;
    case MOVEMENT_SPEED:
        show_speed(value, out);
        break;
    case MOVEMENT_COUNT:
        buffer_format(out, "%d", value);
        break;
    case MOVEMENT_FLAG:
        show_flag(value != 0, out);
        break;
    }
}

static void show_of_actor(const Game *game, const Actor *actor, int32_t setting, Buffer *out) {
    switch (setting) {
    case SET_AT:
        show_position(game->world.terrain.map, actor->position, out);
        break;
    case SET_BOX:
        buffer_format(out, "[%d, %d]", actor->width_px, actor->height_px);
        break;
    case SET_SPRITE:
        buffer_add_byte(out, '"');
        look_format_sprite(&actor->look, &game->content->art, out);
        buffer_add_byte(out, '"');
        break;
    case SET_SOLID:
        show_flag(actor->solid, out);
        break;
    case SET_GHOST:
        show_flag(actor->ghost, out);
        break;
    case SET_FACING:
        buffer_add_text(out, direction_names[actor->facing]);
        break;
    case SET_LAYER:
        buffer_add_text(out, look_layer_names[actor->look.layer]);
        break;
    case SET_LIGHT:
        buffer_add_text(out, actor->look.light == NO_LIGHT
                                 ? "none"
                                 : game->content->art.light_names.names.items[actor->look.light]);
        break;
    default:
        show_movement(actor->movement, (MovementFieldId)(setting - SET_MOVEMENT), out);
    }
}

static void reset_sprite(const Art *art, Look *look, const Look *declared) {
    Buffer name = {0};
    look_format_sprite(declared, art, &name);
    look_set_sprite(look, art, buffer_text(&name));
    buffer_free(&name);
}

static void reset_of_actor(Game *game, Actor *actor, const Actor *declared, int32_t setting) {
    World *world = &game->world;
    switch (setting) {
    case SET_AT:
        actor_set_position(world, actor, declared->position.x, declared->position.y);
        if (actor->motion) {
            actor->motion->has_home = false; // Or it would wander back to its former place.
        }
        break;
    case SET_BOX:
        actor_set_size(world, actor, declared->width_px, declared->height_px);
        break;
    case SET_SPRITE:
        reset_sprite(&game->content->art, &actor->look, &declared->look);
        break;
    case SET_SOLID:
        actor_set_solid(world, actor, declared->solid);
        break;
    case SET_GHOST:
        actor_set_ghost(world, actor, declared->ghost);
        break;
    case SET_FACING:
        actor->facing = declared->facing;
        break;
    case SET_LAYER:
        actor->look.layer = declared->look.layer;
        break;
    case SET_LIGHT:
        actor->look.light = declared->look.light;
        break;
    default: {
        MovementFieldId id = (MovementFieldId)(setting - SET_MOVEMENT);
        actor_set_movement_field(world, actor, id, movement_get(declared->movement, id));
    }
    }
}

// ---- The game's ----

// The game's settings, as they are declared or as they are played.
typedef struct {
    MusicChange music;
    MusicChange loops[AMBIENT_COUNT];
    int32_t loop_count;
    Start start;
    const Bindings *bindings;
} GameSettings;

static bool find_declared_settings(const Game *game, int32_t setting, GameSettings *declared) {
    const Content *content = game->content;
    const MusicChange *music = game->map == NOT_FOUND ? NULL : content->maps.items[game->map].music;
    *declared = (GameSettings){.start = content->settings.start, .bindings = &content->bindings};
    if (music) {
        declared->music = *music;
    }
    const Ambience *ambience =
        game->map == NOT_FOUND ? NULL : content->maps.items[game->map].ambience;
    for (int32_t i = 0; ambience && i < ambience->count; i++) {
        declared->loops[declared->loop_count++] = ambience->loops[i];
    }
    return (setting != SET_MUSIC || music) && (setting != SET_AMBIENT || ambience) &&
           (setting != SET_START || declared->start.map != NOT_FOUND);
}

static MusicChange change_to(MusicTrack track) {
    return (MusicChange){track.sound, track.target_percent, .pitch_percent = track.pitch_percent};
}

static GameSettings played_settings(const Game *game) {
    const Actor *player = world_actor(&game->world, PLAYER_ID);
    GameSettings played = {
        .music = change_to(game->music.playing),
        .start = {game->map, player->position, (Direction)player->facing},
        .bindings = &game->preferences.controls.bindings,
    };
    for (int32_t i = 0; i < AMBIENT_COUNT; i++) {
        if (!game->music.ambients[i].is_ending) {
            played.loops[played.loop_count++] = change_to(game->music.ambients[i]);
        }
    }
    return played;
}

static void show_binding(const Binding *binding, Buffer *out) {
    buffer_add_byte(out, '[');
    for (int32_t i = 0; i < binding->count; i++) {
        buffer_format(out, "%s%s", i > 0 ? ", " : "", key_code_names[binding->keys[i]]);
    }
    buffer_add_byte(out, ']');
}

static void show_playing(const Content *content, MusicChange change, Buffer *out) {
    buffer_format(out, "%s %d%%", content->sounds.names.names.items[change.sound], change.percent);
    if (change.pitch_percent != 100) {
        buffer_format(out, " pitch %d%%", change.pitch_percent);
    }
}

// In the order of their definitions, so that the same loops always read the same.
static void show_loops(const Content *content, const GameSettings *settings, Buffer *out) {
    const char *separator = "";
    buffer_add_byte(out, '[');
    for (int32_t sound = 0; sound < content->sounds.sounds.count; sound++) {
        for (int32_t i = 0; i < settings->loop_count; i++) {
            if (settings->loops[i].sound == sound) {
                buffer_add_text(out, separator);
                show_playing(content, settings->loops[i], out);
                separator = ", ";
            }
        }
    }
    buffer_add_byte(out, ']');
}

static void show_of_game(const Content *content, GameSettings settings, int32_t setting,
                         Buffer *out) {
    if (setting == SET_MUSIC && settings.music.sound != NO_SOUND) {
        show_playing(content, settings.music, out);
    } else if (setting == SET_AMBIENT) {
        show_loops(content, &settings, out);
    } else if (setting == SET_START && settings.start.map != NOT_FOUND) {
        const GameMap *game_map = &content->maps.items[settings.start.map];
        buffer_format(out, "%s ", game_map->is.name);
        show_position(&game_map->tiles, settings.start.position, out);
    } else if (setting == SET_START_FACING) {
        buffer_add_text(out, direction_names[settings.start.facing]);
    } else if (setting >= SET_BUTTONS) {
        show_binding(&settings.bindings->of[setting - SET_BUTTONS], out);
    } else {
        buffer_add_text(out, "none");
    }
}

static void reset_of_game(Game *game, GameSettings declared, int32_t setting) {
    switch (setting) {
    case SET_MUSIC:
        sounds_change_music(game, declared.music);
        break;
    case SET_AMBIENT:
        sounds_change_ambience(game, (Ambience){declared.loops, declared.loop_count});
        break;
    case SET_START_FACING:
        world_actor(&game->world, PLAYER_ID)->facing = (uint8_t)declared.start.facing;
        break;
    case SET_START:
        game->requests.teleport = true;
        game->requests.map = declared.start.map;
        game->requests.position = declared.start.position;
        game->requests.facing = NOT_FOUND;
        break;
    default:
        controls_bind(game, setting - SET_BUTTONS, declared.bindings->of[setting - SET_BUTTONS]);
    }
}

// ---- Either's ----

void setting_show_declared(const Game *game, ActorId event, int32_t setting, Buffer *out) {
    Actor actor;
    GameSettings settings;
    if (event != NO_ACTOR && find_declared_actor(game, event, setting, &actor)) {
        show_of_actor(game, &actor, setting, out);
    } else if (event == NO_ACTOR && find_declared_settings(game, setting, &settings)) {
        show_of_game(game->content, settings, setting, out);
    }
}

void setting_show_played(const Game *game, ActorId event, int32_t setting, Buffer *out) {
    if (event != NO_ACTOR) {
        show_of_actor(game, world_actor(&game->world, event), setting, out);
    } else {
        show_of_game(game->content, played_settings(game), setting, out);
    }
}

void setting_reset(Game *game, ActorId event, int32_t setting) {
    Actor actor;
    GameSettings settings;
    if (event != NO_ACTOR && find_declared_actor(game, event, setting, &actor)) {
        reset_of_actor(game, world_actor(&game->world, event), &actor, setting);
    } else if (event == NO_ACTOR && find_declared_settings(game, setting, &settings)) {
        reset_of_game(game, settings, setting);
    }
}
