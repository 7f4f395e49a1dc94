// Effects on pictures, characters and the screen.
#include "engine/text/tr.h"
#include "tools/wolf/convert/parts.h"

enum { ON_PICTURE, ON_CHARACTER, ON_MAP };
enum { FRAMES = 1, SUBJECT, LAST, FIRST_VALUE };

static const char no_such_effect[] = TR_LATER("Wolfling has no such effect");

static const char *values_of(Translator *t, const WolfCommand *command, int32_t count) {
    const char *list = number_of(t, argument(command, FIRST_VALUE));
    for (int32_t i = 1; i < count; i++) {
        list = FORMAT(t, "%s, %s", list, number_of(t, argument(command, FIRST_VALUE + i)));
    }
    return list;
}

static void on_picture(Translator *t, const WolfCommand *command, int32_t effect) {
    static const char *const names[] = {"flash", "color", "shift", "shake", NULL,   "blink",
                                        "pulse", NULL,    "play",  "loop",  "swing"};
    if (effect >= (int32_t)COUNT_OF(names) || !names[effect]) {
        fall_short(t, no_such_effect);
        return;
    }
    const char *first = number_of(t, argument(command, SUBJECT));
    const char *last = number_of(t, argument(command, LAST));
    const char *values = values_of(t, command, 3);
    emit_item(t, "call", "wolf.picture_effect(%s, %s, \"%s\", [%s], %s)", first, last,
              names[effect], values, number_of(t, argument(command, FRAMES)));
}

static void on_character(Translator *t, const WolfCommand *command, int32_t effect) {
    enum { FLASH = 0, MOVE_BY_PIXELS = 7, FORCED_WALK = 8, FACING_LOCK = 12 };
    const char *actor = actor_of(t, argument(command, SUBJECT), &(bool){false});
    switch (effect) {
    case FLASH:
        emit_item(t, "call", "wolf.flash_actor(%s, %s, %s)", actor, values_of(t, command, 3),
                  number_of(t, argument(command, FRAMES)));
        break;
    case MOVE_BY_PIXELS:
        emit_item(t, "call", "wolf.shift_actor(%s, %s)", actor, values_of(t, command, 2));
        break;
    case FORCED_WALK:
    case FACING_LOCK:
        emit_item(t, "call", "wolf.%s(%s, %s)",
                  effect == FORCED_WALK ? "force_walk" : "lock_facing", actor,
                  values_of(t, command, 1));
        break;
    default:
        fall_short(t, no_such_effect);
    }
}

void translate_effect(Translator *t, const WolfCommand *command) {
    int32_t target = wolf_bits(argument(command, 0), 0, 4);
    int32_t effect = wolf_bits(argument(command, 0), 4, 8);
    if (target == ON_PICTURE) {
        on_picture(t, command, effect);
    } else if (target == ON_CHARACTER) {
        on_character(t, command, effect);
    } else {
        fall_short(t, no_such_effect);
    }
}

void translate_tint(Translator *t, const WolfCommand *command) {
    enum { WITH_VARIABLES = 5, FLASH_BIT = 24 };
    const char *colors[3];
    for (int32_t i = 0; i < 3; i++) {
        colors[i] = number_of(t, command->arguments.count >= WITH_VARIABLES
                                     ? argument(command, 2 + i)
                                     : wolf_bits(argument(command, 0), 8 * i, 8));
    }
    emit_item(t, "call", "wolf.%s_screen(%s, %s, %s, %s)",
              wolf_bit(argument(command, 0), FLASH_BIT) ? "flash" : "tint", colors[0], colors[1],
              colors[2], number_of(t, argument(command, 1)));
}

const char *frames_of(Translator *t, int32_t value) {
    enum { MOST_FRAMES = 32000 };
    return value < ADDRESS_FIRST ? FORMAT(t, "%d", (int)int_clamp(value, 0, MOST_FRAMES))
                                 : FORMAT(t, "wolf.duration(%s)", number_of(t, value));
}

void translate_shake(Translator *t, const WolfCommand *command) {
    enum { STOP = 2 };
    bool stops = wolf_bits(argument(command, 0), 8, 8) == STOP;
    emit_item(t, "shake", "%d", stops ? 0 : wolf_bits(argument(command, 0), 0, 4) + 1);
    emit_field(t, "frames", "%s", frames_of(t, stops ? 0 : argument(command, 1)));
    emit_field(t, "wait", "false");
}
