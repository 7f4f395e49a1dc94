// MP3 files, decoded a frame at a time. The silence that an encoder adds at each end is cut off if
// the file says how long it is, so that music loops with no gap.
#pragma once

#include "engine/audio/sound_file.h"

extern const SoundFormat mp3_format;
