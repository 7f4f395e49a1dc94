// OGG Vorbis files, decoded a little at a time. SDL2_mixer's own decoder will not do here: it plays
// one such file at once, and takes no loop but the file's own.
#pragma once

#include "engine/audio/recording.h"
#include "engine/audio/signal.h"

typedef struct OggReader OggReader;

// Fills in the rest of `recording` from its `file`, and sees that the file is whole. On failure it
// adds the reason to `why`.
bool ogg_measure(Recording *recording, Buffer *why);

// NULL if the file is not one that ogg_measure() takes. Its bytes must outlive the reader.
OggReader *ogg_open(Bytes file);

// Takes NULL too.
void ogg_close(OggReader *reader);

void ogg_seek(OggReader *reader, int64_t position);

// What lies past the end is silence.
void ogg_read(OggReader *reader, Stereo *out, int32_t count);
