// WOLF's addresses, as our variables.
#include "engine/text/tr.h"
#include "tools/wolf/convert/parts.h"

#include <string.h>

enum { SELF_COUNT = 10, PROPERTY_IMAGE = 9, PROPERTY_FACING = 6 };

#define SYSTEM(number) (ADDRESS_SYSTEM + (number))
#define SYSTEM_STRING(number) (ADDRESS_SYSTEM_STRING + (number))

const SystemVariable system_variables[] = {
    {SYSTEM(0), "wolf.face", true},
    {SYSTEM(1), "wolf.message_x", true},
    {SYSTEM(2), "wolf.message_y", true},
    {SYSTEM(3), "wolf.choice_x", true},
    {SYSTEM(4), "wolf.choice_y", true},
    {SYSTEM(7), "wolf.choice_cursor", true},
    {SYSTEM(8), "wolf.font_size", true},
    {SYSTEM(12), "wolf.message_showing()"},
    {SYSTEM(13), "wolf.event_running()"},
    {SYSTEM(15), "wolf.repeat_delay", true},
    {SYSTEM(16), "wolf.repeat_interval", true},
    {SYSTEM(20), "wolf.choice_row()"},
    {SYSTEM(21), "wolf.text_shadow", true},
    {SYSTEM(24), "wolf.save_found", true},
    {SYSTEM(25), "wolf.save_number", true},
    {SYSTEM(28), "wolf.frame_count()"},
    {SYSTEM(29), "wolf.seconds()"},
    {SYSTEM(30), "wolf.milliseconds()"},
    {SYSTEM(31), "wolf.fps"},
    {SYSTEM(32), "wolf.fps"},
    {SYSTEM(35), "wolf.is_moving(player)"},
    {SYSTEM(37), "wolf.party_gap", true},
    {SYSTEM(59), "wolf.ok_repeats", true},
    {SYSTEM(60), "wolf.cancel_repeats", true},
    {SYSTEM(71), "mouse.x"},
    {SYSTEM(72), "mouse.y"},
    {SYSTEM(84), "wolf.screen_kind()"},
    {SYSTEM(100), "music_volume", true},
    {SYSTEM(102), "sound_volume", true},
    {SYSTEM(104), "camera.x"},
    {SYSTEM(105), "camera.y"},
    {SYSTEM(111), "wolf.window_active"},
    {SYSTEM(112), "wolf.test_play"},
    {SYSTEM(115), "wolf.version"},
    {SYSTEM(116), "screen.width"},
    {SYSTEM(117), "screen.height"},
    {SYSTEM(118), "wolf.tile_size"},
    {SYSTEM(119), "wolf.screen_scale"},
    {SYSTEM(143), "wolf.is_pro"},
    {SYSTEM_STRING(1), "key_name(\"ok\")"},
    {SYSTEM_STRING(2), "key_name(\"cancel\")"},
    {SYSTEM_STRING(4), "key_name(\"ok\", \"pad\")"},
    {SYSTEM_STRING(5), "key_name(\"cancel\", \"pad\")"},
    {SYSTEM_STRING(33), "wolf.playing_file()"},
    {0},
};

static Place variable(const char *name, bool is_text) {
    return (Place){name, name, .is_text = is_text, .is_plain = true};
}

static Place loose_place(Translator *t, int32_t address, bool is_text) {
    const char *kind = is_text ? "loose_text" : "loose";
    return (Place){FORMAT(t, "wolf.%s(%d)", kind, address), NULL,
                   FORMAT(t, "wolf.set_%s(%d, ", kind, address), is_text};
}

static Place system_place(Translator *t, int32_t address) {
    enum { FIRST_OF_CLOCK = SYSTEM(77), LAST_OF_CLOCK = SYSTEM(82) };
    bool is_text = address >= ADDRESS_SYSTEM_STRING;
    for (const SystemVariable *row = system_variables; row->value; row++) {
        if (row->address == address) {
            return (Place){row->value, row->is_writable ? row->value : NULL, NULL, is_text,
                           .is_plain = !strchr(row->value, '(')};
        }
    }
    fall_short(t, address >= FIRST_OF_CLOCK && address <= LAST_OF_CLOCK
                      ? TR_LATER("a game has no clock")
                      : TR_LATER("it uses a system variable that has no meaning here"));
    return loose_place(t, address, is_text);
}

