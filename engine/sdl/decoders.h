// The readers of image, font and WAV files that an Art can be given. They need no display.
#pragma once

#include "engine/art/art.h"

extern const Decoders sdl_decoders;
