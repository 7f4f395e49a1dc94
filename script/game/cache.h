// What is worked out from the content before play, and never changed by it: the values of its
// literals, above all. A game shares it with its clones, and keeps it through a restart or a load.
//
// A table's rows can be written to, so a literal that holds a row is made anew for each state.
#pragma once

#include "script/content/content.h"
#include "script/vm/heap.h"

typedef struct GameCache GameCache;
struct GameCache {
    int32_t holders;
    GameCache *earlier; // Owns the first constants, if this one was made to add more; or NULL.
    Heap heap;          // Of the constants' texts and lists.
    Arena arena;

    ARRAY(Value) constants; // By literal. Of one that holds rows: its place in `row_literals`.
    ARRAY(int32_t) row_literals;
    ARRAY(const Instruction *)
    entries; // By function: its code. Calls are quicker with them together.

    bool has_renames;
    NameTable renames; // Each `was` of the game, as a snapshot lists it. Made on first use.
};

// Gives the game a share of `cache`, or with NULL a new one.
void game_hold_cache(Game *game, GameCache *cache);
void game_release_cache(Game *game);

// Makes the tables' rows, and a value of each literal that has none yet. Returns false, with the
// VM's fault set, past the limit on state; the compiler refuses a game whose own would pass it.
bool constants_make(Game *game);

// Releases the values of the literals that hold rows.
void constants_free_rows(Game *game);

Value game_constant(const Game *game, int32_t literal);
