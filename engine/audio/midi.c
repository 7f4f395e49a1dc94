#include "engine/audio/midi.h"

#include "engine/audio/midi_tracks.h"
#include "engine/audio/sampler.h"
#include "engine/audio/tune.h"
#include "engine/containers/memory.h"
#include "engine/text/tr.h"

#include <string.h>

enum { MAX_VOICES = 128, FADE_SAMPLES = SAMPLES_PER_SECOND / 4 };

// The registered parameters, each of which is 14 bits.
enum { BEND_RANGE, FINE_TUNING, COARSE_TUNING, PARAMETER_COUNT, NO_PARAMETER = 0x3fff };
enum { MIDDLE = 0x2000 };

// Makes a song about as loud as recorded music is.
static const float SONG_GAIN = 0.55F;

typedef struct {
    int32_t volume;
    int32_t expression;
    int32_t pan;
    int32_t modulation;
    int32_t bend;
    int32_t parameter; // The one that CONTROL_DATA sets.
    int32_t parameters[PARAMETER_COUNT];
} Channel;

typedef struct {
    Sampler sampler;
    const MidiEvent *note;
} Voice;

typedef struct {
    MidiSong song;
    SoundFont font;
    RecordingPoints *recordings; // Each is loaded by the first note that plays it.
    int64_t position;
    int32_t next_event;
    int32_t master_volume;
    Channel channels[MIDI_CHANNEL_COUNT];
    int32_t voice_count;
    Voice voices[MAX_VOICES];
} Player;

static void reset_controllers(Channel *channel) {
    channel->expression = 127;
    channel->modulation = 0;
    channel->bend = 0;
    channel->parameter = NO_PARAMETER;
}

static void reset(Player *player) {
    player->master_volume = 127;
    for (int32_t i = 0; i < MIDI_CHANNEL_COUNT; i++) {
        player->channels[i] =
            (Channel){.volume = 100, .pan = 64, .parameters = {2 << 7, MIDDLE, MIDDLE}};
        reset_controllers(&player->channels[i]);
    }
}

static Expression expression_of(const Player *player, const Channel *channel) {
    float loudness =
        (float)(channel->volume * channel->expression * player->master_volume) / (127 * 127 * 127);
    const int32_t *parameters = channel->parameters;
    int32_t range_cents = (parameters[BEND_RANGE] >> 7) * 100 + (parameters[BEND_RANGE] & 0x7f);
    int32_t semitones = (parameters[COARSE_TUNING] >> 7) - 64;
    int32_t fine = channel->bend * range_cents + (parameters[FINE_TUNING] - MIDDLE) * 100;
    return (Expression){
        .gain = SONG_GAIN * loudness * loudness,
        .pan = (float)(channel->pan - 64) / 64,
        .pitch_cents = (float)semitones * 100 + (float)fine / MIDDLE,
        .vibrato_cents = (float)channel->modulation * 50 / 127,
    };
}

static void control(Channel *channel, MidiControl number, int32_t value) {
    int32_t unused = 0;
    int32_t *data =
        channel->parameter < PARAMETER_COUNT ? &channel->parameters[channel->parameter] : &unused;
    switch (number) {
    case CONTROL_MODULATION:
        channel->modulation = value;
        break;
    case CONTROL_VOLUME:
        channel->volume = value;
        break;
    case CONTROL_PAN:
        channel->pan = value;
        break;
    case CONTROL_EXPRESSION:
        channel->expression = value;
        break;
    case CONTROL_DATA:
        *data = value << 7;
        break;
    case CONTROL_DATA_FINE:
        *data = (*data & ~0x7f) | value;
        break;
    case CONTROL_PARAMETER_HIGH:
        channel->parameter = value << 7 | (channel->parameter & 0x7f);
        break;
    case CONTROL_PARAMETER_LOW:
        channel->parameter = (channel->parameter & ~0x7f) | value;
        break;
    case CONTROL_MAKERS_PARAMETER_HIGH:
    case CONTROL_MAKERS_PARAMETER_LOW:
        channel->parameter = NO_PARAMETER;
        break;
    case CONTROL_RESET:
        reset_controllers(channel);
        break;
    default:
        break;
    }
}

// A voice that has only just begun has no volume yet, and must not pass for the quietest.
static float importance(const Sampler *sampler) {
    bool is_held = sampler->age_samples < sampler->held_samples;
    return (sampler->age_samples == 0 ? 2.0F : (float)is_held) / 32768 + sampler->gains.left +
           sampler->gains.right;
}

// A free voice, or else the one that will be missed least.
static Voice *take_voice(Player *player) {
    if (player->voice_count < MAX_VOICES) {
        return &player->voices[player->voice_count++];
    }
    Voice *least = player->voices;
    for (Voice *voice = least + 1; voice < player->voices + MAX_VOICES; voice++) {
        least = importance(&voice->sampler) < importance(&least->sampler) ? voice : least;
    }
    return least;
}

// As a closed hi-hat stops an open one.
static void cut_rivals(Player *player, const MidiEvent *note, int32_t exclusive_class) {
    for (int32_t i = 0; exclusive_class != 0 && i < player->voice_count; i++) {
        Voice *voice = &player->voices[i];
        if (voice->note != note && voice->note->channel == note->channel &&
            voice->sampler.layer.settings[GEN_EXCLUSIVE_CLASS] == exclusive_class) {
            sampler_cut(&voice->sampler);
        }
    }
}

