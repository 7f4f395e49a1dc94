#include "engine/audio/music.h"

#include "engine/containers/memory.h"

#include <string.h>

// Some 500 years: it keeps a count of samples within 64 bits.
#define MAX_ELAPSED_FRAMES (INT64_C(1) << 40)

static const MusicTrack silence = {.sound = NO_SOUND, .pitch_percent = 100};

void music_init(Music *music, const SoundBank *bank, int32_t frames_per_second) {
    *music = (Music){bank, frames_per_second, silence, silence, silence};
    for (int32_t i = 0; i < BOOKMARK_COUNT; i++) {
        music->bookmarks[i] = silence;
    }
    for (int32_t i = 0; i < AMBIENT_COUNT; i++) {
        music->ambients[i] = silence;
    }
}

static void fade(MusicTrack *track, int32_t percent, int32_t frames) {
    track->target_percent = percent;
    track->fade_frames = frames;
    if (frames == 0) {
        track->percent = percent;
    }
}

static void adjust(MusicTrack *track, MusicChange change) {
    fade(track, change.percent, change.fade_frames);
    track->pitch_percent = change.pitch_percent > 0 ? change.pitch_percent : 100;
}

// Its own bookmark, or else the oldest.
static int32_t bookmark_for(const Music *music, int32_t sound) {
    int32_t i = 0;
    while (i < BOOKMARK_COUNT - 1 && music->bookmarks[i].sound != sound) {
        i++;
    }
    return i;
}

static void leave(Music *music, int32_t fade_frames) {
    MusicTrack left = music->playing;
    if (left.sound == NO_SOUND) {
        return;
    }
    size_t newer = (size_t)bookmark_for(music, left.sound);
    memmove(music->bookmarks + 1, music->bookmarks, newer * sizeof(MusicTrack));
    music->bookmarks[0] = (MusicTrack){left.sound, left.elapsed_frames, .pitch_percent = 100};
    if (fade_frames > 0 && music->jingle.sound == NO_SOUND) {
        music->leaving = left;
        fade(&music->leaving, 0, fade_frames);
    }
    music->playing = silence;
}

bool music_change(Music *music, MusicChange change) {
    if (change.sound == NO_SOUND && change.fade_frames == 0) {
        music->leaving = silence;
    }
    bool differs = change.sound != music->playing.sound;
    if (differs) {
        MusicTrack mark = music->bookmarks[bookmark_for(music, change.sound)];
        bool is_fading_out = music->leaving.sound == change.sound;
        if (change.resumes && is_fading_out) {
            mark = music->leaving;
            music->leaving = silence;
        }
        leave(music, change.fade_frames);
        music->playing =
            change.resumes && mark.sound == change.sound ? mark : (MusicTrack){change.sound};
    }
    if (change.sound != NO_SOUND) {
        adjust(&music->playing, change);
    } else {
        music->playing = silence;
    }
    return differs;
}

// Takes out the loops that are over, and returns how many are left.
static int32_t tidy_ambients(Music *music) {
    int32_t count = 0;
    for (int32_t i = 0; i < AMBIENT_COUNT; i++) {
        MusicTrack track = music->ambients[i];
        music->ambients[i] = silence;
        if (track.sound != NO_SOUND && !(track.is_ending && track.fade_frames == 0)) {
            music->ambients[count++] = track;
        }
    }
    return count;
}

static MusicTrack *free_ambient(Music *music) {
    if (music->ambients[AMBIENT_COUNT - 1].sound != NO_SOUND) {
        int32_t victim = AMBIENT_COUNT - 1;
        while (victim > 0 && !music->ambients[victim].is_ending) {
            victim--;
        }
        music->ambients[victim] = silence;
    }
    return &music->ambients[tidy_ambients(music)];
}

bool music_start_ambient(Music *music, MusicChange change) {
    MusicTrack *track = NULL;
    for (int32_t i = 0; i < AMBIENT_COUNT; i++) {
        track = music->ambients[i].sound == change.sound ? &music->ambients[i] : track;
    }
    bool is_new = !track;
    if (is_new) {
        track = free_ambient(music);
        track->sound = change.sound;
    }
    track->is_ending = false;
    adjust(track, change);
    return is_new;
}

