#include "engine/sdl/speaker.h"

#include "engine/audio/mixer.h"
#include "engine/base/memory.h"

#include <SDL.h>
#include <SDL_mixer.h>

enum { DEVICE_SAMPLES = 1024, BYTES_PER_SAMPLE = 2 * sizeof(int16_t) };

// What frames have asked for since the device last took samples.
typedef struct {
    Music music;
    Volumes volumes;
    SoundCues cues;
} Orders;

struct Speaker {
    const SoundBank *bank; // NULL while it is silent.
    Mixer *mixer;          // The device's thread has it to itself.
    SDL_mutex *lock;       // Held only to copy `orders`.
    Orders orders;
};

Speaker *speaker_open(Buffer *why) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        buffer_add_text(why, SDL_GetError());
        return NULL;
    }
    // With no changes allowed, SDL converts to whatever the device wants.
    SDL_mutex *lock = SDL_CreateMutex();
    if (!lock ||
        Mix_OpenAudioDevice(SAMPLES_PER_SECOND, AUDIO_S16SYS, 2, DEVICE_SAMPLES, NULL, 0) != 0) {
        buffer_add_text(why, SDL_GetError());
        SDL_DestroyMutex(lock);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return NULL;
    }
    Speaker *speaker = memory_new(1, sizeof *speaker);
    speaker->lock = lock;
    return speaker;
}

void speaker_close(Speaker *speaker) {
    if (speaker) {
        speaker_silence(speaker);
        Mix_CloseAudio();
        Mix_Quit();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        SDL_DestroyMutex(speaker->lock);
        free(speaker);
    }
}

static void fill_device(void *context, Uint8 *bytes, int length) {
    Speaker *speaker = context;
    SDL_LockMutex(speaker->lock);
    Orders orders = speaker->orders;
    speaker->orders.cues = (SoundCues){0};
    SDL_UnlockMutex(speaker->lock);

    mixer_follow(speaker->mixer, &orders.music, orders.volumes);
    mixer_cue(speaker->mixer, &orders.cues);
    mixer_read(speaker->mixer, (int16_t *)bytes, (size_t)length / BYTES_PER_SAMPLE);
}

void speaker_play(Speaker *speaker, const Music *music, Volumes volumes, const SoundCues *cues) {
    if (!speaker) {
        return;
    }
    if (music->bank != speaker->bank) {
        speaker_silence(speaker);
    }
    SDL_LockMutex(speaker->lock);
    speaker->orders.music = *music;
    speaker->orders.volumes = volumes;
    sound_cues_append(&speaker->orders.cues, cues);
    SDL_UnlockMutex(speaker->lock);
    if (!speaker->bank) {
        speaker->bank = music->bank;
        speaker->mixer = mixer_new(music->bank);
        Mix_HookMusic(fill_device, speaker);
    }
}

void speaker_silence(Speaker *speaker) {
    if (speaker && speaker->bank) {
        Mix_HookMusic(NULL, NULL); // Returns once the device's thread is out of fill_device().
        mixer_free(speaker->mixer);
        *speaker = (Speaker){.lock = speaker->lock};
    }
}
