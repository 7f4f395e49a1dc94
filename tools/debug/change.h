// Detects that a value has changed, and what changed it. It needs only a game and a tracer.
#pragma once

#include "engine/text/tr.h"
#include "script/game/game.h"

// What made a change: a command of an event's script, or else something that has only a `label`.
typedef struct {
    const char *label; // Such as "(engine)", in English; NULL for a script.
    ActorId event;
    int32_t site;
} Cause;

#define CAUSE_NAMED(label) ((Cause){(label), NO_ACTOR, NO_SITE})
#define CAUSE_ENGINE CAUSE_NAMED(TR_LATER("(engine)"))

// For use in a tracer: returns what has run since the last call. `running` carries the state from
// call to call, and starts as CAUSE_ENGINE.
static inline Cause cause_traced(Cause *running, const Game *game, TracePoint point,
                                 const Thread *thread) {
    Cause before = *running;
    if (!thread) {
        *running = CAUSE_ENGINE;
        return before;
    }
    *running = (Cause){NULL, game_fiber(game)->owner, thread->at->site};
    return point == TRACE_COMMAND ? before : *running;
}

// What has run between the last script of a frame and the frame's end.
Cause cause_at_frame_end(const Game *game);

// Adds the translated label, or the name of the event or of the common that runs by itself.
void cause_format(Cause cause, const Game *game, Buffer *out);

// A value's hash and text when it was last read. It holds no reference to a list, since that would
// make the game copy the list at its next write.
typedef struct {
    bool is_plain; // Keep the whole text, as `${...}` shows it.
    bool has_value;
    uint64_t hash; // From value_fingerprint(); for a number or a bool, its bits.
    Buffer text;
    Buffer old_text; // Before the last change.
    int64_t frame_bytes;
} SeenValue;

// Stores `value`, and returns whether it differs from the last one. With `is_in_script`, a huge
// list is hashed only a limited number of times in one frame.
bool seen_value_update(SeenValue *seen, const Game *game, Type type, Value value,
                       bool is_in_script);

void seen_value_free(SeenValue *seen);

// A hash of the value, which can be compared only within one game.
uint64_t value_fingerprint(const Content *content, Type type, Value value);
