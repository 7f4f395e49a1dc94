// A play as an animated GIF. Colours are exact while a picture changes by no more than 255 of them.
#pragma once

#include "engine/sdl/asset_cache.h"
#include "script/game/game.h"

typedef struct Gif Gif;

// Each pixel of the game becomes a square of `scale`. Returns NULL if a GIF cannot be that large.
Gif *gif_new(const Content *content, AssetCache *assets, int32_t scale);

// Call it after every frame. GIFs cannot show more than 50 a second, so some may be passed over.
void gif_add_frame(Gif *gif, const Game *game);

// Frees the GIF. Adds its file to `out`, or on failure the reason to `why`.
bool gif_finish(Gif *gif, Buffer *out, Buffer *why);
