#include "engine/sdl/painter.h"

#include "engine/art/paint.h"
#include "engine/math/trigonometry.h"
#include "engine/sdl/formats.h"
#include "engine/sdl/quad.h"

#include <assert.h>

static SDL_Rect to_sdl_rect(Rect rect) {
    return (SDL_Rect){rect.x, rect.y, rect.width, rect.height};
}

static Quad make_quad(Painter *painter, const Art *art, const Draw *draw) {
    Quad quad = {.target = to_sdl_rect(draw->target),
                 .flips = draw->flips,
                 .color = to_sdl_color(draw->color),
                 .blend = draw->blend == BLEND_ADD ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND};
    bool multiplies = draw->blend == BLEND_MULTIPLY;
    if (draw->kind == DRAW_BOX) {
        if (multiplies) {
            quad.color = to_sdl_color(color_as_light(draw->color));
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
        TextureForm form = draw->kind == DRAW_SHAPE     ? FORM_SHAPE
                           : draw->kind == DRAW_STENCIL ? FORM_STENCIL
                                                        : FORM_PLAIN;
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

// A copy of a stencil's pixels, with their alpha put through the ramp.
static Texture ramped(SDL_Renderer *renderer, const Texture *stencil, Ramp ramp) {
    uint32_t pixel_for[UINT8_MAX + 1];
    for (int32_t i = 0; i <= UINT8_MAX; i++) {
        int32_t alpha = (i - ramp.clear) * UINT8_MAX / (ramp.opaque - ramp.clear);
        pixel_for[i] = (uint32_t)int_clamp(alpha, 0, UINT8_MAX) << 24 | 0xffffff;
    }
    SDL_Surface *pixels = stencil->pixels ? SDL_DuplicateSurface(stencil->pixels) : NULL;
    for (int y = 0; pixels && y < pixels->h; y++) {
        uint32_t *row = surface_row(pixels, y);
        for (int x = 0; x < pixels->w; x++) {
            row[x] = pixel_for[row[x] >> 24];
        }
    }
    return texture_new(renderer, pixels, false);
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
    Texture changed = {0};
    if (draw.kind == DRAW_STENCIL &&
        (draw.ramp.clear != plain_ramp.clear || draw.ramp.opaque != plain_ramp.opaque)) {
        changed = ramped(painter->renderer, quad.texture, draw.ramp);
        quad.texture = &changed;
    }
    quad_draw(painter->renderer, &quad, transform, size_px);
    texture_free(&changed);
}

// What `inner` and then `outer` do.
static Transform combined(const Transform *outer, Transform inner) {
    const double limit_px = 1 << 30;
    double x = (double)inner.origin.x * outer->scale_x;
    double y = (double)inner.origin.y * outer->scale_y;
    double sine = sine_of_degrees(outer->degrees);
    double cosine = cosine_of_degrees(outer->degrees);
    bool mirrors = outer->scale_x * outer->scale_y < 0;
    return (Transform){
        {real_round(real_clamp(outer->origin.x + x * cosine - y * sine, -limit_px, limit_px)),
         real_round(real_clamp(outer->origin.y + x * sine + y * cosine, -limit_px, limit_px))},
        outer->scale_x * inner.scale_x,
        outer->scale_y * inner.scale_y,
        outer->degrees + (mirrors ? -inner.degrees : inner.degrees),
    };
}

void painter_draw(Painter *painter, const DrawList *list, const Art *art, Point size_px) {
    SDL_Renderer *renderer = painter->renderer;
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, 0xff);
    SDL_RenderClear(renderer);
    Transform transforms[DRAW_MAX_NESTING];
    int32_t depth = 0;
    bool all_clipped = false; // SDL takes an empty clip rectangle as none.
    for (int32_t i = 0; i < list->count; i++) {
        const Draw *draw = &list->items[i];
        const Transform *transform = depth > 0 ? &transforms[depth - 1] : NULL;
        SDL_Rect target = to_sdl_rect(draw->target);
        switch (draw->kind) {
        case DRAW_CLIP:
            all_clipped = SDL_RectEmpty(&target);
            SDL_RenderSetClipRect(renderer, &target);
            break;
        case DRAW_BEGIN_TRANSFORM:
            assert(depth < DRAW_MAX_NESTING);
            transforms[depth++] =
                transform ? combined(transform, draw->transform) : draw->transform;
            break;
        case DRAW_END_TRANSFORM:
            depth--;
            break;
        case DRAW_BEGIN_PASS:
            pass_begin(&painter->passes, renderer, quad_bounds(target, transform, size_px),
                       draw->color, size_px);
            break;
        case DRAW_END_PASS:
            pass_end(&painter->passes, renderer, quad_bounds(target, transform, size_px),
                     draw->color, (Blend)draw->blend);
            break;
        default:
            if (!all_clipped) {
                paint(painter, art, *draw, transform, size_px);
            }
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
    passes_free(&painter->passes);
}
