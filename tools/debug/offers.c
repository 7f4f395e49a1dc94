#include "tools/debug/offers.h"

#include "tools/debug/core/settings.h"
#include "tools/debug/core/show.h"
#include "tools/debug/parts.h"

#include <string.h>

// A frame that is stopped midway counts as played, since a rewind to its start undoes its edits.
static int64_t shown_moment(const Debugger *debugger) {
    return debugger->shown.tick + debugger->shown.is_mid_frame;
}

// Returns whether the two values differ.
static bool describe_setting(const Game *game, ActorId event, const char *name, OfferRow *row,
                             Arena *arena) {
    int32_t setting = setting_find(game, event, name);
    if (setting == NOT_FOUND) {
        return false;
    }
    Buffer played = {0};
    Buffer declared = {0};
    setting_show_played(game, event, setting, &played);
    setting_show_declared(game, event, setting, &declared);
    row->name =
        event == NO_ACTOR ? arena_text(arena, name) : arena_format(arena, "%s.%s", row->name, name);
    row->played = arena_take(arena, &played);
    row->declared = arena_take(arena, &declared);
    return row->declared[0] != '\0' && strcmp(row->played, row->declared) != 0;
}

static const char *shown_value(const Game *game, Type type, Value value, Arena *arena) {
    Buffer text = {0};
    value_show(game, type, value, VALUE_SHOWN_BYTES, &text);
    return arena_take(arena, &text);
}

// Returns whether the offer is open: it is unanswered, and there is something for it to change.
static bool describe(Debugger *debugger, int32_t id, OfferRow *row, Arena *arena) {
    const Debuggee *debuggee = debuggee_of(debugger);
    const Game *game = debuggee->game;
    const Offer *offer = &debuggee->build->offers.items[id];
    if (shown_moment(debugger) >= offer->answered_tick) {
        return false;
    }
    KeyPath key_path = key_path_of(offer->key, arena);
    TreeNode node;
    if (!key_path_follow(&key_path, debuggee, false, &node)) {
        return false;
    }
    Buffer name = {0};
    key_path_format(&key_path, &name);
    *row = (OfferRow){id, arena_take(arena, &name)};
    if (offer->setting[0] != '\0') {
        return describe_setting(game, node.event, offer->setting, row, arena);
    }
    Value declared = game_constant(game, node.declared);
    row->played = shown_value(game, node.type, *node.address, arena);
    row->declared = shown_value(game, node.type, declared, arena);
    return node.can_edit && !values_match((TypedValue){game->content, node.type, *node.address},
                                          (TypedValue){game->content, node.type, declared});
}

OfferRows debugger_offers(Debugger *debugger, Arena *arena) {
    OfferRows rows = {0};
    const Build *build = debuggee_of(debugger)->build;
    for (int32_t id = 0; id < build->offers.count && rows.count < OFFERS_MAX_ROWS; id++) {
        OfferRow row;
        if (describe(debugger, id, &row, arena)) {
            ARRAY_PUSH_IN(arena, &rows, row);
        }
    }
    return rows;
}

static void answer_offers(Debugger *debugger, int32_t wanted_id, bool takes) {
    Build *build = debuggee_of(debugger)->build;
    Arena arena = {0};
    Buffer why = {0};
    for (int32_t id = 0; id < build->offers.count; id++) {
        Offer *offer = &build->offers.items[id];
        OfferRow row;
        if (wanted_id != ALL_OFFERS && wanted_id != id) {
            continue;
        }
        if (takes && describe(debugger, id, &row, &arena)) {
            debugger_carry_out(debugger, (Action){ACTION_RESET, offer->key, offer->setting}, &why);
        }
        offer->answered_tick = int_min(offer->answered_tick, shown_moment(debugger));
    }
    buffer_free(&why);
    arena_free(&arena);
}

void debugger_take_offer(Debugger *debugger, int32_t id) {
    answer_offers(debugger, id, true);
}

void debugger_decline_offer(Debugger *debugger, int32_t id) {
    answer_offers(debugger, id, false);
}

void offers_forget_later(Debugger *debugger) {
    Build *build = debuggee_of(debugger)->build;
    for (int32_t id = 0; id < build->offers.count; id++) {
        Offer *offer = &build->offers.items[id];
        if (offer->answered_tick > debugger->shown.tick) {
            offer->answered_tick = LAST_TICK;
        }
    }
}

void offer_add(Build *build, const char *key, const char *setting) {
    Arena *arena = &build->arena;
    const char *whole = arena_format(arena, "%s %s", setting, key);
    if (name_table_add(&build->offer_keys, arena, whole) == build->offers.count) {
        ARRAY_PUSH_IN(arena, &build->offers,
                      (Offer){arena_text(arena, key), arena_text(arena, setting), LAST_TICK});
    }
}

void offers_pass_on(Debugger *debugger, Build *next) {
    const Build *build = debuggee_of(debugger)->build;
    Arena arena = {0};
    for (int32_t id = 0; id < build->offers.count; id++) {
        OfferRow row;
        if (describe(debugger, id, &row, &arena)) {
            offer_add(next, build->offers.items[id].key, build->offers.items[id].setting);
        }
    }
    arena_free(&arena);
}
