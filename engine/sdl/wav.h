// WAV files, in any of their encodings. It needs no sound device.
#pragma once

#include "engine/audio/sound_file.h"

// For `Decoders`.
bool decode_wav(SoundFile *sound_file, Arena *arena, Buffer *why);
