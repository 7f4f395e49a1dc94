#include "engine/audio/sound_font.h"

#include "engine/audio/ogg.h"
#include "engine/audio/ogg_pages.h"
#include "engine/containers/memory.h"
#include "engine/text/tr.h"

#include <string.h>

enum { CHUNK_HEADER_BYTES = 8, LIST_HEADER_BYTES = 12, MAX_CHUNKS = 64 };
enum { MAX_TABLE_BYTES = 16 * 1024 * 1024, MAX_POINTS = 32 * 1024 * 1024 };

// Offsets into a recording's record.
enum { START = 20, END = 24, LOOP_START = 28, LOOP_END = 32, RATE = 36, KEY = 40, TYPE = 44 };
enum { TYPE_VORBIS = 0x10, TYPE_IN_ROM = 0x8000 };

static const struct {
    const char *name;
    size_t record_bytes;
} layouts[SOUND_FONT_TABLE_COUNT] = {
    {"phdr", 38}, {"pbag", 4},  {"pmod", 10}, {"pgen", 4},  {"inst", 22},
    {"ibag", 4},  {"imod", 10}, {"igen", 4},  {"shdr", 46},
};

static const char *const damaged =
    TR_LATER("it is damaged or cut short; get the SoundFont again, or save it as SF2");

static uint32_t number_at(const char *bytes, int32_t count) {
    uint32_t number = 0;
    while (count > 0) {
        number = number << 8 | (unsigned char)bytes[--count];
    }
    return number;
}

static void put_number(char *bytes, uint64_t number) {
    for (int32_t i = 0; i < 4; i++) {
        bytes[i] = (char)(number >> 8 * i);
    }
}

// The contents of the chunk or the list of that name. An `.sf3` leaves out the padding that should
// follow a chunk of an odd length, so it is skipped only where there is some.
static WavChunk find_chunk(FileReader *file, WavChunk within, const char *name) {
    uint64_t offset = within.offset;
    uint64_t end = within.offset + within.length;
    for (int32_t i = 0; i < MAX_CHUNKS && offset + CHUNK_HEADER_BYTES <= end; i++) {
        char header[LIST_HEADER_BYTES] = {0};
        file_read(file, offset, header, sizeof header);
        WavChunk chunk = {offset + CHUNK_HEADER_BYTES, number_at(header + 4, 4)};
        if (header[0] == '\0') {
            offset++;
        } else if (chunk.length > end - chunk.offset) {
            break;
        } else if (memcmp(header, name, 4) == 0) {
            return chunk;
        } else if (memcmp(header, "LIST", 4) == 0 && memcmp(header + 8, name, 4) == 0 &&
                   chunk.length >= 4) {
            return (WavChunk){chunk.offset + 4, chunk.length - 4};
        } else {
            offset = chunk.offset + chunk.length;
        }
    }
    return (WavChunk){0};
}

static size_t record_offset(const SoundFont *font, SoundFontTableId id, int32_t record) {
    return font->table[id].offset + (size_t)record * layouts[id].record_bytes;
}

uint16_t sound_font_field(const SoundFont *font, SoundFontTableId id, int32_t record,
                          size_t offset) {
    if (record >= font->table[id].count) {
        return 0;
    }
    return (uint16_t)number_at(font->tables.bytes + record_offset(font, id, record) + offset, 2);
}

int32_t sound_font_recording_count(const SoundFont *font) {
    return font->table[TABLE_RECORDINGS].count - 1;
}

