#include "engine/sdl/texture.h"

#include "engine/containers/memory.h"
#include "engine/sdl/formats.h"

static int32_t pages_along(int32_t length_px) {
    return (length_px + PAGE_PX - 1) / PAGE_PX;
}

SDL_Rect texture_page_area(const Texture *texture, int32_t page) {
    int32_t columns = pages_along(texture->size_px.x);
    Point corner = {page % columns * PAGE_PX, page / columns * PAGE_PX};
    return (SDL_Rect){corner.x, corner.y, (int)int_min(texture->size_px.x - corner.x, PAGE_PX),
                      (int)int_min(texture->size_px.y - corner.y, PAGE_PX)};
}

static SDL_Texture *make_page(SDL_Renderer *renderer, const SDL_Surface *pixels, SDL_Rect area) {
    SDL_Texture *page =
        SDL_CreateTexture(renderer, TEXTURE_FORMAT, SDL_TEXTUREACCESS_STATIC, area.w, area.h);
    if (page) {
        SDL_SetTextureScaleMode(page, SDL_ScaleModeNearest);
        SDL_UpdateTexture(page, NULL, surface_row(pixels, area.y) + area.x, pixels->pitch);
    }
    return page;
}

static bool is_software(SDL_Renderer *renderer) {
    SDL_RendererInfo info;
    return SDL_GetRendererInfo(renderer, &info) == 0 && (info.flags & SDL_RENDERER_SOFTWARE);
}

Texture texture_new(SDL_Renderer *renderer, SDL_Surface *pixels, bool keeps_pixels) {
    if (!pixels) {
        return (Texture){0};
    }
    int32_t count = pages_along(pixels->w) * pages_along(pixels->h);
    Texture texture = {
        {pixels->w, pixels->h}, memory_new(count, sizeof(SDL_Texture *)), count, pixels};
    for (int32_t i = 0; i < count; i++) {
        texture.pages[i] = make_page(renderer, pixels, texture_page_area(&texture, i));
        if (!texture.pages[i]) {
            texture_free(&texture);
            return texture;
        }
    }
    if (!keeps_pixels && !is_software(renderer)) {
        SDL_FreeSurface(pixels);
        texture.pixels = NULL;
    }
    return texture;
}

void texture_make_smooth(Texture *texture) {
    texture->smooth = true;
    for (int32_t i = 0; i < texture->page_count; i++) {
        SDL_SetTextureScaleMode(texture->pages[i], SDL_ScaleModeLinear);
    }
}

uint64_t texture_bytes(const Texture *texture) {
    uint64_t copies = texture->pixels ? 2 : 1;
    return copies * (uint64_t)texture->size_px.x * (uint64_t)texture->size_px.y * sizeof(uint32_t);
}

void texture_update(Texture *texture, SDL_Rect area, const SDL_Surface *pixels) {
    SDL_UpdateTexture(texture->pages[0], &area, pixels->pixels, pixels->pitch);
    for (int y = 0; texture->pixels && y < area.h; y++) {
        SDL_memcpy(surface_row(texture->pixels, area.y + y) + area.x, surface_row(pixels, y),
                   area.w * sizeof(uint32_t));
    }
}

void texture_free(Texture *texture) {
    for (int32_t i = 0; i < texture->page_count; i++) {
        if (texture->pages[i]) {
            SDL_DestroyTexture(texture->pages[i]);
        }
    }
    free(texture->pages);
    SDL_FreeSurface(texture->pixels);
    *texture = (Texture){0};
}
