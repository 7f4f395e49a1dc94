// Particles: the bursts on the map, and the streams of weather and of pictures.
#include "engine/art/paint.h"
#include "engine/math/random.h"
#include "engine/view/parts.h"

#include <math.h>

// Where some particles are drawn.
typedef struct {
    const Art *art;
    const ParticleKind *kind;
    Point source_px;
    Point area_px;
    Point view_px; // With `fills_screen`, one that leaves this comes in again at the other side.
} Emitter;

// Particles go round a little outside the view, so that none is seen to come or go.
static double wrapped(double place_px, int32_t view_px, int32_t size_px) {
    double period_px = view_px + 2.0 * size_px;
    return place_px - floor((place_px + size_px) / period_px) * period_px;
}

static void draw_particle(DrawList *list, const Emitter *emitter, uint64_t seed,
                          int64_t age_frames) {
    const ParticleKind *kind = emitter->kind;
    Particle particle;
    if (!particle_at(kind, emitter->area_px, seed, age_frames, &particle)) {
        return;
    }
    Cel cel = {NO_IMAGE, {0, 0, kind->size_px.x, kind->size_px.y}, COLOR_WHITE};
    if (kind->sprite != NO_SPRITE) {
        cel = sprite_pose_cel(&emitter->art->sprites.items[kind->sprite], POSE_IDLE, DIRECTION_DOWN,
                              age_frames);
    }
    cel.color = color_multiply(cel.color, particle.color);
    Point size = {real_round(cel.area_px.width * particle.scale),
                  real_round(cel.area_px.height * particle.scale)};
    double x_px = emitter->source_px.x + particle.x_px;
    double y_px = emitter->source_px.y + particle.y_px;
    if (kind->fills_screen) {
        int32_t side_px = (int32_t)int_max(cel.area_px.width, cel.area_px.height);
        x_px = wrapped(x_px, emitter->view_px.x, side_px);
        y_px = wrapped(y_px, emitter->view_px.y, side_px);
    }
    Point middle = {real_round(x_px), real_round(y_px)};
    Rect target = {-size.x / 2, -size.y / 2, size.x, size.y};
    if (particle.degrees == 0) {
        draw_cel(list, &cel, (Rect){middle.x + target.x, middle.y + target.y, size.x, size.y});
        return;
    }
    draw_begin_transform(list, (Transform){middle, 1, 1, (float)fmod(particle.degrees, 360)});
    draw_cel(list, &cel, target);
    draw_end_transform(list);
}

static Emitter emitter_of(Shot shot, int32_t particles, Point source_px) {
    const ParticleKind *kind = &shot.stage->art->particles.items[particles];
    return (Emitter){shot.stage->art, kind, source_px,
                     kind->fills_screen ? shot.view_px : kind->area_px, shot.view_px};
}

static uint64_t scrambled(uint64_t number) {
    return random_next(&(Random){number});
}

// Each of its particles is born again and again, and their births are spread evenly.
void view_stream(DrawList *list, Shot shot, int32_t particles, Point source_px,
                 int64_t elapsed_frames, int64_t seed) {
    Emitter emitter = emitter_of(shot, particles, source_px);
    const ParticleKind *kind = emitter.kind;
    int64_t life = kind->life_frames;
    elapsed_frames += kind->fills_screen ? life : 0; // Weather has been going on for a while.
    uint64_t first_seed = scrambled((uint64_t)seed);
    for (int32_t i = 0; i < kind->count; i++) {
        int64_t frames = elapsed_frames - i * life / kind->count;
        if (frames >= 0) {
            uint64_t birth = (uint64_t)(frames / life) * PARTICLES_MAX_COUNT + (uint64_t)i;
            draw_particle(list, &emitter, scrambled(first_seed + birth), frames % life);
        }
    }
}

void view_bursts(DrawList *list, Shot shot) {
    // Past this, the oldest bursts are left out.
    enum { MOST_DRAWN = 5 * PARTICLES_MAX_COUNT };
    const Bursts *bursts = &shot.stage->bursts;
    int32_t first_burst = bursts->count;
    for (int32_t drawn = 0; first_burst > 0 && drawn < MOST_DRAWN;) {
        drawn += shot.stage->art->particles.items[bursts->items[--first_burst].particles].count;
    }
    for (int32_t i = first_burst; i < bursts->count; i++) {
        const Burst *burst = &bursts->items[i];
        Emitter emitter = emitter_of(shot, burst->particles,
                                     view_nearest_px(shot, view_place_px(shot, burst->at_px)));
        uint64_t seed = scrambled((uint64_t)burst->start_frame << 40 ^
                                  (uint64_t)burst->at_px.x << 20 ^ (uint64_t)burst->at_px.y);
        int32_t first = list->count;
        for (int32_t j = 0; j < emitter.kind->count; j++) {
            draw_particle(list, &emitter, scrambled(seed + (uint64_t)j),
                          shot.stage->frame - burst->start_frame);
        }
        draw_blended(list, first, emitter.kind->blend);
    }
}
