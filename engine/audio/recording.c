#include "engine/audio/recording.h"

#include "engine/audio/ogg.h"
#include "engine/audio/wav.h"

#include <string.h>

enum { LOWEST_RATE = 1000, HIGHEST_RATE = 384000, MAX_SECONDS = 24 * 60 * 60 };

static bool has_at(Bytes file, size_t offset, const char *mark) {
    size_t length = strlen(mark);
    return file.length >= offset + length && memcmp(file.bytes + offset, mark, length) == 0;
}

static const char *foreign_format(Bytes file) {
    if (has_at(file, 0, "ID3") || has_at(file, 0, "\xff\xfb") || has_at(file, 0, "\xff\xf3")) {
        return "an MP3";
    }
    if (has_at(file, 0, "MThd")) {
        return "a MIDI";
    }
    if (has_at(file, 0, "fLaC")) {
        return "a FLAC";
    }
    return has_at(file, 4, "ftyp") ? "an M4A" : NULL;
}

static bool read_format(Recording *recording, const Decoders *decoders, Arena *arena, Buffer *why) {
    Bytes file = recording->file;
    if (has_at(file, 0, "OggS")) {
        return ogg_measure(recording, why);
    }
    if (has_at(file, 0, "RIFF") && has_at(file, 8, "WAVE")) {
        if (!decoders || !decoders->decode_wav) {
            buffer_add_text(why, "this program cannot read WAV files");
            return false;
        }
        return wav_read_chunks(recording, why) && decoders->decode_wav(recording, arena, why);
    }
    const char *foreign = foreign_format(file);
    if (foreign) {
        buffer_format(why, "it is %s file; convert it to OGG Vorbis or WAV", foreign);
    } else {
        buffer_add_text(why, "it is not a WAV or OGG file");
    }
    return false;
}

bool recording_measure(Recording *recording, const Decoders *decoders, Arena *arena, Buffer *why) {
    if (!read_format(recording, decoders, arena, why)) {
        return false;
    }
    int64_t rate = recording->samples_per_second;
    if (recording->channels > 2) {
        buffer_format(why, "it has %d channels; save it as mono or stereo", recording->channels);
        return false;
    }
    if (rate < LOWEST_RATE || rate > HIGHEST_RATE) {
        buffer_format(why, "it has %d samples a second; save it with 44100", (int)rate);
        return false;
    }
    if (recording->length_samples <= 0 || recording->length_samples > rate * MAX_SECONDS) {
        buffer_add_text(why, recording->length_samples <= 0 ? "it is empty" : "it is too long");
        return false;
    }
    return true;
}
