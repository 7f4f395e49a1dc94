// Finds the frames of an MP3 file, among whatever tags it has, without decoding them.
#pragma once

#include "engine/files/file_reader.h"

enum { MP3_HEADER_BYTES = 4, MP3_MAX_FRAME_BYTES = 2048 };

typedef struct {
    int32_t length; // In bytes; 0 if this is no frame.
    int32_t sample_count;
    int32_t samples_per_second;
    int32_t side_bytes; // What lies between the header and the sound.
    uint64_t offset;
} Mp3Frame;

// What an encoder writes in a first frame that holds no sound. A count that it leaves out is 0.
typedef struct {
    bool is_present;
    int64_t frame_count; // Without this one.
    uint64_t length;     // In bytes, with this one.
    bool is_gapless;     // It gives the next two.
    int32_t delay_samples;
    int32_t padding_samples;
} Mp3Summary;

// Walks through a file. Zero all but `file` and `offset` to begin.
typedef struct {
    FileReader *file;
    uint64_t offset;     // Where the next frame should be.
    bool has_found_junk; // Between two frames, something that is no tag.
    uint64_t window_offset;
    size_t window_length;
    uint8_t window[16 * 1024];
} Mp3Walker;

// Takes MP3_HEADER_BYTES. MPEG layers 2 and 3 are known, at any stated bit rate.
Mp3Frame mp3_read_header(const uint8_t *header);

// Where frames begin, if they do so soon after `offset`; or else `offset`. Some taggers leave a
// little junk before the first.
uint64_t mp3_past_junk(FileReader *file, uint64_t offset);

// Moves past the next whole frame, and returns it; or one of no length at the end.
Mp3Frame mp3_next_frame(Mp3Walker *walker);

// The frame's bytes, until the walker is next used; or NULL if the file has failed.
const uint8_t *mp3_frame_bytes(Mp3Walker *walker, Mp3Frame frame);

Mp3Summary mp3_read_summary(Mp3Walker *walker, Mp3Frame first);
