// Which music and ambient loops play, how loud, and how far they have come: plain state, counted in
// frames, that is the same with or without a sound device. The mixer follows it.
#pragma once

#include "engine/audio/bank.h"

enum { VOLUME_MAX_PERCENT = 200, FADE_MAX_FRAMES = 1000000, BOOKMARK_COUNT = 8 };
enum { AMBIENT_COUNT = 8 };

typedef struct {
    int32_t sound;          // Or NO_SOUND.
    int64_t elapsed_frames; // Of the sound as it is, so they pass more quickly at a higher pitch.
    double percent;
    int32_t target_percent;
    int32_t fade_frames; // Until `percent` arrives there.
    int32_t pitch_percent;
    int32_t elapsed_hundredths; // Of a frame more.
    bool is_ending;             // An ambient loop that stops when its fade is over.
} MusicTrack;

typedef struct {
    const SoundBank *bank;
    int32_t frames_per_second;
    MusicTrack playing;
    MusicTrack leaving;                   // The music before, while it fades out.
    MusicTrack jingle;                    // While there is one, `playing` stands still.
    MusicTrack bookmarks[BOOKMARK_COUNT]; // Where music was left, the latest first.
    MusicTrack ambients[AMBIENT_COUNT];   // The oldest first, and the silent ones last.
} Music;

typedef struct {
    int32_t sound; // Or NO_SOUND, for silence.
    int32_t percent;
    int32_t fade_frames;
    bool resumes;
    int32_t pitch_percent; // 0 is taken for 100.
} MusicChange;

// The ambient loops that are to play, in place of all others.
typedef struct {
    MusicChange *loops;
    int32_t count;
} Ambience;

// `bank` must outlive the music. There is nothing to free.
void music_init(Music *music, const SoundBank *bank, int32_t frames_per_second);

// Music that plays already goes on, and only takes the new volume and pitch. Returns whether what
// plays is now something else.
bool music_change(Music *music, MusicChange change);

// As music_change(), but the other loops play on, and none resumes. With no room left, it takes the
// place of one that is ending, or else of the oldest. `change.sound` must be a sound.
bool music_start_ambient(Music *music, MusicChange change);

// NO_SOUND stops them all.
void music_stop_ambient(Music *music, int32_t sound, int32_t fade_frames);

// NO_SOUND ends a jingle early.
void music_start_jingle(Music *music, int32_t sound, int32_t percent);

// Lets one frame pass.
void music_step(Music *music);

// Read into music that is fresh from music_init(). The archive's Links must know LINK_SOUND.
void music_transfer(Archive *archive, Music *music);
