// A reload gives each edited declaration its new value, unless play has changed that value. Then
// the game keeps what it has, and the new value is on offer until it is taken or declined.
#pragma once

#include "tools/debug/debugger.h"

enum { OFFERS_MAX_ROWS = 1000, ALL_OFFERS = -1 };

typedef struct {
    int32_t id; // Holds until the next reload or rewind.
    const char *name;
    const char *played;
    const char *declared;
} OfferRow;

typedef ARRAY(OfferRow) OfferRows;

// The shown game's open offers, up to OFFERS_MAX_ROWS.
OfferRows debugger_offers(Debugger *debugger, Arena *arena);

// Each takes a row's id, or ALL_OFFERS. Taking one is an edit, which a rewind undoes.
void debugger_take_offer(Debugger *debugger, int32_t id);
void debugger_decline_offer(Debugger *debugger, int32_t id);
