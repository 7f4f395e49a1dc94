#include "engine/containers/memory.h"
#include "engine/sdl/formats.h"
#include "engine/sdl/gif_file.h"
#include "tests/fuzz/targets.h"

void fuzz_gif(Bytes input) {
    enum { QUICK_PIXELS = 1024 * 1024 };
    ImageHeader header = image_header_read(input);
    if (header.format != IMAGE_GIF || !image_header_is_usable(header) ||
        header.size_px.x * header.size_px.y * header.frame_count > QUICK_PIXELS) {
        return;
    }
    int64_t *delays_ms = memory_new((size_t)header.frame_count, sizeof *delays_ms);
    gif_read_delays(input, delays_ms);
    REQUIRE(delays_ms[header.frame_count - 1] > 0, "every frame has a time");
    free(delays_ms);

    SDL_Surface *grid = decode_gif(input, header);
    Point last = frame_corner_px(header.size_px, header.frame_count - 1);
    REQUIRE(!grid || (last.x + header.size_px.x <= grid->w && last.y + header.size_px.y <= grid->h),
            "the grid holds every frame");
    SDL_FreeSurface(grid);
}
