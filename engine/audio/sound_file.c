#include "engine/audio/sound_file.h"

#include "engine/audio/mp3.h"
#include "engine/audio/mp3_frames.h"
#include "engine/text/tr.h"

#include <string.h>

enum { LOWEST_RATE = 1000, HIGHEST_RATE = 384000, MAX_SECONDS = 24 * 60 * 60 };

bool sound_file_has_mark(Bytes start, size_t offset, const char *mark) {
    size_t length = strlen(mark);
    return start.length >= offset + length && memcmp(start.bytes + offset, mark, length) == 0;
}

static uint64_t past_zeros(FileReader *file, uint64_t offset) {
    for (;;) {
        char bytes[4096];
        size_t count = file_read(file, offset, bytes, sizeof bytes);
        size_t zeros = 0;
        while (zeros < count && bytes[zeros] == 0) {
            zeros++;
        }
        offset += zeros;
        if (zeros < sizeof bytes) {
            return offset;
        }
    }
}

// Where the ID3v2 tag at `offset` ends, or `offset` if there is none. Taggers put one in front of
// any format.
static uint64_t past_id3_tag(FileReader *file, uint64_t offset) {
    enum { VERSION = 3, FLAGS = 5, SIZE = 6, HEADER_BYTES = 10, HAS_FOOTER = 0x10 };
    unsigned char header[HEADER_BYTES];
    if (file_read(file, offset, header, sizeof header) < sizeof header ||
        memcmp(header, "ID3", 3) != 0) {
        return offset;
    }
    uint64_t length = 0;
    for (size_t i = SIZE; i < HEADER_BYTES; i++) {
        length = length << 7 | (header[i] & 0x7f);
    }
    bool has_footer = header[VERSION] >= 4 && (header[FLAGS] & HAS_FOOTER);
    uint64_t end = offset + length + (has_footer ? 2 * HEADER_BYTES : HEADER_BYTES);
    // Some taggers do not count their padding.
    return end <= file_length(file) ? past_zeros(file, end) : offset;
}

uint64_t sound_file_past_tags(FileReader *file, uint64_t offset) {
    enum { MAX_TAGS = 64 };
    for (int32_t i = 0; i < MAX_TAGS; i++) {
        uint64_t end = past_id3_tag(file, offset);
        if (end == offset) {
            break;
        }
        offset = end;
    }
    return offset;
}

static const char *explain_foreign(Bytes file, bool is_tagged) {
    if (sound_file_has_mark(file, 0, "RIFF") && sound_file_has_mark(file, 8, "sfbk")) {
        return tr("it is a SoundFont, which holds no tune; name it with `soundfont` instead");
    }
    if (sound_file_has_mark(file, 0, "fLaC")) {
        return tr("it is a FLAC file; convert it to OGG Vorbis or WAV");
    }
    if (sound_file_has_mark(file, 4, "ftyp")) {
        return tr("it is an M4A file; convert it to OGG Vorbis or WAV");
    }
    bool is_mp3 = is_tagged || sound_file_has_mark(file, 0, "\xff\xfb") ||
                  sound_file_has_mark(file, 0, "\xff\xf3");
    return is_mp3 ? tr("it is an MP3 file that is damaged or of a rare kind; convert it to OGG "
                       "Vorbis or WAV")
                  : tr("it is not a WAV or OGG file, nor an MP3 or MIDI file; convert it to one of "
                       "those");
}

bool sound_file_can_play(int32_t channels, int64_t samples_per_second, Buffer *why) {
    if (channels > 2) {
        buffer_format(why, tr("it has %d channels; save it as mono or stereo"), channels);
        return false;
    }
    if (samples_per_second < LOWEST_RATE || samples_per_second > HIGHEST_RATE) {
        buffer_format(why, tr("it has %d samples a second; save it with 44100"),
                      (int)samples_per_second);
        return false;
    }
    return true;
}

static bool find_format(SoundFile *sound_file, FileReader *file, const Decoders *decoders,
                        Buffer *why) {
    if (!decoders) {
        buffer_add_text(why, tr("this program cannot read sound files"));
        return false;
    }
    char bytes[SOUND_MARK_BYTES];
    sound_file->start_offset = sound_file_past_tags(file, 0);
    Bytes start = {bytes, file_read(file, sound_file->start_offset, bytes, sizeof bytes)};
    for (const SoundFormat *const *format = decoders->sound_formats; *format; format++) {
        if ((*format)->is_format(start)) {
            sound_file->format = *format;
            return true;
        }
    }
    uint64_t first_frame = mp3_past_junk(file, sound_file->start_offset);
    if (first_frame > sound_file->start_offset) {
        sound_file->start_offset = first_frame;
        sound_file->format = &mp3_format;
        return true;
    }
    bool is_tagged = sound_file->start_offset > 0 || sound_file_has_mark(start, 0, "ID3");
    buffer_add_text(why, explain_foreign(start, is_tagged));
    return false;
}

// Reads every byte in order, which is how a zip's checksum comes to be compared.
static void read_through(FileReader *file) {
    char bytes[32 * 1024];
    uint64_t offset = 0;
    while (file_read(file, offset, bytes, sizeof bytes) == sizeof bytes) {
        offset += sizeof bytes;
    }
}

bool sound_file_describe(SoundFile *sound_file, FileReader *file, const Decoders *decoders,
                         Buffer *why) {
    bool verifies = decoders && decoders->verifies;
    if (verifies) {
        read_through(file);
    }
    size_t length_before = why->length;
    bool is_good = find_format(sound_file, file, decoders, why) &&
                   sound_file->format->describe(sound_file, file, verifies, why);
    if (file_failure(file)) { // This is the cause of whatever else went wrong.
        buffer_truncate(why, length_before);
        buffer_add_text(why, file_failure(file));
    }
    if (!is_good || file_failure(file)) {
        return false;
    }
    int64_t rate = sound_file->samples_per_second;
    if (sound_file->length_samples <= 0 || sound_file->length_samples > rate * MAX_SECONDS) {
        buffer_add_text(why,
                        sound_file->length_samples <= 0 ? tr("it is empty") : tr("it is too long"));
        return false;
    }
    return true;
}
