// Sound files, and the SoundFonts that play MIDI.
#include "engine/audio/midi.h"
#include "engine/audio/mp3.h"
#include "engine/audio/sampler.h"
#include "engine/containers/memory.h"
#include "tests/fuzz/targets.h"

enum { LISTENED_SAMPLES = 3000 };

static void listen(const SoundFormat *format, void *decoder) {
    int32_t count = 1;
    for (int32_t heard = 0; count > 0 && heard < LISTENED_SAMPLES; heard += count) {
        Stereo block[256];
        int32_t rate = 0;
        count = format->read(decoder, block, COUNT_OF(block), &rate);
        for (int32_t i = 0; i < count; i++) {
            REQUIRE(isfinite(block[i].left) && isfinite(block[i].right), "a sample is no number");
        }
    }
}

static bool describe(SoundFile *sound_file, const SoundFormat *format, Bytes input, bool verifies) {
    const SoundFormat *const formats[] = {format, NULL};
    Decoders decoders = {.sound_formats = formats, .verifies = verifies};
    FileReader *file = file_open_copy(input);
    Buffer why = {0};
    bool is_good = sound_file_describe(sound_file, file, &decoders, &why);
    REQUIRE(is_good || why.length > 0, "a file was refused with no reason");
    buffer_free(&why);
    file_close(file);
    return is_good;
}

// Plays its start, its middle and its loop. `sound_font` may be NULL.
static void play(const SoundFormat *format, Bytes input, FileReader *sound_font) {
    SoundFile checked = {0};
    SoundFile sound_file = {0};
    bool is_whole = describe(&checked, format, input, true);
    if (!describe(&sound_file, format, input, false)) {
        REQUIRE(!is_whole, "`check` passed a file that play refuses");
        return;
    }
    REQUIRE(!is_whole || checked.length_samples == sound_file.length_samples,
            "`check` and play found different lengths");
    FileReader *file = file_open_copy(input);
    format = sound_file.format;
    void *decoder = format->open(&sound_file, file);
    REQUIRE(decoder, "a file that was described cannot be opened");
    if (sound_font) {
        format->take_instruments(decoder, sound_font);
    }
    listen(format, decoder);
    format->seek(decoder, sound_file.length_samples / 2);
    listen(format, decoder);
    format->seek(decoder, sound_file.loop_start);
    listen(format, decoder);
    format->close(decoder);
    file_close(file);
}

void fuzz_midi(Bytes input) {
    play(&midi_format, input, NULL);
}

void fuzz_mp3(Bytes input) {
    play(&mp3_format, input, NULL);
}

static void require_good_copy(const SoundFont *font) {
    int32_t count = sound_font_recording_count(font);
    bool *is_kept = memory_new((size_t)count, sizeof *is_kept);
    for (int32_t i = 0; i < count; i += 2) {
        is_kept[i] = true;
    }
    Buffer bytes = {0};
    REQUIRE(sound_font_write(font, is_kept, &bytes), "a good font cannot be copied");
    FileReader *copy = file_open_copy((Bytes){bytes.bytes, bytes.length});
    REQUIRE(sound_font_check(copy, true), "a pack would hold a damaged font");
    file_close(copy);
    buffer_free(&bytes);
    free(is_kept);
}

void fuzz_sound_font(Bytes input) {
    // A low, a high and a bent note of two programs, and a drum.
    static const char song[] = "MThd\0\0\0\6\0\0\0\1\0\x60MTrk\0\0\0\x23"
                               "\0\x90\0\1\0\x90\x7f\x7f\0\xc1\1\0\x91\x45\x64\0\x99\x24\x64"
                               "\2\xe1\x7f\x7f\2\x81\x45\0\0\xb0\1\x7f\x60\xff\x2f\0";
    FileReader *file = file_open_copy(input);
    SoundFont font = {0};
    if (sound_font_check(file, true) && sound_font_open(&font, file)) {
        require_good_copy(&font);
        play(&midi_format, (Bytes){song, sizeof song - 1}, file);
    }
    sound_font_close(&font);
    file_close(file);
}
