// MIDI files, played with the instruments of a SoundFont.
#pragma once

#include "engine/audio/sound_file.h"

extern const SoundFormat midi_format;
