#include "engine/sdl/speaker.h"

#include "engine/audio/mixer.h"
#include "engine/containers/memory.h"

#include <SDL.h>

enum { DEVICE_SAMPLES = 1024, BYTES_PER_SAMPLE = 2 * sizeof(int16_t) };

// A try that fails holds up a frame and may print, so each wait is twice as long as the last.
enum { FIRST_RETRY_MS = 500, LONGEST_RETRY_MS = 64000 };

// What frames have asked for since the mixer was last told.
typedef struct {
    Music music;
    Volumes volumes;
    SoundCues cues;
    bool ends_loading;
} Orders;

struct Speaker {
    const SoundBank *bank; // NULL while it is silent, and then the device is paused.
    SoundLoader loader;
    Mixer *mixer;
    SDL_mutex *mixer_lock; // See mixer.h.
    Orders orders;
    SDL_mutex *orders_lock; // Held only to copy them.

    // Both are NULL in a browser, which has no threads. The device's callback then does the
    // loading.
    SDL_Thread *loading_thread;
    SDL_sem *wake_up;

    bool has_driver;
    SDL_AudioDeviceID device; // 0 while there is none.
    int listed_devices;       // How many SDL knew of, when it was last asked.
    uint64_t tried_at_ms;
    uint64_t retry_ms;
};

// Returns false if the loading is to end.
static bool pass_on_orders(Speaker *speaker) {
    SDL_LockMutex(speaker->orders_lock);
    Orders orders = speaker->orders;
    speaker->orders.cues = (SoundCues){0};
    SDL_UnlockMutex(speaker->orders_lock);

    SDL_LockMutex(speaker->mixer_lock);
    mixer_follow(speaker->mixer, &orders.music, orders.volumes);
    mixer_cue(speaker->mixer, &orders.cues);
    SDL_UnlockMutex(speaker->mixer_lock);
    return !orders.ends_loading;
}

static int keep_loading(void *context) {
    Speaker *speaker = context;
    while (pass_on_orders(speaker)) {
        if (!mixer_load(speaker->mixer)) {
            SDL_SemWait(speaker->wake_up);
        }
    }
    return 0;
}

static void fill_device(void *context, Uint8 *bytes, int length) {
    Speaker *speaker = context;
    if (!speaker->loading_thread) {
        pass_on_orders(speaker);
        mixer_load(speaker->mixer);
    }
    SDL_LockMutex(speaker->mixer_lock);
    mixer_read(speaker->mixer, (int16_t *)bytes, (size_t)length / BYTES_PER_SAMPLE);
    SDL_UnlockMutex(speaker->mixer_lock);
    if (speaker->loading_thread) {
        SDL_SemPost(speaker->wake_up);
    }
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
    speaker->has_driver = false;
    speaker->device = 0;
    speaker->listed_devices = 0;
    speaker->tried_at_ms = SDL_GetTicks64();
    speaker->retry_ms = FIRST_RETRY_MS;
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

Speaker *speaker_open(SoundLoader loader, Buffer *why) {
    Speaker *speaker = memory_new(1, sizeof *speaker);
    speaker->loader = loader;
    speaker->mixer_lock = SDL_CreateMutex();
    speaker->orders_lock = SDL_CreateMutex();
    speaker->wake_up = SDL_CreateSemaphore(0);
    if (!speaker->mixer_lock || !speaker->orders_lock) {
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
        SDL_DestroyMutex(speaker->mixer_lock);
        SDL_DestroyMutex(speaker->orders_lock);
        SDL_DestroySemaphore(speaker->wake_up);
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
    SDL_LockMutex(speaker->orders_lock);
    speaker->orders.music = *music;
    speaker->orders.volumes = volumes;
    sound_cues_append(&speaker->orders.cues, cues);
    SDL_UnlockMutex(speaker->orders_lock);
    if (!speaker->bank) {
        speaker->bank = music->bank;
        speaker->mixer = mixer_new(music->bank, speaker->loader);
        speaker->loading_thread =
            speaker->wake_up ? SDL_CreateThread(keep_loading, "sound loading", speaker) : NULL;
        SDL_PauseAudioDevice(speaker->device, 0);
    } else if (speaker->loading_thread) {
        SDL_SemPost(speaker->wake_up);
    }
}

static void end_loading_thread(Speaker *speaker) {
    SDL_LockMutex(speaker->orders_lock);
    speaker->orders.ends_loading = true;
    SDL_UnlockMutex(speaker->orders_lock);
    SDL_SemPost(speaker->wake_up);
    SDL_WaitThread(speaker->loading_thread, NULL);
    speaker->loading_thread = NULL;
}

void speaker_silence(Speaker *speaker) {
    if (speaker && speaker->bank) {
        // This returns once the device's thread is out of fill_device().
        SDL_PauseAudioDevice(speaker->device, 1);
        if (speaker->loading_thread) {
            end_loading_thread(speaker);
        }
        mixer_free(speaker->mixer);
        speaker->mixer = NULL;
        speaker->bank = NULL;
        speaker->orders = (Orders){0};
    }
}
