#include "engine/stage/effects.h"

#include "engine/art/paint.h"
#include "engine/containers/memory.h"
#include "engine/stage/stage.h"

static const Field fields[] = {
    {FIELD("rule", Effects, rule.image), FIELD_LINK, .link = LINK_IMAGE},
    {FIELD("softness", Effects, rule.softness_percent), FIELD_INT, 0, 100},
    {FIELD("has_darkness", Effects, has_darkness), FIELD_BOOL},
    {FIELD("has_weather", Effects, has_weather), FIELD_BOOL},
    {FIELD("weather", Effects, weather), FIELD_LINK, .link = LINK_PARTICLES},
};

Effects effects_none(void) {
    return (Effects){.rule = {NO_IMAGE}, .tint = tween_still(COLOR_WHITE), .weather = NO_PARTICLES};
}

void effects_transfer(Archive *archive, Effects *effects) {
    Effects none = effects_none();
    archive_fields(archive, fields, COUNT_OF(fields), effects, &none);
    tween_transfer(archive, "fade", &effects->fade, 0, UINT32_MAX);
    tween_transfer(archive, "tint", &effects->tint, 0, UINT32_MAX);
    tween_transfer(archive, "flash", &effects->flash, 0, UINT32_MAX);
    if (effects->has_darkness) {
        tween_transfer(archive, "darkness", &effects->darkness, 0, UINT32_MAX);
    }
}

void stage_fade(Stage *stage, Color color, Pace pace, FadeRule rule) {
    tween_start_color(&stage->effects.fade, color, pace, stage->frame);
    stage->effects.rule = rule.image != NO_IMAGE ? rule : effects_none().rule;
}

void stage_tint(Stage *stage, Color color, Pace pace) {
    tween_start_color(&stage->effects.tint, color_as_light(color), pace, stage->frame);
}

void stage_flash(Stage *stage, Color color, int32_t frames) {
    stage->effects.flash = tween_still(color);
    tween_start_color(&stage->effects.flash, COLOR_CLEAR, (Pace){frames}, stage->frame);
}

void stage_darken(Stage *stage, Color map_darkness, Color color, Pace pace) {
    stage->effects.darkness = tween_still(stage_darkness(stage, map_darkness));
    stage->effects.has_darkness = true;
    tween_start_color(&stage->effects.darkness, color_as_light(color), pace, stage->frame);
}

Color stage_darkness(const Stage *stage, Color map_darkness) {
    const Effects *effects = &stage->effects;
    return color_as_light(effects->has_darkness ? tween_color(&effects->darkness, stage->frame)
                                                : map_darkness);
}
