// The notes of a sound, between their text and their tune.
#pragma once

#include "engine/audio/tune.h"
#include "script/source/shape.h"

enum { SCORE_MAX_NOTES = 100000, SCORE_MAX_WORK = 10000000 };

// Sums of thirds are not exact: times in steps that are this near are the same.
#define STEP_TOLERANCE 1e-6

// A note whose time is still counted in steps.
typedef struct {
    double start;
    double length;
    Note note;
} ScoreNote;

// The notes of one sound, as they are read. Start with `reader`, `phrases` and `bar_steps`.
typedef struct {
    const Reader *reader;
    PairList phrases;
    double bar_steps; // Or 0, if bars are not checked.
    ARRAY(ScoreNote) notes;
    int64_t work; // Phrases that use each other could take for ever to read.
} Score;

// Adds the notes of `text` from step 0 on, and gives their length. Reports the first fault in it.
bool score_read(Score *score, const Node *text, double *length);

// Reports what is wrong with any phrase, whether it is used or not.
bool score_check_phrases(Score *score);

// Too many notes are reported at `blame`.
bool score_has_room(const Score *score, double more, Span blame);

// Plays the notes from `first` on, which last `length` steps, `times` times in all. Too many notes
// are reported at `blame`.
bool score_repeat(Score *score, int32_t first, double length, double times, Span blame);
