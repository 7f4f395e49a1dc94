// Files, the state of the music, and what the mixer and the sound device make of them.
#include "engine/audio/loop_tags.h"
#include "engine/containers/memory.h"
#include "engine/sdl/speaker.h"
#include "tests/unit/booth.h"
#include "tests/unit/findings.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <math.h>
#include <stdio.h>

static const Tones rising = {(const double[]){300, 500, 700, 900}, 4, 22050};
static const char low_drone[] = "{notes: a4:40, wave: sine, sustain: 100}";
static const char high_drone[] = "{notes: a5:40, wave: sine, sustain: 100}";
static const char scale[] = "{notes: a3 a4 a5 a6, seconds: 4, wave: sine}";

static void add_file(Booth *booth, const char *path, Buffer *file) {
    files_add(booth->files, path, file->bytes, file->length);
    buffer_free(file);
}

static void add_ogg(Booth *booth, const char *path, const char *tag, const char *other_tag) {
    Buffer file = {0};
    booth_make_ogg(rising, (const char *const[]){tag, other_tag, NULL}, &file);
    add_file(booth, path, &file);
}

// The pitch of each second in hundreds of hertz, one digit each. It is measured close to both ends
// of the second, so a loop that is a little long or short shows.
static void assert_seconds(Take take, const char *wanted) {
    char heard[16] = {0};
    for (int32_t i = 0; wanted[i] != '\0'; i++) {
        double early = take_hertz(take_part(take, i + 0.002, i + 0.022));
        double late = take_hertz(take_part(take, i + 0.978, i + 0.998));
        heard[i] = (char)(fabs(early - late) < 15 ? '0' + lround(early / 100) : '?');
    }
    assert_string_equal(heard, wanted);
}

TEST(files_loop_by_their_tags_or_by_yaml) {
    Booth *booth = booth_new();
    add_ogg(booth, "plain.ogg", NULL, NULL);
    add_ogg(booth, "start.ogg", "LOOPSTART=44100", NULL);
    add_ogg(booth, "length.ogg", "LOOPSTART=22050", "LOOPLENGTH=44100");
    add_ogg(booth, "end.ogg", "loopstart=22050", "LOOPEND=44100");
    Buffer file = {0};
    booth_make_wav(rising, (uint32_t[]){22050, 66149}, &file);
    add_file(booth, "loop.wav", &file);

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
        assert_seconds(booth_hear_music(booth, cases[i][0], 7 * 60), cases[i][1]);
    }
    assert_seconds(booth_hear_effect(booth, "length.ogg", 6 * 60), "357900");
    assert_near(take_peak(booth_hear_effect(booth, "{file: loop.wav, volume: 50}", 9), 1), 0.25,
                0.01);
    booth_free(booth);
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
    Booth *booth = booth_new();
    Buffer ogg = {0};
    Buffer wav = {0};
    booth_make_ogg(rising, (const char *const[]){NULL}, &ogg);
    booth_make_wav(rising, NULL, &wav);
    files_add(booth->files, "good.wav", wav.bytes, wav.length);
    files_add(booth->files, "cut.ogg", ogg.bytes, ogg.length - 5);
    files_add(booth->files, "cut.wav", wav.bytes, wav.length / 2);
    files_add(booth->files, "head.wav", wav.bytes, 20);
    files_add(booth->files, "song.ogg", "ID3 and so on", 13);
    files_add(booth->files, "none.wav", "", 0);
    ogg.bytes[ogg.length / 2] ^= 1;
    add_file(booth, "bent.ogg", &ogg);
    buffer_free(&wav);

    static const char *const cases[][2] = {
        {"cut.ogg", "it is cut short"},
        {"cut.wav", "it is cut short"},
        {"head.wav", "it is damaged"},
        {"bent.ogg", "it is damaged"},
        {"song.ogg", "it is an MP3 file; convert it"},
        {"none.wav", "it is not a WAV or OGG file"},
        {"Good.wav", "`good.wav`"},
        {"{file: good.wav, loop_end: 88201}", "past the sound's 88200 samples"},
        {"{file: good.wav, loop_start: 1.5}", "write `33075`"},
        {"{file: good.wav, tempo: 90}", "cannot have `tempo`"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        booth_try(booth, cases[i][0]);
        assert_reported(&booth->diag, "game.yaml:1:", cases[i][1]);
    }
    booth_free(booth);
}

