#include "engine/sdl/speaker.h"

#include "engine/audio/mixer.h"
#include "engine/containers/memory.h"

#include <SDL.h>

enum { DEVICE_SAMPLES = 1024, BYTES_PER_SAMPLE = 2 * sizeof(int16_t) };

// A try that fails holds up a frame and may print, so each wait is twice as long as the last.
enum { FIRST_RETRY_MS = 500, LONGEST_RETRY_MS = 64000 };

// What frames have asked for since the device last took samples.
typedef struct {
    Music music;
    Volumes volumes;
    SoundCues cues;
} Orders;

struct Speaker {
    const SoundBank *bank; // NULL while it is silent, and then the device is paused.
    Mixer *mixer;          // The device's thread has it to itself.
    SDL_mutex *lock;       // Held only to copy `orders`.
    Orders orders;

    bool has_driver;
    SDL_AudioDeviceID device; // 0 while there is none.
    int listed_devices;       // How many SDL knew of, when it was last asked.
    uint64_t tried_at_ms;
    uint64_t retry_ms;
};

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

// Opens the system's default device, paused. On failure SDL_GetError() has the reason.
static bool open_device(Speaker *speaker) {
    const SDL_AudioSpec format = {
        .freq = SAMPLES_PER_SECOND,
        .format = AUDIO_S16SYS,
        .channels = 2,
        .samples = DEVICE_SAMPLES,
        .callback = fill_device,
        .userdata = speaker,
    };
    speaker->has_driver = speaker->has_driver || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (speaker->has_driver) {
        speaker->listed_devices = SDL_GetNumAudioDevices(0);
        // With no changes allowed, SDL converts to whatever the device wants.
        speaker->device = SDL_OpenAudioDevice(NULL, 0, &format, NULL, 0);
    }
    speaker->tried_at_ms = SDL_GetTicks64();
    speaker->retry_ms = SDL_clamp(2 * speaker->retry_ms, FIRST_RETRY_MS, LONGEST_RETRY_MS);
    return speaker->device != 0;
}

// The driver goes too, because what was lost may be its connection to a sound server.
static void close_device(Speaker *speaker) {
    speaker_silence(speaker);
    if (speaker->device) {
        SDL_CloseAudioDevice(speaker->device);
    }
    if (speaker->has_driver) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    *speaker = (Speaker){
        .lock = speaker->lock, .tried_at_ms = SDL_GetTicks64(), .retry_ms = FIRST_RETRY_MS};
}

// Returns whether there is a device now. SDL stops one that is unplugged, and opens no other.
static bool keep_device_open(Speaker *speaker) {
    if (speaker->device && SDL_GetAudioDeviceStatus(speaker->device) != SDL_AUDIO_STOPPED) {
        return true;
    }
    if (speaker->device) {
        close_device(speaker);
    }
    int listed = speaker->has_driver ? SDL_GetNumAudioDevices(0) : 0;
    if (listed > speaker->listed_devices) { // One has been plugged in.
        speaker->retry_ms = 0;
    }
    speaker->listed_devices = listed;
    return SDL_GetTicks64() - speaker->tried_at_ms >= speaker->retry_ms && open_device(speaker);
}

Speaker *speaker_open(Buffer *why) {
    Speaker *speaker = memory_new(1, sizeof *speaker);
    speaker->lock = SDL_CreateMutex();
    if (!speaker->lock) {
        abort();
    }
    if (!open_device(speaker)) {
        buffer_add_text(why, SDL_GetError());
    }
    return speaker;
}

void speaker_close(Speaker *speaker) {
    if (speaker) {
        close_device(speaker);
        SDL_DestroyMutex(speaker->lock);
        free(speaker);
    }
}

void speaker_play(Speaker *speaker, const Music *music, Volumes volumes, const SoundCues *cues) {
    if (!speaker || !keep_device_open(speaker)) {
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
        SDL_PauseAudioDevice(speaker->device, 0);
    }
}

void speaker_silence(Speaker *speaker) {
    if (speaker && speaker->bank) {
        // This returns once the device's thread is out of fill_device().
        SDL_PauseAudioDevice(speaker->device, 1);
        mixer_free(speaker->mixer);
        speaker->mixer = NULL;
        speaker->bank = NULL;
        speaker->orders = (Orders){0};
    }
}
