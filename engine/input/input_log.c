#include "engine/input/input_log.h"

#include <assert.h>
#include <string.h>

static bool continues(const InputRun *run, Input input) {
    return run->frames < INPUT_RUN_MAX_FRAMES && input.held == run->input.held &&
           point_equals(input.mouse_px, run->input.mouse_px) && input.key == NO_KEY &&
           input.window == WINDOW_UNCHANGED && input.typed == 0;
}

void input_log_add(InputLog *log, Input input) {
    if (log->runs.count == 0 || !continues(&ARRAY_LAST(&log->runs), input)) {
        ARRAY_PUSH(&log->runs, (InputRun){input, .first_frame = log->frames});
    }
    ARRAY_LAST(&log->runs).frames++;
    log->frames++;
}

void input_log_add_run(InputLog *log, InputRun run) {
    input_log_add(log, run.input);
    if (run.frames > 1) {
        input_log_add(log, (Input){run.input.held, run.input.mouse_px});
        ARRAY_LAST(&log->runs).frames += run.frames - 2;
        log->frames += run.frames - 2;
    }
}

void input_log_add_stretch(InputLog *log, const InputLog *from, int64_t first, int64_t end) {
    for (int32_t i = 0; i < from->runs.count && from->runs.items[i].first_frame < end; i++) {
        InputRun run = from->runs.items[i];
        int64_t start = int_max(first, run.first_frame);
        int64_t frames = int_min(end, run.first_frame + run.frames) - start;
        if (frames > 0) {
            input_log_add_run(log, (InputRun){input_log_at(from, start), frames});
        }
    }
}

void input_log_add_stored(InputLog *log, StoredFile file) {
    if (log->stored_max_bytes > 0 && log->stored_bytes + file.length > log->stored_max_bytes) {
        log->lacks_stored = true;
        return;
    }
    file.name = arena_text(&log->arena, file.name);
    file.bytes = memcpy(ARENA_NEW(&log->arena, char, file.length + 1), file.bytes, file.length);
    log->stored_bytes += file.length;
    ARRAY_PUSH(&log->stored, file);
}

void input_log_add_command(InputLog *log, const char *text) {
    ARRAY_PUSH(&log->commands, (TypedCommand){arena_text(&log->arena, text), log->frames});
}

// The position of the last run that begins at or before `frame`; 0 if there is none.
static int32_t find_run(const InputLog *log, int64_t frame) {
    int32_t low = 0;
    int32_t high = log->runs.count;
    while (high - low > 1) {
        int32_t middle = low + (high - low) / 2;
        if (log->runs.items[middle].first_frame <= frame) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return low;
}

Input input_log_at(const InputLog *log, int64_t frame) {
    if (log->runs.count == 0) {
        return (Input){0};
    }
    const InputRun *run = &log->runs.items[find_run(log, frame)];
    assert(frame >= run->first_frame);
    if (frame == run->first_frame) {
        return run->input;
    }
    return (Input){.held = frame < log->frames ? run->input.held : 0,
                   .mouse_px = run->input.mouse_px};
}

void input_log_cut(InputLog *log, int64_t frames) {
    if (frames >= log->frames) {
        return;
    }
    log->runs.count = find_run(log, frames) + 1;
    InputRun *last = &ARRAY_LAST(&log->runs);
    assert(frames >= last->first_frame);
    last->frames = frames - last->first_frame;
    log->runs.count -= last->frames == 0;
    while (log->commands.count > 0 && ARRAY_LAST(&log->commands).frame > frames) {
        log->commands.count--;
    }
    log->frames = frames;
    log->cut_count++;
}

void input_log_drop_before(InputLog *log, int64_t frame, int32_t spared_count) {
    int32_t count = log->runs.count > spared_count ? find_run(log, frame - 1) : 0;
    if (count > spared_count) {
        log->runs.count -= count;
        memmove(log->runs.items, log->runs.items + count,
                (size_t)log->runs.count * sizeof(InputRun));
    }
}

void input_log_free(InputLog *log) {
    ARRAY_FREE(&log->runs);
    ARRAY_FREE(&log->stored);
    ARRAY_FREE(&log->commands);
    arena_free(&log->arena);
    *log = (InputLog){0};
}