TEST(one_piece_fades_into_another) {
    Booth *booth = booth_new();
    double full = take_level_at(booth_hear_music(booth, low_drone, 30), 440);
    int32_t high = booth_define(booth, high_drone);
    assert_true(music_change(&booth->music, (MusicChange){high, 100, 120}));
    Take take = booth_run(booth, 150);
    assert_near(take_level_at(take_part(take, 0.45, 0.55), 440) / full, 0.75, 0.02);
    assert_near(take_level_at(take_part(take, 0.45, 0.55), 880) / full, 0.25, 0.02);
    assert_near(take_level_at(take_part(take, 2.1, 2.5), 440), 0, 0.001);
    assert_near(take_level_at(take_part(take, 2.1, 2.5), 880) / full, 1, 0.02);
    assert_int_equal(booth->music.leaving.sound, NO_SOUND);

    music_change(&booth->music, (MusicChange){NO_SOUND});
    assert_true(take_peak(take_part(booth_run(booth, 6), 0.02, 0.1), 0) == 0);
    booth_free(booth);
}

TEST(music_that_plays_already_only_changes_its_volume) {
    Booth *booth = booth_new();
    Take unbroken = take_part(booth_hear_music(booth, scale, 120), 1.6, 2);
    booth_hear_music(booth, scale, 90);
    assert_false(music_change(&booth->music, (MusicChange){booth->music.playing.sound, 50}));
    Take take = take_part(booth_run(booth, 30), 0.1, 0.5);
    assert_near(take_level_at(take, 440) / take_level_at(unbroken, 440), 0.5, 0.01);
    booth_free(booth);
}

TEST(a_jingle_holds_the_music) {
    Booth *booth = booth_new();
    booth_hear_music(booth, scale, 90);
    music_start_jingle(&booth->music, booth_define(booth, "{notes: e5, seconds: 0.97}"), 100);
    Take take = booth_run(booth, 120);
    assert_near(take_hertz(take_part(take, 0.1, 0.9)), 659.3, 1);
    assert_near(take_hertz(take_part(take, 1.1, 1.45)), 440, 1);
    assert_near(take_hertz(take_part(take, 1.55, 2)), 880, 1);
    booth_free(booth);
}

