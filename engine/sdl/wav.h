// WAV files, in any of their encodings, decoded a little at a time. It needs no sound device.
#pragma once

#include "engine/audio/sound_file.h"

extern const SoundFormat wav_format;
