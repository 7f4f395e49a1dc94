#include "script/commands/ranges.h"

#include "engine/text/real_format.h"
#include "engine/text/tr.h"
#include "script/game/values.h"

#include <inttypes.h>

const Domain ease_domain = {TR_LATER("ease"), .words = ease_names};

bool require_int(Game *game, const char *name, int64_t value, int64_t low, int64_t high) {
    if (value >= low && value <= high) {
        return true;
    }
    vm_fail(&game->vm, "out-of-range", "`%s` cannot be %" PRId64, name, value);
    return vm_cure(&game->vm, "keep it from %" PRId64 " to %" PRId64 ", with `clamp` if need be",
                   low, high);
}

bool require_real(Game *game, const char *name, double value, double low, double high) {
    if (value >= low && value <= high) {
        return true;
    }
    Buffer shown_value = {0};
    Buffer shown_low = {0};
    Buffer shown_high = {0};
    real_format(value, &shown_value);
    real_format(low, &shown_low);
    real_format(high, &shown_high);
    vm_fail(&game->vm, "out-of-range", "`%s` cannot be %s", name, shown_value.bytes);
    vm_cure(&game->vm, "keep it from %s to %s, with `clamp` if need be", shown_low.bytes,
            shown_high.bytes);
    buffer_free(&shown_value);
    buffer_free(&shown_low);
    buffer_free(&shown_high);
    return false;
}

bool require_position(Game *game, const char *name, int64_t pixels) {
    return require_int(game, name, pixels, -POSITION_MAX_PX, POSITION_MAX_PX);
}

bool require_cell(Game *game, int32_t map, Point cell) {
    if (map == NOT_FOUND) {
        vm_fail(&game->vm, "no-map", "there are no cells here: the player is on no map");
        return vm_cure(&game->vm, "give the game a `start`, or `teleport` to a map first");
    }
    const GameMap *game_map = &game->content->maps.items[map];
    if (map_holds(&game_map->tiles, cell.x, cell.y)) {
        return true;
    }
    vm_fail(&game->vm, "outside-map", "the cell [%d, %d] is outside the map `%s`", cell.x, cell.y,
            game_map->is.name);
    return vm_cure(&game->vm, "its cells are from [0, 0] to [%" PRId32 ", %" PRId32 "]",
                   game_map->tiles.size.x - 1, game_map->tiles.size.y - 1);
}

void wait_if_asked(Game *game, Value frames, Value wait) {
    if (wait.integer) {
        script_wait_frames(game, frames.integer);
    }
}

bool spend_work(Game *game, int64_t units) {
    game->vm.work_left -= units;
    return game->vm.work_left >= 0 || vm_fail_work(&game->vm);
}

bool cure_with_suggestion(Game *game, const Suggestion *suggestion) {
    return suggestion->best && vm_cure(&game->vm, "did you mean `%s`?", suggestion->best);
}
