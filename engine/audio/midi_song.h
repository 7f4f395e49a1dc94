// A Standard MIDI File, read into one list of notes and changes in the order in which they play.
// Times are worked out in integers, so a song is as long on one platform as on another.
#pragma once

#include "engine/containers/array.h"
#include "engine/files/file_reader.h"

enum { MIDI_CHANNEL_COUNT = 16, MIDI_KEY_COUNT = 128, MIDI_DRUM_BANK = 128 };

typedef enum {
    CONTROL_BANK = 0,
    CONTROL_MODULATION = 1,
    CONTROL_DATA = 6,
    CONTROL_VOLUME = 7,
    CONTROL_PAN = 10,
    CONTROL_EXPRESSION = 11,
    CONTROL_DATA_FINE = 38,
    CONTROL_PEDAL = 64,
    CONTROL_MAKERS_PARAMETER_LOW = 98,
    CONTROL_MAKERS_PARAMETER_HIGH = 99,
    CONTROL_PARAMETER_LOW = 100,
    CONTROL_PARAMETER_HIGH = 101,
    CONTROL_LOOP_START = 111, // As RPG Maker and WOLF RPG Editor take it.
    CONTROL_SOUND_OFF = 120,
    CONTROL_RESET = 121,
    CONTROL_NOTES_OFF = 123,
} MidiControl;

typedef enum {
    MIDI_NOTE,          // `number` is the key, and `value` the velocity.
    MIDI_CONTROL,       // `number` is a MidiControl.
    MIDI_BEND,          // `value` is from -8192 to 8191.
    MIDI_MASTER_VOLUME, // `value` is from 0 to 127.
    MIDI_RESET,

    // These are worked into the notes, so a song has none of them.
    MIDI_NOTE_OFF,
    MIDI_PROGRAM,
    MIDI_DRUM_PART,
    MIDI_TEMPO,
    MIDI_TRACK_END,
} MidiKind;

typedef struct {
    int64_t sample;
    int64_t end_sample; // Of a note: when both its key and the pedal are up.
    int32_t value;
    uint8_t kind;
    uint8_t channel;
    uint8_t number;
    uint8_t bank; // Of a note, as a SoundFont numbers them.
    uint8_t program;
} MidiEvent;

// Samples are counted at SAMPLES_PER_SECOND.
typedef struct {
    ARRAY(MidiEvent) events;
    int64_t loop_start;
    int64_t loop_end;
    int64_t end_sample;     // Where the longest track ends.
    int64_t length_samples; // With time for the last notes to die away.
} MidiSong;

// Reads the file from `start_offset` on. Returns NULL, or else why it cannot be played, in English
// that is marked for translation. Free the song in either case.
const char *midi_song_read(MidiSong *song, FileReader *file, uint64_t start_offset);

void midi_song_free(MidiSong *song);
