// Numeric properties and values on their way to another number, for the command `tween`.
#pragma once

#include "engine/stage/tween.h"
#include "script/content/content.h"

enum { TWEEN_MAX_COUNT = 10000 };

typedef struct {
    int32_t numeric;     // One of the content's.
    ActorId actor;       // NO_ACTOR for a value.
    bool ignores_pauses; // It began in one, so it is part of that scene.
    Tween tween;
} RunningTween;

typedef ARRAY(RunningTween) Tweens;

// Both return false with the VM's fault set.
bool numeric_read(Game *game, int32_t numeric, ActorId actor, double *number);

// Goes from the present number, in place of any tween of the same thing.
bool tweens_start(Game *game, int32_t numeric, ActorId actor, double to, Pace pace);

// Sets each to its number in this frame. One ends when it arrives, or when its actor leaves.
void tweens_step(Game *game);

// Has each arrive at once, as a map is left.
void tweens_finish(Game *game);

void tweens_transfer(Archive *archive, Game *game);
