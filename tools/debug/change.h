// Noticing that a value has changed, and knowing who did it. It needs only a game and a tracer.
#pragma once

#include "script/game/game.h"

// A command of an event's script; or else something that has only a `label`.
typedef struct {
    const char *label; // Such as "(engine)"; NULL for a script.
    ActorId event;
    int32_t site;
} Cause;

#define CAUSE_NAMED(label) ((Cause){(label), NO_ACTOR, NO_SITE})
#define CAUSE_ENGINE CAUSE_NAMED("(engine)")

// For a tracer: what has been at work since it was last called. It keeps its place in `running`,
// which starts as CAUSE_ENGINE.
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

// What has been at work between the last script of a frame and its end.
Cause cause_at_frame_end(const Game *game);

// Adds the label, or the name of the event or of the common that runs by itself.
void cause_format(Cause cause, const Game *game, Buffer *out);

// A value as it was last seen. It keeps no hold on a list, which would make the game copy it.
typedef struct {
    bool is_plain; // Set it for whole values as `${...}` shows them.
    bool has_value;
    uint64_t hash; // Its fingerprint, which for a plain value is its bits.
    Buffer text;
    Buffer old_text; // Before the last change.
    int64_t frame_bytes;
} SeenValue;

// Returns whether it differs from what was last seen. A huge list that `is_in_script` is looked at
// only so many times in one frame.
bool seen_value_update(SeenValue *seen, const Game *game, Type type, Value value,
                       bool is_in_script);

void seen_value_free(SeenValue *seen);

// Differs whenever the values do, as good as always, within one game.
uint64_t value_fingerprint(Type type, Value value);
