// The whole state, part by part, and putting it in place of a game's own.
#include "script/game/save/parts.h"

#include "engine/containers/memory.h"
#include "engine/world/query.h"
#include "engine/world/transfer.h"
#include "script/game/faults.h"
#include "script/game/maps.h"

#include <assert.h>

static const Field game_fields[] = {
    {FIELD("frame", Game, frame), FIELD_INT, 0, SNAPSHOT_MAX_FRAME},
    {FIELD("paused_frames", Game, paused_frames), FIELD_INT, 0, SNAPSHOT_MAX_FRAME},
    {FIELD("random", Game, random.state), FIELD_UNSIGNED},
    {FIELD("spawn_count", Game, events.spawn_count), FIELD_INT, 0, SNAPSHOT_MAX_FRAME},
    {FIELD("entered_number", Game, entered_number), FIELD_INT, INT64_MIN, INT64_MAX},
    {FIELD("has_ended", Game, has_ended), FIELD_BOOL},
    {FIELD("was_loaded", Game, slots.was_loaded), FIELD_BOOL},
    {FIELD("save_error", Game, slots.error), FIELD_TEXT, 0, TEXT_MAX_BYTES},
};

static const Field button_fields[] = {
    {FIELD("steady_frames", Buttons, steady_frames), FIELD_INT, 0, INT32_MAX - 1},
    {FIELD("keep_frames_left", Buttons, keep_frames_left), FIELD_INT, 0, INT32_MAX},
    {FIELD("mouse_x", Buttons, mouse_px.x), FIELD_INT, INT32_MIN, INT32_MAX},
    {FIELD("mouse_y", Buttons, mouse_px.y), FIELD_INT, INT32_MIN, INT32_MAX},
};

static const Field rebinding_fields[] = {
    {FIELD("adds", Rebinding, adds), FIELD_BOOL},
    {FIELD("frames_left", Rebinding, frames_left), FIELD_INT, 0, INT64_MAX},
};

static void transfer_button_set(Snapshot *snapshot, const char *name, ButtonSet *set) {
    Archive *archive = snapshot->archive;
    const NameTable *buttons = &snapshot->content->buttons;
    if (!archive_enter(archive, name)) {
        return;
    }
    for (int32_t i = 0; i < buttons->names.count; i++) {
        if (!archive_is_reading(archive)) {
            write_flag(snapshot, buttons->names.items[i], (*set & BUTTON_BIT(i)) != 0);
        } else if (read_flag(snapshot, buttons->names.items[i])) {
            *set |= BUTTON_BIT(i);
        }
    }
    archive_leave(archive);
}

static void transfer_buttons(Snapshot *snapshot) {
    Buttons *buttons = &snapshot->game->buttons;
    if (archive_enter(snapshot->archive, "buttons")) {
        archive_fields(snapshot->archive, button_fields, COUNT_OF(button_fields), buttons, NULL);
        transfer_button_set(snapshot, "held", &buttons->held);
        transfer_button_set(snapshot, "pressed", &buttons->pressed);
        transfer_button_set(snapshot, "released", &buttons->released);
        transfer_button_set(snapshot, "repeated", &buttons->repeated);
        transfer_button_set(snapshot, "kept_pressed", &buttons->kept_pressed);
        transfer_button_set(snapshot, "kept_released", &buttons->kept_released);
        archive_leave(snapshot->archive);
    }
}

// The player's keys are not state, but that a script is waiting for one is.
static void transfer_rebinding(Snapshot *snapshot) {
    Archive *archive = snapshot->archive;
    Controls *controls = &snapshot->game->preferences.controls;
    const NameTable *buttons = &snapshot->content->buttons;
    bool is_reading = archive_is_reading(archive);
    if ((!is_reading && !controls->is_listening) || !archive_enter(archive, "rebinding")) {
        return;
    }
    Rebinding *rebinding = &controls->rebinding;
    archive_fields(archive, rebinding_fields, COUNT_OF(rebinding_fields), rebinding, NULL);
    if (is_reading) {
        rebinding->button = name_table_find(buttons, read_text(snapshot, "button"));
        controls->is_listening = rebinding->button != NOT_FOUND;
    } else {
        write_text(snapshot, "button", buttons->names.items[rebinding->button]);
    }
    archive_leave(archive);
}

