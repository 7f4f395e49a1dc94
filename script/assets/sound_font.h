// The key `soundfont`, of the game and of a sound: which instruments play a MIDI file.
#pragma once

#include "engine/audio/bank.h"
#include "script/source/shape.h"

// Read it before any sound. Takes NULL for `node` too.
void assets_read_game_sound_font(const Reader *reader, SoundBank *bank, const Node *node);

// The SoundFont that `node` names; or if that is NULL, the game's or the built-in one. If there is
// none to be had, it says so, at `node` or else at `midi_path`, and returns NULL.
const FileRef *assets_find_sound_font(const Reader *reader, SoundBank *bank, const Node *node,
                                      const Node *midi_path);
