// Effects, music, ambient loops, and the player's volumes.
#include "script/commands/handler.h"
#include "script/commands/ranges.h"
#include "script/game/values.h"

static const Sound *sound_of(const Game *game, Value name) {
    return &game->content->sounds.sounds.items[name.integer];
}

static void wait_for_end(Game *game, Value name, int64_t pitch_percent) {
    if (name.integer != NO_SOUND) {
        int64_t frames = sound_length_frames(sound_of(game, name), game->music.frames_per_second);
        script_wait_frames(game, (frames * 100 + pitch_percent - 1) / pitch_percent);
    }
}

enum { SOUND_NAME, SOUND_VOLUME, SOUND_PITCH, SOUND_PAN, SOUND_WAIT };

static HANDLER(play_sound) {
    int64_t pitch = arguments[SOUND_PITCH].integer;
    int64_t pan = arguments[SOUND_PAN].integer;
    sounds_play(game,
                (SoundCue){(int32_t)arguments[SOUND_NAME].integer,
                           (int32_t)arguments[SOUND_VOLUME].integer, (int32_t)pitch, (int32_t)pan});
    if (arguments[SOUND_WAIT].integer) {
        wait_for_end(game, arguments[SOUND_NAME], pitch);
    }
    return true;
}

static HANDLER(stop_sound) {
    if (arguments[0].integer != NO_SOUND) {
        sound_cues_stop(&game->output.cues, (int32_t)arguments[0].integer);
    }
    return true;
}

enum { MUSIC_NAME, MUSIC_FRAMES, MUSIC_VOLUME, MUSIC_RESUME, MUSIC_WAIT, MUSIC_PITCH };

static HANDLER(play_music) {
    wait_if_asked(game, arguments[MUSIC_FRAMES], arguments[MUSIC_WAIT]);
    sounds_change_music(game, (MusicChange){
                                  .sound = (int32_t)arguments[MUSIC_NAME].integer,
                                  .percent = (int32_t)arguments[MUSIC_VOLUME].integer,
                                  .fade_frames = (int32_t)arguments[MUSIC_FRAMES].integer,
                                  .resumes = arguments[MUSIC_RESUME].integer != 0,
                                  .pitch_percent = (int32_t)arguments[MUSIC_PITCH].integer,
                              });
    return true;
}

enum { AMBIENT_NAME, AMBIENT_FRAMES, AMBIENT_WAIT, AMBIENT_VOLUME, AMBIENT_PITCH, AMBIENT_ALONE };

static HANDLER(start_ambient) {
    wait_if_asked(game, arguments[AMBIENT_FRAMES], arguments[AMBIENT_WAIT]);
    MusicChange change = {
        .sound = (int32_t)arguments[AMBIENT_NAME].integer,
        .percent = (int32_t)arguments[AMBIENT_VOLUME].integer,
        .fade_frames = (int32_t)arguments[AMBIENT_FRAMES].integer,
        .pitch_percent = (int32_t)arguments[AMBIENT_PITCH].integer,
    };
    if (arguments[AMBIENT_ALONE].integer) {
        sounds_change_ambience(game, (Ambience){&change, 1});
    } else {
        sounds_start_ambient(game, change);
    }
    return true;
}

static HANDLER(stop_ambient) {
    wait_if_asked(game, arguments[AMBIENT_FRAMES], arguments[AMBIENT_WAIT]);
    if (arguments[AMBIENT_NAME].integer != NO_SOUND) {
        music_stop_ambient(&game->music, (int32_t)arguments[AMBIENT_NAME].integer,
                           (int32_t)arguments[AMBIENT_FRAMES].integer);
    }
    return true;
}

static HANDLER(start_map_ambient) {
    if (game->map != NOT_FOUND && game->content->maps.items[game->map].ambience) {
        sounds_change_ambience(game, *game->content->maps.items[game->map].ambience);
    }
    return true;
}

enum { JINGLE_NAME, JINGLE_VOLUME, JINGLE_WAIT };

static HANDLER(play_jingle) {
    sounds_play_jingle(game, (int32_t)arguments[JINGLE_NAME].integer,
                       (int32_t)arguments[JINGLE_VOLUME].integer);
    if (arguments[JINGLE_WAIT].integer) {
        wait_for_end(game, arguments[JINGLE_NAME], 100);
    }
    return true;
}

static HANDLER(get_music_name) {
    int32_t sound = game->music.playing.sound;
    const NameTable *names = &game->content->sounds.names;
    return give_text(game, sound == NO_SOUND ? "" : names->names.items[sound], result);
}

static HANDLER(get_playing_volume) {
    result->integer = game->music.playing.target_percent;
    return true;
}

static HANDLER(get_playing_pitch) {
    result->integer = game->music.playing.pitch_percent;
    return true;
}

static HANDLER(get_music_volume) {
    result->integer = game->preferences.volumes.music_percent;
    return true;
}

static HANDLER(get_sound_volume) {
    result->integer = game->preferences.volumes.sound_percent;
    return true;
}

