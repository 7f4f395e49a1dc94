#include "engine/audio/mp3_frames.h"

#include "engine/audio/sound_file.h"

#include <string.h>

Mp3Frame mp3_read_header(const uint8_t *header) {
    enum { MPEG_2_5, NO_VERSION, MPEG_2, MPEG_1 };
    enum { LAYER_3 = 1, LAYER_2, MONO = 3 };
    static const int16_t kilobits[][16] = {
        {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}, // After MPEG 1.
        [LAYER_3] = {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320},
        [LAYER_2] = {0, 32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384},
    };
    static const int32_t rates[] = {44100, 48000, 32000, 0};
    static const int32_t rate_divisors[] = {[MPEG_2_5] = 4, [MPEG_2] = 2, [MPEG_1] = 1};
    int32_t version = header[1] >> 3 & 3;
    int32_t layer = header[1] >> 1 & 3;
    if (header[0] != 0xff || header[1] < 0xe0 || version == NO_VERSION ||
        (layer != LAYER_3 && (layer != LAYER_2 || version == MPEG_2_5))) {
        return (Mp3Frame){0};
    }
    int32_t bits_per_second = 1000 * kilobits[version == MPEG_1 ? layer : 0][header[2] >> 4];
    int32_t rate = rates[header[2] >> 2 & 3] / rate_divisors[version];
    if (bits_per_second == 0 || rate == 0) {
        return (Mp3Frame){0};
    }
    int32_t sample_count = version == MPEG_1 || layer == LAYER_2 ? 1152 : 576;
    static const int32_t side_bytes[2][2] = {{17, 9}, {32, 17}};
    return (Mp3Frame){sample_count / 8 * bits_per_second / rate + (header[2] >> 1 & 1),
                      sample_count, rate, side_bytes[version == MPEG_1][header[3] >> 6 == MONO]};
}

// NULL if the file has not that many bytes there.
static const uint8_t *bytes_at(Mp3Walker *walker, uint64_t offset, size_t count) {
    if (offset < walker->window_offset ||
        offset + count > walker->window_offset + walker->window_length) {
        walker->window_offset = offset;
        walker->window_length =
            file_read(walker->file, offset, walker->window, sizeof walker->window);
        if (walker->window_length < count) {
            return NULL;
        }
    }
    return walker->window + (offset - walker->window_offset);
}

const uint8_t *mp3_frame_bytes(Mp3Walker *walker, Mp3Frame frame) {
    return bytes_at(walker, frame.offset, (size_t)frame.length);
}

static Mp3Frame frame_at(Mp3Walker *walker, uint64_t offset) {
    const uint8_t *header = bytes_at(walker, offset, MP3_HEADER_BYTES);
    Mp3Frame frame = header ? mp3_read_header(header) : (Mp3Frame){0};
    frame.offset = offset;
    return offset + (uint64_t)frame.length <= file_length(walker->file) ? frame : (Mp3Frame){0};
}

// Any bytes may look like one header, but hardly like several in a row.
static bool starts_run_of_frames(Mp3Walker *walker, uint64_t offset) {
    enum { RUN_FRAMES = 4 };
    int32_t rate = frame_at(walker, offset).samples_per_second;
    for (int32_t i = 0; i < RUN_FRAMES; i++) {
        Mp3Frame frame = frame_at(walker, offset);
        if (frame.length == 0 || frame.samples_per_second != rate) {
            return false;
        }
        offset += (uint64_t)frame.length;
    }
    return true;
}

uint64_t mp3_past_junk(FileReader *file, uint64_t offset) {
    enum { MAX_JUNK_BYTES = 4096 };
    Mp3Walker walker = {file};
    for (uint64_t start = offset; start < offset + MAX_JUNK_BYTES; start++) {
        if (starts_run_of_frames(&walker, start)) {
            return start;
        }
    }
    return offset;
}

// Files that have been joined have tags in the middle.
static bool starts_tag(Mp3Walker *walker) {
    static const char *const marks[] = {"ID3", "TAG", "APE", "LYR", NULL};
    const uint8_t *bytes = bytes_at(walker, walker->offset, 3);
    const char *const *mark = marks;
    while (bytes && *mark && memcmp(bytes, *mark, 3) != 0) {
        mark++;
    }
    return *mark != NULL;
}

Mp3Frame mp3_next_frame(Mp3Walker *walker) {
    Mp3Frame frame = frame_at(walker, walker->offset);
    if (frame.length == 0) {
        bool is_tag = starts_tag(walker);
        walker->offset = sound_file_past_tags(walker->file, walker->offset);
        while (bytes_at(walker, walker->offset, MP3_HEADER_BYTES) &&
               !starts_run_of_frames(walker, walker->offset)) {
            walker->offset++;
        }
        frame = frame_at(walker, walker->offset);
        walker->has_found_junk |= frame.length > 0 && !is_tag;
    }
    walker->offset += (uint64_t)frame.length;
    return frame;
}

static uint32_t number_at(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

Mp3Summary mp3_read_summary(Mp3Walker *walker, Mp3Frame first) {
    enum { HAS_FRAMES = 1, HAS_BYTES = 2, HAS_CONTENTS = 4, HAS_QUALITY = 8 };
    enum { CONTENTS_BYTES = 100, LAME_GAPS = 20, FRAUNHOFER_OFFSET = 36 };
    uint8_t frame[MP3_MAX_FRAME_BYTES] = {0};
    const uint8_t *bytes = mp3_frame_bytes(walker, first);
    if (bytes) {
        memcpy(frame, bytes, (size_t)first.length);
    }
    const uint8_t *at = frame + MP3_HEADER_BYTES + first.side_bytes;
    if (memcmp(at, "Xing", 4) != 0 && memcmp(at, "Info", 4) != 0) {
        return (Mp3Summary){.is_present = memcmp(frame + FRAUNHOFER_OFFSET, "VBRI", 4) == 0};
    }
    Mp3Summary summary = {.is_present = true};
    uint32_t flags = number_at(at + 4);
    at += 8;
    if (flags & HAS_FRAMES) {
        summary.frame_count = number_at(at);
        at += 4;
    }
    if (flags & HAS_BYTES) {
        summary.length = number_at(at);
        at += 4;
    }
    at += (flags & HAS_CONTENTS ? CONTENTS_BYTES : 0) + (flags & HAS_QUALITY ? 4 : 0);
    // LAME's part follows, which starts with the encoder's name.
    summary.is_gapless = *at != 0;
    if (summary.is_gapless) {
        summary.delay_samples = (int32_t)(number_at(at + LAME_GAPS) >> 12 & 0xfff);
        summary.padding_samples = (int32_t)(number_at(at + LAME_GAPS) & 0xfff);
    }
    return summary;
}