static void transfer_world(Snapshot *snapshot) {
    if (archive_enter(snapshot->archive, "world")) {
        world_transfer(snapshot->archive, &snapshot->game->world);
        archive_leave(snapshot->archive);
    }
}

static void write_kept_tiles(Snapshot *snapshot) {
    Game *game = snapshot->game;
    archive_enter(snapshot->archive, "kept_tiles");
    for (int32_t i = 0; i < game->kept_tiles.count; i++) {
        KeptTiles *kept = &game->kept_tiles.items[i];
        archive_enter(snapshot->archive, snapshot->content->maps.items[kept->map].is.name);
        terrain_transfer(snapshot->archive, &kept->terrain);
        archive_leave(snapshot->archive);
    }
    archive_leave(snapshot->archive);
}

static void read_kept_tiles_of(Snapshot *snapshot, const char *name) {
    int32_t map = find_map(snapshot, name);
    if (map == NOT_FOUND) {
        warn_of_lost_thing(snapshot, name);
        return;
    }
    const GameMap *game_map = &snapshot->content->maps.items[map];
    Terrain terrain = {.map = &game_map->tiles};
    if (!game_map->keeps_tiles || map == snapshot->game->map ||
        !terrain_transfer(snapshot->archive, &terrain)) {
        warn_of_lost_tiles(snapshot, game_map);
    }
    if (terrain.change_count == 0) {
        terrain_free(&terrain);
    } else if (!map_keep_tiles(snapshot->game, map, terrain)) {
        snapshot_refuse_fault(snapshot);
    }
}

static void read_kept_tiles(Snapshot *snapshot) {
    Archive *archive = snapshot->archive;
    if (!archive_enter(archive, "kept_tiles")) {
        return;
    }
    const char *name;
    for (int32_t i = 0; (name = archive_name_at(archive, i)) && archive_enter(archive, name); i++) {
        read_kept_tiles_of(snapshot, name);
        archive_leave(archive);
    }
    archive_leave(archive);
}

static void transfer_stage(Snapshot *snapshot) {
    if (archive_enter(snapshot->archive, "stage")) {
        stage_transfer(snapshot->archive, &snapshot->game->stage,
                       snapshot->content->settings.reading);
        tweens_transfer(snapshot->archive, snapshot->game);
        archive_leave(snapshot->archive);
    }
}

static void transfer_music(Snapshot *snapshot) {
    if (archive_enter(snapshot->archive, "music")) {
        music_transfer(snapshot->archive, &snapshot->game->music);
        archive_leave(snapshot->archive);
    }
}

static bool is_player_stuck(const Game *game) {
    const Actor *player = world_actor(&game->world, PLAYER_ID);
    return player->on_map && world_is_stuck(&game->world, player);
}

static void write_game_fields(Snapshot *snapshot) {
    archive_fields(snapshot->archive, game_fields, COUNT_OF(game_fields), snapshot->game, NULL);
}

static void write_map(Snapshot *snapshot) {
    archive_link(snapshot->archive, "map", LINK_MAP, &(int64_t){snapshot->game->map});
    write_int(snapshot, "cell_width", snapshot->game->world.terrain.map->cell_px.x);
    write_int(snapshot, "cell_height", snapshot->game->world.terrain.map->cell_px.y);
}

static void write_player_is_stuck(Snapshot *snapshot) {
    write_flag(snapshot, "player_is_stuck", is_player_stuck(snapshot->game));
}

static const struct {
    StatePart part;
    void (*write)(Snapshot *snapshot);
} writing_steps[] = {
    {STATE_CLOCK, write_game_fields},     {STATE_MAP, write_map},
    {STATE_WORLD, write_player_is_stuck}, {STATE_VARIABLES, globals_write},
    {STATE_VARIABLES, tables_write},      {STATE_EVENTS, events_write},
    {STATE_WORLD, transfer_world},        {STATE_WORLD, write_kept_tiles},
    {STATE_STAGE, transfer_stage},        {STATE_MUSIC, transfer_music},
    {STATE_BUTTONS, transfer_buttons},    {STATE_BUTTONS, transfer_rebinding},
    {STATE_SCRIPTS, fibers_write},        {STATE_SCRIPTS, triggers_write},
    {STATE_SCRIPTS, scripts_write},       {STATE_ALL, copies_write},
};

