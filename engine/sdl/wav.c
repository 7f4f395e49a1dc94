// SDL decodes only whole WAV files. But every encoding stores its sound in blocks that stand alone,
// so a piece of a file is decoded by giving SDL a small file: the same format, and a few blocks.
#include "engine/sdl/wav.h"

#include "engine/audio/wav.h"
#include "engine/containers/memory.h"
#include "engine/text/tr.h"

#include <SDL.h>

enum {
    PIECE_BYTES = 32 * 1024,
    FORMAT_MAX_BYTES = 64 * 1024 + 18,

    // Offsets into the chunk "fmt ".
    FORMAT_CHANNELS = 2,
    FORMAT_BLOCK_BYTES = 12,
    FORMAT_BITS = 14,
};

typedef struct {
    FileReader *file;
    WavChunk data;
    Buffer format;
    int64_t block_bytes;
    int64_t block_samples;
    int64_t position; // Of the next sample to read.

    // The piece that was decoded last.
    SDL_AudioSpec spec;
    int16_t *values;
    int64_t first_sample;
    int64_t sample_count;
} WavReader;

static void add_chunk_header(Buffer *out, const char *name, uint64_t length) {
    Uint32 stored = SDL_SwapLE32((Uint32)length);
    buffer_add_text(out, name);
    buffer_add(out, &stored, sizeof stored);
}

// Makes 16-bit values of `bytes`, at the same rate and with the same channels.
static bool convert(WavReader *reader, const Uint8 *bytes, Uint32 length) {
    const SDL_AudioSpec *spec = &reader->spec;
    SDL_AudioCVT converter;
    if (SDL_BuildAudioCVT(&converter, spec->format, 1, spec->freq, AUDIO_S16SYS, 1, spec->freq) <
        0) {
        return false;
    }
    reader->values = memory_resize(reader->values, (size_t)length + 1, (size_t)converter.len_mult);
    converter.buf = (Uint8 *)reader->values;
    converter.len = (int)length;
    SDL_memcpy(converter.buf, bytes, length);
    if (SDL_ConvertAudio(&converter) != 0) {
        return false;
    }
    reader->sample_count = converter.len_cvt / (int)sizeof(int16_t) / spec->channels;
    return true;
}

// Decodes as many of those blocks as the file has. On failure SDL_GetError() has the reason.
static bool decode_blocks(WavReader *reader, int64_t first, int64_t count) {
    int64_t blocks_left = (int64_t)reader->data.length / reader->block_bytes - first;
    uint64_t length = (uint64_t)(int_clamp(blocks_left, 0, count) * reader->block_bytes);
    Buffer piece = {0};
    add_chunk_header(&piece, "RIFF", 0); // SDL takes 0 for "all that follows".
    add_chunk_header(&piece, "WAVEfmt ", reader->format.length);
    buffer_add(&piece, reader->format.bytes, reader->format.length + reader->format.length % 2);
    add_chunk_header(&piece, "data", length);
    file_read_into(reader->file, reader->data.offset + (uint64_t)(first * reader->block_bytes),
                   length, &piece);

    reader->first_sample = first * reader->block_samples;
    reader->sample_count = 0;
    Uint8 *bytes = NULL;
    Uint32 byte_count = 0;
    bool is_good = SDL_LoadWAV_RW(SDL_RWFromConstMem(piece.bytes, (int)piece.length), SDL_TRUE,
                                  &reader->spec, &bytes, &byte_count) &&
                   (byte_count == 0 || convert(reader, bytes, byte_count));
    SDL_FreeWAV(bytes);
    buffer_free(&piece);
    return is_good;
}

static int64_t length_samples(const WavReader *reader) {
    return (int64_t)reader->data.length / reader->block_bytes * reader->block_samples;
}

static bool decode_piece_at(WavReader *reader, int64_t position) {
    bool is_good = decode_blocks(reader, position / reader->block_samples,
                                 PIECE_BYTES / reader->block_bytes + 1);
    if (reader->first_sample + reader->sample_count == length_samples(reader)) {
        // A zip's checksum is compared when a read comes to the end of the file.
        file_read(reader->file, file_length(reader->file), &(char){0}, 0);
    }
    return is_good && position < reader->first_sample + reader->sample_count;
}

