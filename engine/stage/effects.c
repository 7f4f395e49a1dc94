#include "engine/stage/effects.h"

#include "engine/art/paint.h"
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
