// The life of a Snapshot, and small helpers for all of its parts.
#include "script/game/save/parts.h"

// A few seconds of finding where scripts waited.
#define ALIGNMENT_MAX_WORK INT64_C(1000000000)

void snapshot_begin_writing(Snapshot *snapshot, Game *game) {
    *snapshot = (Snapshot){.game = game, .content = game->content, .parts = STATE_ALL};
    snapshot->comparable_bytes = (int64_t)STATE_MAX_BYTES * 4;
    snapshot->archive = archive_new_writer(snapshot_links(snapshot));
}

void snapshot_begin_reading(Snapshot *snapshot, Game *game, const Buffer *bytes, RestoreMode mode) {
    *snapshot = (Snapshot){.game = game, .content = game->content, .mode = mode};
    snapshot->archive =
        archive_new_reader(snapshot_links(snapshot), buffer_text(bytes), bytes->length);
    snapshot->alignment_work_left = ALIGNMENT_MAX_WORK;
    renames_read(snapshot);
    row_orders_read(snapshot);
    tile_events_read(snapshot);
}

void origin_write(Snapshot *snapshot) {
    row_orders_write(snapshot);
    archive_enter(snapshot->archive, "tile_events");
    const Game *game = snapshot->game;
    if (game->map != NOT_FOUND) {
        tile_events_write(snapshot, &snapshot->content->maps.items[game->map]);
    }
    int32_t last_map = NOT_FOUND;
    for (int32_t i = 0; i < game->events.elsewhere.count; i++) {
        const Placement *placement = game_event(game, game->events.elsewhere.items[i])->placement;
        if (placement->is_tile && placement->map != last_map) {
            last_map = placement->map;
            tile_events_write(snapshot, &snapshot->content->maps.items[last_map]);
        }
    }
    archive_leave(snapshot->archive);
}

static void end_reading(Snapshot *snapshot) {
    Heap *heap = &snapshot->game->vm.heap;
    for (int32_t i = 0; i < snapshot->copies.count; i++) {
        heap_release(heap, (Object *)snapshot->copies.items[i]);
    }
    heap->copied_bytes = 0; // Reading is no script's work.
}

static void end_writing(Snapshot *snapshot, Buffer *out) {
    size_t start = out->length;
    archive_finish(snapshot->archive, out);
    if (out->length - start > SNAPSHOT_MAX_BYTES) {
        archive_mark_damaged(snapshot->archive, "it would pass the limit of 512 MiB");
        buffer_truncate(out, start);
    }
}

bool snapshot_end(Snapshot *snapshot, Buffer *out, Buffer *why) {
    if (archive_is_reading(snapshot->archive)) {
        end_reading(snapshot);
    } else if (snapshot_is_whole(snapshot)) {
        end_writing(snapshot, out);
    }
    bool is_whole = snapshot_is_whole(snapshot);
    if (!is_whole) {
        buffer_add_text(why, archive_damage(snapshot->archive));
    }
    archive_free(snapshot->archive);
    arena_free(&snapshot->arena);
    return is_whole;
}

bool snapshot_refuse_heap(Snapshot *snapshot) {
    archive_mark_damaged(snapshot->archive, "%s", snapshot->game->vm.heap.refusal);
    return false;
}

bool snapshot_refuse_fault(Snapshot *snapshot) {
    archive_mark_damaged(snapshot->archive, "%s", buffer_text(&snapshot->game->vm.fault));
    return false;
}

void write_flag(Snapshot *snapshot, const char *name, bool is_set) {
    if (is_set) {
        archive_bool(snapshot->archive, name, &is_set);
    }
}

bool read_flag(Snapshot *snapshot, const char *name) {
    bool is_set = false;
    archive_bool(snapshot->archive, name, &is_set);
    return is_set;
}

void write_int(Snapshot *snapshot, const char *name, int64_t value) {
    archive_int(snapshot->archive, name, &value, INT64_MIN, INT64_MAX);
}

void write_text(Snapshot *snapshot, const char *name, const char *text) {
    archive_text(snapshot->archive, name, &text);
}

void write_actor(Snapshot *snapshot, const char *name, ActorId id) {
    archive_link(snapshot->archive, name, LINK_ACTOR, &id);
}

int64_t read_int(Snapshot *snapshot, const char *name, int64_t low, int64_t high,
                 int64_t fallback) {
    archive_int(snapshot->archive, name, &fallback, low, high);
    return fallback;
}

const char *read_text(Snapshot *snapshot, const char *name) {
    const char *text = "";
    archive_text(snapshot->archive, name, &text);
    return text;
}

ActorId read_actor(Snapshot *snapshot, const char *name) {
    ActorId id = NO_ACTOR;
    archive_link(snapshot->archive, name, LINK_ACTOR, &id);
    return id;
}
