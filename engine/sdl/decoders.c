#include "engine/sdl/decoders.h"

#include "engine/audio/midi.h"
#include "engine/audio/mp3.h"
#include "engine/audio/ogg.h"
#include "engine/sdl/formats.h"
#include "engine/sdl/typeface.h"
#include "engine/sdl/wav.h"
#include "engine/system/disk.h"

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

static bool find_file(Arena *arena, const char *path, FileRef *ref) {
    DiskInfo info = disk_info(path);
    const char *kept = arena_text(arena, path);
    *ref = (FileRef){kept, info.stamp, info.bytes, .disk_path = kept};
    return info.kind == DISK_FILE;
}

// They are too large to be built into every game's player, so they lie beside the program or where
// the system keeps them.
static bool find_instruments(Arena *arena, FileRef *ref) {
    char *folder = SDL_GetBasePath();
    if (folder) {
        disk_tidy_path(folder);
    }
    const char *beside = arena_format(arena, "%sinstruments.sf3", folder ? folder : "./");
    SDL_free(folder);
    return find_file(arena, beside, ref) || find_file(arena, WOLFLING_INSTRUMENTS, ref);
}

static const SoundFormat *const sound_formats[] = {&ogg_format, &midi_format, &wav_format,
                                                   &mp3_format, NULL};

const Decoders sdl_decoders = {read_pixel, typeface_measure, sound_formats, find_instruments};
const Decoders sdl_verifying_decoders = {read_pixel, typeface_measure, sound_formats,
                                         find_instruments, .verifies = true};
