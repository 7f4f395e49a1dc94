// The notation of tunes, and what the synthesiser makes of it.
#include "engine/audio/synth.h"
#include "engine/containers/memory.h"
#include "engine/math/random.h"
#include "tests/unit/assert_diagnostics.h"
#include "tests/unit/test_audio.h"

// Each note as "STEP:PITCH*STEPS", at 100 steps a minute.
static void assert_notes(const char *keys, const char *wanted) {
    const double step_samples = 0.6 * SAMPLES_PER_SECOND;
    TestAudio *audio = test_audio_new();
    int32_t sound =
        test_audio_define(audio, arena_format(&audio->arena, "{tempo: 100, steps: 1, %s}", keys));
    const Tune *tune = audio->bank.sounds.items[sound].tune;
    Buffer shown = {0};
    for (int32_t i = 0; i < tune->note_count; i++) {
        const Note *note = &tune->notes[i];
        buffer_format(&shown, "%s%.3g:", i > 0 ? " " : "", note->start_sample / step_samples);
        if (note->drum == DRUM_NONE) {
            buffer_format(&shown, "%g*%.3g", note->pitches[0], note->held_samples / step_samples);
        } else {
            buffer_format(&shown, "drum%d", note->drum);
        }
    }
    assert_string_equal(buffer_text(&shown), wanted);
    buffer_free(&shown);
    test_audio_free(audio);
}

TEST(notes_have_pitches_and_keep_their_octave) {
    assert_notes("notes: c F#5 g bb3 b cb", "0:60*1 1:78*1 2:79*1 3:58*1 4:59*1 5:47*1");
    assert_notes("notes: ド　ファ#5 シb", "0:60*1 1:78*1 2:82*1");
    assert_notes("notes: c kick, transpose: -12", "0:48*1 1:drum0");
}

TEST(holds_rests_and_lengths_take_their_steps) {
    assert_notes("notes: c - - . d:2 . - e:0.5 f -*3", "0:60*3 4:62*2 8:64*0.5 8.5:65*4");
    assert_notes("notes: (c d e):2 f:1/4", "0:60*0.667 0.667:62*0.667 1.33:64*0.667 2:65*0.25");
    assert_notes("notes: c+e -- ..  g", "0:60*3 0:64*3 5:67*1");
    assert_notes("notes: c:2 d, gate: 50", "0:60*1 2:62*0.5");
}

TEST(phrases_and_groups_repeat_and_transpose) {
    assert_notes("notes: c6 both^2 e, phrases: {one: c d, both: one*2 -}",
                 "0:84*1 1:62*1 2:64*1 3:62*1 4:64*2 6:88*1");
    assert_notes("notes: kick, phrases: {kick: c2}", "0:36*1");
    assert_notes("voices: {long: .:5, short: {notes: c d:2, repeat: true}}",
                 "0:60*1 1:62*2 3:60*1 4:62*1");
}

TEST(each_mistake_is_reported_once_where_it_is) {
    static const char *const cases[][3] = {
        {"{notes: c4 h4}", "1:16", "`h4` is not a note"},
        {"{notes: c r}", "1:15", "a rest is written `.`"},
        {"{notes: c snar}", "1:15", "did you mean `snare`?"},
        {"{notes: vers*2 verse, phrases: {verse: c}}", "1:13", "did you mean `verse`?"},
        {"{notes: x x, phrases: {x: c zz}}", "1:33", "`zz` is not a note"},
        {"{notes: c, phrases: {unused: (c}}", "1:34", "this `(` has no `)`"},
        {"{notes: x, phrases: {x: c x}}", "1:31", "cannot be a part of itself"},
        {"{notes: c, phrases: {a: c}}", "1:26", "call it `part_a`"},
        {"{notes: c d | e | f g, bar: 2}", "1:19", "this bar has 1 steps, but `bar` is 2"},
        {"{notes: c d | e f g, bar: 2}", "1:19", "this bar has 3 steps"},
        {"{notes: c)}", "1:14", "this `)` has no `(`"},
        {"{notes: '- c'}", "1:14", "there is none"},
        {"{notes: c4. d}", "1:15", "`.` cannot stand here"},
        {"{notes: c:0}", "1:13", "takes a length in steps"},
        {"{notes: c:1/0}", "1:13", "takes a length in steps"},
        {"{notes: c*1.5}", "1:13", "how many times"},
        {"{notes: c+}", "1:14", "a note must follow"},
        {"{notes: c>kick}", "1:15", "only a note can stand here"},
        {"{notes: ()*2}", "1:13", "this is empty"},
        {"{notes: (c*1000)*1000}", "1:13", "at most 100000 notes"},
        {"{notes: c:100000}", "1:6", "at most 30 minutes"},
        {"{notes: ''}", "1:13", "there are no notes"},
        {"{notes: c, wave: sin}", "1:22", "did you mean `sine`?"},
        {"{notes: c, seconds: 1, tempo: 90}", "1:16", "give one or the other"},
        {"{notes: c, voices: {x: c}}", "1:6", "not both"},
        {"{notes: c d, loop_end: 3}", "1:28", "past the sound's 2 steps"},
        {"{notes: c d, loop_start: 2}", "1:30", "must start before it ends"},
        {"{tempo: 90}", "1:5", "needs a `file`, `notes` or `voices`"},
        {"c4 e g", "1:5", "write `{notes: c4 e g}`"},
    };
    TestAudio *audio = test_audio_new();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(test_audio_try(audio, cases[i][0]), i);
        assert_reported(&audio->diag, cases[i][1], cases[i][2]);
    }
    test_audio_free(audio);
}

