// A tileset's image is eight chips wide, and may be higher than any of our images. Such a one is
// cut into strips that stand side by side.
#include "engine/sdl/formats.h"
#include "tools/wolf/plan/plan.h"
#include "tools/wolf/read/source.h"

#include <string.h>

enum { CHIPS_PER_ROW = 8, MOST_STRIPS = 16 };

static bool is_tileset_image(const Plan *plan, const Medium *image) {
    for (int32_t i = 0; i < plan->project->tilesets.count; i++) {
        if (strcmp(path_key(plan->arena, plan->project->tilesets.items[i].image), image->key) ==
            0) {
            return true;
        }
    }
    return false;
}

static bool fold(const Medium *image, Point strip_px, int32_t strip_count, Buffer *png) {
    SDL_Surface *tall = decode_image(image->bytes);
    SDL_Surface *wide =
        SDL_CreateRGBSurfaceWithFormat(0, strip_px.x * strip_count, strip_px.y, 32, TEXTURE_FORMAT);
    bool is_done = tall && wide && SDL_SetSurfaceBlendMode(tall, SDL_BLENDMODE_NONE) == 0;
    for (int32_t i = 0; is_done && i < strip_count; i++) {
        SDL_Rect strip = {0, i * strip_px.y, strip_px.x, strip_px.y};
        is_done = SDL_BlitSurface(tall, &strip, wide, &(SDL_Rect){.x = i * strip_px.x}) == 0;
    }
    is_done = is_done && encode_png(wide, png);
    SDL_FreeSurface(tall);
    SDL_FreeSurface(wide);
    return is_done;
}

void fold_tall_tileset(const Plan *plan, Medium *image) {
    int32_t tile_px = plan->project->settings.tile_px;
    Point strip_px = {CHIPS_PER_ROW * tile_px, IMAGE_MAX_PX / tile_px * tile_px};
    int32_t strip_count = (image->size_px.y - 1) / strip_px.y + 1;
    if (image->size_px.y <= IMAGE_MAX_PX || image->size_px.x > 2 * strip_px.x ||
        strip_count > MOST_STRIPS || strip_count * strip_px.x > IMAGE_MAX_PX || !plan->decoders ||
        !is_tileset_image(plan, image)) {
        return;
    }
    Buffer png = {0};
    if (fold(image, strip_px, strip_count, &png)) {
        image->bytes = (Bytes){arena_slice(plan->arena, png.bytes, png.length), png.length};
        image->size_px = (Point){strip_px.x * strip_count, strip_px.y};
        image->is_folded = true;
    }
    buffer_free(&png);
}

int32_t chip_cell(const Plan *plan, const Medium *image, int32_t chip) {
    int32_t tile_px = plan->project->settings.tile_px;
    Point cells = {image->size_px.x / tile_px, image->size_px.y / tile_px};
    Point cell = {chip % CHIPS_PER_ROW, chip / CHIPS_PER_ROW};
    if (image->is_folded) {
        cell = (Point){cell.x + cell.y / cells.y * CHIPS_PER_ROW, cell.y % cells.y};
    }
    return cell.x < cells.x && cell.y < cells.y ? cell.y * cells.x + cell.x : NOT_FOUND;
}
