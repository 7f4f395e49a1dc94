// Whatever is recorded reads back the same, and whatever is read does no harm.
#include "engine/input/input_log.h"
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
    static const uint32_t typed[] = {'a',  ' ',   '#',   '\\',  '=',   '\n',
                                     '\b', U'髙', U'　', U'＃', U'Ａ', U'𠮷'};
    input.typed = one_in(random, 9) ? typed[random_next(random) % COUNT_OF(typed)] : 0;
    return input;
}

static InputLog random_play(Input played[PLAY_FRAMES]) {
    Random random = {1};
    InputLog log = {.seed = UINT64_MAX};
    for (int frame = 0; frame < PLAY_FRAMES; frame++) {
        played[frame] = vary(frame > 0 ? played[frame - 1] : (Input){0}, &random);
        input_log_add(&log, played[frame]);
    }
    return log;
}

static void assert_frames(const InputLog *log, const Input *played, int first, int end) {
    assert_int_equal(log->frames, end);
    for (int frame = first; frame < end; frame++) {
        Input read = input_log_at(log, frame);
        assert_int_equal(read.held, played[frame].held);
        assert_int_equal(read.mouse_px.x, played[frame].mouse_px.x);
        assert_int_equal(read.key, played[frame].key);
        assert_int_equal(read.typed, played[frame].typed);
        assert_int_equal(read.window, played[frame].window);
    }
    assert_int_equal(input_log_at(log, end).held, 0);
    assert_int_equal(input_log_at(log, end).mouse_px.x, played[end - 1].mouse_px.x);
}

static bool parse(const Buffer *text, const NameTable *buttons, InputLog *recording) {
    Diagnostics diag = {0};
    const SourceFile *file = source_file_new(&recording->arena, "a", text->bytes, text->length);
    bool is_sound = input_log_parse(recording, file, buttons, &diag);
    diag_free(&diag);
    return is_sound;
}

TEST(a_play_reads_back_frame_for_frame) {
    InputLog recording = {0};
    NameTable buttons = all_buttons(&recording.arena);
    Input played[PLAY_FRAMES];
    InputLog log = random_play(played);
    input_log_add_stored(&log, (StoredFile){"slot", "\0\xff\n#", 4});
    input_log_add_stored(&log, (StoredFile){"empty", "", 0});
    Buffer text = {0};
    input_log_format(&log, &buttons, &text);
    assert_true(parse(&text, &buttons, &recording));

    assert_true(recording.seed == UINT64_MAX);
    assert_int_equal(recording.stored.count, 2);
    assert_int_equal(recording.stored.items[0].length, 4);
    assert_memory_equal(recording.stored.items[0].bytes, "\0\xff\n#", 4);
    assert_int_equal(recording.stored.items[1].length, 0);
    assert_frames(&recording, played, 0, PLAY_FRAMES);
    buffer_free(&text);
    input_log_free(&log);
    input_log_free(&recording);
}

TEST(cutting_the_end_or_dropping_the_start_leaves_the_other_frames) {
    Input played[PLAY_FRAMES];
    for (int frame = 1000; frame < 1020; frame++) {
        InputLog log = random_play(played);
        input_log_add_command(&log, "too late");
        input_log_drop_before(&log, frame, frame);
        assert_true(input_log_has_start(&log));
        input_log_drop_before(&log, frame, 10);
        assert_false(input_log_has_start(&log));
        assert_frames(&log, played, frame, PLAY_FRAMES);

        input_log_cut(&log, frame);
        assert_frames(&log, played, frame - 1, frame);
        assert_int_equal(log.commands.count, 0);
        for (int next = frame; next < PLAY_FRAMES; next++) {
            input_log_add(&log, played[next]);
        }
        assert_frames(&log, played, frame, PLAY_FRAMES);
        input_log_free(&log);
    }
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

        InputLog recording = {0};
        refused += !parse(&text, &buttons, &recording);
        int64_t frames = 0;
        for (int32_t i = 0; i < recording.runs.count; i++) {
            assert_int_equal(input_log_at(&recording, frames).held,
                             recording.runs.items[i].input.held);
            frames += recording.runs.items[i].frames;
        }
        assert_int_equal(frames, recording.frames);
        input_log_free(&recording);
        buffer_free(&text);
    }
    assert_in_range(refused, 1, 1999);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_play_reads_back_frame_for_frame),
        cmocka_unit_test(cutting_the_end_or_dropping_the_start_leaves_the_other_frames),
        cmocka_unit_test(a_mangled_file_is_refused_or_plays_to_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
