#include "engine/audio/wav.h"

#include "engine/audio/tune.h"

#include <string.h>

enum {
    FILE_HEADER_BYTES = 12,
    CHUNK_HEADER_BYTES = 8,
    BYTES_PER_SAMPLE = 4,
    MAX_CHUNKS = 10000,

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

static void read_loop(FileReader *file, WavChunk sampler, WavLayout *layout) {
    char body[SAMPLER_WITH_LOOP_BYTES];
    if (sampler.length >= sizeof body &&
        file_read(file, sampler.offset, body, sizeof body) == sizeof body &&
        number_at(body + SAMPLER_LOOP_COUNT) > 0) {
        layout->loop_start = number_at(body + SAMPLER_LOOP_START);
        layout->loop_end = (int64_t)number_at(body + SAMPLER_LOOP_LAST) + 1;
    }
}

WavLayout wav_read_layout(FileReader *file, uint64_t start_offset, bool finds_loop) {
    WavLayout layout = {0};
    uint64_t offset = start_offset + FILE_HEADER_BYTES;
    for (int32_t i = 0; i < MAX_CHUNKS && offset + CHUNK_HEADER_BYTES <= file_length(file); i++) {
        char header[CHUNK_HEADER_BYTES];
        bool is_done = !finds_loop && layout.format.offset > 0 && layout.data.offset > 0;
        if (is_done || file_read(file, offset, header, sizeof header) == 0) {
            break;
        }
        WavChunk chunk = {offset + CHUNK_HEADER_BYTES, number_at(header + 4)};
        uint64_t rest = file_length(file) - chunk.offset;
        if (memcmp(header, "data", 4) == 0) {
            // A program that wrote to a pipe could not know the length, and put a huge one.
            layout.is_cut_short = chunk.length > rest && chunk.length < UINT32_C(0x7fff0000);
            chunk.length = chunk.length < rest ? chunk.length : rest;
            layout.data = layout.data.offset > 0 ? layout.data : chunk;
        } else if (chunk.length > rest) {
            break;
        } else if (memcmp(header, "fmt ", 4) == 0 && layout.format.offset == 0) {
            layout.format = chunk;
        } else if (memcmp(header, "smpl", 4) == 0) {
            read_loop(file, chunk, &layout);
        }
        offset = chunk.offset + chunk.length + chunk.length % 2;
    }
    return layout;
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
