// What a game does with its sounds: playing them, and keeping the player's volumes.
#pragma once

#include "engine/audio/cues.h"
#include "engine/audio/music.h"
#include "engine/stage/dialog.h"

typedef struct Game Game;

// Each also leaves a notice in the output, if something begins.
void sounds_play(Game *game, SoundCue cue);
void sounds_change_music(Game *game, MusicChange change);
void sounds_play_jingle(Game *game, int32_t sound, int32_t percent);
void sounds_start_ambient(Game *game, MusicChange change);

// The loops that it does not name fade out, as slowly as the slowest of its own fades in.
void sounds_change_ambience(Game *game, Ambience ambience);

// Plays what `window_sounds` gives for the cue, or the message's blip, if anything.
void sounds_answer_window(Game *game, Cue cue);

// Takes the volumes from the Storage; they are full if it has none.
void volumes_load(Game *game);

// Writes them to the Storage if they have changed. It is called when a frame ends, because a write
// waits for the disk. A failure is a warning in the game's output.
void volumes_store(Game *game);
