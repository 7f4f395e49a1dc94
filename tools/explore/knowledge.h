// All that the search has found out. It stands still during a round: threads read it, and bring
// back what it lacks as clues, which are learnt in a fixed order. So no result depends on their
// timing.
#pragma once

#include "tools/explore/facts.h"
#include "tools/explore/moves.h"

typedef struct {
    const Subject *subject;
    uint16_t *reached; // By site: a bit for each TracePoint.
    uint64_t *nearest; // By site, two each: how near its comparison has come to false, and to true.
    int32_t *unreached_counts; // By function: of its commands, if it is the game's own.
    KeyMap flags;              // The families in which a flag has been turned.
    KeyMap values;             // Those that facts have had.
    Hints hints;
    Lore lore;
} Knowledge;

typedef enum {
    CLUE_REACHED,  // The site `key`, at the TracePoint `number`.
    CLUE_NEARER,   // The outcome `key`, to within `number`.
    CLUE_MARK,     // Of something new to do.
    CLUE_STOOD,    // The mark of a cell.
    CLUE_VALUE,    // `key`, in the family `number`, or in none if that is 0.
    CLUE_FLAG,     // One of the family `key` has been turned.
    CLUE_REVERSAL, // Of the family `key`.
} ClueKind;

typedef struct {
    ClueKind kind;
    uint64_t key;
    uint64_t number;
} Clue;

// What one thread has noticed. A zeroed Notes with its `knowledge` is empty.
typedef struct {
    const Knowledge *knowledge;
    ARRAY(Clue) clues;
    KeyMap noted;
    ARRAY(Guess) guesses;
    int32_t frames_since_answer; // Since a number or a name was entered; 0 if none was.
} Notes;

void knowledge_init(Knowledge *knowledge, const Subject *subject);
void knowledge_free(Knowledge *knowledge);

// Returns whether it was news.
bool knowledge_learn(Knowledge *knowledge, Clue clue);

// Takes the guesses, and what the scripts were seen to read.
void knowledge_take_hints(Knowledge *knowledge, const Notes *notes, const Doings *doings);

// How many of the events in the player's region have more to them: a line that has never run, or a
// flag that is yet to be turned, as on a chest that is still shut.
int32_t count_loose_ends(const Knowledge *knowledge, const Tester *tester);

static inline bool has_reached(const Knowledge *knowledge, const Instruction *trace) {
    return (knowledge->reached[trace->site] >> trace->b & 1) != 0;
}

// Each adds only the clues that are news.
void notes_add(Notes *notes, Clue clue);
void notes_trace(Notes *notes, const Tester *tester, TracePoint point, const Thread *thread);
void notes_add_state(Notes *notes, const Tester *tester, const FactList *facts);

void notes_free(Notes *notes);
