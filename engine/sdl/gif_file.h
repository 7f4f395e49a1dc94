// GIF files, read by GIFLIB. SDL2_image misplaces the frames of many animations.
#pragma once

#include "engine/art/image_header.h"

#include <SDL.h>

// Every frame as it is shown, in TEXTURE_FORMAT and laid out as frame_corner_px() says; or NULL,
// with the reason in SDL_GetError(). `header` is the file's, and is within the limits on images.
SDL_Surface *decode_gif(Bytes file, ImageHeader header);
