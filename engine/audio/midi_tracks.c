#include "engine/audio/midi_tracks.h"

#include "engine/audio/sound_file.h"
#include "engine/containers/memory.h"
#include "engine/text/tr.h"

#include <string.h>

enum { RIFF_HEADER_BYTES = 20, CHUNK_HEADER_BYTES = 8, FORMAT_ONE_AFTER_ANOTHER = 2 };
enum { STATUS_SYSTEM = 0xf0, STATUS_ESCAPE = 0xf7, STATUS_META = 0xff };
enum { META_TRACK_END = 0x2f, META_TEMPO = 0x51 };

static const char *const damaged =
    TR_LATER("it is damaged; get the MIDI file again, or convert it to OGG Vorbis");
static const char *const cut_short =
    TR_LATER("it is cut short; get the MIDI file again, or convert it to OGG Vorbis");

// Reading past the end gives zeros.
typedef struct {
    const uint8_t *at;
    const uint8_t *end;
    bool has_overrun;
} Cursor;

typedef struct {
    MidiTracks *tracks;
    int64_t tick;
    bool follows_tempo;
} Reader;

static size_t bytes_left(const Cursor *cursor) {
    return (size_t)(cursor->end - cursor->at);
}

static Cursor take_part(Cursor *cursor, size_t length) {
    const uint8_t *start = cursor->at;
    cursor->has_overrun |= length > bytes_left(cursor);
    cursor->at += length < bytes_left(cursor) ? length : bytes_left(cursor);
    return (Cursor){start, cursor->at};
}

static uint32_t take_number(Cursor *cursor, int32_t bytes) {
    uint32_t number = 0;
    for (int32_t i = 0; i < bytes; i++) {
        cursor->has_overrun |= cursor->at == cursor->end;
        number = number << 8 | (cursor->has_overrun ? 0 : *cursor->at++);
    }
    return number;
}

// Seven bits to a byte, in up to four bytes.
static uint32_t take_varying(Cursor *cursor) {
    uint32_t number = 0;
    uint32_t byte = 0x80;
    for (int32_t i = 0; i < 4 && byte >= 0x80; i++) {
        byte = take_number(cursor, 1);
        number = number << 7 | (byte & 0x7f);
    }
    return number;
}

// Some sequencers write a value that is too large, and players take it as the largest.
static int32_t take_data(Cursor *cursor) {
    return (int32_t)int_min(take_number(cursor, 1), 127);
}

static void add(Reader *reader, MidiKind kind, uint32_t channel, int32_t number, int32_t value) {
    MidiMessage message = {
        reader->tick,   reader->tracks->messages.count, value, (uint8_t)kind, (uint8_t)channel,
        (uint8_t)number};
    ARRAY_PUSH(&reader->tracks->messages, message);
}

static void read_channel_message(Reader *reader, Cursor *track, uint32_t status) {
    enum { OFF = 8, ON, KEY_PRESSURE, CONTROL, PROGRAM, PRESSURE, BEND };
    uint32_t kind = status >> 4;
    uint32_t channel = status & 0xf;
    int32_t first = take_data(track);
    int32_t second = kind == PROGRAM || kind == PRESSURE ? 0 : take_data(track);
    if (kind == OFF || kind == ON) {
        add(reader, kind == ON && second > 0 ? MIDI_NOTE : MIDI_NOTE_OFF, channel, first, second);
    } else if (kind == CONTROL || kind == PROGRAM) {
        add(reader, kind == CONTROL ? MIDI_CONTROL : MIDI_PROGRAM, channel, first, second);
    } else if (kind == BEND) {
        add(reader, MIDI_BEND, channel, 0, second * 128 + first - 8192);
    }
}

// Whether the message is the maker's, starts so after the device's number, and has a byte more.
static bool is_system_message(Cursor message, uint8_t maker, const char *start, size_t length) {
    return bytes_left(&message) > 2 + length && message.at[0] == maker &&
           memcmp(message.at + 2, start, length) == 0;
}

static void read_system_message(Reader *reader, Cursor message) {
    enum { ROLAND = 0x41, YAMAHA = 0x43, GENERAL = 0x7e, REAL_TIME = 0x7f, USE_FOR_RHYTHM = 0x15 };
    const uint8_t *bytes = message.at;
    if (is_system_message(message, GENERAL, "\x09", 1) ||
        is_system_message(message, ROLAND, "\x42\x12\x40\x00\x7f", 5)) {
        add(reader, MIDI_RESET, 0, 0, RESET_GENERAL);
    } else if (is_system_message(message, YAMAHA, "\x4c\x00\x00\x7e", 4)) {
        add(reader, MIDI_RESET, 0, 0, RESET_XG);
    } else if (is_system_message(message, REAL_TIME, "\x04\x01", 2) && bytes_left(&message) > 5) {
        add(reader, MIDI_MASTER_VOLUME, 0, 0, bytes[5] & 0x7f);
    } else if (is_system_message(message, ROLAND, "\x42\x12\x40\x00\x04", 5)) {
        add(reader, MIDI_MASTER_VOLUME, 0, 0, bytes[7] & 0x7f);
    } else if (is_system_message(message, ROLAND, "\x42\x12\x40", 3) && bytes_left(&message) > 7 &&
               bytes[5] >> 4 == 1 && bytes[6] == USE_FOR_RHYTHM) {
        // Roland numbers the tenth channel 0, and those before it from 1.
        uint32_t part = bytes[5] & 0xfU;
        add(reader, MIDI_DRUM_PART, part == 0 ? 9 : part - (part < 10 ? 1 : 0), 0, bytes[7]);
    }
}

