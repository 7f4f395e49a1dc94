// The targets that need no game.
#include "engine/audio/synth.h"
#include "engine/files/encoding.h"
#include "engine/input/input_log.h"
#include "engine/stage/markup.h"
#include "engine/stage/text_layout.h"
#include "engine/text/utf8.h"
#include "script/assets/sound.h"
#include "script/source/yaml.h"
#include "tests/fuzz/targets.h"

#include <string.h>

enum { MOST_FAULTS = 100, PLAYED_FRAMES = 100, HEARD_SAMPLES = 64 };

static void find_faults(const char *text, const Art *art) {
    MarkupFault fault = {0};
    for (int i = 0; i < MOST_FAULTS; i++) {
        if (!markup_find_fault(text, fault.offset + fault.length, art, &fault)) {
            break;
        }
        REQUIRE(fault.length > 0 && fault.offset + fault.length <= strlen(text), fault.message);
        REQUIRE(utf8_is_valid(fault.message, strlen(fault.message)), fault.message);
    }
    markup_find_missing(text, 0, font_builtin(FONT_DEFAULT), &fault);
}

static void require_escape_hides_tags(const char *text) {
    Buffer escaped = {0};
    Buffer stripped = {0};
    markup_escape(text, &escaped);
    markup_strip(buffer_text(&escaped), &stripped);
    REQUIRE(strcmp(buffer_text(&stripped), text) == 0, buffer_text(&stripped));
    markup_escape_loose(text, &escaped);
    markup_strip(text, &stripped);
    buffer_free(&escaped);
    buffer_free(&stripped);
}

static void lay_out(const char *text, const Art *art, uint8_t options) {
    TextLayout layout = text_layout(text, (TextOptions){
                                              .art = art,
                                              .font = *font_builtin(FONT_DEFAULT),
                                              .width_px = options,
                                              .hang_px = options % 13,
                                              .align = (Align)(options % 3),
                                              .letters_per_second = options % 61,
                                          });
    int32_t next_letter = 0;
    for (int32_t i = 0; i < layout.lines.count; i++) {
        const TextLine *line = &layout.lines.items[i];
        REQUIRE(next_letter <= line->first_letter && line->first_letter <= line->end_letter, text);
        next_letter = line->end_letter;
    }
    REQUIRE(layout.lines.count > 0 && next_letter <= layout.letters.count, text);
    text_layout_free(&layout);
}

void fuzz_markup(Bytes input) {
    if (input.length == 0 || !utf8_is_valid(input.bytes + 1, input.length - 1)) {
        return;
    }
    Art art;
    art_init(&art, (Point){320, 240}, NULL);
    CelList cels = {&(Cel){0}, 1};
    Animation idle = {POSE_IDLE, 1, true, {cels, cels, cels, cels}};
    art_put_sprite(&art, "coin",
                   (Sprite){.animations = &idle, .animation_count = 1, .cells = cels});
    find_faults(input.bytes + 1, &art);
    require_escape_hides_tags(input.bytes + 1);
    lay_out(input.bytes + 1, &art, (uint8_t)input.bytes[0]);
    art_free(&art);
}

void fuzz_input(Bytes input) {
    Arena arena = {0};
    Diagnostics diag = {0};
    NameTable buttons = {0};
    for (int i = 0; standard_button_names[i]; i++) {
        name_table_add(&buttons, &arena, standard_button_names[i]);
    }
    InputLog recording = {0};
    const SourceFile *file =
        source_file_decode(&arena, "run.txt", input.bytes, input.length, &diag);
    if (file && input_log_parse(&recording, file, &buttons, &diag)) {
        InputLog copy = {0};
        int64_t frames = int_min(recording.frames, PLAYED_FRAMES);
        for (int64_t frame = 0; frame < frames; frame++) {
            Input played = input_log_at(&recording, frame);
            input_log_add(&copy, played);
            REQUIRE(input_log_at(&copy, frame).held == played.held,
                    "a frame is logged as it was played");
        }
        REQUIRE(input_log_at(&recording, recording.frames).held == 0,
                "it lasts as long as it says");
        input_log_free(&copy);
    } else {
        REQUIRE(diag.error_count > 0, "a refusal needs a message");
    }
    show_and_free(&diag);
    input_log_free(&recording);
    arena_free(&arena);
}

static void listen(const Tune *tune, int64_t position) {
    Synth synth;
    Stereo samples[HEARD_SAMPLES];
    synth_start(&synth, tune, position);
    synth_read(&synth, samples, HEARD_SAMPLES);
    for (int i = 0; i < HEARD_SAMPLES; i++) {
        REQUIRE(isfinite(samples[i].left) && isfinite(samples[i].right), "a sample is a number");
    }
}

void fuzz_sounds(Bytes input) {
    Arena arena = {0};
    Diagnostics diag = {0};
    Reader reader = {&diag, &arena, files_new()};
    SoundBank bank;
    sound_bank_init(&bank, NULL);
    const SourceFile *file =
        source_file_decode(&arena, "sounds.yaml", input.bytes, input.length, &diag);
    const Node *root = file ? yaml_read(file, &arena, &diag) : NULL;
    for (int32_t i = 0; root && root->kind == NODE_MAPPING && i < root->count; i++) {
        int32_t number = assets_define_sound(&reader, &bank, "sound", root->pairs[i].value);
        const Sound *sound = &bank.sounds.items[number];
        if (sound->tune) {
            listen(sound->tune, 0);
            listen(sound->tune, sound->length_samples / 2);
        }
    }
    show_and_free(&diag);
    sound_bank_free(&bank);
    files_close(reader.files);
    arena_free(&arena);
}
