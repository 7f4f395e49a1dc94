// Finds the actors on the map that are in a box, at a cost that does not grow with those elsewhere.
//
// Each actor is filed once, under the square that holds the top left corner of its extent, on
// the shelf for its role and size. A shelf's squares are no smaller than its actors. Squares share
// one hash table.
#pragma once

#include "engine/world/box.h"
#include "engine/world/handle.h"

// An actor's role is the first of these that fits.
typedef enum {
    ROLE_SOLID = 1, // It is solid, or is the player.
    ROLE_FEELS_HITS = 2,
    ROLE_FEELS_TOUCH = 4,
    ROLE_OTHER = 8,
    ROLE_ANY = 15,
} Role;

enum { INDEX_ROLE_COUNT = 4, INDEX_SIZE_COUNT = 12 };
enum { INDEX_SHELF_COUNT = INDEX_ROLE_COUNT * INDEX_SIZE_COUNT };

typedef struct {
    int32_t next;
    int32_t previous;
    Point square;
    int32_t shelf; // -1 if the slot's actor is not filed.
} IndexEntry;

// The spatial index. It is only a cache: nothing that is saved or seen depends on it.
typedef struct {
    IndexEntry *entries; // By slot.
    int32_t entry_count;
    int32_t *buckets;
    int32_t bucket_count;
    int32_t filed_count;
    int32_t largest_square_px; // Of any shelf that has been used since the index was last empty.
    int32_t shelf_counts[INDEX_SHELF_COUNT];
    uint64_t used_shelves;

    // For drawing: no enlarged actor that is filed has a greater scale, or a longer side to its
    // box.
    int32_t largest_scale;
    int32_t largest_scaled_box_px;
} Index;

// A search in progress. No actor may move, come or go while it lasts.
typedef struct {
    const World *world;
    Box box;
    uint64_t all_shelves;
    int32_t copies_left; // On a map that wraps: the other copies of the box to search.
    uint64_t shelves;    // Still to be searched.
    int32_t shelf;
    Box squares; // Of this shelf.
    Point square;
    int32_t slot;
    bool scans_slots; // There are fewer slots than squares to look at.
    bool by_extent;
    int64_t work;
} Nearby;

// Searches for bodies; on a map that wraps, for the nearest copy of each. `roles` is any of the
// Role bits.
Nearby nearby_start(const World *world, Box box, unsigned roles);

// Searches by actor_extent(), which finds hurt boxes too.
Nearby nearby_start_by_extent(const World *world, Box box, unsigned roles);

// The next actor that overlaps the box, in no order that may be relied on; NULL after the last.
Actor *nearby_next(Nearby *nearby);

// Adds or moves the actor's entry, or removes it if the actor is off the map. Private to the world.
void index_update(World *world, const Actor *actor);
void index_free(Index *index);
