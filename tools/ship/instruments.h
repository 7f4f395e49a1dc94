// A pack's SoundFonts, each cut down to the recordings that the game's MIDI files play.
#pragma once

#include "engine/audio/bank.h"
#include "tools/host/options.h"
#include "tools/ship/zip_writer.h"

// Adds them: the game's own under their own paths, and the built-in one as PACKED_INSTRUMENTS_FILE.
// Prints what is wrong.
Status instruments_add(ZipWriter *package, const SoundBank *bank);

// Whether instruments_add() stands in for the game's file of that path.
bool instruments_replace(const SoundBank *bank, const char *path);