// These stop at the ends, so that a menu can simply say `music_volume += 10`.
static HANDLER(set_music_volume) {
    game->preferences.volumes.music_percent = (int32_t)int_clamp(arguments[0].integer, 0, 100);
    return true;
}

static HANDLER(set_sound_volume) {
    game->preferences.volumes.sound_percent = (int32_t)int_clamp(arguments[0].integer, 0, 100);
    return true;
}

#define VOLUME_PARAMETER \
    { "volume", IS_INT, "100", "In percent.", FROM_TO(0, VOLUME_MAX_PERCENT) }
#define PITCH_PARAMETER                                                 \
    {                                                                   \
        "pitch", IS_INT, "100", "In percent; 200 is an octave higher.", \
            FROM_TO(PITCH_MIN_PERCENT, PITCH_MAX_PERCENT)               \
    }
#define FADE_WAIT_PARAMETER \
    { "wait", IS_BOOL, "false", "Whether the script waits for the fade." }

static const Builtin rows[] = {
    {"sound", BUILTIN_COMMAND, "Plays an effect once.",
     TAKES({"sound", IS_NAME, NULL, "The sound; `none` stops all effects.", &sound_domain},
           VOLUME_PARAMETER, PITCH_PARAMETER,
           {"pan", IS_INT, "0", "Below 0 is to the left.", FROM_TO(-100, 100)},
           {"wait", IS_BOOL, "false", "Whether the script waits for its end."}),
     .run = play_sound, .flags = CHANGES | WAITS},
    {"stop_sound", BUILTIN_COMMAND, "Stops one effect, and lets the others play on.",
     TAKES({"stop_sound", IS_NAME, NULL, "The sound.", &sound_domain}), .run = stop_sound,
     .flags = CHANGES},
    {"music", BUILTIN_COMMAND, "Plays music. What plays already is not started again.",
     TAKES({"music", IS_NAME, NULL, "The sound; `none` stops the music.", &sound_domain},
           {"frames", IS_INT, "0", "How long the old music fades into the new.",
            FROM_TO(0, FADE_MAX_FRAMES)},
           VOLUME_PARAMETER,
           {"resume", IS_BOOL, "false", "Whether it goes on from where it was last left."},
           FADE_WAIT_PARAMETER, PITCH_PARAMETER),
     .run = play_music, .flags = CHANGES | WAITS},
    {"ambient", BUILTIN_COMMAND, "Plays a loop under the music, beside any others that play.",
     TAKES({"ambient", IS_NAME, NULL, "The sound; `none` stops all ambient loops.", &sound_domain},
           {"frames", IS_INT, "0", "How long it takes to reach its volume.",
            FROM_TO(0, FADE_MAX_FRAMES)},
           FADE_WAIT_PARAMETER, VOLUME_PARAMETER, PITCH_PARAMETER,
           {"alone", IS_BOOL, "false", "Whether all the other loops fade out meanwhile."}),
     .run = start_ambient, .flags = CHANGES | WAITS},
    {"stop_ambient", BUILTIN_COMMAND, "Stops one ambient loop, and lets the others play on.",
     TAKES({"stop_ambient", IS_NAME, NULL, "The sound.", &sound_domain},
           {"frames", IS_INT, "0", "How long it takes to fade out.", FROM_TO(0, FADE_MAX_FRAMES)},
           FADE_WAIT_PARAMETER),
     .run = stop_ambient, .flags = CHANGES | WAITS},
    {"map_ambient", BUILTIN_COMMAND,
     "Plays the map's own ambient loops again, as entering it does.", .run = start_map_ambient,
     .flags = CHANGES},
    {"jingle", BUILTIN_COMMAND, "Holds the music, plays a sound once, and lets the music go on.",
     TAKES({"jingle", IS_NAME, NULL, "The sound; `none` ends a jingle early.", &sound_domain},
           VOLUME_PARAMETER, {"wait", IS_BOOL, "false", "Whether the script waits for its end."}),
     .run = play_jingle, .flags = CHANGES | WAITS},
    {"music.name", BUILTIN_VALUE, "The music that plays, or the empty text.", .result = IS_TEXT,
     .result_domain = &sound_domain, .run = get_music_name},
    {"music.volume", BUILTIN_VALUE, "The `volume` that it was given; 0 if no music plays.",
     .result = IS_INT, .run = get_playing_volume},
    {"music.pitch", BUILTIN_VALUE, "The `pitch` that it was given; 100 if no music plays.",
     .result = IS_INT, .run = get_playing_pitch},
    {"music_volume", BUILTIN_VALUE, "The player's volume for music and jingles, from 0 to 100.",
     .result = IS_INT, .run = get_music_volume, .set = set_music_volume},
    {"sound_volume", BUILTIN_VALUE, "The player's volume for effects, from 0 to 100.",
     .result = IS_INT, .run = get_sound_volume, .set = set_sound_volume},
};

const Family sound_family = FAMILY("Sound", rows);