static Place event_self(Translator *t, int32_t event, int32_t self) {
    bool is_own = event == CHARACTER_THIS || (t->event && t->event->id == event);
    if (t->event && is_own) {
        return variable(FORMAT(t, "self.v%d", self), false);
    }
    const char *name = t->map ? lookup_get_number(&t->map->events, event) : NULL;
    if (name && !t->command) { // A script may have gone on to another map, but a `when` has not.
        return variable(FORMAT(t, "event(\"%s\").self.v%d", name, self), false);
    }
    if (is_own) {
        return (Place){FORMAT(t, "wolf.own(%d)", self), NULL, FORMAT(t, "wolf.set_own(%d, ", self)};
    }
    const char *actor =
        name ? FORMAT(t, "event(\"%s\")", name) : FORMAT(t, "wolf.actor_of(%d)", event);
    return (Place){FORMAT(t, "wolf.self_of(%s, %d)", actor, self), NULL,
                   FORMAT(t, "wolf.set_self_of(%s, %d, ", actor, self)};
}

static Place common_self(Translator *t, CommonPlan *owner, int32_t self, int32_t address) {
    if (!owner || owner->is_blank) {
        return loose_place(t, address, self_is_text(self));
    }
    const char *name = plan_static(t->plan, owner, self);
    return variable(owner == t->common ? name : FORMAT(t, "%s.%s", owner->name, name),
                    self_is_text(self));
}

static Place property_place(Translator *t, int32_t character, int32_t property) {
    static const char *const getters[SELF_COUNT] = {"tile_x", "tile_y", "half_x",
                                                    "half_y", [PROPERTY_FACING] = "facing_of"};
    if (!getters[property]) {
        fall_short(t, "characters have no such property here");
        return (Place){property == PROPERTY_IMAGE ? "\"\"" : "0",
                       .is_text = property == PROPERTY_IMAGE};
    }
    const char *actor = actor_of(t, character, &(bool){false});
    return (Place){FORMAT(t, "wolf.%s(%s)", getters[property], actor), NULL,
                   property == PROPERTY_FACING ? FORMAT(t, "wolf.set_facing(%s, ", actor) : NULL};
}

static Place cell_at(Translator *t, WolfDb db, int32_t offset) {
    CellPart parts[] = {{.literal = offset / 1000000},
                        {.literal = offset / 100 % TABLE_MAX_ROWS},
                        {.literal = offset % 100}};
    return cell_place(t, db, parts, false);
}

static bool is_in(int32_t address, int32_t first, int32_t count) {
    return address >= first && address - first < count;
}

static Place world_place(Translator *t, int32_t address) {
    enum { CELL_COUNT = 100000000, PARTY_COUNT = 6 };
    int32_t last_digit = address % SELF_COUNT;
    if (is_in(address, ADDRESS_EVENT_PLACE, ADDRESS_PARTY_PLACE - ADDRESS_EVENT_PLACE)) {
        return property_place(t, (address - ADDRESS_EVENT_PLACE) / SELF_COUNT, last_digit);
    }
    if (is_in(address, ADDRESS_PARTY_PLACE, PARTY_COUNT * SELF_COUNT)) {
        int32_t member = (address - ADDRESS_PARTY_PLACE) / SELF_COUNT;
        return property_place(t, CHARACTER_HERO - member, last_digit);
    }
    if (is_in(address, ADDRESS_OWN_PLACE, SELF_COUNT)) {
        return property_place(t, CHARACTER_THIS, last_digit);
    }
    if (is_in(address, ADDRESS_USER_CELL, CELL_COUNT)) {
        return cell_at(t, DB_USER, address - ADDRESS_USER_CELL);
    }
    if (is_in(address, ADDRESS_CHANGEABLE_CELL, CELL_COUNT)) {
        return cell_at(t, DB_CHANGEABLE, address - ADDRESS_CHANGEABLE_CELL);
    }
    if (is_in(address, ADDRESS_SYSTEM_CELL, CELL_COUNT)) {
        return cell_at(t, DB_SYSTEM, address - ADDRESS_SYSTEM_CELL);
    }
    fall_short(t, "it uses an address that names no variable");
    return (Place){"0"};
}

