#include "engine/audio/wav.h"

#include "engine/audio/tune.h"

#include <string.h>

enum {
    FILE_HEADER_BYTES = 12,
    CHUNK_HEADER_BYTES = 8,
    BYTES_PER_SAMPLE = 4,

    // Offsets into the chunk "smpl".
    SAMPLER_LOOP_COUNT = 28,
    SAMPLER_LOOP_START = 44,
    SAMPLER_LOOP_LAST = 48,
    SAMPLER_WITH_LOOP_BYTES = 60,
};

static uint32_t number_at(const char *bytes) {
    const unsigned char *at = (const unsigned char *)bytes;
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

bool wav_read_chunks(SoundFile *sound_file, Buffer *why) {
    Bytes file = sound_file->file;
    size_t offset = FILE_HEADER_BYTES;
    while (offset + CHUNK_HEADER_BYTES <= file.length) {
        const char *name = file.bytes + offset;
        const char *body = name + CHUNK_HEADER_BYTES;
        uint32_t length = number_at(name + 4);
        if (length > file.length - offset - CHUNK_HEADER_BYTES) {
            // A program that wrote to a pipe could not know the length, and put a huge one.
            if (memcmp(name, "data", 4) == 0 && length < UINT32_C(0x7fff0000)) {
                buffer_add_text(why, "it is cut short");
                return false;
            }
            break;
        }
        if (memcmp(name, "smpl", 4) == 0 && length >= SAMPLER_WITH_LOOP_BYTES &&
            number_at(body + SAMPLER_LOOP_COUNT) > 0) {
            sound_file->loop_start = number_at(body + SAMPLER_LOOP_START);
            sound_file->loop_end = (int64_t)number_at(body + SAMPLER_LOOP_LAST) + 1;
        }
        offset += CHUNK_HEADER_BYTES + length + length % 2;
    }
    return true;
}

static void add_number(Buffer *out, uint32_t value, int32_t bytes) {
    for (int32_t i = 0; i < bytes; i++) {
        buffer_add_byte(out, (char)(value >> 8 * i));
    }
}

void wav_write(const int16_t *pcm, size_t count, Buffer *out) {
    uint32_t data_bytes = (uint32_t)(count * BYTES_PER_SAMPLE);
    _Static_assert(sizeof OUTPUT_MARK % 2 == 0, "a chunk of an odd length would need padding");
    uint32_t info_bytes = 4 + CHUNK_HEADER_BYTES + sizeof OUTPUT_MARK;
    buffer_add_text(out, "RIFF");
    add_number(out, 36 + data_bytes + CHUNK_HEADER_BYTES + info_bytes, 4);
    buffer_add_text(out, "WAVEfmt ");
    add_number(out, 16, 4); // The length of this chunk.
    add_number(out, 1, 2);  // Plain integers.
    add_number(out, 2, 2);  // Channels.
    add_number(out, SAMPLES_PER_SECOND, 4);
    add_number(out, SAMPLES_PER_SECOND * BYTES_PER_SAMPLE, 4);
    add_number(out, BYTES_PER_SAMPLE, 2);
    add_number(out, 16, 2); // Bits in a value.
    buffer_add_text(out, "data");
    add_number(out, data_bytes, 4);
    for (size_t i = 0; i < 2 * count; i++) {
        add_number(out, (uint16_t)pcm[i], 2);
    }
    buffer_add_text(out, "LIST");
    add_number(out, info_bytes, 4);
    buffer_add_text(out, "INFOISFT"); // The software that made the file.
    add_number(out, sizeof OUTPUT_MARK, 4);
    buffer_add(out, OUTPUT_MARK, sizeof OUTPUT_MARK);
}
