// What scripts do to the camera.
#include "engine/text/tr.h"
#include "script/commands/handler.h"
#include "script/commands/ranges.h"
#include "script/game/values.h"

static HANDLER(get_position) {
    Point position = game->world.camera.position_px;
    result->integer = arguments[0].integer == AXIS_X ? position.x : position.y;
    return true;
}

static HANDLER(set_position) {
    int64_t value = arguments[0].integer;
    bool is_x = arguments[1].integer == AXIS_X;
    Point now = game->world.camera.position_px;
    camera_pan(&game->world, is_x ? value : now.x, is_x ? now.y : value, 0);
    return true;
}

static HANDLER(get_zoom) {
    result->real = (double)camera_zoom(&game->world) / ZOOM_ONE;
    return true;
}

static HANDLER(set_zoom) {
    camera_set_zoom(&game->world, real_round(arguments[0].real * ZOOM_ONE));
    return true;
}

static bool pan_to_cell(Game *game, Point cell, int64_t frames) {
    if (!require_cell(game, game->map, cell)) {
        return false;
    }
    Point size = game->world.terrain.map->cell_px;
    camera_pan_to_centre(&game->world, (int64_t)cell.x * size.x + size.x / 2,
                         (int64_t)cell.y * size.y + size.y / 2, frames);
    return true;
}

static bool pan_to_actor(Game *game, ActorId id, int64_t frames) {
    if (!event_use(game, id)) {
        return false;
    }
    if (id == PLAYER_ID) {
        camera_release(&game->world, frames);
    } else {
        camera_watch(&game->world, id, frames);
    }
    return true;
}

enum { PAN_ACTOR, PAN_CELL, PAN_FRAMES, PAN_WAIT, PAN_GIVEN };

static HANDLER(pan) {
    int64_t frames = arguments[PAN_FRAMES].integer;
    wait_if_asked(game, arguments[PAN_FRAMES], arguments[PAN_WAIT]);
    return GIVEN(arguments[PAN_GIVEN], PAN_CELL)
               ? pan_to_cell(game, arguments[PAN_CELL].pair, frames)
               : pan_to_actor(game, arguments[PAN_ACTOR].integer, frames);
}

static HANDLER(shake) {
    wait_if_asked(game, arguments[1], arguments[2]);
    camera_shake(&game->world.camera, arguments[0].integer, arguments[1].integer);
    return true;
}

static HANDLER(get_screen_size) {
    Point size = game->content->settings.screen_px;
    result->integer = arguments[0].integer == AXIS_X ? size.x : size.y;
    return true;
}

static HANDLER(get_mode) {
    const Map *map = game->world.terrain.map;
    return give_text(game, camera_mode_names[map ? map->camera.mode : CAMERA_FIXED], result);
}

static HANDLER(is_on_screen) {
    const Actor *actor = event_use(game, arguments[0].integer);
    if (!actor) {
        return false;
    }
    Point corner = game->world.camera.position_px;
    Point size = camera_view_px(&game->world);
    Box view = box_moved((Box){0, 0, to_subpixels(size.x), to_subpixels(size.y)},
                         to_subpixels(corner.x), to_subpixels(corner.y));
    result->integer =
        actor->on_map && box_overlaps(actor_box_near(&game->world, actor, view), view);
    return true;
}

static const Domain mode_domain = {TR_LATER("camera mode"), .words = camera_mode_names};

#define AXIS_ROW(name, axis, doc) \
    name, BUILTIN_VALUE, doc, .result = IS_INT, .flags = WANTS_VARIANT, .variant = (axis)

static const Builtin rows[] = {
    {AXIS_ROW("camera.x", AXIS_X,
              "The map pixel at the screen's left edge. Setting it holds the camera there."),
     .run = get_position, .set = set_position, EITHER_WAY(POSITION_MAX_PX)},
    {AXIS_ROW("camera.y", AXIS_Y, "Likewise, at the screen's top edge."), .run = get_position,
     .set = set_position, EITHER_WAY(POSITION_MAX_PX)},
    {"camera.zoom", BUILTIN_VALUE,
     "How many times as large the map is drawn, from 0.25 up. Entering a map sets it anew.",
     .result = IS_REAL, .run = get_zoom, .set = set_zoom, FROM_TO(0, ZOOM_MAX / ZOOM_ONE)},
    {"camera.mode", BUILTIN_VALUE, "That of the current map.", .result = IS_NAME,
     .result_domain = &mode_domain, .run = get_mode},
    {"on_screen", BUILTIN_FUNCTION, "Whether the actor exists and any of its box is in view.",
     TAKES({"actor", IS_ACTOR}), .result = IS_BOOL, .run = is_on_screen},
    {AXIS_ROW("screen.width", AXIS_X, "In pixels."), .run = get_screen_size},
    {AXIS_ROW("screen.height", AXIS_Y, "In pixels."), .run = get_screen_size},
    {"pan", BUILTIN_COMMAND, "Glides the camera to a cell or an actor, and keeps it there.",
     TAKES({"pan", IS_ACTOR, NULL, "The actor to follow; `player` brings back the map's own rule."},
           {"pan", IS_PAIR, NULL, "The cell to have in the middle of the screen."},
           FRAMES_PARAMETER("30", CAMERA_MAX_FRAMES), WAIT_PARAMETER),
     .run = pan, .flags = CHANGES | WAITS | WANTS_GIVEN},
    {"shake", BUILTIN_COMMAND, "Shakes the map, less and less. No position changes.",
     TAKES({"shake", IS_INT, "4", "How far at first, in pixels.", FROM_TO(0, CAMERA_MAX_SHAKE_PX)},
           FRAMES_PARAMETER("20", CAMERA_MAX_FRAMES), WAIT_PARAMETER),
     .run = shake, .flags = CHANGES | WAITS},
};

const Family camera_family = FAMILY("The camera", rows);
