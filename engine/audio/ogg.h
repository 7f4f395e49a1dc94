// OGG Vorbis files, decoded a little at a time.
//
// A file may be a chain of links, each with a rate and channels of its own. A SoundFile counts all
// its samples at the first link's rate; an OggReader counts them as they are stored.
#pragma once

#include "engine/audio/signal.h"
#include "engine/audio/sound_file.h"

typedef struct OggReader OggReader;

// Fills in the rest of `sound_file` from its `file`. It decodes nothing, and reads little more than
// the ends of each link. On failure it adds the reason to `why`.
bool ogg_read_header(SoundFile *sound_file, Buffer *why);

// Reads every page, to see that the file is whole. If not, it adds the reason to `why`.
bool ogg_check_pages(Bytes file, Buffer *why);

// NULL if the file is not one that ogg_read_header() takes. Its bytes must outlive the reader.
OggReader *ogg_open(Bytes file);

// Takes NULL too.
void ogg_close(OggReader *reader);

// Turns a position in the SoundFile into one of the reader's.
int64_t ogg_stored_position(OggReader *reader, int64_t position);

void ogg_seek(OggReader *reader, int64_t stored_position);

// Reads from 1 to `count` samples, all of one link, and returns how many. What lies past the end is
// silence.
int32_t ogg_read(OggReader *reader, Stereo *out, int32_t count);

// The rate of the samples that were read last.
int32_t ogg_samples_per_second(OggReader *reader);
