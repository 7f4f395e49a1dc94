#include "engine/audio/mp3.h"

#include "engine/audio/mp3_codec.h"
#include "engine/audio/mp3_frames.h"
#include "engine/containers/memory.h"
#include "engine/text/tr.h"

#include <string.h>

// Every decoder gives its samples this late.
enum { DECODER_DELAY_SAMPLES = 529 };

// A frame leans on up to 511 bytes of those before it, and overlaps the last, so decoding starts
// this far before the place that is wanted.
enum { LEAD_IN_BYTES = 2048, LEAD_IN_FRAMES = 2 };

// A summary is believed only if the file is as long as it says, but for a small tag at the end.
enum { END_TAG_BYTES = 512 };

typedef struct {
    Mp3Walker walker;
    Mp3Frame first;
    Mp3Summary summary;
    ARRAY(Mp3Frame) frames; // Those with sound that have been found so far.
    Mp3Codec *codec;
    int32_t next_frame;
    int64_t samples_to_skip;
    Stereo block[MP3_MAX_FRAME_SAMPLES];
    int32_t block_count;
    int32_t block_next;
} Mp3Reader;

static int32_t lead_samples(const Mp3Reader *reader) {
    return reader->summary.is_gapless ? reader->summary.delay_samples + DECODER_DELAY_SAMPLES : 0;
}

// Returns whether the file has a frame of that number.
static bool find_frames_up_to(Mp3Reader *reader, int64_t number) {
    while (reader->frames.count <= number) {
        Mp3Frame frame = mp3_next_frame(&reader->walker);
        if (frame.length == 0) {
            return false;
        }
        ARRAY_PUSH(&reader->frames, frame);
    }
    return true;
}

static void seek(void *decoder, int64_t position) {
    Mp3Reader *reader = decoder;
    position += lead_samples(reader);
    int64_t wanted = position / reader->first.sample_count;
    find_frames_up_to(reader, wanted);
    int32_t start = (int32_t)int_clamp(wanted - LEAD_IN_FRAMES, 0, reader->frames.count);
    for (int32_t bytes = 0; start > 0 && bytes < LEAD_IN_BYTES;) {
        bytes += reader->frames.items[--start].length;
    }
    if (reader->codec) {
        mp3_codec_free(reader->codec);
    }
    reader->codec = NULL;
    reader->next_frame = start;
    reader->samples_to_skip = position - (int64_t)start * reader->first.sample_count;
    reader->block_count = 0;
    reader->block_next = 0;
}

static bool decode_frame(Mp3Reader *reader) {
    if (!find_frames_up_to(reader, reader->next_frame)) {
        return false;
    }
    Mp3Frame frame = reader->frames.items[reader->next_frame++];
    const uint8_t *bytes = mp3_frame_bytes(&reader->walker, frame);
    if (!bytes) {
        return false;
    }
    reader->codec = reader->codec ? reader->codec : mp3_codec_new();
    memset(reader->block, 0, sizeof reader->block);
    mp3_codec_decode(reader->codec, bytes, (size_t)frame.length, reader->block);
    reader->block_count = reader->first.sample_count;
    reader->block_next = (int32_t)int_min(reader->samples_to_skip, reader->block_count);
    reader->samples_to_skip -= reader->block_next;
    return true;
}

static int32_t read_samples(void *decoder, Stereo *out, int32_t count,
                            int32_t *samples_per_second) {
    Mp3Reader *reader = decoder;
    while (reader->block_next == reader->block_count) {
        if (!decode_frame(reader)) {
            return 0;
        }
    }
    count = (int32_t)int_min(count, reader->block_count - reader->block_next);
    memcpy(out, reader->block + reader->block_next, (size_t)count * sizeof *out);
    reader->block_next += count;
    *samples_per_second = reader->first.samples_per_second;
    return count;
}

static void close_reader(void *decoder) {
    Mp3Reader *reader = decoder;
    if (reader->codec) {
        mp3_codec_free(reader->codec);
    }
    ARRAY_FREE(&reader->frames);
    free(reader);
}

static void *open_reader(const SoundFile *sound_file, FileReader *file) {
    file_expect_seeks(file);
    Mp3Reader *reader = memory_new(1, sizeof *reader);
    reader->walker.file = file;
    reader->walker.offset = sound_file->start_offset;
    reader->first = mp3_next_frame(&reader->walker);
    if (reader->first.length == 0) {
        close_reader(reader);
        return NULL;
    }
    reader->summary = mp3_read_summary(&reader->walker, reader->first);
    if (!reader->summary.is_present) {
        ARRAY_PUSH(&reader->frames, reader->first);
    }
    reader->samples_to_skip = lead_samples(reader);
    return reader;
}

// Finds every frame. Returns NULL if all is well.
static const char *find_fault(Mp3Reader *reader) {
    find_frames_up_to(reader, INT32_MAX - 1);
    if (reader->walker.has_found_junk || reader->frames.count == 0) {
        return tr("it is damaged; get the MP3 file again, or convert it to OGG Vorbis");
    }
    // Some encoders count the summary's own frame.
    if (reader->frames.count + 1 < reader->summary.frame_count) {
        return tr("it is cut short; get the MP3 file again, or convert it to OGG Vorbis");
    }
    for (int32_t i = 0; i < reader->frames.count; i++) {
        Mp3Frame frame = reader->frames.items[i];
        if (frame.samples_per_second != reader->first.samples_per_second ||
            frame.sample_count != reader->first.sample_count) {
            return tr("its sample rate changes part of the way through; convert it to OGG Vorbis");
        }
    }
    return NULL;
}

static bool describe(SoundFile *sound_file, FileReader *file, bool verifies, Buffer *why) {
    Mp3Reader *reader = open_reader(sound_file, file);
    if (!reader) {
        buffer_add_text(why,
                        tr("it is cut short; get the MP3 file again, or convert it to OGG Vorbis"));
        return false;
    }
    Mp3Summary summary = reader->summary;
    uint64_t length = file_length(file) - reader->first.offset;
    bool is_believed = summary.frame_count > 0 && summary.length <= length &&
                       length - summary.length <= END_TAG_BYTES;
    const char *fault = verifies || !is_believed ? find_fault(reader) : NULL;
    if (fault) {
        buffer_add_text(why, fault);
    }
    int64_t frame_count = is_believed ? summary.frame_count : reader->frames.count;
    sound_file->samples_per_second = reader->first.samples_per_second;
    sound_file->length_samples =
        frame_count * reader->first.sample_count - summary.delay_samples - summary.padding_samples;
    close_reader(reader);
    return !fault;
}

static bool is_mp3(Bytes start) {
    return start.length >= MP3_HEADER_BYTES &&
           mp3_read_header((const uint8_t *)start.bytes).length > 0;
}

const SoundFormat mp3_format = {
    .is_format = is_mp3,
    .describe = describe,
    .open = open_reader,
    .close = close_reader,
    .seek = seek,
    .read = read_samples,
};