Place place_at(Translator *t, int32_t address) {
    if (address < ADDRESS_FIRST) {
        return (Place){FORMAT(t, "%d", address), .is_plain = true};
    }
    if (is_in(address, ADDRESS_CSELF, CSELF_COUNT) && t->common) {
        return common_self(t, t->common, address - ADDRESS_CSELF, address);
    }
    if (is_in(address, ADDRESS_VARIABLE, 2 * ADDRESS_FIRST)) {
        return variable(plan_global(t->plan, address)->name, address >= ADDRESS_STRING);
    }
    if (is_in(address, ADDRESS_EVENT_SELF, ADDRESS_OWN_SELF - ADDRESS_EVENT_SELF)) {
        return event_self(t, (address - ADDRESS_EVENT_SELF) / SELF_COUNT, address % SELF_COUNT);
    }
    if (is_in(address, ADDRESS_OWN_SELF, SELF_COUNT)) {
        return event_self(t, CHARACTER_THIS, address - ADDRESS_OWN_SELF);
    }
    if (is_in(address, ADDRESS_RANDOM, ADDRESS_FIRST)) {
        return (Place){FORMAT(t, "random(0, %d)", address - ADDRESS_RANDOM)};
    }
    if (is_in(address, ADDRESS_SYSTEM, BANK_SIZE) ||
        is_in(address, ADDRESS_SYSTEM_STRING, BANK_SIZE)) {
        return system_place(t, address);
    }
    if (is_in(address, ADDRESS_COMMON_SELF, COMMON_MAX_COUNT * CSELF_COUNT)) {
        int32_t owner = (address - ADDRESS_COMMON_SELF) / CSELF_COUNT;
        return common_self(t, lookup_get_number(&t->plan->commons_by_id, owner),
                           address % CSELF_COUNT, address);
    }
    return world_place(t, address);
}

Place place_through(Translator *t, const char *address, bool is_text) {
    t->plan->needs.addresses = true;
    const char *kind = is_text ? "text_at" : "value_at";
    int32_t caller = t->common ? t->common->source->id : -1;
    return (Place){FORMAT(t, "%s(%s, %d)", kind, address, caller), NULL,
                   FORMAT(t, "set_%s(%s, %d, ", kind, address, caller), is_text};
}

const char *place_as_number(Translator *t, Place place) {
    return place.is_text ? FORMAT(t, "wolf.number(%s)", place.value) : place.value;
}

const char *place_as_text(Translator *t, Place place) {
    return place.is_text ? place.value : FORMAT(t, "text(%s)", place.value);
}

const char *number_of(Translator *t, int32_t value) {
    return place_as_number(t, place_at(t, value));
}

const char *text_of(Translator *t, int32_t value) {
    return place_as_text(t, place_at(t, value));
}

static void assign(Translator *t, Place place, const char *value) {
    if (place.target) {
        emit_item(t, "set", "%s = %s", place.target, value);
    } else if (place.setter) {
        emit_item(t, "call", "%s%s)", place.setter, value);
    } else {
        fall_short(t, "what it sets cannot be set here");
    }
}

void assign_number(Translator *t, Place place, const char *value) {
    assign(t, place, place.is_text ? FORMAT(t, "text(%s)", value) : value);
}

void assign_text(Translator *t, Place place, const char *value) {
    assign(t, place, place.is_text ? value : FORMAT(t, "wolf.number(%s)", value));
}

const char *actor_of(Translator *t, int32_t character, bool *is_sure) {
    *is_sure = character == CHARACTER_HERO;
    if (character == CHARACTER_HERO) {
        return "player";
    }
    if (character == CHARACTER_THIS || (t->event && t->event->id == character)) {
        return "this";
    }
    const char *name = t->map ? lookup_get_number(&t->map->events, character) : NULL;
    return name ? FORMAT(t, "event(\"%s\")", name)
                : FORMAT(t, "wolf.actor_of(%s)", number_of(t, character));
}

const char *translate_condition(Translator *t, WolfTest test) {
    t->shortfall = NULL;
    Place left = place_at(t, test.address);
    Place right = place_at(t, test.value);
    const char *condition = comparison(t, left.value, test.comparison, right.value);
    bool is_plain = left.is_plain && right.is_plain && !left.is_text && !right.is_text;
    return is_plain && !t->shortfall ? condition : NULL;
}
