// Image and font files, read by SDL2_image and SDL2_ttf. Needs no display.
#pragma once

#include "engine/art/art.h"

extern const Decoders sdl_decoders;
