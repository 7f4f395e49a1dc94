// The bytes of a Standard MIDI File, into the messages that they hold.
#pragma once

#include "engine/audio/midi_song.h"

// The `value` of a MIDI_RESET.
enum { RESET_GENERAL, RESET_XG };

typedef struct {
    int64_t tick;
    int32_t order; // In the file.
    int32_t value;
    uint8_t kind; // A MidiKind.
    uint8_t channel;
    uint8_t number;
} MidiMessage;

typedef struct {
    ARRAY(MidiMessage) messages; // Of all tracks, in order of time.
    int32_t ticks_per_beat;
    int32_t beat_microseconds; // Until the first MIDI_TEMPO.
} MidiTracks;

// Whether a file that starts so is a MIDI file, bare or wrapped as Windows's `.rmi`.
bool midi_has_mark(Bytes start);

// `tracks` must be zeroed. Returns as midi_song_read() does. Free the messages in either case.
const char *midi_tracks_read(MidiTracks *tracks, Bytes file);