TEST(any_jumble_of_signs_is_reported_or_plays) {
    static const char *const pieces[] = {
        "c", "b#9", "cb0", "kick", "x", " ",  " ",    " ",  " ",   " ",    "-",    ".", "(",
        ")", "|",   "+",   ">",    ":", ":9", ":.01", "*3", "^96", "^-96", "@400", "/", "ド",
    };
    Random random = {1};
    int32_t played = 0;
    for (int32_t round = 0; round < 3000; round++) {
        TestAudio *audio = test_audio_new();
        Buffer yaml = {0};
        buffer_add_text(&yaml, "{phrases: {x: c>d e}, seconds: 0.02, echo: 100, notes: 'c");
        for (int64_t i = random_between(&random, 1, 6); i > 0; i--) {
            buffer_add_text(&yaml, pieces[random_between(&random, 0, COUNT_OF(pieces) - 1)]);
        }
        buffer_add_text(&yaml, "'}");
        test_audio_try(audio, yaml.bytes);
        if (audio->diag.error_count == 0) {
            assert_true(clip_peak(test_audio_hear_music(audio, yaml.bytes, 3), 0) < 1);
            played++;
        }
        buffer_free(&yaml);
        test_audio_free(audio);
    }
    assert_in_range(played, 300, 2700);
}

TEST(every_wave_is_in_tune) {
    static const char *const waves[] = {"square", "triangle", "saw", "sine", "organ", "bell"};
    TestAudio *audio = test_audio_new();
    for (size_t i = 0; i < COUNT_OF(waves); i++) {
        const char *yaml =
            arena_format(&audio->arena, "{notes: a4 c6, seconds: 2, wave: %s}", waves[i]);
        Clip clip = test_audio_hear_effect(audio, yaml, 120);
        assert_near(clip_hertz(clip_part(clip, 0.3, 0.9)), 440, 0.2);
        assert_near(clip_hertz(clip_part(clip, 1.3, 1.9)), 1046.5, 0.2);
    }
    test_audio_free(audio);
}

TEST(slides_and_vibrato_bend_the_pitch) {
    TestAudio *audio = test_audio_new();
    Clip slide = test_audio_hear_effect(audio, "{notes: a4>a6>a5, seconds: 2, wave: sine}", 120);
    assert_near(clip_hertz(clip_part(slide, 0.49, 0.51)), 880, 5);
    assert_near(clip_hertz(clip_part(slide, 1.49, 1.51)), 1244.5, 5);
    Clip wobble = test_audio_hear_effect(
        audio, "{notes: a5, seconds: 2, wave: sine, vibrato: 1, vibrato_speed: 1}", 120);
    assert_near(clip_hertz(clip_part(wobble, 1.23, 1.27)), 932.3, 3);
    assert_near(clip_hertz(clip_part(wobble, 1.73, 1.77)), 830.6, 3);
    test_audio_free(audio);
}

TEST(a_note_follows_its_envelope_and_then_is_silent) {
    TestAudio *audio = test_audio_new();
    Clip clip = test_audio_hear_effect(
        audio,
        "{notes: a5, seconds: 1, wave: sine, attack: 0.2, decay: 0.2, sustain: 25, release: 0.5}",
        120);
    double full = clip_peak(clip, 0);
    assert_near(clip_peak(clip_part(clip, 0.095, 0.1), 0) / full, 0.5, 0.02);
    assert_near(clip_peak(clip_part(clip, 0.5, 1), 0) / full, 0.25, 0.01);
    assert_true(clip_peak(clip_part(clip, 1.3, 1.4), 0) > 0);
    assert_true(clip_peak(clip_part(clip, 1.5, 2), 0) == 0);
    assert_int_equal(sound_length_frames(&audio->bank.sounds.items[0], 60), 90);
    test_audio_free(audio);
}

