// Writes an input log as an input file.
#include "engine/input/input_log.h"

#include "engine/text/utf8.h"

#include <inttypes.h>

static void format_stored(StoredFile file, Buffer *out) {
    static const char digits[] = "0123456789abcdef";
    buffer_format(out, "stored %s ", file.name);
    for (size_t i = 0; i < file.length; i++) {
        unsigned char byte = (unsigned char)file.bytes[i];
        buffer_add_byte(out, digits[byte / 16]);
        buffer_add_byte(out, digits[byte % 16]);
    }
    buffer_add_byte(out, '\n');
}

// Escapes what would end the word, or could not be seen.
static void format_typed(uint32_t typed, Buffer *out) {
    uint32_t narrow = unicode_narrow(typed);
    buffer_add_text(out, " type=");
    if (typed == TYPED_ERASE || typed == TYPED_ENTER) {
        buffer_add_text(out, typed == TYPED_ERASE ? "\\b" : "\\n");
    } else if (narrow == ' ' || narrow == '#' || typed == '\\' || unicode_is_control(typed)) {
        buffer_format(out, "\\u%04" PRIX32, typed);
    } else {
        utf8_add(out, typed);
    }
}

static void format_run(const InputLog *log, int32_t index, const NameTable *buttons, Buffer *out) {
    Input input = log->runs.items[index].input;
    Point former_mouse_px = index > 0 ? log->runs.items[index - 1].input.mouse_px : (Point){0};
    buffer_format(out, "%" PRId64, log->runs.items[index].frames);
    for (int32_t button = 0; button < buttons->names.count; button++) {
        if (input.held & BUTTON_BIT(button)) {
            buffer_format(out, " %s", buttons->names.items[button]);
        }
    }
    if (!point_equals(input.mouse_px, former_mouse_px)) {
        buffer_format(out, " mouse=%" PRId32 ",%" PRId32, input.mouse_px.x, input.mouse_px.y);
    }
    if (input.key != NO_KEY) {
        buffer_format(out, " key=%s", key_code_names[input.key]);
    }
    if (input.window != WINDOW_UNCHANGED) {
        buffer_format(out, " window=%s", input.window == WINDOW_FULL ? "full" : "normal");
    }
    if (input.typed != 0) {
        format_typed(input.typed, out);
    }
    buffer_add_byte(out, '\n');
}

void input_log_format_from(const InputLog *log, InputLogCursor *cursor, int32_t run_count,
                           const NameTable *buttons, Buffer *out) {
    if (!cursor->has_seed) {
        buffer_format(out, "seed %" PRIu64 "\n", log->seed);
        cursor->has_seed = true;
    }
    while (cursor->stored_count < log->stored.count) {
        format_stored(log->stored.items[cursor->stored_count++], out);
    }
    while (cursor->run_count < run_count) {
        format_run(log, cursor->run_count++, buttons, out);
    }
}

void input_log_format(const InputLog *log, const NameTable *buttons, Buffer *out) {
    input_log_format_from(log, &(InputLogCursor){0}, log->runs.count, buttons, out);
}