// Returns whether it ends the track.
static bool read_meta_event(Reader *reader, Cursor *track) {
    uint32_t kind = take_number(track, 1);
    Cursor body = take_part(track, take_varying(track));
    uint32_t tempo = kind == META_TEMPO && reader->follows_tempo ? take_number(&body, 3) : 0;
    if (tempo > 0) {
        add(reader, MIDI_TEMPO, 0, 0, (int32_t)tempo);
    }
    return kind == META_TRACK_END;
}

// A track that says where it ends is whole, even if its chunk claims to be longer than the file.
static const char *read_track(Reader *reader, Cursor track, bool is_chunk_cut) {
    uint32_t running_status = 0;
    bool has_ended = false;
    while (!has_ended && bytes_left(&track) > 0 && !track.has_overrun) {
        reader->tick += take_varying(&track);
        bool has_status = bytes_left(&track) == 0 || *track.at >= 0x80;
        uint32_t status = has_status ? take_number(&track, 1) : running_status;
        if (status == STATUS_META) {
            has_ended = read_meta_event(reader, &track);
        } else if (status == STATUS_SYSTEM || status == STATUS_ESCAPE) {
            read_system_message(reader, take_part(&track, take_varying(&track)));
        } else if (status >= 0x80 && status < STATUS_SYSTEM) {
            running_status = status;
            read_channel_message(reader, &track, status);
        } else {
            track.has_overrun = true;
        }
    }
    add(reader, MIDI_TRACK_END, 0, 0, 0);
    if (has_ended) {
        return NULL;
    }
    if (is_chunk_cut) {
        return cut_short;
    }
    return track.has_overrun ? damaged : NULL;
}

// A file that is timed in frames of film is given a beat of one second, and no changes of tempo.
static void set_timing(Reader *reader, uint32_t division) {
    enum { IN_FRAMES = 0x8000, DROPS_FRAMES = 29 };
    MidiTracks *tracks = reader->tracks;
    reader->follows_tempo = division < IN_FRAMES;
    tracks->ticks_per_beat = (int32_t)division;
    tracks->beat_microseconds = 500000;
    if (!reader->follows_tempo) {
        uint32_t frames = 256 - (division >> 8);
        tracks->ticks_per_beat =
            (int32_t)((frames == DROPS_FRAMES ? 30 : frames) * (division & 0xff));
        tracks->beat_microseconds = frames == DROPS_FRAMES ? 1001000 : 1000000;
    }
}

static int compare_messages(const void *first, const void *second) {
    const MidiMessage *a = first;
    const MidiMessage *b = second;
    return a->tick != b->tick ? (a->tick > b->tick) - (a->tick < b->tick) : a->order - b->order;
}

static bool is_wrapped(Bytes start) {
    return sound_file_has_mark(start, 0, "RIFF") && sound_file_has_mark(start, 8, "RMID");
}

bool midi_has_mark(Bytes start) {
    return sound_file_has_mark(start, 0, "MThd") || is_wrapped(start);
}

const char *midi_tracks_read(MidiTracks *tracks, Bytes file) {
    const uint8_t *bytes = (const uint8_t *)file.bytes;
    Cursor rest = {bytes, bytes + file.length};
    take_part(&rest, (is_wrapped(file) ? RIFF_HEADER_BYTES : 0) + strlen("MThd"));
    Cursor header = take_part(&rest, take_number(&rest, 4));
    uint32_t format = take_number(&header, 2);
    uint32_t track_count = take_number(&header, 2);
    Reader reader = {tracks};
    set_timing(&reader, take_number(&header, 2));
    if (rest.has_overrun || bytes_left(&rest) == 0) {
        return cut_short;
    }
    if (header.has_overrun || tracks->ticks_per_beat == 0 || track_count == 0) {
        return damaged;
    }
    while (track_count > 0 && bytes_left(&rest) > 0) {
        bool is_track = bytes_left(&rest) >= CHUNK_HEADER_BYTES && memcmp(rest.at, "MTrk", 4) == 0;
        take_part(&rest, strlen("MTrk"));
        Cursor body = take_part(&rest, take_number(&rest, 4));
        const char *fault = rest.has_overrun ? cut_short : NULL;
        if (is_track) {
            reader.tick = format == FORMAT_ONE_AFTER_ANOTHER ? reader.tick : 0;
            fault = read_track(&reader, body, rest.has_overrun);
            track_count--;
        }
        if (fault) {
            return fault;
        }
    }
    if (tracks->messages.count == 0) {
        return damaged;
    }
    qsort(tracks->messages.items, (size_t)tracks->messages.count, sizeof(MidiMessage),
          compare_messages);
    return NULL;
}
