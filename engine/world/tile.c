#include "engine/world/tile.h"

#include <stddef.h>

const char *const pass_names[] = {
    "open", "solid", "slant_up", "slant_down", "one_way", "bridge", "overpass", "ramp", NULL,
};

bool tags_have(TagList tags, int32_t tag) {
    for (int32_t i = 0; i < tags.count; i++) {
        if (tags.items[i] == tag) {
            return true;
        }
    }
    return false;
}

int32_t autotile_cel_count(Autotile autotile) {
    static const int32_t counts[] = {
        [AUTOTILE_NONE] = 1,
        [AUTOTILE_SIDES] = 16,
        [AUTOTILE_QUARTERS] = 5,
    };
    return counts[autotile];
}

const Cel *tile_picture(const Tile *tile, int64_t frame) {
    if (tile->picture_count <= 1) {
        return tile->picture_count == 1 ? tile->cels : NULL;
    }
    int32_t picture = step_in_loop(tile->ends_ticks, tile->picture_count, frame);
    return tile->cels + (ptrdiff_t)picture * autotile_cel_count(tile->autotile);
}
