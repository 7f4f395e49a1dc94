#include "engine/audio/ogg.h"

#include "engine/audio/loop_tags.h"
#include "engine/audio/ogg_pages.h"
#include "engine/containers/memory.h"
#include "engine/text/tr.h"

#include <errno.h>
#include <math.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

typedef struct {
    OggVorbis_File vorbis;
    FileReader *file;
    uint64_t start_offset;
    uint64_t offset; // From `start_offset`.
    bool is_verified;
} OggReader;

static size_t read_bytes(void *out, size_t item_bytes, size_t count, void *context) {
    OggReader *reader = context;
    size_t got =
        file_read(reader->file, reader->start_offset + reader->offset, out, item_bytes * count);
    reader->offset += got;
    errno = file_failure(reader->file) ? EIO : 0; // libvorbisfile tells the end from a fault by it.
    return got / item_bytes;
}

static int seek_bytes(void *context, ogg_int64_t offset, int whence) {
    OggReader *reader = context;
    uint64_t length = file_length(reader->file) - reader->start_offset;
    if (whence != SEEK_SET) {
        offset += (ogg_int64_t)(whence == SEEK_CUR ? reader->offset : length);
    }
    if (offset < 0 || offset > (ogg_int64_t)length) {
        return -1;
    }
    reader->offset = (uint64_t)offset;
    return 0;
}

static long tell_bytes(void *context) {
    return (long)((const OggReader *)context)->offset;
}

// Reads every page, once, and fails the file if one is at fault.
static void verify(OggReader *reader) {
    const char *fault =
        reader->is_verified ? NULL : ogg_pages_find_fault(reader->file, reader->start_offset);
    reader->is_verified = true;
    if (fault) {
        file_fail(reader->file, fault);
    }
}

static void seek(void *decoder, int64_t stored_position) {
    OggReader *reader = decoder;
    if (ov_pcm_seek(&reader->vorbis, stored_position) != 0) {
        verify(reader);
    }
}

static void *open_reader(const SoundFile *sound_file, FileReader *file) {
    file_expect_seeks(file);
    OggReader *reader = memory_new(1, sizeof *reader);
    reader->file = file;
    reader->start_offset = sound_file->start_offset;
    ov_callbacks callbacks = {read_bytes, seek_bytes, NULL, tell_bytes};
    if (ov_open_callbacks(reader, &reader->vorbis, NULL, 0, callbacks) != 0) {
        verify(reader);
        free(reader);
        return NULL;
    }
    // libvorbisfile 1.3.7 can open a chain at its second link, if the first is short.
    if (ov_streams(&reader->vorbis) > 1) {
        seek(reader, 0);
    }
    return reader;
}

static void close_reader(void *decoder) {
    OggReader *reader = decoder;
    ov_clear(&reader->vorbis);
    free(reader);
}

// How many of the SoundFile's samples pass in one that `link` stores.
static double link_stretch(OggVorbis_File *vorbis, int link) {
    return (double)ov_info(vorbis, 0)->rate / (double)ov_info(vorbis, link)->rate;
}

// Turns a count of the samples that `link` stores into one of the SoundFile's.
static int64_t stretched(OggVorbis_File *vorbis, int link, int64_t stored_samples) {
    const double limit = 1e12; // A damaged file can claim any length.
    return llround(fmin((double)stored_samples * link_stretch(vorbis, link), limit));
}

static int64_t stored_position(void *decoder, int64_t position) {
    OggVorbis_File *vorbis = &((OggReader *)decoder)->vorbis;
    int64_t stored = 0;
    for (int link = 0; link < ov_streams(vorbis); link++) {
        int64_t length = stretched(vorbis, link, ov_pcm_total(vorbis, link));
        if (position < length) {
            return stored + llround((double)position / link_stretch(vorbis, link));
        }
        position -= length;
        stored += ov_pcm_total(vorbis, link);
    }
    return stored;
}

// All the samples of one call are of one link.
static int32_t read_samples(void *decoder, Stereo *out, int32_t count,
                            int32_t *samples_per_second) {
    OggReader *reader = decoder;
    float **channels = NULL;
    long got = ov_read_float(&reader->vorbis, &channels, count, NULL);
    if (got <= 0) { // A whole file can have a gap too, so its pages decide.
        verify(reader);
        return 0;
    }
    const vorbis_info *info = ov_info(&reader->vorbis, -1);
    const float *right = channels[info->channels > 1 ? 1 : 0];
    for (long i = 0; i < got; i++) {
        out[i] = (Stereo){channels[0][i], right[i]};
    }
    *samples_per_second = (int32_t)info->rate;
    return (int32_t)got;
}

// Call it while the file's length is that of the links before this one. Returns whether the
// link has loop tags.
static bool read_loop(SoundFile *sound_file, OggVorbis_File *vorbis, int link) {
    const vorbis_comment *tags = ov_comment(vorbis, link);
    LoopTags loop = loop_tags_read(tags->user_comments, tags->comments, ov_info(vorbis, link)->rate,
                                   ov_pcm_total(vorbis, link));
    if (loop.is_tagged) {
        int64_t link_start = sound_file->length_samples;
        sound_file->loop_start = link_start + stretched(vorbis, link, loop.start);
        sound_file->loop_end = loop.end > 0 ? link_start + stretched(vorbis, link, loop.end) : 0;
        sound_file->has_unreadable_loop = loop.is_unreadable;
    }
    return loop.is_tagged;
}

static bool describe(SoundFile *sound_file, FileReader *file, bool verifies, Buffer *why) {
    // The length comes from the last page, so a file that is cut short must not get that far.
    file_expect_seeks(file);
    const char *fault = verifies || !ogg_pages_have_end(file)
                            ? ogg_pages_find_fault(file, sound_file->start_offset)
                            : NULL;
    if (fault) {
        buffer_add_text(why, fault);
        return false;
    }
    OggReader *reader = open_reader(sound_file, file);
    if (!reader) {
        buffer_add_text(why, tr("it holds no Vorbis sound; Opus and FLAC cannot be played"));
        return false;
    }
    OggVorbis_File *vorbis = &reader->vorbis;
    bool has_loop = false;
    bool is_good = true;
    for (int link = 0; is_good && link < ov_streams(vorbis); link++) {
        const vorbis_info *info = ov_info(vorbis, link);
        is_good = sound_file_can_play(info->channels, info->rate, why);
        has_loop = has_loop || read_loop(sound_file, vorbis, link);
        sound_file->length_samples += stretched(vorbis, link, ov_pcm_total(vorbis, link));
    }
    sound_file->samples_per_second = (int32_t)ov_info(vorbis, 0)->rate;
    close_reader(reader);
    return is_good;
}

static bool is_ogg(Bytes start) {
    return sound_file_has_mark(start, 0, "OggS");
}

const SoundFormat ogg_format = {
    .is_format = is_ogg,
    .describe = describe,
    .open = open_reader,
    .close = close_reader,
    .stored_position = stored_position,
    .seek = seek,
    .read = read_samples,
};
