#include "engine/art/look.h"

#include "engine/art/paint.h"

#include <assert.h>

static_assert(sizeof(Look) <= 48, "a Look is part of every actor");

enum {
    MAX_ROTATION = LOOK_MAX_DEGREES * LOOK_THOUSAND,
    MAX_STRETCH = LOOK_MAX_STRETCH * LOOK_THOUSAND,
};

const char *const look_layer_names[] = {"below", "with", "above", NULL};

static const char *const effect_names[] = {"steady", "flashing", "fading", NULL};

const Field look_fields[LOOK_FIELD_COUNT] = {
    {FIELD("sprite", Look, sprite), FIELD_LINK, .link = LINK_SPRITE},
    {FIELD("color", Look, color), FIELD_UNSIGNED},
    {FIELD("scale", Look, scale), FIELD_INT, 0, LOOK_SCALE_MAX},
    {FIELD("opacity", Look, opacity), FIELD_INT, 0, LOOK_OPAQUE},
    {FIELD("layer", Look, layer), FIELD_WORD, .words = look_layer_names},
    {FIELD("visible", Look, visible), FIELD_BOOL},
    {FIELD("animation", Look, animation), FIELD_LINK, .link = LINK_ANIMATION},
    {FIELD("animation_start", Look, animation_start), FIELD_UNSIGNED},
    {FIELD("plays_once", Look, plays_once), FIELD_BOOL},
    {FIELD("times_poses", Look, times_poses), FIELD_BOOL},
    {FIELD("effect", Look, effect), FIELD_WORD, .words = effect_names},
    {FIELD("effect_start", Look, effect_start), FIELD_UNSIGNED},
    {FIELD("effect_frames", Look, effect_frames), FIELD_INT, 0, LOOK_MAX_EFFECT_FRAMES},
    {FIELD("flash", Look, flash), FIELD_UNSIGNED},
    {FIELD("rotation", Look, rotation), FIELD_INT, -MAX_ROTATION, MAX_ROTATION},
    {FIELD("scale_x", Look, scale_x), FIELD_INT, -MAX_STRETCH, MAX_STRETCH},
    {FIELD("scale_y", Look, scale_y), FIELD_INT, -MAX_STRETCH, MAX_STRETCH},
    {FIELD("tint", Look, tint), FIELD_UNSIGNED},
    {FIELD("blend", Look, blend), FIELD_WORD, .words = blend_names},
    {FIELD("light", Look, light), FIELD_LINK, .link = LINK_LIGHT},
    {FIELD("light_size", Look, light_percent), FIELD_UNSIGNED},
};

static int64_t frames_since(uint32_t start, int64_t frame) {
    return (uint32_t)((uint32_t)frame - start);
}

Look look_default(void) {
    return (Look){
        .sprite = NO_SPRITE,
        .scale = LOOK_SCALE_ONE,
        .animation = NO_ANIMATION,
        .opacity = LOOK_OPAQUE,
        .layer = LOOK_WITH,
        .visible = true,
        .scale_x = LOOK_THOUSAND,
        .scale_y = LOOK_THOUSAND,
        .tint = COLOR_WHITE,
        .light = NO_LIGHT,
        .light_percent = 100,
    };
}

int32_t look_largest_scale(const Look *look) {
    int64_t scale = look->scale * int_max(abs(look->scale_x), abs(look->scale_y)) / LOOK_THOUSAND;
    return (int32_t)int_min(look->rotation != 0 ? 2 * scale : scale, INT32_MAX);
}

static bool has_pose_that_ends(const Sprite *sprite) {
    for (Pose pose = 0; pose < POSE_COUNT; pose++) {
        const Animation *animation = sprite_pose_animation(sprite, pose);
        if (animation && !animation->loops) {
            return true;
        }
    }
    return false;
}

bool look_set_sprite(Look *look, const Art *art, const char *name) {
    int32_t sprite = name_table_find(&art->sprite_names, name);
    Color color = COLOR_CLEAR;
    if (sprite == NOT_FOUND && name[0] != '\0' && !color_parse(name, &color)) {
        return false;
    }
    look->sprite = (int16_t)sprite;
    look->color = color;
    look->times_poses = sprite != NOT_FOUND && has_pose_that_ends(&art->sprites.items[sprite]);
    return true;
}

