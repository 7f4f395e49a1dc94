#include "engine/sdl/painter.h"

#include "engine/art/paint.h"
#include "engine/sdl/quad.h"

static SDL_Rect to_sdl_rect(Rect rect) {
    return (SDL_Rect){rect.x, rect.y, rect.width, rect.height};
}

static SDL_Color to_sdl_color(Color color) {
    return (SDL_Color){color >> 24, color >> 16 & 0xff, color >> 8 & 0xff, color & 0xff};
}

static Quad make_quad(Painter *painter, const Art *art, const Draw *draw) {
    Quad quad = {.target = to_sdl_rect(draw->target),
                 .flips = draw->flips,
                 .color = to_sdl_color(draw->color),
                 .blend = draw->blend == BLEND_ADD ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND};
    bool multiplies = draw->blend == BLEND_MULTIPLY;
    if (draw->kind == DRAW_BOX) {
        if (multiplies) {
            Color color =
                color_mix(COLOR_WHITE, draw->color | 0xff, color_alpha(draw->color), 0xff);
            quad.color = to_sdl_color(color);
            quad.blend = SDL_BLENDMODE_MOD;
        } else if (quad.blend == SDL_BLENDMODE_BLEND && color_alpha(draw->color) == 0xff) {
            quad.blend = SDL_BLENDMODE_NONE;
        }
    } else if (draw->kind == DRAW_GLYPH) {
        const CachedGlyph *glyph =
            glyph_cache_find(&painter->glyphs, painter->renderer, draw->glyph);
        quad.texture = &painter->glyphs.texture;
        quad.source = glyph->area;
        int32_t left_px = draw->glyph.is_centered ? -glyph->area.w / 2 : glyph->offset_px.x;
        quad.target = (SDL_Rect){draw->target.x + left_px, draw->target.y + glyph->offset_px.y,
                                 glyph->area.w, glyph->area.h};
    } else {
        TextureForm form = draw->kind == DRAW_SHAPE ? FORM_SHAPE : FORM_PLAIN;
        if (multiplies && form == FORM_PLAIN) {
            form = FORM_PREMULTIPLIED;
            quad.color = to_sdl_color(premultiplied(draw->color));
            quad.blend = SDL_BLENDMODE_MUL;
        }
        quad.texture = asset_cache_texture(painter->assets, painter->renderer,
                                           &art->images.items[draw->image], form);
        quad.source = to_sdl_rect(draw->source);
    }
    return quad;
}

static void forget_group_texture(Painter *painter) {
    if (painter->group_texture) {
        SDL_DestroyTexture(painter->group_texture);
    }
    painter->group_texture = NULL;
}

// With no room for a group texture, the group's parts go straight to the target.
static void begin_group(Painter *painter, const Draw *draw, SDL_Rect area, Point size_px) {
    SDL_Renderer *renderer = painter->renderer;
    if (!painter->group_texture || painter->group_texture_px.x != size_px.x ||
        painter->group_texture_px.y != size_px.y) {
        forget_group_texture(painter);
        painter->group_texture = SDL_CreateTexture(renderer, TEXTURE_FORMAT,
                                                   SDL_TEXTUREACCESS_TARGET, size_px.x, size_px.y);
        painter->group_texture_px = size_px;
    }
    if (painter->group_texture && SDL_SetRenderTarget(renderer, painter->group_texture) == 0) {
        Quad ground = {
            .target = area, .color = to_sdl_color(draw->color), .blend = SDL_BLENDMODE_NONE};
        quad_copy(renderer, &ground, NULL);
    }
}

static void end_group(Painter *painter, const Draw *draw, SDL_Rect area, SDL_Texture *target) {
    static const SDL_BlendMode modes[] = {
        [BLEND_NORMAL] = SDL_BLENDMODE_BLEND,
        [BLEND_ADD] = SDL_BLENDMODE_ADD,
        [BLEND_MULTIPLY] = SDL_BLENDMODE_MUL,
    };
    SDL_SetRenderTarget(painter->renderer, target);
    if (painter->group_texture && !SDL_RectEmpty(&area)) {
        Color color = draw->blend == BLEND_MULTIPLY ? premultiplied(draw->color) : draw->color;
        Quad group = {.source = area,
                      .target = area,
                      .color = to_sdl_color(color),
                      .blend = modes[draw->blend]};
        quad_copy(painter->renderer, &group, painter->group_texture);
    }
}

// A letter of an enlarged picture is drawn from a larger glyph, so that it stays sharp.
static void paint(Painter *painter, const Art *art, Draw draw, const Transform *transform,
                  Point size_px) {
    Transform rest;
    if (transform && draw.kind == DRAW_GLYPH && draw.glyph.smooth) {
        float scale = SDL_max(SDL_fabsf(transform->scale_x), SDL_fabsf(transform->scale_y));
        int32_t zoom =
            (int32_t)int_clamp((int64_t)SDL_ceilf(scale), 1, FONT_MAX_PX / draw.glyph.size_px);
        // Far down a long text, a place would overflow.
        zoom = int_max(abs(draw.target.x), abs(draw.target.y)) > INT32_MAX / 2 / zoom ? 1 : zoom;
        draw.glyph.size_px = (int16_t)(draw.glyph.size_px * zoom);
        draw.glyph.bold_px = (uint8_t)(draw.glyph.bold_px * zoom);
        draw.target = (Rect){draw.target.x * zoom, draw.target.y * zoom};
        rest = (Transform){transform->origin, transform->scale_x / (float)zoom,
                           transform->scale_y / (float)zoom, transform->degrees};
        transform = &rest;
    }
    Quad quad = make_quad(painter, art, &draw);
    quad_draw(painter->renderer, &quad, transform, size_px);
}

void painter_draw(Painter *painter, const DrawList *list, const Art *art, Point size_px) {
    SDL_Renderer *renderer = painter->renderer;
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, 0xff);
    SDL_RenderClear(renderer);
    SDL_Texture *target = SDL_GetRenderTarget(renderer);
    const Transform *transform = NULL;
    bool all_clipped = false; // SDL takes an empty clip rectangle as none.
    for (int32_t i = 0; i < list->count; i++) {
        const Draw *draw = &list->items[i];
        if (draw->kind == DRAW_CLIP) {
            SDL_Rect clip = to_sdl_rect(draw->target);
            all_clipped = SDL_RectEmpty(&clip);
            SDL_RenderSetClipRect(renderer, &clip);
        } else if (draw->kind == DRAW_TRANSFORM || draw->kind == DRAW_UNTRANSFORM) {
            transform = draw->kind == DRAW_TRANSFORM ? &draw->transform : NULL;
        } else if (draw->kind == DRAW_GROUP || draw->kind == DRAW_UNGROUP) {
            SDL_Rect area = quad_bounds(to_sdl_rect(draw->target), transform, size_px);
            if (draw->kind == DRAW_GROUP) {
                begin_group(painter, draw, area, size_px);
            } else {
                end_group(painter, draw, area, target);
            }
        } else if (!all_clipped) {
            paint(painter, art, *draw, transform, size_px);
        }
    }
    SDL_RenderSetClipRect(renderer, NULL);
    if (painter->assets) {
        asset_cache_end_frame(painter->assets);
    }
}

void painter_forget(Painter *painter) {
    if (painter->assets) {
        asset_cache_forget_renderer(painter->assets, painter->renderer);
    }
    glyph_cache_free(&painter->glyphs);
    forget_group_texture(painter);
}
