// The images and sounds that are in memory. Content only describes them; the cache loads each when
// it is first drawn or played, and drops what has gone unused for longest. It knows an asset by its
// file and stamp, not by its number, so a reload keeps all that has not changed.
//
// It is told nothing of a game's state, and so cannot change it.
#pragma once

#include "engine/art/image.h"
#include "engine/audio/stream.h"
#include "engine/sdl/texture.h"

enum {
    // For what the last frame did not use. The asset that crosses this line is kept too, or a huge
    // sheet that blinks would be decoded at every blink.
    ASSET_CACHE_BUDGET_BYTES = 64 * 1024 * 1024,

    // A larger sound file is not kept, but read as it plays.
    ASSET_CACHE_SOUND_MAX_BYTES = 1024 * 1024,
};

// The textures that one image may need. A stencil is white, with brightness for alpha, and keeps
// its pixels.
typedef enum { FORM_PLAIN, FORM_SHAPE, FORM_STENCIL, FORM_PREMULTIPLIED } TextureForm;

typedef struct AssetCache AssetCache;

AssetCache *asset_cache_new(void);

// Takes NULL too. Every renderer must have been forgotten, and every stream closed.
void asset_cache_free(AssetCache *cache);

// The result lasts until the frame ends. It has no pages if the image cannot be loaded.
const Texture *asset_cache_texture(AssetCache *cache, SDL_Renderer *renderer, const Image *image,
                                   TextureForm form);

// Drops what is over the budget. Call it after drawing a frame.
void asset_cache_end_frame(AssetCache *cache);

// Drops a renderer's textures. Call it before destroying the renderer.
void asset_cache_forget_renderer(AssetCache *cache, const SDL_Renderer *renderer);

// For streams. They may all be on one other thread than that which draws.
SoundLoader asset_cache_sound_loader(AssetCache *cache);

// Returns an error for each file that has failed since the last call, to be freed. A file is
// reported once, at the line that names it, so the content that has that line must still be there.
Diagnostics asset_cache_take_problems(AssetCache *cache);

// Lets the files that failed be tried and reported again, and drops the errors that were not taken.
// Call it when the content changes.
void asset_cache_forget_failures(AssetCache *cache);
