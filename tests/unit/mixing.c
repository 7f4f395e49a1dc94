// Files, the state of the music, and what the mixer and the sound device make of them.
#include "engine/audio/loop_tags.h"
#include "engine/containers/memory.h"
#include "engine/sdl/speaker.h"
#include "tests/unit/assert_diagnostics.h"
#include "tests/unit/test_audio.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <math.h>
#include <stdio.h>

static const Tones rising = {(const double[]){300, 500, 700, 900}, 4, 22050};
static const char low_drone[] = "{notes: a4:40, wave: sine, sustain: 100}";
static const char high_drone[] = "{notes: a5:40, wave: sine, sustain: 100}";
static const char scale[] = "{notes: a3 a4 a5 a6, seconds: 4, wave: sine}";

static void add_file(TestAudio *audio, const char *path, Buffer *file) {
    files_add(audio->files, path, file->bytes, file->length);
    buffer_free(file);
}

static void add_ogg(TestAudio *audio, const char *path, const char *tag, const char *other_tag) {
    Buffer file = {0};
    test_audio_make_ogg(rising, (const char *const[]){tag, other_tag, NULL}, &file);
    add_file(audio, path, &file);
}

// The pitch of each second in hundreds of hertz, one digit each. It is measured close to both ends
// of the second, so a loop that is a little long or short shows.
static void assert_seconds(Clip clip, const char *wanted) {
    char heard[16] = {0};
    for (int32_t i = 0; wanted[i] != '\0'; i++) {
        double early = clip_hertz(clip_part(clip, i + 0.002, i + 0.022));
        double late = clip_hertz(clip_part(clip, i + 0.978, i + 0.998));
        heard[i] = (char)(fabs(early - late) < 15 ? '0' + lround(early / 100) : '?');
    }
    assert_string_equal(heard, wanted);
}