static bool take_snapshot(Game *game, unsigned parts, bool is_portable, Buffer *out, Buffer *why) {
    assert(game->scheduler.phase == PHASE_BETWEEN_FRAMES);
    Snapshot snapshot;
    snapshot_begin_writing(&snapshot, game);
    renames_write(&snapshot);
    if (is_portable) {
        origin_write(&snapshot);
    }
    snapshot.parts = parts;
    for (size_t i = 0; i < COUNT_OF(writing_steps); i++) {
        if (parts & writing_steps[i].part) {
            writing_steps[i].write(&snapshot);
        }
    }
    return snapshot_end(&snapshot, out, why);
}

bool game_snapshot(Game *game, Buffer *out, Buffer *why) {
    return take_snapshot(game, STATE_ALL, false, out, why);
}

bool game_portable_snapshot(Game *game, Buffer *out, Buffer *why) {
    return take_snapshot(game, STATE_ALL, true, out, why);
}

bool game_hash(Game *game, unsigned parts, uint64_t *hash, Buffer *why) {
    Buffer bytes = {0};
    bool succeeded = take_snapshot(game, parts, false, &bytes, why);
    *hash = hash_bytes(HASH_START, buffer_text(&bytes), bytes.length);
    buffer_free(&bytes);
    return succeeded;
}

static void read_map(Snapshot *snapshot) {
    Game *game = snapshot->game;
    const char *name = NULL;
    if (!archive_text(snapshot->archive, "map", &name)) {
        archive_mark_damaged(snapshot->archive, "it does not hold the state of a game");
        return;
    }
    if (!placed_switch_map(game, find_map(snapshot, name))) {
        snapshot_refuse_fault(snapshot);
    } else if (game->map != NOT_FOUND) {
        world_enter_map(&game->world, &snapshot->content->maps.items[game->map].tiles);
    } else if (*name) {
        archive_mark_damaged(snapshot->archive, "its map `%s` is no longer in the game", name);
    }
}

// A player whom a script had put inside a wall stays there: only a change in the game moves one.
static void free_player(Snapshot *snapshot) {
    World *world = &snapshot->game->world;
    Point place;
    if (!read_flag(snapshot, "player_is_stuck") && is_player_stuck(snapshot->game) &&
        world_nearest_free_place(world, world_actor(world, PLAYER_ID), &place)) {
        world_arrive(world, place);
    }
}

static int32_t count_stored_tile_changes(Snapshot *snapshot) {
    int32_t count = 0;
    if (archive_enter(snapshot->archive, "world")) {
        if (archive_enter_list(snapshot->archive, "changed_tiles", &count, TERRAIN_MAX_CHANGES)) {
            archive_leave(snapshot->archive);
        }
        archive_leave(snapshot->archive);
    }
    return count;
}

// The player keeps its place on a map that has grown, or whose cells have another size.
static void follow_map(Snapshot *snapshot) {
    Game *game = snapshot->game;
    if (game->map == NOT_FOUND) {
        return;
    }
    const GameMap *game_map = &snapshot->content->maps.items[game->map];
    if (game->world.terrain.change_count < count_stored_tile_changes(snapshot)) {
        warn_of_lost_tiles(snapshot, game_map);
    }
    Map old = game_map->tiles;
    old.cell_px.x = (int32_t)read_int(snapshot, "cell_width", 1, CELL_MAX_PX, old.cell_px.x);
    old.cell_px.y = (int32_t)read_int(snapshot, "cell_height", 1, CELL_MAX_PX, old.cell_px.y);
    Point cell = map_feet_cell(&old, world_actor(&game->world, PLAYER_ID)->position);
    Point shift = tile_events_shift_near(snapshot, game->map, cell);
    if (point_is_zero(shift) && point_equals(old.cell_px, game_map->tiles.cell_px)) {
        return;
    }
    world_arrive(&game->world,
                 map_feet_position(&game_map->tiles, cell.x + shift.x, cell.y + shift.y));
    bool has_strayed = game->world.terrain.change_count > 0 || game->events.spawned.count > 0;
    for (int32_t i = 0; i < game_map->events.count; i++) {
        Point at = world_actor(&game->world, game->events.placed.items[i])->position;
        has_strayed |= at.x != game_map->events.items[i].position.x ||
                       at.y != game_map->events.items[i].position.y;
    }
    if (has_strayed) {
        warn_of_unshifted_map(snapshot, game_map);
    }
}

