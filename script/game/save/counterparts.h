// Pairs the variables and events of a game with what a snapshot has made of them in another version
// of that game, so that a tool can tell which declarations were edited.
#pragma once

#include "script/game/game.h"

// One variable or table cell of one game.
typedef struct {
    const Variable *variable;
    Value *value;
    Value declared;

    // Its owner. A global has none of these.
    ActorId event;
    const Common *common; // If it is that event's copy of a common's self variable.
    const Table *table;
    const TableRow *row;
} VariablePlace;

typedef struct {
    void *context;
    void (*variable)(void *context, const VariablePlace *former, const VariablePlace *now);
    void (*event)(void *context, ActorId former, ActorId now);
} CounterpartVisitor;

// `game` must be fresh from `state`, a snapshot of `former`. What only one of them has is passed
// over, and so are copies of rows and the fields that scripts cannot write.
void counterparts_visit(Game *former, Game *game, const Buffer *state, CounterpartVisitor visitor);
