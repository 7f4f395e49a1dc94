// PNG files, read by libpng itself. SDL2_image gets the clear colour of grey and 16-bit images
// wrong, and lets libpng print warnings about good files.
#pragma once

#include "engine/files/files.h"

#include <SDL.h>

// The pixels as they are stored, in TEXTURE_FORMAT; or NULL, with the reason in SDL_GetError().
SDL_Surface *decode_png(Bytes file);
