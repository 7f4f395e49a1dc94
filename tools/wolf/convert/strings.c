// The string operations.
#include "tools/wolf/convert/parts.h"

enum { FROM_LITERAL, FROM_VARIABLE, FROM_ADDRESS, FROM_KEYBOARD };

typedef enum {
    SET,
    APPEND,
    COPY_LINE,
    CUT_LINE,
    CUT_LETTER,
    READ_FILE,
    WRITE_FILE,
    LIST_FOLDER,
    REMOVE,
    REPLACE,
    KEEP_UP_TO,
    KEEP_AFTER,
} Operation;

static Place ask_player(Translator *t, const WolfCommand *command, Place target) {
    enum { MOST_LETTERS = 32 };
    int32_t length = argument(command, 2);
    emit_item(t, "ask_name", wolf_bit(argument(command, 1), 13) ? "${%s}" : "%.0s", target.value);
    if (length < ADDRESS_FIRST) {
        emit_field(t, "length", "%d", length < 1 || length > MOST_LETTERS ? MOST_LETTERS : length);
    } else {
        emit_field(t, "length", "clamp(%s, 1, %d)", number_of(t, length), MOST_LETTERS);
    }
    return (Place){"answer.text", .is_text = true};
}

static Place source_place(Translator *t, const WolfCommand *command, Place target) {
    switch (wolf_bits(argument(command, 1), 0, 4)) {
    case FROM_VARIABLE:
        return place_at(t, argument(command, 2));
    case FROM_ADDRESS:
        return place_through(t, number_of(t, argument(command, 2)), true);
    case FROM_KEYBOARD:
        return ask_player(t, command, target);
    default:
        return (Place){text_expression(t, wolf_text(command->texts, 0)), .is_text = true};
    }
}

// The source loses what the target gets. They may be one variable.
static void cut(Translator *t, Place target, Place source, const char *unit) {
    const char *whole = place_as_text(t, source);
    if (!source.target && !source.setter) {
        assign_text(t, target, FORMAT(t, "wolf.first_%s(%s)", unit, whole));
        return;
    }
    assign_text(t, source, FORMAT(t, "wolf.cut_%s(%s)", unit, whole));
    assign_text(t, target, "wolf.cut");
}

void translate_set_text(Translator *t, const WolfCommand *command) {
    int32_t flags = argument(command, 1);
    int32_t operation = wolf_bits(flags, 8, 4);
    if (wolf_bits(flags, 16, 4) != 0 || operation > KEEP_AFTER ||
        wolf_bits(flags, 0, 4) > FROM_KEYBOARD) {
        fall_short(t, "this operation is unknown");
        return;
    }
    if (operation >= READ_FILE && operation <= LIST_FOLDER) {
        fall_short(t, "a game reaches no files and no network");
        return;
    }
    Place target = place_at(t, argument(command, 0));
    target = wolf_bit(flags, 4) ? place_through(t, place_as_number(t, target), true) : target;
    Place source = source_place(t, command, target);
    const char *old = place_as_text(t, target);
    const char *value = place_as_text(t, source);
    switch ((Operation)operation) {
    case APPEND:
        if (target.target && target.is_text) {
            emit_item(t, "set", "%s += %s", target.target, value);
            return;
        }
        value = FORMAT(t, "%s + %s", old, value);
        break;
    case COPY_LINE:
        value = FORMAT(t, "wolf.first_line(%s)", value);
        break;
    case CUT_LINE:
    case CUT_LETTER:
        cut(t, target, source, operation == CUT_LINE ? "line" : "letter");
        return;
    case REMOVE:
    case REPLACE:
        value = FORMAT(t, "wolf.swap(%s, %s, %s)", old, value,
                       text_expression(t, operation == REMOVE ? "" : wolf_text(command->texts, 1)));
        break;
    case KEEP_UP_TO:
    case KEEP_AFTER:
        value =
            FORMAT(t, "wolf.%s(%s, %s)", operation == KEEP_UP_TO ? "up_to" : "after", old, value);
        break;
    default:
        break;
    }
    assign_text(t, target, value);
}
