#include "engine/stage/effects.h"

#include "engine/art/paint.h"
#include "engine/containers/memory.h"
#include "engine/stage/stage.h"

void stage_fade(Stage *stage, Color color, Pace pace) {
    tween_start_color(&stage->effects.fade, color, pace, stage->frame);
}

void stage_tint(Stage *stage, Color color, Pace pace) {
    Color opaque = color_mix(COLOR_WHITE, color | 0xff, color_alpha(color), 0xff);
    tween_start_color(&stage->effects.tint, opaque, pace, stage->frame);
}

void stage_flash(Stage *stage, Color color, int32_t frames) {
    stage->effects.flash = tween_still(color);
    tween_start_color(&stage->effects.flash, COLOR_CLEAR, (Pace){frames}, stage->frame);
}

void stage_shake(Stage *stage, int32_t strength_px, int32_t frames) {
    stage->effects.shake_px = tween_still((double)int_clamp(strength_px, 0, SHAKE_MAX_PX));
    tween_start(&stage->effects.shake_px, 0, (Pace){frames}, stage->frame);
}

Point stage_shake_px(const Stage *stage) {
    // In quarters of the strength. A fixed path leaves the game's random numbers alone.
    static const Point path[] = {{4, 0}, {-4, 2}, {3, -2}, {-3, -1}, {4, 2}, {-4, 0}, {2, -2}};
    enum { FRAMES_PER_POINT = 2 };
    const Tween *shake = &stage->effects.shake_px;
    int64_t elapsed = int_max(stage->frame - shake->start_frame, 0);
    Point way = path[elapsed / FRAMES_PER_POINT % (int64_t)COUNT_OF(path)];
    double quarter = tween_value(shake, stage->frame) / 4;
    return (Point){real_round(way.x * quarter), real_round(way.y * quarter)};
}
