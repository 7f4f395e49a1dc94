#include "engine/sdl/decoders.h"

#include "engine/audio/ogg.h"
#include "engine/sdl/formats.h"
#include "engine/sdl/typeface.h"
#include "engine/sdl/wav.h"

static bool read_pixel(Bytes file, Point at_px, Color *color, Buffer *why) {
    SDL_Surface *surface = decode_image(file);
    if (!surface) {
        buffer_add_text(why, SDL_GetError());
        return false;
    }
    bool is_inside = at_px.x < surface->w && at_px.y < surface->h;
    uint32_t pixel = is_inside ? surface_row(surface, at_px.y)[at_px.x] : 0;
    SDL_FreeSurface(surface);
    *color = pixel << 8 | pixel >> 24;
    return true;
}

static const SoundFormat *const sound_formats[] = {&ogg_format, &wav_format, NULL};

const Decoders sdl_decoders = {read_pixel, typeface_measure, sound_formats};
const Decoders sdl_verifying_decoders = {read_pixel, typeface_measure, sound_formats,
                                         .verifies = true};
