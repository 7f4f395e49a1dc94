#include "tests/unit/test_audio.h"

#include "engine/sdl/decoders.h"
#include "script/assets/sound.h"
#include "script/source/yaml.h"
#include "tests/unit/assert_diagnostics.h"

#include <math.h>
#include <vorbis/vorbisenc.h>

enum { SAMPLES_PER_FRAME = SAMPLES_PER_SECOND / 60 };

static const double TURN = 6.283185307179586;

static void start_afresh(TestAudio *audio) {
    mixer_free(audio->mixer);
    audio->mixer = mixer_new(&audio->bank, asset_cache_sound_loader(audio->assets));
    music_init(&audio->music, &audio->bank, 60);
}

TestAudio *test_audio_new(void) {
    TestAudio *audio = memory_new(1, sizeof *audio);
    audio->files = files_new();
    audio->assets = asset_cache_new();
    audio->volumes = FULL_VOLUMES;
    sound_bank_init(&audio->bank, &sdl_verifying_decoders);
    // A mixer points at its sounds, so they must not move when a test defines more.
    ARRAY_RESERVE_IN(&audio->bank.arena, &audio->bank.sounds, 1000);
    start_afresh(audio);
    return audio;
}

void test_audio_free(TestAudio *audio) {
    mixer_free(audio->mixer);
    asset_cache_free(audio->assets);
    sound_bank_free(&audio->bank);
    files_close(audio->files);
    diag_free(&audio->diag);
    arena_free(&audio->arena);
    free(audio);
}

int32_t test_audio_try(TestAudio *audio, const char *yaml) {
    const char *text = arena_format(&audio->arena, "it: %s", yaml);
    const SourceFile *file = source_file_new(&audio->arena, "game.yaml", text, strlen(text));
    const Node *node = node_get(yaml_read(file, &audio->arena, &audio->diag), "it");
    assert_non_null(node);
    Reader reader = {&audio->diag, &audio->arena, audio->files};
    const char *name = arena_format(&audio->arena, "sound_%d", audio->bank.sounds.count);
    return assets_define_sound(&reader, &audio->bank, name, node);
}

int32_t test_audio_define(TestAudio *audio, const char *yaml) {
    int32_t sound = test_audio_try(audio, yaml);
    assert_nothing_reported(&audio->diag);
    return sound;
}

static float tone_sample(Tones tones, int32_t index) {
    double hertz = tones.hertz[index / tones.samples_per_second];
    return (float)(0.5 * sin(TURN * hertz * index / tones.samples_per_second));
}

static void add_words(Buffer *file, const char *name, const uint32_t *words, size_t count) {
    buffer_add_text(file, name);
    for (size_t i = 0; i < count * 4; i++) {
        buffer_add_byte(file, (char)(words[i / 4] >> 8 * (i % 4)));
    }
}

// Of 8 bits, so that the decoder has to convert it.
void test_audio_make_wav(Tones tones, const uint32_t *loop, Buffer *file) {
    uint32_t rate = (uint32_t)tones.samples_per_second;
    uint32_t count = rate * (uint32_t)tones.seconds;
    add_words(file, "RIFF", (uint32_t[]){36 + count + (loop ? 68 : 0)}, 1);
    add_words(file, "WAVEfmt ", (uint32_t[]){16, 1 | 1 << 16, rate, rate, 1 | 8 << 16}, 5);
    add_words(file, "data", &count, 1);
    for (int32_t i = 0; i < (int32_t)count; i++) {
        buffer_add_byte(file, (char)(128 + lroundf(128 * tone_sample(tones, i))));
    }
    if (loop) {
        add_words(file, "smpl", (uint32_t[16]){60, [8] = 1, [12] = loop[0], loop[1]}, 16);
    }
}

static void add_packet(ogg_stream_state *stream, ogg_packet *packet, Buffer *file) {
    ogg_stream_packetin(stream, packet);
    ogg_page page;
    while (ogg_stream_flush(stream, &page)) {
        buffer_add(file, page.header, (size_t)page.header_len);
        buffer_add(file, page.body, (size_t)page.body_len);
    }
}

