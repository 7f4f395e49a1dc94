#include "engine/sdl/wav.h"

#include "engine/containers/memory.h"

#include <SDL.h>

// Makes 16-bit values of `bytes`, at the same rate and with the same channels.
static bool convert(SoundFile *sound_file, const SDL_AudioSpec *spec, const Uint8 *bytes,
                    Uint32 length, Arena *arena) {
    SDL_AudioCVT converter;
    if (SDL_BuildAudioCVT(&converter, spec->format, 1, spec->freq, AUDIO_S16SYS, 1, spec->freq) <
        0) {
        return false;
    }
    converter.len = (int)length;
    converter.buf = memory_new((size_t)length + 1, (size_t)converter.len_mult);
    SDL_memcpy(converter.buf, bytes, length);
    bool is_good = SDL_ConvertAudio(&converter) == 0;
    if (is_good) {
        size_t values = (size_t)converter.len_cvt / sizeof(int16_t);
        sound_file->pcm = arena_copy(arena, converter.buf, values, sizeof(int16_t));
        sound_file->length_samples = (int64_t)values / spec->channels;
    }
    free(converter.buf);
    return is_good;
}

bool decode_wav(SoundFile *sound_file, Arena *arena, Buffer *why) {
    SDL_RWops *file = SDL_RWFromConstMem(sound_file->file.bytes, (int)sound_file->file.length);
    SDL_AudioSpec spec;
    Uint8 *bytes = NULL;
    Uint32 length = 0;
    bool is_good = SDL_LoadWAV_RW(file, SDL_TRUE, &spec, &bytes, &length) != NULL;
    if (is_good) {
        sound_file->channels = spec.channels;
        sound_file->samples_per_second = spec.freq;
        is_good = length == 0 || convert(sound_file, &spec, bytes, length, arena);
        SDL_FreeWAV(bytes);
    }
    if (!is_good) {
        buffer_format(why, "it is damaged (%s)", SDL_GetError());
    }
    return is_good;
}
