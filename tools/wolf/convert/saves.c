// Saves. Ours cannot be read piecemeal, so what scripts read from one is noted when it is written.
#include "tools/wolf/convert/parts.h"

// A slot is a number, or a string that holds a file's name.
static const char *slot_of(Translator *t, int32_t value) {
    Place place = place_at(t, value);
    return place.is_text ? FORMAT(t, "wolf.slot_named(%s)", place.value) : place.value;
}

void translate_save_or_load(Translator *t, const WolfCommand *command) {
    const char *slot = slot_of(t, argument(command, 1));
    if (argument(command, 0) != 0) {
        emit_item(t, "call", "wolf.load_game(%s)", slot);
        return;
    }
    t->plan->needs.saving = true;
    emit_item(t, "call", "remember_save(%s)", slot);
    emit_item(t, "call", "wolf.save_game(%s)", slot);
}

static const char *saved_address(Translator *t, const WolfCommand *command) {
    int32_t address = argument(command, 2);
    if (argument(command, 3) != 0) {
        t->plan->needs.saved_cells = true;
        return number_of(t, address);
    }
    lookup_put_number(&t->plan->saved_addresses, t->arena, address, t->plan);
    return FORMAT(t, "%d", address);
}

void translate_read_save(Translator *t, const WolfCommand *command) {
    const char *slot = slot_of(t, argument(command, 1));
    assign_text(t, place_at(t, argument(command, 0)),
                FORMAT(t, "wolf.read_save(%s, %s)", slot, saved_address(t, command)));
}

void translate_write_save(Translator *t, const WolfCommand *command) {
    if (!place_at(t, argument(command, 1)).is_text) {
        fall_short(t, "the value can be read back, but loading the slot does not bring it");
    }
    const char *slot = slot_of(t, argument(command, 1));
    const char *address = saved_address(t, command);
    emit_item(t, "call", "wolf.write_save(%s, %s, %s)", slot, address,
              text_of(t, argument(command, 0)));
}

// Ours take effect when the frame ends, and WOLF's at once.
void translate_leave(Translator *t, const WolfCommand *command) {
    emit_word(t, command->id == WOLF_QUIT ? "quit" : "restart");
    emit_item(t, "wait", "1");
}
