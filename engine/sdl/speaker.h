// The sound device. A frame only leaves word of what should be heard, and never waits. A loading
// thread reads, decodes and synthesises ahead of time, so the device's own thread only mixes.
#pragma once

#include "engine/audio/cues.h"
#include "engine/audio/music.h"
#include "engine/audio/stream.h"

typedef struct Speaker Speaker;

// With no sound device it adds the reason to `why`. The speaker is then silent until one comes, as
// it is after its device has gone. Every function below takes NULL too, for a game with no sound.
Speaker *speaker_open(SoundLoader loader, Buffer *why);
void speaker_close(Speaker *speaker);

// Call it after each frame that should be heard. The music's bank must last until
// speaker_silence(), speaker_close(), or a call with another bank has returned.
void speaker_play(Speaker *speaker, const Music *music, Volumes volumes, const SoundCues *cues);

// Stops all sound, as for a pause, and lets go of the bank. The next speaker_play() takes the music
// up at its place.
void speaker_silence(Speaker *speaker);
