// Particles that were thrown out at one moment, at a place on the map.
#pragma once

#include "engine/archive/archive.h"
#include "engine/containers/array.h"
#include "engine/math/geometry.h"

typedef struct Stage Stage;

enum { BURST_MAX_COUNT = 1000 };

typedef struct {
    int32_t particles; // The kind.
    Point at_px;
    int64_t start_frame;
} Burst;

typedef ARRAY(Burst) Bursts; // Oldest first.

// Past BURST_MAX_COUNT, the oldest makes way.
void stage_burst(Stage *stage, int32_t particles, Point at_px);

// Forgets those that have died away.
void bursts_step(Stage *stage);

void bursts_transfer(Archive *archive, Bursts *bursts);
