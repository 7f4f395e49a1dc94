#include "engine/audio/mixer.h"

#include "engine/audio/read_ahead.h"
#include "engine/containers/memory.h"

enum {
    BLOCK_SAMPLES = 256,
    MAX_TRACKS = 2 * (3 + AMBIENT_COUNT), // Each that can be heard, and one that it replaces.
    MAX_COPIES = 4,                       // Of one effect, before the oldest is stopped.
};

// A sudden change of volume would click, so a full one takes 10 ms.
static const float GAIN_PER_SAMPLE = 100.0F / SAMPLES_PER_SECOND;

typedef struct {
    ReadAhead *samples;
    int32_t sound;
    Stereo ears;
    float gain;
    float target_gain;
    bool is_stopping;
    bool is_finished; // mixer_read() is done with it, and leaves it for the other thread to remove.

    // Of a track.
    int64_t elapsed_frames;
    int32_t pitch_percent;
    bool loops;
    bool is_followed;
} Channel;

typedef ARRAY(Channel) Channels; // The oldest is first.

struct Mixer {
    const SoundBank *bank;
    SoundLoader loader;
    Channels tracks;
    Channels effects;
    Volumes volumes;
};

Mixer *mixer_new(const SoundBank *bank, SoundLoader loader) {
    Mixer *mixer = memory_new(1, sizeof *mixer);
    mixer->bank = bank;
    mixer->loader = loader;
    mixer->volumes = FULL_VOLUMES;
    return mixer;
}

static void remove_channel(Channels *channels, int32_t index) {
    read_ahead_free(channels->items[index].samples);
    ARRAY_REMOVE(channels, index);
}

static void remove_finished(Channels *channels) {
    for (int32_t i = channels->count - 1; i >= 0; i--) {
        if (channels->items[i].is_finished) {
            remove_channel(channels, i);
        }
    }
}

static void free_channels(Channels *channels) {
    while (channels->count > 0) {
        remove_channel(channels, channels->count - 1);
    }
    ARRAY_FREE(channels);
}

void mixer_free(Mixer *mixer) {
    if (mixer) {
        free_channels(&mixer->tracks);
        free_channels(&mixer->effects);
        free(mixer);
    }
}

// Makes room by dropping one that is stopping anyway, or else the oldest.
static Channel *add_channel(Channels *channels, int32_t limit, Channel channel) {
    if (channels->count >= limit) {
        int32_t victim = channels->count - 1;
        while (victim > 0 && !channels->items[victim].is_stopping) {
            victim--;
        }
        remove_channel(channels, victim);
    }
    ARRAY_PUSH(channels, channel);
    return &ARRAY_LAST(channels);
}

static float gain_of(double percent, int32_t bus_percent) {
    return (float)(percent * bus_percent / (100 * 100));
}

static Channel *find_track(Mixer *mixer, const MusicTrack *track, bool loops,
                           int32_t slack_frames) {
    for (int32_t i = 0; i < mixer->tracks.count; i++) {
        Channel *channel = &mixer->tracks.items[i];
        int64_t moved = track->elapsed_frames - channel->elapsed_frames;
        if (channel->sound == track->sound && channel->loops == loops &&
            channel->pitch_percent == track->pitch_percent && moved >= 0 && moved <= slack_frames &&
            !channel->is_followed && !channel->is_stopping) {
            return channel;
        }
    }
    return NULL;
}

static void follow_track(Mixer *mixer, const Music *music, const MusicTrack *track,
                         int32_t bus_percent) {
    if (track->sound == NO_SOUND) {
        return;
    }
    const Sound *sound = &mixer->bank->sounds.items[track->sound];
    bool loops = sound->loops && track != &music->jingle;
    float gain = gain_of(track->percent, bus_percent);
    int32_t second_frames = music->frames_per_second * track->pitch_percent / 100;
    Channel *channel = find_track(mixer, track, loops, second_frames + 4);
    if (!channel) {
        // The host may have run a few frames since the track began; its first note is not clipped.
        bool is_fresh = track->elapsed_frames <= 1 + second_frames / 10;
        int64_t elapsed = track->elapsed_frames * sound->samples_per_second;
        Playback playback = {is_fresh ? 0 : elapsed / music->frames_per_second,
                             track->pitch_percent / 100.0, loops};
        ReadAhead *samples = read_ahead_new(sound, playback, mixer->loader);
        Channel added = {samples, track->sound, {1, 1}, is_fresh ? gain : 0};
        channel = add_channel(&mixer->tracks, MAX_TRACKS, added);
        channel->loops = loops;
        channel->pitch_percent = track->pitch_percent;
    }
    channel->target_gain = gain;
    channel->elapsed_frames = track->elapsed_frames;
    channel->is_followed = true;
}

