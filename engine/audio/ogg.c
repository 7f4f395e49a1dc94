#include "engine/audio/ogg.h"

#include "engine/audio/loop_tags.h"
#include "engine/containers/memory.h"
#include "engine/math/geometry.h"

#include <math.h>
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
    // libvorbisfile 1.3.7 can open a chain at its second link, if the first is short.
    if (ov_streams(&reader->vorbis) > 1) {
        ogg_seek(reader, 0);
    }
    return reader;
}

void ogg_close(OggReader *reader) {
    if (reader) {
        ov_clear(&reader->vorbis);
        free(reader);
    }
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

int64_t ogg_stored_position(OggReader *reader, int64_t position) {
    OggVorbis_File *vorbis = &reader->vorbis;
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

void ogg_seek(OggReader *reader, int64_t stored_position) {
    ov_pcm_seek(&reader->vorbis, stored_position);
}

int32_t ogg_read(OggReader *reader, Stereo *out, int32_t count) {
    float **channels = NULL;
    long got = ov_read_float(&reader->vorbis, &channels, count, NULL);
    if (got <= 0) {
        memset(out, 0, (size_t)count * sizeof *out);
        return count;
    }
    const float *right = channels[ov_info(&reader->vorbis, -1)->channels > 1 ? 1 : 0];
    for (long i = 0; i < got; i++) {
        out[i] = (Stereo){channels[0][i], right[i]};
    }
    return (int32_t)got;
}

int32_t ogg_samples_per_second(OggReader *reader) {
    return (int32_t)ov_info(&reader->vorbis, -1)->rate;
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

bool ogg_read_header(SoundFile *sound_file, Buffer *why) {
    OggReader *reader = ogg_open(sound_file->file);
    if (!reader) {
        buffer_add_text(why, "it holds no Vorbis sound; Opus and FLAC cannot be played");
        return false;
    }
    OggVorbis_File *vorbis = &reader->vorbis;
    bool has_loop = false;
    bool is_good = true;
    for (int link = 0; is_good && link < ov_streams(vorbis); link++) {
        const vorbis_info *info = ov_info(vorbis, link);
        is_good = sound_file_can_play(info->channels, info->rate, why);
        has_loop = has_loop || read_loop(sound_file, vorbis, link);
        sound_file->channels = (int32_t)int_max(sound_file->channels, info->channels);
        sound_file->length_samples += stretched(vorbis, link, ov_pcm_total(vorbis, link));
    }
    sound_file->samples_per_second = (int32_t)ov_info(vorbis, 0)->rate;
    ogg_close(reader);
    return is_good;
}

typedef ARRAY(int) Serials;

// Returns false if it was there already.
static bool add_serial(Serials *serials, int serial) {
    for (int32_t i = 0; i < serials->count; i++) {
        if (serials->items[i] == serial) {
            return false;
        }
    }
    ARRAY_PUSH(serials, serial);
    return true;
}

// Every page has a checksum, so damage shows without the long wait of decoding. Other bytes, such
// as a music player's tag, may stand between links and after the last. Returns NULL for no fault.
static const char *find_fault_in_pages(ogg_sync_state *sync, Serials *serials) {
    ogg_page page;
    bool has_ended = false;
    bool is_after_gap = false;
    for (int found = 0; (found = ogg_sync_pageout(sync, &page)) != 0;) {
        if (found < 0 ? !has_ended : is_after_gap && !ogg_page_bos(&page)) {
            return "it is damaged";
        }
        // The format forbids this, and libvorbisfile would take the two links for one.
        if (found > 0 && ogg_page_bos(&page) && !add_serial(serials, ogg_page_serialno(&page))) {
            return "it joins two parts that have the same serial number; join them in a sound "
                   "editor instead";
        }
        is_after_gap = found < 0;
        has_ended = is_after_gap || ogg_page_eos(&page);
    }
    // Some encoders do not mark the last page.
    return has_ended || sync->returned == sync->fill ? NULL : "it is cut short";
}

bool ogg_check_pages(Bytes file, Buffer *why) {
    ogg_sync_state sync;
    ogg_sync_init(&sync);
    char *room = ogg_sync_buffer(&sync, (long)file.length);
    if (!room) {
        abort();
    }
    memcpy(room, file.bytes, file.length);
    ogg_sync_wrote(&sync, (long)file.length);

    Serials serials = {0};
    const char *fault = find_fault_in_pages(&sync, &serials);
    ARRAY_FREE(&serials);
    ogg_sync_clear(&sync);
    if (fault) {
        buffer_add_text(why, fault);
    }
    return !fault;
}
