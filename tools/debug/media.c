#include "tools/debug/media.h"

#include "engine/text/utf8.h"
#include "tools/debug/core/show.h"
#include "tools/debug/parts.h"

#include <string.h>

static bool is_stopped(const SoundCues *cues, int32_t sound) {
    bool stops = cues->stops_all;
    for (int32_t i = 0; i < cues->stop_count; i++) {
        stops |= cues->stops[i] == sound;
    }
    return stops;
}

// Effects are output and not state, so they are followed here.
void media_note_frame(Debugger *debugger) {
    const Game *game = debugger_game(debugger);
    const SoundCues *cues = &game->output.cues;
    int64_t tick = debugger->shown.tick;
    for (int32_t i = debugger->effects.count - 1; i >= 0; i--) {
        HeardEffect effect = debugger->effects.items[i];
        if (tick <= effect.first_tick || tick >= effect.end_tick ||
            is_stopped(cues, effect.sound)) {
            ARRAY_REMOVE(&debugger->effects, i);
        }
    }
    for (int32_t i = 0; i < cues->count; i++) {
        SoundCue cue = cues->items[i];
        int64_t frames = sound_length_frames(&game->content->sounds.sounds.items[cue.sound],
                                             game->content->settings.frames_per_second);
        if (debugger->effects.count == MAX_EFFECTS) {
            ARRAY_REMOVE(&debugger->effects, 0);
        }
        ARRAY_PUSH(
            &debugger->effects,
            (HeardEffect){cue.sound, cue.percent, tick,
                          tick + frames * 100 / int_max(cue.pitch_percent, PITCH_MIN_PERCENT)});
    }
}

static void add_sound(const Game *game, MediaRows *rows, const char *kind, int32_t sound,
                      double percent, Arena *arena) {
    if (sound != NO_SOUND) {
        ARRAY_PUSH_IN(arena, rows,
                      (MediaRow){kind,
                                 arena_text(arena, game->content->sounds.names.names.items[sound]),
                                 arena_format(arena, tr("volume %.0f"), percent)});
    }
}

static MediaRows sound_rows(Debugger *debugger, Arena *arena) {
    const Game *game = debugger_game(debugger);
    const Music *music = &game->music;
    MediaRows rows = {0};
    add_sound(game, &rows, tr_in("media", "music"), music->playing.sound, music->playing.percent,
              arena);
    add_sound(game, &rows, tr_in("media", "music"), music->leaving.sound, music->leaving.percent,
              arena);
    add_sound(game, &rows, tr_in("media", "jingle"), music->jingle.sound, music->jingle.percent,
              arena);
    for (int32_t i = 0; i < AMBIENT_COUNT; i++) {
        add_sound(game, &rows, tr_in("media", "ambient"), music->ambients[i].sound,
                  music->ambients[i].percent, arena);
    }
    for (int32_t i = 0; i < debugger->effects.count; i++) {
        HeardEffect effect = debugger->effects.items[i];
        if (effect.first_tick <= debugger->shown.tick) {
            add_sound(game, &rows, tr_in("media", "sound"), effect.sound, effect.percent, arena);
        }
    }
    return rows;
}

static void add_contents(const Art *art, const Picture *picture, Buffer *out) {
    static const char *const keys[] = {
        [SHOWS_NOTHING] = "box",         [SHOWS_BAR] = "bar",
        [SHOWS_LINE] = "line",           [SHOWS_CIRCLE] = "circle",
        [SHOWS_PARTICLES] = "particles", [SHOWS_MINIMAP] = "minimap",
    };
    if (picture->shows == SHOWS_TEXT) {
        const char *text = picture->text ? picture->text : "";
        buffer_add_byte(out, '"');
        utf8_add_visible(out, text,
                         utf8_valid_length(text, (size_t)int_min((int64_t)strcspn(text, "\n"),
                                                                 VALUE_SHOWN_BYTES)));
        buffer_add_byte(out, '"');
    } else if (picture->shows == SHOWS_IMAGE) {
        buffer_add_text(out,
                        picture->image >= 0 ? art->image_names.names.items[picture->image] : "");
    } else if (picture->shows == SHOWS_SPRITE) {
        buffer_add_text(out,
                        picture->sprite >= 0 ? art->sprite_names.names.items[picture->sprite] : "");
    } else {
        buffer_add_text(out, picture->shows == SHOWS_NOTHING && picture->window >= 0
                                 ? "window"
                                 : keys[picture->shows]);
    }
}

static MediaRow picture_row(const Game *game, const Picture *picture, Arena *arena) {
    const Stage *stage = &game->stage;
    Buffer name = {0};
    if (world_actor(&game->world, picture->owner)) {
        event_show(game, picture->owner, &name);
        buffer_add_text(&name, ": ");
    }
    utf8_add_visible(&name, picture->name, strlen(picture->name));
    Buffer detail = {0};
    add_contents(&game->content->art, picture, &detail);
    buffer_add_text(&detail, "  ");
    buffer_format(&detail, tr("at %d, %d in layer %d"), picture_px(stage, picture, TRACK_X),
                  picture_px(stage, picture, TRACK_Y), picture->layer);
    double opacity = picture_real(stage, picture, TRACK_OPACITY);
    if (opacity < 1) {
        buffer_format(&detail, "  opacity: %.2f", opacity);
    }
    return (MediaRow){tr_in("media", "picture"), arena_take(arena, &name),
                      arena_take(arena, &detail)};
}

int32_t debugger_media_count(Debugger *debugger) {
    Arena arena = {0};
    int32_t count = sound_rows(debugger, &arena).count;
    arena_free(&arena);
    return count + debugger_game(debugger)->stage.pictures.by_name.count;
}

MediaRows debugger_media(Debugger *debugger, int32_t first, int32_t count, Arena *arena) {
    const Game *game = debugger_game(debugger);
    const Pictures *pictures = &game->stage.pictures;
    MediaRows sounds = sound_rows(debugger, arena);
    MediaRows rows = {0};
    for (int32_t i = first; i < sounds.count + pictures->by_name.count && rows.count < count; i++) {
        ARRAY_PUSH_IN(arena, &rows,
                      i < sounds.count
                          ? sounds.items[i]
                          : picture_row(game, pictures->by_name.items[i - sounds.count], arena));
    }
    return rows;
}