// A live field is known by a hash of what it says.
static void follow_live_key(Snapshot *snapshot, const Picture *picture, int64_t *key) {
    const Content *content = snapshot->content;
    if (*key != NOT_LIVE && match_find_int(&content->live_keys, *key) == NOT_FOUND) {
        *key = (int64_t)respelt_hash(&content->live_aliases, (uint64_t)*key);
        if (match_find_int(&content->live_keys, *key) == NOT_FOUND) {
            warn_of_frozen_picture(snapshot, picture->name);
        }
    }
}

static void follow_live_pictures(Snapshot *snapshot) {
    const Pictures *pictures = &snapshot->game->stage.pictures;
    for (int32_t i = 0; i < pictures->by_name.count; i++) {
        Picture *picture = pictures->by_name.items[i];
        follow_live_key(snapshot, picture, &picture->live.text);
        follow_live_key(snapshot, picture, &picture->live.bar);
        follow_live_key(snapshot, picture, &picture->live.bar_max);
    }
}

static void read_game_fields(Snapshot *snapshot) {
    snapshot->game->buttons = (Buttons){0};
    snapshot->game->preferences.controls.is_listening = false;
    archive_fields(snapshot->archive, game_fields, COUNT_OF(game_fields), snapshot->game, NULL);
}

// Each step may rely on all that the earlier ones have read.
static void (*const reading_steps[])(Snapshot *snapshot) = {
    read_game_fields,     read_map,       events_make,      copies_make,        copies_fill,
    tables_read,          globals_read,   events_read,      transfer_world,     read_kept_tiles,
    transfer_stage,       transfer_music, transfer_buttons, transfer_rebinding, follow_map,
    follow_live_pictures, scripts_read,   fibers_read,      triggers_read,      events_settle,
    free_player,
};

static bool read_state(Game *game, const Buffer *bytes, RestoreMode mode, Buffer *why) {
    Snapshot snapshot;
    snapshot_begin_reading(&snapshot, game, bytes, mode);
    for (size_t i = 0; i < COUNT_OF(reading_steps) && snapshot_is_whole(&snapshot); i++) {
        reading_steps[i](&snapshot);
    }
    if (game->scheduler.test) {
        game->scheduler.test->wake_frame += game->frame;
    }
    fibers_sweep(game);
    return snapshot_end(&snapshot, NULL, why);
}

static Game *read_or_free(Game *game, const Buffer *bytes, Buffer *why) {
    assert(!game->options.test);
    game->output.problems.keeps_allowed = true;
    bool is_read = read_state(game, bytes, RESTORE_ALL, why);
    game->output.problems.keeps_allowed = false;
    if (!is_read) {
        game->options.storage = NULL; // Nothing that was half read is to be kept.
        game_free(game);
        return NULL;
    }
    return game;
}

Game *game_from_snapshot(const Content *content, GameOptions options, const Buffer *bytes,
                         Buffer *why) {
    return read_or_free(game_new_unbegun(content, options), bytes, why);
}

Game *game_like_from_snapshot(const Game *model, GameOptions options, const Buffer *bytes,
                              Buffer *why) {
    return read_or_free(game_new_like(model, options), bytes, why);
}

bool snapshot_is_sound(const Game *game, const Buffer *bytes, Buffer *why) {
    Game *trial = game_like_from_snapshot(game, (GameOptions){0}, bytes, why);
    game_free(trial);
    return trial != NULL;
}

bool snapshot_fits(const Content *content, const Buffer *bytes, Buffer *why) {
    Game *trial = game_from_snapshot(content, (GameOptions){0}, bytes, why);
    game_free(trial);
    return trial != NULL;
}

bool game_restore(Game *game, const Buffer *bytes, RestoreMode mode, Buffer *why) {
    assert(game->scheduler.phase == PHASE_BETWEEN_FRAMES);
    if (!snapshot_is_sound(game, bytes, why)) {
        return false;
    }
    game_renew_state(game);

    // Only what the trial lacked can leave no room now: a test's values, or what `lasts: always`.
    Buffer reason = {0};
    if (!read_state(game, bytes, mode, &reason)) {
        game->has_ended = false;
        vm_fail(&game->vm, "load-refused", "%s", buffer_text(&reason));
        fault_stop_game(game, game->content->player->is.span);
    } else if (mode == RESTORE_SAVE) {
        game->slots.was_loaded = true;
    }
    buffer_free(&reason);
    return true;
}
