#include "engine/input/recorder.h"

#include <inttypes.h>

static bool same_point(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

void recorder_begin(Recorder *recorder, uint64_t seed) {
    buffer_format(&recorder->text, "seed %" PRIu64 "\n", seed);
}

void recorder_flush(Recorder *recorder, const NameTable *buttons) {
    Buffer *text = &recorder->text;
    Input input = recorder->run.input;
    if (recorder->run.frames == 0) {
        return;
    }
    buffer_format(text, "%" PRId64, recorder->run.frames);
    for (int32_t button = 0; button < buttons->names.count; button++) {
        if (input.held & BUTTON_BIT(button)) {
            buffer_format(text, " %s", buttons->names.items[button]);
        }
    }
    if (!same_point(input.mouse_px, recorder->written_mouse_px)) {
        buffer_format(text, " mouse=%" PRId32 ",%" PRId32, input.mouse_px.x, input.mouse_px.y);
    }
    if (input.key != NO_KEY) {
        buffer_format(text, " key=%s", key_code_names[input.key]);
    }
    if (input.window != WINDOW_UNCHANGED) {
        buffer_format(text, " window=%s", input.window == WINDOW_FULL ? "full" : "normal");
    }
    buffer_add_byte(text, '\n');
    recorder->written_mouse_px = input.mouse_px;
    recorder->run.frames = 0;
}

static bool continues(const InputRun *run, Input input) {
    return run->frames > 0 && run->frames < INPUT_RUN_MAX_FRAMES && input.held == run->input.held &&
           same_point(input.mouse_px, run->input.mouse_px) && input.key == NO_KEY &&
           input.window == WINDOW_UNCHANGED;
}

void recorder_add_frame(Recorder *recorder, Input input, const NameTable *buttons) {
    if (!continues(&recorder->run, input)) {
        recorder_flush(recorder, buttons);
        recorder->run.input = input;
    }
    recorder->run.frames++;
}

void recorder_add_stored(Recorder *recorder, StoredFile file) {
    static const char digits[] = "0123456789abcdef";
    if (recorder->stored_max_bytes > 0 && file.length > recorder->stored_max_bytes) {
        recorder->lacks_stored = true;
        return;
    }
    buffer_format(&recorder->text, "stored %s ", file.name);
    for (size_t i = 0; i < file.length; i++) {
        unsigned char byte = (unsigned char)file.bytes[i];
        buffer_add_byte(&recorder->text, digits[byte / 16]);
        buffer_add_byte(&recorder->text, digits[byte % 16]);
    }
    buffer_add_byte(&recorder->text, '\n');
}

void recorder_free(Recorder *recorder) {
    buffer_free(&recorder->text);
    *recorder = (Recorder){0};
}
