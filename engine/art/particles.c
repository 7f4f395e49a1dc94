#include "engine/art/particles.h"

#include "engine/art/paint.h"
#include "engine/math/random.h"
#include "engine/math/trigonometry.h"

enum { SWAY_DEGREES_PER_FRAME = 3, FADE_IN_FRAMES = 4 };

// From -0.5 to 0.5.
static double roll(Random *random) {
    return (double)(random_next(random) >> 40) / (1 << 24) - 0.5;
}

bool particle_at(const ParticleKind *kind, Point area_px, uint64_t seed, int64_t age_frames,
                 Particle *particle) {
    Random random = {seed};
    double life = kind->life_frames * (1 - kind->variety * (roll(&random) + 0.5));
    double age = (double)age_frames;
    if (age < 0 || age >= life) {
        return false;
    }
    double part = age / life;
    double speed = kind->speed_px * (1 - kind->variety * (roll(&random) + 0.5));
    double heading = kind->direction_degrees + kind->spread_degrees * roll(&random);
    double across = cosine_of_degrees(heading);
    double down = sine_of_degrees(heading);
    double flown_px = speed * age * (1 - kind->drag * part / 2);
    *particle = (Particle){
        .scale = 1 + (kind->end_scale - 1) * part,
        .color = color_mix(kind->color, kind->end_color, (int64_t)(part * 256), 256),
    };
    particle->x_px = area_px.x * roll(&random) + across * flown_px;
    particle->y_px = area_px.y * roll(&random) + down * flown_px + kind->gravity_px * age * age / 2;
    particle->degrees = 2 * kind->spin_degrees * roll(&random) * age;
    if (kind->sway_px > 0) {
        double phase = 360 * roll(&random);
        particle->x_px += kind->sway_px * (sine_of_degrees(phase + SWAY_DEGREES_PER_FRAME * age) -
                                           sine_of_degrees(phase));
    }
    if (kind->points) {
        speed *= 1 - kind->drag * part;
        particle->degrees +=
            degrees_toward(across * speed, down * speed + kind->gravity_px * age) - 90;
    }
    if (kind->fills_screen && age_frames < FADE_IN_FRAMES) { // It is born in plain sight.
        particle->color = color_faded(particle->color, age_frames + 1, FADE_IN_FRAMES + 1);
    }
    return true;
}
