// OGG Vorbis files, decoded a little at a time.
//
// A file may be a chain of links, each with a rate and channels of its own. A SoundFile counts all
// its samples at the first link's rate; the decoder counts them as they are stored.
#pragma once

#include "engine/audio/sound_file.h"

extern const SoundFormat ogg_format;
