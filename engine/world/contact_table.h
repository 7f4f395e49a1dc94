// The table of current contacts, and the moves that may change it during a frame. Private to the
// world.
#pragma once

#include "engine/world/trace.h"

// Contacts are numbered from 1, so that 0 is none.
typedef struct {
    Hit hit; // As the first of the two in event order sees it.
    int64_t seen_round;
    bool is_new;     // Its hit has not been reported yet.
    bool is_put_off; // Its hit is delayed from an earlier frame: its mover is still leaving a zone.
    bool goes_deeper; // It is new, and in this frame its mover went on the way that it came in.
    int32_t next[2];  // In the lists of the two actors.
    int32_t previous[2];
    int32_t chain; // The next in its bucket, or among the free ones.
} Contact;

// A Hit with what it is sorted by, since its `other` may be gone by then.
typedef struct {
    Hit hit;
    int64_t actor_order;
    int64_t other_order;
} RankedHit;

typedef ARRAY(RankedHit) RankedHits;

// A touch that waits for control, or for the end of the player's step.
typedef struct {
    Touch touch;
    int64_t order;
    bool needs_control;
} WaitingTouch;

struct Contacts {
    ARRAY(Contact) pool;
    int32_t first_free;
    int32_t count;
    int32_t *buckets;
    int32_t bucket_count;

    int64_t round;     // Counts the times that lasting contacts were reviewed.
    bool needs_review; // Actors have moved since the last review.
    ActorIds placed;   // Actors that may be in contacts that no move has found.
    ActorIds stirred;  // Actors whose contacts may have ended.
    ARRAY(int32_t) begun;
    RankedHits ended;
    ARRAY(WaitingTouch) waiting;

    RankedHits hits;
    ContactNews news;
};

// The table.

int32_t contact_find(const Contacts *contacts, ActorId a, ActorId b);

// Adds a contact between two actors that are on the map, and not yet in contact. Returns its
// number, or 0 past CONTACT_MAX_COUNT.
int32_t contact_add(World *world, Hit hit);
void contact_remove(World *world, int32_t contact);

// The one after `contact` in the list of `actor`, which starts at its `first_contact`.
int32_t contact_next(const Contacts *contacts, int32_t contact, ActorId actor);

// The same contact, as `actor` sees it.
Hit hit_seen_by(Hit hit, ActorId actor);

void ranked_hits_sort(RankedHits *hits);

// Empties the table. No actor may still have a contact.
void contacts_clear(Contacts *contacts);

// What the rest of the world reports during a frame.

// Marks the actor's contacts for review.
void contacts_stir(World *world, Actor *actor);

// Call it when an actor has changed, or has been placed without moving.
void contacts_note_placed(World *world, Actor *actor);

// Begins the contacts of the actors that were placed, before anyone moves.
void contacts_begin_frame(World *world);

// Call it just before the actor makes the move that was traced.
void contacts_note_sweep(World *world, Actor *actor, const Mover *mover, Direction direction,
                         const Trace *trace);

// Call it when the traced move is blocked. The actor bumps each solid event that is flush with what
// stopped it, or set into that wall.
void contacts_note_block(World *world, Actor *actor, const Mover *mover, Direction direction,
                         const Trace *trace);

// Call it after a move: the actor may now stand on another, or another on it.
void contacts_note_rest(World *world, Actor *actor);

// Call it when the actor has pressed against `other`.
void contacts_note_bump(World *world, Actor *actor, const Actor *other, Direction direction);

// Ends the contacts of an actor that is leaving the map.
void contacts_end_all(World *world, Actor *actor);