void mixer_follow(Mixer *mixer, const Music *music, Volumes volumes) {
    remove_finished(&mixer->tracks);
    remove_finished(&mixer->effects);
    mixer->volumes = volumes;
    if (music->jingle.sound != NO_SOUND) {
        follow_track(mixer, music, &music->jingle, volumes.music_percent);
    } else {
        follow_track(mixer, music, &music->leaving, volumes.music_percent);
        follow_track(mixer, music, &music->playing, volumes.music_percent);
    }
    for (int32_t i = 0; i < AMBIENT_COUNT; i++) {
        follow_track(mixer, music, &music->ambients[i], volumes.sound_percent);
    }
    for (int32_t i = 0; i < mixer->tracks.count; i++) {
        Channel *channel = &mixer->tracks.items[i];
        channel->is_stopping = !channel->is_followed;
        channel->is_followed = false;
    }
}

static void start_effect(Mixer *mixer, SoundCue cue) {
    int32_t copies = 1;
    for (int32_t i = mixer->effects.count - 1; i >= 0; i--) {
        Channel *channel = &mixer->effects.items[i];
        if (channel->sound == cue.sound && ++copies > MAX_COPIES) {
            channel->is_stopping = true;
        }
    }
    const Sound *sound = &mixer->bank->sounds.items[cue.sound];
    Playback playback = {.speed = cue.pitch_percent / 100.0};
    ReadAhead *samples = read_ahead_new(sound, playback, mixer->loader);
    Stereo ears = pan_gains((float)cue.pan_percent / 100);
    ears.left *= (float)cue.percent / 100;
    ears.right *= (float)cue.percent / 100;
    float gain = gain_of(100, mixer->volumes.sound_percent);
    add_channel(&mixer->effects, MAX_EFFECTS, (Channel){samples, cue.sound, ears, gain});
}

void mixer_cue(Mixer *mixer, const SoundCues *cues) {
    for (int32_t i = 0; i < mixer->effects.count; i++) {
        Channel *effect = &mixer->effects.items[i];
        effect->is_stopping |= cues->stops_all;
        for (int32_t j = 0; j < cues->stop_count; j++) {
            effect->is_stopping |= effect->sound == cues->stops[j];
        }
    }
    for (int32_t i = 0; i < cues->count; i++) {
        start_effect(mixer, cues->items[i]);
    }
}

static bool load_channels(const Channels *channels) {
    bool did_work = false;
    for (int32_t i = 0; i < channels->count; i++) {
        did_work |= read_ahead_fill(channels->items[i].samples);
    }
    return did_work;
}

bool mixer_load(Mixer *mixer) {
    bool did_work = load_channels(&mixer->effects);
    return load_channels(&mixer->tracks) || did_work;
}

static void add_block(Channel *channel, Stereo *sum, int32_t count) {
    Stereo block[BLOCK_SAMPLES];
    count = read_ahead_take(channel->samples, block, count);
    float target = channel->is_stopping ? 0 : channel->target_gain;
    float gain = channel->gain;
    for (int32_t i = 0; i < count; i++) {
        gain = gain < target ? fminf(gain + GAIN_PER_SAMPLE, target)
                             : fmaxf(gain - GAIN_PER_SAMPLE, target);
        sum[i].left += block[i].left * channel->ears.left * gain;
        sum[i].right += block[i].right * channel->ears.right * gain;
    }
    channel->gain = gain;
    channel->is_finished |=
        channel->is_stopping && (gain == 0 || read_ahead_has_ended(channel->samples));
}

static void mix_block(Mixer *mixer, Stereo *sum, int32_t count) {
    // A track that has ended stays until the state lets go of it, or it would be begun again.
    for (int32_t i = mixer->tracks.count - 1; i >= 0; i--) {
        add_block(&mixer->tracks.items[i], sum, count);
    }
    for (int32_t i = mixer->effects.count - 1; i >= 0; i--) {
        Channel *effect = &mixer->effects.items[i];
        effect->target_gain = gain_of(100, mixer->volumes.sound_percent);
        add_block(effect, sum, count);
        effect->is_finished |= read_ahead_has_ended(effect->samples);
    }
}

void mixer_read(Mixer *mixer, int16_t *pcm, size_t count) {
    while (count > 0) {
        int32_t run = count < BLOCK_SAMPLES ? (int32_t)count : BLOCK_SAMPLES;
        Stereo sum[BLOCK_SAMPLES] = {0};
        mix_block(mixer, sum, run);
        for (int32_t i = 0; i < run; i++) {
            *pcm++ = sample_to_pcm(sum[i].left);
            *pcm++ = sample_to_pcm(sum[i].right);
        }
        count -= (size_t)run;
    }
}
