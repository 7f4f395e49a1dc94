#include "script/assets/sound_uses.h"

#include <string.h>

enum { MUSIC_NAME, MUSIC_FRAMES, MUSIC_VOLUME, MUSIC_PITCH, MUSIC_RESUME, MUSIC_KEY_COUNT };

static const Key music_keys[MUSIC_KEY_COUNT] = {
    [MUSIC_NAME] = {"name", KEY_TEXT, NULL, "A sound, or `none`.", .required = true},
    [MUSIC_FRAMES] = {"frames", KEY_INT, "0", "How long the old music fades into the new.",
                      .high = FADE_MAX_FRAMES},
    [MUSIC_VOLUME] = {"volume", KEY_INT, "100", "In percent.", .high = VOLUME_MAX_PERCENT},
    [MUSIC_RESUME] = {"resume", KEY_BOOL, "false", "Goes on from where it was last left."},
    [MUSIC_PITCH] = {"pitch", KEY_INT, "100", "In percent; 200 is an octave higher.",
                     .low = PITCH_MIN_PERCENT, .high = PITCH_MAX_PERCENT},
};

const Shape map_music_shape = SHAPE("a map's music", music_keys);

static const Key ambient_keys[MUSIC_RESUME] = {
    [MUSIC_NAME] = {"name", KEY_TEXT, NULL, "A sound, or `none`.", .required = true},
    [MUSIC_FRAMES] = {"frames", KEY_INT, "0", "How long it takes to reach its volume.",
                      .high = FADE_MAX_FRAMES},
    [MUSIC_VOLUME] = {"volume", KEY_INT, "100", "In percent.", .high = VOLUME_MAX_PERCENT},
    [MUSIC_PITCH] = {"pitch", KEY_INT, "100", "In percent; 200 is an octave higher.",
                     .low = PITCH_MIN_PERCENT, .high = PITCH_MAX_PERCENT},
};

const Shape map_ambient_shape = SHAPE("an ambient loop", ambient_keys);

// In the order of Cue, after CUE_NONE.
static const Key window_keys[CUE_COUNT - 1] = {
    {"move", KEY_TEXT, NULL, "When the cursor moves."},
    {"accept", KEY_TEXT, NULL, "When something is chosen."},
    {"cancel", KEY_TEXT, NULL, "When the player backs out."},
    {"refuse", KEY_TEXT, NULL, "When what the player asks for cannot be done."},
};

const Shape window_sounds_shape = SHAPE("`window_sounds`", window_keys);

static int32_t find_sound(const Reader *reader, const SoundBank *bank, const char *library,
                          Entry entry) {
    const char *name = entry_text(reader, entry);
    if (!name || strcmp(name, "none") == 0) {
        return NO_SOUND;
    }
    Buffer own = {0};
    buffer_format(&own, "%s.%s", library, name);
    int32_t sound = name_table_find(&bank->names, own.bytes);
    buffer_free(&own);
    sound = sound != NOT_FOUND ? sound : name_table_find(&bank->names, name);
    if (sound == NOT_FOUND) {
        diag_unknown(reader->diag, name, entry.value->span, "no sound is named `%s`", name);
        diag_suggest_among(reader->diag, name, &bank->names);
    } else if (reader->note_use) {
        reader->note_use(reader, &bank->names, sound, entry.value->span);
    }
    return sound;
}

// `shape` has the keys of a map's music, or the first of them.
static MusicChange read_change(const Reader *reader, const SoundBank *bank, const char *library,
                               const Node *node, const Shape *shape) {
    Entry entries[MUSIC_KEY_COUNT];
    for (int32_t key = 0; key < MUSIC_KEY_COUNT; key++) {
        entries[key] = (Entry){&music_keys[key]};
    }
    if (node->kind == NODE_SCALAR) {
        entries[MUSIC_NAME].value = node;
    } else {
        shape_read(reader, node, shape, entries);
    }
    MusicChange change = {find_sound(reader, bank, library, entries[MUSIC_NAME])};
    change.percent = (int32_t)entry_int(reader, entries[MUSIC_VOLUME]);
    change.fade_frames = (int32_t)entry_int(reader, entries[MUSIC_FRAMES]);
    change.resumes = entry_bool(reader, entries[MUSIC_RESUME]);
    change.pitch_percent = (int32_t)entry_int(reader, entries[MUSIC_PITCH]);
    return change;
}

const MusicChange *assets_read_map_music(const Reader *reader, const SoundBank *bank,
                                         const char *library, const Node *node) {
    if (!node) {
        return NULL;
    }
    MusicChange *change = ARENA_NEW(reader->arena, MusicChange, 1);
    *change = read_change(reader, bank, library, node, &map_music_shape);
    return change;
}

const Ambience *assets_read_map_ambience(const Reader *reader, const SoundBank *bank,
                                         const char *library, const Node *node) {
    if (!node) {
        return NULL;
    }
    bool is_list = node->kind == NODE_LIST;
    Ambience *ambience = ARENA_NEW(reader->arena, Ambience, 1);
    ambience->count = is_list ? node->count : 1;
    ambience->loops = ARENA_NEW(reader->arena, MusicChange, ambience->count);
    for (int32_t i = 0; i < ambience->count; i++) {
        const Node *item = is_list ? node->items[i] : node;
        ambience->loops[i] = read_change(reader, bank, library, item, &map_ambient_shape);
    }
    if (ambience->count > AMBIENT_COUNT) {
        diag_error(reader->diag, "too-many-loops", node->items[AMBIENT_COUNT]->span,
                   "at most %d ambient loops can play together", AMBIENT_COUNT);
    }
    return ambience;
}

void assets_read_window_sounds(const Reader *reader, SoundBank *bank, const char *library,
                               const Node *node) {
    Entry entries[COUNT_OF(window_keys)];
    shape_read(reader, node, &window_sounds_shape, entries);
    for (int32_t cue = CUE_NONE + 1; cue < CUE_COUNT; cue++) {
        bank->window_sounds[cue] = find_sound(reader, bank, library, entries[cue - 1]);
    }
}
