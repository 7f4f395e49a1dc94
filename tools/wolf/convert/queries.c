// Sets a variable from the state of a character, a cell, a picture or the game.
#include "tools/wolf/convert/parts.h"

enum { OF_CHARACTER = 1, OF_POSITION, OF_GAME, OF_PICTURE };

#define PICK(names, index) \
    ((index) >= 0 && (index) < (int32_t)COUNT_OF(names) ? (names)[index] : NULL)

static const char *of_character(Translator *t, const WolfCommand *command) {
    static const char *const getters[] = {
        "tile_x",   "tile_y",          "half_x", "half_y",       [5] = "facing_of",  "screen_x",
        "screen_y", [9] = "tag_under", "id_of",  "is_on_screen", [17] = "is_moving",
    };
    const char *getter = PICK(getters, argument(command, 3));
    return getter
               ? FORMAT(t, "wolf.%s(%s)", getter, actor_of(t, argument(command, 2), &(bool){false}))
               : NULL;
}

static const char *of_position(Translator *t, const WolfCommand *command) {
    static const char *const getters[] = {"tag_at", "event_at", "wall_at", "obstacle_at",
                                          "top_chip_at"};
    enum { FIRST_CHIP = 5, FIRST_TAG = 8, LAYER_COUNT = 3 };
    int32_t item = wolf_bits(argument(command, 1), 16, 8);
    const char *half = wolf_bit(argument(command, 1), 5) ? " / 2" : "";
    const char *x = number_of(t, argument(command, 2));
    const char *cell = FORMAT(t, "%s%s, %s%s", x, half, number_of(t, argument(command, 3)), half);
    if (item < FIRST_CHIP) {
        return FORMAT(t, "wolf.%s(%s)", getters[item], cell);
    }
    if (item >= FIRST_TAG + LAYER_COUNT) {
        return NULL;
    }
    return FORMAT(t, "wolf.layer_%s_at(%s, %d)", item < FIRST_TAG ? "chip" : "tag", cell,
                  (item - FIRST_CHIP) % LAYER_COUNT + 1);
}

static const char *of_game(Translator *t, const WolfCommand *command) {
    enum { THIS_COMMON = 17 };
    static const char *const values[] = {
        "wolf.map_id()",
        "wolf.music_row",
        "wolf.ambient_row",
        [7] = "wolf.held_frames(\"click\")",
        "wolf.held_frames(\"right_click\")",
        [14] = "wolf.id_of(this)",
        "map.width",
        "map.height",
        [20] = "mouse.x",
        "mouse.y",
    };
    if (argument(command, 2) == THIS_COMMON) {
        return FORMAT(t, "%d", t->common ? t->common->source->id : -1);
    }
    return PICK(values, argument(command, 2));
}

static const char *of_picture(Translator *t, const WolfCommand *command) {
    static const char *const items[] = {"x",       "y",     "width", "height",      "pattern",
                                        "opacity", "angle", "zoom",  "under_mouse", "in_use",
                                        "in_use",  "zoom",  "zoom_y"};
    const char *item = PICK(items, argument(command, 3));
    return item ? FORMAT(t, "wolf.about_picture(%s, \"%s\")", number_of(t, argument(command, 2)),
                         item)
                : NULL;
}

void translate_query(Translator *t, const WolfCommand *command) {
    static const char *(*const askers[])(Translator *, const WolfCommand *) = {
        [OF_CHARACTER] = of_character,
        [OF_POSITION] = of_position,
        [OF_GAME] = of_game,
        [OF_PICTURE] = of_picture,
    };
    int32_t flags = argument(command, 1);
    int32_t kind = wolf_bits(flags, 12, 4);
    const char *value =
        kind >= OF_CHARACTER && kind <= OF_PICTURE ? askers[kind](t, command) : NULL;
    if (!value) {
        fall_short(t, "what it asks for is not known here");
        return;
    }
    Place place = place_at(t, argument(command, 0));
    assign_with(t, wolf_bit(flags, 4) ? place_through(t, place_as_number(t, place), false) : place,
                wolf_bits(flags, 8, 4), value, wolf_bit(flags, 0));
}