void look_format_sprite(const Look *look, const Art *art, Buffer *out) {
    if (look->sprite != NO_SPRITE) {
        buffer_add_text(out, art->sprite_names.names.items[look->sprite]);
    } else if (look->color != COLOR_CLEAR) {
        color_format(look->color, out);
    }
}

void look_play(Look *look, int32_t animation, bool once, int64_t frame) {
    look->animation = (int16_t)animation;
    look->animation_start = (uint32_t)frame;
    look->plays_once = once;
}

const Animation *look_animation(const Look *look, const Art *art, Direction facing, int64_t frame) {
    if (look->animation == NO_ANIMATION || look->sprite == NO_SPRITE) {
        return NULL;
    }
    const Sprite *sprite = &art->sprites.items[look->sprite];
    const Animation *animation = sprite_find_animation(sprite, look->animation);
    if (animation && look->plays_once &&
        frames_since(look->animation_start, frame) >= animation_frames(animation, facing)) {
        return NULL;
    }
    return animation;
}

static void start_effect(Look *look, LookEffect effect, int64_t frames, int64_t frame) {
    look->effect = effect;
    look->effect_start = (uint32_t)frame;
    look->effect_frames = (int16_t)int_clamp(frames, 0, LOOK_MAX_EFFECT_FRAMES);
}

static int64_t frames_left(const Look *look, LookEffect effect, int64_t frame) {
    if (look->effect != effect) {
        return 0;
    }
    return int_max(0, look->effect_frames - frames_since(look->effect_start, frame));
}

void look_flash(Look *look, Color color, int64_t frames, int64_t frame) {
    start_effect(look, LOOK_FLASHING, frames, frame);
    look->flash = color;
}

void look_fade_out(Look *look, int64_t frames, int64_t frame) {
    start_effect(look, LOOK_FADING, frames, frame);
}

bool look_is_fading(const Look *look, int64_t frame) {
    return frames_left(look, LOOK_FADING, frame) > 0;
}

static Cel sprite_cel_now(const Look *look, const Art *art, Stance stance, int64_t frame) {
    const Animation *animation = look_animation(look, art, stance.facing, frame);
    if (animation) {
        return animation_cel(animation, stance.facing, frames_since(look->animation_start, frame));
    }

    // Loops keep to the game's clock, so that a walk does not start anew after every pause.
    const Sprite *sprite = &art->sprites.items[look->sprite];
    animation = sprite_pose_animation(sprite, stance.pose);
    bool plays_once = animation && !animation->loops;
    int64_t elapsed = plays_once ? stance.pose_frames : frame;
    const Cel *slanted = stance.diagonal >= FACING_DOWN_LEFT
                             ? sprite_diagonal_cel(sprite, stance.pose, stance.diagonal, elapsed)
                             : NULL;
    return slanted ? *slanted : sprite_pose_cel(sprite, stance.pose, stance.facing, elapsed);
}

bool look_appearance(const Look *look, const Art *art, Stance stance, Point box_px, int64_t frame,
                     Appearance *appearance) {
    if (!look->visible) {
        return false;
    }
    *appearance = (Appearance){.cel = {NO_IMAGE, {0, 0, box_px.x, box_px.y}, look->color}, box_px};
    Cel *cel = &appearance->cel;
    if (look->sprite != NO_SPRITE) {
        const Sprite *sprite = &art->sprites.items[look->sprite];
        Point offset = sprite->offset_px;
        int32_t scale = (int32_t)int_max(sprite->scale, 1);
        *cel = sprite_cel_now(look, art, stance, frame);
        appearance->size_px = (Point){cel->area_px.width * scale, cel->area_px.height * scale};
        appearance->offset_px = (Point){cel->flips & FLIP_X ? -offset.x : offset.x, offset.y};
    }

    cel->color = color_faded(color_multiply(cel->color, look->tint), look->opacity, LOOK_OPAQUE);
    if (look->effect == LOOK_FADING) {
        int64_t left = frames_left(look, LOOK_FADING, frame);
        cel->color = color_faded(cel->color, left, int_max(look->effect_frames, 1));
    }
    int64_t flash_left = frames_left(look, LOOK_FLASHING, frame);
    if (flash_left > 0) {
        appearance->flash = color_faded(look->flash, flash_left * color_alpha(cel->color),
                                        (int64_t)look->effect_frames * 0xff);
    }
    return color_alpha(cel->color) > 0;
}
