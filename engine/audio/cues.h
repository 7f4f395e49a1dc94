// The effects that a frame asks of the host, and the volumes that the player has chosen.
#pragma once

#include "engine/audio/bank.h"

enum { SOUND_CUE_MAX_COUNT = 16, MAX_EFFECTS = 32 };

typedef struct {
    int32_t sound;
    int32_t percent;
    int32_t pitch_percent;
    int32_t pan_percent;
} SoundCue;

// A zeroed SoundCues is empty.
typedef struct {
    bool stops_all; // Before the items begin, as are those in `stops`.
    int32_t stop_count;
    int32_t stops[MAX_EFFECTS];
    int32_t count;
    SoundCue items[SOUND_CUE_MAX_COUNT];
} SoundCues;

// Each is from 0 to 100. They belong to the player, not to a save.
typedef struct {
    int32_t music_percent;
    int32_t sound_percent;
} Volumes;

#define FULL_VOLUMES ((Volumes){100, 100})

// NO_SOUND stops all effects. Ten coins taken at once make one sound, not one that is ten times as
// loud: of cues that differ only in volume, the loudest is kept. Those past the limit are dropped.
void sound_cues_add(SoundCues *cues, SoundCue cue);

// Stops every copy of one effect, and takes back its cues so far.
void sound_cues_stop(SoundCues *cues, int32_t sound);

// Adds the cues of a later frame.
void sound_cues_append(SoundCues *cues, const SoundCues *later);

void volumes_transfer(Archive *archive, Volumes *volumes);
