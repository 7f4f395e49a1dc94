// The readers of image, font and sound files that a compilation can be given. They need no display.
#pragma once

#include "engine/art/art.h"

// These read only the headers of images and sounds, which is all that play needs to start.
extern const Decoders sdl_decoders;

// These also decode each file, one at a time, and keep nothing of it.
extern const Decoders sdl_verifying_decoders;
