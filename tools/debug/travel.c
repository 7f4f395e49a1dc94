#include "tools/debug/travel.h"

#include "tools/debug/parts.h"

static bool carry_out(Debugger *debugger, const char *command, Buffer *why) {
    debugger_finish_frame(debugger); // Or names would be as in the script that it has stopped in.
    if (debugger_game(debugger)->has_ended) {
        buffer_add_text(why, tr("The game has ended. Rewind it first."));
        return false;
    }
    if (!debugger_carry_out(debugger, (Action){ACTION_COMMAND, "", command}, why)) {
        return false;
    }
    if (debugger_is_paused(debugger)) {
        debugger_go(debugger, GO_ONE_FRAME, NOT_FOUND);
    }
    return true;
}

bool debugger_restart(Debugger *debugger, Buffer *why) {
    return carry_out(debugger, "restart", why);
}

bool debugger_put_player(Debugger *debugger, int32_t map, Point cell, Buffer *why) {
    const Content *content = debugger_game(debugger)->content;
    if (map == NOT_FOUND) {
        buffer_add_text(why, tr("The player is on no map."));
        return false;
    }
    Buffer command = {0};
    buffer_format(&command, "{teleport: \"%s\", at: [%d, %d]}", content->maps.items[map].is.name,
                  cell.x, cell.y);
    bool is_done = carry_out(debugger, command.bytes, why);
    buffer_free(&command);
    return is_done;
}

bool debugger_go_to_map(Debugger *debugger, int32_t map, Buffer *why) {
    const Content *content = debugger_game(debugger)->content;
    const Map *tiles = &content->maps.items[map].tiles;
    Point cell = {tiles->size.x / 2, tiles->size.y / 2};
    Start start = content->settings.start;
    if (start.map == map) { // A position is that of the feet, on the cell's lower edge.
        cell = (Point){(int32_t)(to_pixels(start.position.x) / tiles->cell_px.x),
                       (int32_t)(to_pixels(start.position.y - 1) / tiles->cell_px.y)};
    }
    return debugger_put_player(debugger, map, cell, why);
}