void music_stop_ambient(Music *music, int32_t sound, int32_t fade_frames) {
    for (int32_t i = 0; i < AMBIENT_COUNT; i++) {
        MusicTrack *track = &music->ambients[i];
        // A script that asks in every frame must not put the end off.
        bool ends_sooner = track->is_ending && track->fade_frames <= fade_frames;
        if ((sound == NO_SOUND || track->sound == sound) && !ends_sooner) {
            track->is_ending = true;
            fade(track, 0, fade_frames);
        }
    }
    tidy_ambients(music);
}

void music_start_jingle(Music *music, int32_t sound, int32_t percent) {
    music->jingle = silence;
    if (sound != NO_SOUND) {
        music->jingle = (MusicTrack){sound, 0, percent, percent, .pitch_percent = 100};
        music->leaving = silence;
    }
}

static void step_track(const Music *music, MusicTrack *track, bool may_loop) {
    if (track->sound == NO_SOUND) {
        return;
    }
    int32_t hundredths = track->elapsed_hundredths + track->pitch_percent;
    track->elapsed_frames = int_min(track->elapsed_frames + hundredths / 100, MAX_ELAPSED_FRAMES);
    track->elapsed_hundredths = hundredths % 100;
    if (track->fade_frames > 0) {
        double rest = track->target_percent - track->percent;
        track->percent += rest / track->fade_frames;
        fade(track, track->target_percent, track->fade_frames - 1);
    }
    const Sound *sound = &music->bank->sounds.items[track->sound];
    if (!(may_loop && sound->loops) &&
        track->elapsed_frames >= sound_length_frames(sound, music->frames_per_second)) {
        *track = silence;
    }
}

void music_step(Music *music) {
    if (music->ambients[0].sound != NO_SOUND) {
        for (int32_t i = 0; i < AMBIENT_COUNT; i++) {
            step_track(music, &music->ambients[i], true);
        }
        tidy_ambients(music);
    }
    if (music->jingle.sound != NO_SOUND) {
        step_track(music, &music->jingle, false);
        return;
    }
    step_track(music, &music->playing, true);
    step_track(music, &music->leaving, true);
    if (music->leaving.fade_frames == 0) {
        music->leaving = silence;
    }
}

static const Field track_fields[] = {
    {FIELD("sound", MusicTrack, sound), FIELD_LINK, .link = LINK_SOUND},
    {FIELD("elapsed", MusicTrack, elapsed_frames), FIELD_INT, 0, MAX_ELAPSED_FRAMES},
    {FIELD("volume", MusicTrack, percent), FIELD_REAL, 0, VOLUME_MAX_PERCENT},
    {FIELD("target", MusicTrack, target_percent), FIELD_INT, 0, VOLUME_MAX_PERCENT},
    {FIELD("fade", MusicTrack, fade_frames), FIELD_INT, 0, FADE_MAX_FRAMES},
    {FIELD("pitch", MusicTrack, pitch_percent), FIELD_INT, PITCH_MIN_PERCENT, PITCH_MAX_PERCENT},
    {FIELD("hundredths", MusicTrack, elapsed_hundredths), FIELD_INT, 0, 99},
    {FIELD("ending", MusicTrack, is_ending), FIELD_BOOL},
};

static void transfer_track(Archive *archive, const char *name, MusicTrack *track) {
    if (archive_enter(archive, name)) {
        archive_fields(archive, track_fields, COUNT_OF(track_fields), track, &silence);
        archive_leave(archive);
    }
    if (track->sound == NO_SOUND) {
        *track = silence;
    }
}

// The silent tracks at the end are left out.
static void transfer_tracks(Archive *archive, const char *name, MusicTrack *tracks, int32_t limit) {
    int32_t count = limit;
    while (count > 0 && tracks[count - 1].sound == NO_SOUND) {
        count--;
    }
    if (archive_enter_list(archive, name, &count, limit)) {
        for (int32_t i = 0; i < count; i++) {
            transfer_track(archive, NULL, &tracks[i]);
        }
        archive_leave(archive);
    }
}

void music_transfer(Archive *archive, Music *music) {
    transfer_track(archive, "playing", &music->playing);
    transfer_track(archive, "leaving", &music->leaving);
    transfer_track(archive, "jingle", &music->jingle);
    transfer_tracks(archive, "bookmarks", music->bookmarks, BOOKMARK_COUNT);
    transfer_tracks(archive, "ambients", music->ambients, AMBIENT_COUNT);
    tidy_ambients(music); // An update may have taken a sound away.
}