TEST(echo_pan_and_muffle_shape_a_voice) {
    TestAudio *audio = test_audio_new();
    Clip clip = test_audio_hear_effect(
        audio, "{notes: a5 .:3, seconds: 1, wave: sine, pan: -100, echo: 50, echo_steps: 2}", 60);
    Clip note = clip_part(clip, 0, 0.25);
    assert_true(clip_peak(note, 1) == 0);
    assert_near(clip_peak(clip_part(clip, 0.5, 0.75), 1) / clip_peak(note, 0), 0.5, 0.01);
    double bright = clip_level_at(test_audio_hear_effect(audio, "{notes: a4:4}", 30), 5 * 440);
    double dark =
        clip_level_at(test_audio_hear_effect(audio, "{notes: a4:4, muffle: 80}", 30), 5 * 440);
    assert_true(dark < bright / 4);
    test_audio_free(audio);
}

TEST(the_loudest_tune_does_not_clip) {
    TestAudio *audio = test_audio_new();
    Clip clip = test_audio_hear_effect(
        audio, "{volume: 400, voices: {x: (c+e+g+kick+crash)@400*4, y: c2@400:4}}", 60);
    assert_true(clip_peak(clip, 0) > 0.95);
    assert_true(clip_peak(clip, 0) < 32767.0 / 32768);
    test_audio_free(audio);
}

TEST(a_tune_is_the_same_however_it_is_split) {
    enum { COUNT = 30000 };
    TestAudio *audio = test_audio_new();
    test_audio_define(audio, "{seconds: 0.6, echo: 40, vibrato: 1, voices: {x: c>g e+g hat snare, "
                             "y: {notes: c5*5, wave: noise, muffle: 30}}}");
    Synth *synth = ARENA_NEW(&audio->arena, Synth, 1);
    Stereo *whole = ARENA_NEW(&audio->arena, Stereo, COUNT);
    Stereo *pieces = ARENA_NEW(&audio->arena, Stereo, COUNT);
    synth_start(synth, audio->bank.sounds.items[0].tune, 0);
    synth_read(synth, whole, COUNT);
    synth_start(synth, audio->bank.sounds.items[0].tune, 0);
    for (int32_t done = 0; done < COUNT; done += 75) {
        synth_read(synth, pieces + done, 75);
    }
    assert_true(whole[1000].left != 0);
    assert_memory_equal(whole, pieces, COUNT * sizeof(Stereo));
    test_audio_free(audio);
}

TEST(a_tune_loops_after_its_intro_and_rings_across_the_seam) {
    TestAudio *audio = test_audio_new();
    Clip clip = test_audio_hear_music(
        audio, "{notes: a3 a4 a5, seconds: 3, loop_start: 1, wave: sine, release: 0.2}", 300);
    assert_near(clip_hertz(clip_part(clip, 0.3, 0.9)), 220, 1);
    assert_near(clip_hertz(clip_part(clip, 3.3, 3.9)), 440, 1);
    assert_near(clip_hertz(clip_part(clip, 4.3, 4.9)), 880, 1);
    assert_true(clip_level_at(clip_part(clip, 3, 3.1), 880) > 0.03);
    test_audio_free(audio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(notes_have_pitches_and_keep_their_octave),
        cmocka_unit_test(holds_rests_and_lengths_take_their_steps),
        cmocka_unit_test(phrases_and_groups_repeat_and_transpose),
        cmocka_unit_test(each_mistake_is_reported_once_where_it_is),
        cmocka_unit_test(any_jumble_of_signs_is_reported_or_plays),
        cmocka_unit_test(every_wave_is_in_tune),
        cmocka_unit_test(slides_and_vibrato_bend_the_pitch),
        cmocka_unit_test(a_note_follows_its_envelope_and_then_is_silent),
        cmocka_unit_test(echo_pan_and_muffle_shape_a_voice),
        cmocka_unit_test(the_loudest_tune_does_not_clip),
        cmocka_unit_test(a_tune_is_the_same_however_it_is_split),
        cmocka_unit_test(a_tune_loops_after_its_intro_and_rings_across_the_seam),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
