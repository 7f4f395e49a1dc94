#include "engine/audio/ogg.h"

#include "engine/base/memory.h"

#include <string.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

struct OggReader {
    OggVorbis_File vorbis;
    Bytes file;
    size_t offset;
};

static size_t read_bytes(void *out, size_t item_bytes, size_t count, void *context) {
    OggReader *reader = context;
    size_t available = (reader->file.length - reader->offset) / item_bytes;
    count = count < available ? count : available;
    memcpy(out, reader->file.bytes + reader->offset, count * item_bytes);
    reader->offset += count * item_bytes;
    return count;
}

static int seek_bytes(void *context, ogg_int64_t offset, int whence) {
    OggReader *reader = context;
    if (whence != SEEK_SET) {
        offset += (ogg_int64_t)(whence == SEEK_CUR ? reader->offset : reader->file.length);
    }
    if (offset < 0 || offset > (ogg_int64_t)reader->file.length) {
        return -1;
    }
    reader->offset = (size_t)offset;
    return 0;
}

static long tell_bytes(void *context) {
    return (long)((const OggReader *)context)->offset;
}

OggReader *ogg_open(Bytes file) {
    OggReader *reader = memory_new(1, sizeof *reader);
    reader->file = file;
    ov_callbacks callbacks = {read_bytes, seek_bytes, NULL, tell_bytes};
    if (ov_open_callbacks(reader, &reader->vorbis, NULL, 0, callbacks) != 0) {
        free(reader);
        return NULL;
    }
    return reader;
}

void ogg_close(OggReader *reader) {
    if (reader) {
        ov_clear(&reader->vorbis);
        free(reader);
    }
}

void ogg_seek(OggReader *reader, int64_t position) {
    ov_pcm_seek(&reader->vorbis, position);
}

void ogg_read(OggReader *reader, Stereo *out, int32_t count) {
    int32_t done = 0;
    while (done < count) {
        float **channels = NULL;
        long got = ov_read_float(&reader->vorbis, &channels, count - done, NULL);
        if (got <= 0) {
            break;
        }
        const float *right = channels[ov_info(&reader->vorbis, -1)->channels > 1 ? 1 : 0];
        for (long i = 0; i < got; i++) {
            out[done++] = (Stereo){channels[0][i], right[i]};
        }
    }
    memset(out + done, 0, (size_t)(count - done) * sizeof *out);
}

// Every page has a checksum and a number, so damage shows without the long wait of decoding. What
// follows the last page, such as a music player's tag, is let be.
static bool check_pages(Bytes file, Buffer *why) {
    ogg_sync_state sync;
    ogg_sync_init(&sync);
    char *room = ogg_sync_buffer(&sync, (long)file.length);
    if (!room) {
        abort();
    }
    memcpy(room, file.bytes, file.length);
    ogg_sync_wrote(&sync, (long)file.length);

    ogg_page page;
    bool has_ended = false;
    int found = 0;
    while ((found = ogg_sync_pageout(&sync, &page)) > 0) {
        has_ended = ogg_page_eos(&page);
    }
    // Some encoders do not mark the last page.
    bool is_whole = has_ended || (found == 0 && sync.returned == sync.fill);
    ogg_sync_clear(&sync);
    if (!is_whole) {
        buffer_add_text(why, found < 0 ? "it is damaged" : "it is cut short");
    }
    return is_whole;
}

// 0 if there is no such tag, or it is not a count of samples.
static int64_t tag_samples(vorbis_comment *tags, const char *name) {
    const char *text = vorbis_comment_query(tags, name, 0);
    char *end = NULL;
    long long value = text ? strtoll(text, &end, 10) : 0;
    return value > 0 && value <= INT32_MAX && (*end == '\0' || *end == ' ') ? value : 0;
}

static void read_loop(Recording *recording, vorbis_comment *tags) {
    int64_t length = tag_samples(tags, "LOOPLENGTH");
    recording->loop_start = tag_samples(tags, "LOOPSTART");
    recording->loop_end =
        length > 0 ? recording->loop_start + length : tag_samples(tags, "LOOPEND");
}

bool ogg_measure(Recording *recording, Buffer *why) {
    if (!check_pages(recording->file, why)) {
        return false;
    }
    OggReader *reader = ogg_open(recording->file);
    if (!reader) {
        buffer_add_text(why, "it holds no Vorbis sound; Opus and FLAC cannot be played");
        return false;
    }
    const vorbis_info *info = ov_info(&reader->vorbis, 0);
    recording->channels = info->channels;
    recording->samples_per_second = (int32_t)info->rate;
    recording->length_samples = ov_pcm_total(&reader->vorbis, -1);
    read_loop(recording, ov_comment(&reader->vorbis, 0));
    ogg_close(reader);
    return true;
}
