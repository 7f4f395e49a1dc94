// A SoundFont 2 file, whose recordings are plain (`.sf2`) or in Vorbis (`.sf3`). Its tables are
// kept in memory, and a recording is read only when it is asked for.
#pragma once

#include "engine/audio/wav.h"

// In the order of the file.
typedef enum {
    TABLE_PRESETS,
    TABLE_PRESET_ZONES,
    TABLE_PRESET_MODULATORS,
    TABLE_PRESET_GENERATORS,
    TABLE_INSTRUMENTS,
    TABLE_INSTRUMENT_ZONES,
    TABLE_INSTRUMENT_MODULATORS,
    TABLE_INSTRUMENT_GENERATORS,
    TABLE_RECORDINGS,
    SOUND_FONT_TABLE_COUNT,
} SoundFontTableId;

typedef struct {
    size_t offset; // In `tables`.
    int32_t count; // With the record that only marks the end.
} SoundFontTable;

typedef struct {
    FileReader *file;
    WavChunk info; // Its name, its makers and its licence.
    WavChunk data; // The recordings.
    Buffer tables;
    SoundFontTable table[SOUND_FONT_TABLE_COUNT];
} SoundFont;

// What the format calls a sample. Points are counted from its first.
typedef struct {
    WavChunk stored; // In the file. It is empty if the recording was left out.
    bool is_vorbis;
    int64_t loop_start;
    int64_t loop_end;
    int32_t points_per_second;
    int32_t key;
    int32_t tuning_cents;
} Recording;

typedef ARRAY(int16_t) RecordingPoints;

// If the file is at fault it is failed, and the result is false. `file` must outlive the font.
// Close the font in either case.
bool sound_font_open(SoundFont *font, FileReader *file);
void sound_font_close(SoundFont *font);

// Likewise, but it keeps nothing. With `verifies`, it sees that every recording is whole.
bool sound_font_check(FileReader *file, bool verifies);

// The 16 bits at `offset` in a record. A record that the table lacks is all zeros.
uint16_t sound_font_field(const SoundFont *font, SoundFontTableId id, int32_t record,
                          size_t offset);

int32_t sound_font_recording_count(const SoundFont *font);
Recording sound_font_recording(const SoundFont *font, int32_t number);

// Adds the recording's points. If it is damaged, the font's file is failed.
void sound_font_load(const SoundFont *font, Recording recording, RecordingPoints *points);

// Writes the font anew, with only the recordings for which `is_kept` is true. Returns false if the
// font's file has failed.
bool sound_font_write(const SoundFont *font, const bool *is_kept, Buffer *out);
