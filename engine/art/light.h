// A kind of light, which shows where a map is dark.
#pragma once

#include "engine/art/cel.h"

typedef struct Art Art;

enum { NO_LIGHT = -1, LIGHT_MAX_RADIUS_PX = 1024, LIGHT_MAX_PERCENT = 250 };

typedef struct {
    Cel cel; // It points to the right, and has the light's colour.
    int32_t radius_px;
    int32_t flicker_percent;
    Point offset_px; // From the middle of the actor's box, or of the tile's cell.
    bool turns;      // With the way that the actor faces.
} Light;

// Makes the picture of a light that fades toward its rim. Outside a cone of that many degrees it
// reaches only `halo_percent` of the way.
Cel light_draw(Art *art, int32_t cone_degrees, int32_t halo_percent);

// How far it burns in a frame, from 0 to 1. Lights of different `seed`s flicker apart.
double light_strength(const Light *light, uint64_t seed, int64_t frame);
