#include "engine/stage/tween.h"

#include "engine/art/paint.h"
#include "engine/containers/memory.h"
#include "engine/math/geometry.h"

const char *const ease_names[] = {"linear", "in", "out", "in_out", "back", "bounce", NULL};

// A fall and three bounces, each a parabola that touches 1 at both its ends.
static double bounce(double part) {
    static const double ends[] = {4, 8, 10};
    static const double middles[] = {0, 6, 9, 10.5};
    static const double tops[] = {0, 0.75, 0.9375, 0.984375};
    double elevenths = part * 11;
    size_t arc = 0;
    while (arc < COUNT_OF(ends) && elevenths >= ends[arc]) {
        arc++;
    }
    double from_middle = elevenths - middles[arc];
    return tops[arc] + from_middle * from_middle / 16;
}

static double eased(Ease ease, double part) {
    const double overshoot = 1.7; // About a tenth of the way.
    double rest = 1 - part;
    switch (ease) {
    case EASE_IN:
        return part * part;
    case EASE_OUT:
        return 1 - rest * rest;
    case EASE_IN_OUT:
        return part * part * (3 - 2 * part);
    case EASE_BACK:
        return 1 - rest * rest * ((overshoot + 1) * rest - overshoot);
    case EASE_BOUNCE:
        return bounce(part);
    default:
        return part;
    }
}

bool tween_has_arrived(const Tween *tween, int64_t frame) {
    return tween->pace.frames == 0 || frame - tween->start_frame >= tween->pace.frames;
}

double tween_progress(const Tween *tween, int64_t frame) {
    int64_t elapsed = frame - tween->start_frame;
    return elapsed <= 0 ? 0 : eased(tween->pace.ease, (double)elapsed / tween->pace.frames);
}

Tween tween_still(double value) {
    return (Tween){.from = value, .to = value};
}

static Tween tween_between(double from, double to, Pace pace, int64_t frame) {
    return pace.frames <= 0 || from == to ? tween_still(to) : (Tween){from, to, frame, pace};
}

void tween_start(Tween *tween, double to, Pace pace, int64_t frame) {
    // The start is clamped, or overshoots that interrupt each other could add up beyond any limit.
    double from = real_clamp(tween_value(tween, frame), -TWEEN_MAX, TWEEN_MAX);
    *tween = tween_between(from, to, pace, frame);
}

void tween_start_color(Tween *tween, Color to, Pace pace, int64_t frame) {
    *tween = tween_between(tween_color(tween, frame), to, pace, frame);
}

double tween_value(const Tween *tween, int64_t frame) {
    if (tween_has_arrived(tween, frame)) {
        return tween->to;
    }
    return tween->from + (tween->to - tween->from) * tween_progress(tween, frame);
}

Color tween_color(const Tween *tween, int64_t frame) {
    enum { STEPS = 1024 };
    Color from = (Color)tween->from;
    Color to = (Color)tween->to;
    if (tween_has_arrived(tween, frame)) {
        return to;
    }
    int64_t step = int_clamp((int64_t)(tween_progress(tween, frame) * STEPS), 0, STEPS);
    return color_glide(from, to, step, STEPS);
}

void tween_transfer(Archive *archive, const char *name, Tween *tween, int64_t low, int64_t high) {
    const Field fields[] = {
        {FIELD("from", Tween, from), FIELD_REAL, low, high},
        {FIELD("to", Tween, to), FIELD_REAL, low, high},
        {FIELD("start", Tween, start_frame), FIELD_INT, 0, STAGE_MAX_FRAME},
        {FIELD("frames", Tween, pace.frames), FIELD_INT, 0, INT32_MAX},
        {FIELD("ease", Tween, pace.ease), FIELD_WORD, .words = ease_names},
    };
    if (archive_enter(archive, name)) {
        archive_fields(archive, fields, COUNT_OF(fields), tween, NULL);
        archive_leave(archive);
    }
}
