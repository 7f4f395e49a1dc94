// The keys that name a sound: a map's `music` and `ambient`, and the setting `window_sounds`. Read
// them once all sounds are defined.
#pragma once

#include "engine/audio/music.h"
#include "script/source/shape.h"

extern const Shape map_music_shape;
extern const Shape map_ambient_shape;
extern const Shape window_sounds_shape;

// `library` is the map's own, or "". Returns NULL, for "leave the music as it is", if `node` is
// NULL. The result is in the reader's arena.
const MusicChange *assets_read_map_music(const Reader *reader, const SoundBank *bank,
                                         const char *library, const Node *node);

// Likewise.
const Ambience *assets_read_map_ambience(const Reader *reader, const SoundBank *bank,
                                         const char *library, const Node *node);

// Takes NULL for `node` too.
void assets_read_window_sounds(const Reader *reader, SoundBank *bank, const char *library,
                               const Node *node);
