// Whatever is recorded reads back the same, and whatever is read does no harm.
#include "engine/input/recorder.h"
#include "engine/math/random.h"
#include "tests/unit/unit.h"

#include <string.h>

enum { PLAY_FRAMES = 3000 };

static NameTable all_buttons(Arena *arena) {
    NameTable buttons = {0};
    for (const char *const *name = standard_button_names; *name; name++) {
        name_table_add(&buttons, arena, *name);
    }
    static const char *const awkward[] = {"OK", "seed", "mouse", "走る", "Ｚ", "Z", NULL};
    for (const char *const *name = awkward; *name; name++) {
        name_table_add(&buttons, arena, *name);
    }
    while (buttons.names.count < BUTTON_MAX_COUNT) {
        name_table_add(&buttons, arena, arena_format(arena, "own%d", (int)buttons.names.count));
    }
    return buttons;
}

static bool one_in(Random *random, uint64_t chances) {
    return random_next(random) % chances == 0;
}

static Input vary(Input input, Random *random) {
    if (one_in(random, 5)) {
        input.held ^= BUTTON_BIT(random_next(random) % BUTTON_MAX_COUNT);
    }
    if (one_in(random, 9)) {
        input.mouse_px.x = (int32_t)(random_next(random) % 5) - 2;
    }
    input.key = one_in(random, 9) ? key_code_find("pad_a") : NO_KEY;
    input.window = one_in(random, 9) ? random_next(random) % 3 : WINDOW_UNCHANGED;
    return input;
}

static void record_play(Recorder *recorder, const NameTable *buttons) {
    Random random = {1};
    Input input = {0};
    recorder_begin(recorder, UINT64_MAX);
    for (int frame = 0; frame < PLAY_FRAMES; frame++) {
        input = vary(input, &random);
        recorder_add_frame(recorder, input, buttons);
        if (frame == 10) {
            recorder_add_stored(recorder, (StoredFile){"slot", "\0\xff\n#", 4});
            recorder_add_stored(recorder, (StoredFile){"empty", "", 0});
        }
    }
    recorder_flush(recorder, buttons);
}

static bool parse(const Buffer *text, const NameTable *buttons, InputRecording *recording) {
    Diagnostics diag = {0};
    const SourceFile *file = source_file_new(&recording->arena, "a", text->bytes, text->length);
    bool is_sound = input_recording_parse(recording, file, buttons, &diag);
    diag_free(&diag);
    return is_sound;
}

TEST(a_play_reads_back_frame_for_frame) {
    InputRecording recording = {0};
    NameTable buttons = all_buttons(&recording.arena);
    Recorder recorder = {0};
    record_play(&recorder, &buttons);
    assert_true(parse(&recorder.text, &buttons, &recording));

    assert_true(recording.seed == UINT64_MAX);
    assert_int_equal(recording.frames, PLAY_FRAMES);
    assert_int_equal(recording.stored.count, 2);
    assert_int_equal(recording.stored.items[0].length, 4);
    assert_memory_equal(recording.stored.items[0].bytes, "\0\xff\n#", 4);
    assert_int_equal(recording.stored.items[1].length, 0);

    Random random = {1};
    Input played = {0};
    InputPlayback playback = {.recording = &recording};
    for (int frame = 0; frame < PLAY_FRAMES; frame++) {
        played = vary(played, &random);
        Input read = input_playback_next(&playback);
        assert_int_equal(read.held, played.held);
        assert_int_equal(read.mouse_px.x, played.mouse_px.x);
        assert_int_equal(read.key, played.key);
        assert_int_equal(read.window, played.window);
    }
    assert_true(input_playback_has_ended(&playback));
    assert_int_equal(input_playback_next(&playback).held, 0);
    recorder_free(&recorder);
    input_recording_free(&recording);
}

TEST(a_mangled_file_is_refused_or_plays_to_its_end) {
    static const char sound[] = "seed 5\nstored a 00ff\n3 up mouse=1,-2 key=z\n2 window=full # x\n";
    static const char letters[] = " \n#=,-09az";
    Arena arena = {0};
    NameTable buttons = all_buttons(&arena);
    Random random = {2};
    int refused = 0;
    for (int round = 0; round < 2000; round++) {
        Buffer text = {0};
        buffer_add(&text, sound, 1 + random_next(&random) % strlen(sound));
        size_t place = random_next(&random) % text.length;
        text.bytes[place] = letters[random_next(&random) % strlen(letters)];

        InputRecording recording = {0};
        refused += !parse(&text, &buttons, &recording);
        InputPlayback playback = {.recording = &recording};
        for (int64_t frame = 0; frame < recording.frames; frame++) {
            input_playback_next(&playback);
        }
        assert_true(input_playback_has_ended(&playback));
        input_recording_free(&recording);
        buffer_free(&text);
    }
    assert_in_range(refused, 1, 1999);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_play_reads_back_frame_for_frame),
        cmocka_unit_test(a_mangled_file_is_refused_or_plays_to_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
