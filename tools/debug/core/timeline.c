#include "tools/debug/core/timeline.h"

#include "script/game/save/snapshot.h"

#include <string.h>
#include <zlib.h>

// A snapshot holds the game up, so a large one is made less often; but the longer a chapter is, the
// longer a rewind takes.
enum { STATE_BYTES_PER_FRAME = 4096, LONGEST_CHAPTER_SECONDS = 5, SECONDS_TO_KEEP = 60 };

Chapter *timeline_chapter(const Timeline *timeline, int64_t number) {
    int64_t index = number - timeline->first_number;
    return index >= 0 && index < timeline->chapters.count ? timeline->chapters.items[index] : NULL;
}

int64_t timeline_last_number(const Timeline *timeline) {
    return timeline->first_number + timeline->chapters.count - 1;
}

static Chapter *last_chapter(const Timeline *timeline) {
    return timeline_chapter(timeline, timeline_last_number(timeline));
}

int64_t timeline_first_tick(const Timeline *timeline) {
    return timeline->chapters.count > 0 ? timeline->chapters.items[0]->tick : timeline->last_tick;
}

static size_t chapter_bytes(const Chapter *chapter) {
    size_t bytes = sizeof *chapter + chapter->packed_bytes + chapter->volumes.capacity +
                   (size_t)chapter->inputs.capacity * sizeof(Input);
    for (int32_t i = 0; i < chapter->deeds.count; i++) {
        const Deed *deed = &chapter->deeds.items[i];
        bytes += sizeof *deed + strlen(deed->key) + strlen(deed->text);
    }
    return bytes;
}

size_t timeline_bytes(const Timeline *timeline) {
    const Chapter *last = last_chapter(timeline);
    return timeline->closed_bytes + (last ? chapter_bytes(last) : 0) + timeline->ledger.bytes;
}

