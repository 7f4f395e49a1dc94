#include "engine/art/light.h"

#include "engine/art/art.h"
#include "engine/math/random.h"
#include "engine/math/trigonometry.h"

#include <math.h>

enum { PICTURE_PX = 128, CONE_EDGE_DEGREES = 16, FLICKER_FRAMES = 5 };

// 1 up to `full`, 0 from `none` on, and a smooth step between.
static double falling(double value, double full, double none) {
    if (value >= none || value <= full) {
        return value >= none ? 0 : 1;
    }
    double part = (none - value) / (none - full);
    return part * part * (3 - 2 * part);
}

static double brightness(double x, double y, int32_t cone_degrees, double halo) {
    const double core = 0.25; // The part of its reach in which a light is full.
    double distance = sqrt(x * x + y * y);
    double beam = falling(distance, core, 1);
    if (cone_degrees < 360) {
        double edge = cone_degrees / 2.0;
        beam *= falling(fabs(degrees_toward(x, y)), edge - CONE_EDGE_DEGREES / 2.0,
                        edge + CONE_EDGE_DEGREES / 2.0);
    }
    return 1 - (1 - beam) * (1 - falling(distance, core * halo, halo));
}

Cel light_draw(Art *art, int32_t cone_degrees, int32_t halo_percent) {
    Buffer name = {0};
    buffer_format(&name, "/light %d %d", cone_degrees, halo_percent);
    int32_t image = name_table_find(&art->image_names, name.bytes);
    if (image == NO_IMAGE) {
        image = art_add_drawn_image(art, name.bytes, (Point){PICTURE_PX, PICTURE_PX});
        art->images.items[image].style.smooth = true;
        for (int32_t i = 0; i < PICTURE_PX * PICTURE_PX; i++) {
            Point at = {i % PICTURE_PX, i / PICTURE_PX};
            double lit =
                brightness((2.0 * at.x + 1) / PICTURE_PX - 1, (2.0 * at.y + 1) / PICTURE_PX - 1,
                           cone_degrees, halo_percent / 100.0);
            art->images.items[image].pixels[i] = 0xffffff00 | (Color)(lit * 0xff);
        }
    }
    buffer_free(&name);
    return art_image_cel(art, image);
}

static double noise(uint64_t seed, int64_t step) {
    Random random = {seed << 32 ^ (uint64_t)step};
    return (double)(random_next(&random) % 1000) / 1000;
}

double light_strength(const Light *light, uint64_t seed, int64_t frame) {
    int64_t step = frame / FLICKER_FRAMES;
    double part = (double)(frame % FLICKER_FRAMES) / FLICKER_FRAMES;
    double dip = noise(seed, step) * (1 - part) + noise(seed, step + 1) * part;
    return 1 - dip * light->flicker_percent / 100;
}
