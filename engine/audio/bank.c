#include "engine/audio/bank.h"

void sound_bank_init(SoundBank *bank, const Decoders *decoders) {
    *bank = (SoundBank){.decoders = decoders};
    for (int32_t cue = 0; cue < CUE_COUNT; cue++) {
        bank->window_sounds[cue] = NO_SOUND;
    }
}

void sound_bank_free(SoundBank *bank) {
    arena_free(&bank->arena);
    *bank = (SoundBank){0};
}

int32_t sound_bank_put(SoundBank *bank, const char *name, Sound sound) {
    int32_t number = name_table_find(&bank->names, name);
    if (number != NOT_FOUND) {
        bank->sounds.items[number] = sound;
        return number;
    }
    ARRAY_PUSH_IN(&bank->arena, &bank->sounds, sound);
    return name_table_add(&bank->names, &bank->arena, arena_text(&bank->arena, name));
}

int64_t sound_length_frames(const Sound *sound, int32_t frames_per_second) {
    int64_t rate = sound->samples_per_second;
    return (sound->length_samples * frames_per_second + rate - 1) / rate;
}
