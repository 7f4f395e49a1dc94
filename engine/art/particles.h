// A kind of particles. Where one is follows from its seed and its age alone, so particles are never
// stepped or saved, and never touch the game's random numbers.
#pragma once

#include "engine/art/cel.h"

#include <stdbool.h>

enum { NO_PARTICLES = -1, PARTICLES_MAX_COUNT = 20000, PARTICLES_MAX_FRAMES = 3600 };

typedef struct {
    int32_t count; // In a burst; or alive at once, in a stream.
    int32_t life_frames;
    int32_t sprite; // With NO_SPRITE each is a plain box,
    Point size_px;  // of this size.
    Color color;
    Color end_color;
    double end_scale;
    Blend blend;
    Point area_px;            // They are born anywhere in it. Its middle is their source.
    bool fills_screen;        // In place of that, as weather does.
    double direction_degrees; // Clockwise from the right.
    double spread_degrees;
    double speed_px; // In a frame.
    double gravity_px;
    double drag; // The part of its speed that one loses by the end of its life.
    double sway_px;
    double spin_degrees; // In a frame, either way.
    double variety;      // The most that one's speed or life falls short, as a part of it.
    bool points;         // Its top is turned away from the way that it flies, as a raindrop's is.
} ParticleKind;

typedef struct {
    double x_px; // Of its middle, from the source.
    double y_px;
    double degrees;
    double scale;
    Color color;
} Particle;

// Returns false if it is not alive at that age. `area_px` stands in place of the kind's.
bool particle_at(const ParticleKind *kind, Point area_px, uint64_t seed, int64_t age_frames,
                 Particle *particle);