TEST(music_can_resume_where_it_was_left) {
    Booth *booth = booth_new();
    booth_hear_music(booth, scale, 130);
    int32_t battle = booth_define(booth, low_drone);
    for (int32_t resumes = 1; resumes >= 0; resumes--) {
        music_change(&booth->music, (MusicChange){battle, 100});
        booth_run(booth, 60);
        music_change(&booth->music, (MusicChange){0, 100, .resumes = resumes});
        assert_near(take_hertz(take_part(booth_run(booth, 30), 0.1, 0.5)), resumes ? 880 : 220, 1);
    }
    booth_free(booth);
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

static void save(Booth *booth, Buffer *bytes) {
    Archive *archive = archive_new_writer((Links){&booth->bank, name_of, number_of});
    music_transfer(archive, &booth->music);
    volumes_transfer(archive, &booth->volumes);
    archive_finish(archive, bytes);
    archive_free(archive);
}

static void load(Booth *booth, const Buffer *bytes) {
    Links links = {&booth->bank, name_of, number_of};
    Archive *archive = archive_new_reader(links, bytes->bytes, bytes->length);
    music_init(&booth->music, &booth->bank, 60);
    music_transfer(archive, &booth->music);
    volumes_transfer(archive, &booth->volumes);
    assert_null(archive_damage(archive));
    archive_free(archive);
}

TEST(a_load_takes_the_music_back_to_its_place) {
    Booth *booth = booth_new();
    add_ogg(booth, "loop.ogg", "LOOPSTART=22050", "LOOPLENGTH=44100");
    booth_hear_music(booth, "loop.ogg", 4 * 60);
    Buffer bytes = {0};
    save(booth, &bytes);
    booth_run(booth, 50);
    load(booth, &bytes);
    assert_seconds(take_part(booth_run(booth, 3 * 60), 1, 3), "57");

    Booth *later = booth_new(); // A version of the game without that sound.
    load(later, &bytes);
    assert_true(take_peak(booth_run(later, 10), 0) == 0);
    buffer_free(&bytes);
    booth_free(later);
    booth_free(booth);
}

TEST(saving_and_loading_in_every_frame_changes_nothing) {
    Booth *booths[] = {booth_new(), booth_new()};
    Buffer ends[2] = {0};
    for (int32_t reloads = 0; reloads < 2; reloads++) {
        Booth *booth = booths[reloads];
        booth_define(booth, scale);
        booth_define(booth, low_drone);
        booth_define(booth, "{notes: c, seconds: 0.1}");
        for (int32_t frame = 0; frame < 100; frame++) {
            if (frame % 23 == 0) {
                music_change(&booth->music, (MusicChange){frame % 2, frame, 17, .resumes = true});
            } else if (frame % 40 == 0) {
                music_start_jingle(&booth->music, 2, 70);
            }
            music_step(&booth->music);
            buffer_truncate(&ends[reloads], 0);
            save(booth, &ends[reloads]);
            if (reloads) {
                load(booth, &ends[reloads]);
            }
        }
    }
    assert_true(booths[1]->music.playing.elapsed_frames > 23);
    assert_int_equal(ends[0].length, ends[1].length);
    assert_memory_equal(ends[0].bytes, ends[1].bytes, ends[0].length);
    for (size_t i = 0; i < COUNT_OF(booths); i++) {
        buffer_free(&ends[i]);
        booth_free(booths[i]);
    }
}

TEST(effects_take_their_cue_and_the_players_volume) {
    Booth *booth = booth_new();
    double full = take_level_at(booth_hear_music(booth, low_drone, 30), 440);
    SoundCues cues = {0};
    for (int32_t i = 1; i <= 50; i++) {
        sound_cues_add(&cues,
                       (SoundCue){0, .percent = i, .pitch_percent = 150, .pan_percent = -100});
    }
    booth->volumes = (Volumes){.music_percent = 0, .sound_percent = 50};
    mixer_cue(booth->mixer, &cues);
    Take take = take_part(booth_run(booth, 30), 0.1, 0.5);
    assert_near(take_level_at(take, 660) / full, 0.25, 0.01);
    assert_true(take_peak(take, 1) == 0);

    sound_cues_add(&cues, (SoundCue){NO_SOUND});
    mixer_cue(booth->mixer, &cues);
    assert_true(take_peak(take_part(booth_run(booth, 6), 0.02, 0.1), 0) == 0);
    booth_free(booth);
}

// SDL's driver `disk` writes what a device would play to this file.
static const char heard_path[] = "mixing-heard.raw";

static void plug_in(const char *path) {
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", path, 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "1", 1);
}

// What has gone to the device so far, from the block that has its first sound.
static Take read_heard(int32_t wanted_samples) {
    enum { BLOCK_SAMPLES = 1024 };
    static int16_t pcm[2 * 7 * SAMPLES_PER_SECOND];
    Take take = {pcm};
    FILE *file = fopen(heard_path, "rb");
    while (file && take.count < wanted_samples &&
           fread(pcm + 2 * (size_t)take.count, 4, BLOCK_SAMPLES, file) == BLOCK_SAMPLES) {
        take.count +=
            take.count > 0 || take_peak((Take){pcm, BLOCK_SAMPLES}, 0) > 0 ? BLOCK_SAMPLES : 0;
    }
    if (file) {
        fclose(file);
    }
    return take;
}

// Holds the music's state still until the device has taken so many seconds, and closes the speaker.
static Take listen_to(Speaker *speaker, Booth *booth, int32_t seconds) {
    enum { MOST_TRIES = 3000 };
    int32_t wanted_samples = seconds * SAMPLES_PER_SECOND;
    Take take = {0};
    for (int32_t i = 0; i < MOST_TRIES && take.count < wanted_samples; i++) {
        speaker_play(speaker, &booth->music, FULL_VOLUMES, &(SoundCues){0});
        SDL_Delay(10);
        take = read_heard(wanted_samples);
    }
    speaker_close(speaker);
    remove(heard_path);
    return take;
}

TEST(the_device_is_given_the_looping_music_and_an_effect) {
    Booth *booth = booth_new();
    add_ogg(booth, "loop.ogg", "LOOPSTART=22050", "LOOPLENGTH=44100");
    music_change(&booth->music, (MusicChange){booth_define(booth, "loop.ogg"), 100});
    SoundCues cues = {0};
    sound_cues_add(&cues,
                   (SoundCue){booth_define(booth, "{notes: . a6 .:2, seconds: 1}"), 100, 100});

    plug_in(heard_path);
    Buffer why = {0};
    Speaker *speaker = speaker_open(&why);
    assert_int_equal(why.length, 0);
    speaker_play(speaker, &booth->music, FULL_VOLUMES, &cues);

    Take take = listen_to(speaker, booth, 6);
    assert_seconds(take, "357575");
    assert_true(take_level_at(take_part(take, 0.25, 0.5), 1760) > 0.05);
    assert_true(take_level_at(take_part(take, 0.6, 3), 1760) < 0.001);
    booth_free(booth);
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
        Booth *booth = booth_new();
        SoundCues cues = {0};
        sound_cues_add(&cues, (SoundCue){booth_define(booth, "{notes: a7:40}"), 100, 100});
        booth_hear_music(booth, scale, 130);

        plug_in(starts[i].path);
        SDL_setenv("SDL_AUDIODRIVER", starts[i].driver, 1);
        Buffer why = {0};
        Speaker *speaker = speaker_open(&why);
        assert_int_equal(why.length == 0, starts[i].opens);
        speaker_play(speaker, &booth->music, FULL_VOLUMES, &cues);

        plug_in(heard_path);
        Take take = take_part(listen_to(speaker, booth, 1), 0.1, 0.5);
        assert_near(take_hertz(take), 880, 1);
        assert_true(take_level_at(take, 3520) < 0.001);
        buffer_free(&why);
        booth_free(booth);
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
        cmocka_unit_test(the_device_is_given_the_looping_music_and_an_effect),
        cmocka_unit_test(a_device_that_comes_late_or_comes_back_is_opened),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
