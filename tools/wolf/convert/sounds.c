// Music, background sounds and effects.
#include "engine/text/tr.h"
#include "tools/wolf/convert/parts.h"

enum { PLAY, LAST_OF_MEMORY = 3 };
enum { MUSIC, AMBIENCE, EFFECT };
enum { FROM_ROW, FROM_VARIABLE, FROM_FILE, STOP = 0xffff };
enum { FRAMES = 1, ROW, START, VOLUME, PITCH };

Playing playing_of(const Medium *medium, int64_t volume, int64_t pitch) {
    return (Playing){medium, volume == 0 ? 100 : (int32_t)int_clamp(volume, 0, 200),
                     pitch == 0 ? 100 : (int32_t)int_clamp(pitch, 25, 400)};
}

Playing listed_sound_row(Plan *plan, int32_t table, int32_t row) {
    WolfRow listed = wolf_row(wolf_system_table(plan->project, table), row);
    const char *file = wolf_text(listed.texts, 0);
    return playing_of(*file ? plan_sound(plan, file) : NULL, wolf_int(listed.numbers, 0),
                      wolf_int(listed.numbers, 1));
}

// As the library's commons name them.
static const char *const channel_names[] = {
    [MUSIC] = "music", [AMBIENCE] = "ambient", [EFFECT] = "sound"};

static void play_effect(Translator *t, Playing playing) {
    emit_item(t, "sound", "%s", playing.medium->name);
    if (playing.volume != 100) {
        emit_field(t, "volume", "%d", playing.volume);
    }
    if (playing.pitch != 100) {
        emit_field(t, "pitch", "%d", playing.pitch);
    }
}

// The library keeps what scripts may ask about the music, and holds effects that are delayed.
static void play_through_library(Translator *t, const WolfCommand *command, int32_t channel) {
    int32_t flags = argument(command, 0);
    const char *what = NULL;
    if (wolf_bits(flags, 24, 8) == FROM_FILE) {
        const char *file = text_expression(t, wolf_text(command->texts, 0));
        const char *volume = number_of(t, argument(command, VOLUME));
        what = FORMAT(t, "(%s, %s, %s", file, volume, number_of(t, argument(command, PITCH)));
    } else {
        bool is_variable = wolf_bits(flags, 24, 8) == FROM_VARIABLE;
        what = FORMAT(t, "_row(%s",
                      number_of(t, is_variable ? argument(command, ROW) : wolf_bits(flags, 8, 16)));
    }
    emit_item(t, "call", "wolf.play_%s%s, %s)", channel_names[channel], what,
              number_of(t, argument(command, FRAMES)));
}

static void play(Translator *t, const WolfCommand *command, int32_t channel) {
    int32_t flags = argument(command, 0);
    const char *file = wolf_text(command->texts, 0);
    Playing playing = playing_of(NULL, 0, 0);
    bool is_fixed = argument(command, FRAMES) == 0;
    if (wolf_bits(flags, 24, 8) == FROM_ROW) {
        static const int32_t tables[] = {SYSTEM_MUSIC, SYSTEM_AMBIENCE, SYSTEM_EFFECTS};
        playing = listed_sound_row(t->plan, tables[channel], wolf_bits(flags, 8, 16));
        if (!t->plan->project->databases[DB_SYSTEM].is_present) {
            fall_short(t, "the source does not hold the list of sounds");
        }
    } else if (wolf_bits(flags, 24, 8) == FROM_FILE && *file && !has_substitution(file)) {
        bool has_variables =
            argument(command, VOLUME) >= ADDRESS_FIRST || argument(command, PITCH) >= ADDRESS_FIRST;
        playing = playing_of(plan_sound(t->plan, file), argument(command, VOLUME),
                             argument(command, PITCH));
        is_fixed &= !has_variables;
    }
    if (playing.medium && playing.medium->is_unplayable) {
        fall_short(t, "its sound file cannot be played; see sounds.yaml");
    }
    if (playing.medium && is_fixed && channel == EFFECT) {
        play_effect(t, playing);
    } else {
        play_through_library(t, command, channel);
    }
}

void translate_sound(Translator *t, const WolfCommand *command) {
    int32_t flags = argument(command, 0);
    bool stops = wolf_bits(flags, 8, 16) == STOP;
    int32_t channel = wolf_bits(flags, 4, 4);
    if (wolf_bits(flags, 0, 4) != PLAY && wolf_bits(flags, 0, 4) <= LAST_OF_MEMORY) {
        yaml_comment(t->out, tr("WOLF loaded or freed a sound here; all are always ready now."));
    } else if (wolf_bits(flags, 0, 4) != PLAY || channel > EFFECT ||
               (!stops && wolf_bits(flags, 24, 8) > FROM_FILE)) {
        fall_short(t, "this operation is unknown");
    } else if (!stops) {
        play(t, command, channel);
    } else if (channel != EFFECT) {
        emit_item(t, "call", "wolf.stop_%s(%s)", channel_names[channel],
                  number_of(t, argument(command, FRAMES)));
    } else {
        emit_item(t, "sound", "none");
    }
}