void test_audio_make_ogg(Tones tones, const char *const *tags, Buffer *file) {
    vorbis_info info;
    vorbis_comment comment;
    vorbis_dsp_state encoder;
    vorbis_block block;
    ogg_stream_state stream;
    ogg_packet packets[3];
    vorbis_info_init(&info);
    assert_int_equal(vorbis_encode_init_vbr(&info, 1, tones.samples_per_second, 0.5F), 0);
    vorbis_comment_init(&comment);
    for (; *tags; tags++) {
        vorbis_comment_add(&comment, *tags);
    }
    vorbis_analysis_init(&encoder, &info);
    vorbis_block_init(&encoder, &block);
    ogg_stream_init(&stream, 1);
    vorbis_analysis_headerout(&encoder, &comment, &packets[0], &packets[1], &packets[2]);
    for (size_t i = 0; i < COUNT_OF(packets); i++) {
        add_packet(&stream, &packets[i], file);
    }

    int32_t count = tones.seconds * tones.samples_per_second;
    float *samples = vorbis_analysis_buffer(&encoder, count)[0];
    for (int32_t i = 0; i < count; i++) {
        samples[i] = tone_sample(tones, i);
    }
    vorbis_analysis_wrote(&encoder, count);
    vorbis_analysis_wrote(&encoder, 0);
    while (vorbis_analysis_blockout(&encoder, &block) == 1) {
        vorbis_analysis(&block, &packets[0]);
        add_packet(&stream, &packets[0], file);
    }
    ogg_stream_clear(&stream);
    vorbis_block_clear(&block);
    vorbis_dsp_clear(&encoder);
    vorbis_comment_clear(&comment);
    vorbis_info_clear(&info);
}

Clip test_audio_run(TestAudio *audio, int32_t frames) {
    int32_t count = frames * SAMPLES_PER_FRAME;
    int16_t *pcm = ARENA_NEW(&audio->arena, int16_t, 2 * (size_t)count);
    for (size_t frame = 0; frame < (size_t)frames; frame++) {
        mixer_follow(audio->mixer, &audio->music, audio->volumes);
        mixer_load(audio->mixer);
        mixer_read(audio->mixer, pcm + 2 * frame * SAMPLES_PER_FRAME, SAMPLES_PER_FRAME);
        music_step(&audio->music);
    }
    return (Clip){pcm, count};
}

Clip test_audio_hear_effect(TestAudio *audio, const char *yaml, int32_t frames) {
    start_afresh(audio);
    SoundCues cues = {0};
    sound_cues_add(&cues, (SoundCue){test_audio_define(audio, yaml), 100, 100});
    mixer_cue(audio->mixer, &cues);
    return test_audio_run(audio, frames);
}

Clip test_audio_hear_music(TestAudio *audio, const char *yaml, int32_t frames) {
    start_afresh(audio);
    music_change(&audio->music, (MusicChange){test_audio_define(audio, yaml), 100});
    return test_audio_run(audio, frames);
}

Clip clip_part(Clip clip, double from_seconds, double to_seconds) {
    long from = lround(from_seconds * SAMPLES_PER_SECOND);
    long to = lround(to_seconds * SAMPLES_PER_SECOND);
    assert_in_range(to, from + 1, clip.count);
    return (Clip){clip.pcm + 2 * from, (int32_t)(to - from)};
}

double clip_hertz(Clip clip) {
    size_t first = 0;
    size_t last = 0;
    int32_t rises = 0;
    for (size_t i = 1; i < (size_t)clip.count; i++) {
        if (clip.pcm[2 * i - 2] < 0 && clip.pcm[2 * i] >= 0) {
            first = rises++ == 0 ? i : first;
            last = i;
        }
    }
    return rises < 2 ? 0 : (rises - 1.0) * SAMPLES_PER_SECOND / (double)(last - first);
}

double clip_level_at(Clip clip, double hertz) {
    double real = 0;
    double imaginary = 0;
    for (size_t i = 0; i < (size_t)clip.count; i++) {
        double angle = TURN * hertz * (double)i / SAMPLES_PER_SECOND;
        real += clip.pcm[2 * i] * cos(angle);
        imaginary += clip.pcm[2 * i] * sin(angle);
    }
    return 2 * hypot(real, imaginary) / clip.count / 32768;
}

double clip_peak(Clip clip, int32_t ear) {
    int64_t peak = 0;
    for (size_t i = 0; i < (size_t)clip.count; i++) {
        peak = int_max(peak, abs(clip.pcm[2 * i + (size_t)ear]));
    }
    return (double)peak / 32768;
}