TEST(files_loop_by_their_tags_or_by_yaml) {
    TestAudio *audio = test_audio_new();
    add_ogg(audio, "plain.ogg", NULL, NULL);
    add_ogg(audio, "start.ogg", "LOOPSTART=44100", NULL);
    add_ogg(audio, "length.ogg", "LOOPSTART=22050", "LOOPLENGTH=44100");
    add_ogg(audio, "end.ogg", "loopstart=22050", "LOOPEND=44100");
    Buffer file = {0};
    test_audio_make_wav(rising, (uint32_t[]){22050, 66149}, &file);
    add_file(audio, "loop.wav", &file);

    static const char *const cases[][2] = {
        {"plain.ogg", "3579357"},
        {"start.ogg", "3579797"},
        {"length.ogg", "3575757"},
        {"end.ogg", "3555555"},
        {"loop.wav", "3575757"},
        {"{file: length.ogg, loop_start: 0, loop_end: 44100}", "3535353"},
        {"{file: loop.wav, loop_start: 44100}", "3577777"},
        {"{file: length.ogg, loop: false}", "35790"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_seconds(test_audio_hear_music(audio, cases[i][0], 7 * 60), cases[i][1]);
    }
    assert_seconds(test_audio_hear_effect(audio, "length.ogg", 6 * 60), "357900");
    assert_near(clip_peak(test_audio_hear_effect(audio, "{file: loop.wav, volume: 50}", 9), 1),
                0.25, 0.01);
    test_audio_free(audio);
}

TEST(loop_tags_are_read_in_every_usual_spelling) {
    static const struct {
        char *tags[2];
        int64_t start;
        int64_t end;
    } cases[] = {
        {{"LOOP_START=44100", "LOOP_END=88200"}, 44100, 88200},
        {{"Loop-Start=100", "loop_length=50"}, 100, 150},
        {{"LOOP BEGIN= 100 ", "LOOPLEN=50\r\n"}, 100, 150},
        {{"LOOPSTART=00:01.000", "LOOPEND=1:02.5"}, 44100, 2756250},
        {{"LOOPSTART=0:00:02", "LOOPLENGTH=00:00:00,250"}, 88200, 99225},
        {{"LOOPSTART=1:00:00", "TITLE=LOOPEND"}, 158760000, 0},
        {{"LOOPSTART=1.5", "LOOPEND=100.0"}, 66150, 4410000},
        {{"LOOPSTART=44100.0", "LOOPEND="}, 44100, 0},
        {{"COMMENT=LOOPSTART=7", "LOOPSTARTED=9"}, 7, 0},
        {{"LOOPEND=90", "LOOPLENGTH=20"}, 0, 20},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        LoopTags loop = loop_tags_read(cases[i].tags, 2, 44100, 4410000);
        assert_false(loop.is_unreadable);
        assert_int_equal(loop.start, cases[i].start);
        assert_int_equal(loop.end, cases[i].end);
    }
    static char *const unreadable[] = {"LOOPSTART=x", "LOOPSTART=-5", "LOOPSTART=44,100",
                                       "LOOPEND=1::2", "LOOPEND=99999999999999999999"};
    for (size_t i = 0; i < COUNT_OF(unreadable); i++) {
        assert_true(loop_tags_read(&unreadable[i], 1, 44100, 4410000).is_unreadable);
    }
}

TEST(a_broken_file_is_reported_with_its_reason) {
    TestAudio *audio = test_audio_new();
    Buffer ogg = {0};
    Buffer wav = {0};
    test_audio_make_ogg(rising, (const char *const[]){NULL}, &ogg);
    test_audio_make_wav(rising, NULL, &wav);
    files_add(audio->files, "good.wav", wav.bytes, wav.length);
    files_add(audio->files, "cut.ogg", ogg.bytes, ogg.length - 5);
    files_add(audio->files, "cut.wav", wav.bytes, wav.length / 2);
    files_add(audio->files, "head.wav", wav.bytes, 20);
    files_add(audio->files, "song.ogg", "ID3 and so on", 13);
    files_add(audio->files, "none.wav", "", 0);
    ogg.bytes[ogg.length / 2] ^= 1;
    add_file(audio, "bent.ogg", &ogg);
    buffer_free(&wav);

    static const char *const cases[][2] = {
        {"cut.ogg", "it is cut short"},
        {"cut.wav", "it is cut short"},
        {"head.wav", "it is damaged"},
        {"bent.ogg", "it is damaged"},
        {"song.ogg", "it is an MP3 file that is damaged"},
        {"none.wav", "it is not a WAV or OGG file"},
        {"Good.wav", "`good.wav`"},
        {"{file: good.wav, loop_end: 88201}", "past the sound's 88200 samples"},
        {"{file: good.wav, loop_start: 1.5}", "write `33075`"},
        {"{file: good.wav, tempo: 90}", "cannot have `tempo`"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        test_audio_try(audio, cases[i][0]);
        assert_reported(&audio->diag, "game.yaml:1:", cases[i][1]);
    }
    test_audio_free(audio);
}

TEST(one_piece_fades_into_another) {
    TestAudio *audio = test_audio_new();
    double full = clip_level_at(test_audio_hear_music(audio, low_drone, 30), 440);
    int32_t high = test_audio_define(audio, high_drone);
    assert_true(music_change(&audio->music, (MusicChange){high, 100, 120}));
    Clip clip = test_audio_run(audio, 150);
    assert_near(clip_level_at(clip_part(clip, 0.45, 0.55), 440) / full, 0.75, 0.02);
    assert_near(clip_level_at(clip_part(clip, 0.45, 0.55), 880) / full, 0.25, 0.02);
    assert_near(clip_level_at(clip_part(clip, 2.1, 2.5), 440), 0, 0.001);
    assert_near(clip_level_at(clip_part(clip, 2.1, 2.5), 880) / full, 1, 0.02);
    assert_int_equal(audio->music.leaving.sound, NO_SOUND);

    music_change(&audio->music, (MusicChange){NO_SOUND});
    assert_true(clip_peak(clip_part(test_audio_run(audio, 6), 0.02, 0.1), 0) == 0);
    test_audio_free(audio);
}

TEST(music_that_plays_already_only_changes_its_volume) {
    TestAudio *audio = test_audio_new();
    Clip unbroken = clip_part(test_audio_hear_music(audio, scale, 120), 1.6, 2);
    test_audio_hear_music(audio, scale, 90);
    assert_false(music_change(&audio->music, (MusicChange){audio->music.playing.sound, 50}));
    Clip clip = clip_part(test_audio_run(audio, 30), 0.1, 0.5);
    assert_near(clip_level_at(clip, 440) / clip_level_at(unbroken, 440), 0.5, 0.01);
    test_audio_free(audio);
}

TEST(a_jingle_holds_the_music) {
    TestAudio *audio = test_audio_new();
    test_audio_hear_music(audio, scale, 90);
    music_start_jingle(&audio->music, test_audio_define(audio, "{notes: e5, seconds: 0.97}"), 100);
    Clip clip = test_audio_run(audio, 120);
    assert_near(clip_hertz(clip_part(clip, 0.1, 0.9)), 659.3, 1);
    assert_near(clip_hertz(clip_part(clip, 1.1, 1.45)), 440, 1);
    assert_near(clip_hertz(clip_part(clip, 1.55, 2)), 880, 1);
    test_audio_free(audio);
}

TEST(music_can_resume_where_it_was_left) {
    TestAudio *audio = test_audio_new();
    test_audio_hear_music(audio, scale, 130);
    int32_t battle = test_audio_define(audio, low_drone);
    for (int32_t resumes = 1; resumes >= 0; resumes--) {
        music_change(&audio->music, (MusicChange){battle, 100});
        test_audio_run(audio, 60);
        music_change(&audio->music, (MusicChange){0, 100, .resumes = resumes});
        assert_near(clip_hertz(clip_part(test_audio_run(audio, 30), 0.1, 0.5)), resumes ? 880 : 220,
                    1);
    }
    test_audio_free(audio);
}

static void name_of(void *context, LinkKind kind, int64_t number, Buffer *name) {
    const SoundBank *bank = context;
    assert_int_equal(kind, LINK_SOUND);
    buffer_add_text(name, number == NO_SOUND ? "" : bank->names.names.items[number]);
}

static int64_t number_of(void *context, LinkKind kind, const char *name) {
    assert_int_equal(kind, LINK_SOUND);
    return name_table_find(&((const SoundBank *)context)->names, name);
}

static void save(TestAudio *audio, Buffer *bytes) {
    Archive *archive = archive_new_writer((Links){&audio->bank, name_of, number_of});
    music_transfer(archive, &audio->music);
    volumes_transfer(archive, &audio->volumes);
    archive_finish(archive, bytes);
    archive_free(archive);
}

static void load(TestAudio *audio, const Buffer *bytes) {
    Links links = {&audio->bank, name_of, number_of};
    Archive *archive = archive_new_reader(links, bytes->bytes, bytes->length);
    music_init(&audio->music, &audio->bank, 60);
    music_transfer(archive, &audio->music);
    volumes_transfer(archive, &audio->volumes);
    assert_null(archive_damage(archive));
    archive_free(archive);
}

TEST(a_load_takes_the_music_back_to_its_place) {
    TestAudio *audio = test_audio_new();
    add_ogg(audio, "loop.ogg", "LOOPSTART=22050", "LOOPLENGTH=44100");
    test_audio_hear_music(audio, "loop.ogg", 4 * 60);
    Buffer bytes = {0};
    save(audio, &bytes);
    test_audio_run(audio, 50);
    load(audio, &bytes);
    assert_seconds(clip_part(test_audio_run(audio, 3 * 60), 1, 3), "57");

    TestAudio *later = test_audio_new(); // A version of the game without that sound.
    load(later, &bytes);
    assert_true(clip_peak(test_audio_run(later, 10), 0) == 0);
    buffer_free(&bytes);
    test_audio_free(later);
    test_audio_free(audio);
}

TEST(saving_and_loading_in_every_frame_changes_nothing) {
    TestAudio *audios[] = {test_audio_new(), test_audio_new()};
    Buffer ends[2] = {0};
    for (int32_t reloads = 0; reloads < 2; reloads++) {
        TestAudio *audio = audios[reloads];
        test_audio_define(audio, scale);
        test_audio_define(audio, low_drone);
        test_audio_define(audio, "{notes: c, seconds: 0.1}");
        for (int32_t frame = 0; frame < 100; frame++) {
            if (frame % 23 == 0) {
                music_change(&audio->music, (MusicChange){frame % 2, frame, 17, .resumes = true});
            } else if (frame % 40 == 0) {
                music_start_jingle(&audio->music, 2, 70);
            }
            music_step(&audio->music);
            buffer_truncate(&ends[reloads], 0);
            save(audio, &ends[reloads]);
            if (reloads) {
                load(audio, &ends[reloads]);
            }
        }
    }
    assert_true(audios[1]->music.playing.elapsed_frames > 23);
    assert_int_equal(ends[0].length, ends[1].length);
    assert_memory_equal(ends[0].bytes, ends[1].bytes, ends[0].length);
    for (size_t i = 0; i < COUNT_OF(audios); i++) {
        buffer_free(&ends[i]);
        test_audio_free(audios[i]);
    }
}

TEST(effects_take_their_cue_and_the_players_volume) {
    TestAudio *audio = test_audio_new();
    double full = clip_level_at(test_audio_hear_music(audio, low_drone, 30), 440);
    SoundCues cues = {0};
    for (int32_t i = 1; i <= 50; i++) {
        sound_cues_add(&cues,
                       (SoundCue){0, .percent = i, .pitch_percent = 150, .pan_percent = -100});
    }
    audio->volumes = (Volumes){.music_percent = 0, .sound_percent = 50};
    mixer_cue(audio->mixer, &cues);
    Clip clip = clip_part(test_audio_run(audio, 30), 0.1, 0.5);
    assert_near(clip_level_at(clip, 660) / full, 0.25, 0.01);
    assert_true(clip_peak(clip, 1) == 0);

    sound_cues_add(&cues, (SoundCue){NO_SOUND});
    mixer_cue(audio->mixer, &cues);
    assert_true(clip_peak(clip_part(test_audio_run(audio, 6), 0.02, 0.1), 0) == 0);
    test_audio_free(audio);
}

TEST(one_effect_is_stopped_alone) {
    TestAudio *audio = test_audio_new();
    int32_t low = test_audio_define(audio, low_drone);
    int32_t high = test_audio_define(audio, high_drone);
    SoundCues cues = {0};
    sound_cues_add(&cues, (SoundCue){low, 100, 100});
    sound_cues_add(&cues, (SoundCue){high, 100, 100});
    mixer_cue(audio->mixer, &cues);
    double full = clip_level_at(clip_part(test_audio_run(audio, 30), 0.1, 0.5), 880);

    // The host gathers several frames: a cue that comes before the stop is not heard either.
    SoundCues gathered = {0};
    sound_cues_add(&gathered, (SoundCue){low, 100, 100});
    cues = (SoundCues){0};
    sound_cues_stop(&cues, low);
    sound_cues_append(&gathered, &cues);
    mixer_cue(audio->mixer, &gathered);
    Clip clip = clip_part(test_audio_run(audio, 30), 0.1, 0.5);
    assert_near(clip_level_at(clip, 440), 0, 0.001);
    assert_near(clip_level_at(clip, 880) / full, 1, 0.02);
    test_audio_free(audio);
}

TEST(ambient_loops_play_under_the_music_and_a_jingle_and_fade_one_by_one) {
    TestAudio *audio = test_audio_new();
    double full = clip_level_at(test_audio_hear_music(audio, low_drone, 30), 440);
    int32_t low = audio->music.playing.sound;
    int32_t high = test_audio_define(audio, high_drone);
    music_start_ambient(&audio->music, (MusicChange){high, 50});
    music_start_ambient(&audio->music, (MusicChange){low, 100, .pitch_percent = 150});
    Clip clip = clip_part(test_audio_run(audio, 30), 0.1, 0.5);
    assert_near(clip_level_at(clip, 440) / full, 1, 0.02);
    assert_near(clip_level_at(clip, 660) / full, 1, 0.02);
    assert_near(clip_level_at(clip, 880) / full, 0.5, 0.02);

    music_start_jingle(&audio->music, test_audio_define(audio, "{notes: ., seconds: 9}"), 100);
    music_stop_ambient(&audio->music, low, 120);
    clip = test_audio_run(audio, 150);
    assert_near(clip_level_at(clip_part(clip, 0.45, 0.55), 660) / full, 0.75, 0.02);
    clip = clip_part(clip, 2.1, 2.5);
    assert_near(clip_level_at(clip, 440) + clip_level_at(clip, 660), 0, 0.002);
    assert_near(clip_level_at(clip, 880) / full, 0.5, 0.02);
    test_audio_free(audio);
}

TEST(music_keeps_its_place_when_its_pitch_changes) {
    TestAudio *audio = test_audio_new();
    test_audio_hear_music(audio, scale, 60);
    music_change(&audio->music,
                 (MusicChange){audio->music.playing.sound, 100, .pitch_percent = 200});
    Clip clip = test_audio_run(audio, 60);
    assert_near(clip_hertz(clip_part(clip, 0.05, 0.45)), 2 * 440, 2);
    assert_near(clip_hertz(clip_part(clip, 0.55, 0.95)), 2 * 880, 2);
    test_audio_free(audio);
}

// SDL's driver `disk` writes what a device would play to this file.
static const char heard_path[] = "mixing-heard.raw";

static void plug_in(const char *path) {
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", path, 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "5", 1); // Much faster, and the loading could fall behind.
}

// What has gone to the device so far, from the block that has its first sound.
static Clip read_heard(int32_t wanted_samples) {
    enum { BLOCK_SAMPLES = 1024 };
    static int16_t pcm[2 * 7 * SAMPLES_PER_SECOND];
    Clip clip = {pcm};
    FILE *file = fopen(heard_path, "rb");
    while (file && clip.count < wanted_samples &&
           fread(pcm + 2 * (size_t)clip.count, 4, BLOCK_SAMPLES, file) == BLOCK_SAMPLES) {
        clip.count +=
            clip.count > 0 || clip_peak((Clip){pcm, BLOCK_SAMPLES}, 0) > 0 ? BLOCK_SAMPLES : 0;
    }
    if (file) {
        fclose(file);
    }
    return clip;
}

// Holds the music's state still until the device has taken so many seconds, and closes the speaker.
static Clip listen_to(Speaker *speaker, TestAudio *audio, int32_t seconds) {
    enum { MOST_TRIES = 3000 };
    int32_t wanted_samples = seconds * SAMPLES_PER_SECOND;
    Clip clip = {0};
    for (int32_t i = 0; i < MOST_TRIES && clip.count < wanted_samples; i++) {
        speaker_play(speaker, &audio->music, FULL_VOLUMES, &(SoundCues){0});
        SDL_Delay(10);
        clip = read_heard(wanted_samples);
    }
    speaker_close(speaker);
    remove(heard_path);
    return clip;
}

TEST(the_device_is_given_the_looping_music_and_an_effect) {
    TestAudio *audio = test_audio_new();
    add_ogg(audio, "loop.ogg", "LOOPSTART=22050", "LOOPLENGTH=44100");
    music_change(&audio->music, (MusicChange){test_audio_define(audio, "loop.ogg"), 100});
    SoundCues cues = {0};
    sound_cues_add(&cues,
                   (SoundCue){test_audio_define(audio, "{notes: . a6 .:2, seconds: 1}"), 100, 100});

    plug_in(heard_path);
    Buffer why = {0};
    Speaker *speaker = speaker_open(asset_cache_sound_loader(audio->assets), &why);
    assert_int_equal(why.length, 0);
    speaker_play(speaker, &audio->music, FULL_VOLUMES, &cues);

    Clip clip = listen_to(speaker, audio, 6);
    assert_seconds(clip, "357575");
    assert_true(clip_level_at(clip_part(clip, 0.25, 0.5), 1760) > 0.05);
    assert_true(clip_level_at(clip_part(clip, 0.6, 3), 1760) < 0.001);
    test_audio_free(audio);
}

// The music is then heard from where it has got to, and an effect from the silence is not.
TEST(a_device_that_comes_late_or_comes_back_is_opened) {
    static const struct {
        const char *driver;
        const char *path;
        bool opens;
    } starts[] = {
        {"no_such_driver", heard_path, false},
        {"disk", "no/such/folder", false},
        {"disk", "/dev/full", true}, // SDL takes a failed write for an unplugged device.
    };
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        TestAudio *audio = test_audio_new();
        SoundCues cues = {0};
        sound_cues_add(&cues, (SoundCue){test_audio_define(audio, "{notes: a7:40}"), 100, 100});
        test_audio_hear_music(audio, scale, 130);

        plug_in(starts[i].path);
        SDL_setenv("SDL_AUDIODRIVER", starts[i].driver, 1);
        Buffer why = {0};
        Speaker *speaker = speaker_open(asset_cache_sound_loader(audio->assets), &why);
        assert_int_equal(why.length == 0, starts[i].opens);
        speaker_play(speaker, &audio->music, FULL_VOLUMES, &cues);

        plug_in(heard_path);
        Clip clip = clip_part(listen_to(speaker, audio, 1), 0.1, 0.5);
        assert_near(clip_hertz(clip), 880, 1);
        assert_true(clip_level_at(clip, 3520) < 0.001);
        buffer_free(&why);
        test_audio_free(audio);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_loop_by_their_tags_or_by_yaml),
        cmocka_unit_test(loop_tags_are_read_in_every_usual_spelling),
        cmocka_unit_test(a_broken_file_is_reported_with_its_reason),
        cmocka_unit_test(one_piece_fades_into_another),
        cmocka_unit_test(music_that_plays_already_only_changes_its_volume),
        cmocka_unit_test(a_jingle_holds_the_music),
        cmocka_unit_test(music_can_resume_where_it_was_left),
        cmocka_unit_test(a_load_takes_the_music_back_to_its_place),
        cmocka_unit_test(saving_and_loading_in_every_frame_changes_nothing),
        cmocka_unit_test(effects_take_their_cue_and_the_players_volume),
        cmocka_unit_test(one_effect_is_stopped_alone),
        cmocka_unit_test(ambient_loops_play_under_the_music_and_a_jingle_and_fade_one_by_one),
        cmocka_unit_test(music_keeps_its_place_when_its_pitch_changes),
        cmocka_unit_test(the_device_is_given_the_looping_music_and_an_effect),
        cmocka_unit_test(a_device_that_comes_late_or_comes_back_is_opened),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