static void start_note(Player *player, const MidiEvent *note) {
    Layer layers[MAX_LAYERS];
    int32_t count = player->recordings ? layers_of_note(&player->font, note, layers) : 0;
    for (int32_t i = 0; i < count; i++) {
        int32_t number = layers[i].settings[GEN_RECORDING];
        Recording recording = sound_font_recording(&player->font, number);
        RecordingPoints *points = &player->recordings[number];
        if (points->count == 0) {
            sound_font_load(&player->font, recording, points);
        }
        cut_rivals(player, note, layers[i].settings[GEN_EXCLUSIVE_CLASS]);
        int64_t held = note->end_sample - player->position;
        *take_voice(player) =
            (Voice){sampler_start(&layers[i], recording, points, note->number, held), note};
    }
}

static void perform(Player *player, const MidiEvent *event) {
    Channel *channel = &player->channels[event->channel];
    if (event->kind == MIDI_NOTE) {
        start_note(player, event);
    } else if (event->kind == MIDI_CONTROL) {
        control(channel, event->number, event->value);
    } else if (event->kind == MIDI_BEND) {
        channel->bend = event->value;
    } else if (event->kind == MIDI_MASTER_VOLUME) {
        player->master_volume = event->value;
    } else {
        reset(player);
    }
}

// What sounds now rings out, so a loop has no seam. Notes that are held across the new place are
// struck again, but for drums.
static void seek(void *decoder, int64_t position) {
    Player *player = decoder;
    if (player->position >= player->song.length_samples &&
        player->position > player->song.end_sample) {
        player->voice_count = 0; // They have been faded out.
    }
    for (int32_t i = 0; i < player->voice_count; i++) {
        sampler_release(&player->voices[i].sampler);
    }
    reset(player);
    player->position = position;
    const MidiEvent *events = player->song.events.items;
    int32_t next = 0;
    for (; next < player->song.events.count && events[next].sample < position; next++) {
        const MidiEvent *event = &events[next];
        if (event->kind != MIDI_NOTE ||
            (event->end_sample > position && event->bank != MIDI_DRUM_BANK)) {
            perform(player, event);
        }
    }
    player->next_event = next;
}

static void add_voices(Player *player, Stereo *out, int32_t count) {
    // What still rings as the sound ends is faded out, or it would click.
    const MidiSong *song = &player->song;
    int64_t left = player->position < song->end_sample ? FADE_SAMPLES
                                                       : song->length_samples - player->position;
    float fade = (float)int_clamp(left - count, 0, FADE_SAMPLES - count) / (FADE_SAMPLES - count);
    for (int32_t i = player->voice_count - 1; i >= 0; i--) {
        Voice *voice = &player->voices[i];
        Expression expression = expression_of(player, &player->channels[voice->note->channel]);
        expression.gain *= fade;
        sampler_add(&voice->sampler, expression, out, count);
        if (voice->sampler.has_ended) {
            *voice = player->voices[--player->voice_count];
        }
    }
}

static int32_t read_samples(void *decoder, Stereo *out, int32_t count,
                            int32_t *samples_per_second) {
    Player *player = decoder;
    const MidiSong *song = &player->song;
    count = (int32_t)int_min(count, SAMPLER_BLOCK_SAMPLES);
    while (player->next_event < song->events.count &&
           song->events.items[player->next_event].sample < player->position + count) {
        perform(player, &song->events.items[player->next_event++]);
    }
    memset(out, 0, (size_t)count * sizeof *out);
    add_voices(player, out, count);
    player->position += count;
    *samples_per_second = SAMPLES_PER_SECOND;
    return count;
}

static void close_player(void *decoder) {
    Player *player = decoder;
    for (int32_t i = 0; player->recordings && i < sound_font_recording_count(&player->font); i++) {
        ARRAY_FREE(&player->recordings[i]);
    }
    free(player->recordings);
    sound_font_close(&player->font);
    midi_song_free(&player->song);
    free(player);
}

static void *open_player(const SoundFile *sound_file, FileReader *file) {
    Player *player = memory_new(1, sizeof *player);
    if (midi_song_read(&player->song, file, sound_file->start_offset)) {
        close_player(player);
        return NULL;
    }
    reset(player);
    return player;
}

static void take_instruments(void *decoder, FileReader *sound_font) {
    Player *player = decoder;
    if (sound_font_open(&player->font, sound_font)) {
        size_t count = (size_t)sound_font_recording_count(&player->font);
        player->recordings = memory_new(count, sizeof *player->recordings);
    }
}

static bool describe(SoundFile *sound_file, FileReader *file, bool verifies, Buffer *why) {
    (void)verifies; // Only the whole file tells its length.
    MidiSong song;
    const char *fault = midi_song_read(&song, file, sound_file->start_offset);
    if (fault) {
        buffer_add_text(why, tr(fault));
    }
    sound_file->samples_per_second = SAMPLES_PER_SECOND;
    sound_file->length_samples = song.length_samples;
    sound_file->loop_start = song.loop_start;
    sound_file->loop_end = song.loop_end;
    midi_song_free(&song);
    return !fault;
}

const SoundFormat midi_format = {
    .is_format = midi_has_mark,
    .describe = describe,
    .open = open_player,
    .take_instruments = take_instruments,
    .close = close_player,
    .seek = seek,
    .read = read_samples,
};
