// Transfers, erasing, the party, the camera and chips.
#include "tools/wolf/convert/parts.h"

// These two commands have numbers of their own for the hero and this event.
enum { HERO = -1, THIS_EVENT = -2, TO_STORED_PLACE = -10001 };
enum { WHO, X, Y, MAP, OPTIONS };

static bool is_on_map(const MapPlan *map, const WolfCommand *command) {
    return map && argument(command, X) >= 0 && argument(command, X) < map->source->size.x &&
           argument(command, Y) >= 0 && argument(command, Y) < map->source->size.y;
}

static void transfer_hero(Translator *t, const WolfCommand *command) {
    int32_t map_id = argument(command, MAP);
    bool is_in_halves = wolf_bit(argument(command, OPTIONS), 0);
    const MapPlan *map = lookup_get_number(&t->plan->maps_by_id, map_id);
    if (argument(command, WHO) == TO_STORED_PLACE) {
        emit_item(t, "call", "wolf.go_to_place(%s)", number_of(t, argument(command, X)));
    } else if (is_on_map(map, command) && !is_in_halves) {
        emit_item(t, "teleport", "%s", map->name);
        emit_pair(t, "at", number_of(t, argument(command, X)), number_of(t, argument(command, Y)));
    } else {
        if (!map && map_id >= 0 && map_id < ADDRESS_FIRST) {
            fall_short(t, "the source does not hold that map");
        }
        const char *x = number_of(t, argument(command, X));
        const char *y = number_of(t, argument(command, Y));
        emit_item(t, "call", "wolf.go_to(%s, %s, %s%s)", number_of(t, map_id), x, y,
                  is_in_halves ? ", in_halves = true" : "");
    }
}

void translate_transfer(Translator *t, const WolfCommand *command) {
    enum { THROUGH_BLACK = 2 };
    int32_t who = argument(command, WHO);
    if (who != HERO && who != TO_STORED_PLACE) {
        const char *actor = actor_of(t, who == THIS_EVENT ? CHARACTER_THIS : who, &(bool){false});
        const char *x = number_of(t, argument(command, X));
        emit_item(t, "call", "wolf.place(%s, %s, %s%s)", actor, x,
                  number_of(t, argument(command, Y)),
                  wolf_bit(argument(command, OPTIONS), 0) ? ", in_halves = true" : "");
        return;
    }
    bool fades = wolf_bits(argument(command, OPTIONS), 4, 4) == THROUGH_BLACK;
    if (fades) {
        emit_item(t, "call", "wolf.fade_out()");
    }
    transfer_hero(t, command);
    if (fades) {
        emit_item(t, "call", "wolf.fade_in()");
    }
}

void translate_set_transition(Translator *t, const WolfCommand *command) {
    if (argument(command, 0) >= 0) {
        fall_short(t, "every transition is a plain fade here");
    }
    emit_item(t, "set", "wolf.transition_frames = %d", wolf_bits(argument(command, 1), 0, 16));
}

void translate_erase_event(Translator *t, const WolfCommand *command) {
    int32_t who = argument(command, 0);
    const char *actor = actor_of(t, who == THIS_EVENT ? CHARACTER_THIS : who, &(bool){false});
    if (who != THIS_EVENT) {
        emit_item(t, "call", "wolf.erase_event(%s, %s)", actor, number_of(t, argument(command, 1)));
    } else if (argument(command, 1) == 0) {
        emit_word(t, "erase");
    } else {
        emit_item(t, "erase", "this");
        emit_field(t, "frames", "%s", frames_of(t, argument(command, 1)));
    }
}

void translate_party(Translator *t, const WolfCommand *command) {
    enum { REMOVE, INSERT, REPLACE, REMOVE_BY_IMAGE, SPECIAL, FROM_VARIABLE_BIT = 8 };
    static const char *const specials[] = {"close_party_gaps()",
                                           "clear_party()",
                                           "gather_party()",
                                           NULL,
                                           NULL,
                                           "show_party(false)",
                                           "show_party(true)",
                                           "remember_party()",
                                           "restore_party()",
                                           "lead_party(true)",
                                           "lead_party(false)"};
    int32_t flags = argument(command, 0);
    int32_t operation = wolf_bits(flags, 0, 4);
    int32_t special = wolf_bits(flags, 4, 4);
    if (operation == SPECIAL && special < (int32_t)COUNT_OF(specials) && specials[special]) {
        emit_item(t, "call", "wolf.%s", specials[special]);
        return;
    }
    if (operation >= SPECIAL) {
        fall_short(t, "followers cannot copy the hero's moves");
        return;
    }
    if (operation == REMOVE) {
        emit_item(t, "call", "wolf.remove_member(%s)", number_of(t, argument(command, 1)));
        return;
    }
    const char *image = wolf_bit(flags, FROM_VARIABLE_BIT)
                            ? text_of(t, argument(command, 2))
                            : text_expression(t, wolf_text(command->texts, 0));
    if (operation == REMOVE_BY_IMAGE) {
        emit_item(t, "call", "wolf.remove_members_like(%s)", image);
    } else {
        emit_item(t, "call", "wolf.%s_member(%s, %s)", operation == INSERT ? "insert" : "replace",
                  number_of(t, argument(command, 1)), image);
    }
}

void translate_scroll(Translator *t, const WolfCommand *command) {
    enum { MOVE, BACK_TO_HERO, LOCK, UNLOCK, WAITS_BIT = 8, PIXELS_BIT };
    static const char *const speeds[] = {"0.125", "0.25", "0.5", "1.0",  "2.0", "4.0",
                                         "8.0",   "16.0", "0.0", "32.0", "64.0"};
    int32_t flags = argument(command, 0);
    int32_t operation = wolf_bits(flags, 0, 4);
    if (operation > UNLOCK || wolf_bits(flags, 4, 4) >= (int32_t)COUNT_OF(speeds)) {
        fall_short(t, "this operation is unknown");
        return;
    }
    const char *speed = speeds[wolf_bits(flags, 4, 4)];
    const char *waits = wolf_bit(flags, WAITS_BIT) ? "true" : "false";
    if (operation == MOVE) {
        const char *unit = wolf_bit(flags, PIXELS_BIT) ? "" : " * wolf.tile_size";
        const char *x = number_of(t, argument(command, 1));
        emit_item(t, "call", "wolf.scroll(%s%s, %s%s, %s, %s)", x, unit,
                  number_of(t, argument(command, 2)), unit, speed, waits);
    } else if (operation == LOCK) {
        emit_item(t, "set", "camera.x = camera.x");
    } else {
        emit_item(t, "call", "wolf.scroll_back(%s, %s)", operation == UNLOCK ? "0.0" : speed,
                  waits);
    }
}

void translate_overwrite_chips(Translator *t, const WolfCommand *command) {
    enum { CHIP = 5, MOST_CHIPS = 100000 };
    int32_t chip = argument(command, CHIP);
    if (chip < 0 || chip >= MOST_CHIPS || t->plan->project->tilesets.count == 0) {
        fall_short(t, "only a chip that some command gives by its number can be placed");
    } else {
        lookup_put_number(&t->plan->placed_chips, t->arena, chip, t->plan);
    }
    const char *list = number_of(t, argument(command, 0));
    for (int32_t i = 1; i <= CHIP; i++) {
        list = FORMAT(t, "%s, %s", list, number_of(t, argument(command, i)));
    }
    emit_item(t, "call", "wolf.overwrite_chips(%s)", list);
}
