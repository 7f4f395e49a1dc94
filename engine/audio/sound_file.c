#include "engine/audio/sound_file.h"

#include "engine/audio/ogg.h"
#include "engine/audio/wav.h"

#include <string.h>

enum { LOWEST_RATE = 1000, HIGHEST_RATE = 384000, MAX_SECONDS = 24 * 60 * 60 };

static bool has_at(Bytes file, size_t offset, const char *mark) {
    size_t length = strlen(mark);
    return file.length >= offset + length && memcmp(file.bytes + offset, mark, length) == 0;
}

// The size of the ID3v2 tag that `file` starts with, or 0. Taggers put one in front of any format.
static size_t id3_tag_bytes(Bytes file) {
    enum { VERSION = 3, FLAGS = 5, SIZE = 6, HEADER_BYTES = 10, HAS_FOOTER = 0x10 };
    const unsigned char *header = (const unsigned char *)file.bytes;
    if (file.length < HEADER_BYTES || !has_at(file, 0, "ID3")) {
        return 0;
    }
    size_t length = 0;
    for (size_t i = SIZE; i < HEADER_BYTES; i++) {
        length = length << 7 | (header[i] & 0x7f);
    }
    bool has_footer = header[VERSION] >= 4 && (header[FLAGS] & HAS_FOOTER);
    length += has_footer ? 2 * HEADER_BYTES : HEADER_BYTES;
    // Some taggers do not count their padding.
    while (length < file.length && header[length] == 0) {
        length++;
    }
    return length <= file.length ? length : 0;
}

static Bytes past_id3_tags(Bytes file) {
    for (size_t length = 0; (length = id3_tag_bytes(file)) > 0;) {
        file = (Bytes){file.bytes + length, file.length - length};
    }
    return file;
}

static const char *foreign_format(Bytes file, bool is_tagged) {
    if (has_at(file, 0, "MThd")) {
        return "a MIDI";
    }
    if (has_at(file, 0, "fLaC")) {
        return "a FLAC";
    }
    if (has_at(file, 4, "ftyp")) {
        return "an M4A";
    }
    bool is_mp3 = is_tagged || has_at(file, 0, "\xff\xfb") || has_at(file, 0, "\xff\xf3");
    return is_mp3 ? "an MP3" : NULL;
}

bool sound_file_can_play(int32_t channels, int64_t samples_per_second, Buffer *why) {
    if (channels > 2) {
        buffer_format(why, "it has %d channels; save it as mono or stereo", channels);
        return false;
    }
    if (samples_per_second < LOWEST_RATE || samples_per_second > HIGHEST_RATE) {
        buffer_format(why, "it has %d samples a second; save it with 44100",
                      (int)samples_per_second);
        return false;
    }
    return true;
}

static bool read_format(SoundFile *sound_file, const Decoders *decoders, Arena *arena,
                        Buffer *why) {
    bool is_tagged = has_at(sound_file->file, 0, "ID3");
    Bytes file = past_id3_tags(sound_file->file);
    sound_file->file = file;
    if (has_at(file, 0, "OggS")) {
        return ogg_check_pages(file, why) && ogg_read_header(sound_file, why);
    }
    if (has_at(file, 0, "RIFF") && has_at(file, 8, "WAVE")) {
        if (!decoders || !decoders->decode_wav) {
            buffer_add_text(why, "this program cannot read WAV files");
            return false;
        }
        return wav_read_chunks(sound_file, why) && decoders->decode_wav(sound_file, arena, why) &&
               sound_file_can_play(sound_file->channels, sound_file->samples_per_second, why);
    }
    const char *foreign = foreign_format(file, is_tagged);
    if (foreign) {
        buffer_format(why, "it is %s file; convert it to OGG Vorbis or WAV", foreign);
    } else {
        buffer_add_text(why, "it is not a WAV or OGG file");
    }
    return false;
}

bool sound_file_measure(SoundFile *sound_file, const Decoders *decoders, Arena *arena,
                        Buffer *why) {
    if (!read_format(sound_file, decoders, arena, why)) {
        return false;
    }
    int64_t rate = sound_file->samples_per_second;
    if (sound_file->length_samples <= 0 || sound_file->length_samples > rate * MAX_SECONDS) {
        buffer_add_text(why, sound_file->length_samples <= 0 ? "it is empty" : "it is too long");
        return false;
    }
    return true;
}
