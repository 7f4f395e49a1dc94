// All that is shown besides the world, as plain state: pictures, screen effects and dialogs.
#pragma once

#include "engine/art/art.h"
#include "engine/stage/backlog.h"
#include "engine/stage/bursts.h"
#include "engine/stage/dialog.h"
#include "engine/stage/effects.h"
#include "engine/stage/picture.h"

struct Stage {
    const Art *art;
    int64_t frame; // The steps so far. It goes on while the world is paused.
    Pictures pictures;
    Effects effects;
    Bursts bursts;
    Dialog dialog;
    Reading reading;
    Backlog backlog;
    bool has_portraits;
};

static const Reading usual_reading = {.speed_percent = 100};

// `art` must outlive the stage.
void stage_init(Stage *stage, const Art *art);
void stage_free(Stage *stage);

// Makes `stage`, whatever it held, a copy of `from` that shares only the art with it.
void stage_copy(Stage *stage, const Stage *from);

// Starts a frame. An open window takes the presses, unless it is hidden.
Cue stage_step(Stage *stage, Presses presses);

// Removes what belongs to the map: its bursts, a script's darkness and weather, and the pictures
// that are on the map, or on or of any actor but `kept_actor`.
void stage_leave_map(Stage *stage, int64_t kept_actor);

// Saves or restores the stage. To restore, pass one that is fresh from stage_init(). The archive's
// Links must know art_names(). `declared` is how a new game reads.
void stage_transfer(Archive *archive, Stage *stage, Reading declared);
