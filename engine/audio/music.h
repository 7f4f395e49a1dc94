// Which music plays, how loud, and how far it has come: plain state, counted in frames, that is the
// same with or without a sound device. The mixer follows it.
#pragma once

#include "engine/audio/bank.h"

enum { VOLUME_MAX_PERCENT = 200, FADE_MAX_FRAMES = 1000000, BOOKMARK_COUNT = 8 };

typedef struct {
    int32_t sound; // Or NO_SOUND.
    int64_t elapsed_frames;
    double percent;
    int32_t target_percent;
    int32_t fade_frames; // Until `percent` arrives there.
} MusicTrack;

typedef struct {
    const SoundBank *bank;
    int32_t frames_per_second;
    MusicTrack playing;
    MusicTrack leaving;                   // The music before, while it fades out.
    MusicTrack jingle;                    // While there is one, `playing` stands still.
    MusicTrack bookmarks[BOOKMARK_COUNT]; // Where music was left, the latest first.
} Music;

typedef struct {
    int32_t sound; // Or NO_SOUND, for silence.
    int32_t percent;
    int32_t fade_frames;
    bool resumes;
} MusicChange;

// `bank` must outlive the music. There is nothing to free.
void music_init(Music *music, const SoundBank *bank, int32_t frames_per_second);

// Music that plays already goes on, and only fades to its new volume. Returns whether what plays is
// now something else.
bool music_change(Music *music, MusicChange change);

// NO_SOUND ends a jingle early.
void music_start_jingle(Music *music, int32_t sound, int32_t percent);

// Lets one frame pass.
void music_step(Music *music);

// Read into music that is fresh from music_init(). The archive's Links must know LINK_SOUND.
void music_transfer(Archive *archive, Music *music);