int64_t timeline_number_at(const Timeline *timeline, int64_t tick) {
    int32_t low = 0;
    int32_t high = timeline->chapters.count;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        if (timeline->chapters.items[middle]->tick <= tick) {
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

bool timeline_wants_chapter(const Timeline *timeline, const Game *game) {
    return timeline->last_tick >= timeline->next_chapter_tick &&
           (!has_outside_script(game) || timeline_bytes(timeline) > timeline->most_bytes);
}

static void drop_deeds(Chapter *chapter, int32_t kept_count) {
    while (chapter->deeds.count > kept_count) {
        const Deed *deed = &chapter->deeds.items[--chapter->deeds.count];
        free((char *)deed->key);
        free((char *)deed->text);
    }
}

static void drop_chapter(Timeline *timeline, int32_t index) {
    Chapter *chapter = timeline->chapters.items[index];
    ARRAY_REMOVE(&timeline->chapters, index);
    timeline->first_number += index == 0;
    timeline->closed_bytes -= chapter->bytes;
    edition_release(chapter->edition);
    drop_deeds(chapter, 0);
    ARRAY_FREE(&chapter->deeds);
    ARRAY_FREE(&chapter->inputs);
    buffer_free(&chapter->volumes);
    free(chapter->packed);
    free(chapter);
}

// An earlier edition is kept for the sake of its last chapter, which therefore pays for it.
static void close_chapter(Timeline *timeline, Chapter *chapter, const Edition *next_edition) {
    chapter->bytes = chapter_bytes(chapter);
    if (chapter->edition != next_edition) {
        chapter->bytes +=
            compiler_bytes(chapter->edition->compiler) + chapter->edition->arena.held_bytes;
    }
    timeline->closed_bytes += chapter->bytes;
}

static void pack(Chapter *chapter, const Buffer *state) {
    uLongf packed_bytes = compressBound(state->length);
    Bytef *packed = memory_resize(NULL, packed_bytes, 1);
    if (compress2(packed, &packed_bytes, (const Bytef *)state->bytes, state->length,
                  Z_BEST_SPEED) != Z_OK) {
        abort(); // Only for want of memory, as in memory.h.
    }
    chapter->packed = memcpy(memory_resize(NULL, packed_bytes, 1), packed, packed_bytes);
    chapter->packed_bytes = packed_bytes;
    chapter->state_bytes = state->length;
    free(packed);
}

static Chapter *chapter_new(const Sight *sight, const Buffer *state) {
    Game *game = sight->game;
    Chapter *chapter = memory_new(1, sizeof *chapter);
    *chapter = (Chapter){
        .edition = edition_hold(sight->edition),
        .controls = game->controls,
        .language = game->language,
        .error_count = game->error_count,
    };
    pack(chapter, state);
    Archive *archive = archive_new_writer((Links){0});
    volumes_transfer(archive, &game->volumes);
    archive_finish(archive, &chapter->volumes);
    archive_free(archive);
    return chapter;
}

Game *chapter_open(const Chapter *chapter, GameOptions options) {
    uLongf length = chapter->state_bytes;
    Buffer state = {memory_new(length + 1, 1), length, length + 1};
    Buffer why = {0};
    Game *game = NULL;
    if (uncompress((Bytef *)state.bytes, &length, chapter->packed, chapter->packed_bytes) == Z_OK) {
        game = game_from_snapshot(chapter->edition->content, options, &state, &why);
    }
    if (game) {
        Archive *archive =
            archive_new_reader((Links){0}, chapter->volumes.bytes, chapter->volumes.length);
        volumes_transfer(archive, &game->volumes);
        archive_free(archive);
        game->stored_volumes = game->volumes;
        game->controls = chapter->controls;
        game->language = game->stored_language = chapter->language;
        game->error_count = chapter->error_count;
        game_clear_output(game);
    }
    buffer_free(&state);
    buffer_free(&why);
    return game;
}

// Chapters are made long enough for a minute of them to take at most half of the room.
static int64_t chapter_frames(const Timeline *timeline, const Chapter *chapter) {
    int64_t second = chapter->edition->content->settings.frames_per_second;
    int64_t by_time = int_clamp((int64_t)chapter->state_bytes / STATE_BYTES_PER_FRAME, second,
                                LONGEST_CHAPTER_SECONDS * second);
    int64_t by_room = (int64_t)chapter_bytes(chapter) * 2 * SECONDS_TO_KEEP * second /
                      (int64_t)timeline->most_bytes;
    return int_max(by_time, by_room);
}

void timeline_add_chapter(Timeline *timeline, const Sight *sight, bool is_reload) {
    Buffer state = {0};
    Buffer why = {0};
    bool is_whole = game_snapshot(sight->game, &state, &why);
    int64_t frames = (int64_t)SECONDS_TO_KEEP * sight->game->content->settings.frames_per_second;
    if (last_chapter(timeline)) {
        close_chapter(timeline, last_chapter(timeline), sight->edition);
    }
    if (is_whole) {
        Chapter *chapter = chapter_new(sight, &state);
        chapter->tick = timeline->last_tick;
        chapter->is_reload = is_reload;
        ARRAY_PUSH(&timeline->chapters, chapter);
        frames = chapter_frames(timeline, chapter);
    }
    timeline->next_chapter_tick = timeline->last_tick + frames;
    while (timeline->chapters.count > 0 &&
           (!is_whole || timeline_bytes(timeline) > timeline->most_bytes)) {
        drop_chapter(timeline, 0);
        ledger_keep(&timeline->ledger, timeline_first_tick(timeline), LAST_TICK);
    }
    buffer_free(&state);
    buffer_free(&why);
}

void timeline_add_input(Timeline *timeline, Input input) {
    Chapter *chapter = last_chapter(timeline);
    if (chapter) {
        ARRAY_PUSH(&chapter->inputs, input);
    }
}

void timeline_add_deed(Timeline *timeline, Deed deed) {
    Chapter *chapter = last_chapter(timeline);
    if (chapter) {
        deed.key = memory_copy_text(deed.key);
        deed.text = memory_copy_text(deed.text);
        ARRAY_PUSH(&chapter->deeds, deed);
    }
}

void timeline_cut(Timeline *timeline, int64_t number, int64_t tick, int32_t deed_count) {
    Chapter *chapter = timeline_chapter(timeline, number);
    if (!chapter) {
        return;
    }
    while (timeline_last_number(timeline) > number) {
        drop_chapter(timeline, timeline->chapters.count - 1);
    }
    timeline->closed_bytes -= chapter->bytes;
    chapter->bytes = 0;
    chapter->inputs.count = (int32_t)(tick - chapter->tick);
    drop_deeds(chapter, deed_count);
    ledger_keep(&timeline->ledger, timeline_first_tick(timeline), tick);
    timeline->last_tick = tick;
    timeline->next_chapter_tick = chapter->tick + chapter_frames(timeline, chapter);
}

void timeline_free(Timeline *timeline) {
    while (timeline->chapters.count > 0) {
        drop_chapter(timeline, timeline->chapters.count - 1);
    }
    ARRAY_FREE(&timeline->chapters);
    ledger_free(&timeline->ledger);
}
