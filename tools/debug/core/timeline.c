#include "tools/debug/core/timeline.h"

#include "script/game/save/snapshot.h"

#include <string.h>
#include <zlib.h>

// A snapshot holds the game up, so a large one is made less often; but the longer a segment is, the
// longer a rewind takes.
enum { STATE_BYTES_PER_FRAME = 4096, LONGEST_SEGMENT_SECONDS = 5, SECONDS_TO_KEEP = 60 };

Segment *timeline_segment(const Timeline *timeline, int64_t number) {
    int64_t index = number - timeline->first_number;
    return index >= 0 && index < timeline->segments.count ? timeline->segments.items[index] : NULL;
}

int64_t timeline_segment_end(const Timeline *timeline, int64_t number) {
    const Segment *next = timeline_segment(timeline, number + 1);
    return next ? next->tick : timeline->last_tick;
}

int64_t timeline_last_number(const Timeline *timeline) {
    return timeline->first_number + timeline->segments.count - 1;
}

static Segment *last_segment(const Timeline *timeline) {
    return timeline_segment(timeline, timeline_last_number(timeline));
}

int64_t timeline_first_tick(const Timeline *timeline) {
    return timeline->segments.count > 0 ? timeline->segments.items[0]->tick : timeline->last_tick;
}

static size_t segment_bytes(const Segment *segment) {
    size_t bytes = sizeof *segment + segment->packed_bytes + segment->volumes.capacity;
    for (int32_t i = 0; i < segment->actions.count; i++) {
        const Action *action = &segment->actions.items[i];
        bytes += sizeof *action + strlen(action->key) + strlen(action->text);
    }
    return bytes;
}

size_t timeline_bytes(const Timeline *timeline) {
    const Segment *last = last_segment(timeline);
    return timeline->closed_bytes + (last ? segment_bytes(last) : 0) + timeline->storage_log.bytes;
}