// A plain recording is placed by points of the whole data. One in Vorbis is placed by bytes, and
// its loop by its own points.
Recording sound_font_recording(const SoundFont *font, int32_t number) {
    const char *record = font->tables.bytes + record_offset(font, TABLE_RECORDINGS, number);
    uint32_t type = number_at(record + TYPE, 2);
    bool is_vorbis = (type & TYPE_VORBIS) != 0;
    uint64_t unit_bytes = is_vorbis ? 1 : sizeof(int16_t);
    uint64_t start = number_at(record + START, 4);
    uint64_t end = number_at(record + END, 4);
    int64_t origin = is_vorbis ? 0 : (int64_t)start;
    uint32_t key = number_at(record + KEY, 1);
    uint64_t length = end > start && !(type & TYPE_IN_ROM) ? end - start : 0;
    return (Recording){
        .stored = {font->data.offset + start * unit_bytes, length * unit_bytes},
        .is_vorbis = is_vorbis,
        .loop_start = number_at(record + LOOP_START, 4) - origin,
        .loop_end = number_at(record + LOOP_END, 4) - origin,
        .points_per_second = (int32_t)int_clamp(number_at(record + RATE, 4), 400, 384000),
        .key = key < 128 ? (int32_t)key : 60,
        .tuning_cents = (int32_t)(number_at(record + KEY + 1, 1) ^ 0x80) - 0x80,
    };
}

static bool read_tables(SoundFont *font, WavChunk list) {
    if (list.length > MAX_TABLE_BYTES ||
        !file_read_into(font->file, list.offset, list.length, &font->tables)) {
        return false;
    }
    for (int32_t id = 0; id < SOUND_FONT_TABLE_COUNT; id++) {
        WavChunk chunk = find_chunk(font->file, list, layouts[id].name);
        if (chunk.offset == 0) {
            return false;
        }
        font->table[id] = (SoundFontTable){(size_t)(chunk.offset - list.offset),
                                           (int32_t)(chunk.length / layouts[id].record_bytes)};
    }
    for (int32_t i = 0; i < sound_font_recording_count(font); i++) {
        WavChunk stored = sound_font_recording(font, i).stored;
        if (stored.length > 0 &&
            stored.offset + stored.length > font->data.offset + font->data.length) {
            return false;
        }
    }
    return font->table[TABLE_PRESETS].count > 1 && sound_font_recording_count(font) > 0;
}

bool sound_font_open(SoundFont *font, FileReader *file) {
    *font = (SoundFont){file};
    file_expect_seeks(file);
    char header[LIST_HEADER_BYTES];
    Bytes start = {header, file_read(file, 0, header, sizeof header)};
    if (!sound_file_has_mark(start, 0, "RIFF") || !sound_file_has_mark(start, 8, "sfbk")) {
        file_fail(file, tr("it is not a SoundFont; convert it to SF2 or SF3"));
        return false;
    }
    WavChunk all = {LIST_HEADER_BYTES, file_length(file) - LIST_HEADER_BYTES};
    font->info = find_chunk(file, all, "INFO");
    font->data = find_chunk(file, find_chunk(file, all, "sdta"), "smpl");
    if (!read_tables(font, find_chunk(file, all, "pdta"))) {
        file_fail(file, tr(damaged));
    }
    return !file_failure(file);
}

void sound_font_close(SoundFont *font) {
    buffer_free(&font->tables);
}

static FileReader *open_stored(const SoundFont *font, Recording recording) {
    Buffer bytes = {0};
    file_read_into(font->file, recording.stored.offset, recording.stored.length, &bytes);
    FileReader *part = file_open_copy((Bytes){buffer_text(&bytes), bytes.length});
    buffer_free(&bytes);
    return part;
}

bool sound_font_check(FileReader *file, bool verifies) {
    SoundFont font;
    sound_font_open(&font, file);
    for (int32_t i = 0; verifies && !file_failure(file) && i < sound_font_recording_count(&font);
         i++) {
        Recording recording = sound_font_recording(&font, i);
        if (recording.is_vorbis && recording.stored.length > 0) {
            FileReader *part = open_stored(&font, recording);
            if (ogg_pages_find_fault(part, 0)) {
                file_fail(file, tr(damaged));
            }
            file_close(part);
        }
    }
    sound_font_close(&font);
    return !file_failure(file);
}

