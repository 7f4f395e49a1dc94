#include "engine/sdl/passes.h"

#include "engine/sdl/formats.h"
#include "engine/sdl/quad.h"

#include <assert.h>

void passes_free(Passes *passes) {
    for (int32_t i = 0; i < DRAW_MAX_NESTING; i++) {
        if (passes->textures[i]) {
            SDL_DestroyTexture(passes->textures[i]);
        }
    }
    *passes = (Passes){0};
}

void pass_begin(Passes *passes, SDL_Renderer *renderer, SDL_Rect area, Color ground,
                Point size_px) {
    assert(passes->depth < DRAW_MAX_NESTING);
    if (!point_equals(passes->size_px, size_px)) {
        passes_free(passes);
        passes->size_px = size_px;
    }
    SDL_Texture **texture = &passes->textures[passes->depth];
    passes->outer_targets[passes->depth++] = SDL_GetRenderTarget(renderer);
    if (!*texture) {
        *texture = SDL_CreateTexture(renderer, TEXTURE_FORMAT, SDL_TEXTUREACCESS_TARGET, size_px.x,
                                     size_px.y);
    }
    if (*texture && SDL_SetRenderTarget(renderer, *texture) == 0) {
        Quad quad = {.target = area, .color = to_sdl_color(ground), .blend = SDL_BLENDMODE_NONE};
        quad_copy(renderer, &quad, NULL);
    }
}

static SDL_BlendMode mode_of(Blend blend) {
    SDL_BlendFactor over = blend == BLEND_MASK ? SDL_BLENDFACTOR_ZERO : SDL_BLENDFACTOR_ONE;
    SDL_BlendFactor under =
        blend == BLEND_MASK ? SDL_BLENDFACTOR_SRC_ALPHA : SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA;
    SDL_BlendOperation sum =
        blend == BLEND_SUBTRACT ? SDL_BLENDOPERATION_REV_SUBTRACT : SDL_BLENDOPERATION_ADD;
    if (blend == BLEND_MULTIPLY) {
        return SDL_BLENDMODE_MUL;
    }
    if (blend == BLEND_ADD || blend == BLEND_SUBTRACT) {
        return SDL_ComposeCustomBlendMode(over, SDL_BLENDFACTOR_ONE, sum, SDL_BLENDFACTOR_ZERO,
                                          SDL_BLENDFACTOR_ONE, sum);
    }
    return SDL_ComposeCustomBlendMode(over, under, sum, over, under, sum);
}

// Of the present target, as Colors; or NULL.
static SDL_Surface *read_pixels(SDL_Renderer *renderer, SDL_Rect area) {
    SDL_Surface *pixels = SDL_CreateRGBSurfaceWithFormat(0, area.w, area.h, 32, COLOR_FORMAT);
    if (pixels) {
        SDL_RenderReadPixels(renderer, &area, COLOR_FORMAT, pixels->pixels, pixels->pitch);
    }
    return pixels;
}

// What mode_of() does to one pixel.
static Color mixed(Color under, Color over, Blend blend) {
    int32_t cover = color_alpha(over);
    int32_t kept = blend == BLEND_NORMAL ? 0xff - cover : blend == BLEND_MASK ? cover : 0xff;
    int32_t sign = blend == BLEND_SUBTRACT ? -1 : blend != BLEND_MASK;
    over &= blend == BLEND_NORMAL ? 0xffffffff : 0xffffff00;
    Color result = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        int32_t sum =
            (int32_t)(under >> shift & 0xff) * kept / 0xff + sign * (int32_t)(over >> shift & 0xff);
        result |= (Color)int_clamp(sum, 0, 0xff) << shift;
    }
    return result;
}

// The software renderer, which makes screenshots and GIFs, lacks the composed modes.
static void mix_in_memory(SDL_Renderer *renderer, SDL_Texture *outer, SDL_Rect area, Color tint,
                          Blend blend) {
    SDL_Surface *over = read_pixels(renderer, area);
    SDL_SetRenderTarget(renderer, outer);
    SDL_Surface *under = over ? read_pixels(renderer, area) : NULL;
    for (int y = 0; under && y < area.h; y++) {
        Color *row = surface_row(under, y);
        for (int x = 0; x < area.w; x++) {
            row[x] = mixed(row[x], color_multiply(surface_row(over, y)[x], tint), blend);
        }
    }
    SDL_Texture *result = under ? SDL_CreateTextureFromSurface(renderer, under) : NULL;
    if (result) {
        SDL_SetTextureBlendMode(result, SDL_BLENDMODE_NONE);
        SDL_RenderCopy(renderer, result, NULL, &area);
        SDL_DestroyTexture(result);
    }
    SDL_FreeSurface(over);
    SDL_FreeSurface(under);
}

void pass_end(Passes *passes, SDL_Renderer *renderer, SDL_Rect area, Color tint, Blend blend) {
    SDL_Texture *texture = passes->textures[--passes->depth];
    SDL_Texture *outer = passes->outer_targets[passes->depth];
    tint = premultiplied(tint);
    bool shows = texture && !SDL_RectEmpty(&area);
    if (shows && SDL_SetTextureBlendMode(texture, mode_of(blend)) != 0) {
        mix_in_memory(renderer, outer, area, tint, blend);
        return;
    }
    SDL_SetRenderTarget(renderer, outer);
    if (shows) {
        Quad quad = {
            .source = area, .target = area, .color = to_sdl_color(tint), .blend = mode_of(blend)};
        quad_copy(renderer, &quad, texture);
    }
}
