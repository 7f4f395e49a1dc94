// Save slots: what scripts ask of them, and what they have been found to hold.
#pragma once

#include "engine/containers/array.h"
#include "engine/containers/buffer.h"

#include <stdbool.h>

typedef struct Game Game;

enum { SLOT_COUNT = 10000, SUMMARY_MAX_BYTES = 4096 };

typedef enum { SLOT_SAVE, SLOT_DELETE, SLOT_LOAD } SlotAction;

typedef struct {
    SlotAction action;
    int32_t slot;
    char *summary;
    int64_t asker; // The serial of the fiber, for the place of a warning.
} SlotRequest;

typedef struct {
    bool is_whole;
    bool is_damaged; // It is not empty, but cannot be loaded.
    const char *place;
    const char *summary;
    int64_t seconds;
} SlotInfo;

// A zeroed Slots is ready for use.
typedef struct {
    bool was_loaded;  // Since the last frame began.
    bool just_loaded; // Before the last frame began.
    char *error;      // Why the last request failed, in English; or NULL.

    // Neither of these is state.
    ARRAY(SlotRequest) requests;
    const SlotInfo **known; // By slot, so that a menu need not read files in every frame.
    Arena known_arena;
} Slots;

// Frees everything, and leaves `slots` zeroed.
void slots_clear(Slots *slots);

// Makes `slots`, whatever it held, a copy of `from`.
void slots_copy(Slots *slots, const Slots *from);

// For natives: asks for something to be done when the frame ends. It replaces an earlier request to
// change that slot, or to load any.
void slots_request(Game *game, SlotAction action, int32_t slot, const char *summary);

// Saves and deletes, and then loads if `may_load`. Returns whether a slot was loaded.
bool slots_carry_out(Game *game, bool may_load);

// Lasts until the frame ends.
const SlotInfo *slot_info(Game *game, int32_t slot);

// For hosts, between frames. On failure each has changed nothing, and adds a sentence to `why`.
bool slot_save(Game *game, int32_t slot, const char *summary, Buffer *why);
bool slot_load(Game *game, int32_t slot, Buffer *why);