static void load_vorbis(const SoundFont *font, Recording recording, RecordingPoints *points) {
    FileReader *part = open_stored(font, recording);
    const SoundFile whole = {0};
    void *decoder = ogg_format.open(&whole, part);
    Stereo block[1024];
    int32_t rate = 0;
    int32_t count = decoder ? 1 : 0;
    while (count > 0 && points->count < MAX_POINTS) {
        count = ogg_format.read(decoder, block, COUNT_OF(block), &rate);
        for (int32_t i = 0; i < count; i++) {
            ARRAY_PUSH(points, (int16_t)fminf(fmaxf(block[i].left * 32768, -32768), 32767));
        }
    }
    if (!decoder || file_failure(part)) {
        file_fail(font->file, tr(damaged));
    }
    if (decoder) {
        ogg_format.close(decoder);
    }
    file_close(part);
}

static void load_plain(const SoundFont *font, Recording recording, RecordingPoints *points) {
    Buffer bytes = {0};
    uint64_t length = (uint64_t)int_min((int64_t)recording.stored.length, INT64_C(2) * MAX_POINTS);
    file_read_into(font->file, recording.stored.offset, length, &bytes);
    for (size_t i = 0; i + 1 < bytes.length; i += 2) {
        ARRAY_PUSH(points, (int16_t)number_at(bytes.bytes + i, 2));
    }
    buffer_free(&bytes);
}

void sound_font_load(const SoundFont *font, Recording recording, RecordingPoints *points) {
    if (recording.stored.length > 0) {
        (recording.is_vorbis ? load_vorbis : load_plain)(font, recording, points);
    }
}

// ---- Writing ----

// `header` is a chunk's name, four bytes for its length, and a list's name if it is one. Returns
// what end_chunk() needs.
static size_t begin_chunk(Buffer *out, const char *header) {
    size_t contents = out->length + CHUNK_HEADER_BYTES;
    buffer_add_text(out, header);
    return contents;
}

static void end_chunk(Buffer *out, size_t contents) {
    if (out->length % 2 != 0) {
        buffer_add_byte(out, 0);
    }
    put_number(out->bytes + contents - 4, out->length - contents);
}

// Copies the recording, and writes where it now lies in `record`.
static void move_recording(const SoundFont *font, Recording recording, char *record, size_t data,
                           Buffer *out) {
    static const char silence[46 * sizeof(int16_t)] = {0}; // The format asks for it after each.
    size_t unit_bytes = recording.is_vorbis ? 1 : sizeof(int16_t);
    buffer_add(out, silence, (out->length - data) % unit_bytes);
    size_t start = (out->length - data) / unit_bytes;
    file_read_into(font->file, recording.stored.offset, recording.stored.length, out);
    put_number(record + START, start);
    put_number(record + END, (out->length - data) / unit_bytes);
    if (!recording.is_vorbis) {
        put_number(record + LOOP_START, start + (uint64_t)recording.loop_start);
        put_number(record + LOOP_END, start + (uint64_t)recording.loop_end);
        buffer_add(out, silence, sizeof silence);
    }
}

bool sound_font_write(const SoundFont *font, const bool *is_kept, Buffer *out) {
    size_t whole = begin_chunk(out, "RIFF....sfbk");
    size_t list = begin_chunk(out, "LIST....INFO");
    file_read_into(font->file, font->info.offset, font->info.length, out);
    end_chunk(out, list);

    Buffer tables = {0};
    buffer_add(&tables, font->tables.bytes, font->tables.length);
    list = begin_chunk(out, "LIST....sdta");
    size_t data = begin_chunk(out, "smpl....");
    for (int32_t i = 0; i < sound_font_recording_count(font); i++) {
        char *record = tables.bytes + record_offset(font, TABLE_RECORDINGS, i);
        if (is_kept[i]) {
            move_recording(font, sound_font_recording(font, i), record, data, out);
        } else {
            memset(record + START, 0, RATE - START);
        }
    }
    end_chunk(out, data);
    end_chunk(out, list);

    list = begin_chunk(out, "LIST....pdta");
    buffer_add(out, tables.bytes, tables.length);
    end_chunk(out, list);
    end_chunk(out, whole);
    buffer_free(&tables);
    return !file_failure(font->file);
}
