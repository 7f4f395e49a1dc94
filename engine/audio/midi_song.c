#include "engine/audio/midi_song.h"

#include "engine/audio/midi_tracks.h"
#include "engine/audio/tune.h"
#include "engine/containers/memory.h"
#include "engine/math/geometry.h"
#include "engine/text/tr.h"

enum { MAX_BYTES = 4 * 1024 * 1024, MAX_SECONDS = 6 * 60 * 60, RING_SAMPLES = SAMPLES_PER_SECOND };
enum { LEAST_LOOP_SAMPLES = SAMPLES_PER_SECOND / 10 };
enum { DRUM_CHANNEL = 9, GM2_DRUM_BANK = 120, XG_EFFECT_DRUM_BANK = 126 };

typedef struct {
    int32_t note;   // The number of the event that sounds, plus 1; or 0.
    bool is_down;   // Otherwise only the pedal holds it.
    bool is_struck; // Again, while it was down.
} Key;

// What decides a channel's instrument and the length of its notes.
typedef struct {
    uint8_t asked_bank; // It takes effect with the next program.
    uint8_t bank;
    uint8_t program;
    bool is_drums;
    bool is_pedal_down;
    Key keys[MIDI_KEY_COUNT];
} Part;

typedef struct {
    MidiSong *song;
    int64_t sample;
    bool is_xg;
    Part parts[MIDI_CHANNEL_COUNT];
} Arranger;

static void end_note(Arranger *arranger, Key *key) {
    MidiSong *song = arranger->song;
    if (key->note > 0) {
        song->events.items[key->note - 1].end_sample = arranger->sample;
        song->length_samples = arranger->sample + RING_SAMPLES;
    }
    *key = (Key){0};
}

static void end_notes_not_held(Arranger *arranger, Part *part) {
    for (int32_t i = 0; i < MIDI_KEY_COUNT && !part->is_pedal_down; i++) {
        if (!part->keys[i].is_down) {
            end_note(arranger, &part->keys[i]);
        }
    }
}

static void lift_all_keys(Arranger *arranger, Part *part) {
    for (int32_t i = 0; i < MIDI_KEY_COUNT; i++) {
        part->keys[i].is_down = false;
    }
    end_notes_not_held(arranger, part);
}

static void reset(Arranger *arranger) {
    for (int32_t i = 0; i < MIDI_CHANNEL_COUNT; i++) {
        Part *part = &arranger->parts[i];
        part->is_pedal_down = false;
        lift_all_keys(arranger, part);
        *part = (Part){.is_drums = i == DRUM_CHANNEL};
    }
}

static void lift_key(Arranger *arranger, Part *part, Key *key) {
    // Where a note is repeated, a file may start the second before it ends the first.
    if (key->is_struck && arranger->song->events.items[key->note - 1].sample == arranger->sample) {
        key->is_struck = false;
    } else if (part->is_pedal_down) {
        key->is_down = false;
    } else {
        end_note(arranger, key);
    }
}

static void control(Arranger *arranger, Part *part, MidiMessage message) {
    if (message.number == CONTROL_BANK) {
        part->asked_bank = (uint8_t)message.value;
    } else if (message.number == CONTROL_LOOP_START) {
        arranger->song->loop_start = arranger->sample;
    } else if (message.number == CONTROL_PEDAL || message.number == CONTROL_RESET) {
        part->is_pedal_down = message.number == CONTROL_PEDAL && message.value >= 64;
        end_notes_not_held(arranger, part);
    } else if (message.number == CONTROL_SOUND_OFF || message.number >= CONTROL_NOTES_OFF) {
        lift_all_keys(arranger, part);
    }
}

static uint8_t bank_of(const Arranger *arranger, const Part *part) {
    bool is_drums = part->is_drums || part->bank == GM2_DRUM_BANK ||
                    (arranger->is_xg && part->bank >= XG_EFFECT_DRUM_BANK);
    return is_drums ? MIDI_DRUM_BANK : part->bank;
}

static void arrange(Arranger *arranger, MidiMessage message) {
    MidiSong *song = arranger->song;
    Part *part = &arranger->parts[message.channel];
    Key *key = &part->keys[message.number];
    if (message.kind == MIDI_NOTE) {
        bool was_down = key->is_down;
        end_note(arranger, key);
        *key = (Key){song->events.count + 1, true, was_down};
    } else if (message.kind == MIDI_NOTE_OFF) {
        lift_key(arranger, part, key);
    } else if (message.kind == MIDI_CONTROL) {
        control(arranger, part, message);
    } else if (message.kind == MIDI_PROGRAM) {
        part->bank = part->asked_bank;
        part->program = message.number;
    } else if (message.kind == MIDI_DRUM_PART) {
        part->is_drums = message.value != 0;
    } else if (message.kind == MIDI_RESET) {
        reset(arranger);
        arranger->is_xg = message.value == RESET_XG;
    }
    if (message.kind <= MIDI_RESET) {
        MidiEvent event = {
            arranger->sample, arranger->sample, message.value,           message.kind,
            message.channel,  message.number,   bank_of(arranger, part), part->program};
        ARRAY_PUSH(&song->events, event);
    }
}

static const char *arrange_all(Arranger *arranger, const MidiTracks *tracks) {
    const int64_t units_per_second = INT64_C(1000000) * tracks->ticks_per_beat;
    int64_t time = 0;
    int64_t tick = 0;
    int64_t units_per_tick = tracks->beat_microseconds;
    reset(arranger);
    for (int32_t i = 0; i < tracks->messages.count; i++) {
        MidiMessage message = tracks->messages.items[i];
        if (message.tick - tick > (MAX_SECONDS * units_per_second - time) / units_per_tick) {
            return TR_LATER("it lasts more than six hours; shorten it in a MIDI editor");
        }
        time += (message.tick - tick) * units_per_tick;
        tick = message.tick;
        arranger->sample = time * (SAMPLES_PER_SECOND / 100) / (units_per_second / 100);
        units_per_tick = message.kind == MIDI_TEMPO ? message.value : units_per_tick;
        arrange(arranger, message);
    }
    reset(arranger);
    MidiSong *song = arranger->song;
    song->end_sample = arranger->sample;
    song->length_samples = int_max(song->length_samples, song->end_sample);
    song->loop_end = song->end_sample;
    // A mark at the very end is how a fanfare asks to be heard once: only silence is to repeat.
    if (song->loop_start > 0 && song->loop_end - song->loop_start < LEAST_LOOP_SAMPLES) {
        song->loop_start = song->end_sample;
        song->loop_end = song->length_samples = song->end_sample + RING_SAMPLES;
    }
    return NULL;
}

const char *midi_song_read(MidiSong *song, FileReader *file, uint64_t start_offset) {
    *song = (MidiSong){0};
    if (file_length(file) > MAX_BYTES) {
        return TR_LATER("a MIDI file may have at most 4 MiB; convert it to OGG Vorbis");
    }
    Buffer bytes = {0};
    MidiTracks tracks = {0};
    file_read_into(file, start_offset, MAX_BYTES, &bytes);
    const char *fault = midi_tracks_read(&tracks, (Bytes){buffer_text(&bytes), bytes.length});
    if (!fault) {
        Arranger arranger = {song};
        fault = arrange_all(&arranger, &tracks);
    }
    ARRAY_FREE(&tracks.messages);
    buffer_free(&bytes);
    return fault;
}

void midi_song_free(MidiSong *song) {
    ARRAY_FREE(&song->events);
}