int64_t timeline_number_at(const Timeline *timeline, int64_t tick) {
    int32_t low = 0;
    int32_t high = timeline->segments.count;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        if (timeline->segments.items[middle]->tick <= tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return timeline->first_number + low - 1;
}

bool has_outside_script(const Game *game) {
    for (int32_t i = 0; i < game->scheduler.all.count; i++) {
        if (game->scheduler.all.items[i]->trigger == TRIGGER_OUTSIDE) {
            return true;
        }
    }
    return false;
}

bool timeline_wants_segment(const Timeline *timeline, const Game *game) {
    return timeline->last_tick >= timeline->next_segment_tick &&
           (!has_outside_script(game) || timeline_bytes(timeline) > timeline->most_bytes);
}

static void drop_actions(Segment *segment, int32_t kept_count) {
    while (segment->actions.count > kept_count) {
        const Action *action = &segment->actions.items[--segment->actions.count];
        free((char *)action->key);
        free((char *)action->text);
    }
}

static void drop_segment(Timeline *timeline, int32_t index) {
    Segment *segment = timeline->segments.items[index];
    ARRAY_REMOVE(&timeline->segments, index);
    timeline->first_number += index == 0;
    timeline->closed_bytes -= segment->bytes;
    build_release(segment->build);
    drop_actions(segment, 0);
    ARRAY_FREE(&segment->actions);
    buffer_free(&segment->volumes);
    free(segment->packed);
    free(segment);
}

// Counts the size of a finished segment. The last segment of a build is charged for that build,
// which it keeps alive.
static void close_segment(Timeline *timeline, Segment *segment, const Build *next_build) {
    size_t most_input_bytes = (size_t)(timeline->last_tick - segment->tick) * sizeof(InputRun);
    segment->bytes = segment_bytes(segment) + most_input_bytes;
    if (segment->build != next_build) {
        // It counts twice, which leaves half of the room for compiling the next.
        segment->bytes += 2 * (compiler_bytes(segment->build->compiler, next_build->compiler) +
                               segment->build->arena.held_bytes);
    }
    timeline->closed_bytes += segment->bytes;
}

static void pack(Segment *segment, const Buffer *state) {
    uLongf packed_bytes = compressBound(state->length);
    Bytef *packed = memory_resize(NULL, packed_bytes, 1);
    if (compress2(packed, &packed_bytes, (const Bytef *)state->bytes, state->length,
                  Z_BEST_SPEED) != Z_OK) {
        abort(); // compress2() fails only when memory runs out; see memory.h.
    }
    segment->packed = memcpy(memory_resize(NULL, packed_bytes, 1), packed, packed_bytes);
    segment->packed_bytes = packed_bytes;
    segment->state_bytes = state->length;
    free(packed);
}

static Segment *segment_new(const Debuggee *debuggee, const Buffer *state) {
    Game *game = debuggee->game;
    Segment *segment = memory_new(1, sizeof *segment);
    *segment = (Segment){
        .build = build_hold(debuggee->build),
        .controls = game->preferences.controls,
        .language = game->preferences.language,
        .error_count = game->error_count,
    };
    pack(segment, state);
    Archive *archive = archive_new_writer((Links){0});
    volumes_transfer(archive, &game->preferences.volumes);
    archive_finish(archive, &segment->volumes);
    archive_free(archive);
    return segment;
}

Game *segment_open(const Segment *segment, const Game *model, GameOptions options) {
    uLongf length = segment->state_bytes;
    Buffer state = {memory_new(length + 1, 1), length, length + 1};
    Buffer why = {0};
    Game *game = NULL;
    if (uncompress((Bytef *)state.bytes, &length, segment->packed, segment->packed_bytes) == Z_OK) {
        game = model && model->content == segment->build->content
                   ? game_like_from_snapshot(model, options, &state, &why)
                   : game_from_snapshot(segment->build->content, options, &state, &why);
    }
    if (game) {
        Archive *archive =
            archive_new_reader((Links){0}, segment->volumes.bytes, segment->volumes.length);
        volumes_transfer(archive, &game->preferences.volumes);
        archive_free(archive);
        game->preferences.stored_volumes = game->preferences.volumes;
        game->preferences.controls = segment->controls;
        game->preferences.language = game->preferences.stored_language = segment->language;
        game->error_count = segment->error_count;
        game_clear_output(game);
    }
    buffer_free(&state);
    buffer_free(&why);
    return game;
}

// Segments are made long enough for a minute of them to take at most half of the room.
static int64_t segment_frames(const Timeline *timeline, const Segment *segment) {
    int64_t second = segment->build->content->settings.frames_per_second;
    int64_t by_time = int_clamp((int64_t)segment->state_bytes / STATE_BYTES_PER_FRAME, second,
                                LONGEST_SEGMENT_SECONDS * second);
    int64_t by_room = (int64_t)segment_bytes(segment) * 2 * SECONDS_TO_KEEP * second /
                      (int64_t)timeline->most_bytes;
    return int_max(by_time, by_room);
}

void timeline_add_segment(Timeline *timeline, const Debuggee *debuggee, bool is_reload) {
    Buffer state = {0};
    Buffer why = {0};
    bool is_whole = game_snapshot(debuggee->game, &state, &why);
    int64_t frames = (int64_t)SECONDS_TO_KEEP * debuggee->game->content->settings.frames_per_second;
    if (last_segment(timeline)) {
        close_segment(timeline, last_segment(timeline), debuggee->build);
    }
    if (is_whole) {
        Segment *segment = segment_new(debuggee, &state);
        segment->tick = timeline->last_tick;
        segment->is_reload = is_reload;
        ARRAY_PUSH(&timeline->segments, segment);
        frames = segment_frames(timeline, segment);
    }
    timeline->next_segment_tick = timeline->last_tick + frames;
    while (timeline->segments.count > 0 &&
           (!is_whole || timeline_bytes(timeline) > timeline->most_bytes)) {
        drop_segment(timeline, 0);
        storage_log_keep(&timeline->storage_log, timeline_first_tick(timeline), LAST_TICK);
    }
    buffer_free(&state);
    buffer_free(&why);
}

Input timeline_input(const Timeline *timeline, int64_t tick) {
    return input_log_at(timeline->input_log, timeline->frames_before + tick);
}

void timeline_add_action(Timeline *timeline, Action action) {
    Segment *segment = last_segment(timeline);
    if (segment) {
        action.key = memory_copy_text(action.key);
        action.text = memory_copy_text(action.text);
        ARRAY_PUSH(&segment->actions, action);
    }
}

void timeline_cut(Timeline *timeline, int64_t number, int64_t tick, int32_t action_count) {
    Segment *segment = timeline_segment(timeline, number);
    if (!segment) {
        return;
    }
    while (timeline_last_number(timeline) > number) {
        drop_segment(timeline, timeline->segments.count - 1);
    }
    timeline->closed_bytes -= segment->bytes;
    segment->bytes = 0;
    input_log_cut(timeline->input_log, timeline->frames_before + tick);
    drop_actions(segment, action_count);
    storage_log_keep(&timeline->storage_log, timeline_first_tick(timeline), tick);
    timeline->last_tick = tick;
    timeline->next_segment_tick = segment->tick + segment_frames(timeline, segment);
}

void timeline_free(Timeline *timeline) {
    while (timeline->segments.count > 0) {
        drop_segment(timeline, timeline->segments.count - 1);
    }
    ARRAY_FREE(&timeline->segments);
    storage_log_free(&timeline->storage_log);
}
