#include "script/game/sounds.h"

#include "script/game/game.h"

#include <string.h>

// The stored form is text: the lines `music 80` and `sound 100`.
static const char stored_name[] = "volumes.txt";

static const char *name_of(const Game *game, int32_t sound) {
    return sound == NO_SOUND ? "none" : game->content->sounds.names.names.items[sound];
}

void sounds_play(Game *game, SoundCue cue) {
    sound_cues_add(&game->output.cues, cue);
    if (cue.sound != NO_SOUND) {
        game_notice(game, NOTICE_SOUND, name_of(game, cue.sound));
    }
}

void sounds_change_music(Game *game, MusicChange change) {
    if (music_change(&game->music, change)) {
        game_notice(game, NOTICE_MUSIC, name_of(game, change.sound));
    }
}

void sounds_play_jingle(Game *game, int32_t sound, int32_t percent) {
    music_start_jingle(&game->music, sound, percent);
    if (sound != NO_SOUND) {
        game_notice(game, NOTICE_SOUND, name_of(game, sound));
    }
}

void sounds_start_ambient(Game *game, MusicChange change) {
    if (change.sound == NO_SOUND) {
        music_stop_ambient(&game->music, NO_SOUND, change.fade_frames);
    } else if (music_start_ambient(&game->music, change)) {
        game_notice(game, NOTICE_SOUND, name_of(game, change.sound));
    }
}

void sounds_change_ambience(Game *game, Ambience ambience) {
    for (int32_t i = AMBIENT_COUNT - 1; i >= 0; i--) {
        int32_t sound = game->music.ambients[i].sound;
        bool ends = sound != NO_SOUND;
        int64_t fade_frames = 0;
        for (int32_t j = 0; j < ambience.count; j++) {
            ends &= ambience.loops[j].sound != sound;
            fade_frames = int_max(fade_frames, ambience.loops[j].fade_frames);
        }
        if (ends) {
            music_stop_ambient(&game->music, sound, (int32_t)fade_frames);
        }
    }
    for (int32_t i = 0; i < ambience.count; i++) {
        sounds_start_ambient(game, ambience.loops[i]);
    }
}

void sounds_answer_window(Game *game, Cue cue) {
    bool is_blip = cue == CUE_TYPED;
    SoundCue sound = {is_blip ? game->stage.dialog.message.said.blip
                              : game->content->sounds.window_sounds[cue],
                      .percent = 100, .pitch_percent = 100};
    if (sound.sound != NO_SOUND && is_blip) {
        sound_cues_add(&game->output.cues, sound); // Notices of these would drown a transcript.
    } else if (sound.sound != NO_SOUND) {
        sounds_play(game, sound);
    }
}

static void read_percent(const Buffer *text, const char *label, int32_t *percent) {
    const char *line = strstr(buffer_text(text), label);
    if (line) {
        const char *digits = line + strlen(label);
        char *end = NULL;
        long value = strtol(digits, &end, 10);
        *percent = end > digits ? (int32_t)int_clamp(value, 0, 100) : *percent;
    }
}

void volumes_load(Game *game) {
    const Storage *storage = game->options.storage;
    game->preferences.volumes = FULL_VOLUMES;
    Buffer text = {0};
    Buffer why = {0};
    if (storage && storage->read(storage->context, stored_name, &text, &why)) {
        read_percent(&text, "music ", &game->preferences.volumes.music_percent);
        read_percent(&text, "sound ", &game->preferences.volumes.sound_percent);
    }
    game->preferences.stored_volumes = game->preferences.volumes;
    buffer_free(&text);
    buffer_free(&why);
}

static bool store_percent(const Storage *storage, const char *label, int32_t percent, Buffer *why) {
    Buffer line = {0};
    buffer_format(&line, "%s %d", label, percent);
    bool succeeded = storage_replace_line(storage, stored_name, label, line.bytes, why);
    buffer_free(&line);
    return succeeded;
}

void volumes_store(Game *game) {
    const Storage *storage = game->options.storage;
    Volumes volumes = game->preferences.volumes;
    Volumes stored = game->preferences.stored_volumes;
    if (!storage || memcmp(&volumes, &stored, sizeof volumes) == 0) {
        return;
    }
    game->preferences.stored_volumes = volumes;
    Buffer why = {0};
    if ((volumes.music_percent != stored.music_percent &&
         !store_percent(storage, "music", volumes.music_percent, &why)) ||
        (volumes.sound_percent != stored.sound_percent &&
         !store_percent(storage, "sound", volumes.sound_percent, &why))) {
        diag_warning(&game->output.problems, "volumes-not-kept", (Span){0},
                     "the player's volumes will last only until the game is closed: %s",
                     buffer_text(&why));
    }
    buffer_free(&why);
}