static int64_t format_field(const WavReader *reader, size_t offset) {
    const uint8_t *bytes = (const uint8_t *)reader->format.bytes;
    return offset + 1 < reader->format.length ? bytes[offset] | bytes[offset + 1] << 8 : 0;
}

static void close_reader(void *decoder) {
    WavReader *reader = decoder;
    buffer_free(&reader->format);
    free(reader->values);
    free(reader);
}

// Decodes the first block, to learn the format and how many samples a block has. On failure it
// returns NULL, and SDL_GetError() has the reason.
static WavReader *new_reader(FileReader *file, WavLayout layout) {
    if (layout.format.offset == 0 || layout.data.offset == 0) {
        SDL_SetError("%s", tr("its format or its sound is missing"));
        return NULL;
    }
    WavReader *reader = memory_new(1, sizeof *reader);
    reader->file = file;
    reader->data = layout.data;
    file_read_into(file, layout.format.offset, SDL_min(layout.format.length, FORMAT_MAX_BYTES),
                   &reader->format);

    // Some programs state the size of one channel's value as that of a block.
    int64_t bits = format_field(reader, FORMAT_CHANNELS) * format_field(reader, FORMAT_BITS);
    reader->block_bytes = int_max(int_max(format_field(reader, FORMAT_BLOCK_BYTES), bits / 8), 1);
    if (!decode_blocks(reader, 0, 1)) {
        close_reader(reader);
        return NULL;
    }
    reader->block_samples = reader->sample_count;
    return reader;
}

static bool decode_all(WavReader *reader) {
    for (int64_t at = 0; at < length_samples(reader); at += reader->sample_count) {
        if (!decode_piece_at(reader, at)) {
            return false;
        }
    }
    return true;
}

static bool describe(SoundFile *sound_file, FileReader *file, bool verifies, Buffer *why) {
    WavLayout layout = wav_read_layout(file, sound_file->start_offset, true);
    if (layout.is_cut_short) {
        buffer_add_text(why, tr("it is cut short"));
        return false;
    }
    WavReader *reader = new_reader(file, layout);
    bool is_good = reader && (!verifies || decode_all(reader));
    if (is_good) {
        sound_file->samples_per_second = reader->spec.freq;
        sound_file->length_samples = length_samples(reader);
        sound_file->loop_start = layout.loop_start;
        sound_file->loop_end = layout.loop_end;
        is_good = sound_file_can_play(reader->spec.channels, reader->spec.freq, why);
    } else {
        buffer_format(why, tr("it is damaged (%s)"), SDL_GetError());
    }
    if (reader) {
        close_reader(reader);
    }
    return is_good;
}

static void *open_reader(const SoundFile *sound_file, FileReader *file) {
    return new_reader(file, wav_read_layout(file, sound_file->start_offset, false));
}

static void seek(void *decoder, int64_t position) {
    ((WavReader *)decoder)->position = position;
}

static int32_t read_samples(void *decoder, Stereo *out, int32_t count,
                            int32_t *samples_per_second) {
    WavReader *reader = decoder;
    int64_t position = reader->position;
    bool is_decoded =
        position >= reader->first_sample && position < reader->first_sample + reader->sample_count;
    if (!is_decoded && (position >= length_samples(reader) || !decode_piece_at(reader, position))) {
        file_fail(reader->file, tr("it is damaged"));
        return 0;
    }
    int64_t skipped = position - reader->first_sample;
    count = (int32_t)int_min(count, reader->sample_count - skipped);
    int32_t channels = reader->spec.channels;
    const int16_t *values = reader->values + skipped * channels;
    for (int32_t i = 0; i < count; i++, values += channels) {
        out[i] = (Stereo){(float)values[0] / 32768, (float)values[channels - 1] / 32768};
    }
    reader->position += count;
    *samples_per_second = reader->spec.freq;
    return count;
}

static bool is_wav(Bytes start) {
    return sound_file_has_mark(start, 0, "RIFF") && sound_file_has_mark(start, 8, "WAVE");
}

const SoundFormat wav_format = {
    .is_format = is_wav,
    .describe = describe,
    .open = open_reader,
    .close = close_reader,
    .seek = seek,
    .read = read_samples,
};
