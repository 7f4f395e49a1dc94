// WAV files, in any of their encodings. It needs no sound device.
#pragma once

#include "engine/audio/recording.h"

// For `Decoders`.
bool decode_wav(Recording *recording, Arena *arena, Buffer *why);
